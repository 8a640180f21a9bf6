"""Normalisation, tokenisation, sentence splitting and term matching. Independent of languages and concepts."""
