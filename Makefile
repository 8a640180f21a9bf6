# Every target sets up .venv first. PYTHON only bootstraps uv; the environment uses the version in .python-version.
PYTHON ?= python3
PYTHON_VERSION := $(shell cat .python-version)
VENV := .venv
BIN := $(VENV)/bin
VENV_VERSION := $(shell $(BIN)/python -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)
LOCAL_UV := .uv/bin/uv
UV_REQUIREMENT := $(shell grep '^uv==' constraints.txt)
UV ?= $(or $(shell command -v uv 2>/dev/null),$(LOCAL_UV))
# Each worker can hold a JVM and a model, so memory limits the worker count. tests/conftest.py orders the files.
PYTEST_FLAGS ?= --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: demo test test-slow test-all lint docs install FORCE

demo: install
	$(BIN)/chartsift demo

# The pytest workers already occupy the cores.
test test-slow test-all: export OMP_NUM_THREADS ?= 1

test: install
	$(BIN)/pytest -q $(PYTEST_FLAGS) -m "not slow"

# A Spark cluster, an Airflow scheduler, killed runs, and installs from a wheel and from git.
test-slow: install
	$(BIN)/pytest -q $(PYTEST_FLAGS) -m slow

test-all: install
	$(BIN)/pytest -q $(PYTEST_FLAGS) --durations 10

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Regenerates the reference pages. A test fails if they are out of date.
docs: install
	$(BIN)/python -m chartsift.cli.reference docs
	$(BIN)/python -m chartsift.store.dictionary > docs/dictionary.md

install: $(VENV)/.installed

$(VENV)/.installed: $(VENV)/pyvenv.cfg pyproject.toml constraints.txt | $(filter $(LOCAL_UV),$(UV))
	$(UV) pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable ".[dev]"
	@touch $@

# Recreated when its interpreter is missing or has another version, but only once the right interpreter is available.
$(VENV)/pyvenv.cfg: $(if $(filter $(PYTHON_VERSION),$(VENV_VERSION)),,FORCE) | $(filter $(LOCAL_UV),$(UV))
	@$(UV) python find --system $(PYTHON_VERSION) >/dev/null 2>&1 \
	  || $(UV) python install --no-bin $(PYTHON_VERSION) >/dev/null 2>&1 \
	  || { echo "Python $(PYTHON_VERSION) was not found and could not be downloaded: run 'uv python install $(PYTHON_VERSION)' with internet access, or put python$(PYTHON_VERSION) on PATH." >&2; exit 1; }
	rm -rf $(VENV)
	$(UV) venv --quiet --python $(PYTHON_VERSION) $(VENV)

# Some systems have pip without venv, and others venv without pip. The commands run outside the repository because
# pyenv's python3 fails inside it when the version in .python-version is not installed.
$(LOCAL_UV):
	@echo "Installing uv into .uv"
	@rm -rf .uv
	@cd / && if $(PYTHON) -m pip --version >/dev/null 2>&1; then \
	  $(PYTHON) -m pip install --quiet --target "$(CURDIR)/.uv" $(UV_REQUIREMENT); \
	else \
	  $(PYTHON) -m venv "$(CURDIR)/.uv" >/dev/null 2>&1 && "$(CURDIR)/.uv/bin/pip" install --quiet $(UV_REQUIREMENT); \
	fi || { echo "Could not install uv from PyPI with $(PYTHON): put uv on PATH, or install Python's pip or venv module." >&2; exit 1; }
