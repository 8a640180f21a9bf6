"""Read Excel and OpenDocument workbooks. A cell is text, or a `date` if the workbook stores it as one."""

import zipfile
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain, islice
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum

from chartsift.errors import ChartsiftError
from chartsift.io.tables import HEADER_SEARCH_ROWS, HeaderScorer, Table, TableRow, filter_data_rows

WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"})
# Excel truncates a longer cell to this length.
MAX_CELL_LENGTH = 32_767
# A worksheet is loaded whole, so its size bounds the memory use.
_MAX_UNCOMPRESSED_BYTES = 512 << 20
# Excel keeps 15 significant digits.
_MIN_INEXACT_NUMBER = 1e15


def read_worksheets(path: Path, score_header: HeaderScorer, label: str | None = None) -> Iterator[Table]:
    """Yield a table for each worksheet that is not empty, hidden ones included."""
    label = label or str(path)
    try:
        with path.open("rb") as file:
            if zipfile.is_zipfile(file):
                with zipfile.ZipFile(file) as archive:
                    if sum(member.file_size for member in archive.infolist()) > _MAX_UNCOMPRESSED_BYTES:
                        raise ChartsiftError(
                            f"{label} is over {_MAX_UNCOMPRESSED_BYTES >> 20} MB uncompressed; save it as CSV"
                        )
            file.seek(0)
            workbook = CalamineWorkbook.from_filelike(file)
        with workbook:
            for index, metadata in enumerate(workbook.sheets_metadata):
                if metadata.typ != SheetTypeEnum.WorkSheet:
                    continue
                sheet = workbook.get_sheet_by_index(index, load_merged_cells=False)
                if sheet.start:
                    # A sheet's name may be an identifier.
                    yield _create_table(sheet, score_header, f"{label}, sheet {index + 1}")
    except CalamineError, zipfile.BadZipFile:
        raise ChartsiftError(f"{label} is corrupt, has a password, or is not a workbook; save it as CSV") from None
    except OSError as error:
        raise ChartsiftError(f"{label}: {error.strerror}") from None


def read_only_worksheet(path: Path, score_header: HeaderScorer) -> Table:
    tables = list(islice(read_worksheets(path, score_header), 2))
    if len(tables) > 1:
        raise ChartsiftError(f"{path} has several sheets with data; save the one to read as a separate file")
    return tables[0] if tables else Table(str(path), [], iter(()))


def _create_table(sheet: CalamineSheet, score_header: HeaderScorer, label: str) -> Table:
    values: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = (TableRow(row_number, list(map(_convert_cell, cells))) for row_number, cells in enumerate(values, 1))
    first_rows = list(islice(rows, HEADER_SEARCH_ROWS))
    texts = [list(map(str, row.cells)) for row in first_rows]
    scores = {index: score for index, names in enumerate(texts) if (score := score_header(names)) is not None}
    if not scores:
        return Table(label, [], filter_data_rows(chain(first_rows, rows), [], label))
    index = max(scores, key=scores.__getitem__)
    data_rows = filter_data_rows(chain(first_rows[index + 1 :], rows), texts[index], label)
    return Table(label, texts[index], data_rows, texts[:index])


def _convert_cell(value: object) -> str | date:
    if isinstance(value, str | date):
        return value
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, int | float) and abs(value) >= _MIN_INEXACT_NUMBER:
        # The exponent marks the number as having lost digits.
        return f"{value:e}"
    return str(value).removesuffix(".0")
