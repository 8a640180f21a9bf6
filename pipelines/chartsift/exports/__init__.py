"""Copies of the output, for other systems and for studies."""
