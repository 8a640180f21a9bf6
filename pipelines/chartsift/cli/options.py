"""The options that several commands share."""

from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from chartsift.settings import Settings


class Device(StrEnum):
    auto = "auto"
    cpu = "cpu"
    cuda = "cuda"


class EngineName(StrEnum):
    auto = "auto"
    spark = "spark"
    python = "python"


Config = Annotated[Path | None, Option(help="Settings file. [default: chartsift.toml, if it exists]")]
Source = Annotated[str | None, Option(help="A file, a directory or a SQLAlchemy URL.")]
OutputOption = Annotated[str | None, Option(help="A SQLite path or a PostgreSQL URL.")]
Cohort = Annotated[
    str | None, Option(help="Only these patients: a file of ids, a SELECT, omop:ID, or a name in the settings.")
]
KeepIds = Annotated[bool | None, Option("--keep-ids", help="Keep source ids and note dates.")]
Language = Annotated[str | None, Option(help="The notes' language, such as es. [default: detected]")]
DeviceOption = Annotated[Device | None, Option(help="[default: auto]")]
EngineOption = Annotated[
    EngineName | None, Option(help="[default: auto, which selects Spark for over 2 MB of text, if Java is installed]")
]
Reprocess = Annotated[
    bool, Option("--reprocess", help="Also read stale notes: those read with other rules, models or settings.")
]
NoteDate = Annotated[datetime, Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="A note date, inclusive.")]
TargetDirectory = Annotated[Path, Option(help="The directory to write.")]


def load_cli_settings(config: Path | None, cohort: str | None = None, **flags: Any) -> Settings:
    from chartsift.settings import load_settings

    settings = load_settings(
        config, **{name: str(value) if isinstance(value, StrEnum) else value for name, value in flags.items()}
    )
    return settings.with_cohort(cohort) if cohort else settings
