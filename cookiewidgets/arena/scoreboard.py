"""The games of a tournament, and what they add up to. Entrants go by their numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from ..play.record import Record
from ..play.seat import bot_error
from .match import Outcome, unpack_moves
from .schedule import Fixture
from .score_statistics import Shares, score_interval
from .settings import Settings
from .standings import Standing

WITHDRAWN = "was withdrawn after it overran or crashed three times."

Game = tuple[Fixture, Outcome]


class Scoreboard:
    def __init__(
        self,
        settings: Settings,
        names: Sequence[str],
        games: Iterable[Game],
        withdrawn: frozenset[int] = frozenset(),
    ) -> None:
        self.settings, self.names, self.withdrawn = settings, names, withdrawn
        self.games = list(games)
        self._games_of: list[list[Game]] = [[] for _ in names]
        for game in self.games:
            for entrant in set(game[0].seating):
                self._games_of[entrant].append(game)

    def standing(self, entrant: int, against: int | None = None) -> Standing:
        games = self._between(entrant, against)
        count = Counter(result_for(entrant, *game) for game in games)
        faults = sum(self.fault(entrant, outcome) is not None for _, outcome in games)
        return Standing(
            self.names[entrant], len(games), count["win"], count["draw"], count["loss"], faults,
            count["win"] / max(len(games), 1), *score_interval(self.shares(entrant, against)),
        )  # fmt: skip

    def shares(self, entrant: int, against: int | None = None) -> Shares:
        won, chances = Counter[int](), Counter[int]()
        for fixture, outcome in self._between(entrant, against):
            won[fixture.deal] += result_for(entrant, fixture, outcome) == "win"
            chances[fixture.deal] += 1 if against is None else fixture.seating.count(entrant)
        return {deal: Fraction(won[deal], chances[deal]) for deal in chances}

    def _between(self, entrant: int, rival: int | None) -> list[Game]:
        return [g for g in self._games_of[entrant] if rival is None or rival in g[0].seating]

    def fault(self, entrant: int, outcome: Outcome) -> str | None:
        """What the entrant did wrong in one game, in words."""
        if entrant in outcome.absent:
            return f"{self.names[entrant]} {WITHDRAWN}"
        return next((lost.message for lost in outcome.forfeits if lost.entrant == entrant), None)

    def first_fault(self, entrant: int) -> str | None:
        faults = (self.fault(entrant, outcome) for _, outcome in self._games_of[entrant])
        return next(filter(None, faults), None)

    def records(self, entrant: int, result: str) -> Iterator[Record]:
        """The entrant's games that were a "win", a "draw" or a "loss", rebuilt one at a time."""
        games = self._games_of[entrant]
        return (self._record(entrant, *g) for g in games if result_for(entrant, *g) == result)

    def _record(self, entrant: int, fixture: Fixture, outcome: Outcome) -> Record:
        moves = b"" if entrant in outcome.absent else outcome.packed_moves
        replaced, game = {*outcome.absent}, self.settings.dealt(fixture.deal)
        for lost in outcome.forfeits:
            if lost.entrant == entrant:
                moves = lost.packed_moves
                break
            replaced.add(lost.entrant)
        names = [
            self.names[e] + " (stand-in)" * (e in replaced - {entrant}) for e in fixture.seating
        ]
        printed, said = unpack_moves(game, moves), self.fault(entrant, outcome)
        fault = bot_error(said, fixture.seating.index(entrant)) if said else None
        return Record(game, names=names, printed=printed, fault=fault)


def result_for(entrant: int, fixture: Fixture, outcome: Outcome) -> str:
    if entrant in outcome.absent or any(lost.entrant == entrant for lost in outcome.forfeits):
        return "loss"
    if outcome.winner is not None and fixture.seating[outcome.winner] == entrant:
        return "win"
    return "draw" if outcome.drawn else "loss"
