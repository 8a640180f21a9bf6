"""SQL that a user gives in a setting."""

import re
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from chartsift.io.text_files import open_text
from chartsift.resources import SQL_DIRECTORY
from chartsift.settings import Settings

_LITERAL_OR_COMMENT = re.compile(r"""('[^']*'|"[^"]*")|--[^\n]*|/\*.*?\*/""", re.DOTALL)
_TOKEN = re.compile(r"""--[^\n]*|/\*.*?\*/|('[^']*'|"[^"]*"|`[^`]*`|\[[^]]*\]|[\w@#$.]+|\S)""", re.DOTALL)


def is_query(definition: str) -> bool:
    starts_with_keyword = re.match(r"\(?\s*(select|with)\b\s", normalize_query(definition), re.IGNORECASE)
    return bool(starts_with_keyword) or definition.lower().endswith(".sql")


def load_query(query: str, settings: Settings) -> str:
    """Return `query` itself, the content of the `.sql` file that it names, or a shipped query such as `omop.sql`."""
    if not query.lower().endswith(".sql") or "\n" in query:
        return query
    shipped_path = SQL_DIRECTORY / "sources" / query
    path = shipped_path if shipped_path.exists() and not Path(query).exists() else Path(query)
    with open_text(path, settings.encoding) as file:
        return file.read()


def normalize_query(query: str) -> str:
    """Drop comments, repeated white space and the final semicolon."""
    return " ".join(_LITERAL_OR_COMMENT.sub(lambda match: match[1] or " ", query).split()).rstrip("; ")


def _find_outer_tokens(query: str) -> list[re.Match[str]]:
    """Return the tokens that are outside comments and parentheses, and the outermost parentheses themselves."""
    tokens, depth = [], 0
    for match in _TOKEN.finditer(query):
        depth -= match[1] == ")"
        if match[1] and depth <= 0:
            tokens.append(match)
        depth += match[1] == "("
    return tokens


def _strip_semicolons(query: str) -> str:
    """Drop a semicolon before or after the statement, also where a comment follows it."""
    tokens = _find_outer_tokens(query)
    for token in (*tokens[-1:], *tokens[:1]):
        if token[0] == ";":
            query = f"{query[: token.start()]} {query[token.end() :]}"
    return query.strip()


def split_transact_query(query: str) -> tuple[str, str]:
    """Return a SQL Server query's WITH clause, and a SELECT that is valid as a derived table.

    A derived table may have no WITH clause, and an ORDER BY only if that limits the rows.
    """
    query = _strip_semicolons(query)
    tokens = _find_outer_tokens(query)
    words = [token[0].lower() for token in tokens]
    start = tokens[words.index("select")].start() if words[:1] == ["with"] and "select" in words else 0
    is_order_unused = "order" in words and {"top", "offset"}.isdisjoint(words)
    return query[:start], query[start : tokens[words.index("order")].start() if is_order_unused else None]


def to_text_clause(query: str) -> sa.TextClause:
    # Escaped colons are not bind parameters, and the line break ends a trailing comment.
    return sa.text(_strip_semicolons(query).replace(":", r"\:") + "\n")


class PrefixedSelect(sa.Executable, sa.ClauseElement):
    """A SELECT after a WITH clause that is given as text."""

    inherit_cache = False

    def __init__(self, with_clause: str, select: sa.Select[*tuple[Any, ...]]) -> None:
        self.with_clause, self.select = to_text_clause(with_clause), select


@compiles(PrefixedSelect)
def _compile_prefixed_select(element: PrefixedSelect, compiler: SQLCompiler, **options: Any) -> str:
    return compiler.process(element.with_clause, **options) + compiler.process(element.select, **options)
