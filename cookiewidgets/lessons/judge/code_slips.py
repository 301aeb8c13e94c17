"""The usual slips. Each is found by mending the learner's code, and seeing that it then works."""

import ast
import copy
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from types import FunctionType
from typing import Any

from ...learner.redirect import Printed, redirected
from ...learner.time_limit import OutOfTime, TimeLimit
from ..answers.function_calls import Function
from ..answers.function_source import names_used, tree_of
from ..verdicts import Wrong
from .bracket_slips import Formula, formulas
from .rounding import Closeness, match

BRACKETS, CONSTANT = "Missing brackets", "A constant in place of an argument"
MOST_REPAIRS, SECONDS_FOR_REPAIRS = 200, 1.0


@dataclass(frozen=True)
class CallingCode:
    """The code that called `check`, and its variables."""

    source: str
    names: Mapping[str, Any]


def in_a_number(cell: CallingCode, given: float, right: float) -> Wrong | None:
    """Brackets that are missing from the arithmetic that gave this answer."""
    with suppress(SyntaxError, ValueError):
        for node in formulas(ast.parse(cell.source)):
            formula = Formula.of(node)
            if match(given, formula.value(cell.names)) == Closeness.EXACT:
                others = (each.value(cell.names) for each in formula.regrouped())
                if any(match(right, value) == Closeness.EXACT for value in others):
                    return _brackets(node)
    return None


def in_a_function(function: Any, works: Callable[[Function], bool]) -> Wrong | None:
    """Missing brackets or a constant, if `works` says that mending one cures the function."""
    tree = _definition(function)
    if tree is None or function.__closure__:
        return None

    def first_cure() -> Wrong | None:
        for slip, repaired in islice(_repairs(tree, function), MOST_REPAIRS):
            with suppress(Exception):
                if works(_compiled(repaired, function)):
                    return slip
        return None

    with suppress(OutOfTime, SystemExit), redirected(output=Printed()):
        slip: Wrong | None = TimeLimit(SECONDS_FOR_REPAIRS).call(first_cure)
        return slip
    return None


def unused_argument(function: object) -> Wrong | None:
    tree = _definition(function)
    if tree is None:
        return None
    unused = [arg.arg for arg in tree.args.args if arg.arg not in [*names_used(tree), "_"]]
    if not unused:
        return None
    message = (
        f"Your function never uses its argument `{unused[0]}`. Did you write a constant or a "
        "global variable in its place?"
    )
    return Wrong(message, mistake=CONSTANT)


def _definition(function: object) -> ast.FunctionDef | None:
    tree = tree_of(function)
    first = tree.body[0] if tree else None
    return first if isinstance(first, ast.FunctionDef) and not first.decorator_list else None


def _brackets(node: ast.expr) -> Wrong:
    order = "Python does `**` first, then `*` and `/` from left to right, and `+` and `-` last."
    return Wrong(f"Brackets are missing from `{ast.unparse(node)}`. {order}", mistake=BRACKETS)


def _repairs(tree: ast.FunctionDef, function: FunctionType) -> Iterator[tuple[Wrong, ast.AST]]:
    for node in formulas(tree):
        for other in Formula.of(node).regrouped():
            yield _brackets(node), _replaced(tree, ast.unparse(node), other.text())
    fixed = (ast.unparse(node) for node in ast.walk(tree) if _is_fixed(node, function))
    for text in dict.fromkeys(fixed):
        for name in (arg.arg for arg in tree.args.args):
            message = f"It has `{text}`, which is the same on every call, in place of `{name}`."
            yield Wrong(message, mistake=CONSTANT), _replaced(tree, text, name)


def _is_fixed(node: ast.AST, function: FunctionType) -> bool:
    """Whether this is a number, some arithmetic on numbers, or a variable from outside."""
    if isinstance(node, ast.BinOp):
        return _is_fixed(node.left, function) and _is_fixed(node.right, function)
    if isinstance(node, ast.Name) and node.id not in function.__code__.co_varnames:
        return not callable(function.__globals__.get(node.id, len))
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def _replaced(tree: ast.AST, old: str, new: str) -> ast.AST:
    class Replace(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            if isinstance(node, ast.BinOp | ast.Constant | ast.Name) and ast.unparse(node) == old:
                return ast.parse(new, mode="eval").body
            return self.generic_visit(node)

    repaired: ast.AST = Replace().visit(copy.deepcopy(tree))
    return repaired


class _GuardPowers(ast.NodeTransformer):
    """A bracket in a new place can make a power that no time limit could interrupt."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Pow):
            return ast.Call(ast.Name("_small_power"), [node.left, node.right], [])
        return node


def _small_power(base: Any, exponent: Any) -> Any:
    if abs(exponent) > 1000 or abs(base) > 1e100:
        raise OverflowError
    return base**exponent


def _compiled(tree: ast.AST, like: FunctionType) -> Function:
    names = {**like.__globals__, "_small_power": _small_power}
    exec(compile(ast.unparse(_GuardPowers().visit(tree)), "<repair>", "exec"), names)
    repaired: Function = names[like.__name__]
    return repaired
