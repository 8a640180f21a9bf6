"""Link each mention of a stenosis to its vessel, side and percentage.

A sentence's attributes are divided into sites. Wherever two of them conflict, as two sides do, the sentence is split
at the widest gap between them. A list of locations and a list of percentages are paired by position instead. A site
that lacks a vessel or a side takes it from the lines above.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from chartsift.languages.meanings import NO_MEANING, Conjunction, Link, Marker, Meaning, Modifier, Position
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.nlp.layout import Role
from chartsift.nlp.tables import MAX_TABLE_ROWS, find_line, iter_adjacent_lines, split_cells
from chartsift.schema.enums import Factor, Side, Vessel
from chartsift.text.spans import Span

_CAROTID_BRANCHES = frozenset({Vessel.INTERNAL_CAROTID, Vessel.COMMON_CAROTID, Vessel.EXTERNAL_CAROTID})
_MORE_SPECIFIC_VESSELS: dict[Vessel | None, frozenset[Vessel]] = {
    None: frozenset(Vessel),
    Vessel.OTHER: frozenset(Vessel),
    Vessel.BRACHIOCEPHALIC: _CAROTID_BRANCHES | {Vessel.CAROTID, Vessel.VERTEBRAL, Vessel.SUBCLAVIAN},
    Vessel.CAROTID: _CAROTID_BRANCHES,
}
# The gap between two attributes is the sum of the weights of the tokens between them. A plain word weighs 1.
_SYMBOL_WEIGHTS = {",": 8, ";": 9, "|": 0.5, ":": 0.5, "/": 2, ")": 0.5}
_CONJUNCTION_WEIGHT, _PREPOSITION_WEIGHT, _FILLER_WEIGHT = 7, 2, 0.25
_MAX_GAP = 40
_MAX_PRECEDING_SENTENCES, _MAX_PRECEDING_FIELDS, _MAX_FOLLOWING_SENTENCES = 2, 8, 24
_MAX_OTHER_WORDS = 4
_MIN_SIDE_TABLE_CELLS = 3
_MAX_REPORT_SENTENCES = 20
_BAND = re.compile(r"(?:[<>≤≥]=? ?|\b\d\d? ?%? ?[-–~] ?)\d\d ?%")
_MIN_SCALE_BANDS = 3
_WORD = re.compile(r"\w+")


class _Element(NamedTuple):
    """A token that is a condition or an attribute."""

    token: AnnotatedToken
    meaning: Meaning
    gap: float  # to the preceding element


@dataclass(slots=True)
class Site:
    attributes: Meaning = NO_MEANING
    mention: AnnotatedToken | None = None
    tokens: list[AnnotatedToken] = field(default_factory=list)

    @property
    def is_measurement(self) -> bool:
        """True for "left ICA 40%", which has no mention of its own."""
        attributes = self.attributes
        return not self.mention and attributes.percent is not None and bool(attributes.vessel or attributes.side)

    @property
    def anchor(self) -> AnnotatedToken:
        return max(self.tokens, key=lambda token: (bool(token.meaning.vessel), bool(token.meaning.side)))


class StenosisLinker:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._sites: dict[int, list[Site]] = {}

    def link(self, mention: AnnotatedToken) -> Iterator[tuple[AnnotatedToken, Meaning]]:
        """Yield `mention` with its attributes, and then each measurement that it introduces.

        Yield nothing if the term needs a vessel and none is named nearby, or if it is part of a grading scale.
        """
        index = bisect_right(self._document.sentence_spans, mention.start, key=attrgetter("start")) - 1
        if self._is_in_scale(index):
            return
        sites = self._get_sites(index)
        positions = [position for position, site in enumerate(sites) if site.mention]
        position = next((other for other in positions if _is_at(sites[other].mention, mention)), None)
        if position is None:
            yield mention, mention.meaning
            return
        preceding_sites = self._iter_preceding_sites(index)
        attributes = _inherit_location(sites[position].attributes, chain([sites[:position][-1:]], preceding_sites))
        stop = next((other for other in positions if other > position), len(sites))
        neighbors = sites[0 if position == positions[0] else position : stop]
        measurements = [site for site in neighbors if site.is_measurement]
        if attributes.percent is None and not measurements and stop == len(sites):
            for site in self._iter_following_sites(index):
                if site.is_measurement:
                    measurements.append(site)
                elif not measurements and attributes.percent is None:
                    attributes = attributes._replace(percent=site.attributes.percent)
        if mention.meaning.needs_vessel and not attributes.vessel:
            report = range(index, max(-1, index - _MAX_REPORT_SENTENCES), -1)
            earlier = [site.attributes for other in report for site in self._get_sites(other) if site.attributes.vessel]
            if not (earlier or any(site.attributes.vessel for site in measurements)):
                return
            # A conclusion may name only the side of the vessel that the findings describe.
            vessels = {other.vessel for other in earlier if attributes.side and other.side is attributes.side}
            attributes = attributes._replace(vessel=vessels.pop() if len(vessels) == 1 else None)
        is_column_header = self._document.layout[index].role is Role.TABLE_HEADER and measurements
        if not is_column_header:
            yield mention, attributes
        for site in measurements:
            yield (
                site.anchor,
                site.attributes._replace(vessel=_choose_vessel(site.attributes.vessel, attributes.vessel)),
            )

    def _is_in_scale(self, index: int) -> bool:
        """Return whether consecutive sentences list several bands, such as "50-69%", for no particular artery."""
        document = self._document
        bands: list[str] = []
        vessels: set[Vessel | None] = set()
        for indexes in (range(index, -1, -1), range(index + 1, len(document.layout))):
            for other in indexes[:_MIN_SCALE_BANDS]:
                matches = _BAND.findall(document.text, *document.sentence_spans[other][:2])
                attributes = [site.attributes for site in self._get_sites(other)] if matches else []
                if not matches or any(item.side or item.vessel is Vessel.CORONARY for item in attributes):
                    break
                bands += matches
                vessels |= {item.vessel for item in attributes}
            if not bands:
                return False
        return len(bands) == len(set(bands)) >= _MIN_SCALE_BANDS and len(vessels - {None}) <= 1

    def _get_sites(self, index: int) -> list[Site]:
        if index not in self._sites:
            elements = [
                self._add_column_side(element) for element in _iter_elements(self._document.annotate_sentence(index))
            ]
            groups = self._pair_lists(elements) or _split_elements(elements)
            self._sites[index] = [_build_site(group) for group in groups]
        return self._sites[index]

    def _pair_lists(self, elements: Sequence[_Element]) -> list[list[_Element]]:
        """Pair a list of locations with a list of percentages by position: "right and left ICA, 50% and 70%".

        Return no groups if the sentence is not two such lists of equal length.
        """
        indexes = [index for index, element in enumerate(elements) if element.meaning.percent is not None]
        count = len(indexes)
        if count < 2 or indexes[-1] - indexes[0] >= count:
            return []
        before, percents, after = (
            elements[: indexes[0]],
            elements[indexes[0] : indexes[-1] + 1],
            elements[indexes[-1] + 1 :],
        )
        mentions = [element for element in elements if element.meaning.condition]
        located = [[item for item in side if not item.meaning.condition] for side in (before, after)]
        link = self._document.annotate_range(percents[-2].token.end, percents[-1].token.start)
        is_list = any(token.meaning.conjunction is Conjunction.AND for token in link)
        if len(mentions) > 1 or all(located) or not is_list or any(token.is_plain for token in link):
            return []
        locations = [part for element in chain(*located) for part in self._split_sides(element)]
        sides = [element for element in locations if element.meaning.side]
        vessels = [element for element in locations if element.meaning.vessel not in (None, Vessel.OTHER)]
        if count not in {len(sides), len(vessels)} or not {len(sides), len(vessels)} <= {0, 1, count}:
            return []
        groups = [
            [*(items[index % len(items)] for items in (sides, vessels) if items), percent]
            for index, percent in enumerate(percents)
        ]
        groups[0] += mentions
        return groups

    def _split_sides(self, element: _Element) -> list[_Element]:
        """Return an element for each side in the term "right and left", or else `element` alone."""
        if element.meaning.side is not Side.BILATERAL:
            return [element]
        words = _WORD.finditer(self._document.text, element.token.start, element.token.end)
        tokens = (token for word in words for token in self._document.annotate_range(*word.span()))
        parts = [_Element(token, token.meaning, 0) for token in tokens if token.meaning.side in (Side.LEFT, Side.RIGHT)]
        return parts or [element]

    def _add_column_side(self, element: _Element) -> _Element:
        """Give a percentage the side that heads its column, in a table with a column for each side."""
        text, offset = self._document.text, element.token.start
        line = find_line(text, offset) if element.meaning.percent is not None else None
        cells = split_cells(text, line.start, line.end) if line else []
        if not line or len(cells) < _MIN_SIDE_TABLE_CELLS:
            return element
        # The header may have no cell above the labels, so columns are counted from the right.
        column = -sum(cell.end > offset for cell in cells)
        for row in islice(iter_adjacent_lines(text, line, -1), MAX_TABLE_ROWS):
            sides = [self._find_side(cell) for cell in split_cells(text, row.start, row.end)]
            if Side.LEFT in sides and Side.RIGHT in sides and -column <= len(sides):
                return element._replace(meaning=element.meaning._replace(side=sides[column]))
        return element

    def _find_side(self, cell: Span) -> Side | None:
        return next(filter(None, (token.meaning.side for token in self._document.annotate_range(*cell[:2]))), None)

    def _iter_preceding_sites(self, index: int) -> Iterator[list[Site]]:
        """Yield the sites of the lines that may locate sentence `index`, nearest first."""
        document, other = self._document, index
        ancestors = document.get_ancestors(index)
        prose_count = 0
        for _ in range(_MAX_PRECEDING_FIELDS):
            previous = document.find_neighbor(other, -1)
            if previous is None or document.layout[other].opens_section or prose_count == _MAX_PRECEDING_SENTENCES:
                break
            yield self._get_sites(other := previous)
            prose_count += (
                document.layout[other].role is Role.TEXT and document.text[document.layout[other].end - 1] == "."
            )
        yield from (self._get_sites(ancestor) for ancestor in reversed(ancestors) if ancestor < other)

    def _iter_following_sites(self, index: int) -> Iterator[Site]:
        """Yield the sites in the short lines that follow sentence `index`: a table's rows, or a heading's fields."""
        document = self._document
        is_open = document.text[document.layout[index].end - 1] != "."
        for other in range(index + 1, len(document.layout))[: _MAX_FOLLOWING_SENTENCES if is_open else 1]:
            node = document.layout[other]
            tokens = document.annotate_sentence(other)
            is_short = sum(token.is_plain for token in tokens) <= _MAX_OTHER_WORDS or node.role is Role.TABLE_ROW
            if node.opens_section or not is_short or any(token.is_mention for token in tokens):
                return
            yield from (site for site in self._get_sites(other) if site.attributes.percent is not None)


def _is_at(token: AnnotatedToken | None, other: AnnotatedToken) -> bool:
    return token is not None and token.start == other.start


def _choose_vessel(vessel: Vessel | None, fallback: Vessel | None) -> Vessel | None:
    return fallback if fallback in _MORE_SPECIFIC_VESSELS.get(vessel, ()) else vessel


def _inherit_location(attributes: Meaning, preceding_sites: Iterable[Sequence[Site]]) -> Meaning:
    """Take a missing vessel and side from the nearest line that names exactly one site."""
    for sites in preceding_sites:
        if attributes.side and attributes.vessel not in (None, Vessel.OTHER):
            break
        located = [site.attributes for site in sites if site.attributes.vessel or site.attributes.side]
        if len(located) > 1:
            break
        for location in located:
            if attributes.side and location.side not in (None, attributes.side, Side.BILATERAL):
                continue
            if attributes.vessel in (None, Vessel.OTHER):
                vessel = _choose_vessel(attributes.vessel, location.vessel)
                attributes = attributes._replace(vessel=vessel, side=attributes.side or location.side)
            elif not attributes.side and location.side:
                # A heading such as "Right" applies to every vessel under it. Another vessel's side does not.
                is_heading = location.vessel in (None, Vessel.CAROTID) and not any(site.mention for site in sites)
                return attributes._replace(side=location.side) if is_heading else attributes
    return attributes


def _iter_elements(tokens: Sequence[AnnotatedToken]) -> Iterator[_Element]:
    gap = 0.0
    for index, token in enumerate(tokens):
        meaning = token.meaning
        percent = _read_percent(tokens, index)
        if meaning.condition or meaning.vessel or percent is not None or (meaning.side and _is_side(tokens, index)):
            yield _Element(token, meaning if percent is None else Meaning(percent=percent), gap)
            gap = 0
        elif meaning.is_terminator or meaning.conjunction:
            gap += _CONJUNCTION_WEIGHT
        elif meaning.bystander_position is Position.AFTER:
            gap += _PREPOSITION_WEIGHT
        else:
            gap += _SYMBOL_WEIGHTS.get(token.text, 1 if token.is_plain_or_ignored else _FILLER_WEIGHT)


def _is_percent_sign(token: AnnotatedToken) -> bool:
    return token.text == "%" or token.meaning.marker is Marker.PERCENT


def _is_range_link(token: AnnotatedToken) -> bool:
    return token.text in {"-", "~"} or token.meaning.link in (Link.RANGE, Link.UNTIL)


def _read_percent(tokens: Sequence[AnnotatedToken], index: int) -> float | None:
    """Return the percentage that ends at `tokens[index]`. A range gives its midpoint."""
    if not index or not _is_percent_sign(tokens[index]) or (upper := tokens[index - 1].number) is None:
        return None
    match tokens[index + 1 : index + 4]:
        case [link, number, sign] if _is_range_link(link) and (number.number or 0) > upper and _is_percent_sign(sign):
            return None  # the lower bound
    window = tokens[max(0, index - 7) : index - 1]
    preceding = [token for token in window if not token.is_only_filler or _is_range_link(token)]
    has_lower_sign = any(map(_is_percent_sign, preceding[-2:]))
    preceding = [token for token in preceding if not _is_percent_sign(token)]
    # The pack ignores the names of other percentages, such as "ejection fraction".
    word = next(
        (token for token in reversed(preceding) if token.text[0].isalpha() and not token.meaning.is_filler), None
    )
    is_superseded = word and word.meaning.modifier is Modifier.PAST and any(map(_is_percent_sign, tokens[index + 1 :]))
    if upper > 100 or is_superseded or (word and word.meaning.is_ignored):
        return None
    match preceding:
        case [*_, lower, link] if lower.number is not None and lower.number < upper:
            is_between = link.meaning.conjunction is Conjunction.AND and not has_lower_sign
            if is_between or _is_range_link(link):
                return (lower.number + upper) / 2
    return upper


def _is_side(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """Return False for the side of something other than a vessel, as in "left hemiparesis"."""
    has_plain_word = False
    for neighbors in (tokens[index + 1 : index + 5], tokens[max(0, index - 4) : index][::-1]):
        for token in neighbors:
            meaning = token.meaning
            if meaning.vessel or meaning.condition or _is_percent_sign(token):
                return True
            if (
                token.text in {",", ";", ":"}
                or meaning.conjunction
                or meaning.bystander_position
                or meaning.is_terminator
            ):
                break
            has_plain_word |= token.is_plain_or_ignored
    return not has_plain_word


def _conflict(left: Meaning, right: Meaning) -> bool:
    vessels = left.vessel, right.vessel
    is_refinement = any(
        specific in _MORE_SPECIFIC_VESSELS.get(general, ()) for general, specific in (vessels, vessels[::-1])
    )
    return bool(
        (left.condition and right.condition)
        or (left.side and right.side and left.side is not right.side)
        or (left.percent is not None and right.percent is not None)
        or (all(vessels) and left.vessel is not right.vessel and not is_refinement)
    )


def _split_elements(elements: list[_Element]) -> Iterator[list[_Element]]:
    group: list[_Element] = []
    for element in elements:
        if element.gap > _MAX_GAP and group:
            yield group
            group = []
        group.append(element)
        conflicts = (index for index, other in enumerate(group[:-1]) if _conflict(other.meaning, element.meaning))
        if (conflict_index := max(conflicts, default=None)) is not None:
            split = max(range(conflict_index + 1, len(group)), key=lambda index: (group[index].gap, index))
            yield group[:split]
            group = group[split:]
    if group:
        yield group


def _build_site(elements: Sequence[_Element]) -> Site:
    site = Site(tokens=[element.token for element in elements])
    for token, meaning, _ in elements:
        attributes = site.attributes
        site.mention = token if meaning.condition == Factor.STENOSIS else site.mention
        site.attributes = Meaning(
            vessel=_choose_vessel(attributes.vessel, meaning.vessel),
            side=attributes.side or meaning.side,
            percent=attributes.percent if meaning.percent is None else meaning.percent,
        )
    return site
