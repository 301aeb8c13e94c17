"""The one place that lists the games."""

from typing import Any

from .. import box, swap
from ..engine import AnyGame, BaseGame, Bot
from ..engine.words import brief, listed
from .faults import bot_name

GAMES: dict[str, type[AnyGame]] = {"swap": swap.Game, "box": box.Game}
BOTS: dict[str, Any] = {"swap": swap.bots, "box": box.bots}


def game_class(game: object) -> type[AnyGame]:
    """`swap.Game` or `box.Game`, if that is what was passed."""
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
    allowed = [name for name in kind.__init__.__kwdefaults__ if name != "seed"]
    if unknown := [name for name in options if name not in allowed]:
        raise ValueError(
            f"{kind._title} has no option {listed(unknown, 'or')}. It takes {listed(allowed)}."
        )
    game: AnyGame = kind(players, seed=seed, **options)
    return game


def house_bot(game: AnyGame | type[AnyGame], name: str) -> Bot:
    """One of our bots for this game, such as "greedy_bot"."""
    bot: Bot = getattr(BOTS[game._name], name)
    return bot


def check_right_game(bot: Bot, game: AnyGame | type[AnyGame]) -> None:
    """Both games have a greedy_bot, so it is easy to bring the wrong one."""
    for name, bots in BOTS.items():
        if name != game._name and getattr(bot, "__module__", None) == bots.__name__:
            raise ValueError(
                f"{name}.bots.{bot_name(bot)} is a {GAMES[name]._title} bot, and this is "
                f"{game._title}. Choose one from {game._name}.bots."
            )
