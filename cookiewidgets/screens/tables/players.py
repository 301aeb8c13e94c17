"""Who sits at a table. A name is a person, and anything that can be called is a bot."""

from collections import Counter
from collections.abc import Sequence
from numbers import Real

from ...engine import BaseGame, Bot
from ...engine.checks import as_int, whole_number
from ...engine.words import brief
from ...learner.bots import bot_name

Player = str | Bot

YOU = "You"
LONGEST_NAME = 60


def as_players(players: object, rival: Bot, allowed: range) -> tuple[Player, ...]:
    """The players that were asked for. With a number, it is you and `rival` in the other seats."""
    if as_int(players) is not None:
        return (YOU, *[rival] * (whole_number("players", players, allowed[0], allowed[-1]) - 1))
    if isinstance(players, BaseGame):
        raise ValueError(
            "The first argument is the list of players. To continue a game, pass it as "
            "game=my_game."
        )
    if not isinstance(players, list | tuple):
        raise ValueError(
            f'players must be a list of names and bots, such as ["Ada", "Bo", my_bot], '
            f"not {brief(players)}."
        )
    if len(players) not in allowed:
        way_out = 'Add a name or a bot, as in ["Ada", "Bo"].' if len(players) < allowed[0] else ""
        raise ValueError(
            f"This game seats {allowed[0]} to {allowed[-1]} players, and the list has "
            f"{len(players)}. {way_out or 'Leave some out.'}"
        )
    for player in players:
        if not callable(player) and not isinstance(player, str):
            raise ValueError(
                f"A player is a name in quotes or a bot, and {brief(player)} is neither. "
                "Pass a bot with no brackets after it, as in my_bot."
            )
        if isinstance(player, str) and not 0 < len(player.strip()) <= LONGEST_NAME:
            raise ValueError(f"A name has 1 to {LONGEST_NAME} characters, unlike {brief(player)}.")
    return tuple(players)


def names_of(players: Sequence[Player]) -> tuple[str, ...]:
    """A name for each seat. Those who share one are numbered."""
    names = [(p.strip() if isinstance(p, str) else bot_name(p))[:LONGEST_NAME] for p in players]
    uses = Counter(names)
    return tuple(
        name if uses[name] == 1 else f"{name} {names[: seat + 1].count(name)}"
        for seat, name in enumerate(names)
    )


def whose(name: str) -> str:
    """The name as an owner: "Bo's", or "Your"."""
    return "Your" if name == YOU else f"{name}'s"


def addressed(name: str, sentence: str) -> str:
    """A sentence said to someone: "Bo, pick up a stack.", or just "Pick up a stack."."""
    return sentence[0].upper() + sentence[1:] if name == YOU else f"{name}, {sentence}"


def as_pace(pace: object) -> float | None:
    """Seconds a beat, or None for an untimed game."""
    if pace is None:
        return None
    if isinstance(pace, bool) or not isinstance(pace, Real) or not 0 < float(pace) <= 600:
        raise ValueError(
            "pace is the seconds that a bot takes for a move, above 0 and at most 600, "
            f"or None for no clock, not {brief(pace)}."
        )
    return float(pace)
