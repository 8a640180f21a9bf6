"""Print rows in aligned columns."""

from collections.abc import Iterable, Sequence

from tabulate import tabulate


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(tabulate(list(map(list, rows)), header, tablefmt="plain", disable_numparse=True))
