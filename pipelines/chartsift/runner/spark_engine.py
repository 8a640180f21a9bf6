"""Run NLP stages in Spark, with one task for each staged file.

A task gets a path and reads the file itself. No note passes through the JVM, and Spark SQL is never started.
"""

import gc
import os
import re
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from chartsift.errors import ChartsiftError, sanitize_errors
from chartsift.runner import staging
from chartsift.runner.file_task import process_file
from chartsift.settings import ENVIRONMENT_PREFIX, NlpSettings, Settings

if TYPE_CHECKING:
    from pyspark import SparkContext

# The JVM only schedules tasks here, and its optimising compiler and parallel collector would take cores from Python.
# It needs about 30 MB of heap, but would fill a larger initial one. MetaspaceSize avoids full collections at start-up.
_JVM_OPTIONS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms64m -XX:MetaspaceSize=128m"
# Turns Spark's log off, since it can quote cells.
_LOG_CONFIGURATION = Path(__file__).with_name("log4j2.properties")
_PANDAS_WARNING = "PySpark does not yet fully support pandas"
_CHARTSIFT_ERROR = re.compile(r"chartsift\.errors\.ChartsiftError: (.*)")
_SAFE_CAUSE = re.compile(
    r"No space left on device|OutOfMemoryError|Python worker exited unexpectedly|No module named '\w+'"
)
_MIN_FILES_PER_PARTITION = 4
# With fewer, the driver validates as fast as the tasks produce, and no worker needs to import Great Expectations.
_MIN_SLOTS_FOR_OFFLOADING = 16
# A cluster's size is unknown until its executors register, and may grow. Spark queues the jobs in order.
_MAX_CLUSTER_JOBS = 256
_LOCAL_MASTER = re.compile(r"local(?:\[\s*(\d+|\*)[^]]*\])?")
# Airflow's variables hold Connections and the address of its own database.
_SECRET_VARIABLE_PREFIXES = (ENVIRONMENT_PREFIX, "AIRFLOW", "_AIRFLOW")
_REGISTRATION_TIMEOUT_SECONDS, _REGISTRATION_POLL_SECONDS = 120, 5


def count_local_slots(settings: Settings) -> int | None:
    """Return the number of tasks that local mode runs at once, or None if `spark_master` is a cluster."""
    match = _LOCAL_MASTER.fullmatch(settings.spark_master or "local[*]")
    if not match:
        return None
    return (os.process_cpu_count() or 1) if match[1] == "*" else int(match[1] or 1)


def run_task(path: Path, output_directory: Path, settings: NlpSettings, stages: Sequence[str]) -> None:
    """Process one file in a Spark task, on the GPU that Spark assigned to it, if any."""
    from pyspark import TaskContext

    context = TaskContext.get()
    gpu = context.resources().get("gpu") if context else None
    if gpu and settings.device != "cpu":
        if not gpu.addresses[0].isdecimal():
            raise ChartsiftError("Spark's GPU discovery script must give indices, such as 0 and 1, as addresses")
        # A reused worker may be assigned another GPU later, which CUDA_VISIBLE_DEVICES could not follow.
        settings = settings.model_copy(update={"device": f"cuda:{gpu.addresses[0]}"})
    with sanitize_errors("a Spark task"):
        process_file(path, output_directory, settings, stages)
    # PySpark runs a full collection after each task, which would otherwise traverse every loaded pack again.
    gc.collect()
    gc.freeze()


class SparkEngine:
    """The context starts on first use, so that a night with no new note starts none."""

    def __init__(self, settings: Settings, scratch_directory: Path) -> None:
        self._settings, self._scratch_directory = settings, scratch_directory
        self._local_slot_count = slot_count = count_local_slots(settings)
        self._master = settings.spark_master or f"local[{slot_count},2]"
        self.max_concurrent_partitions = slot_count // _MIN_FILES_PER_PARTITION + 2 if slot_count else _MAX_CLUSTER_JOBS
        self.can_offload = not slot_count or slot_count >= _MIN_SLOTS_FOR_OFFLOADING
        self._context: SparkContext | None = None
        self._context_lock, self._is_closed = Lock(), False
        # No pandas function is used, so the warning about its version does not apply.
        warnings.filterwarnings("ignore", _PANDAS_WARNING)

    def count_slots(self) -> int:
        """On a cluster, wait until executors have stopped registering, and count their cores."""
        if self._local_slot_count:
            return self._local_slot_count
        context, deadline = self._get_context(), time.monotonic() + _REGISTRATION_TIMEOUT_SECONDS
        core_count = 0
        while time.monotonic() < deadline:
            # The list includes the driver.
            has_executors = len(context.statusTracker().getExecutorInfos()) > 1
            previous_count, core_count = core_count, context.defaultParallelism if has_executors else 0
            if core_count and core_count == previous_count:
                return core_count
            time.sleep(_REGISTRATION_POLL_SECONDS)
        raise ChartsiftError(f"Spark's executors did not finish registering in {_REGISTRATION_TIMEOUT_SECONDS} seconds")

    def process_files(
        self,
        input_directory: Path,
        output_directory: Path,
        stages: Sequence[str],
        final_task: Callable[[], object] | None = None,
    ) -> None:
        context, paths = self._get_context(), staging.list_files(input_directory)
        task = partial(run_task, output_directory=output_directory, settings=self._settings.nlp, stages=tuple(stages))
        try:
            results = context.parallelize(paths, len(paths)).map(task)
            if final_task:
                # A separate job would be queued behind those of all later partitions.
                results.repartition(1).mapPartitions(lambda _: [final_task()]).count()
            else:
                results.count()
        except Exception as error:
            # Spark's message can quote a cell, so only a worker's sanitised message or a known cause is passed on.
            worker_messages, cause = _CHARTSIFT_ERROR.findall(str(error)), _SAFE_CAUSE.search(str(error))
            fallback = f"Spark failed: {cause[0] if cause else type(error).__name__}"
            raise ChartsiftError(worker_messages[-1] if worker_messages else fallback) from None

    def close(self) -> None:
        with self._context_lock:
            self._is_closed = True
            if self._context:
                self._context.stop()

    def _get_context(self) -> SparkContext:
        with self._context_lock:
            if self._is_closed:
                raise ChartsiftError("Spark has been stopped")
            self._context = self._context or self._start_context()
            return self._context

    def _start_context(self) -> SparkContext:
        from pyspark import SparkConf, SparkContext

        properties = {
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.local.dir": str(self._scratch_directory / "spark"),
            "spark.driver.extraJavaOptions": f"-Dlog4j2.configurationFile={_LOG_CONFIGURATION.as_uri()} {_JVM_OPTIONS}",
            "spark.executorEnv.TOKENIZERS_PARALLELISM": "false",
            # CUDA then numbers the GPUs as nvidia-smi does, which Spark's discovery script calls.
            "spark.executorEnv.CUDA_DEVICE_ORDER": "PCI_BUS_ID",
        }
        if self._master.startswith("local"):
            properties |= dict.fromkeys(["spark.driver.host", "spark.driver.bindAddress"], "127.0.0.1")
            os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        # The JVM and its workers inherit the environment, which must not give them the key or a password.
        secret_variables = {
            name: os.environ.pop(name)
            for name in list(os.environ)
            if name.upper().startswith(_SECRET_VARIABLE_PREFIXES)
        }
        try:
            configuration = SparkConf().setMaster(self._master).setAppName("chartsift")
            configuration.setAll(list({**properties, **self._settings.spark_config}.items()))
            return SparkContext.getOrCreate(configuration)
        except Exception as error:
            raise ChartsiftError(
                f"Spark did not start ({type(error).__name__}); it needs Java 17 or later. Or set `engine` to python"
            ) from None
        finally:
            os.environ.update(secret_variables)
