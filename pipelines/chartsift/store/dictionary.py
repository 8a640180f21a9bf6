"""The data dictionary, as Markdown: `python -m chartsift.store.dictionary > docs/dictionary.md`."""

from collections.abc import Iterable, Iterator

from chartsift.schema.enums import Factor
from chartsift.schema.tables import NOTE_KEY_COLUMNS, TABLES, Column
from chartsift.store import schema
from chartsift.store.views import VIEWS, list_patient_columns

_TYPE_NAMES = {"str": "text", "int": "integer", "float": "number", "bool": "boolean", "date": "date"}


def _format_row(column: Column, shows_nullability: bool) -> str:
    type_name = _TYPE_NAMES[column.type.__name__] + (", or null" if shows_nullability and not column.required else "")
    values = f" One of {', '.join(f'`{value}`' for value in column.values)}." if column.values else ""
    return f"| `{column.name}` | {type_name} | {column.doc}{values} |"


def _format_section(title: str, doc: str, columns: Iterable[Column], shows_nullability: bool = True) -> str:
    rows = (_format_row(column, shows_nullability) for column in columns)
    return "\n".join([f"## {title}\n\n{doc}\n", "| column | type | meaning |", "| --- | --- | --- |", *rows, ""])


def _iter_sections() -> Iterator[str]:
    yield "# Data dictionary\n\nGenerated from the schema. In PostgreSQL it is also the comments.\n"
    yield _format_section("In every table of notes and findings", "They join on `note_id`.", NOTE_KEY_COLUMNS)
    for table in TABLES:
        yield _format_section(table.name, f"{table.doc} Key: {', '.join(table.key)}.", table.value_columns)
    for lookup in (schema.cohort_members, schema.factors, schema.isco_groups):
        columns = [Column(column.name, str, str(column.comment), required=True) for column in lookup.columns]
        yield _format_section(lookup.name, str(lookup.comment), columns)
    for view in VIEWS:
        doc, columns = view.doc, list(view.columns)
        if view.name == "patient_risk_factors":
            doc += f" `<factor>` is each of {', '.join(Factor)}."
            columns[1:] = list_patient_columns(["<factor>"])
        elif view.name.endswith("_history"):
            columns = [column for column in columns if column.name.startswith("valid_")]
        yield _format_section(f"{view.name} (view)", doc, columns, shows_nullability=False)


def render_dictionary() -> str:
    return "\n".join(_iter_sections())


if __name__ == "__main__":
    print(render_dictionary(), end="")
