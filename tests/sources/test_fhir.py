import base64
import json
from datetime import date

import pytest

from chartsift.settings import load_settings
from file_support import get_outcomes, read_notes, read_source, write_file


def create_attachment(text, content_type="text/plain", encoding="utf-8"):
    return {"contentType": content_type, "data": base64.b64encode(text.encode(encoding)).decode()}


def create_document(resource_id, attachment=None, **elements):
    return {
        "resourceType": "DocumentReference",
        "id": resource_id,
        "subject": {"reference": "Patient/p1"},
        "date": "2026-03-04T10:00:00Z",
        "content": [{"attachment": attachment or create_attachment("Well")}],
        **elements,
    }


def create_report(resource_id, **elements):
    return {
        "resourceType": "DiagnosticReport",
        "id": resource_id,
        "subject": {"reference": "Patient/p1"},
        "effectiveDateTime": "2026-03-04T10:00:00Z",
        "issued": "2026-04-01T10:00:00Z",
        **elements,
    }


def write_resources(name, *resources):
    return write_file(f"export/{name}", "\n".join(map(json.dumps, resources)))


def read_documents(*documents):
    return read_notes(write_resources("DocumentReference.ndjson", *documents))


@pytest.mark.parametrize("patient_file_name", ["Patient.000.ndjson", "Patient_1.ndjson", "3f9a.ndjson"])
def test_bulk_export(patient_file_name):
    write_resources(
        "DocumentReference.000.ndjson",
        create_document("a", create_attachment("Fumé", "text/plain; charset=iso-8859-1", "latin-1")),
        create_document("b", create_attachment("%PDF", "application/pdf")),
        create_document("c", status="entered-in-error"),
        create_document("d", content=[{}]),
    )
    patient = {"resourceType": "Patient", "id": "p1", "gender": "female", "name": [{"family": "Vennick"}]}
    write_resources(patient_file_name, patient, {"resourceType": "Patient", "id": "p2", "name": 5})
    write_resources("Observation.ndjson", {"resourceType": "Observation", "id": "o"})
    write_file("export/status.json", '{\n"output": []\n}')
    notes, warnings = read_source("export")
    note = notes[0]
    assert (note.text, note.patient_id, note.sex, note.known_identifiers) == ("Fumé", "p1", "female", ("Vennick",))
    assert get_outcomes(notes) == [("a", None), ("b", "no_inline_text"), ("c", None), ("d", "malformed_row")]
    assert notes[2].is_deleted
    assert warnings[0].startswith("files skipped (in a FHIR export, but not notes, patients or deletions): 2")


@pytest.mark.parametrize(
    ("reference", "expected_id"),
    [
        ("Patient/a/_history/1", "a"),
        ("https://example.org/fhir/Patient/b/_history/1", "b"),
        ("urn:uuid:c-1", "c-1"),
        ("#patient", None),
        ("Group/a", None),
    ],
)
def test_subject_reference(reference, expected_id):
    assert read_documents(create_document("a", subject={"reference": reference}))[0].patient_id == expected_id


def test_only_a_valid_replacement_removes_a_note():
    def create_relation(code, target_id):
        return [{"code": code, "target": {"reference": f"DocumentReference/{target_id}/_history/2"}}]

    notes = read_documents(
        create_document("replaced"),
        create_document("superseded", status="superseded"),
        create_document("new", relatesTo=create_relation("replaces", "replaced")),
        create_document("newer", relatesTo=create_relation({"coding": [{"code": "replaces"}]}, "stored")),
        create_document("addendum", relatesTo=create_relation("appends", "superseded")),
        create_document("error", status="entered-in-error", relatesTo=create_relation("replaces", "new")),
    )
    assert {note.note_id for note in notes if note.is_deleted} == {"replaced", "stored", "error"}
    assert {note.note_id for note in notes if not note.is_deleted} == {"superseded", "new", "newer", "addendum"}


def test_deleted_bundle_removes_notes():
    urls = ["DocumentReference/a", "DiagnosticReport/b", "Observation/c", "Patient/d"]
    entries = [{"request": {"method": "DELETE", "url": url}} for url in urls]
    write_resources("deleted/1.ndjson", {"resourceType": "Bundle", "type": "transaction", "entry": entries})
    notes, [warning] = read_source("export")
    assert [(note.note_id, note.is_deleted) for note in notes] == [("DiagnosticReport/b", True), ("a", True)]
    assert "chartsift forget" in warning


@pytest.mark.parametrize(
    ("elements", "expected_date"),
    [
        ({"context": {"period": {"start": "2019-05-06"}}}, date(2019, 5, 6)),
        ({"context": [{"reference": "Encounter/e"}], "period": {"start": "2019-05-06"}}, date(2019, 5, 6)),
        ({"context": {"period": {"start": "2026"}}}, date(2026, 3, 4)),
    ],
)
def test_clinical_date_takes_precedence(elements, expected_date):
    assert read_documents(create_document("a", **elements))[0].note_date == expected_date


def test_diagnostic_reports():
    write_resources("DocumentReference.ndjson", create_document("1"))
    write_resources(
        "DiagnosticReport.ndjson",
        create_report("1", presentedForm=[create_attachment("Old infarct")]),
        create_report("2", conclusion="Carotid stenosis"),
        create_report("copy", presentedForm=[create_attachment("Well")]),
        create_report("panel", result=[{"reference": "Observation/o"}]),
    )
    notes, warnings = read_source("export")
    assert {note.note_id: note.text for note in notes} == {
        "DiagnosticReport/1": "Old infarct",
        "DiagnosticReport/2": "Carotid stenosis",
        "1": "Well",
    }
    assert ({note.note_date for note in notes}, len(warnings)) == ({date(2026, 3, 4)}, 2)


@pytest.mark.parametrize("pattern", ["psychotherapy*", "34790-6", "behavioral health", "bh"])
def test_every_type_coding_can_exclude_a_note(pattern):
    codings = [{"code": "1", "display": "Progress note"}, {"code": "34790-6", "display": "Psychotherapy note"}]
    category = [{"text": "Behavioral health", "coding": [{"code": "BH"}]}]
    [note] = read_documents(create_document("a", type={"coding": codings}, category=category))
    assert note.note_type == "Progress note"
    assert load_settings(exclude_note_types=[pattern]).excludes_note_type(note.note_type, *note.note_type_codes)
