"""What `cookiewidgets assign` does: the students' copy, tried before and after it is made."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ...course import Assignment
from ...course.notebook import as_bytes, read_notebook, text_of
from ...course.students_copy.making import students_book, students_copy
from ...engine.words import counted, listed
from ...lessons import try_variants
from ...lessons.define.exercise import Exercise
from ...play.files import write_whole
from ...workers.confined.process import Sandbox
from ...workers.guards import WorkerGuard
from ...workers.notebook.program import Program
from ...workers.pool import Pool
from ...workers.wire import JobFailed
from ..console import say, scratch_folder
from ..failures import said
from ..run.sandbox_check import best_sandbox
from .folders import Files, depth_for, folder_of, key_files, students_files
from .judging import Attempt, Judged, judged
from .key import Exercises, Item, KeyFiles, answer_to, exercises_of, items_of

SHORTEST_TELLTALE = 12  # A shorter reply, such as "Right.", may stand anywhere by chance.
COPY = "The students' copy"


def assign(homework: Assignment, target: Path, seconds: float) -> None:
    if target.suffix != ".ipynb" or target.resolve() == homework.notebook.resolve():
        raise ValueError(
            f"The students' copy needs a name of its own that ends in .ipynb, not {target}."
        )
    if target.exists() and _is_somebodys_work(target):
        raise ValueError(
            f"{target} holds solutions or outputs. Choose another name with -o, or delete it."
        )
    content, (summary, *warnings) = tried_copy(homework, seconds)
    write_whole(target, content)
    say(f"Wrote {target}: {summary}", *warnings)
    if files := homework.files():
        say(f"Hand out {listed(files)} with it.")


def _is_somebodys_work(path: Path) -> bool:
    """An earlier students' copy, which may be replaced, has nothing that a copy would leave out."""
    book = read_notebook(path)
    kept = students_book(book)["cells"]
    return [*map(text_of, kept)] != [*map(text_of, book["cells"])] or any(
        cell.get("outputs") for cell in book["cells"]
    )


def tried_copy(homework: Assignment, seconds: float) -> tuple[bytes, list[str]]:
    """The students' copy, and what to tell the instructor about it."""
    with scratch_folder() as scratch:
        sandbox, files = best_sandbox(scratch), key_files(homework)
        file = depth_for(files) + homework.notebook.name
        key = KeyFiles(folder_of(scratch, file, homework.key_notebook(), files), file, seconds)
        with Pool(1) as pool:
            items: Any = answer_to(partial(items_of, key), pool, homework.notebook.name)
            made: Any = answer_to(partial(_making, homework, key, sandbox), pool, file)
        content, telltales = made
        folder = folder_of(scratch, file, _runnable(homework, content), students_files(homework))
        copy = key._replace(folder=folder, seed=1)  # A student's Python has other luck.
        with Pool(1, hash_seed=1) as pool:
            try:
                own: Any = answer_to(partial(items_of, copy), pool, file)
            except ValueError as error:
                raise ValueError(f"{COPY} of {error}") from None
    return content, [*_described(items, _hidden(content, items, own, telltales))]


def _described(items: list[Item], hidden: list[str]) -> Iterator[str]:
    yield f"{counted(len(items), 'exercise')}, {sum(item.points for item in items):g} points."
    if shown := [item.name for item in items if item.name not in hidden and not item.is_written]:
        yield (
            f"The answer is not hidden for {listed(shown)}. Students are told at once whether "
            "they are right, and can find it in the notebook."
        )


def _making(
    homework: Assignment, key: KeyFiles, sandbox: Sandbox, guard: WorkerGuard
) -> Iterator[tuple[bytes, dict[str, list[str]]]]:
    """A worker's job. It gives the copy, and the replies that would give each exercise away."""
    exercises, name = exercises_of(key, guard), homework.notebook.name

    def run(content: bytes, files: Files) -> Judged:
        folder = folder_of(sandbox.scratch, key.file, content, files)
        return judged(Attempt(Program(sandbox, folder, key.file, key.seconds), {}), exercises)

    try:
        _check_variants(exercises, name)
        if homework.is_homework:
            _check_solutions(run(as_bytes(homework.book), key_files(homework)), exercises, name)
        copy = students_copy(homework.book, exercises)
        _check_blanks(run(_runnable(homework, copy), students_files(homework)))
    except ValueError as error:
        raise JobFailed(str(error)) from None
    yield copy, {name: _replies(exercise) for name, exercise in exercises.items()}


def _runnable(homework: Assignment, copy: bytes) -> bytes:
    """With any exercises that are defined in a file beside it."""
    return as_bytes(homework.with_exercises(json.loads(copy)))


def _check_variants(exercises: Exercises, source: str) -> None:
    personal = [name for name, exercise in exercises.items() if exercise.is_personal]
    if problems := [f"{name}: {each}" for name in personal for each in try_variants(name).problems]:
        raise ValueError(
            f"In {source}, an exercise fails with some of the numbers that students could get. "
            f"{' '.join(problems[:3])}"
        )


def _check_solutions(result: Judged, exercises: Exercises, source: str) -> None:
    """What is answered by clicks or in words needs no solution."""
    if result.trouble:
        raise ValueError(f"{source} cannot be marked. {result.trouble}")
    for name, verdict in result.verdicts.items():
        kind = exercises[name].kind
        is_clicked = kind in ("choice", "puzzle") and verdict.status == "blank"
        if not (verdict or is_clicked or kind == "written"):
            why = [verdict.title, verdict.message, verdict.details, *map(said, result.failures[:1])]
            raise ValueError(f"In {source}, the solution to {name} does not pass. {' '.join(why)}")


def _check_blanks(result: Judged) -> None:
    verdicts = result.verdicts.items()
    if solved := [name for name, each in verdicts if each.points or each.status == "written"]:
        raise ValueError(
            f"{COPY} would still hold the solution to {listed(solved)}. "
            "Put it between ### BEGIN SOLUTION and ### END SOLUTION."
        )


def _hidden(
    content: bytes, items: list[Item], own: list[Item], telltales: dict[str, list[str]]
) -> list[str]:
    """The exercises that the copy has no key to. It must hold none of their replies either."""
    if lost := [item.name for item in items if item.name not in {each.name for each in own}]:
        raise ValueError(
            f"{COPY} would not define {listed(lost)}. Put the markers around the answer only, not "
            "around the whole definition."
        )
    asked = {item.name: item.asked for item in own}
    if unsteady := [item.name for item in items if item.asked != asked[item.name]]:
        raise ValueError(
            f"The numbers in {listed(unsteady)} change between runs, so students would see one "
            "version and be marked on another. Make every random choice inside `numbers=`, with "
            "its `rng`. Choose from a list, because the order of a set can change."
        )
    text = "\n".join(map(text_of, json.loads(content)["cells"]))
    hidden = [item.name for item in own if item.is_hidden]
    for name in hidden:
        if told := [reply for reply in telltales[name] if reply in text]:
            raise ValueError(f'{COPY} would give away {name}, with "{told[0]}". Hide that too.')
    return hidden


def _replies(exercise: Exercise) -> list[str]:
    options = exercise.options.values() if isinstance(exercise.options, dict) else ()
    replies = [*exercise.mistakes, *options, exercise.praise]
    return [each for each in replies if isinstance(each, str) and len(each) >= SHORTEST_TELLTALE]
