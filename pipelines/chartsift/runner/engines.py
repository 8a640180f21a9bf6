"""Run NLP stages over a partition's staged files, in Spark or in this process."""

import logging
import os
import shutil
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Protocol

from chartsift.errors import ChartsiftError
from chartsift.runner import staging
from chartsift.runner.file_task import process_file
from chartsift.runner.spark_engine import SparkEngine
from chartsift.settings import NlpSettings, Settings

logger = logging.getLogger("chartsift")
# One core processes this much text in about the time that Spark and its workers take to start.
_MAX_IN_PROCESS_BYTES = 2_000_000


class Engine(Protocol):
    max_concurrent_partitions: int
    # Whether moving work from the driver to a task makes a run faster.
    can_offload: bool

    def count_slots(self) -> int:
        """Return the number of files that can be processed at once."""

    def process_files(
        self,
        input_directory: Path,
        output_directory: Path,
        stages: Sequence[str],
        final_task: Callable[[], object] | None = None,
    ) -> None:
        """Apply `stages` to each file in `input_directory`. Then call `final_task` where the stages ran."""


class InProcessEngine:
    max_concurrent_partitions = 1
    can_offload = False

    def __init__(self, settings: NlpSettings) -> None:
        self._settings = settings

    def count_slots(self) -> int:
        return 1

    def process_files(
        self,
        input_directory: Path,
        output_directory: Path,
        stages: Sequence[str],
        final_task: Callable[[], object] | None = None,
    ) -> None:
        for path in staging.list_files(input_directory):
            process_file(path, output_directory, self._settings, stages)
        if final_task:
            final_task()


class DeferredSparkEngine(SparkEngine):
    """Processes the first files in this process, and starts Spark once the work is large enough to repay it."""

    def __init__(self, settings: Settings, scratch_directory: Path) -> None:
        super().__init__(settings, scratch_directory)
        self._in_process_engine, self._in_process_lock = InProcessEngine(settings.nlp), Lock()
        self._submitted_bytes = 0

    def process_files(
        self,
        input_directory: Path,
        output_directory: Path,
        stages: Sequence[str],
        final_task: Callable[[], object] | None = None,
    ) -> None:
        with self._in_process_lock:
            self._submitted_bytes += staging.count_uncompressed_bytes(input_directory)
            if self._submitted_bytes <= _MAX_IN_PROCESS_BYTES:
                self._in_process_engine.process_files(input_directory, output_directory, stages, final_task)
                return
        super().process_files(input_directory, output_directory, stages, final_task)


def has_java() -> bool:
    java_home = os.environ.get("JAVA_HOME")
    return bool(shutil.which("java", path=str(Path(java_home, "bin")) if java_home else None))


def uses_spark(settings: Settings) -> bool:
    if settings.engine != "python" and not has_java() and (settings.engine == "spark" or settings.spark_master):
        raise ChartsiftError("Spark needs Java 17 or later, and none was found; install it, or set `engine` to python")
    return settings.engine != "python" and has_java()


@contextmanager
def open_engine(settings: Settings, scratch_directory: Path) -> Iterator[Engine]:
    if uses_spark(settings):
        is_requested = settings.engine == "spark" or settings.spark_master or settings.spark_config
        engine_class = SparkEngine if is_requested else DeferredSparkEngine
        with closing(engine_class(settings, scratch_directory)) as engine:
            yield engine
        return
    if settings.engine == "auto":
        logger.warning("No Java was found, so the stages run in this process and not in Spark.")
    yield InProcessEngine(settings.nlp)


class PartitionQueue:
    """Applies `stages` to partitions in the background. A partition that an earlier queue completed is skipped.

    `final_task` is called in the engine with each partition that has notes, after its stages.
    """

    def __init__(
        self, engine: Engine, stages: Sequence[str], final_task: Callable[[Path], object] | None = None
    ) -> None:
        self._engine, self._stages, self._final_task = engine, stages, final_task
        self._executor = ThreadPoolExecutor(engine.max_concurrent_partitions)
        self._futures: deque[Future[Path]] = deque()

    def submit(self, partition: Path) -> None:
        self._futures.append(self._executor.submit(self._process_partition, partition))

    def iter_completed(self) -> Iterator[Path]:
        """Yield the submitted partitions in order. Later ones are processed meanwhile."""
        while self._futures:
            yield self._futures.popleft().result()

    def pop_completed(self) -> Path | None:
        """Return the partition that `iter_completed` would yield next, or None if it would have to wait."""
        return self._futures.popleft().result() if self._futures and self._futures[0].done() else None

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _process_partition(self, partition: Path) -> Path:
        input_directory = partition / staging.STAGE_ORDER[staging.STAGE_ORDER.index(self._stages[0]) - 1]
        has_notes, output_directory = bool(staging.list_files(input_directory)), partition / self._stages[-1]
        completion_marker = output_directory.with_suffix(".complete")
        if completion_marker.exists():
            return partition
        shutil.rmtree(output_directory, ignore_errors=True)
        output_directory.mkdir(mode=0o700)
        if has_notes:
            final_task = partial(self._final_task, partition) if self._final_task else None
            self._engine.process_files(input_directory, output_directory, self._stages, final_task)
        completion_marker.touch()
        return partition


def process_partitions(engine: Engine, partitions: Iterable[Path], stages: Sequence[str]) -> Generator[Path]:
    """Yield each partition, in order, once `stages` have processed it."""
    with closing(PartitionQueue(engine, stages)) as queue:
        for partition in partitions:
            queue.submit(partition)
        yield from queue.iter_completed()
