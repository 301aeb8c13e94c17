"""Running a file's cells in order. One that fails, waits or runs too long stops no other."""

import builtins
import linecache
import os
import random
import sys
import textwrap
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from ...learner import error_advice
from ...learner.faults import Fault, raised
from ...learner.redirect import Printed, redirected
from ...learner.seeding import seeded_numpy
from ...learner.time_limit import TimeLimit, tracing_only_when_overdue
from ...learner.tracebacks import Quote, last_call
from .cells import Cell
from .seeding import fix_chance

TOO_HARD = Fault("raised", "is too long or too deeply nested to read.", "Hand in just the bot.")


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


class FileRun:
    """Takes over this process for one file: its `__main__`, its folder and its chance.

    Make it in the top folder of the hand-in, from which modules can be imported too.
    """

    def __init__(self, path: Path, cells: list[Cell], is_notebook: bool, seed: int = 0) -> None:
        self._runner = _kernel(path, cells) if is_notebook else PlainPython(str(path))
        self.names = self._runner.names
        if path.suffix != ".ipynb":
            self.names["__file__"] = str(path)
        sys.path[:] = [str(path.parent), *sys.path, os.getcwd()]
        sys.argv[:] = [path.name]
        os.chdir(path.parent)
        fix_chance(seed)
        self._undo = ExitStack()
        self._undo.enter_context(redirected(random.Random(seed), Printed()))
        self._undo.enter_context(seeded_numpy(seed))
        self._undo.enter_context(tracing_only_when_overdue())

    def close(self) -> None:
        self._undo.close()

    def fault_in(self, cell: Cell, limit: TimeLimit) -> Fault | None:
        """Run a cell, and say what stopped it."""
        errors: list[BaseException] = []

        def run() -> None:
            try:
                self._runner.run(cell)
            except BaseException as error:  # The limit would raise its own, with no line in it.
                errors.append(error)

        try:
            limit.call(run)
        except BaseException as error:
            errors.append(error)
        return _fault(errors[0], cell) if errors else None


def _kernel(path: Path, cells: list[Cell]) -> Runner:
    from .shell import Kernel

    if any("google.colab" in cell.text for cell in cells):  # Only Colab has it.
        from unittest.mock import MagicMock

        sys.modules["google.colab"] = MagicMock()
        sys.modules.setdefault("google", MagicMock())
    return Kernel(str(path), home=os.path.join(os.path.dirname(os.getcwd()), "ipython"))


def _fault(error: BaseException, cell: Cell) -> Fault:
    never_ran = last_call(error) is None
    if never_ran and isinstance(error, RecursionError | MemoryError):
        return TOO_HARD
    if never_ran and isinstance(error, SyntaxError):
        lines = {n: line[:200] for n, line in enumerate(cell.text.split("\n"), 1)}
        quote = Quote(cell.place, error.lineno or 1, lines)
        what = f"cannot be read by Python. {type(error).__name__}: {error.msg}"
        return Fault("raised", what, error_advice.BAD_SYNTAX, replace(quote, lines=quote.nearby()))
    return raised(error)
