"""Published tables, enums, stage records and run metrics."""
