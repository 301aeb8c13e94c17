"""The Cookie Box table as a widget."""

from collections.abc import Iterable, Sequence

from .. import box
from ..screens.tables.box_table import BoxTable
from ..screens.tables.players import Player
from .base import TableWidget


class CookieBox(TableWidget):
    """A table of Cookie Box. With no arguments, you race `box.bots.greedy_bot`.

    players: a list for 1 to 4 seats. A name is a person, and a function is a bot. One person
        alone is a practice game, with hints. A number is you, and `greedy_bot` in the other seats.
    game: a prepared `box.Game`, to go on from a copy of, or a subclass to deal games of.
    seed: the same seed gives the same deal.
    orders, tokens, patience: as for `box.Game`.
    pace: seconds for a bot's move. With None, each bot makes one move for each of yours.
    reveal: show the underside of every token.
    memory_aid: show the undersides of your own.
    """

    def __init__(
        self,
        players: Sequence[Player] | int | None = None,
        *,
        game: box.Game | type[box.Game] | None = None,
        seed: int | None = None,
        orders: Iterable[Iterable[str]] | None = None,
        tokens: Iterable[box.Token] | None = None,
        patience: int | None = None,
        pace: float | None = 3.0,
        reveal: bool = False,
        memory_aid: bool = False,
    ) -> None:
        table = BoxTable(
            players, game=game, seed=seed, orders=orders, tokens=tokens, patience=patience,
            pace=pace, reveal=reveal, memory_aid=memory_aid,
        )  # fmt: skip
        super().__init__(table)
