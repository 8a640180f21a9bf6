import hashlib
import json
import re
from datetime import date, timedelta
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from chartsift.cli.exports import write_release
from chartsift.errors import ChartsiftError
from chartsift.store.views import VIEWS
from output_support import read_csv_rows
from support import SECRET, run_cli


def read_parquet(name):
    return pq.read_table(f"release/{name}.parquet").to_pylist()


def test_release_is_frozen_counted_and_under_its_own_key(any_site):
    any_site.add_note("11", "Ex-smoker, 30 pack-years. Type 2 diabetes since 02/20/2021.", "7", "2021-03-01")
    any_site.add_note("12", "Smokes.", "8", "2021-03-01")
    any_site.run()
    any_site.run(cohorts={"study": "SELECT '7'"})
    options = ["--to", "release", "--cohort", "study", "--new-ids", "--crosswalk", "links.csv"]
    run_cli("export", "parquet", *any_site.flags, *options, CHARTSIFT_RELEASE_SECRET=SECRET[::-1])
    files = json.loads(Path("release/manifest.json").read_text())["files"]
    assert {path.name for path in Path("release").iterdir()} == {*files, "manifest.json"}
    for name, entry in files.items():
        path = Path("release", name)
        assert entry == {"rows": len(pq.read_table(path)), "sha256": hashlib.sha256(path.read_bytes()).hexdigest()}
    assert all(files[f"{view.name}.parquet"]["rows"] == 1 for view in VIEWS)

    [note], [mention], [patient] = map(read_parquet, ("notes", "stroke_risk_factors", "patient_risk_factors"))
    [(stored_id, stored_date)] = any_site.query_output("SELECT note_id, note_date FROM stroke_risk_factors")
    assert note["note_id"] == mention["note_id"] == patient["diabetes_note_id"] != stored_id
    assert str(note["note_date"]) == str(patient["diabetes_first_date"]) != str(stored_date)
    assert (mention["note_date"] - date.fromisoformat(re.search(r"\[(.*)\]", mention["evidence"])[1])).days == 9
    [link] = read_csv_rows(Path("links.csv"))
    shift = (note["note_date"] - date(2021, 3, 1)).days
    assert list(link.values()) == [note["note_id"], note["patient_id"], "11", "7", str(shift)]
    with pytest.raises(ChartsiftError, match="never changed"):
        write_release(any_site.create_settings(), Path("release"), None, False, None, None)


def test_crosswalk_needs_new_ids_and_stays_outside_the_release(site):
    site.add_note("1", "Smokes.", "7", "2021-03-01")
    site.run(keep_ids=True)
    with pytest.raises(ChartsiftError, match="needs --new-ids"):
        write_release(site.create_settings(), Path("release"), None, False, Path("links.csv"), None)
    with pytest.raises(ChartsiftError, match="outside the release"):
        write_release(site.create_settings(), Path("release"), None, True, Path("release/links.csv"), None)
    write_release(site.create_settings(), Path("release"), None, True, Path("links.csv"), None)
    [link], [note] = read_csv_rows(Path("links.csv")), read_parquet("notes")
    assert (link["patient_id"], link["source_patient_id"]) == (note["patient_id"], "7")


@pytest.mark.parametrize("keep_ids", [False, True])
def test_last_dates_do_not_depend_on_the_shift(site, keep_ids):
    data_end = date(2026, 3, 1)
    for patient_id in "abcdef":
        for index in range(14):
            site.add_note(f"{patient_id}{index}", "Gout.", patient_id, str(data_end - timedelta(30 * index)))
    site.run(keep_ids=keep_ids)
    write_release(site.create_settings(), Path("release"), None, keep_ids, None, data_end)
    margins = [(data_end - patient["last_note_date"]).days for patient in read_parquet("patient_risk_factors")]
    assert [365 <= margin < 395 for margin in margins] == [True] * 6
    withheld_count = json.loads(Path("release/manifest.json").read_text())["withheld_notes"]
    assert withheld_count + len(read_parquet("notes")) == 6 * 14
