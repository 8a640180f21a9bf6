"""Settings, from `chartsift.toml`, `CHARTSIFT_*` variables and flags, in increasing order of precedence."""

import hashlib
import os
import tomllib
from datetime import date
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

from chartsift.errors import ChartsiftError

CONFIG_FILE, ENVIRONMENT_PREFIX = "chartsift.toml", "CHARTSIFT_"
REQUIRED_FIELDS = ("note_id", "patient_id", "note_date", "text")
SOURCE_FIELDS = (
    *REQUIRED_FIELDS,
    *("updated_at", "line", "deleted", "encounter_id", "note_type", "language", "sex", "birth_date", "code"),
    *("note_type_codes", "birth_year"),
)
_IDENTIFIER_COLUMNS = [
    "patient_name",
    "first_name",
    "last_name",
    "mrn",
    "ssn",
    "national_id",
    "phone",
    "email",
    "address",
]


class NlpSettings(BaseModel):
    """The settings that workers need. They hold no secret, since Spark ships them to its executors."""

    model_config = ConfigDict(frozen=True)

    language: str | None = Field(None, description="Read every note in this language, unless the source names another.")
    rules: Path | None = Field(
        None, description="A directory of site-specific rules and concepts, which extend the language packs."
    )
    model: str | None = Field(
        None, description="A token classifier, as a directory or a hub name, that replaces the shipped one."
    )
    entity_models: dict[str, str] = Field(
        {}, description="Maps a name to a model's directory or hub name. The models fill `entities`."
    )
    priority_model: Path | None = Field(
        None, description="The directory of a note classifier, to fill `note_priority`."
    )
    esco_files: tuple[Path, ...] = Field((), description="ESCO's `occupations_<language>.csv` files, for `esco_code`.")
    gate: bool = Field(
        True, description="Send the model only the sentences that have a term or may name an occupation."
    )
    evidence_chars: int = Field(
        200, ge=0, le=200, description="The maximum length of a finding's evidence. 0 stores none."
    )
    store_text: bool = Field(False, description="Store whole de-identified notes. The model then reads every sentence.")
    date_order: Literal["dmy", "mdy"] | None = Field(
        None, description="The order of ambiguous dates in columns and in note text, if no other date determines it."
    )
    max_note_chars: int = Field(4_000_000, gt=0, description="A longer note is set aside.")
    device: Literal["auto", "cpu", "cuda"] = Field(
        "auto", description="`auto` uses a GPU if there is one; `cuda` fails without one."
    )
    quantize: bool = Field(
        True, description="On a CPU, run BERT-style models in 8-bit integers, which is several times faster."
    )
    batch_tokens: int | None = Field(
        None, gt=0, description="Tokens per batch: 1,024 on a CPU without `quantize`, 65,536 on a GPU."
    )

    @property
    def inference_options(self) -> tuple[str, int | None, bool]:
        """The positional arguments that the model loaders share."""
        return self.device, self.batch_tokens, self.quantize


class Settings(NlpSettings):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    source: SecretStr | None = Field(None, description="A file, a directory or a SQLAlchemy URL.")
    table: str = Field("notes", description="The warehouse's table or view, as `name` or `schema.name`.")
    query: str | None = Field(None, description="A SELECT statement or a `.sql` file, which overrides `table`.")
    columns: dict[str, str] = Field({}, description="Maps a standard column name to the source's column name.")
    identifier_columns: list[str] = Field(
        _IDENTIFIER_COLUMNS, description="Columns whose values are masked in the text."
    )
    encoding: str = Field("utf-8", description="The character encoding of source files.")
    timezone: str = Field("UTC", description="The time zone of source timestamps, note dates and the nightly schedule.")
    sex_codes: dict[str, Literal["female", "male"]] = Field(
        {}, description="Maps the source's codes for sex to `female` or `male`."
    )
    note_id_prefix: str = Field(
        "", description="A prefix that distinguishes this source's note ids from another's in the same output."
    )
    adopt_notes: bool = Field(
        False, description="Accept, for one run, ids that collide with or nearly match those in the output."
    )
    exclude_note_types: list[str] = Field(
        [], description="Note types that are never read. Case is ignored; `*` matches any text."
    )

    output: SecretStr | None = Field(None, description="A SQLite path or a PostgreSQL URL.")
    secret: SecretStr | None = Field(
        None, description="The key for pseudonyms and date shifts. Set it as `CHARTSIFT_SECRET`."
    )
    release_secret: SecretStr | None = Field(
        None, description="The key of `export parquet --new-ids`, to reproduce a release's ids."
    )
    llm_key: SecretStr | None = Field(
        None, description="The API key for `label --server`. Set it as `CHARTSIFT_LLM_KEY`."
    )
    keep_ids: bool = Field(False, description="Keep source ids and note dates. Text is still de-identified.")

    cohorts: dict[str, str] = Field(
        {}, description="Maps a name to a file of ids, a SELECT or `omop:ID`. Only members' notes are read."
    )
    opt_out: str | None = Field(
        None, description="A file of ids or a SELECT: patients to forget, checked on every run."
    )
    updated_since: date | None = Field(
        None, description="The earliest update date that `run` reads; `backfill` reads older notes."
    )
    look_back_days: int = Field(
        3, ge=0, description="The days before the watermark in which a run looks for late notes."
    )
    reconcile_days: int = Field(
        7, ge=0, description="Days between reconciliations, which find vanished and missed notes. 0 disables them."
    )
    max_vanished_share: float = Field(
        0.02,
        ge=0,
        le=1,
        description="If over 10 notes and over this ratio vanish, the run fails and deletes none.",
    )
    max_set_aside_share: float = Field(
        0.2, ge=0, le=1, description="The run fails if over this ratio of the notes seen are set aside."
    )

    engine: Literal["auto", "spark", "python"] = Field(
        "auto", description="`auto` selects Spark if Java is installed, except for a local run of under 2 MB of text."
    )
    spark_master: str | None = Field(None, description="The Spark master URL. By default, local mode on every core.")
    spark_config: dict[str, str] = Field({}, description="Additional Spark properties, such as GPU resources.")
    partition_notes: int = Field(
        5000, gt=0, description="The number of notes that are validated and published together."
    )
    work_folder: Path | None = Field(
        None, description="The directory for staged files, shared by all workers. By default `~/.cache/chartsift`."
    )

    schedule: str = Field("0 2 * * *", description="The nightly DAG's cron schedule.")
    gpu_pool: str = Field("chartsift_gpu", description="The Airflow pool of the tagging tasks.")
    gpu_queue: str | None = Field(None, description="The Airflow queue of the tagging tasks.")
    source_connection: str | None = Field(None, description="An Airflow Connection that replaces `source`.")
    output_connection: str | None = Field(None, description="An Airflow Connection that replaces `output`.")
    secret_connection: str | None = Field(None, description="An Airflow Connection whose password is the key.")
    ready_query: str | None = Field(None, description="The DAG waits until this SELECT returns a true value.")
    on_failure: str | None = Field(None, description="`module.function`, which Airflow calls when a task fails.")
    report: Path | None = Field(None, description="The path of the DAG's HTML report. By default in `work_folder`.")

    @field_validator("timezone")
    @classmethod
    def _validate_timezone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            raise ValueError("not a time zone; write one such as Europe/Paris") from None

    @field_validator("encoding")
    @classmethod
    def _validate_encoding(cls, name: str) -> str:
        try:
            "a".encode(name)
        except LookupError:
            raise ValueError("not an encoding; write one such as cp1252 or utf-16") from None
        return name

    @field_validator("work_folder", mode="before")
    @classmethod
    def _validate_work_folder(cls, path: object) -> object:
        if "://" in str(path):
            raise ValueError("a URL is not supported; give a directory on a file system that all workers mount")
        return path

    @field_validator("columns")
    @classmethod
    def _validate_columns(cls, columns: dict[str, str]) -> dict[str, str]:
        if unknown := columns.keys() - SOURCE_FIELDS:
            raise ValueError(f"{min(unknown)!r} is not one of {', '.join(SOURCE_FIELDS)}")
        return columns

    @property
    def nlp(self) -> NlpSettings:
        fields = {name: getattr(self, name) for name in NlpSettings.model_fields}
        # A cluster's workers have another working directory.
        paths = {
            "rules": self.rules and self.rules.resolve(),
            "priority_model": self.priority_model and self.priority_model.resolve(),
            "model": self.model and _resolve_model(self.model),
            "entity_models": {name: _resolve_model(model) for name, model in self.entity_models.items()},
            "esco_files": [path.resolve() for path in self.esco_files],
        }
        return NlpSettings(**{**fields, **paths})

    def without_site_models(self, store_text: bool) -> Self:
        """Return a copy without site models and without a key, so that dates are masked and not shifted."""
        return self.model_copy(
            update={"store_text": store_text, "entity_models": {}, "priority_model": None, "secret": None}
        )

    def excludes_note_type(self, *codings: str | None) -> bool:
        patterns = (pattern.strip().casefold().replace("[", "[[]") for pattern in self.exclude_note_types)
        return any(fnmatchcase((coding or "").casefold(), pattern) for pattern in patterns for coding in codings)

    def with_cohort(self, cohort: str) -> Self:
        """Return a copy with one cohort: a name in `cohorts`, or a definition, named after its file or its hash."""
        is_query = cohort.lower().split()[:1] in (["select"], ["with"])
        name = Path(cohort).stem if not is_query else f"query_{hashlib.sha256(cohort.encode()).hexdigest()[:8]}"
        return self.model_copy(
            update={"cohorts": {cohort: self.cohorts[cohort]} if cohort in self.cohorts else {name: cohort}}
        )

    def get_required(self, name: Literal["source", "output"]) -> str:
        value: SecretStr | None = getattr(self, name)
        if not value:
            raise ChartsiftError(
                f"no {name}: give --{name}, {ENVIRONMENT_PREFIX}{name.upper()}, or `{name}` in {CONFIG_FILE}"
            )
        return value.get_secret_value()


def _resolve_model(model: str) -> str:
    return str(Path(model).resolve()) if Path(model).is_dir() else model


class _EnvironmentSettings(Settings, BaseSettings):
    model_config = SettingsConfigDict(env_prefix=ENVIRONMENT_PREFIX, env_ignore_empty=True, env_nested_delimiter="__")


def load_settings(config: Path | None = None, **flags: Any) -> Settings:
    explicit_path = config or os.environ.get(f"{ENVIRONMENT_PREFIX}CONFIG")
    path = Path(explicit_path or CONFIG_FILE)
    try:
        file_values = tomllib.loads(path.read_text(encoding="utf-8-sig")) if explicit_path or path.exists() else {}
        variables = EnvSettingsSource(_EnvironmentSettings)()
        return Settings(
            **{**file_values, **variables, **{name: value for name, value in flags.items() if value is not None}}
        )
    except OSError as error:
        raise ChartsiftError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ChartsiftError(f"{path}: not UTF-8; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise ChartsiftError(f"{path}: not TOML: {error}") from None
    except SettingsError as error:
        raise ChartsiftError(f"{error}: write a list or a table as JSON") from None
    except ValidationError as error:
        first_error = error.errors()[0]
        cause = (
            "no such setting"
            if first_error["type"] == "extra_forbidden"
            else first_error["msg"].removeprefix("Value error, ")
        )
        raise ChartsiftError(f"setting {'.'.join(map(str, first_error['loc']))}: {cause}") from None
