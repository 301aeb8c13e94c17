"""In a confined process: a homework, which reports its answers and answers calls to them."""

import inspect
import pickle
import random
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from ...learner.bots import bot_name
from ...learner.faults import Fault
from ...learner.redirect import Printed, redirected
from ...lessons.answers.function_calls import call, called
from ...lessons.answers.function_source import unfinished
from ...lessons.answers.values import is_number, short
from ...lessons.define.exercise import Exercise
from ...lessons.judge.code_slips import CallingCode
from ...lessons.session import Recorder, current
from ...lessons.verdicts import Wrong
from ...workers.confined import serving
from ...workers.notebook import loaded
from ..in_sandbox.deferred_calls import defer_slow_calls
from ..in_sandbox.our_bot_calls import Borrowing, borrowings, watch_our_bots
from .plain_data import encoded

LONGEST_CELL = 20_000


class Answer(NamedTuple):
    """What one `check` was given. A puzzle's `value` is the moves on its table.

    The cell's text and its numbers are for finding a slip, such as missing brackets.
    """

    name: str
    student: str | None
    value: Any
    is_puzzle: bool = False
    is_unfinished: bool = False
    cell: str = ""
    numbers: dict[str, int | float] = {}  # noqa: RUF012


class Held(NamedTuple):
    """An object that stays in the process."""

    number: int
    kind: Literal["function", "class", "callable", "object"]
    name: str
    text: str
    attributes: list[str]


class Returned(NamedTuple):
    """What came of a call. `changed` has the new value of each argument that it altered."""

    value: Any = None
    changed: dict[int, Any] = {}  # noqa: RUF012
    borrowed: list[Borrowing] = []  # noqa: RUF012
    wrong: tuple[str, str, str, Fault | None] | None = None


_held: list[Any] = []
_luck = random.Random()


def prepare(kept: dict[str, Any]) -> None:
    """`kept` is what the student clicked or typed, which later cells may wait for."""
    watch_our_bots()
    defer_slow_calls()
    current().recorder = Recorder(_report, kept)


def report_variable(name: str) -> None:
    """For an exercise that no cell checked, a variable of its name is the answer."""
    value = loaded.names().get(name, ...)
    with serving.timer.ticking():
        _report(name, ... if isinstance(value, Exercise) else value, None)


def student_id() -> str | None:
    return current().student


def prompts() -> dict[str, str]:
    """The wording of each exercise that the notebook defines."""
    return {name: str(exercise.prompt) for name, exercise in current().own.items()}


def _report(name: object, answer: Any, cell: CallingCode | None) -> None:
    _luck.seed(0)  # As a check in a notebook does, so that the verdict is the one they saw.
    report = Answer(str(name), student_id(), None)
    if hasattr(answer, "_screen"):
        report = report._replace(value=encoded(answer._screen.work(), _hold), is_puzzle=True)
    else:
        report = report._replace(
            value=encoded(answer, _hold), is_unfinished=any(unfinished(answer))
        )
    if cell and len(cell.source) < LONGEST_CELL:
        report = report._replace(cell=cell.source, numbers=_numbers(cell))
    serving.tell(report)


def _numbers(cell: CallingCode) -> dict[str, int | float]:
    named: Mapping[str, Any] = {n: v for n, v in cell.names.items() if n in cell.source}
    return {name: value for name, value in named.items() if is_number(value) and abs(value) < 1e15}


def invoke(request: bytes, shown: str | None) -> Returned:
    """Call a held function. With `shown`, it is as `lessons.call` would, which needs a result."""
    function, arguments, named = pickle.loads(request)
    before = {n: repr(x) for n, x in enumerate(arguments) if isinstance(x, list | dict | set)}
    borrowings()
    try:
        with redirected(_luck, Printed()):
            if shown is None:
                words = called(function, arguments)
                (value,) = call(lambda: [function(*arguments, **named)], shown=words)
            else:
                value = call(function, *arguments, shown=shown)
    except Wrong as why:
        return Returned(wrong=(why.message, why.details, why.mistake, why.fault))
    changed = {n: encoded(arguments[n], _hold) for n in before if repr(arguments[n]) != before[n]}
    return Returned(encoded(value, _hold), changed, borrowings())


def held(number: int) -> Any:
    return _held[number]


def _hold(thing: Any) -> Held:
    _held.append(thing)
    kind: Any = "callable" if callable(thing) else "object"
    kind = "class" if isinstance(thing, type) else "function" if inspect.isroutine(thing) else kind
    public = [] if kind == "function" else [name for name in dir(thing) if name[0] != "_"]
    return Held(len(_held) - 1, kind, bot_name(thing), short(thing), public)
