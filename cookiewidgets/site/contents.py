"""The notebooks and files that a site publishes: a course's, and any that were added by name."""

import json
import os
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..course import Assignment, Course, handouts
from ..course.data_files import FOR_THE_INSTRUCTOR, files_under
from ..course.handouts import Assign, Handouts
from ..course.notebook import checked_in, read_notebook, text_of, title_of
from ..course.students_copy.making import students_file
from ..course.weeks import lesson_at, place_of
from ..screens.kept_answers import FORMAT, KEY

KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
MOST_BYTES = 20_000_000  # For one file.


@dataclass(frozen=True)
class Contents:
    title: str
    weeks: list[dict[str, Any]] = field(default_factory=list)
    """Each has a `title`, its `paths`, and its notebooks' `files`."""
    of_course: Handouts = field(default_factory=dict)
    added: Handouts = field(default_factory=dict)
    own_course: bool = False
    """Whether the course is from an instructor's file."""

    @property
    def files(self) -> Handouts:
        return self.of_course | self.added

    def with_course(self, course: Course, assign: Assign) -> "Contents":
        """This course in place of the one before. What was added by name stays."""
        files = handouts.of_course(course, assign, self.added)
        added = _not_replaced(self.added, files)
        title = self.title if course.is_ours and self.title else course.title
        return Contents(title, weeks_of(course), files, added, own_course=not course.is_ours)

    def with_added(self, named: Sequence[Path], assign: Assign) -> "Contents":
        paths = [path for each in named for path in _files_meant(each)]
        top = self._top_folder(paths)
        notebooks = [lesson_at(path, top) for path in paths if is_notebook(path.name)]
        others = [path for path in paths if not is_notebook(path.name)]
        files = handouts.of_notebooks(notebooks, assign, self.files)
        files |= {place_of(path, top): students_file(path) for path in others}
        now = _not_replaced(self.added, files) | files
        added = {name: now[name] for name in [*self.added, *files] if name in now}
        return replace(self, added=added)

    def _top_folder(self, paths: list[Path]) -> Path:
        """The folder that the site mirrors: the lowest that holds all the files, or else this one.

        A file that is on the site keeps its place, and a notebook does not take another's.
        """
        here, whole = Path.cwd(), [Path(os.path.abspath(path)) for path in paths]
        notebooks = [path for path in whole if is_notebook(path.name)]
        used = [path for each in notebooks for path in Assignment(each, "").files().values()]
        lowest = Path(os.path.commonpath([os.path.abspath(path.parent) for path in whole + used]))
        if not all(path.is_relative_to(here) for path in whole):
            return lowest
        is_known = any(place_of(path, here) in self.files for path in whole)
        taken = {path: self.files.get(place_of(path, lowest)) for path in notebooks}
        clashes = any(x and _title(x) != title_of(read_notebook(path)) for path, x in taken.items())
        return here if is_known or clashes or not notebooks else lowest

    def published(self) -> Handouts:
        """Each file as the site serves it."""
        _check(self.files)
        return {n: _for_the_site(x) if is_notebook(n) else x for n, x in self.files.items()}

    def outline(self) -> list[dict[str, Any]]:
        """What the front page lists: the weeks, and then any other notebooks."""
        in_weeks = {file for week in self.weeks for file in week["files"]}
        more = [n for n in self.added if is_notebook(n) and n not in {*in_weeks, *self.of_course}]
        groups: list[dict[str, Any]] = [
            week | {"week": number} for number, week in enumerate(self.weeks, 1)
        ]
        groups += [{"title": "More" if groups else "", "paths": [], "files": more}] if more else []
        return [each | {"lessons": [*map(self._row, each["files"])]} for each in groups]

    def _row(self, file: str) -> dict[str, Any]:
        book = json.loads(self.files[file])
        title = title_of(book) or Path(file).stem
        return {"file": file, "title": title, "exercises": checked_in(book)}


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def weeks_of(course: Course) -> list[dict[str, Any]]:
    return [
        {
            "title": week.title,
            "paths": week.paths,
            "files": [each.file for each in week.assignments],
            "deadline": next((each.deadline for each in week.assignments if each.due), ""),
        }
        for week in course.weeks
    ]


def _not_replaced(earlier: Handouts, files: Handouts) -> Handouts:
    """A notebook at the top has moved, if one of its name and title is now in a folder."""
    moved = {(Path(name).name, _title(files[name])) for name in files if is_notebook(name)}
    return {
        name: content
        for name, content in earlier.items()
        if name not in files and not (is_notebook(name) and (name, _title(content)) in moved)
    }


def _title(notebook: bytes) -> str | None:
    return title_of(json.loads(notebook))


def _files_meant(named: Path) -> list[Path]:
    named.stat()  # It names a file that is missing.
    if Path.cwd().is_relative_to(named.resolve()):
        raise ValueError(f"{named} is the whole folder. Name the notebooks and files to publish.")
    inside = files_under(named)
    return [path for path in inside if path == named or path.name not in FOR_THE_INSTRUCTOR]


def _check(files: Handouts) -> None:
    if not any(map(is_notebook, files)):
        raise ValueError("None of these files is a notebook. Name at least one .ipynb file.")
    seen: dict[str, str] = {}
    for name, content in files.items():
        if len(content) > MOST_BYTES:
            raise ValueError(f"{name} is over {MOST_BYTES // 10**6} MB, the most for one file.")
        if re.search(r"(^|/)\.|[%#?:]", name):
            raise ValueError(
                f"{name} cannot be published. Rename it so that no file or folder name starts with "
                "a dot or contains %, #, ? or a colon."
            )
        if seen.setdefault(name.casefold(), name) != name:
            raise ValueError(f"{name} and {seen[name.casefold()]} differ only in case. Rename one.")


def _for_the_site(content: bytes) -> bytes:
    """With the site's kernel, an id for each cell, and a note of what was published."""
    book, seen, edition = json.loads(content), set[str](), []
    for number, cell in enumerate(book["cells"]):
        text = cell["source"] = text_of(cell)
        checksum = zlib.crc32(text.encode("utf-8", "replace"))
        if not cell.get("id") or cell["id"] in seen or book.get("nbformat_minor", 0) < 5:
            cell["id"] = f"cell-{checksum}"  # The same from one edition to the next.
        cell["id"] += f"-{number}" if cell["id"] in seen else ""
        seen.add(cell["id"])
        is_to_fill_in = cell["cell_type"] == "code" and re.search(r"\.\.\.|student\(", text)
        edition.append([cell["id"], checksum, *([text] if is_to_fill_in else [])])
    book["metadata"] |= {"kernelspec": KERNEL, KEY: {"format": FORMAT, "edition": edition}}
    return json.dumps(book | {"nbformat": 4, "nbformat_minor": 5}, indent=1).encode()
