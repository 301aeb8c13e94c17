"""The calls that a learner's notebook makes."""

import linecache
import re
import sys
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from types import FrameType
from typing import Any

import ipywidgets
from IPython.display import display

from ..engine.words import brief
from ..html import GOOD, WARN
from ..screens.kept_answers import stored
from ..screens.question import QuestionScreen, Reply
from ..screens.writing import WritingScreen
from ..widgets.base import ScreenWidget
from ..widgets.cells import current_shell, running_cell
from ..widgets.kept_answers import Keeper
from ..widgets.question import Question, WritingBox
from .answers.function_calls import POWERS
from .answers.function_source import unfinished
from .answers.values import plain
from .define.exercise import Exercise
from .define.variant_faults import failure
from .formulas.typeset import as_tree
from .judge import choices
from .judge.code_slips import CallingCode
from .judge.judging import as_reply, judge
from .judge.value_answers import of_kind
from .practice import Practice
from .session import Recorder, current
from .show import prompts, stale_outputs
from .show.live import live_html
from .show.notes import CALM, Note, hints_card, note_on
from .variant import Variant, as_id
from .verdicts import Verdict, Wrong


class PersonalNote(Note):
    """A verdict under one student's numbers. It leaves the screen if the student changes."""

    def _ipython_display_(self) -> None:
        stale_outputs.show(self._repr_mimebundle_(), self._outdated)

    def _outdated(self) -> stale_outputs.Bundle:
        variant = current().find(self.checked).variant(current().student)
        message = "Your numbers have changed. Check your answer, and run this cell again."
        asked: Any = {"prompt": prompts.as_text(variant), "above": prompts.as_html(variant)}
        return Note(CALM, "Not yet.", message, checked=self.checked, **asked)._repr_mimebundle_()


class Welcome(Note):
    """It says whose numbers the notebook has now."""

    def _ipython_display_(self) -> None:
        stale_outputs.show(self._repr_mimebundle_(), lambda: _welcome()._repr_mimebundle_())


def student(id: str | int | None) -> Note:  # noqa: A002 (it is what a student calls it)
    """Say whose notebook this is, as in `student("40211873")`.

    The id decides which numbers you get in each exercise, so type it before you answer any.
    """
    session, who = current(), as_id(id)
    if who != session.student:
        session.student = who
        for name in [name for name in session.verdicts if session.find(name).is_personal]:
            session.forget(name)
        stale_outputs.follow_student()
    return _welcome()


def _welcome() -> Note:
    who, cover = current().student, stale_outputs.cover_for_others()
    if who is None:
        advice = 'Put your id in, as in `student("0123")`, and run all cells.'
        return Welcome(CALM, "Who are you?", advice, more=cover)
    advice = f"Run the cells below, to work with the numbers for `{who}`."
    return Welcome(GOOD, "Welcome.", advice, more=cover)


def check(name: str, answer: Any = ...) -> Note:
    """Check an answer to an exercise, and show the reply. The result is true if it is right.

    Example:

        exercise("six", answer=1 / 6)  # A lesson has already done this for you.
        check("six", 1 / 6)

    Arguments:

    - `name`: the exercise's name.
    - `answer`: your answer, which is a value or a function. Leave it out for a multiple-choice
      question, a puzzle or a written answer, and `check` shows buttons, a table or a text box.
      What you click or type there is saved in the notebook.
    """
    session, cell = current(), _cell_of(sys._getframe(1))
    if session.recorder:
        session.recorder.report(name, answer, cell)
    exercise = session.find(name)
    variant = exercise.variant(session.student)
    if session.recorder:  # Nobody is looking, but later cells may wait for the verdict.
        return _recorded(variant, answer, _unseen(exercise, answer, session.recorder))
    if exercise.is_personal and exercise.kind in ("choice", "puzzle") and (why := failure(variant)):
        return _recorded(variant, answer, Verdict.broken(why, exercise.points))
    if exercise.kind == "choice":
        note = _question(variant, answer)
    elif exercise.kind == "written" and not judge(variant, answer).answer:
        note = _writing(variant)
    elif exercise.kind == "puzzle" and (answer is ... or isinstance(answer, ScreenWidget)):
        note = _puzzle(exercise, variant, answer)
    else:
        note = _recorded(variant, answer, judge(variant, answer, cell))
    note = _with_prompt(exercise, variant, note)
    return PersonalNote(**vars(note)) if exercise.is_personal else note


def hint(name: str, number: int = 1) -> Note:
    """Show a hint for this exercise. `hint(name, 2)` shows the second, if it has one."""
    hints = current().find(name).variant(current().student).hints
    if not hints:
        return Note(CALM, "No hint.", "This exercise has none.")
    if number not in range(1, len(hints) + 1):
        raise ValueError(f"{name} has no hint {brief(number)}. Its last is number {len(hints)}.")
    more = f'For one more, run hint("{name}", {number + 1}).' if hints[number:] else ""
    return Note(CALM, "Hint.", hints[number - 1], hints=hints[number:], footer=more)


def ready(name: str) -> bool:
    """Whether this exercise passed its latest check. If not, it shows which exercise to solve.

    Use it to keep a cell from running too early:

        if ready("six"):
            print(accepted("six"))
    """
    session, title = current(), current().find(name).title

    def waiting() -> Note:
        if session.is_done(name):
            return Note(CALM, "Ready.", "Click the cell above this note, and press Shift+Enter.")
        return Note(CALM, "Waiting.", f'Solve "{title}" above, then run this cell again.')

    if not session.is_done(name):
        note = waiting()
        note.widget = live_html(session, lambda: waiting().html())
        display(note)  # type: ignore[no-untyped-call,unused-ignore]
    return session.is_done(name)


def accepted(name: str) -> Any:
    """Return the answer that passed an exercise, as a plain Python value for later cells to use.

    For example, if the student answered `"60%"` or `Fraction(3, 5)`, this returns 0.6. If the
    answer is a function, its results are converted in the same way. If the exercise is not solved
    yet, this raises ValueError, so test `ready(name)` first.
    """
    exercise = current().find(name)
    if not current().is_done(name):
        raise ValueError(
            f'"{exercise.title}" is not solved yet. Solve it and run this cell again, or put this '
            f'code under `if ready("{name}"):`.'
        )
    answer = of_kind(exercise.kind, current().answers[name])
    if exercise.kind != "function" or isinstance(answer, type):
        return answer
    return wraps(answer)(lambda *given, **named: plain(answer(*given, **named)))


def explain_carets() -> None:
    """`(5 / 6) ^ 2` stops its cell before any check, with an error that does not say why."""

    def after_cell(result: Any) -> None:
        error = getattr(result, "error_in_exec", None)
        if isinstance(error, TypeError) and re.search(r"for \^:.*'(float|Fraction)'", str(error)):
            display(Note(WARN, "A power?", POWERS))  # type: ignore[no-untyped-call,unused-ignore]

    if events := getattr(current_shell(), "events", None):
        events.register("post_run_cell", after_cell)


def _cell_of(frame: FrameType) -> CallingCode:
    return CallingCode("".join(linecache.getlines(frame.f_code.co_filename)), frame.f_globals)


def _unseen(exercise: Exercise, answer: Any, recorder: Recorder) -> Verdict:
    if recorder.is_lenient and answer is not ... and not any(unfinished(answer)):
        return Verdict("right", "", exercise.points)
    return exercise.mark(answer, kept=recorder.kept.get(exercise.name), student=current().student)


def _recorded(variant: Variant, answer: object, verdict: Verdict) -> Note:
    name = variant.definition.name
    current().record(name, verdict, answer)
    return replace(note_on(variant, verdict), checked=name)


def _question(variant: Variant, answer: object) -> Note:
    """The options as buttons. An answer that was clicked before is chosen again."""
    first = judge(variant, answer)
    notes = [_recorded(variant, answer, first)]

    def reply(option: object) -> Reply:
        verdict = judge(variant, option)
        notes[0] = _recorded(variant, option, verdict)
        return as_reply(variant, verdict)

    exercise, shown = variant.definition, as_reply(variant, first)
    prompt = "" if exercise.is_on_screen else prompts.words(variant)
    screen = QuestionScreen(
        variant.options, reply, shown, prompt, several=exercise.several, typeset=as_tree
    )
    if answer is not ...:
        with suppress(Wrong):
            screen.choose(*choices.chosen(variant, answer))
    widget = Question(screen)
    keeper = Keeper(widget, variant.definition.name)
    if answer is ...:
        keeper.restore()
    keeper.keep(solved=notes[0].is_done)
    widget.observe(lambda _: keeper.keep(solved=notes[0].is_done), names=["_snapshot"])
    options = "" if notes[0] else f"Options: {' | '.join(variant.options)}\n"
    return replace(notes[0], widget=widget, footer=options + notes[0].footer)


def _writing(variant: Variant) -> Note:
    """A box to type in, with whatever was typed there before."""
    name, cell = variant.definition.name, running_cell()
    notes = [_recorded(variant, ..., judge(variant, ...))]

    def hear(text: str) -> None:
        notes[0] = _recorded(variant, text, judge(variant, text))

    box = WritingBox(WritingScreen(name, hear, {"cell": cell, **stored({})} if cell else None))
    keeper = Keeper(box, name)
    keeper.restore()
    keeper.keep(solved=notes[0].is_done)
    box.observe(lambda _: keeper.keep(solved=notes[0].is_done), names=["_snapshot"])
    hints = [ipywidgets.HTML(hints_card(variant.hints))] if variant.hints else []
    without_box = "Run this cell to get the box, with whatever you have typed in it."
    widget = ipywidgets.VBox([box, *hints]) if hints else box
    return replace(notes[0], widget=widget, title="In your own words.", message=without_box)


def _puzzle(exercise: Exercise, variant: Variant, given: Any) -> Note:
    """It is judged again at each move. A solution is kept, and stays kept if they start over."""
    puzzle = variant.table() if given is ... else given
    keeper, card = Keeper(puzzle, exercise.name), ipywidgets.HTML()
    may_differ = exercise.is_personal and puzzle is given

    def judge_again(_change: object = None) -> Note:
        verdict = (
            exercise.mark(puzzle, student=variant.student) if may_differ else judge(variant, puzzle)
        )
        note = _recorded(variant, puzzle, verdict)
        card.value = note.html()
        if note.is_done:
            keeper.keep(solved=True)
        return note

    keeper.restore()
    note = judge_again()
    puzzle.observe(judge_again, names=["_snapshot"])
    return replace(note, widget=ipywidgets.VBox([puzzle, card]))


def _with_prompt(exercise: Exercise, variant: Variant, note: Note) -> Note:
    """The prompt goes above the verdict, and "Try another" below it."""
    text = prompts.as_text(variant)
    above = prompts.pictures(variant) if exercise.options else prompts.as_html(variant)
    above = "" if exercise.is_on_screen else above
    below = [Practice(exercise, variant.student).widget] if Practice.suits(exercise) else []
    widget = note.widget
    if below or (above and widget):
        top = [ipywidgets.HTML(above)] if above else []
        widget = ipywidgets.VBox([*top, widget or ipywidgets.HTML(note.html()), *below])
    return replace(note, widget=widget, prompt=text, above=above)
