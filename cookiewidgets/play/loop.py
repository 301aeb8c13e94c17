"""Playing a game through with bots."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..engine import AnyGame, Bot, IllegalMove
from ..engine.checks import as_seed, several
from ..engine.clock import RaceClock
from ..engine.words import counted
from .borrow import Printed, borrowed_random
from .explanations import explain
from .faults import BotError, as_bot, bot_name
from .games import GAMES, check_right_game, new_game
from .mishaps import raised, returned
from .quotes import first_line
from .record import Record
from .seat import made_afresh

# Noting the line that each move is returned by would slow every game down.
WHICH_LINE = "cw.check_bot shows the line that returned it."


def simulate(
    game: AnyGame | type[AnyGame], bots: Iterable[Bot], *, seed: int | None = None, **options: Any
) -> Record:
    """Let bots play one game to its end, and return its record.

    `game` is `swap.Game` or `box.Game` for a fresh deal, or a game to go on from a copy of.
    There is one bot for each seat. Other keywords, such as `hot_hands=True`, go to the game.
    The same seed gives the same game. A bot's fault raises `BotError`.
    """
    seated = [as_bot(bot) for bot in several("bots (one for each seat)", bots, 5)]
    if not seated or (len(seated) == 1 and game is GAMES["swap"]):
        raise ValueError(
            f"The list has {counted(len(seated), 'bot')}, too few to play. "
            "Give one for each seat, as in [my_bot, my_bot]."
        )
    seed = as_seed(seed)
    playing = new_game(game, len(seated), seed, options)
    for bot in seated:
        check_right_game(bot, playing)
    names, printed = [bot_name(bot) for bot in seated], Printed(playing, echo=True)
    try:
        with borrowed_random(random.Random(f"bots {seed}")), printed.listening():
            play_on(playing, seated, seed)
    except BotError as fault:
        fault.record = Record(playing, names=names, printed=printed.by_move, fault=str(fault))
        raise
    return Record(playing, names=names, printed=printed.by_move)


def play_on(game: AnyGame, bots: Sequence[Bot], seed: int, rounds: int | None = None) -> None:
    """Let the bots play this very game to its end, or for so many more rounds."""
    players = [_sit_down(bot, seat) for seat, bot in enumerate(bots)]
    clock = RaceClock(game, seed) if game._is_race else None
    stop = None if rounds is None else game._rounds_played + rounds
    while game.to_move and (stop is None or game._rounds_played < stop):
        seat = clock.advance(game.to_move) if clock else game.to_move[0]
        try:
            move = players[seat](game.view(seat))
        except (Exception, SystemExit) as error:
            raise explain(raised(error), game.view(seat)).as_error(bots[seat], seat) from error
        try:
            game.apply(seat, move)
        except IllegalMove as error:
            mishap = returned(game, move, error, first_line(players[seat]))
            mishap = explain(mishap, game.view(seat))
            mishap = replace(mishap, advice=f"{mishap.advice}\n{WHICH_LINE}")
            raise mishap.as_error(bots[seat], seat) from None


def _sit_down(bot: Bot, seat: int) -> Bot:
    try:
        return made_afresh(bot)
    except (Exception, SystemExit) as error:
        raise raised(error).as_error(bot, seat) from error
