"""Playing a class: each bot meets the ladder for its grade, and the others for its rank."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ...arena.progress_bar import Progress
from ...arena.schedule import fixtures
from ...arena.scoreboard import Scoreboard
from ...arena.standings import Standing
from ...arena.tournament import MOST_GAMES
from ...engine.words import counted
from ...play.games import house_bot
from ...play.simulate import simulate
from ...workers.guards import WorkerGuard
from ...workers.pool import LostJob
from ..failures import said
from ..intake.downloads import Student
from ..intake.downloads.students import digest_of
from ..run.class_run import ClassRun
from ..run.result_cache import key_for
from .class_games import by_pair, play_meetings, shared_out
from .conditions import Conditions
from .find_bot import BotFiles, FoundBot, bot_files
from .ladder import Grade, forfeit, grade, no_grade, telling_game

SECONDS_A_GAME, SECONDS_A_STUDENT = 0.007, 1.0  # What a fork and a load add, for the estimate.
SLOW_SECONDS = 60
LOST = "The grader could not finish grading it."


@dataclass
class Entry:
    """A student's grade and rank. `alias` stands for their name wherever others may look."""

    student: Student
    alias: str
    grade: Grade
    standing: Standing
    rank: int = 0

    @property
    def status(self) -> str:
        trouble, grade = self.grade.found.trouble, self.grade
        withdrawn = (
            " (withdrawn after it ran out of time or crashed three times)" * grade.is_withdrawn
        )
        return " ".join((said(trouble) if trouble else grade.fault + withdrawn or "ok").split())


class Played(NamedTuple):
    """A worker's news of one student: how many games are done, and at last the grade."""

    student: int
    games: int
    grade: Grade | None = None


def grading_job(
    number: int,
    files: BotFiles,
    alias: str,
    conditions: Conditions,
    guard: WorkerGuard,
    *,
    score: bool = True,
) -> Iterator[Played]:
    def progress(done: int) -> None:
        if done % 10 == 0:
            guard.report(Played(number, done))

    result = grade(files, alias, conditions, progress, score=score)
    yield Played(number, len(conditions.ladder_games()), result)


class Ranking:
    """One class's games. Call `play`, and read the `entries`. Students go by their numbers."""

    def __init__(
        self, conditions: Conditions, students: Sequence[Student], aliases: list[str], run: ClassRun
    ) -> None:
        self.conditions, self._run = conditions, run
        self._students, self._aliases = students, aliases
        self._each = 2 * len(conditions.rungs) * conditions.deals
        self._total = len(students) * (self._each + conditions.deals)
        if self._total > MOST_GAMES:
            raise ValueError(
                f"That is about {self._total:,} games, and the limit is {MOST_GAMES:,}. "
                "Lower --deals."
            )
        self._keys = [
            key_for(conditions, alias, digest_of(student))
            for student, alias in zip(students, aliases, strict=True)
        ]
        kept = enumerate(map(run.result_cache.get, self._keys))
        self._grades: dict[int, Grade] = {number: result for number, result in kept if result}
        self._played: dict[object, int] = dict.fromkeys(self._grades, self._each)
        self._done = sum(self._played.values())
        self._progress: Progress = lambda done, total: None
        self._files: dict[int, BotFiles] = {}
        self._fresh: list[int] = []
        self.own_seconds = 0.0
        """The CPU time that students' code has taken in this run."""
        self.entries: list[Entry] = []
        self.ranked_by_ladder = False

    def estimate(self) -> Iterator[str]:
        """How long it will take, if the bots are as quick as ours."""
        left, workers = len(self._students) - len(self._grades), self._run.pool.size
        if self._grades:
            yield f"Reusing an earlier run's results for {counted(len(self._grades), 'hand-in')}."
        if not left:
            return
        game, began = self.conditions.settings.game, time.process_time()
        for rung in self.conditions.rungs:
            simulate(game, [house_bot(game, "greedy_bot"), house_bot(game, rung)], seed=0)
        each = (time.process_time() - began) / len(self.conditions.rungs) + SECONDS_A_GAME
        games = self._total - self._done
        seconds = (games * each + left * SECONDS_A_STUDENT) / workers
        yield (
            f"For the grades and the leaderboard, {games:,} games should take {_about(seconds)} "
            f"on {counted(workers, 'worker')}. Bots that train, search or hang take longer."
        )

    def times(self) -> Iterator[str]:
        if self._fresh:
            yield f"The students' own code ran for {self.own_seconds:,.0f} seconds in all."
        for number in sorted(self._fresh, key=lambda n: -self._grades[n].seconds)[:3]:
            if (seconds := self._grades[number].seconds) > SLOW_SECONDS:
                took = f"The bot of {self._students[number].label} took {_about(seconds)}."
                yield f"{took} To speed up the run, lower --deals or --game-limit."

    def play(self, progress: Progress) -> None:
        self._progress = progress
        self._meet_the_ladder()
        self._rank()

    def _count(self, what: object, games: int) -> None:
        self._done += games - self._played.get(what, 0)
        self._played[what] = games
        self._progress(min(self._done, self._total), self._total)

    def _files_of(self, number: int) -> BotFiles:
        if number not in self._files:
            student, game = self._students[number], self.conditions.game
            self._files[number] = bot_files(student, game, self._run.sandbox)
        return self._files[number]

    def _meet_the_ladder(self) -> None:
        self._fresh = [n for n in range(len(self._students)) if n not in self._grades]
        jobs = [
            partial(grading_job, n, self._files_of(n), self._aliases[n], self.conditions)
            for n in self._fresh
        ]
        for answer in self._run.pool.answers_to_all(jobs):
            if isinstance(answer, LostJob):
                number = self._fresh[answer.number]
                self._grades[number] = no_grade(FoundBot(), self._aliases[number], self.conditions)
                self._grades[number].doubt = LOST
                continue
            number, games, result = answer
            if result:
                self._run.keep(self._keys[number], result)
                self._grades[number] = result
                self.own_seconds += result.own_seconds
            self._count(number, games)

    def _rank(self) -> None:
        """A bot that was withdrawn, or finished no game, sits out. It would hand out easy wins."""
        entries = [
            Entry(student, alias, self._grades[n], forfeit(alias, self.conditions.deals))
            for n, (student, alias) in enumerate(zip(self._students, self._aliases, strict=True))
        ]
        ranked = [n for n, e in enumerate(entries) if e.grade.plays and not e.grade.is_withdrawn]
        self.ranked_by_ladder = len(ranked) < 2
        board = None if self.ranked_by_ladder else self._class_games(ranked)
        for place, entry in enumerate(entries[number] for number in ranked):
            grade = entry.grade
            entry.standing = board.standing(place) if board else grade.standing
            if board and not grade.fault and (board.first_fault(place) or not grade.lost):
                fault, grade.lost = telling_game(board, place)
                grade.fault = fault and f"{fault} (in a game with a classmate, not for the grade)"
        scores = sorted((entries[number].standing.score for number in ranked), reverse=True)
        for number in ranked:
            entries[number].rank = scores.index(entries[number].standing.score) + 1
        self.entries = sorted(entries, key=lambda e: (not e.rank, e.rank, e.alias))

    def _class_games(self, ranked: list[int]) -> Scoreboard:
        """In these games, a student's number is their place in `ranked`."""
        settings, run = self.conditions.settings, self._run
        pairs = by_pair(fixtures(len(ranked), 0, 2, self.conditions.deals, settings.seed))
        keys = {p: key_for([self._keys[ranked[n]] for n in p], pairs[p]) for p in pairs}
        outcomes = {pair: done for pair in pairs if (done := run.result_cache.get(keys[pair]))}
        left = {pair: games for pair, games in pairs.items() if pair not in outcomes}
        grades, jobs = [self._grades[number] for number in ranked], []
        for hosts, games in shared_out(left, [each.megabytes for each in grades], run.pool.size):
            players = {n for pair in games for n in pair}
            recipes = {n: grades[n].found.recipe(self._files_of(ranked[n])) for n in players}
            jobs.append(partial(play_meetings, settings, recipes, hosts, games))
        for answer in run.pool.answers_to_all(jobs):
            if isinstance(answer, LostJob):
                raise OSError(f"A worker process {answer.fault.what}")
            pair, played, seconds = answer
            run.keep(keys[pair], played)
            outcomes[pair] = played
            self.own_seconds += seconds
            self._count(pair, len(played))
        everything = [game for p in outcomes for game in zip(pairs[p], outcomes[p], strict=True)]
        everything.sort(key=lambda game: game[0])
        return Scoreboard(settings, [self._aliases[number] for number in ranked], everything)


def _about(seconds: float) -> str:
    if seconds < 90:
        return f"about {max(5, 5 * round(seconds / 5))} seconds"
    minutes = seconds / 60
    return f"about {minutes:.0f} minutes" if minutes < 120 else f"about {minutes / 60:.0f} hours"
