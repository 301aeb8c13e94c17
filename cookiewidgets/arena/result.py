"""The result of a tournament."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, fields
from fractions import Fraction
from typing import Any

from ..engine.words import brief, counted, listed
from ..play.files import PathLike
from ..play.games import GAMES
from ..play.record import Record
from .match import Outcome, Terms, retold
from .schedule import Fixture
from .scores import Shares, is_better, score_interval
from .spreadsheet import write_csv

WITHDRAWN = "was withdrawn after it overran or crashed three times."


@dataclass(frozen=True)
class Standing:
    """One bot's line. `faults` are among its `losses`, and `low` to `high` is a 95% interval."""

    name: str
    games: int
    wins: int
    draws: int
    losses: int
    faults: int
    score: float
    low: float
    high: float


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

    def __init__(
        self,
        terms: Terms,
        names: Sequence[str],
        ranked: int,
        games: Iterable[tuple[Fixture, Outcome]],
        withdrawn: frozenset[int],
        notes: Iterable[str],
    ) -> None:
        self._terms, self._names, self._ranked = terms, names, ranked
        self._games, self._withdrawn = list(games), withdrawn
        self._games_of: list[list[tuple[Fixture, Outcome]]] = [[] for _ in names]
        for game in self._games:
            for entrant in set(game[0].table):
                self._games_of[entrant].append(game)
        self.seed = terms.seed
        self.standings = sorted(map(self._standing, range(ranked)), key=lambda line: -line.score)
        self.notes = [*notes, *self._troubles()]

    def beats(self, name: str, other: str) -> bool:
        """Whether the first bot is better than the second. False while it is too close to call.

        Two bots are compared by their scores. A bot and a baseline are compared by their wins
        a seat in the games between them.
        """
        ours, theirs = self._number(name), self._number(other)
        if max(ours, theirs) < self._ranked:
            return is_better(self._shares(ours), self._shares(theirs))
        if min(ours, theirs) >= self._ranked:
            raise ValueError(f"{name} and {other} are both baselines, so they never met.")
        return is_better(self._shares(ours, against=theirs), self._shares(theirs, against=ours))

    def losses(self, name: str) -> list[Record]:
        """The games that this bot lost, ready for `Replay`. One lost by a fault stops there."""
        drawn = self._standing(self._number(name)).draws
        other = (
            f" It drew {drawn:,}: to see why, replay result.draws({name!r})[0]." if drawn else ""
        )
        return Games(self._records(name, "loss"), f"{name} lost", other)

    def draws(self, name: str) -> list[Record]:
        """The games that this bot drew, ready for `Replay`. A stuck bot draws rather than loses."""
        return Games(self._records(name, "draw"), f"{name} drew")

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each bot in each game, ready for `pandas.DataFrame`."""
        return [
            {
                "game": number,
                "deal": fixture.deal,
                "name": self._names[entrant],
                "seat": fixture.table.index(entrant),
                "opponents": ", ".join(self._names[e] for e in seated if e != entrant),
                "result": (result := _result(entrant, fixture, outcome)),
                "won": result == "win",
                "moves": outcome.moves,
                "fault": self._fault(entrant, outcome),
            }
            for number, (fixture, outcome) in enumerate(self._games)
            for seated in [dict.fromkeys(fixture.table)]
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

    def _standing(self, entrant: int, against: int | None = None) -> Standing:
        games = [g for g in self._games_of[entrant] if against is None or against in g[0].table]
        count = Counter(_result(entrant, *game) for game in games)
        faults = sum(self._fault(entrant, outcome) is not None for _, outcome in games)
        return Standing(
            self._names[entrant], len(games), count["win"], count["draw"], count["loss"], faults,
            count["win"] / max(len(games), 1), *score_interval(self._shares(entrant, against)),
        )  # fmt: skip

    def _shares(self, entrant: int, against: int | None = None) -> Shares:
        won: Counter[int] = Counter()
        chances: Counter[int] = Counter()
        for fixture, outcome in self._games_of[entrant]:
            if against is None or against in fixture.table:
                won[fixture.deal] += _result(entrant, fixture, outcome) == "win"
                chances[fixture.deal] += 1 if against is None else fixture.table.count(entrant)
        return {deal: Fraction(won[deal], chances[deal]) for deal in chances}

    def _fault(self, entrant: int, outcome: Outcome) -> str | None:
        if entrant in outcome.absent:
            return f"{self._names[entrant]} {WITHDRAWN}"
        return next((fault.message for fault in outcome.faults if fault.entrant == entrant), None)

    def _records(self, name: str, result: str) -> Iterator[Record]:
        """The bot's games that were a "win", a "draw" or a "loss", rebuilt one at a time."""
        entrant = self._number(name)
        for fixture, outcome in self._games_of[entrant]:
            if _result(entrant, fixture, outcome) != result:
                continue
            story, replaced = b"" if entrant in outcome.absent else outcome.story, {*outcome.absent}
            for fault in outcome.faults:
                if fault.entrant == entrant:
                    story = fault.story
                    break
                replaced.add(fault.entrant)
            names = [
                self._names[e] + (" (stand-in)" if e in replaced and e != entrant else "")
                for e in fixture.table
            ]
            game = self._terms.dealt(fixture.deal)
            printed = retold(game, story)
            yield Record(game, names=names, printed=printed, fault=self._fault(entrant, outcome))

    def _troubles(self) -> Iterator[str]:
        for entrant, games in enumerate(self._games_of):
            if first := next(filter(None, (self._fault(entrant, o) for _, o in games)), None):
                yield first
            if entrant in self._withdrawn:
                yield f"{self._names[entrant]} {WITHDRAWN}"

    def _title(self) -> tuple[str, str]:
        terms, baselines = self._terms, self._names[self._ranked :]
        facts = [counted(terms.players, "player"), counted(len(self._games), "game")]
        facts += [f"against {listed(baselines)}"] if baselines else []
        return f"{GAMES[terms.game].title} tournament", ", ".join([*facts, f"seed {self.seed}"])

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
        from .standings import as_text

        return as_text(*self._title(), self.standings, self._verdict(), self.notes)

    def _repr_html_(self) -> str:
        from .standings import as_html

        return as_html(*self._title(), self.standings, self._verdict(), self.notes)


def _result(entrant: int, fixture: Fixture, outcome: Outcome) -> str:
    if entrant in outcome.absent or any(fault.entrant == entrant for fault in outcome.faults):
        return "loss"
    if outcome.winner is not None and fixture.table[outcome.winner] == entrant:
        return "win"
    return "draw" if outcome.drawn else "loss"
