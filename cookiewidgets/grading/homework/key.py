"""The instructor's notebook, run in a worker of our own for the exercises that it defines."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ...lessons.answers.values import plain
from ...lessons.define.exercise import Exercise
from ...lessons.session import Recorder, current
from ...lessons.verdicts import Broken
from ...workers.guards import WorkerGuard
from ...workers.heartbeat import Crash
from ...workers.notebook.cells import cells_of
from ...workers.notebook.program import Failure
from ...workers.notebook.run import FileRun
from ...workers.pool import Job, Pool
from ...workers.wire import JobFailed
from ..console import steady
from ..failures import named, said
from ..in_sandbox.deferred_calls import defer_slow_calls

STUDENTS_ASKED = 8

Exercises = Mapping[str, Exercise]


class KeyFiles(NamedTuple):
    """A `folder` that holds the notebook `file`, and all that it reads."""

    folder: Path
    file: str
    seconds: float
    seed: int = 0


class Item(NamedTuple):
    """What the results need to know of an exercise."""

    name: str
    title: str
    points: float
    is_written: bool
    is_personal: bool
    is_hidden: bool
    asked: str
    """A digest of what it asks some students."""


@cache
def exercises_of(key: KeyFiles, guard: WorkerGuard) -> Exercises:
    """In a worker, which it takes over. So a worker loads only one key."""
    top = shutil.copytree(key.folder, tempfile.mkdtemp(dir=key.folder.parent), dirs_exist_ok=True)
    path = Path(top, key.file)
    cells, is_notebook = cells_of(path.name, path.read_bytes())
    os.chdir(top)
    defer_slow_calls()
    current().recorder = Recorder()
    run = FileRun(path, cells, is_notebook, key.seed)
    for cell in cells:
        if fault := run.fault_in(cell, guard.limit(key.seconds)):
            raise JobFailed(f"{path.name} does not run. {said(named(Failure(cell, fault)))}")
    run.close()
    guard.start()
    guard.heartbeat.clear()
    if not current().own:
        raise JobFailed(f"{path.name} defines no exercise. See docs/how-to/homework.md.")
    return dict(current().own)


def items_of(key: KeyFiles, guard: WorkerGuard) -> Iterator[list[Item]]:
    """A worker's job."""
    yield [
        Item(name, x.title, x.points, x.kind == "written", x.is_personal, _has_no_key(x), _asked(x))
        for name, x in exercises_of(key, guard).items()
    ]


def _has_no_key(exercise: Exercise) -> bool:
    return exercise.is_hidden and exercise.kind != "written"


def _asked(exercise: Exercise) -> str:
    """The order in which a set is written makes no difference to it."""
    asked: list[object] = []
    for student in range(STUDENTS_ASKED):
        with suppress(Broken):
            variant = exercise.variant(str(student))
            asked += [sorted(variant.prompt), _in_order(plain(variant.numbers))]
    return hashlib.sha256(steady(ascii(asked)).encode()).hexdigest()


def _in_order(value: Any) -> Any:
    if isinstance(value, dict | set | frozenset):
        parts = value.items() if isinstance(value, dict) else value
        return sorted(map(_in_order, parts), key=repr)
    return [*map(_in_order, value)] if isinstance(value, list | tuple) else value


def answer_to(job: Job, pool: Pool, notebook: str) -> object:
    """The answer of a job that runs the instructor's notebook."""
    if isinstance(answer := pool.run(job), Crash):
        raise ValueError(f"{notebook} does not run. It {answer.fault.what}")
    return answer
