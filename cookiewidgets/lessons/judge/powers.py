"""Noticing `5^2`, which Python reads as something other than a power."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..answers.function_calls import POWERS
from ..answers.function_source import tree_of
from ..answers.values import is_number, plain
from ..verdicts import Wrong
from .code_slips import CallingCode


def caret_for_power(answer: object, cell: CallingCode | None) -> Wrong | None:
    """The slip, if the answer's text, function or cell has `^` beside a number."""
    if isinstance(answer, str):
        found = re.search(r"[\d)]\s*\^\s*[-\d(]", answer)
        return _slip(answer.strip()[:80]) if found else None
    tree: ast.AST | None = tree_of(answer)
    if cell and not callable(answer):
        with suppress(SyntaxError, ValueError):
            tree = ast.parse(cell.source)
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
            names = cell.names if cell else {}
            if _is_amount(node.right, names) or _is_amount(node.left, names):
                return _slip(ast.unparse(node))
    return None


def _is_amount(node: ast.expr, names: Mapping[str, Any]) -> bool:
    """Between sets or truth values, `^` is meant as it is written."""
    if isinstance(node, ast.BinOp):
        return _is_amount(node.left, names) or _is_amount(node.right, names)
    if isinstance(node, ast.Name):
        return is_number(plain(names.get(node.id)))
    return isinstance(node, ast.Constant) and is_number(node.value)


def _slip(written: str) -> Wrong:
    mended = re.sub(r"\s*\^\s*", "**", written)
    return Wrong(f"{POWERS} Write `{mended}`.", mistake=POWERS)
