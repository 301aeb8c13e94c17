"""How a room's games went: the leaderboard, each table in brief, and the files of results."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ..arena.spreadsheet import as_csv
from ..play.record_format import to_text
from ..screens.screen import Data
from .match import Match
from .people import Person

GAME_COLUMNS = "game round mode seat player name result score moves own_actions bot_actions counted"


@dataclass
class Round:
    mode: str
    seats: int
    seed: int
    matches: list[Match] = field(default_factory=list)


@dataclass
class Standing:
    person: Person
    games: int = 0
    wins: int = 0
    score: int = 0
    """Sets finished or cards won, in all their games."""
    place: int = 1

    def shown(self) -> Data:
        counts = {"games": self.games, "wins": self.wins, "score": self.score}
        return {"name": self.person.name, "place": self.place, **counts}


def _seated(match: Match) -> Iterator[tuple[int, Person]]:
    return ((match.seats.index(person), person) for person in match.people)


def _counts(match: Match, seat: int) -> bool:
    """A game is someone's own if they made at least half of their seat's moves."""
    return match.own_moves[seat] >= max(1, match.bot_moves[seat])


def _result(match: Match, seat: int) -> str:
    game = match.sitting.game
    if game.winner is not None:
        return "won" if game.winner == seat else "lost"
    return game.ending or "unfinished"


def ranked(matches: Sequence[Match]) -> list[Standing]:
    """By wins, then by score. Equals share a place."""
    found: dict[Person, Standing] = {}
    for match in matches:
        for seat, person in _seated(match):
            standing = found.setdefault(person, Standing(person))
            if _counts(match, seat):
                standing.games += match.sitting.game.over
                standing.wins += match.sitting.game.winner == seat
                standing.score += match.sitting.score(seat)[0]
    rows = sorted(found.values(), key=lambda each: (-each.wins, -each.score, each.person.number))
    for n, (above, row) in enumerate(pairwise(rows), 2):
        row.place = above.place if (above.wins, above.score) == (row.wins, row.score) else n
    return rows


def tile(match: Match) -> Data:
    """A table in brief, with no card in it."""
    seats = [
        {
            "name": name,
            "score": match.sitting.score(seat),
            "isBot": seat in match.sitting.bots,
            "result": _result(match, seat),
            "moves": match.changes[seat],
        }
        for seat, name in enumerate(match.sitting.names)
    ]
    return {"number": match.number, "seats": seats}


def leaderboard_csv(rows: Sequence[Standing]) -> bytes:
    return as_csv(
        ["place", "player", "name", "games", "wins", "score"],
        ((r.place, r.person.number, r.person.name, r.games, r.wins, r.score) for r in rows),
    )


def games_csv(rounds: Sequence[Round]) -> bytes:
    rows = (
        (match.number + 1, number, each.mode, *_seat_columns(match, seat, person))
        for number, each in enumerate(rounds, 1)
        for match in each.matches
        for seat, person in _seated(match)
    )
    return as_csv(GAME_COLUMNS.split(), rows)


def _seat_columns(match: Match, seat: int, person: Person) -> tuple[object, ...]:
    outcome = _result(match, seat), match.sitting.score(seat)[0]
    moves = match.changes[seat], match.own_moves[seat], match.bot_moves[seat]
    return seat, person.number, person.name, *outcome, *moves, _counts(match, seat)


def records_zip(matches: Sequence[Match]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for match in matches:
            try:
                writer.writestr(f"game-{match.number + 1}.json", to_text(match.record()))
            except ValueError as why:  # A game with a house rule has no record.
                writer.writestr(f"game-{match.number + 1}.txt", str(why))
    return archive.getvalue()
