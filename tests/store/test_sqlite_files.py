"""A SQLite output as analysts open and copy it."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from support import execute_sql

COUNT_AS_READER = """
import os, sqlite3, sys
if os.getuid() == 0:
    os.setuid(65534)
print(sqlite3.connect(sys.argv[1]).execute("SELECT count(*) FROM patient_risk_factors").fetchone()[0])
"""


def test_reader_needs_no_write_access(site):
    site.add_sample_notes(3)
    # Unlike pytest's directories, this one's parents are open to other users.
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "out.db")
        site.run(output=str(path))
        for file in Path(directory).iterdir():
            file.chmod(0o444)
        path.parent.chmod(0o555)
        assert subprocess.check_output([sys.executable, "-c", COUNT_AS_READER, path], text=True) == "1\n"


def test_main_file_is_complete_without_its_log(site):
    site.add_sample_notes(3)
    site.run()
    shutil.copy("out.db", "copy.db")
    assert execute_sql("sqlite:///copy.db", "SELECT count(*) FROM notes") == [(3,)]
