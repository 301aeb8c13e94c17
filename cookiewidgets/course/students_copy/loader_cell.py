"""The folded cell that brings a lesson's exercises into its notebook.

A source reads them from exercises.py. The students' copy carries them in the cell itself, so that
it is one file, which works wherever it is taken.
"""

import json
import re

from ...lessons.define.loading import pack
from ..notebook import Book, new_cell, text_of, with_text

NAME = "load-exercises"
OPENING = "# (This loads the lesson's exercises.)\nfrom cookiewidgets.lessons import "
FROM_THE_FILE = f"{OPENING}load_exercises\n\nload_exercises();"
CALL = re.compile(r"""^load_exercises\((["']exercises\.py["'])?\);?[ \t]*$\n?""", re.MULTILINE)


def reading_the_file(book: Book) -> Book:
    return _with_loader(book, FROM_THE_FILE)


def carrying(book: Book, names: list[str], script: str) -> Book:
    packed = f', "{pack(script)}"' if script else ""
    call = f"unpack_exercises({json.dumps(names, ensure_ascii=False)}{packed})"
    return _with_loader(book, f"{OPENING}unpack_exercises\n\n{call}")


def without_loader(book: Book) -> Book:
    cells = [cell for cell in book["cells"] if text_of(cell).strip() != FROM_THE_FILE]
    return book | {"cells": [with_text(cell, CALL.sub("", text_of(cell))) for cell in cells]}


def _with_loader(book: Book, code: str) -> Book:
    cells = without_loader(book)["cells"]
    name = f"{NAME}-first" if any(cell.get("id") == NAME for cell in cells) else NAME
    loader = new_cell(book, "code", name, code) | {"metadata": {"jupyter": {"source_hidden": True}}}
    first = next((n for n, cell in enumerate(cells) if cell["cell_type"] == "code"), len(cells))
    return book | {"cells": [*cells[:first], loader, *cells[first:]]}
