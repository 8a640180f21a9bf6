"""List a source's files, and pass each one to the reader of its format."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.text_files import get_format_suffix, is_hidden
from chartsift.io.workbooks import WORKBOOK_SUFFIXES
from chartsift.sources.columns import Row
from chartsift.sources.files.delimited import read_csv_rows
from chartsift.sources.files.fhir_export import NOTE_RESOURCE_TYPES, detect_resource_type, read_fhir_rows
from chartsift.sources.files.json_lines import JSON_SUFFIXES, read_json_rows
from chartsift.sources.files.parquet import read_parquet_rows
from chartsift.sources.files.scan import FileScan, SourceFile
from chartsift.sources.files.text import TEXT_SUFFIXES, read_text_rows
from chartsift.sources.files.worksheets import read_workbook_rows

_READERS: dict[str, Callable[[SourceFile, FileScan], Iterator[Row]]] = {
    **dict.fromkeys((".csv", ".tsv"), read_csv_rows),
    **dict.fromkeys(JSON_SUFFIXES, read_json_rows),
    **dict.fromkeys((".parquet", ".pq"), read_parquet_rows),
    **dict.fromkeys(WORKBOOK_SUFFIXES, read_workbook_rows),
    **dict.fromkeys(TEXT_SUFFIXES, read_text_rows),
}
# Any other suffix may be part of a name, as in `john.smith`.
_SAFE_SUFFIXES = frozenset(
    {*_READERS, ".pdf", ".doc", ".docx", ".odt", ".xml", ".zip", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".dcm"}
    | {".hl7", ".log", ".bak", ".tmp", ".crc", ".ann", ".sql"}
)
_DOCUMENTATION_STEMS = frozenset(
    {"readme", "read_me", "leeme", "leiame", "lisezmoi", "license", "licence", "changelog", "manifest", "sha256sums"}
)
_GENERIC_STEM = re.compile(
    r"_success|\.ds_store|thumbs|desktop|notes|(?:documentreference|diagnosticreport|bundle)(?:[._]\d{1,3})?"
)


def read_file_rows(path: Path, scan: FileScan) -> Iterator[Row]:
    if not path.exists():
        raise ChartsiftError(f"{path}: no such file or directory")
    files = _list_files(path, scan) if path.is_dir() else [SourceFile(path, Path(path.name), str(path), False)]
    resource_types = {file: detect_resource_type(file, scan) for file in files}
    if not {*NOTE_RESOURCE_TYPES, "Bundle"}.isdisjoint(resource_types.values()):
        yield from read_fhir_rows(resource_types, scan)
        return
    readable_files = []
    for file in files:
        if get_format_suffix(file.path) in _READERS and not resource_types[file]:
            readable_files.append(file)
        else:
            scan.add_warning("files skipped (unsupported format)", file.label)
    if not readable_files:
        raise ChartsiftError(
            f"{path}: found no notes in a supported format; expected .csv, .tsv, .xlsx, .jsonl, .parquet, .txt, .html "
            "or .rtf files, a FHIR bulk export, or a database URL"
        )
    for file in readable_files:
        yield from _READERS[get_format_suffix(file.path)](file, scan)


def _list_files(directory: Path, scan: FileScan) -> list[SourceFile]:
    def raise_error(error: OSError) -> None:
        label = error.filename if scan.shows_names else f"{directory} or a subdirectory"
        raise ChartsiftError(f"cannot list {label}: {error.strerror}")

    files = []
    paths = sorted(parent / name for parent, _, names in directory.walk(on_error=raise_error) for name in names)
    for file_number, path in enumerate(paths, 1):
        relative_path = path.relative_to(directory)
        label = str(path) if scan.shows_names else _create_safe_label(relative_path, file_number)
        if is_hidden(relative_path):
            scan.add_warning("files skipped (hidden or temporary)", label)
        elif _get_stem(path) in _DOCUMENTATION_STEMS:
            scan.add_warning("files skipped (documentation)", label)
        elif not path.is_file():
            scan.add_warning("files skipped (a broken link, a link to a directory or a special file)", label)
        else:
            files.append(SourceFile(path, relative_path, label, True))
    return files


def _get_stem(path: Path) -> str:
    return path.name.lower().removesuffix(".gz").removesuffix(get_format_suffix(path))


def _create_safe_label(relative_path: Path, file_number: int) -> str:
    """Replace each part of the path that could be an identifier with `*`."""
    stem, suffix = _get_stem(relative_path), get_format_suffix(relative_path)
    is_safe_suffix = suffix in _SAFE_SUFFIXES or suffix in {"", ".db", ".ini"}
    directories = "*/" * (len(relative_path.parts) - 1)
    if is_safe_suffix and (stem in _DOCUMENTATION_STEMS or _GENERIC_STEM.fullmatch(stem)):
        return f"source file {file_number} ({directories}{relative_path.name})"
    prefix = next(filter(stem.startswith, (".", "_", "~$")), "")
    pattern = f"{directories}{prefix}*{suffix if is_safe_suffix else ''}"
    return f"source file {file_number} ({pattern}, named by `chartsift check`)"
