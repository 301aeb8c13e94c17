"""One game of a tournament, played again with a stand-in after each fault, and its outcome."""

import pickle
import random
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine import AnyGame
from ..play.games import GAMES, house_bot, new_game
from .entrants import Entrant, Live
from .guards import Guard
from .referee import Crashes, Played, Referee
from .schedule import Fixture

STRIKES = 3


@dataclass(frozen=True)
class Terms:
    """What every game of a tournament shares."""

    game: str
    players: int
    options: dict[str, Any]
    seed: int
    seconds: float

    def seed_for(self, *purpose: object) -> int:
        return random.Random(f"{self.seed} {purpose}").getrandbits(48)

    def dealt(self, deal: int) -> AnyGame:
        return new_game(GAMES[self.game], self.players, self.seed_for("deal", deal), self.options)


class Forfeit(NamedTuple):
    """An entrant's fault, and the game up to it."""

    entrant: int
    message: str
    is_strike: bool
    story: bytes


class Outcome(NamedTuple):
    """How a game ended. `winner` is a seat, and `absent` are the withdrawn, who did not sit."""

    winner: int | None
    drawn: bool
    moves: int
    story: bytes
    faults: tuple[Forfeit, ...]
    absent: tuple[int, ...]


def play_fixture(
    referee: Referee,
    terms: Terms,
    number: int,
    fixture: Fixture,
    entrants: Mapping[int, Entrant],
    withdrawn: frozenset[int],
) -> Outcome:
    stand_in = Live("random_bot", house_bot(GAMES[terms.game], "random_bot"))
    absent = tuple(sorted(withdrawn.intersection(fixture.table)))
    out, faults = set(absent), list[Forfeit]()
    while not out.issuperset(fixture.table):
        played = referee.play(
            terms.dealt(fixture.deal),
            [stand_in if entrant in out else entrants[entrant] for entrant in fixture.table],
            number=number * 8 + len(faults),  # Each attempt has crashes of its own.
            seed=terms.seed_for("bots", fixture.deal, fixture.turn),
            clock_seed=terms.seed_for("clock", fixture.deal),
        )
        game, fault = played.game, played.fault
        if fault is None:
            drawn = game.ending == "drawn"
            story = _story(played)
            return Outcome(game.winner, drawn, game.move_count, story, tuple(faults), absent)
        entrant = fixture.table[fault.seat or 0]
        message = fault.message(entrants[entrant].name)
        faults.append(Forfeit(entrant, message, fault.is_strike, _story(played)))
        if entrant in out:  # A rival broke even the stand-in, so nobody wins.
            faults.pop()
            break
        out.add(entrant)
    return Outcome(None, True, 0, b"", tuple(faults), absent)


def play_batch(
    terms: Terms,
    batch: Mapping[int, Fixture],
    entrants: Mapping[int, Entrant],
    withdrawn: frozenset[int],
    crashes: Crashes,
    guard: Guard,
) -> Iterator[tuple[int, Outcome]]:
    """A worker's job. It stops at a strike, which may change who plays the rest."""
    referee = Referee(guard, terms.seconds, crashes)
    for number, fixture in batch.items():
        outcome = play_fixture(referee, terms, number, fixture, entrants, withdrawn)
        yield number, outcome
        if any(fault.is_strike for fault in outcome.faults):
            return


def _story(played: Played) -> bytes:
    """The moves and what was printed, in a few hundred bytes. The seed gives the deal."""
    seats = bytes(seat for seat, _ in played.game.moves)
    moves = [move for _, move in played.game.moves]
    return zlib.compress(pickle.dumps((seats, moves, played.printed)), 1)


def retold(game: AnyGame, story: bytes) -> dict[int, str]:
    """Play a story's moves in this game, and return what was printed."""
    seats, moves, printed = pickle.loads(zlib.decompress(story)) if story else (b"", [], {})
    for seat, move in zip(seats, moves, strict=True):
        game.apply(seat, move)
    return dict(printed)
