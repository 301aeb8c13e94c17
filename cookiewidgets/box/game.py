"""The rules of Cookie Box."""

import random
from bisect import bisect_left
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from ..engine import BaseGame
from ..engine.checks import as_rng, as_seed, several, true_or_false, whole_number
from ..engine.game import replaced
from .moves import ALL_MOVES, Flip, Move, Ring, Switch, read_move, write_move
from .orders import ORDERS, as_deck
from .solver import assignments
from .tokens import TOKENS, Faces, Grid, Token, as_grid, as_set, random_grid, tops
from .view import View

CARDS_TO_WIN = 4
MISTAKES_TO_LOSE = 2
MOST_PATIENCE = 10_000

Counts = tuple[int, ...]


class Game(BaseGame[Move, View]):
    """A game of Cookie Box.

    Example:

        game = box.Game(2, seed=7)
        game.apply(0, box.Flip(4))
        game.view(0).matches

    Arguments:

    - `players`: the number of players, from 2 to 4, or 1 for practice.
    - `seed`: the same seed gives the same deal.
    - `orders`: your own deck of order cards. The default is `box.ORDERS`.
    - `tokens`: your own nine tokens, each with two cookies. The default is `box.TOKENS`.
    - `patience`: an order is set aside once every player has made this many moves on it.
    """

    short_name, title = "box", "Cookie Box"
    move_forms = "box.Flip(cell), box.Switch(a, b) or box.Ring()"
    _NOT_NOW = "You are out of this game, after two mistakes."
    write_move, read_move = staticmethod(write_move), staticmethod(read_move)
    is_race = True

    grids: tuple[Grid, ...]
    """Each seat's nine tokens, row by row."""
    order: Faces
    """The order card that is face up. Once the game is over, the last one."""
    won: Counts
    """How many order cards each seat has won."""
    mistakes: Counts
    """How often each seat has rung wrongly."""
    orders_left: tuple[Faces, ...]
    """The orders still in the pile, sorted."""

    _orders: tuple[Faces, ...]
    _faces: tuple[Faces, ...]
    _patience: int
    _moves_made: Counts
    _first_grids: tuple[Grid, ...]
    _first_score: dict[str, Counts]

    def __init__(
        self,
        players: int = 2,
        *,
        seed: int | None = None,
        orders: Iterable[Iterable[str]] | None = None,
        tokens: Iterable[Token] | None = None,
        patience: int = 100,
    ) -> None:
        seats, rng = whole_number("players", players, 1, 4), random.Random(as_seed(seed))
        one_set = TOKENS if tokens is None else as_grid("tokens", tokens)
        deck = as_deck(ORDERS if orders is None else orders, one_set)
        grids = tuple(random_grid(one_set, rng) for _ in range(seats))
        self._lay_out(grids, tuple(rng.sample(deck, len(deck))), patience)

    @classmethod
    def from_grids(
        cls,
        grids: Iterable[Iterable[Token]],
        orders: Iterable[Iterable[str]],
        *,
        tokens: Iterable[Token] | None = None,
        patience: int = 100,
    ) -> "Game":
        """A prepared table, with a grid for each seat. The orders come in the sequence given."""
        one_set = TOKENS if tokens is None else as_grid("tokens", tokens)
        given = several("grids (a list with one grid for each seat)", grids, 4)
        laid = tuple(as_grid(f"grids[{seat}]", grid) for seat, grid in enumerate(given))
        whole_number("The number of grids", len(laid), 1, 4)
        for seat, grid in enumerate(laid):
            if as_set(grid) != as_set(one_set):
                raise ValueError(
                    f"grids[{seat}] is not one whole set of tokens. Use each of box.TOKENS once, "
                    "either way up, or name your own set with tokens=."
                )
        game = cls.__new__(cls)
        game._lay_out(laid, as_deck(orders, one_set), patience)
        return game

    def _lay_out(self, grids: tuple[Grid, ...], orders: tuple[Faces, ...], patience: int) -> None:
        self.players, self.grids = len(grids), grids
        self._patience = whole_number("patience", patience, 1, MOST_PATIENCE)
        self._first_grids, self._orders = grids, orders
        self._faces = tuple(tops(grid) for grid in grids)
        self._moves, self.bells, self.winner, self.ending = [], 0, None, None
        self.orders_left = tuple(sorted(orders))
        self._turn_card()
        self._start_at(*[(0,) * self.players] * 3)

    def _start_at(self, won: Counts, mistakes: Counts, moves_made: Counts) -> None:
        """Set the score. Only an imagined game starts with one."""
        self._first_score = {"won": won, "mistakes": mistakes, "moves_made": moves_made}
        self.won, self.mistakes, self._moves_made = won, mistakes, moves_made
        self.to_move = self.still_in
        if any(won) or any(mistakes):
            self._see_if_over()

    # What a seat knows

    def view(self, seat: int) -> View:
        """All that this seat knows, and nothing more."""
        seat = self._seat(seat)
        view = object.__new__(View)  # View(...) would set its frozen fields slowly, one by one.
        vars(view).update(
            seat=seat,
            grid=self.grids[seat],
            order=self.order,
            faces=self._faces,
            won=self.won,
            mistakes=self.mistakes,
            orders_left=self.orders_left,
            legal_moves=ALL_MOVES if seat in self.to_move else (),
            moves_made=self._moves_made,
            patience=self._patience,
            _game_class=Game,
            _result=(self.ending, self.winner),
            _subclass=self._subclass(),
        )
        return view

    @classmethod
    def _imagined(cls, view: View, rng: random.Random | None) -> "Game":
        chance = as_rng(rng)
        grids = tuple(
            view.grid if seat == view.seat else _any_grid(view.grid, faces, chance)
            for seat, faces in enumerate(view.faces)
        )
        pile = chance.sample(view.orders_left, len(view.orders_left))
        game: Game = view._subclass.blank_game() if view._subclass else cls.__new__(cls)
        game._lay_out(grids, (view.order, *pile), view.patience)
        game._start_at(view.won, view.mistakes, view.moves_made)
        ending, winner = view._result
        if ending:
            game._end(ending, winner)
        return game

    # Moves

    def apply(self, seat: int, move: Move) -> None:
        """Play a move, or raise IllegalMove and change nothing."""
        seat = self._mover(seat)
        if isinstance(move, (Flip, Switch)):
            self._rearrange(seat, move.applied_to(self.grids[seat]))
        elif isinstance(move, Ring):
            self._ring(seat)
        else:
            raise self._not_a_move(move)
        self._moves.append((seat, move))
        if (winner := self.who_has_won()) is not None:
            self._end("won", winner)

    def who_has_won(self) -> int | None:
        """The seat with four cards, or None. Override this to change who wins.

        The last seat left still wins, and so does the leader when the orders run out.
        """
        return self.won.index(CARDS_TO_WIN) if CARDS_TO_WIN in self.won else None

    def _rearrange(self, seat: int, grid: Grid) -> None:
        self.grids = replaced(self.grids, seat, grid)
        self._faces = replaced(self._faces, seat, tops(grid))
        self._moves_made = _one_more(self._moves_made, seat)
        if self._moves_made[seat] < self._patience:
            return
        if all(self._moves_made[other] >= self._patience for other in self.to_move):
            self._end_round()

    def _ring(self, seat: int) -> None:
        if self._faces[seat] == self.order:
            self.won = _one_more(self.won, seat)
        else:
            self.mistakes = _one_more(self.mistakes, seat)
        self._end_round()

    def _end_round(self) -> None:
        """The card is used up, whether it was won, failed or set aside."""
        self.bells += 1
        self._moves_made = (0,) * self.players
        self.to_move = self.still_in
        self._see_if_over()
        if self.over:
            return
        if self.orders_left:
            self._turn_card()
        else:
            self._run_out()

    def _turn_card(self) -> None:
        self.order = self._orders[self.bells]
        at = bisect_left(self.orders_left, self.order)
        self.orders_left = self.orders_left[:at] + self.orders_left[at + 1 :]

    @property
    def still_in(self) -> tuple[int, ...]:
        """The seats that mistakes have not put out."""
        return tuple(s for s in range(self.players) if self.mistakes[s] < MISTAKES_TO_LOSE)

    def _see_if_over(self) -> None:
        if (winner := self.who_has_won()) is not None:
            self._end("won", winner)
        elif not self.to_move:
            self._end("lost")
        elif len(self.to_move) == 1 and self.players > 1:
            self._end("won", self.to_move[0])

    def _run_out(self) -> None:
        """With the pile empty, most cards among those still in wins. A practice game is lost."""
        most = max(self.won[seat] for seat in self.to_move)
        leaders = [seat for seat in self.to_move if self.won[seat] == most]
        if self.players == 1:
            self._end("lost")
        elif len(leaders) == 1:
            self._end("won", leaders[0])
        else:
            self._end("drawn")

    # The game as a whole

    @property
    def options(self) -> dict[str, Any]:
        """The options that the game is played with, as plain data."""
        tokens = [[token.up, token.down] for token in as_set(self.grids[0])]
        return {"patience": self._patience, "tokens": tokens}

    @property
    def deal(self) -> dict[str, Any]:
        """The grids before the first move, and the orders in the sequence that they come."""
        return {
            "grids": [[[token.up, token.down] for token in grid] for grid in self._first_grids],
            "orders": [list(order) for order in self._orders],
            **{name: list(counts) for name, counts in self._first_score.items() if any(counts)},
            **({"over": True} if self.over and not self._moves else {}),
        }

    def _rewind(self) -> None:
        score = self._first_score
        self._lay_out(self._first_grids, self._orders, self._patience)
        self._start_at(**score)

    @classmethod
    def from_deal(cls, deal: dict[str, Any], options: dict[str, Any]) -> "Game":
        """The opening position, from what `deal` and `options` gave."""
        game = cls.from_grids(deal["grids"], deal["orders"], **options)

        def counts(name: str, most: int | None) -> Counts:
            given = several(name, deal.get(name, [0] * game.players), 4)
            if len(given) != game.players:
                raise ValueError(f"{name} must have a number for each seat.")
            return tuple(whole_number(name, count, 0, most) for count in given)

        won, mistakes = counts("won", CARDS_TO_WIN), counts("mistakes", MISTAKES_TO_LOSE)
        game._start_at(won, mistakes, counts("moves_made", None))
        if true_or_false("over", deal.get("over", False)) and not game.over:
            game._run_out()
        return game

    @property
    def rounds_played(self) -> Fraction:
        """How many orders have been used up."""
        return Fraction(self.bells)

    def _repr_svg_(self) -> str:
        from .. import art

        names = [f"Seat {seat}" for seat in range(self.players)]
        seats = zip(names, self._faces, self.won, self.mistakes, strict=True)
        return art.box_picture(self.order, list(seats))


def _one_more(counts: Counts, seat: int) -> Counts:
    return replaced(counts, seat, counts[seat] + 1)


def _any_grid(tokens: Grid, faces: Faces, rng: random.Random) -> Grid:
    """One of the layouts of these tokens that show these faces."""
    sources = rng.choice(assignments(tokens, faces))
    laid = [tokens[source] for source in sources]
    return tuple(t if t.up == face else t.flipped() for t, face in zip(laid, faces, strict=True))
