"""What `cookiewidgets assign` does: the students' copy, tried before and after it is made."""

import json
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...engine.words import counted, listed
from ...lessons.defining import Exercise
from ...lessons.hiding import with_stand_ins
from ...lessons.marking import Key as Exercises
from ...play.files import write_whole
from ...screens.kept import KEY
from ...workers.notebook.cells import cells_of, source_text
from ..console import say, scratch_folder
from ..downloads import File, Student, Upload
from ..request import lone_student
from .markers import MARKER, blank, stripped
from .running import Key, answers_of, key_from

SHORTEST_TELLTALE = 12  # A shorter reply, such as "Right.", may stand anywhere by chance.


def assign(source: Path, target: Path, seconds: float) -> None:
    book = read_notebook(source)
    if target.suffix != ".ipynb" or target.resolve() == source.resolve():
        raise ValueError(
            f"The students' copy needs a name of its own that ends in .ipynb, not {target}."
        )
    with scratch_folder() as scratch, ExitStack() as opened:
        author = lone_student(source, scratch, opened)
        key = key_from(author, scratch / "bot0", seconds, variants=True)
        _check_solutions(author, key, scratch / "bot1", seconds)
        content = _students_copy(book, key.exercises())
        copy = File((target.name,), len(content), lambda: content)
        student = replace(author, name="The students' copy", uploads=[Upload(copy)])
        hidden = _check_copy(student, key, scratch, seconds)
    write_whole(target, content)
    exercises = key.exercises()
    points = sum(exercise.points for exercise in exercises.values())
    say(f"Wrote {target}: {counted(len(exercises), 'exercise')}, {points:g} points.")
    if shown := [name for name in exercises if name not in hidden]:
        say(f"Students can read the key to {listed(shown)}, which is not between hidden markers.")


def read_notebook(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise ValueError(f"There is no file called {path}. Check its spelling and its folder.")
    cells_of(path.name, path.read_bytes())  # It says what is wrong with one that is damaged.
    text = source_text(path.read_bytes())
    book = json.loads(text, strict=False) if text.lstrip().startswith("{") else {}
    if path.suffix != ".ipynb" or "cells" not in book:
        raise ValueError(f"{path} is not a notebook. Save the homework from Jupyter, as .ipynb.")
    return dict(book)


def _check_solutions(author: Student, key: Key, folder: Path, seconds: float) -> None:
    """A question or a puzzle is answered by clicks, so it needs no solution."""
    answers = answers_of(author, key, folder, seconds)
    if answers.trouble:
        raise ValueError(f"{author.name} cannot be marked. {answers.trouble}")
    for name, exercise in key.exercises().items():
        verdict = answers.verdicts[name]
        is_clicked = exercise.kind in ("choice", "puzzle") and verdict.status == "blank"
        if not verdict and not is_clicked:
            why = f"{verdict.title} {verdict.message} {verdict.details}".strip()
            raise ValueError(f"In {author.name}, the solution to {name} does not pass. {why}")


def _students_copy(book: dict[str, Any], exercises: Exercises) -> bytes:
    cells = []
    for number, cell in enumerate(book["cells"], 1):
        try:
            cells.append(_students_cell(cell, exercises))
        except ValueError as error:
            raise ValueError(f"Cell {number} {error}") from None
    metadata = {k: v for k, v in book.get("metadata", {}).items() if k not in ("widgets", KEY)}
    copy = book | {"cells": cells, "metadata": metadata}
    return (json.dumps(copy, indent=1, ensure_ascii=False) + "\n").encode()


def _students_cell(cell: dict[str, Any], exercises: Exercises) -> dict[str, Any]:
    text, is_code = "".join(cell.get("source", "")), cell["cell_type"] == "code"
    metadata = {k: v for k, v in cell.get("metadata", {}).items() if k not in (KEY, "execution")}
    lines = text.split("\n")
    if metadata.get("nbgrader", {}).get("solution") and not any(map(MARKER.match, lines)):
        text = "\n".join(blank(lines, "", is_code=is_code))
    text = stripped(text, is_code=is_code)
    text = with_stand_ins(text, exercises) if is_code else text
    unrun: dict[str, Any] = {"outputs": [], "execution_count": None} if is_code else {}
    return cell | {"source": text.splitlines(keepends=True), "metadata": metadata, **unrun}


def _check_copy(student: Student, key: Key, scratch: Path, seconds: float) -> list[str]:
    """See that it runs and gives nothing away, and say which of its exercises are hidden."""
    exercises, own = key.exercises(), key_from(student, scratch / "bot2", seconds).exercises()
    if lost := [name for name in exercises if name not in own]:
        raise ValueError(
            f"{student.name} lacks {listed(lost)}. Hide only the answer, not the whole call."
        )
    verdicts = answers_of(student, key, scratch / "bot3", seconds).verdicts
    if solved := [name for name, verdict in verdicts.items() if verdict]:
        raise ValueError(
            f"{student.name} would still hold the solution to {listed(solved)}. "
            "Put it between ### BEGIN SOLUTION and ### END SOLUTION."
        )
    cells = json.loads(student.uploads[0].file.read())["cells"]
    text = "\n".join("".join(cell["source"]) for cell in cells)
    hidden = [name for name in exercises if own[name].is_hidden]
    for name in hidden:
        if told := [reply for reply in _replies(exercises[name]) if reply in text]:
            raise ValueError(
                f'{student.name} would give away {name}, with "{told[0]}". Hide that too.'
            )
    return hidden


def _replies(exercise: Exercise) -> list[str]:
    options = exercise.options.values() if isinstance(exercise.options, dict) else ()
    replies = [*exercise.mistakes, *options, exercise.praise]
    return [each for each in replies if isinstance(each, str) and len(each) >= SHORTEST_TELLTALE]
