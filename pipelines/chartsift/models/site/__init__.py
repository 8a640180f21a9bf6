"""Inference for the models that a site trains."""
