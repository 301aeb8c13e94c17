"""Checks and hints."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from types import FunctionType
from typing import Any

import ipywidgets
from IPython.display import display

from ..engine.words import brief
from ..html import GOOD, WARN
from ..learner.tracebacks import is_learners, what_happened
from ..play.seat import BotError
from ..screens.question import QuestionScreen, Reply
from ..widgets.base import ScreenWidget
from ..widgets.keeping import Keeper
from ..widgets.question import Question
from . import exercises  # noqa: F401 (importing them is what registers them)
from .judging import EXERCISES, Exercise, NotYet, Wrong, with_fixed_seed
from .notes import CALM, Note
from .standing import has_passed, record


def check(name: str, answer: Any = ...) -> Note:
    """Try an answer to the exercise of this name. The result shows itself, and is true if right.

    The answer is a number, a function, or a puzzle on a widget, which is checked again at each
    move. A question with options shows them as buttons. Clicked answers and solved puzzles are
    kept in the notebook, and come back when the cell is run again.
    """
    if _exercise(name).options:
        return _question(name, answer)
    return _puzzle(name, answer) if isinstance(answer, ScreenWidget) else _verdict(name, answer)


def hint(name: str, number: int = 1) -> Note:
    """A nudge for the exercise of this name. Some have a second, `hint(name, 2)`."""
    hints = _exercise(name).hints
    if number not in range(1, len(hints) + 1):
        raise ValueError(f"{name} has no hint {brief(number)}. Its last is number {len(hints)}.")
    more = f'For one more, run hint("{name}", {number + 1}).' if hints[number:] else ""
    return Note(CALM, "Hint.", hints[number - 1], hints=hints[number:], footer=more)


def ready(name: str) -> bool:
    """Whether this exercise passed its latest check. If not, say that the cell waits for it."""
    _exercise(name)
    if not has_passed(name):
        display(Note(CALM, "Waiting.", f"Solve `{name}` above, then run this cell again."))  # type: ignore[no-untyped-call,unused-ignore]
    return has_passed(name)


def _exercise(name: object) -> Exercise:
    if isinstance(name, str) and name in EXERCISES:
        return EXERCISES[name]
    near = get_close_matches(name, EXERCISES, n=1) if isinstance(name, str) else []
    advice = f'Did you mean "{near[0]}"?' if near else "Its name comes first, in quotes."
    raise ValueError(f"There is no exercise {brief(name)}. {advice}")


def _verdict(name: str, answer: Any) -> Note:
    try:
        note = Note(GOOD, "Ding!", _judge(EXERCISES[name], answer))
    except Wrong as wrong:
        note = _not_solved(name, answer, wrong)
    record(name, passed=bool(note))
    return replace(note, checked=name)


def _not_solved(name: str, answer: Any, why: Wrong) -> Note:
    if unfinished := next(_unfinished(answer, set()), None):
        why = NotYet(f"Put your code in place of `...` in `{unfinished}`, and run its cell.")
    color, title = (CALM, "Not yet.") if isinstance(why, NotYet) else (WARN, "Not quite.")
    footer = f'For a nudge, run hint("{name}").'
    return Note(color, title, why.message, why.details, EXERCISES[name].hints, footer)


def _judge(exercise: Exercise, answer: Any) -> str:
    if answer is ...:
        typing = "Put your answer in place of `...`, and run the cell."
        raise NotYet("Choose an answer." if exercise.options else typing)
    try:
        return with_fixed_seed(exercise.judge, answer)
    except BotError as fault:
        raise Wrong("The rules refused one of your bot's moves.", str(fault)) from None
    except Exception as error:  # An answer of a kind that the judge did not foresee.
        message = "That is not the kind of answer that this exercise asks for."
        raise Wrong(message, what_happened(error)) from None


def _unfinished(function: object, seen: set[object]) -> Iterator[str]:
    """The names of this function and of its helpers, where they still hold a `...`."""
    if not isinstance(function, FunctionType) or function in seen:
        return
    if not is_learners(function.__code__.co_filename):
        return
    seen.add(function)
    try:
        nodes = list(ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))))
    except (OSError, SyntaxError):
        return
    if any(isinstance(node, ast.Constant) and node.value is ... for node in nodes):
        yield function.__name__
    for node in nodes:
        if isinstance(node, ast.Name):
            yield from _unfinished(function.__globals__.get(node.id), seen)


def _question(name: str, answer: object) -> Note:
    """The options as buttons. An answer that was clicked before is chosen again."""
    options = EXERCISES[name].options
    notes = [_verdict(name, answer)]

    def judge(option: str) -> Reply:
        notes[0] = _verdict(name, option)
        return _as_reply(notes[0])

    screen = QuestionScreen(options, judge, _as_reply(notes[0]))
    screen.choose(str(answer))
    widget = Question(screen)
    keeper = Keeper(widget, name)
    if answer is ...:
        keeper.restore()
    keeper.keep(solved=bool(notes[0]))
    widget.observe(lambda _: keeper.keep(solved=bool(notes[0])), names=["_snapshot"])
    footer = notes[0].footer if notes[0] else f"Options: {' | '.join(options)}\n{notes[0].footer}"
    return replace(notes[0], widget=widget, footer=footer)


def _as_reply(note: Note) -> Reply:
    tone: Any = {GOOD: "right", WARN: "wrong", CALM: "calm"}[note.color]
    return Reply(tone, note.title, note.message, note.hints)


def _puzzle(name: str, puzzle: ScreenWidget[Any]) -> Note:
    """It is judged again at each move. A solution is kept, and stays kept if they start over."""
    keeper, card = Keeper(puzzle, name), ipywidgets.HTML()

    def judge(_change: object = None) -> Note:
        note = _verdict(name, puzzle)
        card.value = note.html()
        if note:
            keeper.keep(solved=True)
        return note

    keeper.restore()
    note = judge()
    puzzle.observe(judge, names=["_snapshot"])
    return replace(note, widget=ipywidgets.VBox([puzzle, card]))
