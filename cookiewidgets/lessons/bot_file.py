"""The text of a file that makes a notebook's bot again. It is a reading, so it must be tried."""

import ast
import dis
import linecache
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..engine import Bot
from ..learner.bots import bot_name
from ..learner.tracebacks import is_learners

Statement = tuple[ast.stmt, str]


class BotFile:
    """The lines that make a bot's names again, each after those that it needs.

    A value is made by the statement that set it, and those that plainly fill it in. With its
    `whole_history`, so are all that hand it to, or call, the learner's own code.
    """

    def __init__(self, bot: Bot, names: dict[str, Any], *, whole_history: bool) -> None:
        self._names, self._whole_history = names, whole_history
        self._done: set[str] = set()
        self._imports: set[str] = set()
        self._blocks: list[str] = []
        self._rebuilt: list[str] = []
        self.own_files: set[str] = set()
        """The learner's modules that it imports."""
        self.text = self._for_bot(bot)

    def holds_the_same(self, saved: dict[str, Any]) -> bool:
        """Whether the values that the file works out again look like the notebook's."""
        return all(_looks(saved.get(name)) == _looks(self._names[name]) for name in self._rebuilt)

    def _for_bot(self, bot: Bot) -> str:
        known_as = [n for n, value in self._names.items() if value is bot and n[0] != "_"]
        if not known_as and isinstance(bot, FunctionType) and _is_own(bot):
            self._names = bot.__globals__
            known_as = [name for name, value in self._names.items() if value is bot]
        if not known_as:
            raise ValueError(
                f"Give {bot_name(bot)} a name first, as in my_bot = {bot_name(bot)}, and save that."
            )
        name = "my_bot" if "my_bot" in known_as else known_as[0]
        self._define(name)
        if name != "my_bot":
            if "my_bot" in self._done:  # The bot builds on an earlier one, which gives up its name.
                self._blocks = [
                    re.sub(r"(?<!\.)\bmy_bot\b", "my_earlier_bot", b) for b in self._blocks
                ]
                self._imports = {_renamed(line) for line in self._imports}
            self._blocks.append(f"my_bot = {name}")
        return "\n\n\n".join(filter(None, ["\n".join(sorted(self._imports)), *self._blocks])) + "\n"

    def _define(self, name: str) -> None:
        if name in self._done or name not in self._names:
            return
        self._done.add(name)
        value = self._names[name]
        if line := self._import(name, value):
            self._imports.add(line)
            return
        block = self._definition(name, value) or _literal(name, value)
        for each in [block] if block else self._assignment(name):
            for used in _globals_in(compile(each, "<bot>", "exec")):
                self._define(used)
            if each not in self._blocks:
                self._blocks.append(each)

    def _import(self, name: str, value: Any) -> str | None:
        """The line that imports this value under this name, if it comes from a module."""
        if isinstance(value, ModuleType):
            module, (home, _, own_name) = value, value.__name__.rpartition(".")
        else:
            owner = type(getattr(value, "__self__", None))  # random.random is a method.
            home = getattr(value, "__module__", None) or owner.__module__
            module, own_name = sys.modules.get(home, sys), getattr(value, "__name__", "")
            is_there = value is not None and getattr(module, own_name, None) is value
            if home == "__main__" or vars(module) is self._names or not is_there:
                return None
        if is_learners(file := getattr(module, "__file__", None) or "<frozen>"):
            self.own_files.add(Path(file).name)
        line = f"from {home} import {own_name}" if home else f"import {own_name}"
        return line if name == own_name else f"{line} as {name}"

    def _definition(self, name: str, value: Any) -> str | None:
        """The `def` or `class` that made this value, or its other name."""
        inner = getattr(value, "__wrapped__", value)
        own_name = getattr(inner, "__qualname__", "")
        if not own_name.isidentifier() or not _is_own(inner):
            return None
        if own_name != name and self._names.get(own_name) is value:
            return f"{name} = {own_name}"
        for code in _codes(inner):
            for node, text in _statements("".join(linecache.getlines(code.co_filename))):
                if getattr(node, "name", "") == own_name and _spans(node, code.co_firstlineno):
                    return re.sub(
                        rf"(?<!\.)\b{own_name}\b", name, text
                    )  # An older one has a new name.
        return None

    @cached_property
    def _history(self) -> list[Statement]:
        """Every statement that has been run."""
        file = "".join(linecache.getlines(self._names.get("__file__", "")))
        return [each for cell in self._names.get("_ih") or [file] for each in _statements(cell)]

    def _assignment(self, name: str) -> list[str]:
        """The latest statement that set this name, and those that have filled it in since."""
        found: list[str] = []
        for node, text in self._history:
            if _sets(node, name):
                found = [text]
            elif found and (_changes(node, name) or self._may_change(node, name)):
                found.append(text)
        if not found:
            raise ValueError(
                f"Your bot uses {name}, and the code that made it cannot be found. "
                f"Set it in a cell, with a line that starts {name} = , and save again."
            )
        self._rebuilt += [] if isinstance(self._names[name], FunctionType | type) else [name]
        return [found[0], "\n".join(found[1:])] if found[1:] else found

    def _may_change(self, node: ast.stmt, name: str) -> bool:
        """Whether the statement calls a method of the value, or own code that can reach it."""
        if not self._whole_history or isinstance(node, ast.FunctionDef | ast.ClassDef):
            is_decorated = self._whole_history and getattr(node, "decorator_list", None)
            return bool(is_decorated) and name in self._reach(getattr(node, "decorator_list", []))
        calls = [part for part in ast.walk(node) if isinstance(part, ast.Call)]
        own = [c for c in calls if _root(c) == name or _is_own(self._names.get(_root(c)))]
        return name in self._reach(own) or (isinstance(node, ast.For) and _root(node.iter) == name)

    def _reach(self, parts: list[Any]) -> set[str]:
        """The names in this code, and in the learner's functions that those lead to."""
        names = [each.id for part in parts for each in ast.walk(part) if isinstance(each, ast.Name)]
        for name in names:
            codes = _codes(value) if _is_own(value := self._names.get(name)) else []
            names += {used for code in codes for used in _globals_in(code)}.difference(names)
        return set(names)


def _root(node: ast.AST) -> str:
    """The `model` of `model.weights[0].fit()`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", "")


def _renamed(line: str) -> str:
    line = re.sub(r" import my_bot$", " import my_bot as my_bot", line)
    return re.sub(r" as my_bot$", " as my_earlier_bot", line)


def _looks(value: object) -> str:
    return re.sub(r" at 0x\w+", "", repr(getattr(value, "__dict__", None) or value))


def _codes(value: object) -> list[CodeType]:
    """A function's code, or that of a class's methods."""
    parts = vars(value).values() if isinstance(value, type) else [value]
    return [part.__code__ for part in parts if isinstance(part, FunctionType)]


def _is_own(value: object) -> bool:
    """Whether the learner wrote this function or class."""
    return any(
        is_learners(code.co_filename) for code in _codes(getattr(value, "__wrapped__", value))
    )


def _literal(name: str, value: object) -> str | None:
    """An assignment of plain data, as it is now."""
    try:
        copy = ast.literal_eval(repr(value))
    except (ValueError, SyntaxError, TypeError, RecursionError):
        return None
    return f"{name} = {value!r}" if type(copy) is type(value) and copy == value else None


def _statements(source: str) -> Iterator[Statement]:
    try:
        body = ast.parse(source).body
    except SyntaxError:
        return
    lines = source.split("\n")
    for node in body:
        if inner := _under_a_magic(node):
            yield from _statements(inner)
            continue
        whole = "\n".join(lines[_first_line(node) - 1 : node.end_lineno])
        decorated = getattr(node, "decorator_list", None)
        yield node, whole if decorated else ast.get_source_segment(source, node) or whole


def _under_a_magic(node: ast.stmt) -> str | None:
    """The code of a `%%time` cell or a `%time` line, which IPython keeps as text in a call."""
    match getattr(node, "value", None):
        case ast.Call(
            ast.Attribute(attr="run_cell_magic" | "run_line_magic"),
            [ast.Constant("time" | "capture" | "prun"), *_, ast.Constant(str(code))],
        ):
            targets = "".join(f"{ast.unparse(each)} = " for each in getattr(node, "targets", []))
            return targets + code
    return None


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
