"""Any sequence of source changes and crashes, over two sources, ends in the tables of one clean run."""

import tempfile
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from chartsift.incremental.selection import RunRequest
from chartsift.runner.job import Job
from chartsift.store.database import Output
from support import TEXTS, Site, execute_sql

PATIENTS = [f"P-{number}" for number in range(5)]
patients, texts, indexes, source_indexes = (
    st.sampled_from(PATIENTS),
    st.sampled_from(TEXTS),
    st.integers(0, 99),
    st.integers(0, 1),
)


class Crash(BaseException):
    pass


class Hospital(RuleBasedStateMachine):
    """`notes` models the sources: note id to (source index, patient id)."""

    def __init__(self):
        super().__init__()
        self.directory = Path(tempfile.mkdtemp(dir="."))
        self.output = f"sqlite:///{self.directory}/out.db"
        self.sites = [Site(f"sqlite:///{self.directory}/{name}.db", self.output) for name in "ab"]
        self.notes, self.clock = {}, count()
        self.cohort, self.opted_out, self.forgotten = set(PATIENTS[:4]), set(), set()

    def get_time(self):
        # Two days a step, so that earlier changes leave the look-back window.
        return (datetime(2025, 1, 1) + timedelta(days=2 * next(self.clock))).isoformat()

    def select_note(self, index):
        note_id = sorted(self.notes)[index % len(self.notes)]
        return note_id, self.sites[self.notes[note_id][0]]

    def run_source(self, site, request=None):
        for name, patient_ids in {"cohort": self.cohort, "opt_out": self.opted_out}.items():
            (self.directory / f"{name}.txt").write_text("\n".join(patient_ids))
        lists = {"cohorts": {"study": f"{self.directory}/cohort.txt"}, "opt_out": f"{self.directory}/opt_out.txt"}
        return site.run(request, partition_notes=4, max_set_aside_share=1, **lists)

    @initialize()
    def fill_sources(self):
        for index in range(8):
            self.add_note(index % 2, PATIENTS[index % 5], TEXTS[index % 4])
        for site in self.sites:
            self.run_source(site)

    @rule(source_index=source_indexes, patient_id=patients, text=texts)
    def add_note(self, source_index, patient_id, text):
        note_id = f"N-{next(self.clock)}"
        self.notes[note_id] = source_index, patient_id
        self.sites[source_index].add_note(note_id, text.format(n=7), patient_id, updated=self.get_time())

    @rule(index=indexes, text=texts)
    def amend_note(self, index, text):
        note_id, site = self.select_note(index)
        site.update_note(note_id, self.get_time(), text=text.format(n=index))

    @rule(index=indexes, change=st.sampled_from(["language = 'de'", "note_date = 'soon'"]))
    def corrupt_note(self, index, change):
        note_id, site = self.select_note(index)
        site.update_note(note_id, self.get_time(), note_type="corrupted")
        execute_sql(site.source, f"UPDATE notes SET {change} WHERE note_id = :id", id=note_id)

    @rule()
    def repair_notes(self):
        """Leaves `updated_at` unchanged."""
        for site in self.sites:
            execute_sql(site.source, "UPDATE notes SET language = NULL, note_date = '2026-03-01'")

    @precondition(lambda self: len(self.notes) > 1)
    @rule(index=indexes, is_flag=st.booleans())
    def delete_note(self, index, is_flag):
        note_id, site = self.select_note(index)
        if is_flag:
            site.update_note(note_id, self.get_time(), deleted=True)
        else:
            execute_sql(site.source, "DELETE FROM notes WHERE note_id = :id", id=note_id)
            del self.notes[note_id]

    @rule(old_id=patients, new_id=patients, has_new_time=st.booleans())
    def merge_patients(self, old_id, new_id, has_new_time):
        # What a forgotten patient's notes do after a merge depends on history; test_forget.py covers it.
        if {old_id, new_id} & (self.opted_out | self.forgotten):
            return
        for note_id, (source_index, patient_id) in self.notes.items():
            if patient_id == old_id:
                site = self.sites[source_index]
                execute_sql(
                    site.source, "UPDATE notes SET patient_id = :new WHERE note_id = :id", new=new_id, id=note_id
                )
                self.notes[note_id] = source_index, new_id
                if has_new_time:
                    site.update_note(note_id, self.get_time())

    @precondition(lambda self: len(self.opted_out | self.forgotten) < 2)
    @rule(patient_id=patients, is_opt_out=st.booleans())
    def remove_patient(self, patient_id, is_opt_out):
        # A note that the output still has under this patient stays out for good, so bring the output up to date.
        self.repair_notes()
        for site in self.sites:
            self.run_source(site, RunRequest(reconcile=True))
        (self.opted_out if is_opt_out else self.forgotten).add(patient_id)
        if not is_opt_out:
            Job(self.sites[0].create_settings()).forget({patient_id})

    @rule(patient_id=patients)
    def change_cohort(self, patient_id):
        self.cohort ^= {patient_id}

    @rule(source_index=source_indexes, reconcile=st.booleans())
    def run_nightly(self, source_index, reconcile):
        assert not self.run_source(self.sites[source_index], RunRequest(reconcile=reconcile)).failures

    @rule(source_index=source_indexes, call_count=st.integers(0, 20))
    def crash_run(self, source_index, call_count):
        insert_rows, calls = Output.insert_rows, count()

        def insert_or_crash(*arguments):
            insert_rows(*arguments)
            if next(calls) == call_count:
                raise Crash

        with patch.object(Output, "insert_rows", insert_or_crash), suppress(Crash):
            self.run_source(self.sites[source_index])

    def teardown(self):
        # The rows of patients who left the cohort stay, so only a cohort of everybody has one right answer.
        self.repair_notes()
        self.cohort = set(PATIENTS)
        for site in self.sites:
            assert not self.run_source(site, RunRequest(reconcile=True)).failures
        actual = self.sites[0].read_tables()
        self.opted_out |= self.forgotten
        for site in self.sites:
            site.output = f"sqlite:///{self.directory}/clean.db"
            self.run_source(site)
        assert actual == self.sites[0].read_tables()


@pytest.mark.slow
@pytest.mark.usefixtures("memoized_runs")
def test_random_histories_converge():
    options = settings(max_examples=12, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(Hospital, settings=options)
