"""What notebooks use: exercises and their checks, plots, and a way to hand in a bot."""

from . import plots
from .answers.function_calls import call
from .answers.values import AnyOf, PartialCredit
from .checking import accepted, check, explain_carets, hint, ready, student
from .define import loading
from .define.defining import exercise, problem, question, written
from .define.loading import load_exercises, unpack_exercises
from .define.try_variants import try_variants
from .hand_in.save_bot import save_bot
from .show.covers import covered
from .show.progress import progress
from .verdicts import NotYet, Wrong

explain_carets()

__all__ = [
    "AnyOf",
    "NotYet",
    "PartialCredit",
    "Wrong",
    "accepted",
    "call",
    "check",
    "covered",
    "exercise",
    "hint",
    "load_exercises",
    "plots",
    "problem",
    "progress",
    "question",
    "ready",
    "save_bot",
    "student",
    "try_variants",
    "unpack_exercises",
    "written",
]

loading.install()  # Last, because the exercises import the names above.
