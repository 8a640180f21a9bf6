"""The output database: its schema and migrations, its ledger and its views."""
