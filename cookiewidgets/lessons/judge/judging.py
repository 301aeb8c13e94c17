"""The one judge of every exercise."""

import random
import re
from dataclasses import replace
from typing import Any

from ...engine.words import brief
from ...learner.bots import bot_name
from ...learner.redirect import redirected
from ...learner.tracebacks import what_happened
from ...play.seat import BotError
from ...screens.question import Reply
from ..answers.function_source import unfinished
from ..answers.values import PartialCredit, plain, short, without_credit
from ..variant import Variant
from ..verdicts import LOOK_AGAIN, MORE_DIGITS, Broken, NotYet, PartlyRight, Status, Verdict, Wrong
from . import choices, value_answers
from .code_slips import CallingCode, unused_argument
from .functions import judge_function
from .powers import caret_for_power

RIGHT = "That is right."
RECORDED = "Your answer will be checked when this is marked."
WRITTEN = "Your answer will be read when this is marked."
BLANKS = {"puzzle": "Make your moves on the table above.", "written": "Write your answer."}
ARITHMETIC = ("number", "chance", "list", "dict", "function")


def judge(variant: Variant, answer: Any, cell: CallingCode | None = None) -> Verdict:
    """Judge with the same luck every time, and with no waiting for a keyboard."""
    exercise = variant.definition
    if exercise.kind == "written":
        return _unread(variant, answer)

    def verdict(status: Status, message: str, details: str = "", mistake: str = "") -> Verdict:
        return Verdict(status, message, exercise.points, details, _written(answer), mistake)

    try:
        with redirected(random.Random(0)):
            praise = _praise(variant, answer, cell)
    except Wrong as why:
        if name := next(unfinished(answer), None):
            return verdict(
                "blank", f"Put your code in place of `...` in `{name}`, and run its cell."
            )
        if why.status == "wrong" and why.mistake not in exercise.mistakes:
            why = _caret(variant, answer, cell) or why
        said = verdict(why.status, why.message, why.details, why.mistake)
        return replace(said, share=why.share) if isinstance(why, PartlyRight) else said
    except Broken as error:
        return Verdict.broken(str(error), exercise.points)
    return verdict("recorded" if exercise.is_hidden else "right", praise)


def _unread(variant: Variant, answer: Any) -> Verdict:
    """A written answer waits for a person. Whatever form it has, all of it is kept."""
    points, parts = variant.definition.points, answer if type(answer) in (list, tuple) else [answer]
    text = "\n".join(str(part) for part in parts if part is not ... and part is not None)
    if text.strip() in ("", "..."):
        return Verdict("blank", BLANKS["written"], points)
    return Verdict("written", WRITTEN, points, answer=text)


def _caret(variant: Variant, answer: Any, cell: CallingCode | None) -> Wrong | None:
    return caret_for_power(answer, cell) if variant.definition.kind in ARITHMETIC else None


def as_reply(variant: Variant, verdict: Verdict) -> Reply:
    """The verdict as a question's screen shows it."""
    tone: Any = verdict.status if verdict.status in ("right", "wrong") else "calm"
    return Reply(tone, verdict.title, verdict.message, hints_after(variant, verdict))


def hints_after(variant: Variant, verdict: Verdict) -> tuple[str, ...]:
    return () if verdict.status in ("right", "broken") else variant.hints


def _written(answer: object) -> str:
    if answer is ... or hasattr(answer, "_screen"):
        return ""
    return (
        bot_name(answer)
        if callable(answer)
        else repr(answer)
        if type(answer) is float
        else short(answer)
    )


def _praise(variant: Variant, answer: Any, cell: CallingCode | None) -> str:
    """What to say to a right answer. Any other raises Wrong."""
    exercise = variant.definition
    for text in exercise.prompt, *exercise.hints:
        variant.filled(text)  # If it cannot even be asked, say so before they try.
    if answer is ... and exercise.kind == "choice":
        raise NotYet(choices.blank(variant))
    if answer is ...:
        raise NotYet(
            BLANKS.get(exercise.kind, "Put your answer in place of `...`, and run the cell.")
        )
    try:
        if exercise.is_hidden:
            return _recorded(variant, answer, cell)
        return _by_kind(variant, answer, cell) or variant.filled(exercise.praise) or RIGHT
    except Broken:
        raise
    except BotError as fault:
        message = "The rules refused one of your bot's moves."
        raise Wrong(message, str(fault), mistake="An illegal move") from None
    except Exception as error:  # An answer of a kind that the judge did not foresee.
        message = "That is not the kind of answer that this exercise asks for."
        raise Wrong(message, what_happened(error), mistake=value_answers.WRONG_KIND) from None


def _by_kind(variant: Variant, answer: Any, cell: CallingCode | None) -> str | None:
    exercise = variant.definition
    if exercise.kind == "choice":
        return choices.judge_choice(variant, answer)
    if exercise.kind == "puzzle":
        _moves_on(answer)
    if exercise.judge:
        return _own_judge(variant, exercise.judge, answer)
    if exercise.kind == "puzzle":
        _puzzle(variant, answer)
    elif exercise.kind == "function":
        judge_function(variant, answer)
    else:
        value_answers.judge_value(variant, answer, cell)
    return None


def _recorded(variant: Variant, answer: Any, cell: CallingCode | None) -> str:
    kind = variant.definition.kind
    if kind == "choice":
        choices.chosen(variant, answer)
    elif kind == "puzzle":
        if not _moves_on(answer):
            raise NotYet(BLANKS[kind])
    else:
        value = value_answers.of_kind(kind, answer)
        value_answers.within_range(kind, value)
        if any(unfinished(answer)):
            raise NotYet("")
        if slip := _caret(variant, answer, cell):
            raise slip
        is_rough = type(value) is float and value % 1 and float(f"{value:.2g}") == value
        if is_rough and variant.definition.tolerance is None:
            return f"{RECORDED} If you rounded it, {MORE_DIGITS}"
    return RECORDED


def _moves_on(table: Any) -> list[Any]:
    work = table._screen.work() if hasattr(table, "_screen") else None
    if not work or "moves" not in work:
        raise Wrong("This is solved on its table. Give `check` only the exercise's name.")
    return list(work["moves"])


def _puzzle(variant: Variant, table: Any) -> None:
    exercise = variant.definition
    if variant.ask("answer", exercise.answer, table):
        return
    for reply, is_made in exercise.mistakes.items():
        if variant.ask(f"the mistake {brief(reply)}", without_credit(is_made), table):
            raise variant.slip(reply)
    raise NotYet(variant.filled(exercise.otherwise) or BLANKS["puzzle"])


def _own_judge(variant: Variant, own: Any, answer: Any) -> str | None:
    given = value_answers.of_kind(variant.definition.kind, answer)
    value_answers.within_range(variant.definition.kind, given)
    try:
        said = plain(own(given, **variant.named_by(own, 1)))
    except Wrong as why:
        if why.status == "wrong" and not why.mistake:
            _name(why, answer)
        raise
    if isinstance(said, str) and said:
        return said
    reply = str(said.value) if isinstance(said, PartialCredit) else ""
    share = _share(said.share if isinstance(said, PartialCredit) else said)
    otherwise = reply or variant.filled(variant.definition.otherwise)
    if share == 0:
        raise Wrong(otherwise or LOOK_AGAIN)
    if share < 1:
        raise PartlyRight(share, otherwise or "Some of it is right.", mistake="Partly right")
    return reply


def _share(said: object) -> float:
    """How much of the points a judge's result gives."""
    if isinstance(said, int | float) and -1e-9 <= said <= 1 + 1e-9:
        return round(said, 9)
    if isinstance(said, int | float | list | tuple | dict) and said:
        wanted = "True, False, a message for a right answer, or a share of the points from 0 to 1"
        raise Broken(f"`judge` must return {wanted}, not {brief(said)}.")
    return bool(said)


def _name(why: Wrong, answer: object) -> None:
    """Name a mistake by its message, less whatever differs from one student to the next."""
    why.mistake = re.sub(r"`[^`]*`|\d+", "\N{HORIZONTAL ELLIPSIS}", why.message)
    if slip := unused_argument(answer):
        why.message, why.mistake = f"{why.message} {slip.message}", slip.mistake
