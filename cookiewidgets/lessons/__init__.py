"""What the course's notebooks use: checks and hints, plots, and a way to hand in a bot."""

from . import plots
from .checking import check, hint, ready
from .saving import save_bot
from .standing import progress

__all__ = ["check", "hint", "plots", "progress", "ready", "save_bot"]
