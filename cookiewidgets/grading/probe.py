"""Jobs that learn about a loaded hand-in by trying it: what may be a bot, and what it calls."""

import inspect
import linecache
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FrameType
from typing import Any, NamedTuple, TypeVar

from .. import box
from ..engine import Bot
from ..learner.faults import Fault
from ..learner.redirect import Printed, redirected
from ..learner.returns import learners_code
from ..learner.seeding import seeded_numpy
from ..learner.tracebacks import is_learners
from ..play.games import GAMES, new_game
from ..play.seat import BotError, Seat
from ..workers.notebook.program import Program
from ..workers.pickling import is_learners_module
from ..workers.time_limits import WorkerGuard
from .hand_in import OUR_BOTS, HandIn
from .similarity import is_handed_out, move_at, positions

MOST_MOVES, LEAST_MOVES = 60, 3
SECONDS = 2.0  # To go on trying one bot.
TRACING = 3  # How many times longer a move may take while its calls are noted.
OURS = {bot.__code__: f"{game}.bots.{name}" for (game, name), bot in OUR_BOTS.items()}
OURS[box.solve.__code__] = "box.solve"

Place = tuple[str, int]
"""Where a function is defined, which is the same in every fork."""
T = TypeVar("T")


class Probe(NamedTuple):
    """What was seen of one candidate in one game."""

    plays: bool = False
    fault: Fault | None = None
    entry: Place | None = None
    called: frozenset[Place] = frozenset()
    uses: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()


def list_callables(program: Program, guard: WorkerGuard) -> Iterator[dict[str, bool]]:
    """For each name that can be called, whether it is the student's own and takes one argument."""
    program.prepare(guard)
    named = {name: value for name, value in program.names.items() if name[0] != "_"}
    yield {name: _takes_a_view(value) for name, value in named.items() if callable(value)}


def _takes_a_view(value: Any) -> bool:
    is_a_class = isinstance(value, type)
    try:
        inspect.signature(value.__call__ if is_a_class else value).bind(*[None] * (1 + is_a_class))
    except (TypeError, ValueError):
        return False
    return learners_code(value) is not None


def probe(hand_in: HandIn, game: str, seconds: float, guard: WorkerGuard) -> Iterator[Probe]:
    yield _afresh(hand_in, guard, partial(_watch, game, guard.limit(TRACING * seconds)))


def fixed_moves(
    hand_in: HandIn, game: str, seconds: float, guard: WorkerGuard
) -> Iterator[list[int | None]]:
    """The bot's moves on the positions that everyone is shown, for as long as it is quick."""

    def ask(bot: Bot) -> list[int | None]:
        limit, moves = guard.limit(seconds, SECONDS), []
        with suppress(BaseException):
            for position in positions(game):
                moves.append(limit.call(move_at, bot, position))
        return moves

    yield _afresh(hand_in, guard, ask)


def _afresh(hand_in: HandIn, guard: WorkerGuard, work: Callable[[Bot], T]) -> T:
    def quietly() -> T:
        with redirected(random.Random(0), Printed()), seeded_numpy(0):
            return work(hand_in.program.names.get(hand_in.name, print))

    hand_in.prepare(guard)
    return guard.afresh(quietly)


def _watch(name: str, limit: Any, bot: Bot) -> Probe:
    """The bot plays one seat of a game, and our greedy_bot the other."""
    game, modules, calls = new_game(GAMES[name], 2, 0, {}), set(sys.modules), _Calls()
    mine, rival = Seat(bot, 0, limit), Seat(OUR_BOTS[name, "greedy_bot"], 1)
    moves, deadline = 0, time.process_time() + SECONDS
    with suppress(BotError):
        while game.to_move and moves < MOST_MOVES:
            if 0 in game.to_move:
                calls.noting(mine.move, game)
                moves += 1
            if 1 in game.to_move:
                rival.move(game)
            if moves >= LEAST_MOVES and time.process_time() > deadline:
                break
    code, new = learners_code(bot), sys.modules.keys() - modules
    itself = [OURS[bot.__code__]] if getattr(bot, "__code__", None) in OURS else []
    return Probe(
        moves >= LEAST_MOVES or game.over,
        mine.fault,
        _place(code) if code else None,
        frozenset(map(_place, calls.own)),
        tuple(sorted({*itself, *calls.of_ours()} - {f"{name}.bots.random_bot"})),
        tuple(sorted(each for each in new if not is_learners_module(sys.modules[each]))),
    )


def _place(code: CodeType) -> Place:
    return code.co_filename, code.co_firstlineno


class _Calls:
    """The student's functions that ran, and which of them called our bots or our solver."""

    def __init__(self) -> None:
        self.own: set[CodeType] = set()
        self._ours: set[tuple[str, CodeType]] = set()

    def noting(self, function: Callable[..., object], *given: object) -> None:
        sys.settrace(self._on_call)
        try:
            function(*given)
        finally:
            sys.settrace(None)

    def _on_call(self, frame: FrameType, *_: object) -> None:
        code, caller = frame.f_code, frame.f_back
        if is_learners(code.co_filename):
            self.own.add(code)
        elif code in OURS and caller and is_learners(caller.f_code.co_filename):
            self._ours.add((OURS[code], caller.f_code))

    def of_ours(self) -> set[str]:
        """A call by a function that a lesson hands out does not count, but for the champion."""
        return {name for name, by in self._ours if "champion" in name or not _is_a_lessons(by)}


def _is_a_lessons(code: CodeType) -> bool:
    lines = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]
    return bool(lines) and is_handed_out("".join(inspect.getblock(lines)))
