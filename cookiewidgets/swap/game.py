"""The rules of Cookie Swap."""

import random
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from ..engine import BaseGame, IllegalMove
from ..engine.checks import as_seed, true_or_false, whole_number
from ..engine.game import replaced
from ..engine.words import listed
from .cards import SETS, Card, Cards, is_set, stack_counts
from .dealing import Stacks, characters_in, first_deal, prepared_deal, random_deal
from .history import rival_swapped
from .moves import Look, Move, Swap, read_move, write_move
from .view import Public, Setup, View

CHOOSE = "Choose from view.legal_moves."
MOST_ROUNDS = 10_000


class Game(BaseGame[Move, View]):
    """A game of Cookie Swap.

    Example:

        game = swap.Game(2, seed=7)
        game.apply(0, swap.Look(0))
        game.view(0).hand

    Arguments:

    - `players`: the number of players, from 2 to 5.
    - `seed`: the same seed gives the same deal.
    - `stacks`: how many stacks each player is dealt, or a list with a number for each seat.
    - `hot_hands`: whether everyone plays at once, with no turns.
    - `max_rounds`: the game is a draw if nobody has won after this many rounds.
    """

    short_name, title = "swap", "Cookie Swap"
    move_forms = "swap.Look(stack) or swap.Swap(give, take)"
    _NOT_NOW = "It is not your turn."
    write_move, read_move = staticmethod(write_move), staticmethod(read_move)

    sheet: Cards
    """The four cards on the Cookie Sheet."""
    stacks: Stacks
    """The truth: `stacks[seat][i]` is four cards."""
    finished: tuple[tuple[int, ...], ...]
    """For each seat, the indexes of its face-up stacks."""
    holding: tuple[int | None, ...]
    """For each seat, the index of the stack in its hand, or None."""

    _setup: Setup
    _picked_up: tuple[tuple[bool, ...], ...]
    _shown: Stacks  # The cards that everyone has seen go into each stack.
    _steps: int

    def __init__(
        self,
        players: int = 2,
        *,
        seed: int | None = None,
        stacks: int | Iterable[int] = 3,
        hot_hands: bool = False,
        max_rounds: int = 200,
    ) -> None:
        sheet, dealt = random_deal(stack_counts(players, stacks), random.Random(as_seed(seed)))
        self._lay_out(sheet, dealt, hot_hands, max_rounds)

    @classmethod
    def from_cards(
        cls,
        sheet: Iterable[Card | str],
        stacks: Iterable[Iterable[Iterable[Card | str]]],
        *,
        hot_hands: bool = False,
        max_rounds: int = 200,
    ) -> "Game":
        """A prepared deal. `stacks[seat][i]` is four cards, or their names, as in "blue Owl"."""
        game = cls.__new__(cls)
        game._lay_out(*prepared_deal(sheet, stacks), hot_hands, max_rounds)
        return game

    def _lay_out(self, sheet: Cards, stacks: Stacks, hot_hands: bool, max_rounds: int) -> None:
        self.players = len(stacks)
        self.sheet, self.stacks = sheet, stacks
        self.finished = ((),) * self.players
        self.is_race = true_or_false("hot_hands", hot_hands)
        self.to_move = tuple(range(self.players)) if hot_hands else (0,)
        self._setup = Setup(
            characters_in([*sheet, *(card for row in stacks for cards in row for card in cards)]),
            self.is_race,
            whole_number("max_rounds", max_rounds, 1, MOST_ROUNDS),
            game_class=Game,
            steps_a_round=2 * self.players if hot_hands else self.players,
        )
        self.holding = (None,) * self.players
        self._picked_up = tuple((False,) * len(row) for row in stacks)
        self._shown = tuple(((),) * len(row) for row in stacks)
        self._steps, self.winner, self.ending = 0, None, None
        self._moves = []

    # What a seat sees

    def view(self, seat: int) -> View:
        """All that this seat has seen, and nothing more."""
        seat = self._seat(seat)
        stacks, picked_up = self.stacks[seat], self._picked_up[seat]
        seen = stacks if all(picked_up) else _face_down(stacks, picked_up)
        public = Public(
            self._setup, self.sheet, self._shown, self._picked_up, self.holding, self.finished,
            self.to_move, self._steps, self.winner, self.ending,
            self._subclass() if self.house_rule else None,
        )  # fmt: skip
        return View(seat, seen, public, self._moves)

    @classmethod
    def _imagined(cls, view: View, rng: random.Random, read_moves: bool) -> "Game":
        public = view._public
        game: Game = public.subclass.blank_game() if public.subclass else cls.__new__(cls)
        game.stacks = _imagined_stacks(view, rng, read_moves)
        game.players, game.sheet, game.finished = len(game.stacks), public.sheet, public.finished
        game.to_move, game.winner, game.ending = public.to_move, public.winner, public.ending
        game._shown, game._picked_up, game.holding = public.shown, public.picked_up, public.holding
        game._setup, game.is_race, game._steps = public.setup, public.setup.hot_hands, public.steps
        game._moves = list(view.history)
        return game

    # Moves

    def apply(self, seat: int, move: Move) -> None:
        """Play a move, or raise IllegalMove and change nothing."""
        seat = self._mover(seat)
        if isinstance(move, Look):
            turn_over = self._look(seat, move.stack)
        elif isinstance(move, Swap):
            turn_over = self._swap(seat, move.give, move.take)
        else:
            raise self._not_a_move(move)
        self._moves.append((seat, move))
        if turn_over or self.is_race:
            self._pass_on(seat)
        if (winner := self.who_has_won()) is not None:
            self._end("won", winner)

    def who_has_won(self) -> int | None:
        """The seat whose stacks are all sets, or None. Override this to change who wins."""
        if any(self.finished):
            for seat, finished in enumerate(self.finished):
                if len(finished) == len(self.stacks[seat]):
                    return seat
        return None

    def _look(self, seat: int, stack: int) -> bool:
        """Pick up a stack, and say whether that ends the turn."""
        if self.holding[seat] is not None and not self.is_race:
            raise IllegalMove("You have picked up a stack, so now you must swap a card.", CHOOSE)
        if not 0 <= stack < len(self.stacks[seat]):
            yours = listed(range(len(self.stacks[seat])))
            raise IllegalMove(f"You have no stack {stack}.", f"Yours are {yours}. {CHOOSE}")
        if stack in self.finished[seat]:
            raise IllegalMove("That stack is a finished set. Pick up a face-down one.", CHOOSE)
        self.holding = replaced(self.holding, seat, stack)
        if self._picked_up[seat][stack]:
            return False
        self._picked_up = _put(self._picked_up, seat, stack, True)
        dealt_complete = is_set(self.stacks[seat][stack])
        if dealt_complete:
            self._put_down(seat, stack)
        return dealt_complete

    def _swap(self, seat: int, give: Card, take: Card) -> bool:
        """Trade a card with the Cookie Sheet, which always ends the turn."""
        stack = self.holding[seat]
        if stack is None:
            raise IllegalMove("Pick up one of your stacks before you swap.", CHOOSE)
        hand, shown = self.stacks[seat][stack], self._shown[seat][stack]
        cards, sheet = list(hand), list(self.sheet)
        try:
            cards[hand.index(give)], sheet[sheet.index(take)] = take, give
        except ValueError:
            raise self._missing_card(hand, give, take) from None
        self.sheet, self.stacks = tuple(sheet), _put(self.stacks, seat, stack, tuple(cards))
        shown = replaced(shown, shown.index(give), take) if give in shown else (*shown, take)
        self._shown = _put(self._shown, seat, stack, shown)
        self._put_down(seat, stack)
        return True

    def _missing_card(self, hand: Cards, give: Card, take: Card) -> IllegalMove:
        if give not in hand:
            rule = f"You can only give a card from the stack in your hand, and {give} is not in it."
            if take in hand and give in self.sheet:
                return IllegalMove(rule, "The cards are the wrong way round: Swap(give, take).")
            return IllegalMove(rule, f"You hold {listed(hand)}. {CHOOSE}")
        rule = f"You can only take a card that is on the Cookie Sheet, and {take} is not."
        return IllegalMove(rule, f"The sheet holds {listed(self.sheet)}. {CHOOSE}")

    def _put_down(self, seat: int, stack: int) -> None:
        """A set goes face up ("Ding!"), and any other stack face down."""
        self.holding = replaced(self.holding, seat, None)
        cards = self.stacks[seat][stack]
        if is_set(cards):
            self._shown = _put(self._shown, seat, stack, SETS[cards[0].character])
            finished = tuple(sorted((*self.finished[seat], stack)))
            self.finished = replaced(self.finished, seat, finished)

    def _pass_on(self, seat: int) -> None:
        self._steps += 1
        if self.ending:
            return
        if self._steps == self._setup.max_rounds * self._setup.steps_a_round:
            self._end("drawn")
        elif not self.is_race:
            self.to_move = ((seat + 1) % self.players,)

    # The game as a whole

    @property
    def characters(self) -> tuple[str, ...]:
        """The characters that this game uses. A game with fewer stacks uses fewer of them."""
        return self._setup.characters

    @property
    def options(self) -> dict[str, Any]:
        """The options that the game is played with, as plain data."""
        return {"hot_hands": self.is_race, "max_rounds": self._setup.max_rounds}

    @property
    def deal(self) -> dict[str, Any]:
        """The sheet and the stacks before the first move, as the cards' names."""
        sheet, stacks = first_deal(self.sheet, self.stacks, self._moves)
        return {
            "sheet": [str(card) for card in sheet],
            "stacks": [[[str(card) for card in cards] for cards in row] for row in stacks],
        }

    def _rewind(self) -> None:
        sheet, stacks = first_deal(self.sheet, self.stacks, self._moves)
        self._lay_out(sheet, stacks, self.is_race, self._setup.max_rounds)

    @classmethod
    def from_deal(cls, deal: dict[str, Any], options: dict[str, Any]) -> "Game":
        """The opening position, from what `deal` and `options` gave."""
        return cls.from_cards(deal["sheet"], deal["stacks"], **options)

    @property
    def rounds_played(self) -> Fraction:
        """How far the game has got, counting part of a round as a part."""
        return Fraction(self._steps, self._setup.steps_a_round)

    def _repr_svg_(self) -> str:
        from .picture import table_picture

        return table_picture(self.sheet, self.stacks)


def _imagined_stacks(view: View, rng: random.Random, read_moves: bool) -> Stacks:
    from .inference import reading_of
    from .unseen_places import (
        fill_gaps,  # Most programs never imagine a game, and start sooner this way.
    )

    if read_moves and rival_swapped(view.history, view.seat):
        return reading_of(view).deal(rng)
    return fill_gaps(view, rng)


def _face_down(stacks: tuple[Cards, ...], picked_up: tuple[bool, ...]) -> tuple[Cards | None, ...]:
    """With None for each stack that has never been picked up."""
    return tuple([cards if picked_up[i] else None for i, cards in enumerate(stacks)])


def _put(table: tuple[Any, ...], seat: int, stack: int, item: object) -> tuple[Any, ...]:
    """The same table with `table[seat][stack]` changed."""
    rows, row = list(table), list(table[seat])
    row[stack] = item
    rows[seat] = tuple(row)
    return tuple(rows)
