"""A still picture of a position."""

from collections.abc import Sequence

from .. import art
from .cards import Cards, art_name


def table_picture(
    sheet: Cards,
    stacks: Sequence[Sequence[Cards]],
    *,
    seat: int = 0,
    names: Sequence[str] | None = None,
    caption: str = "",
) -> str:
    """The table as SVG. A stack with fewer than four cards is made up with face-down ones."""
    names = names or [f"Seat {index}" for index in range(len(stacks))]
    players = [
        (name, [[art_name(card) for card in (*cards, *[None] * 4)[:4]] for cards in row])
        for name, row in zip(names, stacks, strict=True)
    ]
    return art.swap_picture([art_name(c) for c in sheet], players, caption=caption, seat=seat)
