"""Change detection, watermarks and reconciliation."""
