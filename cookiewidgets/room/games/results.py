"""How a room's games went: the leaderboard, each table in brief, and the files of results."""

import io
import zipfile
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...arena.spreadsheet import as_csv
from ...play.record_format import to_text
from ...screens.screen import Data
from ..people import Participant
from .dealer import SAME_DEAL
from .session import GameSession

GAME_COLUMNS = "game round mode seat player name result score moves own_actions bot_actions counted"


@dataclass(eq=False)
class Round:
    mode: str
    seats: int
    seed: int
    sessions: list[GameSession] = field(default_factory=list)
    seating: dict[Participant, GameSession] = field(default_factory=dict)
    """Each person's latest game."""

    @property
    def is_same_deal(self) -> bool:
        return self.mode == SAME_DEAL

    @property
    def moves(self) -> int:
        """How many the people have made."""
        return sum(sum(session.own_moves) for session in self.sessions)

    @property
    def is_untouched(self) -> bool:
        return not self.moves


@dataclass
class LeaderboardRow:
    person: Participant
    games: int = 0
    wins: int = 0
    score: int = 0
    """Sets finished or cards won, in all their games."""
    place: int = 1

    def shown(self) -> Data:
        counts = {"games": self.games, "wins": self.wins, "score": self.score}
        return {"name": self.person.name, "place": self.place, **counts}


def _seated(session: GameSession) -> Iterator[tuple[int, Participant]]:
    return ((session.seats.index(person), person) for person in session.people)


def _counts(session: GameSession, seat: int) -> bool:
    """A game is someone's own if they made at least half of their seat's unexcused moves."""
    return session.own_moves[seat] >= max(1, session.bot_moves[seat] - session.excused[seat])


def _result(session: GameSession, seat: int) -> str:
    game = session.controller.game
    if game.winner is not None:
        return "won" if game.winner == seat else "lost"
    return game.ending or "unfinished"


def ranked(sessions: Sequence[GameSession]) -> list[LeaderboardRow]:
    """By wins, then by score. Equals share a place."""
    found: dict[Participant, LeaderboardRow] = {}
    for session in sessions:
        for seat, person in _seated(session):
            row = found.setdefault(person, LeaderboardRow(person))
            if _counts(session, seat):
                row.games += session.controller.game.over
                row.wins += session.controller.game.winner == seat
                row.score += session.controller.score(seat)[0]
    rows = sorted(found.values(), key=lambda each: (-each.wins, -each.score, each.person.number))
    for n, (above, row) in enumerate(pairwise(rows), 2):
        row.place = above.place if (above.wins, above.score) == (row.wins, row.score) else n
    return rows


def tile(session: GameSession) -> Data:
    """A table in brief, with no card in it."""
    seats = [
        {
            "name": name,
            "score": session.controller.score(seat),
            "isBot": seat in session.controller.bots,
            "result": _result(session, seat),
            "moves": session.changes[seat],
        }
        for seat, name in enumerate(session.controller.names)
    ]
    return {"number": session.number, "seats": seats}


def leaderboard_csv(rows: Sequence[LeaderboardRow]) -> bytes:
    return as_csv(
        ["place", "player", "name", "games", "wins", "score"],
        ((r.place, r.person.number, r.person.name, r.games, r.wins, r.score) for r in rows),
    )


def games_csv(rounds: Sequence[Round], undone: Container[int]) -> bytes:
    rows = (
        (
            *(session.number + 1, number, each.mode),
            *_seat_columns(session, seat, person),
            number not in undone and _counts(session, seat),
        )
        for number, each in enumerate(rounds, 1)
        for session in each.sessions
        for seat, person in _seated(session)
    )
    return as_csv(GAME_COLUMNS.split(), rows)


def _seat_columns(session: GameSession, seat: int, person: Participant) -> tuple[object, ...]:
    outcome = _result(session, seat), session.controller.score(seat)[0]
    moves = session.changes[seat], session.own_moves[seat], session.bot_moves[seat]
    return seat, person.number, person.name, *outcome, *moves


def records_zip(sessions: Sequence[GameSession]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for session in sessions:
            try:
                writer.writestr(f"game-{session.number + 1}.json", to_text(session.record()))
            except ValueError as why:  # A game with a house rule has no record.
                writer.writestr(f"game-{session.number + 1}.txt", str(why))
    return archive.getvalue()
