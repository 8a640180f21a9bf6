"""Small-cell suppression: which counts to hide, so that no hidden count can be computed from those that are shown."""

from collections.abc import Collection, Mapping

MIN_CELL_SIZE = 11
SUPPRESSED = "suppressed"


def is_small(count: int) -> bool:
    return 0 < count < MIN_CELL_SIZE


def is_disclosive(count: int, total: int) -> bool:
    """Return whether `count` out of a published `total` gives away a small count, its own or its complement."""
    return is_small(count) or is_small(total - count) or is_small(total)


def find_suppressed[Label](counts: Mapping[Label, int], hidden: Collection[Label] = ()) -> set[Label]:
    """Return the labels to hide among `counts`, whose total is published. They include the labels in `hidden`.

    The hidden cells' sum can be computed. So further cells are hidden, in the order of `counts`, until that sum is
    consistent with every value of every small cell. Choosing them by size would bound their values.
    """
    small_labels = {label for label, count in counts.items() if is_small(count)}
    suppressed = small_labels | set(hidden)
    if not suppressed:
        return suppressed
    required_sum = MIN_CELL_SIZE + (MIN_CELL_SIZE - 1) * len(small_labels)
    for label, count in counts.items():
        if count and label not in suppressed:
            suppressed.add(label)
            if sum(counts[label] for label in suppressed) >= required_sum:
                return suppressed
    return set(counts)
