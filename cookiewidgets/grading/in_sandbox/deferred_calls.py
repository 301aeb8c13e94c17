"""In a confined process: putting off our own slow calls until something reads their result."""

import builtins
import random
import sys
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from ...arena.tournament import tournament
from ...workers.pickling import pickled_bot

FIGURES = "cookiewidgets.lessons.show.figures"


class Deferred:
    """Stands for the result of a call, which is made when it is first read."""

    def __init__(self, call: Callable[[], Any]) -> None:
        self._result = cache(call)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # Such as IPython asks of whatever a cell ends with.
            raise AttributeError(name)
        return getattr(self._result(), name)

    def __repr__(self) -> str:
        return repr(self._result())

    def __reduce__(self) -> Any:
        return _itself, (self._result(),)


def _itself(value: object) -> object:
    return value


def defer_slow_calls() -> None:
    """From now on, tournaments and the lessons' plots wait. Printing one is not reading it."""
    usual_print = builtins.print

    def unread_print(*values: object, **options: Any) -> None:
        if options.get("file") not in (None, sys.stdout, sys.stderr):
            return usual_print(*values, **options)
        return usual_print(*(v for v in values if not isinstance(v, Deferred)), **options)

    vars(sys.modules["cookiewidgets"])["tournament"] = _later_tournament
    sys.modules.setdefault(FIGURES, _LaterFigures(FIGURES))
    vars(builtins)["print"] = unread_print


def _later_tournament(game: Any, bots: Any, **options: Any) -> Any:
    """The bots are copied, and the seed is drawn, now. So the result is what it would have been."""
    options["workers"] = 1
    fields = {"bots": bots, "baselines": options.pop("baselines", None)}
    copies = {
        key: {name: pickled_bot(name, bot) for name, bot in field.items()}
        for key, field in fields.items()
        if isinstance(field, Mapping)
    }
    if "bots" not in copies or any(c.kept_here for each in copies.values() for c in each.values()):
        return tournament(game, **fields, **options)
    if options.get("seed") is None:
        options["seed"] = random.randrange(1_000_000)

    def play() -> Any:
        loaded: Any = {
            key: {name: c.load() for name, c in each.items()} for key, each in copies.items()
        }
        return tournament(game, **(fields | loaded), **options)

    return Deferred(play)


class _LaterFigures(ModuleType):
    """Importing matplotlib takes longer than most hand-ins do, and makes every fork slower."""

    def as_figure(self, chart: Any) -> Deferred:
        return Deferred(lambda: _figures().as_figure(chart))


def _figures() -> Any:
    if isinstance(sys.modules[FIGURES], _LaterFigures):
        del sys.modules[FIGURES]
    return import_module(FIGURES)
