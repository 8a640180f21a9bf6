"""Read named columns from a CSV file or a workbook, such as a crosswalk, a review sheet or a term list."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.csv_files import read_csv_table
from chartsift.io.tables import HeaderScorer, Table, normalize_column_name
from chartsift.io.workbooks import WORKBOOK_SUFFIXES, read_only_worksheet


def read_table(path: Path, score_header: HeaderScorer, encoding: str = "utf-8") -> Table:
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return read_only_worksheet(path, score_header)
    return read_csv_table(path, score_header, encoding)


def read_records(path: Path, columns: Sequence[str], encoding: str = "utf-8") -> Iterator[dict[str, str]]:
    """Yield the stripped values of `columns` for each row. Omitted trailing cells are empty."""
    expected_names = set(map(normalize_column_name, columns))
    table = read_table(path, lambda names: len(expected_names & set(map(normalize_column_name, names))), encoding)
    names = list(map(normalize_column_name, table.header))
    if missing := [column for column in columns if normalize_column_name(column) not in names]:
        raise ChartsiftError(f"{path} has no column {', '.join(missing)}")
    if repeated := [column for column in columns if names.count(normalize_column_name(column)) > 1]:
        raise ChartsiftError(f"{path} has more than one column {', '.join(repeated)}")
    indexes = {column: names.index(normalize_column_name(column)) for column in columns}
    for row in table.rows:
        if any(map(str.strip, row.cells[len(names) :])):
            raise ChartsiftError(
                f"{table.format_location(row)}: the row has more cells than the header; "
                "quote a value that contains the delimiter, or name the extra column"
            )
        cells = [*row.cells, *[""] * (len(names) - len(row.cells))]
        yield {column: str(cells[index]).strip() for column, index in indexes.items()}
