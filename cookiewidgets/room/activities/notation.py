"""An outcome as text that reads back as the same outcome, in the room's file and in its CSV."""

import ast
import csv
import io
import json
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

from ... import box, swap
from ...engine.interned import Interned
from ...play.files import PathLike, as_path, decoded

_KINDS = Fraction, swap.Card, swap.Look, swap.Swap, box.Token, box.Flip, box.Switch, box.Ring
_MAKERS: dict[str, Callable[..., Any]] = {kind.__name__: kind for kind in _KINDS}


def written(outcome: Any) -> str:
    """As Python writes it. A string needs no quotes if it could be nothing else."""
    is_plain = isinstance(outcome, str) and outcome[:1].isalnum() and outcome.isprintable()
    return str(outcome) if is_plain and _from_cell(outcome) == outcome else _as_code(outcome)


def _as_code(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_as_code, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, Interned):
        parts = (_as_code(getattr(value, part)) for part in value.__match_args__)
        return f"{type(value).__name__}({', '.join(parts)})"
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace").decode()
    if value is None or isinstance(value, bool | Fraction):
        return repr(value)
    return repr(int(value) if isinstance(value, int) else float(value))


@lru_cache(maxsize=4096)
def read(text: str) -> Any:
    """The outcome that `written` wrote. No code is run."""
    try:
        return _value(ast.parse(text, mode="eval").body)
    except (ValueError, SyntaxError, TypeError, LookupError, ArithmeticError, RecursionError):
        return text


def _value(node: ast.expr) -> Any:
    if isinstance(node, ast.Tuple):
        return tuple(map(_value, node.elts))
    if isinstance(node, ast.Call):
        return _MAKERS[ast.unparse(node.func)](*map(_value, node.args))
    return ast.literal_eval(node)


def outcomes(path: PathLike) -> list[Any]:
    """Read a class's draws from a room's download, and return the outcomes as a list.

    Numbers, tuples and cards come back as Python values, not as text. A file that a spreadsheet
    has saved again works too.

    Arguments:

    - `path`: the downloaded file whose name ends in `draws.csv`.

    Example:

        experiment = cw.Experiment(swap.deal_stack, swap.likeness)
        experiment.add(room.outcomes("draws.csv"))
    """
    text = decoded(Path(as_path(path)).read_bytes()).lstrip("\ufeff")
    for delimiter in ",;\t":
        rows = csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter)
        if {"draw", "outcome"} <= set(rows.fieldnames or ()):
            return [_from_cell(row["outcome"]) for row in rows if row["outcome"]]
    raise ValueError(
        f'{as_path(path)} has no columns "draw" and "outcome". Open the file whose name ends in '
        "draws.csv, as the room's Download button gave it."
    )


def _from_cell(text: str) -> Any:
    return {"TRUE": True, "FALSE": False}.get(text, read(text))  # As a spreadsheet saves them.
