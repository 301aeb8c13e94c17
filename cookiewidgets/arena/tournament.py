"""Tournaments: many deals, each from every seat."""

import os
import warnings
from collections.abc import Mapping
from typing import Any

from ..engine import AnyGame, Bot
from ..engine.checks import whole_number
from ..engine.words import brief, listed
from ..learner.bots import as_bot
from ..learner.time_limit import IN_A_BROWSER
from ..play.games import check_right_game
from ..workers.entrants import Entrant
from ..workers.pool import Pool
from ..workers.where_bots_play import UNGUARDED, Field, with_entrants
from .dispatch import Dispatcher
from .progress_bar import Progress, progress_bar
from .result import Result
from .schedule import fixtures
from .scoreboard import Scoreboard
from .settings import Settings, settings_for

MOST_GAMES = 2_000_000
MOST_WORKERS = 64


def tournament(
    game: type[AnyGame],
    bots: Mapping[str, Bot],
    *,
    deals: int = 200,
    seed: int | None = None,
    players: int = 2,
    baselines: Mapping[str, Bot] | None = None,
    workers: int | None = None,
    time_limit: float = 1.0,
    **options: Any,
) -> Result:
    """Let bots play each other on many deals, and rank them by their share of games won.

    Example:

        bots = {"memory": swap.bots.memory_bot, "greedy": swap.bots.greedy_bot}
        result = cw.tournament(swap.Game, bots, deals=20)
        result.beats("memory", "greedy")

    Arguments:

    - `game`: `swap.Game`, `box.Game`, or a subclass of either.
    - `bots`: a dict from a name to a bot.
    - `deals`: about how many deals each bot plays. It plays each deal once from every seat.
    - `seed`: the same seed gives the same result, with any number of workers.
    - `players`: the number of seats in each game.
    - `baselines`: a second dict of bots. If you give it, `bots` play these and not each other.
    - `workers`: how many processes to use. The default is one for each core, up to 4.
    - `time_limit`: the seconds allowed for one move. A bot loses the game if it takes longer,
      raises an error or makes an illegal move.
    - Other keyword arguments, such as `hot_hands=True`, are passed to the game.
    """
    settings = settings_for(game, players=players, seed=seed, time_limit=time_limit, **options)
    field = _named("bots", bots, game)
    fixed = [] if baselines is None else _named("baselines", baselines, game)
    with progress_bar() as progress:
        board, notes = run_tournament(settings, field, fixed, deals, workers, progress)
    return Result(board, len(field), notes)


def run_tournament(
    settings: Settings,
    bots: Field,
    baselines: Field,
    deals: int,
    workers: int | None,
    progress: Progress,
) -> tuple[Scoreboard, list[str]]:
    """The games, and notes on any that had to be played in this process."""
    deals, size = whole_number("deals", deals, 1), worker_count("workers", workers)
    _check_size(len(bots), len(baselines), settings.players, deals)
    games = fixtures(len(bots), len(baselines), settings.players, deals, settings.seed)

    def play(pool: Pool | None, entrants: list[Entrant]) -> tuple[Scoreboard, list[str]]:
        notes, dispatcher = _warn(entrants), Dispatcher(pool, settings, entrants, games)
        dispatcher.run(progress)
        names, played = [name for name, _ in everyone], zip(games, dispatcher.outcomes, strict=True)
        return Scoreboard(settings, names, played, dispatcher.withdrawn), notes

    everyone = [*bots, *baselines]
    return with_entrants(everyone, Pool(min(size, len(games))), play)


def _named(what: str, bots: object, game: type[AnyGame]) -> Field:
    if not isinstance(bots, Mapping) or not bots:
        raise ValueError(
            f'{what} must be a dict from names to bots, as in {{"mine": my_bot, '
            f'"greedy": {game.short_name}.bots.greedy_bot}}, not {brief(bots)}.'
        )
    for name, bot in bots.items():
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f'A name in {what} must be text, such as "mine", not {brief(name)}.')
        check_right_game(as_bot(bot), game)
    return list(bots.items())


def _check_size(bots: int, baselines: int, players: int, deals: int) -> None:
    if baselines and players == 1:
        raise ValueError("With players=1 there is no seat for a baseline. Put it among the bots.")
    if bots < 2 and not baselines and players > 1:
        raise ValueError(
            "A tournament needs two bots, or baselines. "
            'To play a bot against itself, enter it twice: {"one": my_bot, "two": my_bot}.'
        )
    games = deals * (bots * baselines * players or max(bots, players))
    if games > MOST_GAMES:
        raise ValueError(
            f"That is about {games:,} games, and the limit is {MOST_GAMES:,}. Use fewer deals."
        )


def worker_count(name: str, asked: int | None) -> int:
    """If none was asked for, one a core, but few: a shared server shows every core to everyone."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return whole_number(name, min(cores or 1, 4) if asked is None else asked, 1, MOST_WORKERS)


def _warn(entrants: list[Entrant]) -> list[str]:
    if IN_A_BROWSER:  # It is the only way there, so there is nothing to put right.
        return []
    notes = []
    for why in dict.fromkeys(each.kept_here for each in entrants if each.kept_here):
        names = listed(each.name for each in entrants if each.kept_here == why)
        notes.append(
            f"The games of {names} are played in your own session, because {why}. {UNGUARDED}"
        )
        warnings.warn(notes[-1], RuntimeWarning, stacklevel=6)
    return notes
