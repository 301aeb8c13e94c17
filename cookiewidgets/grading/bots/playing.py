"""In a confined process: a hand-in's bot, which is sent views and returns moves."""

import io
import pickle
import random
import sys
import time
from contextlib import ExitStack
from typing import Any, NamedTuple

from ... import box, swap
from ...engine import AnyGame, IllegalMove
from ...engine.interned import Interned
from ...learner.bots import as_bot
from ...learner.faults import Fault
from ...learner.redirect import Printed, hand_over, redirected
from ...learner.seeding import seeded_numpy
from ...learner.tracebacks import Quote, quoted
from ...play.seat import BotError, Seat
from ...play.simulate import simulate
from ...swap.cards import ALL_CARDS
from ...swap.moves import swaps_between
from ...workers.confined.serving import timer
from ...workers.notebook import loaded
from ...workers.notebook.seeding import fix_chance
from ..in_sandbox.deferred_calls import defer_slow_calls
from ..in_sandbox.our_bot_calls import Borrowing, borrowings, watch_our_bots


class Afterwards(NamedTuple):
    """What a bot printed at each move of a game, what it borrowed, and its CPU time."""

    printed: dict[int, str]
    borrowed: list[Borrowing]
    seconds: float


class _Game:
    """One game, as far as the bot's side knows it."""

    def __init__(self, name: str, seat: int, seconds: float, budget: float, seed: int) -> None:
        self.move_count, self.seconds, self._turn_seed = 0, 0.0, -1
        self.seat = Seat(as_bot(loaded.names().get(name)), seat, timer.limit(seconds, budget))
        self.output = Printed(self)
        self._stream = io.BytesIO()
        self._views = pickle.Unpickler(self._stream)  # It remembers the pieces already sent.
        self.undo = ExitStack()
        self.undo.enter_context(redirected(output=self.output))
        self.undo.enter_context(seeded_numpy(seed))
        fix_chance(seed)

    def look(self, pickled_view: bytes, move_count: int, turn_seed: int) -> Any:
        self._stream.seek(0)
        self._stream.write(pickled_view)
        self._stream.seek(0)
        self.move_count = move_count
        if turn_seed != self._turn_seed:
            self._turn_seed = turn_seed
            hand_over(self.output, turn_seed)
        return self._views.load()


_games: list[_Game] = []


def prepare(is_lenient: bool) -> None:
    watch_our_bots()
    defer_slow_calls()
    if session := sys.modules.get("cookiewidgets.lessons.session"):  # Only a notebook has it yet.
        session.current().recorder = session.Recorder(is_lenient=is_lenient)


def join(name: str, seat: int, seconds: float, budget: float, seed: int) -> None:
    borrowings()  # What it called as it loaded, to compare itself with, is no matter.
    _games[:] = [_Game(name, seat, seconds, budget, seed)]


def sit_down(pickled_view: bytes, move_count: int, turn_seed: int) -> Fault | None:
    (game,) = _games
    try:
        game.seat.sit_down(game.look(pickled_view, move_count, turn_seed))
    except BotError:
        return game.seat.fault
    return None


def move(pickled_view: bytes, move_count: int, turn_seed: int) -> int | Fault:
    """The move's place among the view's legal moves."""
    (game,) = _games
    view, began = game.look(pickled_view, move_count, turn_seed), time.process_time()
    try:
        answer, legal = game.seat.ask(view), view.legal_moves
        game.seconds += time.process_time() - began
        if not isinstance(answer, Interned) or answer not in legal:
            _refuse(game.seat, view.imagine(random.Random(0)), answer)
    except BotError:
        assert game.seat.fault
        return game.seat.fault
    return int(legal.index(answer))


def _refuse(seat: Seat, imagined: AnyGame, answer: Any) -> None:
    """Any game that fits the view refuses the move for the same reason as the real one would."""
    try:
        imagined.apply(seat.number, answer)
    except IllegalMove as refusal:
        seat.refuse(imagined, answer, refusal)


def last_line() -> Quote | None:
    """The line by which the bot returned its latest move."""
    return quoted(_games[0].seat.left_by)


def leave() -> Afterwards:
    (game,) = _games
    game.undo.close()
    return Afterwards(game.output.by_move, borrowings(), game.seconds)


def _warm_up() -> None:
    """Fill the engine's caches once, in the launcher, rather than in every game's fork."""
    for start in range(0, len(ALL_CARDS), 4):
        swaps_between(ALL_CARDS[start : start + 4], ALL_CARDS[:4])
    simulate(swap.Game, [swap.bots.greedy_bot, swap.bots.blocker_bot], seed=0)
    simulate(box.Game, [box.bots.matching_bot, box.bots.shortest_bot], seed=0)


_warm_up()
