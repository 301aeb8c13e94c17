"""The contract between Python and whatever draws it: snapshots go down, and clicks come up."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, ClassVar

from .. import art
from ..learner.tracebacks import learners_line, what_happened

Data = dict[str, Any]
"""A snapshot or an action: anything that JSON can carry."""


class Screen(ABC):
    """Something to look at and click: a table, a replay, an experiment or a lone piece.

    A screen has no clock. Its snapshot may ask for `timers`, as {name: [id, milliseconds]}, and
    the front end answers each with {"type": name, "id": id}. An id that is out of date is
    ignored, so two views of one screen do not make it run twice as fast. Timers wait while the
    screen is out of sight, unless they have a third item, True.
    """

    modules: tuple[str, ...]
    """The front end's modules that draw it."""
    in_a_page: ClassVar[bool] = False
    """Whether there is no notebook around it, and so no cell to speak of."""
    error: str | None = None
    to_keep: Data | None = None
    """An answer for the front end to write into the notebook."""

    @abstractmethod
    def snapshot(self) -> Data:
        """All that is on screen now. It holds nothing that the viewer may not see."""

    @abstractmethod
    def handle(self, action: Data) -> None:
        """Do what a click, a key or a timer asks."""

    @abstractmethod
    def art_names(self) -> Iterable[str]:
        """The pictures that snapshots may name."""

    @abstractmethod
    def picture(self) -> str:
        """A still picture as HTML, for pages with no Python behind them."""

    def rules(self) -> tuple[str, ...]:
        """The lines of its rules card."""
        return ()

    def work(self) -> Data | None:
        """What the learner has done here, if that can be kept. This is a stored format."""
        return None

    def restore(self, work: Data) -> None:
        """Do again what `work` says, if it fits and nothing has been done yet."""
        return

    def receive(self, action: object) -> None:
        """Handle an action. An error goes on screen, because nobody would see it otherwise."""
        if not isinstance(action, dict):
            return
        self.error = None
        try:
            self.handle(action)
        except Exception as error:
            self.error = what_happened(error) + learners_line(error)

    def state(self) -> Data:
        """The two values that the front end reads. `_fixed` is large, and seldom changes."""
        snapshot = {**self.snapshot(), "error": self.error, "keep": self.to_keep}
        fixed = {"art": _sprite(frozenset(self.art_names())), "rules": list(self.rules())}
        return {"_fixed": fixed, "_snapshot": _sendable(snapshot)}


@lru_cache(maxsize=32)
def _sprite(names: frozenset[str]) -> str:
    return art.sprite(sorted(names))


def _sendable(data: Any) -> Any:
    """The same data as plain lists and dicts, without half characters, which cannot be sent."""
    if isinstance(data, str):
        return data if data.isascii() else data.encode("utf-8", "replace").decode()
    if isinstance(data, dict):
        return {key: _sendable(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_sendable(item) for item in data]
    return data
