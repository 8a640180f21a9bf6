"""Read notes from Parquet."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from chartsift.errors import ChartsiftError
from chartsift.sources.columns import ColumnMap, Row
from chartsift.sources.files.scan import FileScan, SourceFile

_BATCH_SIZE = 500


def read_parquet_rows(file: SourceFile, scan: FileScan) -> Iterator[Row]:
    try:
        with pq.ParquetFile(file.path) as parquet_file:
            columns = ColumnMap(parquet_file.schema_arrow.names, scan.settings)
            scan.check_header(columns, file.label)
            column_names = list({*columns.fields.values(), *columns.identifier_columns})
            for batch in parquet_file.iter_batches(_BATCH_SIZE, columns=column_names):
                for row in map(columns.map_row, batch.to_pylist()):
                    scan.check_row(row, columns, file.label)
                    yield row
    except pa.ArrowException, OSError:
        raise ChartsiftError(f"{file.label} is a truncated or corrupt Parquet file") from None
