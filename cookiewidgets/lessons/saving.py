"""Saving a notebook's bot, with all that it uses, as a file to hand in."""

import ast
import dis
import linecache
import re
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..engine import Bot
from ..html import GOOD
from ..learner.bots import as_bot, bot_name
from ..learner.tracebacks import is_learners
from ..play.files import PathLike, as_path, write_whole
from .notes import Note


def save_bot(bot: Bot, path: PathLike = "my_bot.py") -> Note:
    """Write a bot to a Python file, as `my_bot`, with the helpers, constants and imports it uses.

    No file is overwritten: if `my_bot.py` holds something else, this writes `my_bot_2.py`.
    """
    wanted = Path(as_path(path))
    if wanted.suffix != ".py":
        raise ValueError(f'A bot\'s file ends in .py, as in "my_bot.py", and {wanted} does not.')
    source = BotFile(sys._getframe(1).f_globals).for_bot(as_bot(bot)).encode()
    others = (wanted.with_stem(f"{wanted.stem}_{n}") for n in count(2))
    target = wanted
    while target.exists() and not (target.is_file() and target.read_bytes() == source):
        target = next(others)
    if not target.exists():
        write_whole(target, source)
    kept = "" if target == wanted else f" `{wanted}` holds something else, and was left alone."
    download = "To download it, right-click it in the file list and choose Download."
    return Note(GOOD, "Saved.", f"Your bot is in `{target}`.{kept} {download}")


class BotFile:
    """The lines that make some of a notebook's names again, each after those that it needs."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names
        self._done: set[str] = set()
        self._imports: set[str] = set()
        self._blocks: list[str] = []

    def for_bot(self, bot: Bot) -> str:
        if isinstance(bot, FunctionType) and bot.__qualname__ in bot.__globals__:
            self._names = bot.__globals__ if _is_own(bot) else self._names
        known_as = [n for n, value in self._names.items() if value is bot and n[0] != "_"]
        if not known_as:
            raise ValueError(
                f"Give {bot_name(bot)} a name first, as in my_bot = {bot_name(bot)}, and save that."
            )
        name = "my_bot" if "my_bot" in known_as else known_as[0]
        self._define(name)
        if name != "my_bot":
            if "my_bot" in self._done:  # The bot builds on an earlier one, which gives up its name.
                self._blocks = [re.sub(r"\bmy_bot\b", "my_earlier_bot", b) for b in self._blocks]
            self._blocks.append(f"my_bot = {name}")
        return "\n\n\n".join(filter(None, ["\n".join(sorted(self._imports)), *self._blocks])) + "\n"

    def _define(self, name: str) -> None:
        if name in self._done or name not in self._names:
            return
        self._done.add(name)
        value = self._names[name]
        if line := _import(name, value):
            self._imports.add(line)
            return
        block = self._definition(name, value) or _literal(name, value) or self._assignment(name)
        for used in _globals_in(compile(block, "<bot>", "exec")):
            self._define(used)
        if block not in self._blocks:
            self._blocks.append(block)

    def _definition(self, name: str, value: Any) -> str | None:
        """The `def` or `class` that made this value, or its other name."""
        inner = getattr(value, "__wrapped__", value)
        own_name = getattr(inner, "__qualname__", "")
        if not own_name.isidentifier() or not _is_own(inner):
            return None
        if own_name != name and self._names.get(own_name) is value:
            return f"{name} = {own_name}"
        if own_name != name:
            raise ValueError(
                f"{name} is an older {own_name}, or one from another file. "
                f"Run the cell that sets {name} again, or paste its code into this notebook."
            )
        for code in _codes(inner):
            for node, text in _statements("".join(linecache.getlines(code.co_filename))):
                if getattr(node, "name", "") == name and _spans(node, code.co_firstlineno):
                    return text
        return None

    def _assignment(self, name: str) -> str:
        """The latest statement that set this name, and those that have filled it in since."""
        cells = self._names.get("_ih") or [
            "".join(linecache.getlines(self._names.get("__file__", "")))
        ]
        found: list[str] = []
        for node, text in (statement for cell in cells for statement in _statements(cell)):
            if _sets(node, name):
                found = [text]
            elif found and _changes(node, name):
                found.append(text)
        if not found:
            raise ValueError(
                f"Your bot uses {name}, and the code that made it cannot be found. "
                f"Set it in a cell, with a line that starts {name} = , and save again."
            )
        return "\n".join(found)


def _codes(value: object) -> list[CodeType]:
    """A function's code, or that of a class's methods."""
    parts = vars(value).values() if isinstance(value, type) else [value]
    return [part.__code__ for part in parts if isinstance(part, FunctionType)]


def _is_own(value: object) -> bool:
    """Whether the learner wrote this function or class."""
    return any(
        is_learners(code.co_filename) for code in _codes(getattr(value, "__wrapped__", value))
    )


def _import(name: str, value: Any) -> str | None:
    """The line that imports this value under this name, if it comes from a library."""
    if isinstance(value, ModuleType):
        if is_learners(getattr(value, "__file__", None) or "<frozen>"):
            raise ValueError(
                f"Your bot uses your own file {value.__name__}.py, which would not be handed in "
                "with it. Paste that code into this notebook, and save again."
            )
        home, _, own_name = value.__name__.rpartition(".")
    else:
        owner = type(getattr(value, "__self__", None))  # random.random is a method.
        home = getattr(value, "__module__", None) or owner.__module__
        own_name = getattr(value, "__name__", "")
        found = getattr(sys.modules.get(home), own_name, None)
        if home == "__main__" or value is None or found is not value or _is_own(value):
            return None
    line = f"from {home} import {own_name}" if home else f"import {own_name}"
    return line if name == own_name else f"{line} as {name}"


def _literal(name: str, value: object) -> str | None:
    """An assignment of plain data, as it is now."""
    try:
        copy = ast.literal_eval(repr(value))
    except (ValueError, SyntaxError, TypeError, RecursionError):
        return None
    return f"{name} = {value!r}" if type(copy) is type(value) and copy == value else None


def _statements(source: str) -> Iterator[tuple[ast.stmt, str]]:
    try:
        body = ast.parse(source).body
    except SyntaxError:
        return
    lines = source.split("\n")
    for node in body:
        whole = "\n".join(lines[_first_line(node) - 1 : node.end_lineno])
        decorated = getattr(node, "decorator_list", None)
        yield node, whole if decorated else ast.get_source_segment(source, node) or whole


def _first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def _spans(node: ast.stmt, line: int) -> bool:
    return _first_line(node) <= line <= (node.end_lineno or 0)


def _sets(node: ast.stmt, name: str) -> bool:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name == name
    if isinstance(node, ast.Import | ast.ImportFrom):
        return any((alias.asname or alias.name) == name for alias in node.names)
    if isinstance(node, ast.Assign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        parts = [part for target in targets for part in getattr(target, "elts", [target])]
        return any(getattr(part, "id", None) == name for part in parts)
    return False


def _changes(node: ast.stmt, name: str) -> bool:
    """Whether the statement has a `name[key] = `, a `name += ` or a `name.append()` in it."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return False
    for part in ast.walk(node):
        match part:
            case (
                ast.Subscript(value=ast.Name(id=used), ctx=ast.Store())
                | ast.Attribute(value=ast.Name(id=used), ctx=ast.Store())
                | ast.AugAssign(target=ast.Name(id=used))
                | ast.Attribute(ast.Name(id=used), "add" | "append" | "extend" | "update")
            ) if used == name:
                return True
    return False


def _globals_in(code: CodeType) -> Iterator[str]:
    """The names that this code, or any function inside it, reads from its module."""
    stored = {"__name__", "__annotations__"}
    for step in dis.get_instructions(code):
        if step.opname == "STORE_NAME":
            stored.add(step.argval)
        elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval not in stored:
            yield step.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _globals_in(constant)
