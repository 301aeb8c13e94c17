"""What each statement at the top of a file defines, changes and needs. Nothing here runs it."""

import ast
import dis
import inspect
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from types import CodeType

from .cells import Cell, parsed

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
LOOKS_ONLY = {"print", "display", "len", "repr", "help", "type"}


@dataclass(eq=False)
class Statement:
    """It reads the names in `now` as it runs, and its functions read those in `later`.

    A cell that Python cannot read is one statement, with an `error`.
    """

    cell: Cell
    node: ast.stmt
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    now: set[str] = field(default_factory=set)
    later: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    error: SyntaxError | None = None
    experiment: bool = False

    @property
    def place(self) -> str:
        return f"line {self.node.lineno} of {self.cell.place}"

    @property
    def is_simple(self) -> bool:
        """Whether it surely binds its names, as an `if` or a loop may not."""
        return bool(self.error) or isinstance(self.node, DEFINITIONS + IMPORTS + ASSIGNMENTS)

    @property
    def is_unfinished(self) -> bool:
        """Whether it is an exercise with a blank left in it."""
        return bool(self.error) or any(map(_is_blank, ast.walk(self.node)))


def statements(cells: Iterable[Cell], *, magics: bool) -> list[Statement]:
    found = []
    for cell in cells:
        try:
            found += [_studied(cell, node) for node in parsed(cell, magics=magics)]
        except SyntaxError as error:
            names = re.findall(r"(?m)^(?:(?:def|class) +(\w+)|(\w+) *=)", cell.text)
            line = ast.Pass(lineno=error.lineno or 1, col_offset=0)
            found.append(Statement(cell, line, set(map("".join, names)), error=error))
    return found


def _studied(cell: Cell, node: ast.stmt) -> Statement:
    statement = Statement(cell, node, changes=set(_changed(node)))
    _read(compile(ast.Module([node], []), "", "exec", dont_inherit=True), statement, later=False)
    statement.words = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
    statement.words |= statement.now | statement.later
    statement.changes &= statement.now | statement.later | statement.binds
    return statement


def _read(code: CodeType, statement: Statement, *, later: bool, top: bool = True) -> None:
    """Python's compiler has already worked out which names are global."""
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
            if later or step.argval not in statement.binds:
                (statement.later if later else statement.now).add(step.argval)
        elif step.opname == "STORE_GLOBAL" and later:
            statement.later.add(step.argval)
            statement.changes.add(step.argval)
        elif step.opname == "STORE_GLOBAL" or (step.opname == "STORE_NAME" and top):
            statement.binds.add(step.argval)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            at_once = inner.co_name.endswith(("comp>", "genexpr>"))
            waits = bool(inner.co_flags & inspect.CO_OPTIMIZED) and not at_once
            before = set(statement.binds)
            if not statement.is_simple or waits:
                _read(inner, statement, later=later or waits, top=False)
            else:  # In `xs = [f(xs) for ...]` the name is read before it is bound.
                statement.binds = set()
                _read(inner, statement, later=later, top=False)
                statement.binds |= before


def _changed(node: ast.AST) -> Iterator[str]:
    """The `table` of `table[key] = 1`, of `table.update(...)` and of `fill(table)`."""
    for each in ast.walk(node):
        match each:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                yield _root(each)
            case ast.Expr(ast.Call(function, arguments)) if _root(function) not in LOOKS_ONLY:
                yield from [_root(function)] if isinstance(function, ast.Attribute) else []
                yield from (given.id for given in arguments if isinstance(given, ast.Name))


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _is_blank(node: ast.AST) -> bool:
    match node:
        case ast.FunctionDef(body=body) if all(map(_does_nothing, body)):
            return not node.name.startswith("__")
        case ast.FunctionDef(body=[*_, ast.Raise(exc=ast.expr() as error)]):
            return _root(error) == "NotImplementedError"
        case ast.Expr():  # Often left behind, above the answer.
            return False
        case ast.Tuple():  # As in tuple[int, ...].
            return False
    return any(
        isinstance(child, ast.Constant) and child.value is ...
        for child in ast.iter_child_nodes(node)
    )


def _does_nothing(node: ast.stmt) -> bool:
    return isinstance(node, ast.Pass) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def imported(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that is imported anywhere in this code, with the dotted name that it stands for."""
    for each in ast.walk(node):
        if isinstance(each, ast.Import):
            for alias in each.names:
                top = alias.name.partition(".")[0]
                yield (alias.asname, alias.name) if alias.asname else (top, top)
        elif isinstance(each, ast.ImportFrom):
            for alias in each.names:
                yield alias.asname or alias.name, f"{each.module or ''}.{alias.name}".lstrip(".")
