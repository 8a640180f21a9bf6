"""The recipe's last stage: train all label groups together, on the inputs that the pipeline gives the model.

This package runs on a GPU host without the rest of chartsift's dependencies. It needs only Python 3.12, torch,
transformers, tokenizers, safetensors and numpy.
"""
