"""Calling a learner's function, which may fail, loop or print without harm."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from inspect import isclass, isroutine
from typing import Any

from ...learner.bots import bot_name, made_afresh
from ...learner.error_advice import usual_slip
from ...learner.faults import raised
from ...learner.redirect import Printed, redirected
from ...learner.time_limit import OutOfTime, TimeLimit
from ...learner.tracebacks import trail, what_happened
from ..verdicts import Wrong
from .function_source import never_called
from .values import plain, short

SECONDS_FOR_A_CALL = 3.0
POWERS = "In Python, a power is written with `**`, not `^`."
NEVER_CALLED = "A function that is never called"
TO_CALL = "To call a function, put brackets after its name, with whatever it needs inside them."
_A_FUNCTION = re.compile(r"'(function|method|builtin_function_or_method)'")

Function = Callable[..., Any]


class RemoteFunction(ABC):
    """While a hand-in is marked, this stands for a function that is in the student's process."""

    @abstractmethod
    def call_there(self, arguments: tuple[Any, ...], shown: str) -> Any:
        """What `call` gives in that process."""


def call(function: Any, *arguments: Any, shown: str = "") -> Any:
    """Call a student's function from a judge, and return its result.

    If the function raises an error, runs too long or returns None, this raises `Wrong` with an
    explanation. `shown` is what that message calls the function.
    """
    need_function(function)
    if isinstance(function, RemoteFunction):
        return function.call_there(arguments, shown)
    printed = Printed()
    try:
        with redirected(output=printed):
            result = TimeLimit(SECONDS_FOR_A_CALL).call(function, *arguments)
    except (Exception, SystemExit, OutOfTime) as error:
        what, mistake = _in_words(error)
        said = [] if isinstance(error, OutOfTime) else [what_happened(error)]
        message, details = f"{shown or called(function, arguments)} {what}", [*said, *trail(error)]
        raise Wrong(message, "\n".join(details), mistake=mistake, fault=raised(error)) from None
    if result is None:
        raise _no_result(function, shown or called(function, arguments), bool(printed.by_move))
    if function is not made_afresh and (isroutine(result) or isclass(result)):
        gave = f"{shown or called(function, arguments)} gave `{bot_name(result)}` itself"
        raise Wrong(f"{gave}, and never called it. {TO_CALL}", mistake=NEVER_CALLED)
    return plain(result)


def need_function(answer: object) -> None:
    if not callable(answer):
        message = f"Give `check` the function's name, with no brackets, not `{short(answer)}`."
        raise Wrong(message, mistake="A value in place of a function")


def _no_result(function: Function, shown: str, printed: bool) -> Wrong:
    if inner := never_called(function):
        message = f"{shown} gave `None`. It defines `{inner}`, and never calls it. {TO_CALL}"
        return Wrong(message, mistake=NEVER_CALLED)
    advice = "Printing is not returning. " if printed else ""
    advice += "Check that every path through it ends in a `return` with a value."
    return Wrong(f"{shown} gave `None`. {advice}", mistake="A function that returns nothing")


def _in_words(error: BaseException) -> tuple[str, str]:
    """What the learner's function did, and the name of that mistake."""
    if isinstance(error, OutOfTime):
        return f"{error} Is a loop endless?", "A function that never ends"
    said, stopped = what_happened(error), "stopped with an error."
    if isinstance(error, TypeError) and "for ^:" in said:
        return f"{stopped} {POWERS}", POWERS
    if isinstance(error, TypeError | AttributeError) and _A_FUNCTION.search(said):
        return f"{stopped} It uses a function, and never calls it. {TO_CALL}", NEVER_CALLED
    return f"{stopped} {usual_slip(error) or ''}".strip(), type(error).__name__


def called(function: Function, arguments: Iterable[Any]) -> str:
    words = [bot_name(given) if callable(given) else short(given) for given in arguments]
    is_lambda = getattr(function, "__name__", "") == "<lambda>"
    return f"`{'your_function' if is_lambda else bot_name(function)}({', '.join(words)})`"
