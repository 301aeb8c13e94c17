"""What an exercise is, and the ways in which a judge can try an answer."""

import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import isclose, isfinite
from numbers import Real
from typing import Any

from ..engine.words import brief
from ..learner.advice import usual_slip
from ..learner.bots import bot_name, made_afresh
from ..learner.faults import Fault, raised
from ..learner.redirect import Printed, redirected
from ..learner.time_limit import OutOfTime, TimeLimit
from ..learner.tracebacks import trail, what_happened

SECONDS_FOR_A_CALL = 3.0
SPOILS = (
    "The results are right, but your function changes the list or dict that it is given, which "
    "would spoil it for the next cell. Make a new one instead."
)
POWERS = "In Python, a power is written with `**`, not `^`."

Judge = Callable[[Any], str]
"""Returns its praise for a right answer, and raises Wrong or NotYet for any other."""
Function = Callable[..., Any]


class Wrong(BaseException):
    """Why an answer is not right. It is no Exception, so that it can pass through a game."""

    def __init__(self, message: str, details: str = "", fault: Fault | None = None) -> None:
        self.message, self.details, self.fault = message, details, fault


class NotYet(Wrong):
    """There is no answer so far."""


@dataclass(frozen=True)
class Exercise:
    judge: Judge
    hints: tuple[str, ...]
    options: tuple[str, ...] = ()


EXERCISES: dict[str, Exercise] = {}


def exercise(*hints: str) -> Callable[[Judge], Judge]:
    """Make a judge into an exercise of the same name."""

    def register(judge: Judge) -> Judge:
        EXERCISES[judge.__name__] = Exercise(judge, hints)
        return judge

    return register


class Right(str):
    """The reply to the right option of a question."""


def question(name: str, hint: str, replies: Mapping[str, str]) -> None:
    """An exercise with a button for each option, and a reply to each."""

    def judge(answer: object) -> str:
        if str(answer) not in replies:
            raise Wrong(f"Choose one of the options, not {brief(answer)}.")
        reply = replies[str(answer)]
        if not isinstance(reply, Right):
            raise Wrong(reply)
        return reply

    EXERCISES[name] = Exercise(judge, (hint,), tuple(replies))


def agree(ours: Any, theirs: Any) -> bool:
    """Whether two results are the same, but for rounding or the kind of sequence."""
    if isinstance(ours, Real) and isinstance(theirs, Real):
        return isclose(ours, theirs, rel_tol=1e-6, abs_tol=1e-9)
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(agree(ours[k], theirs[k]) for k in ours)
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        return len(ours) == len(theirs) and all(map(agree, ours, theirs))
    return type(ours) is type(theirs) and bool(ours == theirs)


def number(answer: Any, right: Any, mistakes: Mapping[Any, str], otherwise: str) -> None:
    """Judge one number. One that is not whole may be rounded to three figures."""
    if isinstance(answer, tuple):
        raise Wrong("A comma splits a number in two. Write `1500` or `0.25`, with no comma.")
    if not isinstance(answer, Real) or isinstance(answer, bool) or not isfinite(answer):
        raise Wrong(f"This needs one number, such as `1 / 4`, with no quotes, not {brief(answer)}.")
    whole = isinstance(right, int)
    tolerance = 1e-12 if whole else 0.004
    if isclose(answer, right, rel_tol=tolerance):
        return
    for mistake, why in mistakes.items():
        if isclose(answer, mistake, rel_tol=tolerance):
            raise Wrong(why)
    if right < 1 < float(answer):
        raise Wrong("A chance runs from 0 to 1. Write 25% as `0.25` or `1 / 4`.")
    if not whole and isclose(answer, right, rel_tol=0.025):
        raise Wrong("That is very near. If you rounded, leave the arithmetic to Python instead.")
    raise Wrong(otherwise)


def call(function: Any, *arguments: Any, shown: str = "", none_is_fine: bool = False) -> Any:
    """The result of the learner's function, which may fail, loop or print without harm."""
    if not callable(function):
        raise Wrong(f"Give `check` the function's name, with no brackets, not {brief(function)}.")
    printed = Printed()
    try:
        with redirected(output=printed):
            result = TimeLimit(SECONDS_FOR_A_CALL).call(function, *arguments)
    except (Exception, SystemExit, OutOfTime) as error:
        what, said = _in_words(error)
        message, details = f"{shown or _called(function, arguments)} {what}", [said, *trail(error)]
        raise Wrong(message, "\n".join(details).strip(), raised(error)) from None
    if result is None and not none_is_fine:
        advice = "Printing is not returning. " if printed.by_move else ""
        raise Wrong(
            f"{shown or _called(function, arguments)} gave `None`. {advice}"
            "Check that every path through it ends in a `return`."
        )
    return result


def _in_words(error: BaseException) -> tuple[str, str]:
    """What the learner's function did, and what Python said about it."""
    if isinstance(error, OutOfTime):
        return f"{error} Is a loop endless?", ""
    said = what_happened(error)
    is_a_power = isinstance(error, TypeError) and "for ^:" in said
    advice = POWERS if is_a_power else usual_slip(error)
    return "stopped with an error." + (f" {advice}" if advice else ""), said


def _called(function: Function, arguments: Iterable[Any]) -> str:
    words = [bot_name(given) if callable(given) else short(given) for given in arguments]
    return f"`{bot_name(function)}({', '.join(words)})`"


def short(thing: object) -> str:
    """A value as a message shows it."""
    if isinstance(thing, float):
        return f"{thing:.4g}"
    if isinstance(thing, dict) and len(thing) < 9:
        return "{" + ", ".join(f"{brief(k)}: {short(v)}" for k, v in thing.items()) + "}"
    text = repr(thing)
    return text if len(text) <= 120 else f"{text[:100]} [and more]"


def compare(
    function: Any,
    cases: Iterable[tuple[Any, ...]],
    right: Function,
    mistakes: Mapping[str, Function],
    otherwise: str,
    describe: Function | None = None,
) -> None:
    """Try a function on each case. If it behaves just as a known mistake does, say which.

    `describe` puts a case in words, where its arguments are too long to read.
    """

    def shown(case: tuple[Any, ...]) -> str:
        return describe(*case) if describe else _called(function, case)

    cases = list(cases)
    copies = [_copies(case) for case in cases]
    results = [
        call(function, *copy, shown=shown(case)) for case, copy in zip(cases, copies, strict=True)
    ]
    for case, result in zip(cases, results, strict=True):
        if not agree(right(*case), result):
            alike = (
                why
                for why, mistake in mistakes.items()
                if agree([mistake(*each) for each in cases], results)
            )
            raise Wrong(f"{shown(case)} gave `{short(result)}`. {next(alike, otherwise)}")
    if copies != [list(case) for case in cases]:
        raise Wrong(SPOILS)


def _copies(case: tuple[Any, ...]) -> list[Any]:
    return [given.copy() if isinstance(given, list | dict) else given for given in case]


def watched(bot: Any) -> type:
    """The learner's bot, with every move made through `call`."""

    class Watched:
        def __init__(self) -> None:
            self._bot = call(made_afresh, bot, shown="Your bot")

        def __call__(self, view: Any) -> Any:
            return call(self._bot, view, shown="Your bot")

    Watched.__name__ = bot_name(bot)
    return Watched


def with_fixed_seed(judge: Judge, answer: object) -> str:
    """Judge with the same luck every time, and with no waiting for a keyboard."""
    with redirected(random.Random(0)):
        return judge(answer)
