"""Saving a notebook's bot as a file to hand in, once that file is seen to play as the bot does."""

import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, zip_longest
from pathlib import Path
from types import ModuleType
from typing import Any

from ..engine import Bot
from ..engine.words import listed
from ..html import GOOD
from ..learner.bots import as_bot
from ..learner.redirect import Printed, redirected
from ..learner.seeding import seeded_numpy
from ..learner.time_limit import OutOfTime, TimeLimit
from ..learner.tracebacks import what_happened
from ..play.files import PathLike, as_path, write_whole
from ..play.games import GAMES, house_bot, new_game
from ..play.seat import BotError, Seat
from ..workers.pickling import is_learners_module, pickled_bot
from .bot_file import BotFile
from .notes import Note

DEALS, MOVES = 4, 60  # Of each game, to compare the two bots on.
SECONDS_TO_COMPARE, SECONDS_TO_LOAD = 3.0, 30.0
INSTEAD = "Hand in the notebook itself, which is run whole."
OWN_CHANCE = " It has chance of its own, so its moves could not be compared with your bot's."


def save_bot(bot: Bot, path: PathLike = "my_bot.py") -> Note:
    """Write a bot to a Python file, as `my_bot`, with the helpers, constants and imports it uses.

    The file is run first, and must make the same moves as the bot. No file is overwritten: if
    `my_bot.py` holds something else, this writes `my_bot_2.py`.
    """
    wanted = Path(as_path(path))
    if wanted.suffix != ".py":
        raise ValueError(f'A bot\'s file ends in .py, as in "my_bot.py", and {wanted} does not.')
    file, caveat = _faithful_file(as_bot(bot), sys._getframe(1).f_globals)
    source, target = file.text.encode(), wanted
    others = (wanted.with_stem(f"{wanted.stem}_{n}") for n in count(2))
    while target.exists() and not (target.is_file() and target.read_bytes() == source):
        target = next(others)
    if not target.exists():
        write_whole(target, source)
    kept = "" if target == wanted else f" `{wanted}` holds something else, and was left alone."
    own_files = listed(f"`{name}`" for name in sorted(file.own_files))
    caveat += f" It needs {own_files} too, so hand in every one of these files." * bool(own_files)
    message = f"Your bot is in `{target}`.{kept}{caveat}"
    return Note(GOOD, "Saved.", message, download=(target.name, source))


def _faithful_file(bot: Bot, names: dict[str, Any]) -> tuple[BotFile, str]:
    """The shortest file that plays as the bot does, and anything to say about it."""
    short = BotFile(bot, names, whole_history=False)
    try:
        saved = _loaded(short)
        if short.holds_the_same(saved) and _play_alike(_copy(bot), saved["my_bot"]):
            return short, ""
    except ValueError:
        pass  # The longer one says why, if it fails too.
    longer = BotFile(bot, names, whole_history=True)
    if _play_alike(_copy(bot), _loaded(longer)["my_bot"]):
        return longer, ""
    if not _play_alike(_loaded(longer)["my_bot"], _loaded(longer)["my_bot"]):
        return longer, OWN_CHANCE
    raise ValueError(
        "Nothing was saved, because the file would not play as your bot does. Something that it "
        f"uses was made or changed by code that cannot be found. {INSTEAD}"
    )


def _loaded(file: BotFile) -> dict[str, Any]:
    """What the file leaves, when it is run with nothing of the notebook's."""
    module = ModuleType("saved_bot")
    try:
        with redirected(random.Random(0), Printed()), seeded_numpy(0), _as_if_alone(module):
            TimeLimit(SECONDS_TO_LOAD).call(
                exec, compile(file.text, "<saved>", "exec"), vars(module)
            )
    except (Exception, SystemExit, OutOfTime) as error:
        why = what_happened(error)
        raise ValueError(
            f"Nothing was saved, because the file would stop with {why}\n{INSTEAD}"
        ) from None
    return vars(module)


@contextmanager
def _as_if_alone(module: ModuleType) -> Iterator[None]:
    """The learner's own modules are imported anew, without what the notebook did to them."""
    hidden = {n: m for n, m in sys.modules.items() if n != "__main__" and is_learners_module(m)}
    for name in hidden:
        del sys.modules[name]
    sys.modules[module.__name__] = module  # A dataclass looks it up.
    try:
        yield
    finally:
        sys.modules.pop(module.__name__, None)
        sys.modules.update(hidden)


def _copy(bot: Bot) -> Bot:
    """Trying the bot must not change what it remembers."""
    try:
        return pickled_bot("my_bot", bot).load()
    except Exception:
        return bot


def _play_alike(one: Bot, other: Bot) -> bool:
    deadline = time.monotonic() + SECONDS_TO_COMPARE
    for first, second in zip_longest(_moves(one), _moves(other)):
        if first != second or time.monotonic() > deadline:
            return bool(first == second)
    return True


def _moves(bot: Bot) -> Iterator[object]:
    """Its moves in some games of each kind, and the fault that ends any of them."""
    for seed in range(DEALS):
        for kind in GAMES.values():
            game, rng = new_game(kind, 2, seed, {}), random.Random(seed)
            seats = (
                Seat(bot, 0, TimeLimit(SECONDS_TO_COMPARE)),
                Seat(house_bot(kind, "greedy_bot"), 1),
            )
            while game.to_move and game.move_count < MOVES:
                try:
                    with redirected(rng, Printed()), seeded_numpy(game.move_count):
                        seats[random.choice(game.to_move)].move(game)
                except BotError as error:
                    yield type(error.__cause__).__name__
                    break
                yield game.last_move
