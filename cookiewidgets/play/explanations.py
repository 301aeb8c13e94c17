"""Better advice for a fault, from the position in which it was made."""

import re
from dataclasses import replace
from typing import Any

from .. import box, swap
from ..box.moves import PLACES
from .mishaps import Mishap

RING = "Begin your bot with `if view.matches: return box.Ring()`"
TOKENS_AND_FACES = (
    "`view.grid` holds tokens, with two faces each, and `view.order` holds single faces, so they "
    "are never equal. Ask `view.matches` about the whole grid, and "
    "`view.grid[cell].up == view.order[cell]` about one cell."
)
LOOK_AHEAD = (
    "The first token that fits a cell may be the only one that fits a later cell. Choose a token "
    "for all nine cells before you move any, and when a cell has none left, go back and change "
    "an earlier choice."
)
_GRID, _ORDER = r"\.grid(\[\w+\])?\)?", r"\border(\[\w+\])?\)?"
_COMPARISON = re.compile(
    rf"{_GRID}\s*[=!]=\s*[\w.(]*{_ORDER}|{_ORDER}\s*[=!]=\s*[\w.(]*{_GRID}(?![.\[\w])"
)


def explain(mishap: Mishap, view: Any) -> Mishap:
    """The same fault, with its likely cause if the position shows one."""
    if isinstance(view, swap.View):
        return _in_cookie_swap(mishap, view)
    return _in_cookie_box(mishap, view)


def _in_cookie_swap(mishap: Mishap, view: swap.View) -> Mishap:
    too_early = ("NoneType", "not None", "Swap(", "'Look' object")
    if view.hand is None and any(sign in mishap.what for sign in too_early):
        advice = (
            "A turn is two moves: first a Look, then a Swap. `view.hand` is None until you have "
            "looked, and so is any of `view.stacks` that you have never picked up. Begin with: "
            "`if view.hand is None: return random.choice(view.legal_moves)`"
        )
        return replace(mishap, advice=advice)
    if view.hand is not None and re.search("^returned Look|'Swap' object", mishap.what):
        advice = "Once you hold a stack, return one of the swaps in `view.legal_moves`."
        return replace(mishap, advice=advice)
    return mishap


def _in_cookie_box(mishap: Mishap, view: box.View) -> Mishap:
    if compared := compares_tokens_with_faces(mishap):
        return compared
    if not re.match(r"returned None|raised (IndexError|StopIteration|ValueError)", mishap.what):
        return mishap
    if view.matches:
        forgot = mishap.what.startswith("returned None")
        advice = f"Your grid matches the order here, so all that is left is to ring. {RING}"
        return replace(mishap, advice=advice + (f"\n{mishap.advice}" if forgot else ""))
    if stuck := dead_end(view):
        return replace(mishap, advice=f"{stuck} {LOOK_AHEAD}")
    return mishap


def compares_tokens_with_faces(mishap: Mishap) -> Mishap | None:
    if mishap.quote:
        for number, line in mishap.quote.lines.items():
            if _COMPARISON.search(line.partition("#")[0]):
                quote = replace(mishap.quote, number=number)
                return replace(mishap, advice=TOKENS_AND_FACES, quote=quote)
    return None


def dead_end(view: box.View) -> str:
    """Say so if the first wrong cell needs a cookie that only the cells before it have."""
    cell = next((n for n in range(9) if view.grid[n].up != view.order[n]), None)
    if cell is None or any(token.has(view.order[cell]) for token in view.grid[cell:]):
        return ""
    return (
        f"This is a dead end. Cell {cell}, the {PLACES[cell]}, needs {view.order[cell]}, and "
        "every token that has one is already used in an earlier cell."
    )
