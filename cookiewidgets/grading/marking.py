"""Playing a class: each bot meets the ladder for its grade, and the others for its rank."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from random import Random

from ..arena.check_bot import examine
from ..arena.progress import Progress
from ..arena.report import Examination
from ..arena.scoreboard import Scoreboard
from ..arena.settings import Settings
from ..arena.standings import Standing
from ..arena.tournament import MOST_GAMES, run_tournament
from ..engine.words import counted, listed
from ..learner.faults import Fault
from ..play.games import house_bot
from ..play.record_format import to_text
from ..swap import CHARACTERS, COLORS
from ..workers.pool import Pool
from .entry import LADDER, Entry, enter, limits_in
from .roster import Student

GAMES_AT_ONCE = 12_000  # Grades are played in parts, so memory does not grow with the class.
CHECK_GAMES = 15  # A check takes about as long as this many games.
SLOW_SECONDS = 60


@dataclass
class Mark:
    """All that is known of one student. `alias` stands for their name wherever others may look."""

    entry: Entry
    alias: str
    standing: Standing
    rank: int = 0
    ladder: dict[str, Standing] = field(default_factory=dict)
    fault: str = ""
    examination: Examination | None = None
    lost: str = ""  # A saved record.

    @property
    def student(self) -> Student:
        return self.entry.student

    @property
    def plays(self) -> bool:
        """Whether the bot got through any game on the ladder."""
        return any(line.faults < line.games for line in self.ladder.values())

    @property
    def wins(self) -> int:
        return sum(line.wins for line in self.ladder.values())

    @property
    def games(self) -> int:
        return sum(line.games for line in self.ladder.values())

    @property
    def status(self) -> str:
        trouble = self.entry.reading.trouble
        return " ".join((said(trouble) if trouble else self.fault or "ok").split())

    @property
    def notes(self) -> list[str]:
        reading = self.entry.reading
        notes = [f"It uses {listed(reading.uses)}."] if reading.uses else []
        draws = sum(line.draws for line in self.ladder.values())
        if 4 * draws > self.games:
            notes.append(f"It drew {draws:,} of {self.games:,} games, and a draw earns nothing.")
        return [*notes, *reading.notes]


def said(trouble: Fault) -> str:
    what = (
        trouble.what
        if trouble.what.endswith((".", ":")) or not trouble.quote
        else f"{trouble.what}."
    )
    return f"{what} {trouble.quote or ''}".strip()


class Marking:
    """One class's games. Call `admit`, then `play`, and read the `marks`."""

    def __init__(self, settings: Settings, deals: int, workers: int, scratch: Path) -> None:
        self.settings, self.deals, self._workers, self._scratch = settings, deals, workers, scratch
        self.rungs = LADDER[settings.game.short_name]
        self.marks: list[Mark] = []
        self.ranked_by_ladder = False
        self._done = 0

    def admit(self, students: Sequence[Student], progress: Progress) -> None:
        """Find, load and time every student's bot."""
        if (games := len(students) * self.deals * (2 * len(self.rungs) + 1)) > MOST_GAMES:
            raise ValueError(
                f"That is about {games:,} games, and the limit is {MOST_GAMES:,}. Lower --deals."
            )
        entries = []
        with Pool(1, limits_in(self._scratch)) as pool:
            for number, student in enumerate(students):
                entries.append(enter(student, self.settings, self._scratch / f"bot{number}", pool))
                progress(number + 1, len(students))
        taken: set[str] = set()
        for entry in entries:
            alias = next(each for each in _aliases(entry.secret) if each not in taken)
            taken.add(alias)
            ladder = {rung: self._forfeit(alias) for rung in self.rungs}
            self.marks.append(Mark(entry, alias, self._forfeit(alias), ladder=ladder))
            if trouble := entry.reading.trouble:
                entry.reading.trouble = replace(trouble, what=self.steady(trouble.what))

    def _forfeit(self, alias: str) -> Standing:
        games = 2 * self.deals
        return Standing(alias, games, 0, 0, games, games, 0.0, 0.0, 0.0)

    def loaded(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.entry.reading.entrant]

    def games(self) -> int:
        return len(self.loaded()) * self.deals * (2 * len(self.rungs) + 1)

    def estimate(self) -> Iterator[str]:
        """How long the games will take, and who is the cause if that is long."""
        each = CHECK_GAMES + self.deals * (2 * len(self.rungs) + 1)
        seconds = {m.student.label: m.entry.seconds * each / self._workers for m in self.loaded()}
        workers = counted(self._workers, "worker")
        yield f"{self.games():,} games should take {_about(sum(seconds.values()))} on {workers}."
        for name in sorted(seconds, key=seconds.__getitem__, reverse=True)[:3]:
            if seconds[name] > SLOW_SECONDS:
                yield (
                    f"The bot of {name} takes {_about(seconds[name])} of that. "
                    "To be quicker, lower --deals or --time-limit."
                )

    def play(self, progress: Progress) -> None:
        total, loaded = self.games(), self.loaded()

        def tell(done: int, _: int) -> None:
            progress(self._done + done, total)

        size = max(1, GAMES_AT_ONCE // (2 * len(self.rungs) * self.deals))
        for start in range(0, len(loaded), size):
            self._check(loaded[start : start + size])
            self._grade(loaded[start : start + size], tell)
        total -= self.deals * sum(not mark.plays for mark in loaded)
        self._rank([mark for mark in loaded if mark.plays], tell)

    def _check(self, marks: Sequence[Mark]) -> None:
        settings = replace(self.settings, seed=0)  # As `cookiewidgets check` has it.
        with Pool(1, limits_in(self._scratch)) as pool:
            for mark in marks:
                if entrant := mark.entry.reading.entrant:
                    mark.examination = examine(pool, settings, entrant)

    def _play(self, marks: Sequence[Mark], rungs: Sequence[str], tell: Progress) -> Scoreboard:
        bots = [(m.alias, entrant) for m in marks if (entrant := m.entry.reading.entrant)]
        rivals = [(rung, house_bot(self.settings.game, rung)) for rung in rungs]
        how = self.deals, self._workers, tell, limits_in(self._scratch)
        board, _ = run_tournament(self.settings, bots, rivals, *how)
        self._done += len(board.games)
        for number, mark in enumerate(marks):
            self._keep_a_loss(mark, board, number)
        return board

    def _grade(self, marks: Sequence[Mark], tell: Progress) -> None:
        board = self._play(marks, self.rungs, tell)
        for number, mark in enumerate(marks):
            rungs = enumerate(self.rungs, len(marks))
            mark.ladder = {rung: board.standing(number, against=n) for n, rung in rungs}
            mark.standing = board.standing(number) if mark.plays else mark.standing

    def _rank(self, marks: Sequence[Mark], tell: Progress) -> None:
        """A bot that never finished a game sits out, so that it hands nobody an easy win."""
        self.ranked_by_ladder = len(marks) < 2
        if not self.ranked_by_ladder:
            board = self._play(marks, [], tell)
            for number, mark in enumerate(marks):
                mark.standing = board.standing(number)
        self.marks.sort(key=lambda mark: (not mark.plays, -mark.standing.score, mark.alias))
        scores = [mark.standing.score for mark in self.marks]
        for mark in marks:
            mark.rank = scores.index(mark.standing.score) + 1

    def _keep_a_loss(self, mark: Mark, board: Scoreboard, number: int) -> None:
        """The most telling game: one lost by a fault, or else any loss, or else a draw."""
        faulty = not mark.fault and board.first_fault(number)
        if mark.lost and not faulty:
            return
        records = chain(board.records(number, "loss"), board.records(number, "draw"))
        if record := next((each for each in records if each.fault or not faulty), None):
            mark.lost = self.steady(to_text(record))
        if faulty:
            mark.fault = self.steady(re.sub(r"\.?\n(?=Line \d)", ". ", faulty))
            if number in board.withdrawn:
                mark.fault += " (withdrawn after three overruns or crashes)"

    def steady(self, text: str) -> str:
        """Without what differs from run to run: addresses in memory, and the scratch folder."""
        text = re.sub(rf"{re.escape(str(self._scratch))}[/\\]bot\d+-\d+", ".", text)
        return re.sub(r" at 0x[0-9a-fA-F]{6,}", "", text)


def _aliases(secret: bytes) -> Iterator[str]:
    rng = Random(secret)
    for tries in count():
        number = rng.randrange(10, 100 + tries)
        yield f"{rng.choice(COLORS).title()} {rng.choice(CHARACTERS)} {number}"


def _about(seconds: float) -> str:
    if seconds < 90:
        return f"about {max(5, 5 * round(seconds / 5))} seconds"
    return (
        f"about {seconds / 60:.0f} minutes"
        if seconds < 7200
        else f"about {seconds / 3600:.0f} hours"
    )
