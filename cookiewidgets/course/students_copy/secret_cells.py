"""The cells that are secret as a whole: by nbgrader's metadata, or by otter-grader's blocks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..notebook import BookCell, text_of, with_text
from .markers import Fate

BOUNDARY = re.compile(r"\s*#+\s*(BEGIN|END)\s+(QUESTION|PROMPT|SOLUTION|TESTS)\b", re.IGNORECASE)
CONFIG = re.compile(r"\s*#\s*ASSIGNMENT\s+CONFIG", re.IGNORECASE)
FENCED = re.compile(r"^ *```otter *\n(.*?)\n *``` *$\n*", re.MULTILINE | re.DOTALL)
LEFT_OUT = re.compile(
    r"\s*#+ *(HIDDEN\b|IGNORE\b|(?i:hidden(?: tests?)?|ignore)[ #]*(\n|$))"
    r"|(?is:[^\n]*#\s*BEGIN\s*TEST\s*CONFIG.*\bhidden: *(true|yes))"
)
OTTER_IGNORES = re.compile(r"#+\s*ignore", re.IGNORECASE)
SOLUTION_TAGS = {"solution", "solutions", "otter_assign_solution_cell"}
LEFT_BLANK = re.compile(
    r"# YOUR CODE HERE\n\s*raise NotImplementedError|\.\.\.  # Your answer here\."
    r"|(YOUR ANSWER HERE|\*Your answer here\.\*)\s*\Z"
)
"""A solution cell that has been through nbgrader or `assign` already."""


class CellFate(NamedTuple):
    number: int
    cell: BookCell
    fate: Fate


def fates(cells: list[BookCell]) -> Iterator[CellFate]:
    """Each cell's fate as a whole. Markers inside one that is shown, or a solution, still count."""
    pieces = [(n, piece) for n, cell in enumerate(cells, 1) for piece in _unfenced(cell)]
    is_otters = any(_boundary(cell) for _, cell in pieces)
    blocks: list[tuple[str, int]] = []
    has_prompt = False
    for number, cell in pieces:
        text, inside = text_of(cell), [name for name, _ in blocks]
        if boundary := _boundary(cell):
            _cross(blocks, *boundary, number)
            has_prompt = boundary[1] == "PROMPT" or (has_prompt and boundary[1] != "QUESTION")
        elif "TESTS" in inside or _is_left_out(cell) or (is_otters and OTTER_IGNORES.match(text)):
            yield CellFate(number, cell, "hidden")
        elif "SOLUTION" in inside and "otter_include" not in _tags(cell):
            is_prose = cell["cell_type"] != "code"
            yield CellFate(number, cell, "hidden" if is_prose and has_prompt else "solution")
            has_prompt |= is_prose  # One place to answer is enough.
        else:
            yield CellFate(number, cell, "solution" if _is_solution(cell) else "shown")
    for name, number in blocks:
        raise ValueError(f"Cell {number} has BEGIN {name} with no END {name}.")


def _unfenced(cell: BookCell) -> Iterator[BookCell]:
    """otter lets a fenced block in Markdown stand for a raw cell."""
    parts = FENCED.split(text_of(cell)) if cell["cell_type"] == "markdown" else []
    if len(parts) < 2:
        yield cell
        return
    for place, text in enumerate(parts):
        if text.strip():
            kind = {"cell_type": "raw" if place % 2 else "markdown"}
            own_id = {"id": f"{cell['id'][:58]}-{place}"} if "id" in cell else {}
            yield with_text(cell | kind | own_id, text.strip("\n"))


def _boundary(cell: BookCell) -> tuple[str, str] | None:
    text = text_of(cell)
    found = BOUNDARY.match(text) if cell["cell_type"] == "raw" else None
    if not found or re.search(rf"\n.*END\s+{found[2]}", text, re.IGNORECASE):
        return None
    return found[1].upper(), found[2].upper()


def _cross(blocks: list[tuple[str, int]], edge: str, name: str, number: int) -> None:
    if edge == "BEGIN":
        blocks.append((name, number))
    elif not blocks or blocks.pop()[0] != name:
        raise ValueError(f"Cell {number} has END {name} out of place. Markers come in pairs.")


def _tags(cell: BookCell) -> set[str]:
    return {str(tag).lower() for tag in (cell.get("metadata") or {}).get("tags") or []}


def _is_left_out(cell: BookCell) -> bool:
    text, kind = text_of(cell), cell["cell_type"]
    if kind == "markdown":
        return bool(re.match(r"(?i)## *ignore *##|# *ignore *(\n|$)", text))
    return bool(LEFT_OUT.match(text) or (kind == "raw" and CONFIG.match(text)))


def _is_solution(cell: BookCell) -> bool:
    nbgrader = (cell.get("metadata") or {}).get("nbgrader") or {}
    is_marked = nbgrader.get("solution") or _tags(cell) & SOLUTION_TAGS
    return bool(is_marked and text_of(cell).strip()) and not LEFT_BLANK.search(text_of(cell))
