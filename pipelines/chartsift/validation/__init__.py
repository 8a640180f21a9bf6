"""Validation of derived rows before they are published."""
