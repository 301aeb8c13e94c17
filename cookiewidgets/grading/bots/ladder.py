"""Grading one hand-in, in a worker: its bot meets the ladder."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from random import Random

from ...arena.check_bot import examine
from ...arena.checks.report import Examination
from ...arena.dispatch import Dispatcher
from ...arena.match import Outcome
from ...arena.schedule import Fixture
from ...arena.scoreboard import Scoreboard
from ...arena.standings import Standing
from ...engine.words import listed
from ...learner.tracebacks import run_on
from ...play.games import house_bot
from ...play.record_format import to_text
from ...workers.entrants import InProcessBot
from ..failures import said
from .conditions import Conditions
from .find_bot import BotFiles, FoundBot, find_bot
from .referee import ConfinedReferee, HandedIn
from .similarity import borrowed_names

SAMPLE = 12  # The games that are played again, to see that they go the same way.
BADLY = 0.25  # Below this share of wins, a failed cell may be the reason.
UNREPEATABLE = (
    "Its games went differently when they were played again, so the same seed may not give the "
    "same grade. It may depend on the clock."
)


@dataclass
class Grade:
    """All that came of one hand-in. `lost` is a saved record."""

    found: FoundBot
    ladder: dict[str, Standing]
    standing: Standing
    fault: str = ""
    lost: str = ""
    is_withdrawn: bool = False
    is_repeatable: bool = True
    examination: Examination | None = None
    uses: list[str] = field(default_factory=list)
    """Our bots and solver, where it called them to choose a move."""
    doubt: str = ""
    """Why it cannot be graded without a person."""
    megabytes: float = 0.0
    seconds: float = 0.0
    own_seconds: float = 0.0
    """How much of the time went on the student's own code."""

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
        uses = [f"It uses {listed(self.uses)}."] if self.uses else []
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


def no_grade(found: FoundBot, name: str, conditions: Conditions) -> Grade:
    nothing = forfeit(name, conditions.deals)
    return Grade(found, dict.fromkeys(conditions.rungs, nothing), nothing)


def telling_game(board: Scoreboard, entrant: int) -> tuple[str, str]:
    """The entrant's first fault, and a saved game: one lost by a fault, any loss, or a draw."""
    fault = board.first_fault(entrant) or ""
    records = chain(board.records(entrant, "loss"), board.records(entrant, "draw"))
    record = next((each for each in records if each.fault or not fault), None)
    return run_on(fault), to_text(record) if record else ""


def grade(
    files: BotFiles,
    name: str,
    conditions: Conditions,
    progress: Callable[[int], object],
    *,
    score: bool = True,
) -> Grade:
    """`name` is what saved games call the student. Without `score`, the bot is only checked."""
    began = time.monotonic()
    found, bot = find_bot(files, conditions)
    result = no_grade(found, name, conditions)
    if bot:
        with closing(bot.process):
            settings = replace(conditions.settings, seed=0)
            result.examination = examine(ConfinedReferee(settings), settings, bot)
            if score:
                _Ladder(bot, name, conditions, progress).fill_in(result, files)
        result.uses = borrowed_names(bot.process.borrowed)
        result.own_seconds = bot.process.runner.seconds
    result.seconds = time.monotonic() - began
    return result


@dataclass
class _Ladder:
    bot: HandedIn
    name: str
    conditions: Conditions
    progress: Callable[[int], object]

    def fill_in(self, result: Grade, files: BotFiles) -> None:
        board = self._play(self.conditions.ladder_games(), self.progress)
        result.megabytes = self.bot.process.megabytes()
        self.bot.process.close()
        quick = replace(result.found, shortcut=self.bot.process.slow_cells())
        with closing((again := quick.recipe(files).entrant()).process):
            if replace(self, bot=again)._goes_the_same_again(board):
                result.found = quick  # The class's games load it several more times.
        result.is_repeatable = result.found is quick or self._goes_the_same_again(board)
        if not result.is_repeatable:
            board = self._play_with_no_memory()
        rungs = enumerate(self.conditions.rungs, 1)
        result.ladder = {rung: board.standing(0, number) for number, rung in rungs}
        result.standing, result.is_withdrawn = board.standing(0), 0 in board.withdrawn
        result.fault, result.lost = telling_game(board, 0)

    def _goes_the_same_again(self, board: Scoreboard) -> bool:
        """Play a sample again in a new process, with no deal twice. The seed picks the games.

        Each deal comes up six times. A bot that smuggles what it saw out of one game would know
        the hidden cards in the next, and it cannot do that here.
        """
        clean = [game for game in board.games if not game[1].forfeits and not game[1].absent]
        Random(self.conditions.settings.seed_for("sample")).shuffle(clean)
        sample = list({game[0].deal: game for game in clean}.values())[:SAMPLE]
        again = self._play([fixture for fixture, _ in sample]).games
        return [_gist(outcome) for _, outcome in again] == [_gist(each) for _, each in sample]

    def _play_with_no_memory(self) -> Scoreboard:
        """The whole ladder again, with a new process for each rung and seat."""
        boards, games = [], sorted(self.conditions.ladder_games(), key=lambda game: game.seating)
        for _, part in groupby(games, key=lambda game: game.seating):
            self.bot.process.close()
            boards.append(self._play([*part]))
        played = sorted(chain(*(board.games for board in boards)), key=lambda game: game[0])
        withdrawn = frozenset(chain(*(board.withdrawn for board in boards)))
        return Scoreboard(self.conditions.settings, boards[0].names, played, withdrawn)

    def _play(
        self, games: Sequence[Fixture], progress: Callable[[int], object] = lambda done: None
    ) -> Scoreboard:
        settings, rungs = self.conditions.settings, self.conditions.rungs
        entrants = [self.bot, *(InProcessBot(n, house_bot(settings.game, n)) for n in rungs)]
        dispatcher = Dispatcher(None, settings, entrants, games, ConfinedReferee(settings))
        dispatcher.run(lambda done, _: progress(done))
        played = zip(games, dispatcher.outcomes, strict=True)
        return Scoreboard(settings, [self.name, *rungs], played, dispatcher.withdrawn)


def _gist(outcome: Outcome) -> tuple[object, ...]:
    return outcome.winner, outcome.moves, len(outcome.forfeits)
