"""A handed-in file that stays loaded in its worker, with a folder that each use finds unchanged."""

import gc
import os
import random
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ...learner.faults import Fault
from ...learner.redirect import Printed, redirected
from ...learner.seeding import seeded_numpy
from ..heartbeat import Crash
from ..pool import Pool
from ..time_limits import WorkerGuard
from .cells import Cell
from .run import Failure, cell_number, run_file

MOST_CRASHES = 3
SECONDS_FOR_THREADS = 5.0


class Ran(NamedTuple):
    """How a program's run went."""

    failures: list[Failure]
    left_threads: bool = False


class _Loaded(NamedTuple):
    names: dict[str, Any]
    ran: Ran
    working_folder: str


_loaded: list[_Loaded] = []  # A worker holds one program at most.


@dataclass(frozen=True)
class Program:
    """`file` is a path within `folder / "handed-in"`. The code runs in a copy of that folder.

    A cell may take `seconds`. `around` is entered while the cells run, and `imports` are made
    after them, so that each fresh copy of the process need not.
    """

    folder: Path
    file: str
    seconds: float
    around: Callable[[], AbstractContextManager[object]] = nullcontext
    imports: tuple[str, ...] = ()
    skipped: dict[int, Fault] = field(default_factory=dict)

    def prepare(self, guard: WorkerGuard) -> Ran:
        """In a worker: be as the run left things. `guard.afresh` then gives a copy to use up."""
        if not _loaded or guard.is_used_up:
            _loaded[:] = [self._run(guard)]
        for name in [name for name in self.imports if name not in sys.modules]:
            with suppress(Exception):
                guard.limit(self.seconds).call(import_module, name)
            gc.freeze()
        self.restore_folder()
        os.chdir(_loaded[0].working_folder)
        return _loaded[0].ran

    @property
    def names(self) -> dict[str, Any]:
        """In a worker, once it is prepared: all that the code defined."""
        return _loaded[0].names

    @property
    def path(self) -> Path:
        return self.folder / "work" / self.file

    def restore_folder(self) -> None:
        """Have the files as the run left them, whatever has been written since."""
        _mirror(self.folder / "loaded", self.folder / "work")

    def _run(self, guard: WorkerGuard) -> _Loaded:
        guard.reset()
        _mirror(self.folder / "handed-in", self.folder / "work")
        os.chdir(self.folder)
        sys.dont_write_bytecode = True
        sys.path.append(str(self.folder / "work"))
        with redirected(random.Random(0), Printed()), seeded_numpy(0), self.around():
            names, failures = run_file(self.path, guard, self.seconds, self.skipped)
            left_threads = _wait_for_threads()
        _mirror(self.folder / "work", self.folder / "loaded")
        guard.keep_state()
        return _Loaded(names, Ran(failures, left_threads), os.getcwd())


def run_in(pool: Pool, program: Program) -> tuple[Program, Ran]:
    """Run a program in the pool's one worker. If a cell ends the worker, begin again without it."""
    killings = 0
    while isinstance(answer := pool.run(partial(_prepared, program)), Crash):
        killings += answer.from_outside
        if answer.spot is None or (answer.from_outside and killings <= MOST_CRASHES):
            continue
        number = cell_number(answer.spot[2])
        if number < 0 or len(program.skipped) == MOST_CRASHES:
            return program, Ran([Failure(Cell(program.file, ""), answer.fault)])
        program = replace(program, skipped={**program.skipped, number: answer.fault})
    return program, answer


def _prepared(program: Program, guard: WorkerGuard) -> Iterator[Ran]:
    yield program.prepare(guard)


def _wait_for_threads() -> bool:
    """Python waits for them before it exits. Say whether any goes on running."""
    others = [thread for thread in threading.enumerate() if thread is not threading.main_thread()]
    for thread in others:
        thread.join(0.05 if thread.daemon else SECONDS_FOR_THREADS / len(others))
    return any(thread.is_alive() for thread in others)


def _mirror(source: Path, target: Path) -> None:
    """Make the target folder hold just what the source does, copying only what differs."""
    wanted, found = _listing(str(source)), _listing(str(target))
    if wanted == found and found:
        return
    target.mkdir(exist_ok=True)
    for name in sorted(found, reverse=True):
        if found[name] != wanted.get(name):
            (target / name).unlink() if found[name] else shutil.rmtree(target / name)
    for name in sorted(wanted):
        if not wanted[name]:
            (target / name).mkdir(exist_ok=True)
        elif found.get(name) != wanted[name]:
            shutil.copy2(source / name, target / name, follow_symlinks=False)


def _listing(folder: str, within: str = "") -> dict[str, tuple[int, ...]]:
    """Each file's size and time, by its path from the top. A folder has neither."""
    found: dict[str, tuple[int, ...]] = {}
    for entry in os.scandir(folder) if os.path.isdir(folder) else ():
        if entry.is_dir(follow_symlinks=False):
            found |= {within + entry.name: (), **_listing(entry.path, f"{within}{entry.name}/")}
        elif entry.is_file(follow_symlinks=False):
            found[within + entry.name] = entry.stat().st_size, entry.stat().st_mtime_ns
    return found
