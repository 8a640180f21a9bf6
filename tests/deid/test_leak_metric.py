import pytest
from leaks import StoredString, find_leaked_words

TEXT = "Dr Orla Vennick, 3 May 2021: smokes 3 a day."
DOCUMENTS = [
    {"text": TEXT, "spans": [{"start": 0, "end": 15, "label": "name"}, {"start": 17, "end": 27, "label": "date"}]},
    {"text": TEXT, "removed": ["Dr Orla Vennick", "3 May 2021"]},
]


@pytest.mark.parametrize("document", DOCUMENTS)
@pytest.mark.parametrize(
    ("stored_text", "expected"),
    [
        ("Dr [NAME], [2021-01-09]: smokes 3 a day.", set()),
        ("Dr Orla [NAME], [DATE] 2021: smokes", {"Orla", "2021"}),
    ],
)
def test_only_words_that_are_unique_to_an_identifier_count_as_leaks(document, stored_text, expected):
    assert find_leaked_words(StoredString(document, "smoking.evidence", stored_text)) == expected
