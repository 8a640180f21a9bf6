import random

import pytest

from chartsift.recipe import templates
from chartsift.recipe.context_grammar import ContextGrammar
from chartsift.recipe.context_notes import find_neutral_terms, mark_concept_slots, parse_markup, read_context_notes
from chartsift.recipe.corpora import TAGGER_LABELS
from chartsift.recipe.model_examples import build_inputs
from chartsift.recipe.multitask.augmentation import fill_slots
from chartsift.recipe.multitask.dataset import CONDITION_SLOT, CONTEXTS, SLOT
from chartsift.recipe.multitask_data import concatenate_examples, flatten_line_breaks
from support import PACKS, run_cli

NOTE = parse_markup(
    "Family history:\n{Stroke|cva f} in her mother.\nShe has <b>{gout|oth y}</b>, and {smoked|smk for}."
)


def get_mentions(example, group="context"):
    return [(example.text[start:end], label) for start, end, label in example.spans[group]]


@pytest.mark.parametrize("language", templates.LOCALES)
def test_templates_have_known_labels_and_are_deterministic(language):
    def generate_examples():
        titles = [title.forms for title in PACKS[language].titles]
        generator = templates.TemplateGenerator(language, titles, [], {}, seed=0)
        patterns = (templates.SENTENCE_TEMPLATES, templates.IDENTIFIER_TEMPLATES, templates.NOTE_TEMPLATES)
        return [example for pattern in patterns for example in generator.generate_examples(pattern)]

    examples = generate_examples()
    known_labels = {(label.split("/")[0], label.split("/")[1].rpartition("-")[2]) for label in TAGGER_LABELS}
    labels = {(group, span.label) for example in examples for group, spans in example.spans.items() for span in spans}
    assert {label for label in labels if label[0] != SLOT} <= known_labels
    assert examples == generate_examples()


@pytest.mark.parametrize("language", templates.LOCALES)
def test_context_notes_have_no_malformed_markup(language):
    notes = list(read_context_notes(language))
    assert notes
    assert [note.example.text for note in notes if "{" in note.example.text and "|" in note.example.text] == []


def test_status_codes_label_both_groups():
    assert get_mentions(NOTE) == [("Stroke", "other_person"), ("gout", "present"), ("smoked", "present")]
    assert get_mentions(NOTE, "status") == [("smoked", "former")]


def test_mentions_survive_flattening_concatenation_and_normalisation():
    document = concatenate_examples([flatten_line_breaks(NOTE), NOTE], "\n\n")
    sentences = [sentence for _, sentence, _ in build_inputs(document, PACKS["en"])]
    assert [mention for sentence in sentences for mention in get_mentions(sentence)] == get_mentions(NOTE) * 2


def test_only_neutral_condition_terms_are_replaced():
    example = parse_markup(
        "{Normotensive|htn n}, {gout|oth y}, {smokes|smk cur}, heat {stroke|cva x}, no {stroke|cva n}"
    )
    marked = mark_concept_slots(example, find_neutral_terms([example]) | {"stroke"}, set())
    augmented = fill_slots(marked, {CONDITION_SLOT: ["lupus"]}, 1.0, {}, random.Random(0))
    assert augmented.text == "Normotensive, lupus, smokes, heat stroke, no lupus"
    assert get_mentions(augmented)[1:] == [
        ("lupus", "present"),
        ("smokes", "present"),
        ("stroke", "look_alike"),
        ("lupus", "absent"),
    ]


def test_missing_corpus_is_reported():
    assert "No such file" in run_cli("train", "absent", "--method", "shipped", "--to", "build", exit_code=1).stderr


@pytest.mark.parametrize("language", templates.LOCALES)
def test_grammar_expands_every_placeholder_and_covers_the_contexts(language):
    grammar = ContextGrammar(language, ["gout"], seed=0)
    notes = [grammar.generate_note() for _ in range(200)]
    assert [note.text for note in notes if set(note.text) & set("@{}<")] == []
    assert {label for note in notes for _, label in get_mentions(note)} == set(CONTEXTS) - {"look_alike"}
