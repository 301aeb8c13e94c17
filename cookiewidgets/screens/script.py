"""Running an instructor's script as a notebook would run a cell."""

import ast
import linecache
from typing import Any


def last_value(source: str, filename: str, names: dict[str, Any], wanted: str) -> tuple[Any, int]:
    """The last line's value and number. If it has no value, the error says what is `wanted`."""
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    code = ast.parse(source, filename)
    last = code.body.pop() if code.body else None
    if not isinstance(last, ast.Expr):
        raise ValueError(wanted + (f" Line {last.lineno} is not that." if last else ""))
    exec(compile(code, filename, "exec"), names)
    return eval(compile(ast.Expression(last.value), filename, "eval"), names), last.lineno
