"""A lesson or a homework: its notebook, its exercises, and the files that go with it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path

from ..learner.tracebacks import learners_line, what_happened
from ..lessons.define.exercise import Exercise
from ..lessons.define.loading import EXERCISES, LESSON_FOLDERS, defined_in
from ..lessons.session import COURSE, INSTALLED
from ..play.files import decoded
from .data_files import named_files, written_files
from .late_rule import LateRule
from .notebook import (
    Book,
    as_bytes,
    checked_in,
    defined_in_cells,
    defines_exercises,
    read_notebook,
    text_of,
    title_of,
)
from .students_copy import loader_cell
from .students_copy.making import students_book, students_file, students_script

OPENER = "opener.py"


def lesson_number(named: int | str) -> str | None:
    """A lesson's number as the manual gives it, such as "3b" for "03B". None if it is no number."""
    found = re.fullmatch(r"0*(\d+[a-z]?)", str(named).strip().lower())
    return found[1] if found else None


OUR_LESSONS = {lesson_number(name.split("-")[0]): name for name in INSTALLED}
"""The folder's name for each number."""


@dataclass(frozen=True)
class Assignment:
    notebook: Path
    """The instructor's source."""
    file: str
    """Where students find their copy, from the top of the course."""
    folder: Path | None = None
    """A lesson's own folder, which may hold its exercises and its opener."""
    is_homework: bool = False
    listed_files: Mapping[str, Path] = field(default_factory=dict)
    """Those that the course file lists, by their paths from the notebook's copy."""
    due: datetime | None = None
    """It has a time zone only if the course file gives one."""
    late: LateRule | None = None

    @property
    def name(self) -> str:
        return self.notebook.stem

    @property
    def number(self) -> str | None:
        return lesson_number(self.name.split("-")[0])

    @cached_property
    def book(self) -> Book:
        return read_notebook(self.notebook)

    @cached_property
    def without_secrets(self) -> Book:
        try:
            return students_book(self.book)
        except ValueError as error:
            raise ValueError(f"{self.notebook}: {error}") from None

    @property
    def title(self) -> str:
        return title_of(self.without_secrets) or self.name

    @property
    def deadline(self) -> str:
        """The due date and the late rule, as students read them."""
        if not self.due:
            return ""
        when = f"{self.due:%A} {self.due.day} {self.due:%B %Y, %H:%M %Z}".strip()
        return f"Due {when}. {self.late or ''}".strip()

    @property
    def opener(self) -> Path | None:
        return self._part(OPENER)

    def files(self) -> dict[str, Path]:
        """What students get with the notebook, by its path from there. It may begin with `..`."""
        copy = self.without_secrets
        words = set(re.findall(r"[\w./-]*\w", "\n".join(map(text_of, copy["cells"]))))
        in_prompts = {k: v for k, v in named_files(self.book, self._home).items() if k in words}
        named = named_files(copy, self._home, students_file) | in_prompts
        made = written_files(self.book)
        return {**{k: v for k, v in named.items() if k not in made}, **self.listed_files}

    def key_files(self) -> dict[str, Path]:
        """What the key may read: the students' files, and any that only a secret part names."""
        return named_files(self.book, self._home) | self.files()

    def key_notebook(self) -> bytes:
        """A notebook that defines every exercise, with its answer, when run beside `key_files`."""
        if self.is_homework and not self._part(EXERCISES):
            return as_bytes(self.book)
        book = self.book if defines_exercises(self.book) else self.book | {"cells": []}
        return as_bytes(loader_cell.carrying(book, self._carried(), self._edited_script))

    def with_exercises(self, copy: Book) -> Book:
        """The students' copy, carrying whichever exercises their own package would get wrong."""
        names, script = self._carried(), self._edited_script
        if not script and (self.is_homework or not names or names in INSTALLED.values()):
            return loader_cell.without_loader(copy)
        try:
            return loader_cell.carrying(copy, names, students_script(script, self._edited))
        except ValueError as error:
            raise ValueError(f"{self._part(EXERCISES)} {error}") from None

    @property
    def _home(self) -> Path:
        return self.folder or self.notebook.parent

    def _part(self, name: str) -> Path | None:
        return self.folder / name if self.folder and (self.folder / name).is_file() else None

    @cached_property
    def _edited_script(self) -> str:
        """The text of exercises.py, unless the package has the very same."""
        own, installed = self._part(EXERCISES), LESSON_FOLDERS / self.name / EXERCISES
        text = decoded(own.read_bytes()).replace("\r\n", "\n") if own else ""
        return "" if installed.is_file() and text == installed.read_text("utf-8") else text

    @cached_property
    def _edited(self) -> dict[str, Exercise]:
        path = self._part(EXERCISES)
        try:
            return defined_in(self._edited_script, str(path))
        except Exception as error:
            raise ValueError(
                f"{path} fails. {what_happened(error)}{learners_line(error)}"
            ) from None

    def _carried(self) -> list[str]:
        """An exercise belongs to a lesson for as long as its notebook checks it."""
        known = {*self._edited, *COURSE} - defined_in_cells(self.book)
        return [name for name in checked_in(self.book) if name in known]
