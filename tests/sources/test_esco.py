import pytest

from chartsift.errors import ChartsiftError
from chartsift.sources.esco import read_esco_titles
from file_support import write_file

CONTENT = 'preferredLabel,altLabels,code\npiloto/pilota,"aviador\naviadora",0110.10\nbaker,,7512.1\n'


def test_preferred_titles_precede_alternative_titles():
    titles = list(read_esco_titles([write_file("esco.csv", CONTENT)]))
    assert [title for title, _ in titles] == ["piloto", "pilota", "baker", "aviador", "aviadora"]
    assert titles[0] == ("piloto", "0110.10")


def test_code_converted_to_a_number_is_refused():
    with pytest.raises(ChartsiftError, match="occupation 1: the code"):
        list(read_esco_titles([write_file("esco.csv", CONTENT.replace("0110.10", "110.1"))]))
