"""The token classifier, its back ends, and the shipped lexical models.

GPU hosts import this package on Python 3.12, with only numpy, torch, transformers, tokenizers and safetensors.
"""
