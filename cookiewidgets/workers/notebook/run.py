"""Running a file's cells in order. One that fails, waits or runs too long stops no other."""

import builtins
import linecache
import os
import sys
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, Protocol

from ...learner import advice
from ...learner.faults import Fault, raised
from ...learner.tracebacks import Quote, last_call
from ..heartbeat import LOADING
from ..time_limits import WorkerGuard
from .cells import Cell, cells_of

CELLS_AT_THE_LIMIT = 3  # Once a notebook has taken as long as this many, each cell gets a second.
TOO_HARD = Fault("raised", "is too long or too deeply nested to read.", "Hand in just the bot.")


class Failure(NamedTuple):
    """A cell that did not run to its end."""

    cell: Cell
    fault: Fault


class Runner(Protocol):
    names: dict[str, Any]

    def run(self, cell: Cell) -> None:
        """Run a cell, and raise whatever stopped it."""


class PlainPython:
    """Runs a script as `python FILE` would."""

    def __init__(self, filename: str) -> None:
        main = sys.modules["__main__"] = ModuleType("__main__")
        self.names, self._filename = vars(main), filename
        vars(builtins).setdefault("display", print)  # It is often left over from a notebook.

    def run(self, cell: Cell) -> None:
        lines = cell.text.splitlines(keepends=True)
        linecache.cache[self._filename] = (0, None, lines, self._filename)
        try:
            exec(compile(textwrap.dedent(cell.text), self._filename, "exec"), self.names)
        except SystemExit as ending:
            if ending.code:
                raise


def cell_number(move: int) -> int:
    """While a cell runs, the heartbeat has this in place of a move. It converts either way."""
    return LOADING - 1 - move


def run_file(
    path: Path, guard: WorkerGuard, seconds: float, skipped: Mapping[int, Fault]
) -> tuple[dict[str, Any], list[Failure]]:
    """The names that the file leaves, and its failures. Those `skipped` would end the worker."""
    try:
        cells, is_notebook = cells_of(path.name, path.read_bytes())
    except ValueError as error:
        return {}, [Failure(Cell(path.name, ""), Fault("unusable", str(error)))]
    runner = _kernel(path, cells) if is_notebook else PlainPython(str(path))
    if path.suffix != ".ipynb":
        runner.names["__file__"] = str(path)
    os.chdir(path.parent)
    sys.argv[:], sys.path[:0] = [path.name], [str(path.parent)]
    failures, left = [], CELLS_AT_THE_LIMIT * seconds
    for number, cell in enumerate(cells):
        guard.spot = *guard.spot[:2], cell_number(number)
        limit = guard.limit(seconds if left > 0 else min(seconds, 1))
        if fault := skipped.get(number) or _fault_in(cell, runner, limit.call):
            failures.append(Failure(cell, fault))
        left -= limit.used
    return runner.names, failures


def _kernel(path: Path, cells: list[Cell]) -> Runner:
    from .shell import Kernel

    if any("google.colab" in cell.text for cell in cells):  # Only Colab has it.
        from unittest.mock import MagicMock

        sys.modules["google.colab"] = MagicMock()
        sys.modules.setdefault("google", MagicMock())
    return Kernel(str(path), home=os.path.join(os.getcwd(), "ipython"))


def _fault_in(cell: Cell, runner: Runner, within_limit: Callable[..., Any]) -> Fault | None:
    errors: list[BaseException] = []

    def run() -> None:
        try:
            runner.run(cell)
        except BaseException as error:  # The limit would raise its own, with no line in it.
            errors.append(error)

    try:
        within_limit(run)
    except BaseException as error:
        errors.append(error)
    return _fault(errors[0], cell) if errors else None


def _fault(error: BaseException, cell: Cell) -> Fault:
    never_ran = last_call(error) is None
    if never_ran and isinstance(error, RecursionError | MemoryError):
        return TOO_HARD
    if never_ran and isinstance(error, SyntaxError):
        lines = {n: line[:200] for n, line in enumerate(cell.text.split("\n"), 1)}
        quote = Quote(cell.place, error.lineno or 1, lines)
        what = f"cannot be read by Python. {type(error).__name__}: {error.msg}"
        return Fault("raised", what, advice.BAD_SYNTAX, replace(quote, lines=quote.nearby()))
    return raised(error)
