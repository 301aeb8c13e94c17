"""A student's bot as it travels to a worker, with its own helper files and its own folder."""

import builtins
import linecache
import marshal
import os
import shutil
import sys
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NamedTuple

from ..engine import Bot
from ..learner.bots import as_bot
from ..workers.entrants import Entrant

MAIN = "handed_in"

_as_copied: dict[str, list[tuple[str, int, int]]] = {}


class Part(NamedTuple):
    """The compiled statements of one cell, and its lines for a fault's message to quote."""

    filename: str
    text: str
    first_line: int
    code: bytes


class Module(NamedTuple):
    filename: str
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class HandIn(Entrant):
    """`modules[MAIN]` defines the bot called `name`. `folder` holds any files that it reads."""

    modules: dict[str, Module]
    folder: str

    def load(self) -> Bot:
        self._fresh_folder()
        return as_bot(getattr(_Importer(self.modules).module(MAIN), self.name))

    def take_seat(self) -> None:
        if os.path.isdir(own := self._own_folder()):
            os.chdir(own)

    def _own_folder(self) -> str:
        return f"{self.folder}-{os.getpid()}"

    def _fresh_folder(self) -> None:
        """Each game starts with the files as they were handed in, whatever the last one wrote."""
        own = self._own_folder()
        if own not in _as_copied or _as_copied[own] != _listing(own):
            os.chdir(self.folder)
            shutil.rmtree(own, ignore_errors=True)
            shutil.copytree(self.folder, own, dirs_exist_ok=True)
            _as_copied[own] = _listing(own)
        os.chdir(own)


def _listing(folder: str) -> list[tuple[str, int, int]]:
    found = []
    for entry in os.scandir(folder) if os.path.isdir(folder) else ():
        facts = entry.stat(follow_symlinks=False)
        found.append((entry.path, facts.st_size, facts.st_mtime_ns))
        found += _listing(entry.path) if entry.is_dir(follow_symlinks=False) else []
    return found


class _Importer:
    """One bot's `import`. Two students at one table may each have a helpers.py."""

    def __init__(self, modules: dict[str, Module]) -> None:
        self._modules, self._loaded = modules, dict[str, ModuleType]()
        self._builtins = vars(builtins) | {"__import__": self._import, "display": print}

    def module(self, name: str) -> ModuleType:
        if name not in self._loaded:
            parent, _, child = name.rpartition(".")
            module = self._loaded[name] = ModuleType(name if name == MAIN else f"{MAIN}.{name}")
            sys.modules[module.__name__] = module  # Dataclasses look it up.
            filename, parts = self._modules[name]
            vars(module).update(__builtins__=self._builtins, __file__=filename, __package__=MAIN)
            package = self.module(parent) if parent else None
            for part in parts:
                lines = ["\n"] * (part.first_line - 1) + [f"{x}\n" for x in part.text.split("\n")]
                linecache.cache[part.filename] = (0, None, lines, part.filename)
                exec(marshal.loads(part.code), vars(module))
            if package:
                setattr(package, child, module)
        return self._loaded[name]

    def _import(
        self, name: str, names: Any = None, inner: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        if level:
            folders = names["__file__"].split("/")[:-level]
            name = ".".join(filter(None, [*folders, name]))
        if name not in self._modules:
            return builtins.__import__(name, None, None, wanted)
        module = self.module(name)
        for child in wanted or ():
            if (dotted := f"{name}.{child}".lstrip(".")) in self._modules:
                setattr(module, child, self.module(dotted))
        return module if wanted else self.module(name.partition(".")[0])
