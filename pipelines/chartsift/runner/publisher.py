"""Publish partitions as the NLP stages complete them, in order: during extraction, and then after it."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from time import monotonic

from chartsift.runner.engines import PartitionQueue
from chartsift.runner.partitions import load_validation, publish_partition, validate_partition
from chartsift.schema.metrics import RunMetrics
from chartsift.store.database import Output


class Publisher:
    def __init__(self, queue: PartitionQueue, output: Output) -> None:
        self._queue, self._output = queue, output
        self._background_results: list[tuple[Path, RunMetrics]] = []
        # The time that `iter_results` has spent waiting for the NLP stages.
        self.wait_seconds = 0.0

    @contextmanager
    def publish_in_background(self) -> Iterator[Callable[[Path], None]]:
        """Yield a function that submits a staged partition. Until exit, a thread publishes the completed ones.

        The thread never waits for the engine, so exit waits for one partition's transaction at most. It stops at
        its first error, which is raised by the next submission or on exit.
        """
        is_stopped = Event()
        future: Future[None] | None = None

        def publish_completed() -> None:
            while not is_stopped.is_set() and (partition := self._queue.pop_completed()):
                self._background_results.append((partition, self._publish(partition)))

        def submit(partition: Path) -> None:
            nonlocal future
            self._queue.submit(partition)
            if future and future.done():
                future.result()
                future = None
            future = future or executor.submit(publish_completed)

        with ThreadPoolExecutor(1) as executor:
            try:
                yield submit
            finally:
                is_stopped.set()
        if future:
            future.result()

    def iter_results(self) -> Iterator[tuple[Path, RunMetrics]]:
        """Yield the metrics of every submitted partition, publishing those that the thread has not."""
        yield from self._background_results
        waiting_since = monotonic()
        for partition in self._queue.iter_completed():
            self.wait_seconds += monotonic() - waiting_since
            yield partition, self._publish(partition)
            waiting_since = monotonic()

    def _publish(self, partition: Path) -> RunMetrics:
        if not load_validation(partition):
            validate_partition(partition)
        return publish_partition(partition, self._output)
