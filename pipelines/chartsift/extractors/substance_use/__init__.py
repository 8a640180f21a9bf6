"""Substance use. `smoking` and `alcohol` are strategies for the shared extractor in `extractor`."""
