"""Playing one game between bots that cannot be trusted to behave."""

import random
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from ..engine import AnyGame
from ..engine.clock import RaceClock
from ..learner.faults import Fault, raised
from ..learner.redirect import Printed, hand_over, redirected
from ..learner.seeding import seeded_numpy
from ..learner.tracebacks import Quote, learners_line, quoted, what_happened
from ..play.games import is_house_bot
from ..play.seat import BotError, Seat
from ..workers.entrants import Entrant
from ..workers.guards import Guard
from ..workers.heartbeat import LOADING, Crashes
from ..workers.where_bots_play import SECONDS_TO_LOAD
from ..workers.wire import JobFailed
from .settings import Settings

_quoted = lru_cache(maxsize=64)(quoted)


class Step(NamedTuple):
    """A bot's move, with the line that returned it."""

    number: int
    view: Any
    move: Any
    quote: Quote | None


@dataclass
class Transcript:
    """A game as far as it went."""

    game: AnyGame
    printed: dict[int, str] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    fault: Fault | None = None


class Plays(Protocol):
    """The referee below, or the grader's, whose bots are in other processes."""

    def play(
        self,
        game: AnyGame,
        entrants: Sequence[Entrant],
        *,
        number: int,
        seed: int,
        clock_seed: int,
        watch: int | None = None,
        until: Callable[[Transcript], bool] | None = None,
    ) -> Transcript: ...


class Referee:
    """Gives each seat a fresh bot, a stream of chance, room to print and a limit on its time."""

    def __init__(self, guard: Guard, settings: Settings, crashes: Crashes | None = None) -> None:
        self._guard, self._settings, self._crashes = guard, settings, crashes or Crashes()

    def play(
        self,
        game: AnyGame,
        entrants: Sequence[Entrant],
        *,
        number: int,
        seed: int,
        clock_seed: int,
        watch: int | None = None,
        until: Callable[[Transcript], bool] | None = None,
    ) -> Transcript:
        """Play a game to its end or its first fault. Keep the steps of seat `watch`."""
        self._guard.reset()
        played, streams = Transcript(game), Streams(game, seed)
        clock = RaceClock(game, clock_seed) if game.is_race else None
        with redirected(random.Random(0), Printed()), seeded_numpy(seed):
            seats = self._seat_all(played, entrants, number, streams)
            while game.to_move and not played.fault and not (until and until(played)):
                seat = clock.advance(game.to_move) if clock else game.to_move[0]
                streams.pass_to(seat)
                if self._may_run(played, number, seat, game.move_count):
                    _move(played, seats[seat], watched=seat == watch)
        if played.fault and played.fault.kind == "memory" and not self._crashes_in(number):
            self._guard.give_up(played.fault)
        # A bot that plays differently this time still crashed.
        played.fault = played.fault or self._crashes_in(number)
        played.printed = streams.printed()
        return played

    def _seat_all(
        self, played: Transcript, entrants: Sequence[Entrant], number: int, streams: "Streams"
    ) -> list[Seat]:
        seats = []
        seconds, budget = self._settings.seconds, self._settings.game_seconds
        loading = self._guard.limit(max(seconds, SECONDS_TO_LOAD))
        for seat, entrant in enumerate(entrants):
            if played.fault or not self._may_run(played, number, seat, LOADING):
                break
            streams.pass_to(seat)
            try:
                bot = loading.call(entrant.load)
            except BaseException as error:
                if not loading.blames(error):
                    raise
                played.fault = replace(raised(error), seat=seat)
                break
            is_timed = not (entrant.kept_here and is_house_bot(bot, played.game))
            limit = self._guard.limit(seconds, budget) if is_timed else None
            seats.append(Seat(bot, seat, limit))
            with suppress(BotError):
                seats[seat].sit_down(played.game.view(seat))
            played.fault = seats[seat].fault
        return seats

    def _may_run(self, played: Transcript, number: int, seat: int, move: int) -> bool:
        """Stop just short of a move that is known to take the worker down."""
        self._guard.spot = number, seat, move
        crash = self._crashes.get((number, seat))
        if crash and move >= crash[0]:
            played.fault = crash[1]
        return not played.fault

    def _crashes_in(self, number: int) -> Fault | None:
        return next((fault for (n, _), (_, fault) in self._crashes.items() if n == number), None)


def _move(played: Transcript, seat: Seat, *, watched: bool) -> None:
    game = played.game
    view = game.view(seat.number) if watched else None
    try:
        seat.move(game)
    except BotError:
        played.fault = seat.fault
    except Exception as error:
        if not game.house_rule:
            raise
        said = what_happened(error) + learners_line(error)
        raise JobFailed(f"The code of {type(game).__name__} raised {said}") from error
    else:
        if watched:
            played.steps.append(
                Step(game.move_count - 1, view, game.last_move[1], _quoted(seat.left_by))
            )


class Streams:
    """Each seat's own `random` and `print`."""

    def __init__(self, game: AnyGame, seed: int) -> None:
        self._outputs = [Printed(game).in_place_of(sys.stdout) for _ in range(game.players)]
        self._seed, self._turns, self._seat = seed, [0] * game.players, -1
        self.turn_seed = 0
        """What `random` was seeded with when the seat that is moving got its turn."""

    def pass_to(self, seat: int) -> None:
        if seat != self._seat:
            self._seat = seat
            self._turns[seat] += 1
            self.turn_seed = (self._seed << 40) + (self._turns[seat] << 3) + seat
            hand_over(self._outputs[seat], self.turn_seed)

    def printed(self) -> dict[int, str]:
        moves = sorted({move for output in self._outputs for move in output.by_move})
        return {n: "".join(output.by_move.get(n, "") for output in self._outputs) for n in moves}
