"""Finding kept answers again in VS Code and Colab, where they are in the cells' outputs.

Running a cell clears its outputs, so the kernel must learn an answer some other way. It reads the
notebook if it can. A remote kernel cannot, so it keeps a spare copy of each answer on its own disk.
"""

import hashlib
import json
import sys
from contextlib import suppress
from pathlib import Path

from ..play.files import write_whole
from ..screens import kept_answers
from ..screens.screen import Data
from .cells import current_shell

SPARES = "~/.cookiewidgets/answers"

_read_before: dict[str, Data] = {}
"""Every answer that the notebook has held, since Run All may clear them all and then save."""


class HostsNotebook:
    """The notebook in which a cell is running, as far as the kernel can see it."""

    def __init__(self, name: str, cells: list[Data] | None, *, is_live: bool = False) -> None:
        self.is_readable = cells is not None
        for cell in cells or []:
            _read_before.update(kept_answers.answers_in(cell))
        # A live notebook has lost the running cell's outputs already.
        self._needs_spares = is_live or not self.is_readable
        self._spares = Path(SPARES).expanduser() / hashlib.sha256(name.encode()).hexdigest()[:24]

    def find(self, name: str) -> Data | None:
        spares = self._spare_answers() if self._needs_spares else {}
        return _read_before.get(name) or spares.get(name)

    def keep(self, name: str, answer: Data) -> None:
        if self._needs_spares:
            holder = {"metadata": kept_answers.stored(self._spare_answers() | {name: answer})}
            with suppress(OSError):  # The answer is in the cell's output in any case.
                self._spares.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_whole(self._spares, json.dumps(holder).encode())

    def _spare_answers(self) -> dict[str, Data]:
        try:
            return kept_answers.answers_in(json.loads(self._spares.read_bytes()))
        except (OSError, json.JSONDecodeError):
            return {}


def hosts_notebook(cell_id: str) -> HostsNotebook | None:
    """None in JupyterLab and its relatives."""
    path, colab = current_shell().user_ns.get("__vsc_ipynb_file__"), sys.modules.get("google.colab")
    cells = None
    if path or cell_id.startswith("vscode-notebook-cell:"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            cells = list(json.loads(Path(path).read_bytes())["cells"])
        return HostsNotebook(str(path or cell_id.partition("#")[0]), cells)
    if colab:
        with suppress(Exception):  # Its errors are its own.
            cells = list(colab._message.blocking_request("get_ipynb")["ipynb"]["cells"])
        return HostsNotebook(f"Colab {cell_id}", cells, is_live=True)
    return None
