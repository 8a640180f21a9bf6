"""Generate `docs/settings.md` and `docs/cli.md`: `python -m chartsift.cli.reference DIRECTORY`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from chartsift.cli.init import EXAMPLE_VALUES
from chartsift.cli.main import app
from chartsift.settings import Settings

_SETTINGS_INTRODUCTION = """# Settings

Generated from the code by `make docs`.

Settings come from `chartsift.toml` (or the file named by `--config` or `CHARTSIFT_CONFIG`), from `CHARTSIFT_<NAME>`
environment variables, and from flags. Each overrides the one before it, a whole setting at a time. In a variable,
write a list or a table as JSON. `chartsift init` writes a file with every setting commented out, and `chartsift check`
tests them.

| setting | default | meaning |
| --- | --- | --- |
"""


def render_settings_page() -> str:
    rows = []
    for name, field in sorted(Settings.model_fields.items()):
        default = "" if field.default in (None, "", [], {}, ()) else f"`{json.dumps(field.default)}`"
        example = f" Example: `{EXAMPLE_VALUES[name]}`" if name in EXAMPLE_VALUES else ""
        rows.append(f"| `{name}` | {default} | {field.description}{example} |\n")
    return _SETTINGS_INTRODUCTION + "".join(rows)


def render_cli_page() -> str:
    introduction = (
        "# Command line\n\nGenerated from the code by `make docs`. A flag overrides its [setting](settings.md).\n"
    )
    return "\n".join([introduction, *_render_commands(get_command(app), "chartsift")])


def _render_commands(command: Any, name: str) -> Iterator[str]:
    yield f"## {name}\n\n{' '.join((command.help or '').split())}\n"
    context = command.context_class(command, info_name=name)
    if records := [record for parameter in command.params if (record := parameter.get_help_record(context))]:
        rows = (f"| `{usage.replace('|', r'\|')}` | {' '.join(meaning.split())} |\n" for usage, meaning in records)
        yield "| parameter | meaning |\n| --- | --- |\n" + "".join(rows)
    for subcommand_name, subcommand in getattr(command, "commands", {}).items():
        yield from _render_commands(subcommand, f"{name} {subcommand_name}")


PAGES = {"settings.md": render_settings_page, "cli.md": render_cli_page}

if __name__ == "__main__":
    for file_name, render_page in PAGES.items():
        Path(sys.argv[1], file_name).write_text(render_page(), encoding="utf-8")
