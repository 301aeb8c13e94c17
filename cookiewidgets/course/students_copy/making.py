"""The copy of a notebook that students get. `assign`, `site` and `lab` all make it here."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from ...lessons.define.exercise import Exercise
from ...play.files import decoded
from ...screens.kept_answers import KEY
from ..notebook import Book, BookCell, as_bytes, text_of, with_text
from .blanks import YOUR_ANSWER, blank, last_checks
from .folding import portions
from .hidden_answers import with_stand_ins
from .markers import Stretch, stretches
from .secret_cells import SOLUTION_TAGS, CellFate, fates


def students_copy(book: Book, exercises: Mapping[str, Exercise]) -> bytes:
    """The file for students. The key's `exercises` say what kind each hidden answer is."""
    copy = students_book(book)
    cells = [
        with_text(cell, with_stand_ins(text_of(cell), exercises)) if _is_code(cell) else cell
        for cell in copy["cells"]
    ]
    return as_bytes(copy | {"cells": cells})


def students_file(path: Path) -> bytes:
    """A module or a page of Markdown may have solutions too."""
    content = path.read_bytes()
    if path.suffix.lower() not in (".py", ".md"):
        return content
    text = decoded(content).replace("\r\n", "\n")
    try:
        is_code = path.suffix.lower() == ".py"
        shown = stripped(text, is_code=is_code)
        shown = students_script(text, {}) if is_code and shown != text else shown
    except ValueError as error:
        raise ValueError(f"{path} {error}") from None
    return content if shown == text else shown.encode()


def students_script(text: str, exercises: Mapping[str, Exercise]) -> str:
    return with_stand_ins(stripped(text, is_code=True), exercises)


def stripped(text: str, *, is_code: bool) -> str:
    """A file's text with nothing secret in it."""
    return _shown(stretches(text, is_code=is_code), "", is_code=is_code)


def students_book(book: Book) -> Book:
    """The notebook with nothing secret, no outputs, and none of its author's clicked answers."""
    cut = [(each, _stretches(each)) for each in fates(book["cells"])]
    cells, later = list[BookCell](), ""
    for each, parts in reversed(cut):
        is_code = _is_code(each.cell)
        if each.fate != "hidden":
            cells += _folded(_cleaned(each.cell, _shown(parts, later, is_code=is_code)))[::-1]
        later += _not_solutions(parts) if is_code else ""
    metadata = {k: v for k, v in (book.get("metadata") or {}).items() if k not in ("widgets", KEY)}
    if re.search(r"hidden\W+True", str(metadata.get("otter"))):  # It holds the tests.
        del metadata["otter"]
    return book | {"cells": cells[::-1], "metadata": metadata}


def _folded(cell: BookCell) -> list[BookCell]:
    """Definitions go in collapsed cells of their own. The last of the cells keeps the id."""
    found, cells = portions(text_of(cell)) if _is_code(cell) else [], list[BookCell]()
    for number, (text, is_folded) in enumerate(found, 1):
        own = cell
        if number < len(found):
            own = cell | {"metadata": {}}
            own |= {"id": f"{cell['id'][:56]}-{number}"} if "id" in cell else {}
        collapsed = {"jupyter": {"source_hidden": True}, "cellView": "form"} if is_folded else {}
        cells.append(with_text(own, text) | {"metadata": own["metadata"] | collapsed})
    return cells or [cell]


def _is_code(cell: BookCell) -> bool:
    return bool(cell["cell_type"] == "code")


def _stretches(each: CellFate) -> list[Stretch]:
    text, is_code = text_of(each.cell), _is_code(each.cell)
    if each.fate == "hidden":
        return [Stretch("hidden", text.split("\n"))]
    try:
        parts = stretches(text, is_code=is_code)
    except ValueError as error:
        raise ValueError(f"Cell {each.number} {error}") from None
    has_own = any(part.fate == "solution" for part in parts) or "NO PROMPT" in text
    if each.fate == "shown" or has_own:
        return parts
    lines, checks = text.rstrip().split("\n"), last_checks(text) if is_code else []
    return [Stretch("solution", lines[: len(lines) - len(checks)]), Stretch("shown", checks)]


def _shown(parts: list[Stretch], later: str, *, is_code: bool) -> str:
    lines = []
    for number, (fate, own, indent) in enumerate(parts):
        if fate == "solution" and is_code:
            lines += blank(own, indent, _not_solutions(parts[number:]) + later)
        elif fate != "hidden":
            lines += own if fate == "shown" else [YOUR_ANSWER]
    return "\n".join(lines)


def _not_solutions(parts: list[Stretch]) -> str:
    return "".join(f"{line}\n" for part in parts if part.fate != "solution" for line in part.lines)


def _cleaned(cell: BookCell, text: str) -> BookCell:
    metadata = dict(cell.get("metadata") or {})
    private = [KEY, "execution"]
    if text != text_of(cell):  # Or its blank would be taken for a solution in its turn.
        private.append("nbgrader")
        if "tags" in metadata:
            metadata["tags"] = [x for x in metadata["tags"] if str(x).lower() not in SOLUTION_TAGS]
    metadata = {name: value for name, value in metadata.items() if name not in private}
    copy = with_text(cell, text) | {"metadata": metadata}
    if shown := {k: v for k, v in copy.pop("attachments", {}).items() if _is_attached(k, text)}:
        copy["attachments"] = shown
    return copy | ({"outputs": [], "execution_count": None} if _is_code(cell) else {})


def _is_attached(name: str, text: str) -> bool:
    return bool(re.search(rf"attachment:{re.escape(unquote(name))}(?![\w.-])", unquote(text)))
