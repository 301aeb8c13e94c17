"""Playing a class: each bot meets the ladder for its grade, and the others for its rank."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from ..arena.match import Outcome
from ..arena.progress import Progress
from ..arena.schedule import fixtures
from ..arena.scoreboard import Scoreboard
from ..arena.standings import Standing
from ..arena.tournament import MOST_GAMES
from ..engine.words import counted
from ..play.games import house_bot
from ..play.simulate import simulate
from .class_games import Pair, by_pair, play_pairs
from .conditions import Conditions
from .downloads import Student
from .failures import said
from .grade import Grade, Grader, forfeit, telling_game
from .journal import Journal, check_disk, digest_of, key_for
from .parallel import InParallel, in_threads

SECONDS_A_GAME, SECONDS_A_STUDENT = 0.005, 1.0  # What a fork and a load add, for the estimate.
SLOW_SECONDS = 60


@dataclass
class Mark:
    """A student's grade and rank. `alias` stands for their name wherever others may look."""

    student: Student
    alias: str
    grade: Grade
    standing: Standing
    rank: int = 0

    @property
    def status(self) -> str:
        trouble, grade = self.grade.found.trouble, self.grade
        withdrawn = " (withdrawn after three overruns or crashes)" * grade.is_withdrawn
        return " ".join((said(trouble) if trouble else grade.fault + withdrawn or "ok").split())


class Marking:
    """One class's games. Call `play`, and read the `marks`."""

    def __init__(
        self,
        conditions: Conditions,
        students: Sequence[Student],
        aliases: dict[str, str],
        scratch: Path,
        journal: Journal,
    ) -> None:
        self.conditions, self._scratch, self._journal = conditions, scratch, journal
        self._each = 2 * len(conditions.rungs) * conditions.deals
        self._total = len(students) * (self._each + conditions.deals)
        if self._total > MOST_GAMES:
            raise ValueError(
                f"That is about {self._total:,} games, and the limit is {MOST_GAMES:,}. "
                "Lower --deals."
            )
        self._stop = Event()
        self._graders = [
            Grader(student, aliases[student.label], conditions, scratch / f"bot{n}", self._stop)
            for n, student in enumerate(students)
        ]
        self._keys = {g: key_for(conditions, g.name, digest_of(g.student)) for g in self._graders}
        self._grades = {g: grade for g in self._graders if (grade := journal.get(self._keys[g]))}
        self._played: dict[object, int] = dict.fromkeys(self._grades, self._each)
        self.marks: list[Mark] = []
        self.ranked_by_ladder = False

    def estimate(self, workers: int) -> Iterator[str]:
        """How long it will take, if the bots are as quick as ours."""
        game, began = self.conditions.settings.game, time.process_time()
        for rung in self.conditions.rungs:
            simulate(game, [house_bot(game, "greedy_bot"), house_bot(game, rung)], seed=0)
        each = (time.process_time() - began) / len(self.conditions.rungs) + SECONDS_A_GAME
        games = self._total - sum(self._played.values())
        seconds = (games * each + len(self._graders) * SECONDS_A_STUDENT) / workers
        if self._grades:
            yield f"Going on from a run that was stopped: {len(self._grades):,} are graded already."
        yield (
            f"{games:,} games should take {_about(seconds)} on {counted(workers, 'worker')}, "
            "or longer if bots train or search."
        )

    def slowest(self) -> Iterator[str]:
        for mark in sorted(self.marks, key=lambda mark: -mark.grade.seconds)[:3]:
            if mark.grade.seconds > SLOW_SECONDS:
                took = f"The bot of {mark.student.label} took {_about(mark.grade.seconds)}."
                yield f"{took} To be quicker, lower --deals or --game-limit."

    def play(self, workers: int, progress: Progress) -> None:
        def report() -> None:
            progress(min(sum(list(self._played.values())), self._total), self._total)

        with in_threads(workers, self._stop, report) as in_parallel:
            in_parallel(partial(self._grade, g) for g in self._graders if g not in self._grades)
            self._rank(in_parallel)

    def _grade(self, grader: Grader) -> None:
        grade = grader.grade(lambda done, _: self._played.update({grader: done}))
        check_disk(self._scratch)
        self._journal.put(self._keys[grader], grade)
        self._grades[grader], self._played[grader] = grade, self._each

    def _rank(self, in_parallel: InParallel) -> None:
        """A bot that was withdrawn, or finished no game, sits out. It would hand out easy wins."""
        marks = {
            g: Mark(g.student, g.name, self._grades[g], forfeit(g.name, self.conditions.deals))
            for g in self._graders
        }
        ranked = [
            g for g, mark in marks.items() if mark.grade.plays and not mark.grade.is_withdrawn
        ]
        self.ranked_by_ladder = len(ranked) < 2
        board = None if self.ranked_by_ladder else self._class_games(ranked, in_parallel)
        for number, mark in enumerate(marks[grader] for grader in ranked):
            grade = mark.grade
            mark.standing = board.standing(number) if board else grade.standing
            if board and not grade.fault and (board.first_fault(number) or not grade.lost):
                fault, grade.lost = telling_game(board, number)
                grade.fault = fault and f"{fault} (in a game with a classmate, not for the grade)"
        scores = sorted((marks[grader].standing.score for grader in ranked), reverse=True)
        for grader in ranked:
            marks[grader].rank = scores.index(marks[grader].standing.score) + 1
        self.marks = sorted(marks.values(), key=lambda m: (not m.rank, m.rank, m.alias))

    def _class_games(self, graders: list[Grader], in_parallel: InParallel) -> Scoreboard:
        settings = self.conditions.settings
        pairs = by_pair(fixtures(len(graders), 0, 2, self.conditions.deals, settings.seed))
        keys = {p: key_for([self._keys[graders[n]] for n in p], pairs[p]) for p in pairs}
        outcomes = {pair: done for pair in pairs if (done := self._journal.get(keys[pair]))}

        def finished(pair: Pair, played: list[Outcome]) -> None:
            self._journal.put(keys[pair], played)
            outcomes[pair], self._played[pair] = played, len(played)

        left = {pair: games for pair, games in pairs.items() if pair not in outcomes}
        needed = [graders[n] for n in sorted({n for pair in left for n in pair})]
        in_parallel(grader.load_again for grader in needed if not grader.hand_in)
        left = {p: games for p, games in left.items() if all(graders[n].hand_in for n in p)}
        play_pairs(settings, graders, left, in_parallel, finished)
        games = [game for p in outcomes for game in zip(pairs[p], outcomes[p], strict=True)]
        games.sort(key=lambda game: game[0])
        return Scoreboard(settings, [grader.name for grader in graders], games)


def _about(seconds: float) -> str:
    if seconds < 90:
        return f"about {max(5, 5 * round(seconds / 5))} seconds"
    minutes = seconds / 60
    return f"about {minutes:.0f} minutes" if minutes < 120 else f"about {minutes / 60:.0f} hours"
