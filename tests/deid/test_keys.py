import stat

import pytest

from chartsift.deid.keys import get_key_path
from chartsift.errors import ChartsiftError
from support import SECRET


@pytest.mark.parametrize("secret", ["short", "a" * 40, "password1234" * 3])
def test_weak_key_is_refused(site, secret):
    with pytest.raises(ChartsiftError, match="weak"):
        site.run(secret=secret)


def test_output_refuses_another_key_or_keep_ids_value(any_site):
    any_site.run()
    with pytest.raises(ChartsiftError, match="another key"):
        any_site.run(secret=SECRET[::-1])
    with pytest.raises(ChartsiftError, match="made without --keep-ids"):
        any_site.run(keep_ids=True)


def test_only_a_local_run_into_sqlite_generates_a_key(site, new_postgres, monkeypatch):
    monkeypatch.delenv("CHARTSIFT_SECRET")
    for changes in ({"output": new_postgres()}, {"spark_master": "spark://127.0.0.1:1"}):
        with pytest.raises(ChartsiftError, match="no key"):
            site.run(**changes)
    site.add_sample_notes(1)
    assert [site.run().read for _ in range(2)] == [1, 0]
    assert stat.S_IMODE(get_key_path().stat().st_mode) == 0o600
    with pytest.raises(ChartsiftError, match="directory of its key"):
        site.run(output=str(get_key_path().with_name("out.db")))
