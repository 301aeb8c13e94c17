"""Playing one game between bots that cannot be trusted to behave."""

import builtins
import io
import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from ..engine import AnyGame, Bot, IllegalMove
from ..engine.clock import RaceClock
from ..play import mishaps
from ..play.borrow import Printed, borrowed_random
from ..play.mishaps import AskedForInput, Mishap
from ..play.quotes import current_line, noting_frame
from ..play.seat import made_afresh
from .entrants import Entrant
from .guards import Guard

SECONDS_TO_LOAD = 10.0
LOADING = -1  # In place of a move's number.

Crashes = Mapping[tuple[int, int], tuple[int, Mishap]]
"""By game and seat: the move at which a bot took a worker down, and how."""


class Step(NamedTuple):
    """A bot's answer, with the frame that returned it."""

    number: int
    view: Any
    move: Any
    frame: FrameType | None


@dataclass
class Played:
    """A game as far as it went. After a `mishap`, `seat` is the one at fault."""

    game: AnyGame
    printed: dict[int, str] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    seat: int = 0
    mishap: Mishap | None = None


class Referee:
    """Gives each seat a fresh bot, a stream of chance, room to print and a limit on its time."""

    def __init__(self, guard: Guard, seconds: float, crashes: Crashes | None = None) -> None:
        self._guard, self._seconds, self._crashes = guard, seconds, crashes or {}

    def play(
        self,
        game: AnyGame,
        entrants: Sequence[Entrant],
        *,
        number: int,
        seed: int,
        clock_seed: int,
        watch: int | None = None,
        until: Callable[[Played], bool] | None = None,
    ) -> Played:
        """Play this very game to its end or its first fault. Keep the steps of seat `watch`."""
        played = Played(game)
        self._guard.new_game(seed)
        with borrowed(game, game.players, seed) as (chairs, pages):
            bots = self._load(played, entrants, number, chairs)
            clock = RaceClock(game, clock_seed) if game._is_race else None
            while game.to_move and not played.mishap and not (until and until(played)):
                seat = played.seat = clock.advance(game.to_move) if clock else game.to_move[0]
                if chairs(seat):
                    entrants[seat].take_seat()
                self._move(played, bots[seat], number, watched=seat == watch)
        for seat in range(game.players):  # A bot that plays differently this time still crashed.
            if not played.mishap and (number, seat) in self._crashes:
                played.seat, played.mishap = seat, self._crashes[number, seat][1]
        for page in pages:
            for move, text in page.by_move.items():
                played.printed[move] = played.printed.get(move, "") + text
        return played

    def _load(
        self, played: Played, entrants: Sequence[Entrant], number: int, sit: Callable[[int], bool]
    ) -> list[Bot]:
        bots = []
        for seat, entrant in enumerate(entrants):
            if not played.mishap:
                played.seat = seat
                sit(seat)
                seconds = max(self._seconds, SECONDS_TO_LOAD)
                bot = self._call(played, _load, entrant, number, LOADING, seconds)
                if isinstance(bot, type):
                    bot = self._call(played, made_afresh, bot, number, LOADING, self._seconds)
                bots.append(bot)
        return bots

    def _move(self, played: Played, bot: Bot, number: int, *, watched: bool) -> None:
        game, seat = played.game, played.seat
        view, count = game.view(seat), len(game._moves)
        frames: list[FrameType] = []
        asked = noting_frame(bot, frames) if watched else bot
        move = self._call(played, asked, view, number, count, self._seconds)
        if played.mishap:
            return
        frame = frames[0] if frames else None
        try:
            game.apply(seat, move)
        except IllegalMove as error:
            played.mishap = mishaps.returned(game, move, error, current_line(frame))
        else:
            if watched:
                played.steps.append(Step(count, view, move, frame))

    def _call(
        self, played: Played, function: Bot, given: Any, number: int, move: int, seconds: float
    ) -> Any:
        crash = self._crashes.get((number, played.seat))
        if crash and move >= crash[0]:
            played.mishap = crash[1]
            return None
        try:
            return self._guard.call(function, given, (number, played.seat, move), seconds)
        except self._guard.passes:
            raise
        except BaseException as error:
            played.mishap = mishaps.raised(error, seconds)
            if isinstance(error, MemoryError):
                self._guard.give_up(played.mishap)
            return None


def _load(entrant: Entrant) -> Bot:
    return entrant.load()


class _Page(Printed):
    """Standard output for one seat, which cannot be closed on its rivals."""

    def flush(self) -> None:
        pass

    close = flush


class _Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def _no_input(*_: object, **__: object) -> NoReturn:
    raise AskedForInput


@contextmanager
def borrowed(
    game: AnyGame | None, players: int, seed: int
) -> Iterator[tuple[Callable[[int], bool], list[_Page]]]:
    """Yield a function that hands `random` and `print` to a seat, and each seat's page."""
    pages = [_Page(game) for _ in range(players)]
    turns = [0] * players
    functions = {name: vars(random)[name] for name in random.__all__}
    seated = None

    def sit(seat: int) -> bool:
        """Whether play has passed to another seat."""
        # Seeding is several times quicker than saving one seat's state and restoring another's.
        nonlocal seated
        if moved := seat != seated:
            seated, sys.stdout = seat, pages[seat]
            turns[seat] += 1
            vars(random).update(functions)  # In case of `random.seed = 42`.
            random.seed((seed << 40) + (turns[seat] << 3) + seat)
        return moved

    with borrowed_random(random.Random(0)):
        before = sys.stdin, sys.stdout, sys.stderr, builtins.input
        sys.stdin, sys.stderr, builtins.input = io.StringIO(), _Nowhere(), _no_input
        try:
            yield sit, pages
        finally:
            sys.stdin, sys.stdout, sys.stderr, builtins.input = before
            vars(random).update(functions)
