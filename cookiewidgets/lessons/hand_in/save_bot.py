"""Saving a notebook's bot as a file to hand in, once that file is seen to play as the bot does."""

import inspect
import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, product, zip_longest
from pathlib import Path
from typing import Any

from ...engine import Bot
from ...html import GOOD
from ...learner.bots import as_bot
from ...learner.redirect import Printed, redirected
from ...learner.seeding import seeded_numpy
from ...learner.time_limit import OutOfTime, TimeLimit
from ...learner.tracebacks import what_happened
from ...play.files import PathLike, as_path, write_whole
from ...play.games import GAMES, house_bot, new_game
from ...play.seat import BotError, Seat
from ...workers.pickling import pickled_bot
from ..show.notes import Note
from .bot_file import bot_file, refusal

DEALS, MOVES = 4, 60  # Of each game, to compare the two bots on.
SECONDS_TO_COMPARE, SECONDS_TO_LOAD = 3.0, 30.0


def save_bot(bot: Bot, path: PathLike = "my_bot.py") -> Note:
    """Write a bot to a Python file, as `my_bot`, with the helpers, constants and imports it uses.

    The file is run first, and must make the same moves as the bot. No file is overwritten: if
    `my_bot.py` holds something else, this writes `my_bot_2.py`.
    """
    wanted = Path(as_path(path))
    if wanted.suffix != ".py":
        raise ValueError(f'A bot\'s file ends in .py, as in "my_bot.py", and {wanted} does not.')
    source, target = _tried_file(as_bot(bot), sys._getframe(1).f_globals).encode(), wanted
    others = (wanted.with_stem(f"{wanted.stem}_{n}") for n in count(2))
    while target.exists() and not (target.is_file() and target.read_bytes() == source):
        target = next(others)
    if not target.exists():
        write_whole(target, source)
    kept = "" if target == wanted else f" `{wanted}` holds something else, and was left alone."
    return Note(GOOD, "Saved.", f"Your bot is in `{target}`.{kept}", download=(target.name, source))


def _tried_file(bot: Bot, names: dict[str, Any]) -> str:
    """The file's text, if it holds what the notebook does and makes the same moves."""
    known_as = [name for name, value in names.items() if value is bot and name[0] != "_"]
    if not known_as:
        raise ValueError("Give your bot a name first, with my_bot = ..., and save that.")
    text, used = bot_file("my_bot" if "my_bot" in known_as else known_as[0], names)
    saved: dict[str, Any] = {"__name__": "__main__"}
    try:
        with redirected(random.Random(0), Printed()), seeded_numpy(0):
            TimeLimit(SECONDS_TO_LOAD).call(exec, compile(text, "<saved>", "exec"), saved)
    except (Exception, SystemExit, OutOfTime) as error:
        raise refusal(f"the file would stop with {what_happened(error)}") from None
    at_first = {name: _looks(saved.get(name)) for name in sorted(used)}
    different = [name for name in at_first if at_first[name] != _looks(names[name])]
    with suppress(Exception):  # Trying a copy leaves what the bot remembers as it is.
        bot = pickled_bot("my_bot", bot).load()
    if not _play_alike(bot, saved["my_bot"]):
        raise refusal("the file would not make the same moves as your bot.")
    for name in different:  # What the bot fills in as it plays may start afresh.
        if _looks(saved.get(name)) == at_first[name]:
            raise refusal(
                f"{name} was changed after it was defined, and the file would have only its first "
                "value."
            )
    return text


def _looks(value: object) -> str:
    """What a value holds, as text to compare. Code gives its name, and is judged by its moves."""
    if inspect.isroutine(value) or inspect.isclass(value) or inspect.ismodule(value):
        return getattr(value, "__name__", "")
    return re.sub(r" at 0x\w+", "", repr((value, getattr(value, "__dict__", None))))


def _play_alike(one: Bot, other: Bot) -> bool:
    deadline = time.monotonic() + SECONDS_TO_COMPARE
    for first, second in zip_longest(_moves(one), _moves(other)):
        if first != second or time.monotonic() > deadline:
            return bool(first == second)
    return True


def _moves(bot: Bot) -> Iterator[object]:
    """Its moves in some games of each kind, and the fault that ends any of them."""
    for seed, kind in product(range(DEALS), GAMES.values()):
        game, rng = new_game(kind, 2, seed, {}), random.Random(seed)
        seats = Seat(bot, 0, TimeLimit(SECONDS_TO_COMPARE)), Seat(house_bot(kind, "greedy_bot"), 1)
        while game.to_move and game.move_count < MOVES:
            try:
                with redirected(rng, Printed()), seeded_numpy(game.move_count):
                    seats[random.choice(game.to_move)].move(game)
            except BotError as error:
                yield type(error.__cause__).__name__
                break
            yield game.last_move
