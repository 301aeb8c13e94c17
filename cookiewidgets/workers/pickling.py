"""Pickling a bot, even one from a notebook, together with its helpers and its globals."""

import functools
import io
import linecache
import marshal
import pickle
import random
import sys
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..engine import Bot
from ..learner.tracebacks import is_learners, what_happened
from .entrants import Entrant, InProcessBot, Pickled

MOST_BYTES = 50_000_000
_CACHED = type(functools.cache(len))


def pickled_bot(name: str, bot: Bot, most_bytes: int = MOST_BYTES) -> Entrant:
    """The bot ready for a worker, or else ready to play here."""
    why = ""
    for by_value in (_learners_modules(bot), []):
        try:
            return _pickled(name, bot, by_value, _Capped(most_bytes))
        except _TooLarge:
            why = f"it carries more than {most_bytes // 10**6} MB"
        except Exception as error:
            why = f"it cannot be pickled ({what_happened(error)})"
    return InProcessBot(name, bot, kept_here=why)


class _TooLarge(Exception):
    pass


class _Capped(io.BytesIO):
    """Stops a pickle before it doubles the memory that a large table takes."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes

    def write(self, content: Any) -> int:
        if self.tell() + memoryview(content).nbytes > self._most_bytes:
            raise _TooLarge
        return super().write(content)


class ByValue:
    """Is pickled as a learner's class together with its code, and unpickled as the class."""

    def __init__(self, kind: type) -> None:
        self._pickled = pickled_bot(kind.__name__, kind)

    def __reduce__(self) -> tuple[Any, ...]:
        if why := self._pickled.kept_here:
            raise pickle.PicklingError(f"{self._pickled.name} cannot be sent to a worker: {why}")
        return Pickled.load, (self._pickled,)


def is_learners_module(module: object) -> bool:
    """Whether this is a plain file of the learner's, such as my_bots.py."""
    names = vars(module) if type(module) is ModuleType else {}
    file = names.get("__file__") or ""
    return file.endswith(".py") and is_learners(file) and not names.get("__package__")


def _learners_modules(bot: Bot) -> list[ModuleType]:
    """Those that travel by value, as they are now, rather than being imported again."""
    home = getattr(getattr(bot, "func", bot), "__module__", None)
    return [
        module
        for name, module in list(sys.modules.items())
        if is_learners_module(module)
        or (name == home and is_learners(getattr(module, "__file__", None) or "<frozen"))
        if module.__name__ == name != "__main__"
    ]


def _pickled(name: str, bot: Bot, by_value: list[ModuleType], content: io.BytesIO) -> Pickled:
    import cloudpickle

    sources: dict[str, list[str]] = {}

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, thing: Any) -> Any:
            if thing is _shared_random():  # `from random import choice` must follow the seat.
                return _shared_random, ()
            if type(thing) is _CACHED and _is_learners_function(thing.__wrapped__):
                return _cached, (thing.__wrapped__, thing.cache_parameters())
            if isinstance(thing, CodeType):  # cloudpickle would forget which cell it is from.
                if is_learners(file := thing.co_filename):
                    sources[file] = linecache.getlines(file)
                return marshal.loads, (marshal.dumps(thing),)
            return super().reducer_override(thing)

    already = cloudpickle.list_registry_pickle_by_value()
    modules = [module for module in by_value if module.__name__ not in already]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        Packer(content).dump(bot)
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
    return Pickled(name, content.getvalue(), sources)


def _is_learners_function(thing: object) -> bool:
    return isinstance(thing, FunctionType) and is_learners(thing.__code__.co_filename)


def _shared_random() -> object:
    return vars(random)["_inst"]


def _cached(function: Bot, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
