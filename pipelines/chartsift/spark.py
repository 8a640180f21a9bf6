"""Extract values from a Spark DataFrame of notes, in the caller's session."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import pyarrow as pa
from pyspark.sql import Column, DataFrame, functions
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StringType

from chartsift.api import SET_ASIDE_TABLE, derive_rows, load_api_settings
from chartsift.errors import sanitize_errors
from chartsift.runner.fingerprint import compute_fingerprint
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.schema.records import DERIVED, get_field_name
from chartsift.schema.tables import NOTE_KEY_COLUMNS, NOTES, RESULT_TABLES
from chartsift.settings import Settings
from chartsift.sources.coded_values import infer_sex_codes
from chartsift.sources.columns import ColumnMap
from chartsift.sources.dates import DateParser
from chartsift.sources.spool import DATE_FIELDS

# Other settings may hold keys and passwords, and stay on the driver.
_PARSING_SETTINGS = {"columns", "identifier_columns", "timezone"}
_DATE_PREFIX_LENGTH = 12


def extract_notes(df: DataFrame, **settings: Any) -> dict[str, DataFrame]:
    """Like `chartsift.extract_notes`, but lazy. `df` needs the columns `note_id` and `text`.

    The results share one persisted, de-identified DataFrame, so that each note is processed once.
    """
    loaded_settings = load_api_settings(settings)
    columns = ColumnMap(df.columns, loaded_settings)
    columns.require_fields(["note_id", "text"], "the DataFrame")
    get_process_pipeline(loaded_settings.nlp).validate()
    worker_settings = Settings(
        **loaded_settings.nlp.model_dump(),
        **loaded_settings.model_dump(include=_PARSING_SETTINGS),
        sex_codes=_infer_sex_codes(df, columns, loaded_settings),
    )
    derive = partial(
        _derive_partition,
        settings=worker_settings,
        column_names=columns.used_names,
        column_date_order=_infer_date_order(df, columns, loaded_settings),
    )
    # The rows of one note must meet in one partition. An explicit count stops Spark from coalescing small partitions.
    partition_count = int(df.sparkSession.conf.get("spark.sql.shuffle.partitions") or 1)
    derived = (
        df.select(*map(_get_column, columns.used_names))
        .repartition(partition_count, functions.trim(_get_column(columns.fields["note_id"]).cast("string")))
        .mapInArrow(derive, from_arrow_schema(DERIVED.schema))
        .withColumn("fingerprint", functions.lit(compute_fingerprint(loaded_settings.nlp)))
        .persist()
    )
    return _split_tables(derived)


def _derive_partition(
    batches: Iterable[pa.RecordBatch], settings: Settings, column_names: list[str], column_date_order: str | None
) -> Iterator[pa.RecordBatch]:
    rows = (row for batch in batches for row in batch.to_pylist())
    with sanitize_errors("reading the DataFrame"):
        yield from derive_rows(rows, ColumnMap(column_names, settings), settings, column_date_order)


def _split_tables(derived: DataFrame) -> dict[str, DataFrame]:
    reason = functions.col("set_aside_reason")
    notes, key_names = derived.where(reason.isNull()), [column.name for column in NOTE_KEY_COLUMNS]
    tables = {NOTES.name: notes.select(*(column.name for column in NOTES.columns))}
    for table in RESULT_TABLES:
        values = (functions.col("row")[get_field_name(column)].alias(column.name) for column in table.value_columns)
        tables[table.name] = notes.select(*key_names, functions.explode(table.name).alias("row")).select(
            *key_names, *values
        )
    tables[SET_ASIDE_TABLE] = derived.where(reason.isNotNull()).select("note_id", "patient_id", reason.alias("reason"))
    return tables


def _get_column(name: str) -> Column:
    """Quote `name`, which may contain a dot."""
    return functions.col(f"`{name.replace('`', '``')}`")


def _collect_distinct(df: DataFrame, column: Column) -> list[str | None]:
    return [value for (value,) in df.select(column).distinct().collect()]


def _infer_sex_codes(df: DataFrame, columns: ColumnMap, settings: Settings) -> dict[str, Any]:
    """The meaning of "M" depends on the whole column, of which a worker sees only a part."""
    name = columns.fields.get("sex")
    return infer_sex_codes(_collect_distinct(df, _get_column(name).cast("string")) if name else [], settings)


def _infer_date_order(df: DataFrame, columns: ColumnMap, settings: Settings) -> str | None:
    """The order of day and month in string columns also depends on all rows."""
    parser = DateParser(settings.date_order, settings.timezone)
    for name in filter(None, map(columns.fields.get, DATE_FIELDS)):
        if isinstance(df.schema[name].dataType, StringType):
            for value in _collect_distinct(df, functions.trim(_get_column(name)).substr(1, _DATE_PREFIX_LENGTH)):
                parser.observe(value)
    parser.check_order()
    return parser.get_order()
