"""The `sql` directory is at the root of a checkout, and inside the package once it is installed."""

from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).parent
_ROOT = PACKAGE_DIRECTORY if (PACKAGE_DIRECTORY / "sql").is_dir() else PACKAGE_DIRECTORY.parents[1]
SQL_DIRECTORY = _ROOT / "sql"
