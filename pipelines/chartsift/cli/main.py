"""The commands. Each imports its implementation when called, so that `--help` is fast."""

import gc
import logging
import signal
import sys
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from chartsift.cli import training_commands
from chartsift.cli.options import (
    Cohort,
    Config,
    DeviceOption,
    EngineOption,
    KeepIds,
    Language,
    NoteDate,
    OutputOption,
    Reprocess,
    Source,
    TargetDirectory,
    load_cli_settings,
)
from chartsift.errors import ChartsiftError, describe_error, format_traceback

# Imports and language packs allocate many objects that never become garbage, and each collection traverses them.
_GC_THRESHOLD = 100_000

app = typer.Typer(
    help="Smoking, alcohol, occupation and stroke risk factors from clinical notes, as pseudonymised SQL tables.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
export_app = typer.Typer(help="Copy the output as OMOP tables, or as a frozen Parquet release.", no_args_is_help=True)
app.add_typer(export_app, name="export")


@dataclass
class _GlobalOptions:
    debug: bool = False


def _print_version(is_requested: bool) -> None:
    if is_requested:
        from importlib.metadata import version

        print(f"chartsift {version('chartsift')}")
        raise typer.Exit


@app.callback()
def _parse_global_options(
    context: typer.Context,
    debug: Annotated[
        bool, Option("--debug", help="On failure, print a traceback. It shows no message or value.")
    ] = False,
    _: Annotated[bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")] = False,
) -> None:
    context.ensure_object(_GlobalOptions).debug = debug


@app.command()
def demo(
    directory: Annotated[Path, Option("--folder", help="The directory for its files.")] = Path("chartsift-demo"),
    engine: EngineOption = None,
) -> None:
    """Build a synthetic warehouse, run the whole pipeline, and print a query's result and a Table 1."""
    from chartsift.cli.demo import run_demo

    run_demo(directory, str(engine or "auto"))


@app.command()
def init(to: Annotated[Path, Option(help="The file to write.")] = Path("chartsift.toml")) -> None:
    """Write a settings file, with every setting explained."""
    from chartsift.cli.init import write_settings_file

    write_settings_file(to)


@app.command()
def check(source: Source = None, output: OutputOption = None, keep_ids: KeepIds = None, config: Config = None) -> None:
    """Test the settings against the warehouse, the output and this machine."""
    from chartsift.cli.check import run_checks

    run_checks(load_cli_settings(config, source=source, output=output, keep_ids=keep_ids))


@app.command()
def status(output: OutputOption = None, config: Config = None) -> None:
    """Show the latest runs, and the notes that are set aside or stale."""
    from chartsift.cli.status import print_status

    print_status(load_cli_settings(config, output=output))


@app.command()
def run(
    source: Source = None,
    output: OutputOption = None,
    cohort: Cohort = None,
    keep_ids: KeepIds = None,
    language: Language = None,
    device: DeviceOption = None,
    engine: EngineOption = None,
    reprocess: Reprocess = False,
    reconcile: Annotated[bool, Option("--reconcile", help="Look for vanished and missed notes now.")] = False,
    config: Config = None,
) -> None:
    """Read the notes that are new or changed, and publish their rows."""
    settings = load_cli_settings(
        config, cohort, source=source, output=output, keep_ids=keep_ids, language=language, device=device, engine=engine
    )
    from chartsift.cli.operations import run_and_print_metrics
    from chartsift.incremental.selection import RunRequest

    run_and_print_metrics(settings, RunRequest(reprocess=reprocess, reconcile=reconcile))


@app.command()
def backfill(
    since: NoteDate,
    until: NoteDate,
    source: Source = None,
    output: OutputOption = None,
    cohort: Cohort = None,
    keep_ids: KeepIds = None,
    language: Language = None,
    device: DeviceOption = None,
    engine: EngineOption = None,
    reprocess: Reprocess = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Count the notes and estimate the time; publish nothing.")
    ] = False,
    config: Config = None,
) -> None:
    """Read the notes of a range of dates. If repeated, it resumes where it stopped."""
    if not date(1850, 1, 1) < since.date() <= until.date() < date(2300, 1, 1):
        raise ChartsiftError("--since must not be after --until, and both must be between the years 1850 and 2300")
    settings = load_cli_settings(
        config, cohort, source=source, output=output, keep_ids=keep_ids, language=language, device=device, engine=engine
    )
    from chartsift.cli.operations import print_estimate, run_and_print_metrics
    from chartsift.incremental.selection import RunRequest

    (print_estimate if dry_run else run_and_print_metrics)(settings, RunRequest(since.date(), until.date(), reprocess))


@app.command()
def compare(
    source: Source = None,
    output: OutputOption = None,
    sample: Annotated[int, Option(min=1, max=5000, help="The number of stale notes to read.")] = 200,
    config: Config = None,
) -> None:
    """Show what --reprocess would change, on a sample. It publishes nothing."""
    from chartsift.cli.operations import print_comparison

    print_comparison(load_cli_settings(config, source=source, output=output), sample)


@app.command()
def extract(
    file: Annotated[
        Path, Argument(help="Notes in any format that `run` reads, or - for standard input. Only `text` is needed.")
    ],
    text: Annotated[bool, Option("--text", help="Add the de-identified text and its identifiers' offsets.")] = False,
    html: Annotated[bool, Option("--html", help="Print a page with the findings highlighted.")] = False,
    explain: Annotated[
        bool, Option("--explain", help="Add to each finding the rule or score that decided it.")
    ] = False,
    language: Language = None,
    device: DeviceOption = None,
    config: Config = None,
) -> None:
    """Print each note's findings as a line of JSON, with no Spark and no database."""
    settings = load_cli_settings(config, store_text=text or html, language=language, device=device)
    from chartsift.cli.extract import print_findings

    print_findings(file, settings, html, explain)


@app.command()
def report(
    to: Annotated[Path, Option(help="The HTML file to write.")], output: OutputOption = None, config: Config = None
) -> None:
    """Write an HTML page with the note counts, the checks and the prevalences."""
    from chartsift.reports.summary_page import write_report
    from chartsift.store.setup import open_existing_output

    write_report(open_existing_output(load_cli_settings(config, output=output)), to)


@app.command()
def review(
    output: OutputOption = None,
    to: Annotated[Path | None, Option(help="Draw a sample into this CSV file, or into this .html page.")] = None,
    patients: Annotated[
        list[str] | None,
        Option(metavar="CONCEPTS", help="Draw patients and not findings, such as for stroke,current_smoking."),
    ] = None,
    per_stratum: Annotated[int, Option(min=1, help="Findings or patients to draw of each kind.")] = 20,
    seed: Annotated[int, Option(help="Another value draws another sample.")] = 0,
    cohort: Annotated[str | None, Option(help="Draw only from this name in the table cohort_members.")] = None,
    verdicts: Annotated[Path | None, Option(help="Score a sample's file, with y or n in its last column.")] = None,
    apply: Annotated[bool, Option("--apply", help="Also apply the verdicts to the output, as corrections.")] = False,
    corrections: Annotated[bool, Option("--corrections", help="List the corrections.")] = False,
    undo: Annotated[list[int] | None, Option(metavar="ID", help="Undo this correction. May be repeated.")] = None,
    reviewer: Annotated[str | None, Option(help="Recorded by --apply and --undo. [default: the login name]")] = None,
    config: Config = None,
) -> None:
    """Sample findings or patients for chart review, score the verdicts, and apply them as corrections."""
    if sum(map(bool, (to, verdicts, corrections, undo))) != 1:
        raise ChartsiftError("give one of --to FILE to draw a sample, --verdicts FILE, --corrections or --undo ID")
    if apply and not verdicts:
        raise ChartsiftError("--apply needs --verdicts")
    if (patients or cohort) and not to:
        raise ChartsiftError("--patients and --cohort need --to")
    settings = load_cli_settings(config, output=output)
    from chartsift.cli.review import print_corrections, score_verdicts, undo_corrections, write_sample
    from chartsift.reports.review.sampling import SampleOptions

    if to:
        write_sample(settings, to, patients or [], SampleOptions(per_stratum, seed, cohort))
    elif verdicts:
        score_verdicts(settings, verdicts, apply, reviewer)
    elif undo:
        undo_corrections(settings, undo, reviewer)
    else:
        print_corrections(settings)


@app.command()
def study(
    file: Annotated[Path, Argument(help="A table with the source's patient_id, an index_date and a group.")],
    to: TargetDirectory,
    note_type: Annotated[
        list[str] | None, Option(help="Use only notes of this type; `*` is any text. May be repeated.")
    ] = None,
    look_back_days: Annotated[
        int | None, Option(min=1, max=36_500, help="Use only notes from this many days before the index date.")
    ] = None,
    output: OutputOption = None,
    config: Config = None,
) -> None:
    """Write each patient's covariates as of the day before their index date, and a Table 1. It needs the key."""
    from chartsift.cli.study import write_study
    from chartsift.reports.covariates import StudyDesign

    write_study(load_cli_settings(config, output=output), file, to, StudyDesign(note_type or (), look_back_days))


@app.command()
def link(
    source: Source = None,
    output: OutputOption = None,
    to: Annotated[Path | None, Option(help="The CSV file to write. [default: standard output]")] = None,
    config: Config = None,
) -> None:
    """Write the crosswalk from pseudonyms to source ids, for the honest broker."""
    from contextlib import nullcontext

    from chartsift.exports.crosswalk import write_crosswalk
    from chartsift.io.atomic import atomic_write
    from chartsift.runner.job import Job
    from chartsift.sources.factory import open_source

    with atomic_write(to, mode=0o600) if to else nullcontext(sys.stdout) as file:
        job = Job.from_existing_output(load_cli_settings(config, source=source, output=output))
        write_crosswalk(job.output, open_source(job.settings), job.pseudonymizer, file)


@app.command()
def forget(
    patient_id: Annotated[list[str], Argument(help="Patient ids, exactly as in the source.")],
    output: OutputOption = None,
    config: Config = None,
) -> None:
    """Remove patients from every table and staged file, and keep them out of later runs."""
    from chartsift.cli.operations import forget_patients

    forget_patients(load_cli_settings(config, output=output), patient_id)


@export_app.command()
def omop(
    to: TargetDirectory,
    output: OutputOption = None,
    crosswalk: Annotated[Path | None, Option(help="From `chartsift link`. Not needed if the output keeps ids.")] = None,
    vocabulary: Annotated[
        str | None, Option(help="The URL of a database with CONCEPT and CONCEPT_RELATIONSHIP.")
    ] = None,
    first_id: Annotated[int, Option(min=0, help="The first row id, to avoid the site's existing ids.")] = 1,
    config: Config = None,
) -> None:
    """Write NOTE_NLP.csv, OBSERVATION.csv and CONDITION_OCCURRENCE.csv for CDM 5.4."""
    from chartsift.cli.exports import write_omop

    write_omop(load_cli_settings(config, output=output), to, crosswalk, vocabulary, first_id)


@export_app.command()
def parquet(
    to: TargetDirectory,
    output: OutputOption = None,
    cohort: Annotated[str | None, Option(help="A name in the table cohort_members.")] = None,
    new_ids: Annotated[
        bool,
        Option(
            "--new-ids",
            help="Use new pseudonyms and date shifts, from `release_secret` or from a key that is then discarded.",
        ),
    ] = False,
    crosswalk: Annotated[
        Path | None, Option(help="With --new-ids, write the honest broker's crosswalk to this CSV file.")
    ] = None,
    source: Source = None,
    data_end: Annotated[
        datetime | None,
        Option(
            formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The date of the source's last notes. [default: today]"
        ),
    ] = None,
    keep_recent: Annotated[
        bool, Option("--keep-recent", help="Also release the last year's notes, whose dates reveal their shifts.")
    ] = False,
    config: Config = None,
) -> None:
    """Write a frozen release of the tables and views, with a manifest of versions, counts and checksums."""
    from chartsift.cli.exports import write_release

    end_date = None if keep_recent else data_end.date() if data_end else date.today()
    write_release(load_cli_settings(config, source=source, output=output), to, cohort, new_ids, crosswalk, end_date)


app.add_typer(training_commands.app)


def main() -> None:
    gc.set_threshold(_GC_THRESHOLD)
    logging.basicConfig(format="%(message)s")
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    # Raising KeyboardInterrupt removes the staged files. A signal that is ignored, as under nohup, stays ignored.
    for signal_number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        if signal.getsignal(signal_number) != signal.SIG_IGN:
            signal.signal(signal_number, signal.default_int_handler)
    options = _GlobalOptions()
    try:
        app(obj=options)
    except Exception as error:
        if options.debug:
            print(format_traceback(error), file=sys.stderr)
        sys.exit(f"chartsift: {_describe_failure(error)}")
    finally:
        # The interpreter's last collections would otherwise traverse every loaded module and language pack.
        gc.freeze()


def _describe_failure(error: Exception) -> str:
    if isinstance(error, ChartsiftError):
        return str(error)
    if isinstance(error, ModuleNotFoundError):
        return f"the package {error.name} is not installed; this command needs chartsift[learn]"
    return f"failed with {describe_error(error)}; `chartsift --debug ...` prints a traceback"
