"""CSV files that a spreadsheet opens properly, and in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from ..play.files import PathLike, write_whole

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # With their full-width twins.


def write_csv(path: PathLike, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Replace the file in one step."""
    write_whole(path, as_csv(header, rows))


def as_csv(header: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """The byte order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in [header, *rows])
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: object) -> object:
    if isinstance(cell, str) and (
        cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r", "\n"))
    ):
        return f"'{cell}"
    return cell
