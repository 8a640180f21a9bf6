"""Open the source that the settings name."""

from collections.abc import Sequence
from pathlib import Path

from chartsift.io.databases import is_database
from chartsift.settings import REQUIRED_FIELDS, Settings
from chartsift.sources.base import NoteSource
from chartsift.sources.file_source import FileSource
from chartsift.sources.warehouse import Warehouse


def open_source(settings: Settings, required_fields: Sequence[str] = REQUIRED_FIELDS) -> NoteSource:
    location = settings.get_required("source")
    required_fields = [*required_fields, *(["note_type"] if settings.exclude_note_types else [])]
    # A mistyped URL goes to the URL parser, whose errors omit the password.
    if is_database(location) or (":" in location and "@" in location):
        return Warehouse(settings, required_fields)
    return FileSource(Path(location).expanduser(), settings, required_fields)
