"""Smoking, alcohol, occupation and stroke risk factors from clinical notes. `docs/api.md` describes the API."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["ChartsiftError", "NoteResult", "extract_note", "extract_notes", "spark"]

if TYPE_CHECKING:
    from chartsift import spark
    from chartsift.api import NoteResult, extract_note, extract_notes
    from chartsift.errors import ChartsiftError
else:

    def __getattr__(name):
        """Import on first use, so that `import chartsift` loads no model, rule or engine."""
        if name not in __all__:
            raise AttributeError(f"module 'chartsift' has no attribute {name!r}")
        if name == "spark":
            return import_module("chartsift.spark")
        return getattr(import_module("chartsift.errors" if name == "ChartsiftError" else "chartsift.api"), name)

    def __dir__():
        return __all__
