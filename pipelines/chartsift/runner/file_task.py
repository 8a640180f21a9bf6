"""The unit of work of both engines: NLP stages applied to one staged file."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from chartsift.runner import staging
from chartsift.runner.pipeline import get_stage_codecs, run_stages
from chartsift.settings import NlpSettings


def process_file(path: Path, output_directory: Path, settings: NlpSettings, stages: Sequence[str]) -> None:
    """Atomically write a file of the same name to `output_directory`, so that a retry duplicates no note."""
    _, output_codec = get_stage_codecs(stages)
    batches = run_stages(pq.ParquetFile(path).read().to_batches(), settings, stages)
    staging.write_file(pa.Table.from_batches(batches, output_codec.schema), output_directory / path.name)
