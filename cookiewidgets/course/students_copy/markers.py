"""The lines of a cell that are secret, by nbgrader's and otter-grader's markers.

A ValueError here goes on from "Cell 3", and says which line is not understood.
"""

import ast
import re
from difflib import get_close_matches
from typing import Literal, NamedTuple

from .blanks import parsed

Fate = Literal["shown", "solution", "hidden"]

REGIONS = "SOLUTION|HIDDEN TESTS|MARK SCHEME"
ANYWHERE = re.compile(rf"\b(BEGIN|END) ({REGIONS})( NO PROMPT)?\b")
"""nbgrader takes these wherever they stand in a line."""
ALONE = re.compile(rf"(BEGIN|END) ({REGIONS}|IGNORE)( NO PROMPT)?")
SPELLINGS = {
    r"SOLUTIONS$": "SOLUTION",
    r"HIDDEN( ?TESTS?)?$": "HIDDEN TESTS",
    r"MARK(ING)? ?SCHEME$": "MARK SCHEME",
}
AFTER_CODE = re.compile(
    r"#+ *(?:(?i:(SOLUTION)( NO PROMPT)?)|SEED|IGNORE)[ #]*$|# ?(SOLUTION)\b( NO PROMPT)?"
)
"""otter's markers for one line."""
PROMPT = re.compile(r"# ?(BEGIN|END) PROMPT\s*$")

_EDGE = r"(?:BEGINS?|STARTS?|ENDS?|STOP)"
_SECRET = r"(?:SOLUTIONS?|SOLN?|HIDDEN|HIDE|SECRET|ANSWERS?|TESTS?|RUBRIC|MARK\w* ?SCHEME)"
_EITHER_WAY = rf"{_EDGE} ?(?:OF )?(?:THE |MODEL )?{_SECRET}|{_SECRET}(?: TESTS?)? {_EDGE}"
LOOKALIKE = re.compile(rf"(?:{_EITHER_WAY})(?: TESTS?| HERE| BLOCK| \d+)?")
SHOUTED = re.compile(r"\b(?:BEGIN|START|END)[ _-]*(?:OF )?(?:SOLUTION|HIDDEN|MARK SCHEME|ANSWER)")
IN_A_COMMENT = re.compile(r"(?:BEGIN|END) (?:SOLUTION|HIDDEN TEST).*|SOLUTION|HIDDEN(?: TESTS?)?")
IN_PROSE = re.compile(r"\W*SOLUTION\b|\s*(?i:(\*\*|<strong>)solution:?(\*\*|</strong>))")
MISSPELT = [f"{edge} {region}" for edge in ("BEGIN", "END") for region in REGIONS.split("|")]


class Stretch(NamedTuple):
    """Lines that share a fate. A solution's blank takes its `indent`."""

    fate: Fate
    lines: list[str]
    indent: str = ""


def stretches(text: str, *, is_code: bool) -> list[Stretch]:
    """The cell in order, without its markers."""
    found, lines = list[Stretch](), text.split("\n")
    marked = _marked_statements(lines) if is_code else {}
    begun: re.Match[str] | None = None
    for number, line in enumerate(lines):
        marker = _marker(line, is_code=is_code)
        if marker and marker[1] == "BEGIN" and not begun:
            begun = marker
            has_blank = marker[2] == "SOLUTION" and not marker[3]
            found.append(Stretch("solution" if has_blank else "hidden", [], _indent(line)))
        elif marker and marker[1] == "END" and begun and marker[2] == begun[2]:
            begun = None
        elif marker:
            raise ValueError(f"has {line.strip()} out of place. Markers come in pairs, not nested.")
        elif begun:
            found[-1].lines.append(line)
        elif number in marked:
            if number == marked[number][1]:
                found.append(Stretch(marked[number][0], [], _indent(line)))
            found[-1].lines.append(line)
        elif not (is_code and PROMPT.search(line)):
            _refuse_lookalike(line, is_code=is_code)
            found.append(Stretch("shown", [line]))
    if begun:
        raise ValueError(f"has BEGIN {begun[2]} with no END {begun[2]}.")
    return found


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _words(line: str, *, is_code: bool) -> str:
    """A line of prose, or a line's comment, in capitals and without its decoration."""
    said = line.partition("#")[2] if is_code else re.sub(r"</?\w+>", " ", line)
    return " ".join(re.findall(r"[^\W_]+", said)).upper()


def _marker(line: str, *, is_code: bool) -> re.Match[str] | None:
    if len(ANYWHERE.findall(line)) > 1:
        raise ValueError(f"has two markers in {line.strip()}. Give each a line of its own.")
    words = _words(line, is_code=is_code)
    for variant, usual in SPELLINGS.items():
        words = re.sub(variant, usual, words)
    return ANYWHERE.search(line) or ALONE.fullmatch(words)


def _marked_statements(lines: list[str]) -> dict[int, tuple[Fate, int]]:
    """The fate of each line that otter's line markers cover, and its statement's first line.

    A marker covers its whole statement, so that the rest of a long one is not left to read.
    """
    tree = parsed("\n".join(lines))
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)] if tree else []
    spans = [range(node.lineno - 1, node.end_lineno or 0) for node in statements]
    marked: dict[int, tuple[Fate, int]] = {}
    for number, line in enumerate(lines):
        marker = AFTER_CODE.search(line)
        if marker and number not in marked and not line.lstrip().startswith("#"):
            around = [span for span in spans if number in span]
            span = min(around, key=len, default=range(number, number + 1))
            has_blank = (marker[1] or marker[3]) and not (marker[2] or marker[4])
            marked |= dict.fromkeys(span, ("solution" if has_blank else "hidden", span[0]))
    return marked


def _refuse_lookalike(line: str, *, is_code: bool) -> None:
    words = _words(line, is_code=is_code)
    is_bare = IN_A_COMMENT.fullmatch(words) if is_code else IN_PROSE.match(line)
    is_misspelt = " " in words[:7] and get_close_matches(words, MISSPELT, n=1, cutoff=0.88)
    if is_bare or is_misspelt or LOOKALIKE.fullmatch(words) or SHOUTED.search(line):
        raise ValueError(
            f"has {line.strip()[:80]}, which looks like a marker but is not one. Put what is "
            "secret between BEGIN SOLUTION and END SOLUTION, or reword that line."
        )
