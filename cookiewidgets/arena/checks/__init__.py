"""For each game, the trials that `check_bot` sets a bot, and the signs that it is stuck."""

from . import cookie_box, cookie_swap
from .trials import Checks

CHECKS: dict[str, Checks] = {"swap": cookie_swap, "box": cookie_box}
