"""Read the files and pages that commands write."""

import csv
import shutil
import subprocess

from support import require_program


def read_csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def render_in_browser(path):
    browser = require_program(shutil.which("chromium"), "Chromium")
    options = [
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-background-networking",
        "--no-first-run",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]
    command = [browser, *options, f"--user-data-dir={path.parent / 'browser'}", "--dump-dom", path.as_uri()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
