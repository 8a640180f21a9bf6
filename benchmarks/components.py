"""Score the components that the command line does not expose: the sentence filter, the occupation coder and negation.

components.py CORPORA
"""

import argparse
import json
from pathlib import Path
from statistics import fmean
from typing import Any

from sklearn.metrics import f1_score

from chartsift.extractors.occupations import find_occupation_sentences
from chartsift.languages.pack import LanguagePack, load_languages
from chartsift.models.occupation_coder import OccupationCoder
from chartsift.models.sentence_filter import SentenceFilter
from chartsift.nlp.document import Document, find_sentence_indexes
from chartsift.nlp.span_context import get_span_context
from chartsift.training.corpora.json_lines import read_documents

type Record = dict[str, Any]
# A title, its language, and the ISCO codes that count as correct.
type CodedTitle = tuple[str, str, list[str]]


def score_sentence_filter(records: list[Record], pack: LanguagePack) -> float:
    """Return the recall of the sentences that have a labelled occupation."""
    sentence_filter, outcomes = SentenceFilter(), []
    for record in records:
        document = Document(record["text"], pack)
        selected_indexes = {
            *find_sentence_indexes(document.sentence_spans, sentence_filter.find_offsets(document.folded_text)),
            *find_occupation_sentences(document),
        }
        expected_indexes = find_sentence_indexes(document.sentence_spans, (span["start"] for span in record["spans"]))
        outcomes += [index in selected_indexes for index in expected_indexes]
    return round(fmean(outcomes), 3)


def score_coder(titles: list[CodedTitle], packs: dict[str, LanguagePack]) -> dict[str, float]:
    """Return the accuracy of the whole code and of its first two digits."""
    coder = OccupationCoder()
    pairs = [(coder.predict_code(title, packs[language])[0] or "", codes) for title, language, codes in titles]
    figures: dict[str, float] = {"titles": len(pairs)}
    for name, length in {"four_digits": 4, "two_digits": 2}.items():
        outcomes = [actual[:length] in {code[:length] for code in expected} for actual, expected in pairs]
        figures[name] = round(fmean(outcomes), 3)
    return figures


def score_negation(records: list[Record], pack: LanguagePack) -> float:
    """Return the F1 of the context rules alone, without the model's context head."""
    expected, actual = [], []
    for record in records:
        for span in record["spans"]:
            expected.append(span["negation"].lower().startswith("neg"))
            actual.append(get_span_context(Document(record["text"], pack), span["start"], span["end"]).is_negated)
    return round(float(f1_score(expected, actual)), 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora_directory", type=Path)
    corpora_directory, packs = parser.parse_args().corpora_directory, load_languages()
    meddoprof = read_documents(corpora_directory / "meddoprof/dev.jsonl.gz")
    titles_by_corpus: dict[str, list[CodedTitle]] = {
        "meddoprof": [
            (record["text"][span["start"] : span["end"]], "es", [span["code"].partition(".")[0]])
            for record in meddoprof
            for span in record["spans"]
            if span["code"][0].isdecimal()
        ]
    }
    for path in sorted(corpora_directory.glob("melo/dev_*.jsonl.gz")):
        titles_by_corpus[f"melo_{path.name.removeprefix('dev_')[:2]}"] = [
            (record["text"], record["lang"], record["labels"]["isco08"]) for record in read_documents(path)
        ]
    figures = {
        "sentence_filter_recall": score_sentence_filter(meddoprof, packs["es"]),
        "coder": {name: score_coder(titles, packs) for name, titles in titles_by_corpus.items()},
        "negation_f1": score_negation(read_documents(corpora_directory / "negex_context/dev.jsonl.gz"), packs["en"]),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
