"""Playing several games in one fork, for a bot that is seen to keep nothing from one to the next.

A fork costs more than most games do. So a few games share one, and count only if the bot and all
that it can reach are unchanged afterwards, and it made no fault. If not, each gets its own fork.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from ..arena.match import Outcome, play_batch
from ..arena.schedule import Fixture
from ..arena.settings import Settings
from ..workers.entrants import Entrant
from ..workers.heartbeat import Crashes
from ..workers.pickling import pickled_bot
from ..workers.time_limits import ForkCrashed, WorkerGuard

GAMES = 12
MOST_BYTES = 200_000  # A larger bot takes longer to compare than to fork.

Played = list[tuple[int, Outcome]]


def play_sharing_forks(
    settings: Settings,
    batch: Mapping[int, Fixture],
    entrants: Mapping[int, Entrant],
    withdrawn: frozenset[int],
    crashes: Crashes,
    guard: WorkerGuard,
) -> Iterator[tuple[int, Outcome]]:
    """A job in place of `play_batch`, where the student is entrant 0."""
    numbers = list(batch)
    for start in range(0, len(numbers), GAMES):
        part = {number: batch[number] for number in numbers[start : start + GAMES]}
        games = partial(play_batch, settings, part, entrants, withdrawn, crashes, guard)
        shared = [] if crashes or withdrawn else _in_one_fork(entrants[0], games, guard)
        played = shared or games()
        for number, outcome in played:
            del part[number]
            yield number, outcome
        if part:  # It stopped at a strike.
            return


def try_sharing(
    settings: Settings, sample: list[Fixture], entrants: Mapping[int, Entrant], guard: WorkerGuard
) -> Iterator[list[Outcome]]:
    """A job that plays the sample in one fork. It answers with no games if they would not count."""
    games = partial(
        play_batch, settings, dict(enumerate(sample)), entrants, frozenset(), Crashes(), guard
    )
    yield [outcome for _, outcome in _in_one_fork(entrants[0], games, guard)]


def _in_one_fork(
    bot: Entrant, games: Callable[[], Iterator[tuple[int, Outcome]]], guard: WorkerGuard
) -> Played:
    def play() -> Played:
        before = pickled_bot(bot.name, bot.load(), MOST_BYTES)
        played = [] if before.kept_here else list(games())
        is_unchanged = played and pickled_bot(bot.name, bot.load(), MOST_BYTES) == before
        return played if is_unchanged and not any(each.forfeits for _, each in played) else []

    bot.prepare(guard)
    with suppress(ForkCrashed):
        return guard.afresh(play)
    guard.heartbeat.clear()
    return []
