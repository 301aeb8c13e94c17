"""From what the command was asked for, to the room's activities."""

import ast
import random
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from ..course import load
from ..course.assignment import OPENER, lesson_number
from ..embed.script import READY_MADE, Script, as_script
from ..learner.redirect import redirected
from ..learner.tracebacks import learners_line, run_on, what_happened
from ..lessons.define.exercise import Exercise
from ..screens.experiments.experiment import ExperimentScreen
from ..screens.script import last_value
from .activities.activity import Activity
from .activities.experiment import ClassExperiment
from .activities.poll import Poll
from .games.dealer import BoxAcrossDevices, Dealer, SwapAcrossDevices
from .games.tables import Tables

MOST_ACTIVITIES = 50
_MAKES_ONE = re.compile(r"[\w.]*\b(CookieSwap|CookieBox|Experiment|question|same_deal)\(")
LAST_LINE = (
    "The last line must be cw.CookieSwap(...), cw.CookieBox(...), cw.Experiment(...) or "
    "question(...), or a list of them."
)


def short_name(what: str) -> str:
    """The same for "03" as for "3"."""
    return lesson_number(what) or Path(what).stem


def activities_for(what: str, seed: str | None = None) -> list[Activity]:
    """With the same seed, a script that deals or shuffles as it starts makes the same ones."""
    script = as_script(what)
    names = {"__name__": "__main__", "__file__": what}
    try:
        _refuse_stray_activities(script)
        seeded = redirected(random.Random(seed), attended=True)
        with _activities_for_widgets(), _importing_from(script.folder), seeded:
            last, _ = last_value(script.source, script.filename, names, LAST_LINE)
        return _as_activities(list(last) if isinstance(last, list | tuple) else [last])
    except (Exception, SystemExit) as error:
        why = str(error) if type(error) is ValueError else what_happened(error)
        words = run_on(why + learners_line(error))
        raise ValueError(f"{script.filename} failed. {words}") from None


def _refuse_stray_activities(script: Script) -> None:
    for line in ast.parse(script.source, script.filename).body[:-1]:
        if isinstance(line, ast.Expr) and _MAKES_ONE.match(ast.unparse(line)):
            raise ValueError(
                f"The activity on line {line.lineno} would be left out. "
                "Put all of them in one list, at the end."
            )


def opener_or_script(what: str, course_file: str | None = None) -> str:
    """A game or a script as it was named, or else the opener of the lesson of that name."""
    if what in READY_MADE or what.lower().endswith(".py"):
        return what
    course = load(course_file)
    try:
        lesson = course.find(what)
    except ValueError as error:
        raise ValueError(f"A room runs swap, box, a script (.py) or a lesson. {error}") from None
    if not lesson.opener:
        raise ValueError(
            f"{what} has no opening activity. To add one, put the notebook and a script called "
            f"{OPENER} in a folder named after the notebook. Or give the room a script (.py) of "
            "your own."
        )
    return str(lesson.opener)


def _as_activities(items: list[Any]) -> list[Activity]:
    if not 0 < len(items) <= MOST_ACTIVITIES:
        raise ValueError(f"A room runs 1 to {MOST_ACTIVITIES} activities, not {len(items)}.")
    if len({*map(id, items)}) < len(items):
        raise ValueError("The list has one activity twice. To repeat one, make it again.")
    return [*map(_as_activity, items)]


def _as_activity(item: Any) -> Activity:
    if isinstance(item, Tables):
        return item
    if isinstance(item, ExperimentScreen):
        return ClassExperiment(item)
    if isinstance(item, Exercise) and item.kind == "choice":
        return Poll(item)
    if callable(item):
        raise ValueError(f"{LAST_LINE} Are its brackets missing?")
    raise ValueError(f"{LAST_LINE} It has {type(item).__name__}, which a room cannot run.")


def _tables(kind: Any, *given: Any, **named: Any) -> Tables:
    return Tables(Dealer(kind, *given, **named))


@contextmanager
def _activities_for_widgets() -> Iterator[None]:
    package = vars(sys.modules["cookiewidgets"])
    stand_ins = {
        "CookieSwap": partial(_tables, SwapAcrossDevices),
        "CookieBox": partial(_tables, BoxAcrossDevices),
        "Experiment": ExperimentScreen,
    }
    package.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del package[name]  # The package loads the widget again when it is asked for.


@contextmanager
def _importing_from(folder: Path | None) -> Iterator[None]:
    before = list(sys.path)
    sys.path[:0] = [str(folder.resolve())] if folder else []
    try:
        yield
    finally:
        sys.path[:] = before
