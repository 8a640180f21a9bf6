"""Import Great Expectations so that it sends nothing, logs nothing and cannot end the process."""

import logging
import sys
from typing import Any

# Its log would quote the cell values behind an internal error.
logging.getLogger("great_expectations").addHandler(logging.NullHandler())
logging.getLogger("great_expectations").propagate = False

# It imports Spark Connect, which exits with status 0 if it mistakes the program for a doctest. None blocks that import.
_SPARK_CONNECT = "pyspark.sql.connect"
_is_blocked = sys.modules.setdefault(_SPARK_CONNECT, None) is None  # type: ignore[arg-type]
try:
    import great_expectations as gx
    from great_expectations import expectations as expect
    from great_expectations.core.batch_definition import BatchDefinition as _BatchDefinition
    from great_expectations.data_context.types.base import (
        DataContextConfig,
        InMemoryStoreBackendDefaults,
        ProgressBarsConfig,
    )
    from great_expectations.expectations.expectation import Expectation
finally:
    if _is_blocked:
        del sys.modules[_SPARK_CONNECT]

__all__ = ["BatchDefinition", "Expectation", "create_batch_definition", "expect", "gx"]

type BatchDefinition = _BatchDefinition[Any]


def create_batch_definition() -> BatchDefinition:
    """Create an in-memory context that validates one pandas DataFrame at a time."""
    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        progress_bars=ProgressBarsConfig(globally=False),
        analytics_enabled=False,
    )
    data_source = gx.get_context(project_config=config, mode="ephemeral").data_sources.add_pandas("partition")
    return data_source.add_dataframe_asset("table").add_batch_definition_whole_dataframe("all")
