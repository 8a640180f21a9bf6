"""A digest of everything that determines a note's results. The ledger uses it to find stale notes."""

import ast
import hashlib
import json
import re
from collections.abc import Collection, Iterator
from importlib.metadata import version
from pathlib import Path

import yaml

from chartsift.errors import ChartsiftError
from chartsift.memory import pause_garbage_collection
from chartsift.resources import PACKAGE_DIRECTORY
from chartsift.settings import NlpSettings

# Relative to the package.
FINGERPRINTED_PATHS = (
    *("text", "languages", "models", "nlp", "extractors", "deid"),
    *(f"schema/{name}.py" for name in ("arrow", "enums", "findings", "mentions", "records", "tables")),
    *(f"stages/{name}.py" for name in ("prepare", "tag", "derive", "documents")),
    "sources/esco.py",
    "runner/pipeline.py",
)
# These select files, hardware or limits. The contents of the files are hashed in place of their paths.
_EXCLUDED_SETTINGS = {
    *("rules", "model", "entity_models", "priority_model", "esco_files"),
    *("device", "batch_tokens", "max_note_chars"),
}
# Libraries with data or heuristics that the rules rely on.
_LIBRARIES = ("phonenumbers", "pycld2", "python-stdnum", "striprtf")
_RULE_SUFFIXES = frozenset({".yaml", ".yml", ".tsv"})
_MODEL_SUFFIXES = frozenset({".json", ".safetensors", ".txt", ".model"})
_HUB_NAME = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)?")


@pause_garbage_collection()
def compute_fingerprint(settings: NlpSettings, package_directory: Path = PACKAGE_DIRECTORY) -> str:
    """Ignore comments, docstrings and formatting. Raise `ChartsiftError` if an input is missing or unreadable."""
    models = {
        "model": settings.model,
        "priority_model": settings.priority_model,
        **{f"entity_models.{name}": model for name, model in settings.entity_models.items()},
    }
    package_suffixes = {".py", *_RULE_SUFFIXES, *_MODEL_SUFFIXES}
    inputs = {
        "settings": settings.model_dump(mode="json", include=NlpSettings.model_fields.keys() - _EXCLUDED_SETTINGS),
        "libraries": list(map(version, _LIBRARIES)),
        "package": [
            _hash_directory_or_file(package_directory / name, package_suffixes) for name in FINGERPRINTED_PATHS
        ],
        "rules": settings.rules and _hash_directory_or_file(settings.rules, _RULE_SUFFIXES),
        "esco_files": list(map(_hash_file, settings.esco_files)),
        "models": {name: _hash_model(model) for name, model in models.items() if model},
    }
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:16]


def _hash_model(model: str | Path) -> object:
    is_hub_name = isinstance(model, str) and _HUB_NAME.fullmatch(model) and not Path(model).is_dir()
    return model if is_hub_name else _hash_directory_or_file(Path(model), _MODEL_SUFFIXES)


def _hash_directory_or_file(path: Path, suffixes: Collection[str]) -> object:
    if not path.is_dir():
        return _hash_file(path)
    return {file.relative_to(path).as_posix(): _hash_file(file) for file in _iter_files(path, suffixes)}


def _iter_files(directory: Path, suffixes: Collection[str]) -> Iterator[Path]:
    for path in directory.iterdir():
        if path.name.startswith("."):
            continue
        if path.is_dir():
            yield from _iter_files(path, suffixes)
        elif path.suffix in suffixes:
            yield path


def _hash_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            if path.suffix == ".py":
                content = _normalize_python(file.read())
            elif path.suffix in {".yaml", ".yml"}:
                content = json.dumps(yaml.load(file, yaml.CBaseLoader))
            else:
                return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise ChartsiftError(f"the fingerprint cannot be computed: {path}: {error.strerror}") from None
    except yaml.YAMLError:
        raise ChartsiftError(f"the fingerprint cannot be computed: {path} is not valid YAML in UTF-8") from None
    return hashlib.sha256(content.encode()).hexdigest()


def _normalize_python(source: bytes) -> str:
    """Return `source` without comments, docstrings or formatting."""
    module = ast.parse(source)
    scopes: list[ast.Module | ast.ClassDef | ast.FunctionDef] = [module]
    for scope in scopes:
        if ast.get_docstring(scope, clean=False) is not None:
            del scope.body[0]
        scopes += (node for node in scope.body if isinstance(node, ast.ClassDef | ast.FunctionDef))
    return ast.unparse(module)
