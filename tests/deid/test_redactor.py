import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartsift.deid.keys import Key
from chartsift.deid.recognizers.formats import IDENTIFIER_PATTERN
from support import SECRET, extract_findings

SHIFT = timedelta(Key(SECRET).derive_date_shift("p"))


def redact(text, **fields):
    return extract_findings(text, {"store_text": True}, **fields)["text"]


@pytest.mark.parametrize(
    ("language", "date_text"),
    [
        ("en", "3 Jan 2021"),
        ("en", "2021-01-03"),
        ("pt", "03/01/21"),
        ("es", "3 de enero de 2021"),
        ("fr", "03/01/2021"),
        ("ru", "3 января 2021"),
        ("ko", "2021년 1월 3일"),
    ],
)
def test_dates_shift_by_the_patient_offset(language, date_text):
    text = redact(f"{date_text}.", language=language, patient_id="p", note_date=date(2021, 6, 1))
    assert text.startswith(f"[{date(2021, 1, 3) + SHIFT}]")


@pytest.mark.parametrize("date_text", ["March 2021", "02/30/2021", "01/03/1925"])
def test_partial_invalid_or_very_old_date_is_masked(date_text):
    assert redact(f"Born {date_text}.", patient_id="p", note_date=date(2021, 6, 1)) == "Born [DATE]."


def test_output_has_no_source_id_true_date_or_age_over_90(site, tmp_path):
    site.add_note(
        "N-77001",
        "Stroke on 02/20/2026. Aged 96.",
        "P-77002",
        note_type="Letter to Dr. Quorrin",
        birth_date=date(1930, 1, 1),
    )
    site.run(store_text=True)
    shift = timedelta(Key(SECRET).derive_date_shift("P-77002"))
    assert site.query_output("SELECT note_date, age, note_type, text FROM notes") == [
        (
            str(date(2026, 3, 1) + shift),
            90,
            "Letter to Dr. [NAME]",
            f"Stroke on [{date(2026, 2, 20) + shift}]. Aged 90+.",
        )
    ]
    assert not re.search(rb"N-77001|P-77002|Quorrin|2026-02-20", (tmp_path / "out.db").read_bytes())
    assert "2026-03-01" not in str(site.query_output("SELECT * FROM etl_notes"))


def test_keep_ids_still_masks_the_text(site):
    site.add_note("N-77001", "P-77002 had a stroke on 02/20/2026.", "P-77002")
    site.run(keep_ids=True)
    assert site.query_output("SELECT note_id, note_date, evidence FROM stroke_risk_factors") == [
        ("N-77001", "2026-03-01", "[ID] had a stroke on [DATE].")
    ]


@given(
    st.lists(
        st.sampled_from(
            ["617-555-0101", "a@b.org", "http://x", "1/2/2020", "word" * 9, " ", "  ", "\n", ",", "x", "7"]
        ),
        max_size=40,
    )
)
def test_evidence_is_bounded_and_has_no_identifier_format(fragments):
    middle = len(fragments) // 2
    [row] = extract_findings("".join([*fragments[:middle], " hypertension ", *fragments[middle:]]), language="en")[
        "stroke_risk_factors"
    ]
    assert len(row["evidence"]) <= 200
    assert not re.search(IDENTIFIER_PATTERN, row["evidence"])


def test_evidence_can_be_disabled():
    result = extract_findings("Works as a welder and smokes.", {"evidence_chars": 0})
    assert [result["smoking"]["evidence"], result["occupations"][0]["evidence"]] == [None, None]


APRIL_3, MARCH_4 = (f"[{day + SHIFT}]" for day in (date(2026, 4, 3), date(2026, 3, 4)))


@pytest.mark.parametrize(
    ("language", "other_text", "date_order", "expected"),
    [
        ("en", "", None, "[DATE]"),
        ("ko", "", None, "[DATE]"),
        ("en", "", "dmy", APRIL_3),
        ("en", "", "mdy", MARCH_4),
        ("en", "25/03/2026", None, APRIL_3),
        ("en", "3/25/26", None, MARCH_4),
        ("en", "25/03/2026", "mdy", APRIL_3),
        ("en", "25/03/2026 03/25/2026", "mdy", "[DATE]"),
        ("en", "insulin 14/10/12", None, "[DATE]"),
        ("en", "2026-03-25", None, "[DATE]"),
        ("es", "", None, APRIL_3),
        ("es", "03/25/2026", None, MARCH_4),
        ("es", "", "mdy", "[DATE]"),
    ],
)
def test_ambiguous_date_is_shifted_only_if_its_order_is_known(language, other_text, date_order, expected):
    # `other_text` is far from the finding, and so is outside the passages that the model reads.
    text = f"TIA 03/04/2026.\n\n{'Rest. ' * 20}\n\n{other_text}".replace("TIA", "AIT" if language == "es" else "TIA")
    result = extract_findings(
        text, {"date_order": date_order}, language=language, patient_id="p", note_date=date(2026, 6, 1)
    )
    assert result["stroke_risk_factors"][0]["evidence"][4:] == f"{expected}."


def test_date_that_is_valid_in_one_order_is_shifted():
    result = redact("On 05/05/2026, 25/03/2026 and 03/26/2026.", patient_id="p", note_date=date(2026, 6, 1))
    expected = [str(date(2026, month, day) + SHIFT) for month, day in [(5, 5), (3, 25), (3, 26)]]
    assert re.findall(r"\[(.*?)\]", result) == expected


GERMAN_PACK = {
    "language.yaml": "name: German\nstandard_drink_grams: 10\ncommon_words: der die das und hat in",
    "factors.yaml": "- {means: factor=hypertension, terms: [Hypertonie]}",
    "titles.tsv": "7231\tMechaniker",
}


@pytest.mark.parametrize(
    ("cues", "stores_text"), [(None, False), ("kept: berlin", False), ("titles: herr\naddress_labels: anschrift", True)]
)
def test_site_language_stores_text_only_with_identifier_cues(site, tmp_path, cues, stores_text):
    (tmp_path / "rules/de").mkdir(parents=True)
    for file_name, content in (GERMAN_PACK | ({"identifiers.yaml": cues} if cues else {})).items():
        (tmp_path / "rules/de" / file_name).write_text(content)
    site.add_note("a", "Mechaniker, 52, hat Hypertonie, Anschrift: Lindenweg 4", language="de", note_type="Arztbrief")
    assert site.run(rules="rules", store_text=True).read == 1
    [texts] = site.query_output(
        "SELECT notes.text, note_type, evidence FROM notes JOIN stroke_risk_factors USING (note_id)"
    )
    assert [text is not None for text in texts] == [stores_text] * 3
    assert site.query_output("SELECT text, isco_code FROM occupations") == [
        ("Mechaniker" if stores_text else "[REDACTED]", "7231")
    ]
    assert b"Lindenweg" not in (tmp_path / "out.db").read_bytes()
