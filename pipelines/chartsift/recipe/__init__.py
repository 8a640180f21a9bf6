"""The recipe and the training text of the shipped models."""
