"""The review page: one HTML file that shows a sample, takes verdicts and saves them as a review sheet."""

import base64
import hashlib
import uuid
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import escape_formula
from chartsift.reports.review.amendments import EDITABLE_COLUMNS
from chartsift.reports.review.items import FindingReference, ReviewItem
from chartsift.reports.review.sampling import format_values
from chartsift.reports.review.sheet import HEADER, format_cells
from chartsift.reports.templating import TEMPLATES
from chartsift.store import schema


def write_page(connection: sa.Connection, path: Path, items: Sequence[ReviewItem]) -> None:
    notes = schema.published["notes"].c
    query = sa.select(notes.note_id, notes.note_date, notes.note_type, notes.language, notes.text)
    query = query.order_by(notes.note_date.nulls_first(), notes.note_id)
    # Items that show the same notes share one list.
    note_lists = {
        value: [
            {**note, "note_date": str(note["note_date"] or "undated")}
            for note in connection.execute(query.where(notes[column] == value)).mappings()
        ]
        for column, value in dict.fromkeys(map(_get_note_filter, items))
    }
    sample = {
        "storage_key": f"chartsift-review-{uuid.uuid4()}",
        "file_name": f"{path.stem}-verdicts.csv",
        "header": HEADER,
        "items": list(map(_serialize_item, items)),
        # Pairs, since an id such as `__proto__` is not safe as the key of a JavaScript object.
        "note_lists": list(note_lists.items()),
    }
    script = files("chartsift.reports").joinpath("templates/review.js").read_text(encoding="utf-8")
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    with atomic_write(path, mode=0o600) as file:
        file.write(TEMPLATES.get_template("review.html").render(sample=sample, script=script, script_hash=script_hash))


def _get_note_filter(item: ReviewItem) -> tuple[str, str]:
    if isinstance(item.reference, FindingReference):
        return "note_id", item.reference.note_id
    return "patient_id", item.patient_id


def _serialize_item(item: ReviewItem) -> dict[str, Any]:
    finding = item.reference.finding if isinstance(item.reference, FindingReference) else None
    return {
        "patient_id": item.patient_id,
        "question": f"Is this finding in {finding.table} right? {item.finding}" if finding else item.finding,
        # None for a patient.
        "editable_columns": finding and list(EDITABLE_COLUMNS[finding.table]),
        "note_list": _get_note_filter(item)[1],
        "mentions": [
            {"note_id": row["note_id"], "evidence": row["evidence"], "values": format_values(row)} for row in item.rows
        ],
        # The saved file has no evidence, since a browser writes it without restricted permissions.
        "cells": [str(escape_formula(cell)) for cell in format_cells(item, evidence="")],
    }
