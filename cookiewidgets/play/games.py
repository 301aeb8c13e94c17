"""Finding a game or one of its bots by name, and dealing the game that someone asked for."""

from functools import lru_cache
from inspect import signature
from typing import Any

from .. import box, swap
from ..engine import AnyGame, BaseGame, Bot
from ..engine.words import brief, listed
from ..learner.bots import bot_name

GAMES: dict[str, type[AnyGame]] = {"swap": swap.Game, "box": box.Game}
BOTS: dict[str, Any] = {"swap": swap.bots, "box": box.bots}


def game_class(game: object) -> type[AnyGame]:
    """`swap.Game`, `box.Game` or a subclass of one, if that is what was passed."""
    if isinstance(game, type) and issubclass(game, BaseGame):
        return game
    if game is swap or game is box:
        name = "swap" if game is swap else "box"
        raise ValueError(f"{name} is the whole package. The game is {name}.Game.")
    raise ValueError(f"The game comes first, as swap.Game or box.Game, not {brief(game)}.")


def new_game(game: object, players: int, seed: int, options: dict[str, Any]) -> AnyGame:
    """A fresh deal of `swap.Game` or `box.Game`, or a copy of a game in play."""
    if not isinstance(game, BaseGame):
        return _deal(game_class(game), players, seed, options)
    if options:
        raise ValueError(
            f"A game in play already has its options, so leave out {listed(options)}, "
            "or set them where the game is made."
        )
    if game.players != players:
        raise ValueError(
            f"This game has {game.players} seats, so it needs {game.players} players, "
            f"not {players}."
        )
    return game.copy()


def _deal(kind: Any, players: int, seed: int, options: dict[str, Any]) -> AnyGame:
    if unknown := [name for name in options if name not in _option_names(kind)]:
        takes = listed(_option_names(kind))
        raise ValueError(f"{kind.title} has no option {listed(unknown, 'or')}. It takes {takes}.")
    game: AnyGame = kind(players, seed=seed, **options)
    return game


@lru_cache(maxsize=8)
def _option_names(kind: type) -> list[str]:
    """A subclass may take options of its own, and pass the rest on."""
    makers = [vars(base)["__init__"] for base in kind.__mro__[:-1] if "__init__" in vars(base)]
    given = [each for maker in makers for each in signature(maker).parameters.values()]
    names = [
        each.name for each in given if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    ]
    return [name for name in dict.fromkeys(names) if name not in ("self", "players", "seed")]


def house_bot(game: AnyGame | type[AnyGame], name: str) -> Bot:
    """One of our bots for this game, such as "greedy_bot"."""
    bot: Bot = getattr(BOTS[game.short_name], name)
    return bot


def is_house_bot(bot: Bot, game: AnyGame) -> bool:
    return getattr(BOTS[game.short_name], bot_name(bot), None) is bot


def check_right_game(bot: Bot, game: AnyGame | type[AnyGame]) -> None:
    """Both games have a greedy_bot, so it is easy to bring the wrong one."""
    for name, bots in BOTS.items():
        if name != game.short_name and getattr(bots, bot_name(bot), None) is bot:
            raise ValueError(
                f"{name}.bots.{bot_name(bot)} is a {GAMES[name].title} bot, and this is "
                f"{game.title}. Choose one from {game.short_name}.bots."
            )
