"""Undo what exports do to a note: markup, escapes, mojibake, hyphenation and flattened line breaks."""

import html
import re
import unicodedata

from ftfy import fix_encoding
from ftfy.badness import is_bad
from striprtf.striprtf import rtf_to_text

from chartsift.text.offsets import OffsetMap

_CELL_TAGS = {"td", "th"}
_BLOCK_TAGS = {"br", "p", "div", "tr", "li", "ul", "ol", "table", "hr", "pre", "section", "title", "dt", "dd"}
_BLOCK_TAGS |= {"blockquote", *(f"h{level}" for level in range(1, 7))}
_INLINE_TAGS = {"a", "b", "i", "u", "em", "strong", "span", "font", "sup", "sub", "small", "html", "head", "body"}
_INLINE_TAGS |= {"tbody", "thead", "tfoot", "meta", "img", "center", "label", "col", "colgroup", "dl", "caption"}
_INLINE_TAGS |= {"link"}
# HL7 version 2 escapes its delimiters, and marks highlighting with H and N.
_HL7_ESCAPES = {"F": "|", "S": "^", "T": "&", "R": "~", "E": "\\", "H": "", "N": ""}
# Stands for a value that earlier de-identification removed. Underscores would read as an unfilled field.
_REDACTION_MARK = "…"

_LOWER_CASE = "a-zß-öø-ÿа-яё"
_LINE_BREAK = (
    r"(?:_x000D_)?(?:\r\n?|[\v\f\x85\u2028\u2029]|_x000A_)|_x000D_\n?|\\(?:\.br|\.sp\d?|X0D0A|X0D\\\\X0A|X0[AD])\\"
)
# Matches only known tags with well-formed attributes, so that "BP <90 and HR >100" is preserved.
_TAG = (
    rf"</?(?P<tag>(?i:{'|'.join(sorted(_CELL_TAGS | _BLOCK_TAGS | _INLINE_TAGS))}))"
    r"""(?:\s+[\w:-]{1,40}=(?:"[^"<>]{0,2000}"|'[^'<>]{0,2000}'|[^\s<>"']{1,200}+)){0,30}+\s{0,20}/?>"""
)
_ARTIFACTS = (
    # The lookahead rejects most offsets at once.
    r"(?![ -\"$%'-),./0-9:;A-Za-zà-öА-я가-힣](?![\u0300-\u036f]))(?:"
    + _TAG
    + r"|(?P<hidden><(?i:style|script)\b[^<>]{0,200}>[^<]*+</(?i:style|script)>|<!(?i:doctype)[^<>]{0,200}>)"
    r"|(?P<colour>\x1b\[[0-9;]{0,20}m)"
    r"|(?P<entity>&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,8});)"
    rf"|(?P<hyphenation>[-\xad](?<=[^\W\d][{_LOWER_CASE}].)"
    rf"(?: ?(?:\n|{_LINE_BREAK}) {{0,8}}|  )(?=[{_LOWER_CASE}]{{2}}))"
    rf"|(?P<newline>{_LINE_BREAK})"
    r"|(?P<upper_hyphenation>-(?<=[A-ZÀ-ÞА-Я]{3}-)\r?\n(?=[A-ZÀ-ÞА-Я]{3,}[ ,.]))"
    r"|(?P<tab>_x0009_)"
    r"|\\(?P<hl7>[FSTREHN])\\"
    r"|(?P<markdown>\*(?<!\*\*)\*(?!\*)|#(?<![^\n]#)#{1,5} )"
    r"|(?P<space>[\xa0\u2000-\u200a\u202f\u3000])"
    r"|(?P<invisible>[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u2060\ufeff\ufe0f]+)"
    r"|(?P<decomposed>\w[\u0300-\u036f]{1,8}|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?)"
    r"|(?P<wide>[\uff01-\uff5e\u2160-\u217f\ufb00-\ufb06]))"
)
# These apply only to a note that shows the damage as a whole.
_MOJIBAKE_WORD = r"(?P<mojibake>(?<![A-Za-z])[A-Za-z]{0,40}+[^\x00-\x7f][A-Za-z\x80-\uffff]{0,200})"
_BACKSLASH_ESCAPE = r"(?P<backslash>(?:\\r)?\\n|\\[rt])"
_QUOTE_PREFIX = r"(?P<quote>(?<![^\n])(?:> ?){1,3})"
_QUOTED_LINES = re.compile(r"(?:\n> [^\n]{10,100}){3}")
_REDACTION = r"(?P<redaction>___)"
_REDACTION_IN_PROSE = re.compile(r"[^\W\d_]\.? ___[ ,.]")
# A fast check that lets most notes skip `_ARTIFACTS`.
_UNUSUAL_CHARACTER = re.compile(r"[^\t\n -%'-;=-\[\]-~¡-¬®-ɏЀ-ӿ‐-‧가-힣]")
_ARTIFACT_MARKERS = ("_x000", "**", "## ", "-\n", "- \n", "-  ")

# A gap of two spaces after a sentence is ordinary typing, and the sentence ends there anyway.
_GAP = re.compile(r"  (?<=\S  )(?:(?<![.!]  )| ) *+(?=\S)")
_HEADING = re.compile(r"[A-ZÀ-ÞА-Я]{4,30}[ :][A-ZÀ-ÞА-Я ]|(?:[^\s:] ?){1,40}:  ")
_MIN_FLATTENED_LINE_LENGTH = 160
_MIN_FLATTENED_GAP_COUNT = 3


def strip_rtf(source: str) -> str:
    if not source.lstrip().startswith(r"{\rtf"):
        return source
    text: str = rtf_to_text(source, errors="replace")
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def normalize_text(source: str) -> tuple[str, OffsetMap]:
    text, offsets = _replace_artifacts(source)
    return _restore_line_breaks(text), offsets


def _replace_artifacts(source: str) -> tuple[str, OffsetMap]:
    offsets = OffsetMap()
    conditional_patterns = {
        _MOJIBAKE_WORD: not source.isascii() and is_bad(source),
        _BACKSLASH_ESCAPE: source.count("\\n") > source.strip().count("\n"),
        _QUOTE_PREFIX: "\n> " in source and _QUOTED_LINES.search(source),
        _REDACTION: "___" in source and "____" not in source and _REDACTION_IN_PROSE.search(source),
    }
    patterns = [pattern for pattern, applies in conditional_patterns.items() if applies]
    if not (patterns or _UNUSUAL_CHARACTER.search(source) or any(marker in source for marker in _ARTIFACT_MARKERS)):
        return source, offsets
    parts: list[str] = []
    source_offset = length = 0
    for match in re.finditer("|".join([*patterns, _ARTIFACTS]), source):
        replacement = _get_replacement(match)
        parts += source[source_offset : match.start()], replacement
        length += match.start() - source_offset
        offsets.starts.append(length)
        length += len(replacement)
        offsets.ends.append(length)
        offsets.source_starts.append(match.start())
        offsets.source_ends.append(source_offset := match.end())
    return "".join(parts) + source[source_offset:], offsets


def _get_replacement(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "tag":
            tag = match["tag"].lower()
            return "\n" if tag in _BLOCK_TAGS else "\t" if tag in _CELL_TAGS and match[0][1] == "/" else ""
        case "entity":
            return html.unescape(match[0]).replace("\xa0", " ")
        case "mojibake":
            return re.sub(_ARTIFACTS, _get_replacement, fix_encoding(match[0]))
        case "hyphenation":
            # In "65-year-" the hyphen belongs to the compound.
            last_word = match.string[max(0, match.start() - 20) : match.start()].rpartition(" ")[2]
            return "-" if "-" in last_word and match[0][0] == "-" else ""
        case "newline":
            return "\n"
        case "tab":
            return "\t"
        case "backslash":
            return "\t" if match[0] == "\\t" else "\n"
        case "hl7":
            return _HL7_ESCAPES[match["hl7"]]
        case "redaction":
            return _REDACTION_MARK
        case "space":
            return " "
        case "decomposed" | "wide":
            return unicodedata.normalize("NFKC", match[0])
    return ""


def _restore_line_breaks(text: str) -> str:
    """Some exports write each line break as two spaces. The result has the same length as `text`."""
    if "  " not in text:
        return text
    # In a note that has line breaks, the gaps of a short line align columns.
    min_length = _MIN_FLATTENED_LINE_LENGTH if "\n" in text.strip() else 0
    return "\n".join(_split_flattened_line(line) if len(line) >= min_length else line for line in text.split("\n"))


def _split_flattened_line(line: str) -> str:
    gap_count = len(_GAP.findall(line))
    if not gap_count:
        return line
    has_many_gaps, is_indented = gap_count >= _MIN_FLATTENED_GAP_COUNT, False

    def replace_gap(gap: re.Match[str]) -> str:
        nonlocal is_indented
        if not has_many_gaps and line[gap.end()].islower():
            return gap[0]
        # Four spaces are a blank line, or an indent of two in the list under a colon.
        is_in_list = is_indented or line[gap.start() - 1] == ":"
        is_indented = len(gap[0]) == 4 and is_in_list and not _HEADING.match(line, gap.end())
        return " \n \n" if len(gap[0]) == 4 and not is_indented else " \n" + gap[0][2:]

    return _GAP.sub(replace_gap, line)
