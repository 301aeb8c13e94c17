"""Every file that students get, as `site` publishes it and `lab` copies it."""

import json
import posixpath
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from . import navigation
from .assignment import Assignment
from .notebook import Book, as_bytes, defines_exercises
from .students_copy.making import students_copy, students_file
from .weeks import START, Course

Handouts = dict[str, bytes]
"""Each file's content, by its path from the top of the course."""
Assign = Callable[[Assignment], bytes]
"""Makes the students' copy of a homework and tries it, as `cookiewidgets assign` does."""


def of_course(course: Course, assign: Assign, others: Iterable[str] = ()) -> Handouts:
    """The start page, the lessons, the homework and their files. A link may lead to `others`."""
    start = Assignment(course.start, START)
    books = _books([start, *course.assignments], assign, others)
    books[START] = navigation.with_weeks(books[START], course)
    for lesson in course.assignments:
        if not lesson.is_homework:
            books[lesson.file] = navigation.with_next(books[lesson.file], lesson, course)
    return _with_files(books, [start, *course.assignments])


def of_notebooks(
    notebooks: Sequence[Assignment], assign: Assign, others: Iterable[str]
) -> Handouts:
    return _with_files(_books(notebooks, assign, others), notebooks)


def _books(all_of: Sequence[Assignment], assign: Assign, others: Iterable[str]) -> dict[str, Book]:
    published = {name: Path(name) for name in others} | {x.file: x.notebook for x in all_of}
    return {
        each.file: navigation.with_live_links(
            each.with_exercises(_copy(each, assign)), each.notebook, each.file, published
        )
        for each in all_of
    }


def _copy(assignment: Assignment, assign: Assign) -> Book:
    source, copy = assignment.book, assignment.without_secrets
    hides_answers = students_copy(source, {}) != as_bytes(copy)
    if hides_answers or (assignment.is_homework and defines_exercises(source)):
        return dict(json.loads(assign(assignment)))
    return copy


def _with_files(books: dict[str, Book], assignments: Sequence[Assignment]) -> Handouts:
    files = {name: as_bytes(book) for name, book in books.items()}
    for each in assignments:
        for name, path in each.files().items():
            place = posixpath.normpath(posixpath.join(posixpath.dirname(each.file), name))
            if place.startswith("../"):
                raise ValueError(
                    f"{each.notebook} uses {name}, which students' copies could not reach. "
                    "Put that file in the notebook's folder, or in a folder inside it."
                )
            content = students_file(path)
            if files.setdefault(place, content) != content:
                raise ValueError(f"Two different files would both be {place}. Rename {path}.")
    return files
