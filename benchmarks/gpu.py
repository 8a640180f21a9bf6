"""Measure the tagger and the NLP stages on a GPU, or on the CPU if there is none: `gpu.py NOTES.jsonl`.

Prints one JSON object for each measurement. A failed measurement does not stop the others, but the exit status is 1.
Runs on Python 3.12, without Spark or a database.
"""

import argparse
import json
import multiprocessing
import os
import random
import re
import statistics
import sys
import threading
import time
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import cycle, islice
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")

from chartsift.models.batching import batch_by_token_budget, pad_sequences
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY
from chartsift.runner.pipeline import ComponentCache, Pipeline
from chartsift.schema.records import EXTRACTED, PreparedNote, batch_notes, create_extracted_note
from chartsift.schema.source_note import SourceNote
from chartsift.settings import NlpSettings
from chartsift.stages.tag import build_passages

PIPELINE_BATCH_SIZES = {"cpu": 16, "cuda": 256}
MAX_PIPELINE_TEXT_COUNT = 1024
MAX_WARMUP_NOTE_COUNT = 250
REPEAT_COUNT = 3
GPU_SAMPLE_SECONDS = 0.05
SENTENCE_END = re.compile(r"(?<=\w\w\w)(?=\.(?:\s|$)|\n)")


def generate_notes(path, note_count, seed):
    """Cycle through the notes in `path`. A random number in each sentence defeats caches of repeated text."""
    generator = random.Random(seed)
    with path.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in islice(lines, note_count)]
    notes = []
    for index, row in enumerate(islice(cycle(rows), note_count)):
        text = SENTENCE_END.sub(lambda _: f" ({generator.randrange(1000) / 10})", row["text"])
        note = SourceNote(f"n{index}", "p1", text, date(2026, 1, 1), language=row.get("language"))
        notes.append(create_extracted_note(note))
    return notes


def generate_batches(path, note_count, seed):
    return [EXTRACTED.encode(batch) for batch in batch_notes(generate_notes(path, note_count, seed))]


def measure_seconds(function):
    """Return the median duration of `function()`, after one warm-up call."""
    durations = []
    for _ in range(1 + REPEAT_COUNT):
        start_time = time.perf_counter()
        function()
        durations.append(time.perf_counter() - start_time)
    return statistics.median(durations[1:])


@contextmanager
def monitor_gpu(device):
    """Yield a dictionary that receives GPU 0's mean utilisation and peak memory, over all processes, on exit."""
    usage, samples, stop_event = {}, [], threading.Event()

    def collect_samples():
        import pynvml

        pynvml.nvmlInit()
        handle = pynvml.nvmlDeviceGetHandleByIndex(0)
        while not stop_event.wait(GPU_SAMPLE_SECONDS):
            utilization = pynvml.nvmlDeviceGetUtilizationRates(handle).gpu
            samples.append((utilization, pynvml.nvmlDeviceGetMemoryInfo(handle).used))

    if device != "cpu":
        threading.Thread(target=collect_samples, daemon=True).start()
    try:
        yield usage
    finally:
        stop_event.set()
    if samples:
        usage["gpu_utilization_percent"] = round(statistics.mean(percent for percent, _ in samples))
        usage["gpu_memory_mib"] = max(byte_count for _, byte_count in samples) >> 20


def run_worker(connection, arguments):
    """For each seed that `connection` receives, generate notes, wait for the start message, and run the stages."""
    pipeline = Pipeline(NlpSettings(device=arguments.device))
    list(pipeline.run(generate_batches(arguments.path, min(arguments.notes, MAX_WARMUP_NOTE_COUNT), "warm-up")))
    connection.send("loaded")
    with suppress(EOFError):
        while True:
            batches = generate_batches(arguments.path, arguments.notes, connection.recv())
            connection.send("ready")
            connection.recv()
            results = list(pipeline.run(batches))
            connection.send(sum(batch["set_aside_reason"].null_count for batch in results))


class WorkerPool:
    """Processes that each load their own pipeline, as Spark's Python workers do. They end with this process."""

    def __init__(self, arguments):
        self._connections, self._timeout = [], arguments.timeout
        # CUDA cannot be initialised again in a forked process.
        context = multiprocessing.get_context("spawn")
        for _ in range(max(arguments.workers)):
            connection, worker_connection = context.Pipe()
            context.Process(target=run_worker, args=(worker_connection, arguments), daemon=True).start()
            worker_connection.close()
            self._connections.append(connection)

    def wait_until_loaded(self):
        return {"workers": len(self._receive_replies(self._connections))}

    def measure_stages(self, worker_count, device):
        connections = self._connections[:worker_count]
        for index, connection in enumerate(connections):
            connection.send(f"{worker_count}/{index}")
        self._receive_replies(connections, "ready")
        with monitor_gpu(device) as usage:
            start_time = time.perf_counter()
            for connection in connections:
                connection.send("start")
            note_count = sum(self._receive_replies(connections))
            seconds = time.perf_counter() - start_time
        return {"workers": worker_count, "notes": note_count, "notes_per_second": round(note_count / seconds), **usage}

    def _receive_replies(self, connections, expected_reply=None):
        """Return one reply from each of `connections`. Replies before `expected_reply`, if given, are discarded."""
        deadline, replies = time.monotonic() + self._timeout, []
        while len(replies) < len(connections):
            connection = connections[len(replies)]
            if not connection.poll(max(0, deadline - time.monotonic())):
                raise TimeoutError(f"worker {len(replies)} did not reply within --timeout {self._timeout}")
            reply = connection.recv()
            if expected_reply in (None, reply):
                replies.append(reply)
        return replies


class ModelBenchmark:
    """Compares back ends on every distinct sentence, with its context. Token counts exclude special tokens."""

    def __init__(self, arguments):
        cache = ComponentCache()
        self._pipeline = Pipeline(NlpSettings(device=arguments.device), cache)
        self._tagger = self._pipeline.load_models().tagger
        self.device = self._tagger.device
        self._float32_pipeline = Pipeline(NlpSettings(device=arguments.device, quantize=False), cache)
        self._float32_backend = self._float32_pipeline.load_models().tagger.classifier.backend
        # The shipped weights are stored in 16 bits, so this conversion is exact.
        self._float32_backend.module.float()
        notes = generate_notes(arguments.path, arguments.notes, "model")
        self._notes = prepare_notes(self._pipeline, notes)
        ungated_notes = prepare_notes(Pipeline(NlpSettings(gate=False), cache), notes[: len(notes) // 4 + 1])
        self._passages = list(dict.fromkeys(passage for note in ungated_notes for passage in build_passages(note)))
        self._texts = [passage.text for passage in self._passages]
        self._tokenizer = self._tagger.classifier.backend.tokenizer
        self._token_count = self._count_tokens(self._texts)
        # The int8 back end has no PyTorch module, so on a CPU the baselines run in float32.
        self._torch_backend = self._float32_backend if self.device == "cpu" else self._tagger.classifier.backend

    def describe_setup(self):
        import torch

        return {
            "device": "cpu" if self.device == "cpu" else torch.cuda.get_device_name(),
            "baseline_dtype": str(self._torch_backend.module.dtype),
            "passages": len(self._passages),
            "tokens": self._token_count,
        }

    def measure_tagger(self, has_parallel_tokenizer):
        os.environ["TOKENIZERS_PARALLELISM"] = str(has_parallel_tokenizer).lower()
        with monitor_gpu(self.device) as usage:
            seconds = measure_seconds(partial(self._tagger.predict, self._passages))
        rate = round(self._token_count / seconds)
        return {"parallel_tokenizer": has_parallel_tokenizer, "tokens_per_second": rate, **usage}

    def measure_transformers_pipeline(self):
        """Sorted inputs and the tagger's attention kernels are the pipeline's fastest configuration."""
        from transformers import pipeline

        from chartsift.models.torch_backend import select_attention_kernels

        batched_pipeline = pipeline(
            "token-classification",
            str(SHIPPED_MODEL_DIRECTORY),
            device=self.device,
            dtype=self._torch_backend.module.dtype,
            batch_size=PIPELINE_BATCH_SIZES[self.device],
        )
        texts = sorted(self._texts[:MAX_PIPELINE_TEXT_COUNT], key=len)
        with select_attention_kernels():
            batched_pipeline(texts[: PIPELINE_BATCH_SIZES[self.device]])
            start_time = time.perf_counter()
            batched_pipeline(texts)
            seconds = time.perf_counter() - start_time
        return {"tokens_per_second": round(self._count_tokens(texts) / seconds)}

    def measure_forward_pass(self):
        """The inputs are tokenised, padded and on the device beforehand, and the logits stay there."""
        import torch

        backend = self._torch_backend
        sequences = [encoding.ids[: backend.max_length] for encoding in self._tokenizer.encode_batch(self._texts)]
        inputs = []
        for batch in batch_by_token_budget(list(map(len, sequences)), backend.batch_tokens):
            token_ids = torch.from_numpy(pad_sequences([sequences[index] for index in batch], -1)).to(self.device)
            inputs.append((token_ids.clamp(min=0), token_ids >= 0))

        def run_batches():
            for input_ids, token_mask in inputs:
                backend.run_module(input_ids, token_mask)
            if self.device != "cpu":
                torch.cuda.synchronize()

        return {"tokens_per_second": round(self._token_count / measure_seconds(run_batches))}

    def measure_float32_agreement(self):
        """Compare every column of the findings, redacted evidence included, except the confidence."""
        actual_notes = derive_findings(self._pipeline, self._notes)
        expected_notes = derive_findings(self._float32_pipeline, self._notes)
        counts = Counter(actual == expected for actual, expected in zip(actual_notes, expected_notes, strict=True))
        return {
            "notes": counts.total(),
            "findings": sum(map(len, expected_notes)),
            "equal_note_ratio": round(counts[True] / counts.total(), 4),
        }

    def _count_tokens(self, texts):
        return sum(map(len, self._tokenizer.encode_batch(texts, add_special_tokens=False)))


def prepare_notes(pipeline, notes):
    return [note for note in pipeline.prepare(notes) if isinstance(note, PreparedNote)]


def derive_findings(pipeline, prepared_notes):
    return [
        [replace(finding, confidence=None, explanation=None) for finding in note.findings]
        for note in pipeline.derive(pipeline.tag(prepared_notes))
    ]


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="JSON Lines with `text`, and optionally `language`")
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--notes", type=int, default=1000, help="the note count for each worker and for the agreement")
    parser.add_argument("--workers", type=int, nargs="+", default=[1, 15], help="the worker counts to measure")
    parser.add_argument("--timeout", type=float, default=120, help="seconds to wait for the workers' replies")
    return parser.parse_args()


def main():
    arguments, start_time = parse_arguments(), time.perf_counter()
    pool = WorkerPool(arguments)
    measurements, device, exit_status = [("workers_loaded", pool.wait_until_loaded)], arguments.device, 0
    try:
        benchmark = ModelBenchmark(arguments)
    except Exception:
        traceback.print_exc()
        exit_status = 1
    else:
        device = benchmark.device
        measurements += [
            ("setup", benchmark.describe_setup),
            ("tagger", partial(benchmark.measure_tagger, False)),
            ("tagger", partial(benchmark.measure_tagger, True)),
            ("forward_pass", benchmark.measure_forward_pass),
            ("float32_agreement", benchmark.measure_float32_agreement),
            ("transformers_pipeline", benchmark.measure_transformers_pipeline),
        ]
    measurements += [
        ("stages", partial(pool.measure_stages, count, device)) for count in sorted(arguments.workers, reverse=True)
    ]
    for name, measure in measurements:
        try:
            result = measure()
        except Exception as error:
            traceback.print_exc()
            result, exit_status = {"error": type(error).__name__}, 1
        elapsed_seconds = round(time.perf_counter() - start_time, 1)
        print(json.dumps({"measurement": name, **result, "elapsed_seconds": elapsed_seconds}), flush=True)
    return exit_status


if __name__ == "__main__":
    sys.exit(main())
