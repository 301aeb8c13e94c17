"""Keeps what a learner did on a widget inside the notebook, and finds it again.

JupyterLab and its relatives let frontend/core/keep.js write a cell's metadata, and send that back
when the cell is run. VS Code and Colab do neither, so there it goes in an empty output of the cell.
"""

from collections import Counter
from typing import TYPE_CHECKING, Any

from IPython.display import DisplayHandle

from ..screens import kept_answers
from ..screens.screen import Data
from .cells import request, running_cell
from .kept_in_outputs import HostsNotebook, hosts_notebook

if TYPE_CHECKING:
    from .base import ScreenWidget

EMPTY = {"text/html": "<!-- This output keeps your answer. -->"}
UNREAD = {
    "text/html": "<small>This kernel cannot read your saved notebook. "
    "If you answered here on another computer, please answer again.</small>"
}

_in_this_kernel: dict[tuple[str, str], Data] = {}
_asked_for: Counter[tuple[object, str]] = Counter()


class Keeper:
    """One named answer of the cell that is running now. Outside a notebook it keeps nothing."""

    def __init__(self, widget: "ScreenWidget[Any]", name: str) -> None:
        self._widget, self._cell, self._name = widget, running_cell(), name
        self._output: Any = None
        self._notebook: HostsNotebook | None = None

    def restore(self) -> None:
        """Put back on the widget whatever was kept."""
        if self._cell is None:
            return
        known = _in_this_kernel.get((self._cell, self._name))
        in_the_cell = kept_answers.answers_in(request()).get(self._name)
        self._notebook = hosts_notebook(self._cell)
        if self._notebook is None:
            answer = in_the_cell or known
        else:
            answer = known or self._notebook.find(self._name) or in_the_cell
            self._output = DisplayHandle()  # type: ignore[no-untyped-call,unused-ignore]
            if answer or self._notebook.is_readable:
                self._show(self._output.display, answer)
            else:
                self._output.display(UNREAD, raw=True)
        if answer:
            with self._widget._changing() as screen:
                screen.restore(answer)

    def keep(self, **facts: object) -> None:
        """Store the work on the widget as it is now, with any facts about it."""
        work = self._widget._screen.work()
        if self._cell is None or work is None:
            return
        answer = _in_this_kernel[self._cell, self._name] = {**work, **facts}
        entry = {"cell": self._cell, **kept_answers.stored({self._name: answer})}
        if entry != self._widget._screen.to_keep:
            if self._notebook:
                self._notebook.keep(self._name, answer)
                self._show(self._output.update, answer)
            with self._widget._changing() as screen:
                screen.to_keep = entry

    def _show(self, publish: Any, answer: Data | None) -> None:
        publish(
            EMPTY, raw=True, metadata=kept_answers.stored({self._name: answer} if answer else {})
        )


def numbered(name: str) -> str:
    """The name, with a number after it if this run of the cell has used it already."""
    key = request().get("header", {}).get("msg_id"), name
    for old in [each for each in _asked_for if each[0] != key[0]]:
        del _asked_for[old]
    _asked_for[key] += 1
    return name if _asked_for[key] == 1 else f"{name} ({_asked_for[key]})"
