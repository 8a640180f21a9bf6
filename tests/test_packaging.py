"""Installation from a wheel and from git, dependency bounds, and static checks of the container files."""

import os
import re
import shlex
import subprocess
import sys
import sysconfig
import tomllib
from itertools import chain

import pytest
import yaml

from support import ROOT, execute_sql

DOCKER_DIRECTORY = ROOT / "docker"


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_package_runs_the_demo(tmp_path, monkeypatch, origin):
    """The new environment gets only chartsift, and imports its dependencies from the current one."""
    for name in ("OMP_NUM_THREADS", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    requirement = f"git+{ROOT.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", "env"], check=True)
    if origin == "wheel":
        subprocess.run(["env/bin/pip", "wheel", "-q", "--no-deps", ROOT], check=True)
        [requirement] = tmp_path.glob("*.whl")
    subprocess.run(["env/bin/pip", "install", "-q", "--no-deps", requirement], check=True)
    [site_packages] = tmp_path.glob("env/lib/*/site-packages")
    (site_packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    process = subprocess.run(
        ["env/bin/chartsift", "demo"],
        env={**os.environ, "HF_HUB_OFFLINE": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert re.search(r"rows in occupations +[1-9]", process.stdout)
    assert (site_packages / "chartsift/dags/chartsift_nightly.py").exists()


def test_compose_has_ports_on_loopback_and_no_default_secret():
    text = (DOCKER_DIRECTORY / "compose.yaml").read_text()
    ports = [port for service in yaml.safe_load(text)["services"].values() for port in service.get("ports", [])]
    assert len(ports) == 2
    assert all(port.startswith("127.0.0.1:") for port in ports)
    example_variables = dict(re.findall(r"(?m)^(\w+)=(.*)$", (DOCKER_DIRECTORY / "env.example").read_text()))
    assert set(example_variables.values()) == {""}
    assert set(re.findall(r"\$\{(\w+):\?", text)) == example_variables.keys()
    assert re.findall(r"\$\{(\w+)(?::-|\})", text) == ["GPU_SLOTS"]
    assert (
        yaml.safe_load((DOCKER_DIRECTORY / "compose.gpu.yaml").read_text())["services"].keys()
        <= yaml.safe_load(text)["services"].keys()
    )


def test_compose_builds_the_shared_image_once():
    services = yaml.safe_load((DOCKER_DIRECTORY / "compose.yaml").read_text())["services"]
    pull_policies = {name: service["pull_policy"] for name, service in services.items() if name != "postgres"}
    assert [name for name, service in services.items() if "build" in service] == ["setup"]
    assert pull_policies.pop("setup") == "build"
    assert set(pull_policies.values()) == {"never"}


def test_python_version_is_consistent():
    version = (ROOT / ".python-version").read_text().strip()
    assert tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"] == f">={version}"
    assert f"-python{version}\n" in (DOCKER_DIRECTORY / "Dockerfile").read_text()


def test_lower_bounds_are_the_tested_minor_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pinned_versions = dict(re.findall(r"(?m)^([\w-]+)==(.+)$", (ROOT / "constraints.txt").read_text()))
    for requirement in chain(project["dependencies"], *project["optional-dependencies"].values()):
        if not requirement.startswith("chartsift["):
            match = re.match(r"([\w-]+)(?:\[.*\])?>=(\d+\.[\d.]+)", requirement)
            assert match, f"{requirement}: expected a lower bound with a minor version"
            assert f"{pinned_versions[match[1]]}.".startswith(f"{match[2]}."), requirement


def test_image_copies_existing_files_and_pins_the_tested_airflow():
    text = (DOCKER_DIRECTORY / "Dockerfile").read_text()
    copied_paths = {name for line in text.splitlines() if line.startswith("COPY") for name in shlex.split(line)[2:-1]}
    assert copied_paths == set(re.findall(r"(?m)^!(.*)", (DOCKER_DIRECTORY / "Dockerfile.dockerignore").read_text()))
    assert all((ROOT / name).exists() for name in copied_paths)
    assert (
        f"apache-airflow=={re.search(r'FROM apache/airflow:([0-9.]+)', text)[1]}"
        in (ROOT / "constraints.txt").read_text()
    )


def test_compose_database_script_isolates_the_databases(new_postgres):
    url = new_postgres()
    command = ["psql", "-v", "ON_ERROR_STOP=1", "-f", DOCKER_DIRECTORY / "databases.sql", url.replace("+psycopg", "")]
    subprocess.run(command, env={**os.environ, "AIRFLOW_DB_PASSWORD": "it's", "OUTPUT_DB_PASSWORD": "b"}, check=True)
    assert execute_sql(url, "SELECT has_database_privilege('chartsift', 'airflow', 'CONNECT')") == [(False,)]
