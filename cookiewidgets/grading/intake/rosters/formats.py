"""What the columns of each LMS's export mean."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...csv_file import CsvRow

NUMBER = r"\d+(?:[.,]\d+)?"
WORKSHEET = "Moodle grading worksheet"
IDS = (
    r"user ?name|(sis )?(user|login) id|student id|id number|org ?defined ?id|e-?mail.*"
    r"|nom d.utilisateur|numéro d.identification|(adresse (de )?)?(courriel|e-?mail|mail)"
    r"|nombre de usuario|número de id|dirección (de )?(correo.*|e-?mail)|correo electrónico"
)
GROUP = r"groups?|groupes?|grupos?"
FIRST_NAME = r"first ?name|vorname|prénom|nombre(\(s\))?|voornaam"
LAST_NAME = r"last ?name|surname|nachname|nom( de famille)?|apellido.*|achternaam"


class Column(NamedTuple):
    """A column for marks. `out_of` is its full marks, where the export gives them."""

    position: int
    title: str
    out_of: float | None = None
    in_points: bool = True


@dataclass
class Format:
    """Where things are, by column.

    `key` holds the very id that the `lms`'s download gives, and `ids` hold others, such as an
    email. `names` is the full name, or the first and the last. `new_title` is for a new column.
    `modified` holds the time at which a mark was last changed.
    """

    title: str
    lms: str
    marks: list[Column]
    names: list[int]
    ids: list[int]
    key: int | None = None
    groups: list[int] = field(default_factory=list)
    new_title: str = "{}"
    last_column: int | None = None
    modified: int | None = None


def canvas(header: CsvRow, rows: Sequence[CsvRow]) -> Format | None:
    titles = [title.casefold() for title in header.cells]
    names = [1, 0] if titles[:2] == ["lastname", "firstname"] else [0]
    if titles[len(names) : len(names) + 1] != ["id"] or titles[0] not in ("student", "lastname"):
        return None
    if "section" not in titles:
        raise ValueError("it has no Section column, which Canvas needs to import it")
    possible = next((row for row in rows if "points possible" in row[0].casefold()), None)
    marks = [
        Column(n, re.sub(r" \(\d+\)$", "", title), number(possible[n]) if possible else None)
        for n, title in enumerate(header.cells)
        if n > titles.index("section")
        and _is_an_assignment(title, possible[n] if possible else None)
    ]
    return Format("Canvas gradebook", "canvas", marks, names, _titled(header, IDS), len(names))


def _is_an_assignment(title: str, possible: str | None) -> bool:
    """The other columns are totals and the instructor's notes."""
    total = re.search(r"(Current|Final|Override) (Score|Points|Grade|Status)", title)
    has_points = title not in ("", "Notes") if possible is None else number(possible) is not None
    return not total and (has_points or bool(re.search(r"\(\d+\)$", title)))


def moodle_worksheet(header: CsvRow, rows: Sequence[CsvRow]) -> Format | None:
    """Moodle translates the titles, so a worksheet is also known by its shape."""
    known = _titled(header, "identifier|identifiant|identificador")
    if not known and not _are_participants([row[0] for row in rows if row[0]]):
        return None
    if _titled(header, "scale|barème|escala"):
        raise ValueError("its assignment is graded on a scale. Grade it in points")
    most = _titled(header, "maximum grade|note maximale|calificación máxima")
    grades = _titled(header, "grade|note|calificación") if known else []
    names, groups = _titled(header, "full name|nom complet|nombre completo"), _titled(header, GROUP)
    if not grades:
        most = _constant_numbers(header, rows)
        if not (grades := [n - 1 for n in most]):
            return None
        names, groups = [1], [*range(2, grades[0])]
    out_of = next(filter(None, (number(row[n]) for row in rows for n in most)), None)
    marks = [Column(grades[0], header[grades[0]], out_of)]
    found = Format(WORKSHEET, "moodle", marks, names, _titled(header, IDS), [*known, 0][0], groups)
    dates = [n for n in _titled(header, r".+[(\uff08].+[)\uff09]") if n > grades[0]]
    found.modified = max(dates, default=None)  # The submission's comes first, then the grade's.
    return found


def _are_participants(cells: Sequence[str]) -> bool:
    """One word and a number in each, such as Teilnehmer/in71, unlike a student's s1234567."""
    words = {re.sub(r"\d+$", "", cell) for cell in cells}
    return len(words) == 1 and all(
        word not in cells and not word.islower() and len(word) > 2 for word in words
    )


def _constant_numbers(header: CsvRow, rows: Sequence[CsvRow]) -> list[int]:
    """The last column with one number in every row, as the maximum grade has."""
    columns = [{row[n] for row in rows if row[0]} for n in range(len(header.written))]
    return [n for n, cells in enumerate(columns) if n > 2 and _is_one_number(cells)][-1:]


def _is_one_number(cells: set[str]) -> bool:
    return len(cells) == 1 and number(*cells) is not None


def blackboard(header: CsvRow, rows: Sequence[CsvRow]) -> Format | None:
    """A column of marks is titled such as `Bot [Total Pts: 10 Score] |4711`."""
    numbered = _titled(header, r".*\|\d+")
    key = _titled(header, "username") or ([2] if numbered else [])
    if not key or not (numbered or _titled(header, r"student id|availability|.*\[total pts.*")):
        return None
    marks = []
    for n in sorted({*numbered, *_titled(header, r".*\[total pts.*")}):
        title, _, facts = header[n].rpartition(" [")
        points = re.search(rf": *({NUMBER})", facts)  # A total has "up to" before its number.
        if not title:
            marks.append(Column(n, header[n].rpartition("|")[0].strip()))
        elif points and "Text" not in facts:
            in_points = not re.search("Letter|Complete|Percentage", facts)
            marks.append(Column(n, title, number(points[1]), in_points))
    names = _names(header) or ([1, 0] if key == [2] else [])
    return Format("Blackboard gradebook", "blackboard", marks, names, _titled(header, IDS), key[0])


def brightspace(header: CsvRow, rows: Sequence[CsvRow]) -> Format | None:
    """A column of marks is titled such as `Bot Points Grade <Numeric MaxPoints:10>`."""
    end = _titled(header, "end-of-line indicator")
    graded = _titled(header, ".* points grade( <.*)?")
    if not _titled(header, "org ?defined ?id|username") or not (end or graded):
        return None
    marks = []
    for n in graded:
        points = re.search(rf"(?i)Max ?Points: ?({NUMBER})", header[n])
        title = re.sub(r"(?is) points grade( <.*)?$", "", header[n])
        marks.append(Column(n, title, number(points[1]) if points else None))
    found = Format("Brightspace gradebook", "", marks, _names(header), _titled(header, IDS))
    found.new_title, found.last_column = "{} Points Grade", end[0] if end else None
    return found


def moodle_gradebook(header: CsvRow, rows: Sequence[CsvRow]) -> Format | None:
    """A column of marks is titled such as `Assignment: Bot (Real)`."""
    names, ids = _names(header), _titled(header, IDS)
    real = _titled(header, r".+\((real|punkte|brut)\)")
    items = real or _titled(header, r".+\((percentage|pourcentage|porcentaje|lett(er|re)|letra)\)")
    last = "id number|last downloaded.*|dernier téléchargement.*|última descarga.*"
    if not (names and ids and (items or _titled(header, last))):
        return None
    totals = _titled(header, r"(?!\w+\s?:)(.*\b(total|gesamt)\b.*)")
    marks = [
        Column(n, re.sub(r"^\w+\s?:\s*|\s*\(\w+\)$", "", header[n]), in_points=bool(real))
        for n in items
        if n not in totals
    ]
    return Format("Moodle gradebook", "", marks, names, ids, groups=_titled(header, GROUP))


FORMATS: tuple[Callable[[CsvRow, Sequence[CsvRow]], Format | None], ...] = (
    canvas,
    brightspace,
    blackboard,
    moodle_gradebook,
    moodle_worksheet,
)


def number(text: str) -> float | None:
    return float(text.replace(",", ".")) if re.fullmatch(NUMBER, text) else None


def _titled(header: CsvRow, pattern: str) -> list[int]:
    return [
        n
        for n, cell in enumerate(header.cells)
        if re.fullmatch(pattern, cell, re.IGNORECASE | re.DOTALL)
    ]


def _names(header: CsvRow) -> list[int]:
    return _titled(header, FIRST_NAME)[:1] + _titled(header, LAST_NAME)[:1]
