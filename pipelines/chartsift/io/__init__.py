"""Database connections, atomic writes, and generic text, CSV and workbook readers. `sources` reads notes."""
