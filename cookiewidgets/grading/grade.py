"""Grading one student, in a process of their own: their bot meets the ladder."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from threading import Event

from ..arena.check_bot import examine
from ..arena.dispatch import Dispatcher
from ..arena.match import Outcome, play_batch
from ..arena.progress import Progress
from ..arena.report import Examination
from ..arena.schedule import Fixture
from ..arena.scoreboard import Scoreboard
from ..arena.standings import Standing
from ..engine.words import listed
from ..learner.faults import STRIKES
from ..learner.tracebacks import run_on
from ..play.record_format import to_text
from ..workers import forks
from ..workers.entrants import Entrant
from ..workers.pool import Pool
from .conditions import Conditions, own_worker
from .downloads import Student
from .failures import said
from .find_bot import FoundBot, find_bot
from .hand_in import Copy, HandIn, Rung, make_copy, megabytes
from .probe import fixed_moves
from .shared_forks import GAMES, play_sharing_forks, try_sharing

SAMPLE = GAMES  # The games that are played again, to see that they go the same way.
BADLY = 0.25  # Below this share of wins, a failed cell may be the reason.
OWN_CHANCE = re.compile(
    r"(Random|RandomState|default_rng|seed|PCG64|MT19937|SeedSequence)\((None)?\)"
    r"|\b(urandom|secrets|uuid|SystemRandom|datetime|torch|tensorflow|jax|getpid|id\()"
    r"|\b(time|time_ns|perf_counter|monotonic|process_time)\("
)
"""Code with one of these is loaded a second time, to see whether it plays the same."""
UNREPEATABLE = (
    "The same seed does not give the same grade, because its bot has chance of its own: a "
    "generator with no seed, such as random.Random() or default_rng(), or the clock."
)


@dataclass
class Grade:
    """All that came of one hand-in. `lost` is a saved record, and `moves` are for comparing."""

    found: FoundBot
    ladder: dict[str, Standing]
    standing: Standing
    fault: str = ""
    lost: str = ""
    is_withdrawn: bool = False
    is_repeatable: bool = True
    examination: Examination | None = None
    moves: list[int | None] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def plays(self) -> bool:
        """Whether the bot got through any game."""
        return any(line.faults < line.games for line in self.ladder.values())

    @property
    def wins(self) -> int:
        return sum(line.wins for line in self.ladder.values())

    @property
    def games(self) -> int:
        return sum(line.games for line in self.ladder.values())

    @property
    def share(self) -> float:
        return self.wins / self.games

    def notes(self) -> list[str]:
        uses = [f"It uses {listed(self.found.uses)}."] if self.found.uses else []
        return [*uses, *self.remarks(), *self.found.notes]

    def remarks(self) -> Iterator[str]:
        """What the games showed."""
        if 4 * (draws := sum(line.draws for line in self.ladder.values())) > self.games:
            yield f"It drew {draws:,} of {self.games:,} games, and a draw earns nothing."
        if not self.is_repeatable:
            yield UNREPEATABLE

    def doubts(self) -> list[str]:
        """The failed cells, if the bot did badly enough for them to matter."""
        did_badly = self.fault or self.share < BADLY
        return [said(fault) for fault in self.found.other_failures[:5]] if did_badly else []


def forfeit(name: str, deals: int) -> Standing:
    """The line of a bot that did not play: every game is a fault."""
    return Standing(name, 2 * deals, 0, 0, 2 * deals, 2 * deals, 0.0, 0.0, 0.0)


def telling_game(board: Scoreboard, entrant: int) -> tuple[str, str]:
    """The entrant's first fault, and a saved game: one lost by a fault, any loss, or a draw."""
    fault = board.first_fault(entrant) or ""
    records = chain(board.records(entrant, "loss"), board.records(entrant, "draw"))
    record = next((each for each in records if each.fault or not fault), None)
    return run_on(fault), to_text(record) if record else ""


class Grader:
    """One student's folder and processes. `name` is what saved games call them."""

    def __init__(
        self, student: Student, name: str, conditions: Conditions, folder: Path, stop: Event
    ) -> None:
        self.student, self.name, self._conditions = student, name, conditions
        self._folder, self._stop = folder, stop
        self.hand_in: HandIn | None = None
        self.copy: Copy | None = None
        """A copy of the bot that was seen to play as the hand-in does."""
        self.megabytes = 0.0
        """The size of a process that holds the copy, or else the hand-in."""
        self._sample: list[tuple[object, ...]] = []

    def worker(self) -> Pool:
        self._folder.mkdir(exist_ok=True)
        return own_worker(self._folder, self._stop)

    def find(self, pool: Pool) -> FoundBot:
        found = find_bot(self.student, self._conditions, self._folder, pool)
        self.hand_in = found.hand_in
        return found

    def examine(self, pool: Pool, entrant: Entrant) -> Examination:
        return examine(pool, replace(self._conditions.settings, seed=0), entrant)

    def grade(self, progress: Progress) -> Grade:
        began, nothing = time.monotonic(), forfeit(self.name, self._conditions.deals)
        with self.worker() as pool:
            grade = Grade(self.find(pool), dict.fromkeys(self._conditions.rungs, nothing), nothing)
            if self.hand_in:
                self._meet_the_ladder(pool, self.hand_in, grade, progress)
        if self.hand_in and self._sample and (not self.copy or OWN_CHANCE.search(grade.found.code)):
            grade.is_repeatable = self._plays_the_same(self.hand_in)
        grade.seconds = time.monotonic() - began
        return grade

    def load_again(self) -> None:
        """Get ready for the class's games, when the grade is from a run that was stopped."""
        with self.worker() as pool:
            if hand_in := self.find(pool).hand_in:
                self._try_a_copy(pool, hand_in)

    def _meet_the_ladder(self, pool: Pool, bot: HandIn, grade: Grade, progress: Progress) -> None:
        conditions, games = self._conditions, self._conditions.ladder_games()
        self._try_a_copy(pool, bot)
        job = partial(fixed_moves, bot, conditions.game, conditions.settings.seconds)
        grade.moves = pool.run_surely(job) or [] if self._sample else []
        board = None
        if self.copy and not forks.CAN_FORK:  # Or it would have to be loaded for every game.
            pool.close()
            grade.examination = self.examine(pool, self.copy)
            board = self._play(pool, self.copy, games, progress)
        if not board or not self._has_only_its_own_faults(pool, bot, board):
            grade.examination = self.examine(pool, bot)
            board = self._play(pool, bot, games, progress, share=self._can_share_forks(pool, bot))
        grade.ladder = {rung: board.standing(0, n) for n, rung in enumerate(conditions.rungs, 1)}
        grade.standing, grade.is_withdrawn = board.standing(0), 0 in board.withdrawn
        grade.fault, grade.lost = telling_game(board, 0)

    def _has_only_its_own_faults(self, pool: Pool, bot: HandIn, copys: Scoreboard) -> bool:
        """Whether the hand-in itself makes the first fault that its copy made, if it made one."""
        faulty = [fixture for fixture, outcome in copys.games if outcome.forfeits][:1]
        return not faulty or bool(self._play(pool, bot, faulty).first_fault(0))

    def _can_share_forks(self, pool: Pool, bot: HandIn) -> bool:
        """State that pickling cannot see, such as on a library's module, shows in the sample."""
        sample = self._conditions.ladder_games()
        if not (forks.CAN_FORK and self._sample and sample[SAMPLE:]):
            return False
        entrants = dict(enumerate(self._with_rungs(bot)))
        job = partial(try_sharing, self._conditions.settings, sample[:SAMPLE], entrants)
        return self._sample == [_gist(outcome) for outcome in pool.run_surely(job) or []]

    def _with_rungs(self, bot: Entrant) -> list[Entrant]:
        return [bot, *(Rung(rung, self._conditions.game) for rung in self._conditions.rungs)]

    def _try_a_copy(self, pool: Pool, bot: HandIn) -> None:
        copy = pool.run_surely(partial(make_copy, bot))
        self.megabytes = pool.run_surely(megabytes) or 0
        board = self._play(pool, bot, self._conditions.ladder_games()[:SAMPLE])
        if not any(
            lost.kind in (*STRIKES, "slow")
            for _, outcome in board.games
            for lost in outcome.forfeits
        ):
            self._sample = [_gist(outcome) for _, outcome in board.games]
            self.copy = copy if copy and self._plays_the_same(copy) else None

    def _plays_the_same(self, entrant: Entrant) -> bool:
        with self.worker() as pool:
            board = self._play(pool, entrant, self._conditions.ladder_games()[:SAMPLE])
            is_same = self._sample == [_gist(outcome) for _, outcome in board.games]
            if is_same and isinstance(entrant, Copy):
                self.megabytes = pool.run_surely(megabytes) or 0
        return is_same

    def _play(
        self,
        pool: Pool,
        bot: Entrant,
        games: Sequence[Fixture],
        progress: Progress = lambda *_: None,
        *,
        share: bool = False,
    ) -> Scoreboard:
        settings, rungs = self._conditions.settings, self._conditions.rungs
        job = play_sharing_forks if share else play_batch
        dispatcher = Dispatcher(pool, settings, self._with_rungs(bot), games, job)
        dispatcher.run(progress)
        played = zip(games, dispatcher.outcomes, strict=True)
        return Scoreboard(settings, [self.name, *rungs], played, dispatcher.withdrawn)


def _gist(outcome: Outcome) -> tuple[object, ...]:
    return outcome.winner, outcome.moves, [lost.kind for lost in outcome.forfeits]
