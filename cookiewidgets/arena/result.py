"""The result of a tournament."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple, fields
from typing import Any

from ..engine.words import brief, counted, listed
from ..play.files import PathLike
from ..play.record import Record
from .score_statistics import is_better
from .scoreboard import WITHDRAWN, Scoreboard, result_for
from .spreadsheet import write_csv
from .standings import Standing, as_html, as_text


class Games(list[Record]):
    """A list of records that explains itself when there is no such game."""

    def __init__(self, records: Iterable[Record], whose: str, way_out: str = "") -> None:
        super().__init__(records)
        self._whose, self._way_out = whose, way_out

    def __getitem__(self, index: Any) -> Any:
        try:
            return super().__getitem__(index)
        except IndexError:
            count = counted(len(self), "game")
            raise IndexError(
                f"{self._whose} {count}, so there is no [{index}].{self._way_out}"
            ) from None


class Result:
    """What `tournament` returns. It shows itself as the standings."""

    standings: list[Standing]
    """A line for each bot, best first. Baselines have none."""
    seed: int
    """Pass this to `tournament` to get the same result again."""
    notes: list[str]
    """Each bot's first fault, who was withdrawn, and who could not play in a worker."""

    def __init__(self, board: Scoreboard, ranked: int, notes: Iterable[str]) -> None:
        self._board, self._names, self._ranked = board, board.names, ranked
        self.seed = board.settings.seed
        self.standings = sorted(map(board.standing, range(ranked)), key=lambda line: -line.score)
        self.notes = [*notes, *self._troubles()]

    def beats(self, name: str, other: str) -> bool:
        """Whether the first bot is better than the second. False while it is too close to call.

        Two bots are compared by their scores. A bot and a baseline are compared by the games
        between them.
        """
        ours, theirs = self._number(name), self._number(other)
        if max(ours, theirs) < self._ranked:
            return is_better(self._board.shares(ours), self._board.shares(theirs))
        if min(ours, theirs) >= self._ranked:
            raise ValueError(f"{name} and {other} are both baselines, so they never met.")
        return is_better(self._board.shares(ours, theirs), self._board.shares(theirs, ours))

    def wins(self, name: str) -> list[Record]:
        """The games that this bot won, ready for `Replay`, or for `record.rows()`."""
        return Games(self._board.records(self._number(name), "win"), f"{name} won")

    def losses(self, name: str) -> list[Record]:
        """The games that this bot lost, ready for `Replay`. One lost by a fault stops there."""
        drawn = self._board.standing(self._number(name)).draws
        other = (
            f" It drew {drawn:,}: to see why, replay result.draws({name!r})[0]." if drawn else ""
        )
        return Games(self._board.records(self._number(name), "loss"), f"{name} lost", other)

    def draws(self, name: str) -> list[Record]:
        """The games that this bot drew, ready for `Replay`. A stuck bot draws rather than loses."""
        return Games(self._board.records(self._number(name), "draw"), f"{name} drew")

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each bot in each game, ready for `pandas.DataFrame`."""
        return [
            {
                "game": number,
                "deal": fixture.deal,
                "name": self._names[entrant],
                "seat": fixture.seating.index(entrant),
                "opponents": ", ".join(self._names[e] for e in seated if e != entrant),
                "result": (result := result_for(entrant, fixture, outcome)),
                "won": result == "win",
                "moves": outcome.moves,
                "fault": self._board.fault(entrant, outcome),
            }
            for number, (fixture, outcome) in enumerate(self._board.games)
            for seated in [dict.fromkeys(fixture.seating)]
            for entrant in seated
            if entrant < self._ranked
        ]

    def to_csv(self, path: PathLike) -> None:
        """Write the standings. An earlier file is replaced whole or not at all."""
        write_csv(path, [field.name for field in fields(Standing)], map(astuple, self.standings))

    def _number(self, name: object) -> int:
        if name not in self._names:
            known = listed(map(repr, self._names[:12]), "or")
            raise ValueError(f"No bot here is called {brief(name)}. Give a name, such as {known}.")
        return self._names.index(name)

    def _troubles(self) -> Iterator[str]:
        for entrant, name in enumerate(self._names):
            if first := self._board.first_fault(entrant):
                yield first
            if entrant in self._board.withdrawn:
                yield f"{name} {WITHDRAWN}"

    def _parts(self) -> tuple[str, str, list[Standing], str, list[str]]:
        settings, baselines = self._board.settings, self._names[self._ranked :]
        facts = [counted(settings.players, "player"), counted(len(self._board.games), "game")]
        facts += [f"against {listed(baselines)}"] if baselines else []
        facts += [f"seed {self.seed}", *filter(None, [settings.game.house_rule])]
        title = f"{settings.game.title} tournament"
        return title, ", ".join(facts), self.standings, self._verdict(), self.notes

    def _verdict(self) -> str:
        if len(self.standings) < 2:
            return ""
        first, second = (line.name for line in self.standings[:2])
        verdict = f"{first} and {second} are too close to call."
        if self.beats(first, second):
            verdict = f"{first} beats {second}."
        if all(2 * line.draws > line.games for line in self.standings):
            verdict += " Most games were drawn, so a bot may be stuck: try cw.check_bot."
        return verdict

    def __repr__(self) -> str:
        return as_text(*self._parts())

    def _repr_html_(self) -> str:
        return as_html(*self._parts())
