"""In a confined process: trying what a hand-in defined, to see which of it is a bot."""

import inspect
import random
import sys
import time
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ...engine import AnyGame
from ...learner.faults import Fault
from ...learner.redirect import Printed, redirected
from ...learner.return_line import learners_code
from ...learner.seeding import seeded_numpy
from ...learner.tracebacks import is_learners
from ...play.games import GAMES, house_bot, new_game
from ...play.seat import BotError, Seat
from ...workers.confined.serving import timer
from ...workers.notebook import loaded
from ...workers.pickling import is_learners_module

MOST_MOVES, LEAST_MOVES = 60, 3
SECONDS = 2.0  # To go on trying one bot.
TRACING = 3  # How many times longer a move may take while its calls are noted.
RIVALS = {name: house_bot(game, "greedy_bot") for name, game in GAMES.items()}

Place = tuple[str, int]
"""Where a function is defined, which is the same in every fork."""


class Probe(NamedTuple):
    """What was seen of one candidate in one game."""

    plays: bool = False
    fault: Fault | None = None
    entry: Place | None = None
    called: frozenset[Place] = frozenset()
    imports: tuple[str, ...] = ()


def list_callables() -> dict[str, bool]:
    """For each name that can be called, whether it is the student's own and takes one argument."""
    named = {name: value for name, value in loaded.names().items() if name[0] != "_"}
    return {name: _takes_a_view(value) for name, value in named.items() if callable(value)}


def _takes_a_view(value: Any) -> bool:
    is_a_class = isinstance(value, type)
    try:
        inspect.signature(value.__call__ if is_a_class else value).bind(*[None] * (1 + is_a_class))
    except (TypeError, ValueError):
        return False
    return learners_code(value) is not None


def probe(name: str, game_name: str, seconds: float) -> Probe:
    """The candidate plays one seat of a game, and our greedy_bot the other."""
    bot, game = loaded.names()[name], new_game(GAMES[game_name], 2, 0, {})
    mine, rival = Seat(bot, 0, timer.limit(TRACING * seconds)), Seat(RIVALS[game_name], 1)
    modules, called = set(sys.modules), set[CodeType]()
    moves, deadline = 0, time.monotonic() + SECONDS
    with suppress(BotError), redirected(random.Random(0), Printed()), seeded_numpy(0):
        while game.to_move and moves < MOST_MOVES:
            if 0 in game.to_move:
                _move_noting_calls(mine, game, called)
                moves += 1
            if 1 in game.to_move:
                rival.move(game)
            if moves >= LEAST_MOVES and time.monotonic() > deadline:
                break
    code, new = learners_code(bot), sys.modules.keys() - modules
    return Probe(
        moves >= LEAST_MOVES or game.over,
        mine.fault,
        _place(code) if code else None,
        frozenset(map(_place, called)),
        tuple(sorted(each for each in new if not is_learners_module(sys.modules[each]))),
    )


def _place(code: CodeType) -> Place:
    return code.co_filename, code.co_firstlineno


def _move_noting_calls(seat: Seat, game: AnyGame, called: set[CodeType]) -> None:
    def on_call(frame: FrameType, *_: object) -> None:
        if is_learners(frame.f_code.co_filename):
            called.add(frame.f_code)

    sys.settrace(on_call)
    try:
        seat.move(game)
    finally:
        sys.settrace(None)
