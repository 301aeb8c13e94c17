"""Teaching widgets for two tabletop games, Cookie Swap and Cookie Box.

import cookiewidgets as cw
cw.CookieSwap()
cw.CookieBox()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import box, embed, swap
    from .arena.check_bot import check_bot
    from .arena.tournament import tournament
    from .engine import IllegalMove
    from .play.chance import chance
    from .play.record import Record
    from .play.seat import BotError
    from .play.simulate import simulate
    from .widgets.cookie_box import CookieBox
    from .widgets.cookie_sheet import CookieSheet
    from .widgets.cookie_stack import CookieStack
    from .widgets.cookie_swap import CookieSwap
    from .widgets.experiment import Experiment
    from .widgets.replay import Replay
    from .widgets.token_grid import TokenGrid

__version__ = "0.1.0"

__all__ = [
    "BotError",
    "CookieBox",
    "CookieSheet",
    "CookieStack",
    "CookieSwap",
    "Experiment",
    "IllegalMove",
    "Record",
    "Replay",
    "TokenGrid",
    "box",
    "chance",
    "check_bot",
    "embed",
    "simulate",
    "swap",
    "tournament",
]

# Each name is loaded on first use, so a program that only simulates never imports Jupyter.
_HOMES = {
    "BotError": "play.seat",
    "CookieBox": "widgets.cookie_box",
    "CookieSheet": "widgets.cookie_sheet",
    "CookieStack": "widgets.cookie_stack",
    "CookieSwap": "widgets.cookie_swap",
    "Experiment": "widgets.experiment",
    "IllegalMove": "engine",
    "Record": "play.record",
    "Replay": "widgets.replay",
    "TokenGrid": "widgets.token_grid",
    "chance": "play.chance",
    "check_bot": "arena.check_bot",
    "simulate": "play.simulate",
    "tournament": "arena.tournament",
}


def __getattr__(name: str) -> Any:
    if name in ("box", "embed", "swap"):
        return import_module(f".{name}", __name__)
    if name not in _HOMES:
        raise AttributeError(f"cookiewidgets has no {name!r}.{_suggestion(name)}")
    globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    return globals()[name]


def _suggestion(name: str) -> str:
    """Where a name that is not here can be found, such as Look, which is swap.Look."""
    if name.startswith("_"):
        return ""
    games = [game for game in ("swap", "box") if name in __getattr__(game).__all__]
    found = [f"cw.{game}.{name}" for game in games]
    found += [f"cw.{known}" for known in __all__ if known.lower() == name.lower()]
    return f" Did you mean {' or '.join(found)}?" if found else ""


def __dir__() -> list[str]:
    return __all__
