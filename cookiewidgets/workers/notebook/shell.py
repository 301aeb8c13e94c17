"""IPython as a kernel has it, but with no system shell, no installs and nothing displayed."""

import re
import sys
from importlib import invalidate_caches
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from .cells import Cell

INSTALLS = ("pip", "conda", "mamba", "micromamba", "uv")
SCREENS = ("matplotlib", "gui", "debug", "pdb", "edit", "pinfo", "pinfo2")


class _Compiler(CachingCompiler):
    filename = ""

    def get_code_name(self, *_: object, **__: object) -> str:
        return self.filename

    def format_code_name(self, *_: object) -> None:
        """Only a traceback on screen would use this."""


class _Shell(InteractiveShell):
    error: BaseException | None = None

    def showtraceback(self, exc_tuple: Any = None, *_: object, **__: object) -> None:
        """Every error ends up here, even one that `%run` would only print."""
        self.error = self.error or (exc_tuple or sys.exc_info())[1]

    def showsyntaxerror(self, *_: object, **__: object) -> None:
        self.showtraceback()

    def getoutput(self, *_: object, **__: object) -> SList:
        return SList()

    def _nothing(self, *_: object, **__: object) -> None:
        pass

    showindentationerror = showsyntaxerror
    system = system_raw = system_piped = enable_gui = ask_exit = _nothing


class Kernel:
    """Runs cells one after another. `names` is what they have left."""

    def __init__(self, filename: str, home: str) -> None:
        _Shell.clear_instance()
        config = Config({"HistoryManager": {"enabled": False}})
        shell: Any = _Shell.instance(config=config, ipython_dir=home, compiler_class=_Compiler)
        shell.display_formatter.format = lambda *_, **__: ({}, {})
        _replace_magics(shell)
        self._shell, self._filename = shell, filename
        self.names: dict[str, Any] = shell.user_ns

    def run(self, cell: Cell) -> None:
        """Run a cell, and raise whatever stopped it."""
        shell = self._shell
        shell.error, shell.compile.filename = None, f"{self._filename} [{cell.place}]"
        invalidate_caches()  # The last cell may have written a module.
        result = shell.run_cell(_with_its_line_numbers(cell.text), store_history=True)
        if error := shell.error or result.error_before_exec or result.error_in_exec:
            raise error


def _with_its_line_numbers(text: str) -> str:
    """IPython drops blank lines at the top, and under `%%time` keeps no lines to quote."""
    top = r"\A(\s*%%time *\n)?( *\n)*(?=[^%>\s]|%\w)"
    return re.sub(top, lambda found: "#\n" * found[0].count("\n"), text)


def _replace_magics(shell: Any) -> None:
    line, cell = (shell.magics_manager.magics[kind] for kind in ("line", "cell"))
    shell.find_cell_magic("bash")  # Some versions load a group of magics when it is first used.
    scripts = shell.magics_manager.registry["ScriptMagics"].script_magics
    line.update(dict.fromkeys([*INSTALLS, *SCREENS], shell._nothing))
    cell.update(dict.fromkeys([*scripts, "script"], shell._nothing))

    def once(options: str, code: str = "") -> None:
        """How often %timeit would run its code depends on the clock."""
        timeit(f"-n1 -r1 {re.sub(r'(^|(?<= ))-[nr] *[0-9]+', '', options)}", code or None)

    timeit = shell.find_line_magic("timeit") or shell.magics_manager.magics["line"]["timeit"]
    line["timeit"] = cell["timeit"] = once
