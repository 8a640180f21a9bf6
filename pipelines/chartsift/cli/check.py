"""`chartsift check`: test everything that a run needs, without changing anything."""

import os
import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from chartsift.deid.keys import get_key_path
from chartsift.errors import ChartsiftError, sanitize_errors
from chartsift.incremental.context import ExtractionContext
from chartsift.incremental.id_checks import check_ids
from chartsift.incremental.selection import Selection
from chartsift.runner import staging
from chartsift.runner.engines import uses_spark
from chartsift.runner.job import Job
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.settings import ENVIRONMENT_PREFIX, Settings
from chartsift.sources.base import NoteSource
from chartsift.sources.factory import open_source
from chartsift.sources.file_source import FileSource
from chartsift.sources.ids import parse_id
from chartsift.sources.spool import NoteSpool
from chartsift.sources.warehouse import Warehouse
from chartsift.store.database import Output
from chartsift.store.setup import has_current_schema

_WAREHOUSE_SAMPLE_SIZE = 2000
_MIN_JAVA_VERSION = 17


def run_checks(settings: Settings) -> None:
    checker = _Checker(settings)
    checks: dict[str, Callable[[], str]] = {
        "source and columns": checker.check_source,
        "duplicate ids": checker.check_duplicates,
        "cohorts": checker.check_patient_lists,
        "rules": checker.check_rules,
        "output": checker.check_output,
        "key": checker.check_key,
        "java": checker.check_java,
        "model and device": checker.check_model,
        "work directory": checker.check_work_directory,
    }
    failure_count = 0
    for name, check in checks.items():
        try:
            with sanitize_errors("the check"):
                print(f"ok      {name}: {check()}")
        except ChartsiftError as error:
            print(f"FAILED  {name}: {error}")
            failure_count += 1
    if failure_count:
        raise ChartsiftError(f"{failure_count} of {len(checks)} checks failed")


class _Checker:
    """Each check returns a description of its result, or raises `ChartsiftError`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _source(self) -> NoteSource:
        return open_source(self._settings)

    def check_source(self) -> str:
        """Read all rows of files, and a sample of a warehouse, with the same refusals as a run."""
        source, settings = self._source, self._settings
        if isinstance(source, Warehouse):
            rows = source.sample_rows(_WAREHOUSE_SAMPLE_SIZE)
        else:
            assert isinstance(source, FileSource)
            rows = source.read_rows_with_file_names()
        with staging.locked_run_directory(settings) as directory, NoteSpool(directory / "rows", settings) as spool:
            spool.add_rows(rows)
            spool.sex_codes |= source.sample_sex_codes()
            reasons = Counter(
                note.set_aside_reason
                or (None if note.note_id and (note.patient_id or note.is_deleted) else "missing id")
                for note in spool.iter_notes()
            )
            self._check_ids_against_output(spool)
        note_count, readable_count = reasons.total(), reasons.pop(None, 0)
        details = ", ".join(f"{count:,} as {reason}" for reason, count in reasons.most_common())
        if reasons.total() > settings.max_set_aside_share * note_count:
            raise ChartsiftError(
                f"of {note_count:,} notes read, too many would be set aside ({details}); check `columns`"
                + "".join(f"; {warning}" for warning in source.warnings)
            )
        messages = [f"{readable_count:,} of {note_count:,} notes read are readable", *source.warnings]
        messages += [f"set aside: {details}"] if details else []
        messages += [] if source.supports_watermark() else ["with no updated_at to filter by, each run scans them all"]
        return "; ".join(messages)

    def _check_ids_against_output(self, spool: NoteSpool) -> None:
        try:
            output = Output(self._settings)
            if not output.exists() or not has_current_schema(output):
                return
            job = Job.from_existing_output(self._settings)
        except ChartsiftError:
            # `check_output` and `check_key` report it.
            return
        selection = Selection(self._source, cohorts={}, members=None, opted_out=set(), warnings=[])
        check_ids(ExtractionContext(job.settings, selection, job.pseudonymizer, "", job.output), spool)

    def check_duplicates(self) -> str:
        if isinstance(self._source, Warehouse):
            if count := self._source.count_unordered_duplicates():
                raise ChartsiftError(
                    f"{count:,} note ids repeat with nothing to order their rows; "
                    "map `line` or `updated_at`, or fix the query's joins"
                )
            return "none"
        pairs = {(parse_id(row.get("note_id")), parse_id(row.get("patient_id"))) for row in self._source.read_index()}
        patient_counts = Counter(note_id for note_id, patient_id in pairs if note_id and patient_id)
        if count := sum(patient_count > 1 for patient_count in patient_counts.values()):
            return f"{count:,} note ids have several patients; without a newer updated_at they are set aside"
        return "none"

    def check_patient_lists(self) -> str:
        if not self._settings.cohorts and not self._settings.opt_out:
            return "none set"
        selection = Selection.load(self._settings, self._source)
        sizes = {name: len(members) for name, members in selection.cohorts.items()}
        sizes |= {"opted out": len(selection.opted_out)} if self._settings.opt_out else {}
        return "; ".join([", ".join(f"{name}: {size:,}" for name, size in sizes.items()), *selection.warnings])

    def check_rules(self) -> str:
        get_process_pipeline(self._settings.nlp).validate()
        return "the site's rules are valid" if self._settings.rules else "built in"

    def check_output(self) -> str:
        output = Output(self._settings)
        if output.is_sqlite:
            path = output.sqlite_path.resolve()
            if path.is_dir() or not os.access(next(filter(Path.exists, (path, *path.parents))), os.W_OK):
                raise ChartsiftError(f"{path} cannot be written as a file; choose another path")
        else:
            with output.read_transaction() as connection:
                if not connection.exec_driver_sql("SELECT has_schema_privilege(current_schema(), 'CREATE')").scalar():
                    raise ChartsiftError("this user may not create tables; GRANT CREATE on the schema")
        if not output.exists():
            return "empty; the first run creates the tables"
        return "has chartsift's tables" + ("" if has_current_schema(output) else ", of another release")

    def check_key(self) -> str:
        output, secret = Output(self._settings), self._settings.secret
        if not secret and output.is_sqlite and not get_key_path().exists() and not output.exists():
            return f"the first run generates one in {get_key_path()}; Airflow needs {ENVIRONMENT_PREFIX}SECRET"
        job = Job(self._settings)
        if output.exists():
            job.check_key()
        return "given" if secret else f"in {get_key_path()}"

    def check_java(self) -> str:
        if not uses_spark(self._settings):
            return "not used; the stages run in this process"
        java_home = os.environ.get("JAVA_HOME")
        command = [str(Path(java_home, "bin", "java")) if java_home else "java", "-version"]
        version = re.search(
            r'version "(\d+)', subprocess.run(command, capture_output=True, text=True, check=False).stderr
        )
        if not version or int(version[1]) < _MIN_JAVA_VERSION:
            raise ChartsiftError(
                f"Spark needs Java {_MIN_JAVA_VERSION} or later; install it, or set `engine` to python"
            )
        return f"version {version[1]}"

    def check_model(self) -> str:
        return f"loads on {get_process_pipeline(self._settings.nlp).load_models().tagger.device}"

    def check_work_directory(self) -> str:
        directory = staging.get_work_directory(self._settings)
        if not os.access(directory, os.W_OK):
            raise ChartsiftError(f"{directory} cannot be written; set `work_folder`")
        return f"{directory}, with {shutil.disk_usage(directory).free / 1e9:,.0f} GB free"
