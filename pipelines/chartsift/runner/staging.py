"""Run directories and staged files. They hold patient data, so they are private, and removed even after a crash."""

import secrets
import shutil
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_path
from chartsift.settings import Settings

# In a partition, each stage reads the directory named after the stage before it.
STAGE_ORDER = ("extract", "prepare", "tag", "derive")
LEDGER_DIRECTORY = "ledger"
AIRFLOW_RUN_PREFIX = "airflow-"
_RUN_PREFIX = "run-"
# Airflow's tasks are separate processes, so no lock shows that their run is alive.
_AIRFLOW_RUN_TIMEOUT_SECONDS = 48 * 3600


def get_work_directory(settings: Settings) -> Path:
    directory = (settings.work_folder or user_cache_path("chartsift")).expanduser().resolve()
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ChartsiftError(f"setting work_folder: {directory}: {error.strerror}") from None
    return directory


def get_run_directory(settings: Settings, run_id: str) -> Path:
    """A run's id is its directory's name."""
    return get_work_directory(settings) / run_id


def format_run_id(name: str) -> str:
    return _RUN_PREFIX + name


def create_run_directory(settings: Settings, run_id: str) -> Path:
    """An existing directory for `run_id`, as after a retry, keeps its contents."""
    remove_stale_runs(settings)
    directory = get_run_directory(settings, run_id)
    directory.mkdir(mode=0o700, exist_ok=True)
    return directory


@contextmanager
def _lock_run_directory(directory: Path) -> Iterator[None]:
    """Hold the directory's lock, and remove the directory on exit. Raise `Timeout` if another process holds it."""
    lock_path = directory.with_suffix(".lock")
    with FileLock(lock_path, blocking=False):
        try:
            yield
        finally:
            shutil.rmtree(directory, ignore_errors=True)
            lock_path.unlink(missing_ok=True)


@contextmanager
def locked_run_directory(settings: Settings) -> Iterator[Path]:
    """Create a directory that is removed on exit or, if this process is killed, by the next run."""
    run_id = format_run_id(f"{datetime.now(UTC):%Y%m%dT%H%M%S}-{secrets.token_hex(4)}")
    with _lock_run_directory(get_run_directory(settings, run_id)):
        yield create_run_directory(settings, run_id)


def remove_stale_runs(settings: Settings) -> None:
    for directory in get_work_directory(settings).glob(f"{_RUN_PREFIX}*/"):
        with suppress(Timeout, FileNotFoundError, PermissionError):
            if not directory.name.startswith(format_run_id(AIRFLOW_RUN_PREFIX)):
                with _lock_run_directory(directory):
                    continue
            modified_at = max(path.stat().st_mtime for path in (directory, *directory.iterdir()))
            if time.time() - modified_at > _AIRFLOW_RUN_TIMEOUT_SECONDS:
                shutil.rmtree(directory)


def list_partitions(directory: Path) -> list[Path]:
    return sorted(directory.glob("partition-*/"))


def list_files(directory: Path) -> list[Path]:
    if not directory.is_dir():
        raise ChartsiftError(
            f"the staged files in {directory} are gone; is work_folder shared by all workers? Start the run again"
        )
    return sorted(directory.glob("[!.]*.parquet"))


def count_uncompressed_bytes(directory: Path) -> int:
    files = map(pq.read_metadata, list_files(directory))
    return sum(file.row_group(index).total_byte_size for file in files for index in range(file.num_row_groups))


def write_file(rows: pa.RecordBatch | pa.Table, path: Path) -> None:
    with atomic_path(path) as temporary_path:
        pq.write_table(pa.table(rows), temporary_path, write_statistics=False, use_dictionary=False)


def read_table(directory: Path, schema: pa.Schema) -> pa.Table:
    """Read the columns of `schema` from every file in `directory`."""
    tables = (pq.ParquetFile(path).read(schema.names).cast(schema) for path in list_files(directory))
    return pa.concat_tables([schema.empty_table(), *tables])


def remove_patients(run_directory: Path, patient_ids: Collection[str]) -> None:
    """`patient_ids` are published ids."""
    value_set = pa.array(list(patient_ids), pa.string())
    for path in run_directory.glob("**/partition-*/*/[!.]*.parquet"):
        with suppress(FileNotFoundError):
            table = pq.ParquetFile(path).read()
            is_match = pc.is_in(table["patient_id"], value_set)
            if pc.any(is_match).as_py():
                write_file(table.filter(pc.invert(is_match)), path)
