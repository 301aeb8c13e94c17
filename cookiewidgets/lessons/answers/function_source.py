"""What the text of a learner's function shows."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from types import FunctionType

from ...learner.tracebacks import is_learners


def tree_of(function: object) -> ast.Module | None:
    """The syntax tree, if it is a function of the learner's and its source can be had."""
    if not isinstance(function, FunctionType) or not is_learners(function.__code__.co_filename):
        return None
    try:
        return ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, SyntaxError):
        return None


def names_used(tree: ast.AST) -> list[str]:
    nodes = ast.walk(tree)
    return [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]


def unfinished(function: object, seen: set[object] | None = None) -> Iterator[str]:
    """The names of this function and of its helpers, where they still hold a `...`."""
    seen = set() if seen is None else seen
    if not isinstance(function, FunctionType) or function in seen:
        return
    seen.add(function)
    if tree := tree_of(function):
        if _has_blank(tree):
            yield function.__name__
        for name in names_used(tree):
            yield from unfinished(function.__globals__.get(name), seen)


def _has_blank(node: ast.AST) -> bool:
    """The dots of a type, as in `tuple[Card, ...]`, are no blank."""
    if isinstance(node, ast.Constant):
        return node.value is ...
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple):
        return _has_blank(node.value)
    return any(map(_has_blank, ast.iter_child_nodes(node)))


def never_called(function: object) -> str | None:
    """A function that is defined inside this one, and never used."""
    if tree := tree_of(function):
        inner = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)][1:]
        return next((node.name for node in inner if node.name not in names_used(tree)), None)
    return None
