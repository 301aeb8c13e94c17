"""Tournaments: many deals, each from every seat."""

import os
import random
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ..engine import AnyGame, Bot
from ..engine.checks import as_seed, whole_number
from ..engine.words import brief
from ..play.games import game_class, new_game
from .admission import UNGUARDED, admit, as_seconds, at_home, checked
from .crew import Crew, NoWorkers, Quarters
from .dispatch import Dispatcher
from .entrants import Entrant, Live
from .match import Terms
from .progress import Progress, progress_bar
from .result import Result
from .schedule import fixtures

MOST_GAMES = 2_000_000
MOST_WORKERS = 64

Field = Sequence[tuple[str, Bot | Entrant]]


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
    """Let bots play each other on many deals, and rank them by the share of games won.

        result = cw.tournament(swap.Game, {"mine": my_bot, "greedy": swap.bots.greedy_bot})
        result.beats("mine", "greedy")

    Each bot plays about `deals` deals, each from every seat. With `baselines` it meets only
    those. A bot's fault loses it that game, and `time_limit` is the seconds for one move. A seed
    gives the same result on any number of `workers`. Other keywords go to the game.
    """
    terms = terms_for(game, players=players, seed=seed, time_limit=time_limit, **options)
    sample = terms.dealt(0)
    field = _named("bots", bots, sample)
    fixed = [] if baselines is None else _named("baselines", baselines, sample)
    with progress_bar() as progress:
        return hold(terms, field, fixed, deals=deals, workers=workers, progress=progress)


def terms_for(
    game: object, *, players: int, seed: int | None, time_limit: float, **options: Any
) -> Terms:
    """Check a tournament's settings."""
    kind, seconds = game_class(game), as_seconds(time_limit)
    options = {name: _kept(value) for name, value in options.items()}
    sample = new_game(kind, players, 0, options)
    seed = random.randrange(1_000_000) if seed is None else as_seed(seed)
    return Terms(kind.short_name, sample.players, options, seed, seconds)


def hold(
    terms: Terms,
    bots: Field,
    baselines: Field,
    *,
    deals: int,
    workers: int | None,
    progress: Progress,
    quarters: Quarters | None = None,
) -> Result:
    """Hold a tournament. In place of a bot there may be an entrant, such as a `HandIn`."""
    deals = whole_number("deals", deals, 1)
    size = usual_workers() if workers is None else workers
    size = whole_number("workers", size, 1, MOST_WORKERS)
    _check_size(len(bots), len(baselines), terms.players, deals)
    games = fixtures(len(bots), len(baselines), terms.players, deals, terms.seed)
    everyone = [*bots, *baselines]
    try:
        with Crew(min(size, len(games)), quarters or Quarters()) as crew:
            crew.hire(crew.size)
            entrants = [admit(crew, name, bot) for name, bot in everyone]
            notes = [
                _warned(f"The games of {e.name} are played in this process, because {e.why}.")
                for e in entrants
                if isinstance(e, Live)
            ]
            dispatcher = Dispatcher(crew, terms, entrants, games)
            dispatcher.run(progress)
    except NoWorkers as reason:
        entrants = [at_home(name, bot, reason) for name, bot in everyone]
        notes = [_warned(f"The games are played in this process, because {reason}.")]
        dispatcher = Dispatcher(None, terms, entrants, games)
        dispatcher.run(progress)
    names, played = [name for name, _ in everyone], zip(games, dispatcher.outcomes, strict=True)
    return Result(terms, names, len(bots), played, dispatcher.withdrawn, notes)


def _named(what: str, bots: object, game: AnyGame) -> Field:
    if not isinstance(bots, Mapping) or not bots:
        raise ValueError(
            f'{what} must be a dict from names to bots, as in {{"mine": my_bot, '
            f'"greedy": {game.short_name}.bots.greedy_bot}}, not {brief(bots)}.'
        )
    for name in bots:
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f'A name in {what} must be text, such as "mine", not {brief(name)}.')
    return [(name, checked(bot, game)) for name, bot in bots.items()]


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


def _kept(option: object) -> object:
    """An option that lasts for every deal, whatever later becomes of the one that was passed."""
    if isinstance(option, list | Iterator):
        return [_kept(item) for item in islice(option, 100_000)]
    return option


def usual_workers() -> int:
    """One for each core, but few: a shared server shows every core to every learner."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 4)


def _warned(note: str) -> str:
    warnings.warn(f"{note} {UNGUARDED}", RuntimeWarning, stacklevel=4)
    return f"{note} {UNGUARDED}"
