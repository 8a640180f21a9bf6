"""Readers of source files, one module for each format. `discovery` chooses among them."""
