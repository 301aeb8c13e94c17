"""Playing a game through with bots."""

import random
from collections.abc import Iterable, Sequence
from typing import Any

from .. import swap
from ..engine import AnyGame, Bot
from ..engine.checks import as_seed, several
from ..engine.clock import RaceClock
from ..engine.words import counted
from ..learner.bots import as_bot, bot_name
from ..learner.redirect import Printed, redirected
from ..learner.return_line import learners_code
from ..learner.seeding import seeded_numpy
from ..learner.time_limit import IN_A_BROWSER, TimeLimit
from .games import check_right_game, new_game
from .record import Record
from .seat import BotError, Seat

SECONDS_IN_A_BROWSER = 5.0  # For a move. Anywhere else, the learner can interrupt an endless one.


def simulate(
    game: AnyGame | type[AnyGame], bots: Iterable[Bot], *, seed: int | None = None, **options: Any
) -> Record:
    """Let bots play one game to its end, and return its `Record`.

    If a bot raises an error or makes an illegal move, this raises `BotError`.

    Example:

        cw.simulate(swap.Game, [swap.bots.greedy_bot, swap.bots.random_bot], seed=7).winner

    Arguments:

    - `game`: `swap.Game` or `box.Game`, to deal a new game. Or a game in progress, to play a copy
      of it to the end.
    - `bots`: a list with one bot for each seat.
    - `seed`: the same seed gives the same game.
    - Other keyword arguments, such as `hot_hands=True`, are passed to the game.
    """
    seated = [as_bot(bot) for bot in several("bots (one for each seat)", bots, 5)]
    if not seated or (len(seated) == 1 and isinstance(game, type) and issubclass(game, swap.Game)):
        raise ValueError(
            f"The list has {counted(len(seated), 'bot')}, too few to play. "
            "Give one for each seat, as in [my_bot, my_bot]."
        )
    seed = as_seed(seed)
    playing = new_game(game, len(seated), seed, options)
    for bot in seated:
        check_right_game(bot, playing)
    names, printed = [bot_name(bot) for bot in seated], Printed(playing, echo=True)
    try:
        with redirected(random.Random(f"bots {seed}"), printed, attended=True), seeded_numpy(seed):
            play_on(playing, seated, seed)
    except BotError as fault:
        fault.record = Record(playing, names=names, printed=printed.by_move, fault=fault)
        raise
    return Record(playing, names=names, printed=printed.by_move)


def play_on(game: AnyGame, bots: Sequence[Bot], seed: int, rounds: int | None = None) -> None:
    """Let the bots play this very game to its end, or for so many more rounds."""
    seats = [Seat(bot, number, _limit_for(bot)) for number, bot in enumerate(bots)]
    for seat in seats:
        seat.sit_down(game.view(seat.number))
    clock = RaceClock(game, seed) if game.is_race else None
    stop = None if rounds is None else game.rounds_played + rounds
    while game.to_move and (stop is None or game.rounds_played < stop):
        seats[clock.advance(game.to_move) if clock else game.to_move[0]].move(game)


def _limit_for(bot: Bot) -> TimeLimit | None:
    return TimeLimit(SECONDS_IN_A_BROWSER) if IN_A_BROWSER and learners_code(bot) else None
