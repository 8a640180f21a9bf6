"""The commands that adapt chartsift to a site. They need the `learn` extra, and import it only when called."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from chartsift.cli.options import Cohort, Config, DeviceOption, Language, Source, load_cli_settings
from chartsift.errors import ChartsiftError
from chartsift.training.options import (
    DEFAULT_BACKBONE,
    Balancing,
    KeywordOptions,
    LabelOptions,
    PriorityOptions,
    SampleOptions,
    TrainingMethod,
    TrainingOptions,
)

app = typer.Typer()

CorpusArgument = Annotated[Path, Argument(help="A file or a directory, in JSON Lines, BRAT or CoNLL.")]
RenameOption = Annotated[
    list[str] | None, Option(metavar="OLD=NEW", help="Rename or merge labels or classes: 1,2=urgent.")
]
OutputOption = Annotated[str | None, Option(help="The output, whose forgotten patients are excluded.")]
NoOutputOption = Annotated[
    bool, Option("--no-output", help="Confirm that the site has no output yet, and so no forgotten patients.")
]
NoteCountOption = Annotated[int, Option("--notes", min=1, help="The number of notes to sample.")]
SeedOption = Annotated[int, Option(min=0, max=2**31, help="The random seed.")]


def parse_renames(values: Sequence[str] | None) -> dict[str, str]:
    renames: dict[str, str] = {}
    for value in values or ():
        old_labels, _, new_label = value.partition("=")
        if not (old_labels.strip() and new_label.strip()):
            raise ChartsiftError(f"--rename {value}: expected OLD=NEW, or several old labels as in 1,2=urgent")
        renames |= dict.fromkeys(map(str.strip, old_labels.split(",")), new_label.strip())
    return renames


@app.command("train")
def train_command(
    corpus: CorpusArgument,
    model_directory: Annotated[Path, Option("--to", help="The directory to write the model to.")],
    method: Annotated[
        TrainingMethod, Option(help="`priority` classifies notes; `shipped` rebuilds the package's models.")
    ] = TrainingMethod.CRF,
    dev_corpus: Annotated[Path | None, Option("--dev", help="A corpus to score on, instead of --holdout.")] = None,
    holdout: Annotated[float, Option(min=0, max=0.5, help="The proportion of documents to score on.")] = 0.1,
    rename: RenameOption = None,
    seed: SeedOption = 0,
    epochs: Annotated[
        int | None,
        Option(min=1, help="shipped: a limit for each stage. [default: crf 70, bilstm-crf 30, transformer 10]"),
    ] = None,
    learning_rate: Annotated[
        float | None, Option(min=0, help="[default: bilstm-crf 0.004, transformer 0.0001]")
    ] = None,
    backbone: Annotated[str, Option(help="transformer: a hub name or a directory.")] = DEFAULT_BACKBONE,
    target: Annotated[str, Option(help="priority: the field that holds the class.")] = "priority",
    urgent: Annotated[
        str | None, Option(help="priority: the class whose recall matters most. [default: the rarest of up to 5]")
    ] = None,
    balance: Annotated[
        Balancing, Option(help="priority: `auto` selects by cross-validated recall of the urgent class.")
    ] = Balancing.AUTO,
    entities: Annotated[Path | None, Option(help="priority: an entity model, whose labels become features.")] = None,
    keywords: Annotated[Path | None, Option(help="priority: a keywords.csv; only its terms are features.")] = None,
    language: Language = None,
    device: DeviceOption = None,
    config: Config = None,
) -> None:
    """Train an entity model or a note classifier on a site's corpus. A neural network resumes from its checkpoint."""
    settings = load_cli_settings(config, language=language, device=device)
    if method == TrainingMethod.SHIPPED:
        from chartsift.models.token_classifier import select_device
        from chartsift.recipe.build import train_shipped

        train_shipped(corpus, model_directory, select_device(settings.device), epochs)
        return
    from chartsift.cli.training import run_training

    priority_options = PriorityOptions(target, urgent, balance, entities, keywords)
    options = TrainingOptions(method, backbone, seed, epochs, learning_rate, parse_renames(rename), priority_options)
    run_training(corpus, dev_corpus, holdout, model_directory, options, settings)


@app.command("evaluate")
def evaluate_command(
    corpus: CorpusArgument,
    model: Annotated[str, Option(help="A directory, a hub name, or `rules` for the shipped pipeline.")] = "rules",
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    errors_path: Annotated[
        Path | None, Option("--errors", help="Write every error, with its text, to this CSV file.")
    ] = None,
    rename: RenameOption = None,
    language: Language = None,
    device: DeviceOption = None,
    config: Config = None,
) -> None:
    """Score a model, or the rules, on a labelled corpus."""
    settings = load_cli_settings(config, language=language, device=device)
    from chartsift.cli.training import run_evaluation

    run_evaluation(corpus, model, parse_renames(rename), settings, as_json, errors_path)


@app.command("label")
def label_command(
    corpus_path: Annotated[Path, Option("--to", help="The corpus to write, as JSON Lines.")],
    source: Source = None,
    output: OutputOption = None,
    no_output: NoOutputOption = False,
    llm: Annotated[
        str | None, Option(help="A generative model: a hub name, a directory, or its name on --server.")
    ] = None,
    server: Annotated[str | None, Option(help="An OpenAI-compatible API's URL. There is no default.")] = None,
    examples: Annotated[Path | None, Option(help="A corpus of a few labelled sentences, for the prompt.")] = None,
    instruction: Annotated[str | None, Option(help="What the labels mean. It is sent verbatim.")] = None,
    dictionary: Annotated[Path | None, Option(help="A CSV file with the columns term and label.")] = None,
    ratio: Annotated[
        float, Option(min=0, max=1, help="With --llm and --dictionary, the proportion of sentences for the model.")
    ] = 0.5,
    note_count: NoteCountOption = 200,
    seed: SeedOption = 0,
    cohort: Cohort = None,
    language: Language = None,
    device: DeviceOption = None,
    config: Config = None,
) -> None:
    """Build a training corpus from de-identified notes, labelled by a language model, a dictionary or both."""
    if not (llm or dictionary) or bool(llm) != bool(examples) or (server and not llm):
        raise ChartsiftError("give --llm with --examples, or --dictionary, or all three")
    settings = load_cli_settings(config, cohort, source=source, output=output, language=language, device=device)
    from chartsift.cli.training import run_labeling

    options = LabelOptions(SampleOptions(note_count, seed, no_output), examples, dictionary, ratio, instruction)
    run_labeling(settings, llm, server, options, corpus_path)


@app.command("keywords")
def keywords_command(
    seeds: Annotated[list[str], Argument(help="Terms of one or two words, such as smoker tobacco.")],
    directory: Annotated[Path, Option("--to", help="The directory for keywords.csv and the overlay.")],
    source: Source = None,
    output: OutputOption = None,
    no_output: NoOutputOption = False,
    meaning: Annotated[
        str | None, Option("--means", help="The seeds' meaning, as in a rule. [default: their meaning in the pack]")
    ] = None,
    neighbor_count: Annotated[int, Option("--neighbours", min=1, max=200, help="Proposals for each seed.")] = 20,
    dimensions: Annotated[int, Option(min=2, max=1000, help="The size of the word vectors.")] = 200,
    pmi_shift: Annotated[float, Option("--shift", min=1, help="The shift k of SPPMI.")] = 1,
    min_patient_count: Annotated[
        int, Option("--fewest", min=2, help="A term must occur in the notes of at least this many patients.")
    ] = 3,
    note_count: NoteCountOption = 100_000,
    seed: SeedOption = 0,
    cohort: Cohort = None,
    language: Language = None,
    config: Config = None,
) -> None:
    """Find the site's own terms for a concept, and write them as rules to review."""
    settings = load_cli_settings(config, cohort, source=source, output=output, language=language)
    from chartsift.cli.training import run_keyword_expansion

    sample_options = SampleOptions(note_count, seed, no_output)
    options = KeywordOptions(sample_options, seeds, meaning, neighbor_count, dimensions, pmi_shift, min_patient_count)
    run_keyword_expansion(settings, options, directory)
