import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest
from hypothesis import settings

from memoization import memoize_package_hashes, memoize_validation
from support import SECRET, Site, find_free_port, require_program

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
_DATABASE_NUMBERS = count()
# Longest first. A worker takes a whole file, so a long one that started late would leave the other workers idle.
_LONGEST_FILES = (
    "runner/test_dag.py",
    "runner/test_spark.py",
    "test_accuracy.py",
    "test_api.py",
    "test_packaging.py",
    "training/test_tutorial.py",
    "training/test_weak_labels.py",
    "training/test_entity_models.py",
)


def pytest_collection_modifyitems(items):
    ranks = {f"tests/{name}": rank for rank, name in enumerate(_LONGEST_FILES)}
    items.sort(key=lambda item: ranks.get(item.nodeid.partition("::")[0], len(ranks)))


@pytest.fixture(autouse=True)
def _isolate_environment(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("CHARTSIFT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("CHARTSIFT_SECRET", SECRET)
    # A test's JVM exits before the optimising compiler or a parallel collector would repay its CPU time.
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def memoized_runs():
    memoize_package_hashes()
    memoize_validation()


@pytest.fixture(scope="session")
def postgres_port():
    binary_directory = require_program(
        max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb")), "PostgreSQL"
    )
    binary_directory, port = Path(binary_directory).resolve().parent, find_free_port()
    directory = Path(tempfile.mkdtemp(prefix="chartsift-postgres-"))
    # PostgreSQL refuses to run as root.
    options = {
        "cwd": directory,
        "check": True,
        "stdout": subprocess.DEVNULL,
        "user": "postgres" if os.getuid() == 0 else None,
    }
    if options["user"]:
        shutil.chown(directory, "postgres")
    subprocess.run(
        [binary_directory / "initdb", "-D", "data", "-U", "tester", "-A", "trust", "-E", "UTF8", "--no-sync"], **options
    )
    server = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
    subprocess.run([binary_directory / "pg_ctl", "-D", "data", "-l", "log", "-o", server, "start"], **options)
    yield port
    subprocess.run([binary_directory / "pg_ctl", "-D", "data", "-m", "immediate", "stop"], **options)
    shutil.rmtree(directory)


@pytest.fixture
def new_postgres(postgres_port):
    def create_database():
        name = f"db{next(_DATABASE_NUMBERS)}"
        with psycopg.connect(
            host="127.0.0.1", port=postgres_port, user="tester", dbname="postgres", autocommit=True
        ) as admin:
            admin.execute(f"CREATE DATABASE {name}")
        return f"postgresql+psycopg://tester:hunter2hunter2@127.0.0.1:{postgres_port}/{name}"

    return create_database


@pytest.fixture
def site(tmp_path, memoized_runs):
    """A warehouse and an output, both SQLite."""
    return Site(f"sqlite:///{tmp_path}/warehouse.db", f"sqlite:///{tmp_path}/out.db")


@pytest.fixture
def postgres_site(new_postgres, memoized_runs):
    return Site(new_postgres(), new_postgres())


@pytest.fixture(params=["site", "postgres_site"])
def any_site(request):
    return request.getfixturevalue(request.param)
