"""Map FHIR resources to rows. A resource of the wrong shape raises one of `SHAPE_ERRORS`."""

import base64
import re
from collections.abc import Iterator
from email.message import Message
from typing import Any

from chartsift.sources.columns import KNOWN_IDENTIFIERS, SET_ASIDE_REASON, VALUE_SEPARATOR, Row, format_cell

type Resource = dict[str, Any]

SHAPE_ERRORS = (AttributeError, LookupError, TypeError, ValueError)
# In order of preference.
_TEXT_MEDIA_TYPES = ("text/plain", "text/html", "application/xhtml+xml", "text/rtf", "application/rtf")
_VERSION_SUFFIX = re.compile(r"/_history/[^/]*$")
_TYPED_REFERENCE = re.compile(r"(?:^|/)([A-Z][A-Za-z]+)/([^/?]+)$")
_FULL_DATE_LENGTH = len("2026-01-31")


def split_reference(reference: str) -> tuple[str | None, str | None]:
    """Return the resource type, if `reference` has one, and the id."""
    reference = _VERSION_SUFFIX.sub("", reference)
    if reference.startswith("#"):
        # The id of a contained resource is unique only within its container.
        return None, None
    match = None if "?" in reference else _TYPED_REFERENCE.search(reference)
    return match[1] if match else None, reference.replace(":", "/").rpartition("/")[2] or None


def _get_referenced_id(reference: Resource, expected_type: str) -> str | None:
    resource_type, resource_id = split_reference(reference.get("reference", ""))
    return resource_id if resource_type in {expected_type, None} else None


def format_note_id(resource_type: str, resource_id: object) -> str | None:
    """Ids are unique only within a resource type, so a report's id has a prefix."""
    note_id = format_cell(resource_id)
    return f"{resource_type}/{note_id}" if note_id and resource_type == "DiagnosticReport" else note_id


def map_patient(patient: Resource) -> Row:
    names = [
        part
        for name in patient.get("name", [])
        for part in (name.get("text"), name.get("family"), *name.get("given", []))
    ]
    numbers = [element.get("value") for element in (*patient.get("identifier", []), *patient.get("telecom", []))]
    addresses = [
        part for address in patient.get("address", []) for part in (*address.get("line", []), address.get("city"))
    ]
    return {
        "sex": format_cell(patient.get("gender")),
        "birth_date": format_cell(patient.get("birthDate")),
        KNOWN_IDENTIFIERS: VALUE_SEPARATOR.join(str(value) for value in (*names, *numbers, *addresses) if value),
    }


def is_entered_in_error(resource: Resource) -> bool:
    return "entered-in-error" in (resource.get("status"), resource.get("docStatus"))


def iter_replaced_ids(document: Resource) -> Iterator[str | None]:
    """Yield the id of each note that `document` replaces, or None for a target that has no literal reference."""
    for relation in [] if is_entered_in_error(document) else document.get("relatesTo", []):
        # `code` is a string in R4, and a CodeableConcept in R5.
        code = relation.get("code", {})
        if "replaces" in ([code] if isinstance(code, str) else _list_codes(code)):
            target = relation.get("target", {})
            target_id = None if "?" in target.get("reference", "") else _get_referenced_id(target, "DocumentReference")
            if target_id != document.get("id"):
                yield target_id


def map_document_reference(document: Resource) -> Row:
    context = document.get("context", {})
    if isinstance(context, list):
        # R5 lists the encounters in `context`, and has `period` at the top level.
        context = {"encounter": context, "period": document.get("period", {})}
    encounter = (context.get("encounter") or [{}])[0]
    # `date` is when the reference was indexed, which for a migrated note is years after the care.
    dates = [context.get("period", {}).get("start"), document.get("date")]
    attachments = [content["attachment"] for content in document.get("content", [])]
    return _map_note(document, document.get("type", {}), encounter, dates, _decode_text(attachments))


def map_diagnostic_report(report: Resource) -> Row:
    dates = [report.get("effectiveDateTime"), report.get("effectivePeriod", {}).get("start"), report.get("issued")]
    text = _decode_text(report.get("presentedForm", [])) or report.get("conclusion")
    return _map_note(report, report.get("code", {}), report.get("encounter", {}), dates, text)


def _map_note(
    resource: Resource, note_type: Resource, encounter: Resource, dates: list[str | None], text: str | None
) -> Row:
    # `category` is one concept in STU3's DiagnosticReport, and a list elsewhere.
    categories = resource.get("category", [])
    concepts = [note_type, *(categories if isinstance(categories, list) else [categories])]
    present_dates = list(filter(None, dates))
    full_dates = [value for value in present_dates if len(value) >= _FULL_DATE_LENGTH]
    values = {
        "patient_id": _get_referenced_id(resource.get("subject", {}), "Patient"),
        "encounter_id": split_reference(encounter.get("reference", ""))[1],
        "note_date": next(iter(full_dates or present_dates), None),
        "updated_at": resource.get("meta", {}).get("lastUpdated"),
        "note_type": note_type.get("text") or (note_type.get("coding") or [{}])[0].get("display"),
        "note_type_codes": VALUE_SEPARATOR.join(code for concept in concepts for code in _list_codes(concept)),
        "deleted": str(is_entered_in_error(resource)),
        "text": text,
        SET_ASIDE_REASON: "no_inline_text" if text is None else None,
    }
    return {field: format_cell(value) for field, value in values.items()}


def _list_codes(concept: Resource) -> list[str]:
    """Return the text of a CodeableConcept, and the code and display of each of its codings."""
    values = [coding.get(key) for coding in concept.get("coding") or [] for key in ("code", "display")]
    return [str(value) for value in (concept.get("text"), *values) if value]


def _decode_text(attachments: list[Resource]) -> str | None:
    for media_type in _TEXT_MEDIA_TYPES:
        for attachment in attachments:
            header = Message()
            header["content-type"] = attachment.get("contentType", "text/plain")
            if header.get_content_type() == media_type and "data" in attachment:
                return base64.b64decode(attachment["data"]).decode(header.get_content_charset("utf-8"))
    return None
