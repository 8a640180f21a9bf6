"""The bodies of the `export` commands."""

import secrets
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from chartsift.cli.printing import print_table
from chartsift.deid.keys import Key
from chartsift.errors import ChartsiftError
from chartsift.exports.crosswalk import Link, iter_identity_links, iter_source_links, read_crosswalk
from chartsift.exports.omop import export_omop
from chartsift.exports.release import CrosswalkRequest, ReleaseOptions, export_release
from chartsift.runner.job import Job
from chartsift.settings import Settings
from chartsift.sources.factory import open_source
from chartsift.store.database import Output
from chartsift.store.setup import open_existing_output


def write_omop(
    settings: Settings, directory: Path, crosswalk_path: Path | None, vocabulary: str | None, first_id: int
) -> None:
    links = read_crosswalk(crosswalk_path, settings.encoding) if crosswalk_path else None
    export_omop(open_existing_output(settings), directory, links, vocabulary, first_id)


def write_release(
    settings: Settings,
    directory: Path,
    cohort: str | None,
    new_ids: bool,
    crosswalk_path: Path | None,
    data_end: date | None,
) -> None:
    if crosswalk_path and not new_ids:
        raise ChartsiftError("--crosswalk needs --new-ids; `chartsift link` writes the crosswalk of the output's ids")
    output = open_existing_output(settings)
    secret = settings.release_secret.get_secret_value() if settings.release_secret else secrets.token_hex(32)
    crosswalk = CrosswalkRequest(crosswalk_path, _open_links(output, settings)) if crosswalk_path else None
    options = ReleaseOptions(cohort, Key(secret) if new_ids else None, data_end)
    summary = export_release(output, directory, options, crosswalk)
    print_table(["file", "rows"], summary.row_counts.items())
    if summary.withheld_count:
        print(
            f"warning: {summary.withheld_count:,} notes are withheld, because dates in the year up to {data_end} would "
            "reveal their patients' date shifts; --keep-recent releases them"
        )
    if summary.unlinked_count:
        print(f"warning: {summary.unlinked_count:,} released notes are not in this source, so the crosswalk lacks them")


def _open_links(output: Output, settings: Settings) -> Iterator[Link]:
    if output.keeps_ids():
        return iter_identity_links(output)
    return iter_source_links(output, open_source(settings), Job.from_existing_output(settings).pseudonymizer)
