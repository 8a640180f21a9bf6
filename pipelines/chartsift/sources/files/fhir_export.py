"""Read a FHIR bulk export. A first pass indexes patients and removals, and a second pass yields the notes."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import blake2b
from itertools import islice

from chartsift.errors import ChartsiftError
from chartsift.io.text_files import get_format_suffix
from chartsift.sources.columns import SET_ASIDE_REASON, Row
from chartsift.sources.files import fhir_resources
from chartsift.sources.files.fhir_resources import SHAPE_ERRORS, Resource
from chartsift.sources.files.json_lines import JSON_SUFFIXES, JsonLine, read_json_lines
from chartsift.sources.files.scan import FileScan, SourceFile

NOTE_RESOURCE_TYPES = ("DocumentReference", "DiagnosticReport")
_SUPPORTED_TYPES = (*NOTE_RESOURCE_TYPES, "Patient", "Bundle")
_TYPE_IN_NAME = re.compile(r"DocumentReference|DiagnosticReport|(?<![A-Za-z])Patient(?![A-Za-z])")
_DETECTION_LINE_COUNT = 20


def detect_resource_type(file: SourceFile, scan: FileScan) -> str | None:
    """Return the type of the resources in `file`, or None if it is not FHIR. Servers name their files freely."""
    name_match, suffix = _TYPE_IN_NAME.search(file.path.name), get_format_suffix(file.path)
    if suffix not in JSON_SUFFIXES and not (name_match and not suffix[1:].isalpha()):
        return None
    record: Resource = {}
    # The reader of the file reports the error.
    with suppress(ChartsiftError):
        lines = islice(read_json_lines(file, scan), _DETECTION_LINE_COUNT)
        record = next((line.record for line in lines if line.record), {})
    if isinstance(record.get(scan.settings.columns.get("text", "text")), str):
        return None
    if isinstance(resource_type := record.get("resourceType"), str):
        return resource_type
    return name_match[0] if name_match and (not record or "id" in record) else None


def read_fhir_rows(resource_types: Mapping[SourceFile, str | None], scan: FileScan) -> Iterator[Row]:
    supported_files = {}
    for file, resource_type in resource_types.items():
        if resource_type in _SUPPORTED_TYPES:
            supported_files[file] = resource_type
        else:
            scan.add_warning("files skipped (in a FHIR export, but not notes, patients or deletions)", file.label)
    return _FhirExport(supported_files, scan).read_rows()


class _FhirExport:
    def __init__(self, resource_types: Mapping[SourceFile, str], scan: FileScan) -> None:
        self._resource_types, self._scan = resource_types, scan
        self._patients: dict[str, Row] = {}
        self._removed_note_ids: set[str] = set()
        # Servers export one note as both resource types. These digests identify the reports that are copies.
        self._document_digests: set[bytes] = set()
        self._has_reports = not {"DiagnosticReport", "Bundle"}.isdisjoint(resource_types.values())

    def read_rows(self) -> Iterator[Row]:
        for resource_type, line in self._iter_resources():
            try:
                self._index_resource(resource_type, line.record or {}, line.location)
            except SHAPE_ERRORS:
                # The second pass sets a malformed note aside.
                if resource_type not in NOTE_RESOURCE_TYPES:
                    self._scan.add_warning("FHIR resources skipped (malformed)", line.location)
        for resource_type, line in self._iter_resources():
            if line.record is None:
                yield line.set_aside(self._scan)
            elif resource_type in NOTE_RESOURCE_TYPES:
                if row := self._map_note(resource_type, line.record, line.location):
                    yield {**self._patients.get(row.get("patient_id") or "", {}), **row}
            elif resource_type not in _SUPPORTED_TYPES:
                self._scan.add_warning("FHIR resources skipped (not notes)", line.location)
        for note_id in sorted(self._removed_note_ids):
            yield {"note_id": note_id, "deleted": "true"}

    def _iter_resources(self) -> Iterator[tuple[str, JsonLine]]:
        for file, file_type in self._resource_types.items():
            for line in read_json_lines(file, self._scan):
                record = line.record or {}
                resource_type = str(record.get("resourceType", file_type))
                yield resource_type, line
                if resource_type == "Bundle" and isinstance(entries := record.get("entry"), list):
                    for entry in entries:
                        if isinstance(entry, dict) and isinstance(resource := entry.get("resource"), dict):
                            yield str(resource.get("resourceType")), JsonLine(line.location, resource)

    def _index_resource(self, resource_type: str, resource: Resource, location: str) -> None:
        if resource_type == "Patient" and resource:
            self._patients[str(resource["id"])] = fhir_resources.map_patient(resource)
        elif resource_type == "Bundle":
            for entry in resource.get("entry", []):
                if (request := entry.get("request", {})).get("method") == "DELETE":
                    self._index_deletion(request["url"], location)
        elif resource_type == "DocumentReference":
            for note_id in fhir_resources.iter_replaced_ids(resource):
                if note_id:
                    self._removed_note_ids.add(note_id)
                else:
                    self._scan.add_warning("FHIR replacements not applied (the target has no id)", location)
            if self._has_reports:
                self._document_digests.add(_digest_content(fhir_resources.map_document_reference(resource)))

    def _index_deletion(self, url: str, location: str) -> None:
        resource_type, resource_id = fhir_resources.split_reference(url)
        if resource_type in NOTE_RESOURCE_TYPES:
            self._removed_note_ids.add(str(fhir_resources.format_note_id(resource_type, resource_id)))
        elif resource_type == "Patient":
            self._scan.add_warning("FHIR deletions of patients not applied (use `chartsift forget`)", location)
        elif url.startswith(NOTE_RESOURCE_TYPES):
            self._scan.add_warning("FHIR deletions not applied (the URL has no id)", location)

    def _map_note(self, resource_type: str, resource: Resource, location: str) -> Row | None:
        """Return None for a resource that is removed, is a copy, or is a report of structured results."""
        row: Row = {}
        is_report = resource_type == "DiagnosticReport"
        try:
            row["note_id"] = fhir_resources.format_note_id(resource_type, resource["id"])
            if row["note_id"] in self._removed_note_ids:
                return None
            map_resource = fhir_resources.map_diagnostic_report if is_report else fhir_resources.map_document_reference
            row |= map_resource(resource)
        except SHAPE_ERRORS:
            if row and fhir_resources.is_entered_in_error(resource):
                return {**row, "deleted": "true"}
            return self._scan.set_aside(row, "malformed FHIR resource", location)
        if self._scan.is_deletion(row):
            return row
        if is_report and row["text"] is None and not resource.get("presentedForm"):
            self._scan.add_warning("FHIR reports skipped (no text)", location)
            return None
        if is_report and _digest_content(row) in self._document_digests:
            self._scan.add_warning("FHIR reports skipped (copies of a DocumentReference)", location)
            return None
        if reason := row[SET_ASIDE_REASON]:
            return self._scan.set_aside(row, "no inline text attachment", location, reason)
        return row


def _digest_content(row: Row) -> bytes:
    # Short reports recur verbatim, so the key includes the encounter or, without one, the day.
    occasion = row["encounter_id"] or (row["note_date"] or "")[:10]
    return blake2b(repr((row["patient_id"], occasion, row["text"])).encode(), digest_size=16).digest()
