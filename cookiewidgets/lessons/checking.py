"""Checks and hints."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from difflib import get_close_matches
from types import FunctionType
from typing import Any

import ipywidgets
from IPython.display import display

from ..engine.words import brief
from ..html import GOOD, WARN
from ..learner.tracebacks import is_learners, what_happened
from ..play.seat import BotError
from ..widgets.base import ScreenWidget
from . import exercises  # noqa: F401 (importing them is what registers them)
from .judging import EXERCISES, Exercise, NotYet, Wrong, with_fixed_seed
from .notes import CALM, Note

PLUM, CHOSEN = "#6d3f6e", "#9a5514"

_solved: set[str] = set()


def check(name: str, answer: Any = ...) -> Note:
    """Try an answer to the exercise of this name. The result shows itself, and is true if right.

    The answer is a number, a function, or a puzzle on a widget, which is checked again at each
    move. A question with options shows them as buttons.
    """
    options = _exercise(name).options
    note = _verdict(name, answer)
    if options:
        note.widget = _buttons(name, note, answer)
        if not note:
            note.footer = f"Options: {' | '.join(options)}\n{note.footer}"
    elif isinstance(answer, ScreenWidget):
        card = ipywidgets.HTML(note.html())
        answer.observe(lambda _: _judge_again(card, name, answer), names=["_snapshot"])
        note.widget = ipywidgets.VBox([answer, card])
    return note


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
    if name not in _solved:
        display(Note(CALM, "Waiting.", f"Solve `{name}` above, then run this cell again."))  # type: ignore[no-untyped-call,unused-ignore]
    return name in _solved


def _exercise(name: object) -> Exercise:
    if isinstance(name, str) and name in EXERCISES:
        return EXERCISES[name]
    near = get_close_matches(name, EXERCISES, n=1) if isinstance(name, str) else []
    advice = f'Did you mean "{near[0]}"?' if near else "Its name comes first, in quotes."
    raise ValueError(f"There is no exercise {brief(name)}. {advice}")


def _verdict(name: str, answer: Any) -> Note:
    _solved.discard(name)
    try:
        praise = _judge(EXERCISES[name], answer)
    except Wrong as wrong:
        return _not_solved(name, answer, wrong)
    _solved.add(name)
    return Note(GOOD, "Ding!", praise)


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


def _judge_again(card: Any, name: str, answer: object) -> None:
    card.value = _verdict(name, answer).html()


def _buttons(name: str, note: Note, answer: object) -> Any:
    card = ipywidgets.HTML(note.html())
    size = ipywidgets.Layout(width="auto", min_width="88px", height="44px", padding="0 16px")
    looks = {"text_color": "white", "font_size": "14px"}
    buttons = [
        ipywidgets.Button(description=option, layout=size, style=looks)
        for option in EXERCISES[name].options
    ]

    def mark(option: str) -> None:
        for button in buttons:
            chosen = button.description == option
            button.style.button_color = CHOSEN if chosen else PLUM
            button.icon = "hand-o-right" if chosen else ""

    def choose(button: Any) -> None:
        mark(button.description)
        _judge_again(card, name, button.description)

    for button in buttons:
        button.on_click(choose)
    mark(str(answer))
    row = ipywidgets.HBox(buttons, layout={"flex_flow": "row wrap", "grid_gap": "4px"})
    return ipywidgets.VBox([row, card])
