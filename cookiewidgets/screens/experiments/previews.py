"""One draw of an experiment, as cards or tokens if it is made of them, and otherwise as text."""

from typing import Any

from ... import box, swap
from ...engine.words import brief
from ...play.record import Record
from ...swap.cards import SETS, art_name
from ..screen import Data
from ..tables import box_scene
from .bars import label

MOST_PARTS = 4
MOST_CARDS = 8


def example(drawn: Any, outcome: Any) -> Data:
    return {"parts": preview(drawn), "outcome": label(outcome)}


def preview(drawn: Any) -> list[Data]:
    """The parts to show, side by side."""
    parts = _parts(drawn, depth=2)
    return parts[:MOST_PARTS] if any("text" not in part for part in parts) else [_text(drawn)]


def _parts(drawn: Any, depth: int) -> list[Data]:
    if isinstance(drawn, swap.Card):
        drawn = [drawn]
    elif isinstance(drawn, swap.Game):
        drawn = drawn.stacks[0]
    elif isinstance(drawn, swap.View):
        drawn = [drawn.sheet, drawn.hand] if drawn.hand else drawn.sheet
    elif isinstance(drawn, box.Game):
        drawn = [drawn.grids[0], drawn.order]
    elif isinstance(drawn, box.View):
        drawn = [drawn.grid, drawn.order]
    if not isinstance(drawn, list | tuple) or not 0 < len(drawn) <= 64:
        return [_text(drawn)]
    if all(isinstance(item, swap.Card) for item in drawn):
        more = [{"text": f"and {len(drawn) - MOST_CARDS} more"}] if drawn[MOST_CARDS:] else []
        return [{"cards": [art_name(card) for card in drawn[:MOST_CARDS]]}, *more]
    if len(drawn) == 9 and all(isinstance(item, box.Token) for item in drawn):
        return [{"grid": box_scene.tokens(tuple(drawn), 0, undersides=False)}]
    if len(drawn) == 9 and all(isinstance(item, str) and item in box.COOKIES for item in drawn):
        return [{"order": list(drawn)}]
    inner = drawn[:MOST_PARTS] if depth else ()
    return [part for item in inner for part in _parts(item, depth - 1)]


def _text(drawn: object) -> Data:
    return {"text": repr(drawn)[1:-1][:200] if isinstance(drawn, Record) else brief(drawn)}


def art_names(parts: list[Data]) -> set[str]:
    """The pictures that these parts need. Whole sets, so that the art changes less often."""
    characters = {name.split("-")[1] for part in parts for name in part.get("cards", ())}
    names = {art_name(card) for character in characters for card in SETS[character]}
    return names | {c for part in parts if "grid" in part or "order" in part for c in box.COOKIES}
