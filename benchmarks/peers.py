"""Time medspaCy followed by Presidio, on one core: `peers.py NOTES.jsonl`.

It needs a separate environment, with medspacy, srsly 2.5.1, presidio-analyzer and en_core_web_sm.
"""

import json
import logging
import os
import sys
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

NOTE_COUNT, WARM_UP_NOTE_COUNT = 120, 3
KEYWORDS = ["tobacco", "smoker", "smokes", "alcohol", "hypertension", "diabetes", "atrial fibrillation", "arrhythmia"]
KEYWORDS += ["stenosis", "dizziness", "stroke", "hyperlipidemia", "heart failure", "obesity"]


def load_peers() -> Callable[[str], None]:
    """Return a function that passes one text through both libraries."""
    # The libraries read this variable when they are imported.
    os.environ["OMP_NUM_THREADS"] = "1"
    import medspacy
    import tldextract
    from loguru import logger
    from medspacy.ner import TargetRule
    from presidio_analyzer import AnalyzerEngine
    from presidio_analyzer.nlp_engine import SpacyNlpEngine

    logger.remove()
    logging.disable(logging.WARNING)
    # Presidio's e-mail recognizer would download the public suffix list.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=())
    medspacy_pipeline = medspacy.load()
    medspacy_pipeline.add_pipe("medspacy_sectionizer")
    medspacy_pipeline.get_pipe("medspacy_target_matcher").add([TargetRule(keyword, "FINDING") for keyword in KEYWORDS])
    analyzer = AnalyzerEngine(nlp_engine=SpacyNlpEngine([{"lang_code": "en", "model_name": "en_core_web_sm"}]))

    def process_text(text: str) -> None:
        medspacy_pipeline(text)
        analyzer.analyze(text, language="en")

    return process_text


def main() -> None:
    with Path(sys.argv[1]).open(encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in islice(lines, NOTE_COUNT)]
    process_text = load_peers()
    for text in texts[:WARM_UP_NOTE_COUNT]:
        process_text(text)
    start_time = time.process_time()
    for text in texts:
        process_text(text)
    seconds, byte_count = time.process_time() - start_time, sum(len(text.encode()) for text in texts)
    print(json.dumps({"peers_kb_per_core_second": round(byte_count / 1000 / seconds, 1)}))


if __name__ == "__main__":
    main()
