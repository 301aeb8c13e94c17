"""Judging an answer that is a value, and catching one of the wrong kind."""

from typing import Any

from ...learner.bots import bot_name
from ..answers.function_calls import NEVER_CALLED, TO_CALL, need_function
from ..answers.values import (
    AnyOf,
    as_list,
    as_number,
    first_of,
    is_number,
    plain,
    shaped_like,
    short,
)
from ..variant import Variant, kind_of
from ..verdicts import LOOK_AGAIN, MORE_DIGITS, Near, Wrong
from . import code_slips
from .functions import FEW_DIGITS
from .rounding import Closeness, likest, match

NEEDS = {
    "number": "one number, such as `1 / 4`",
    "chance": 'a chance, such as `1 / 4`, `0.25` or `"25%"`',
    "true or false": "`True` or `False`, with no quotes",
    "text": "some text, in quotes",
    "list": "a list, such as `[1, 2, 3]`",
    "dict": 'a dict, such as `{"heads": 0.5}`',
    "set": "a set, such as `{1, 2, 3}`",
}
KINDS = (*NEEDS, "function", "anything")
"""What `kind=` may be."""
PERCENTS = 'A chance runs from 0 to 1. Write a percent such as 25% as `0.25` or `"25%"`.'
WRONG_KIND, A_PERCENT = "The wrong kind of answer", "A percent in place of a chance"


def of_kind(kind: str, answer: Any) -> Any:
    """The answer in its plain form, if it is of this kind."""
    if kind == "function":
        need_function(answer)
    if kind not in NEEDS:
        return plain(answer)
    if callable(plain(answer)):
        message = f"`{bot_name(answer)}` is a function, and this needs its result. {TO_CALL}"
        raise Wrong(message, mistake=NEVER_CALLED)
    if kind in ("number", "chance"):
        if (
            isinstance(answer, tuple)
            and answer
            and all(type(part) in (int, float) for part in answer)
        ):
            message = "A comma splits a number in two. Write `1500` or `0.25`, with no comma."
            raise Wrong(message, mistake="A comma in a number")
        value = as_number(answer)
        fits = is_number(value)
    else:
        value = plain(answer)
        if kind == "list" and getattr(answer, "ndim", 0) > 0:
            value = as_list(value)
        fits = kind_of(value) == kind
    if not fits:
        raise Wrong(f"This needs {NEEDS[kind]}, not `{short(answer)}`.", mistake=WRONG_KIND)
    return value


def within_range(kind: str, value: Any) -> None:
    if kind == "chance" and not -1e-12 <= value <= 1 + 1e-12:
        raise Wrong(PERCENTS, mistake="A chance outside 0 to 1")


def judge_value(variant: Variant, answer: Any, cell: code_slips.CallingCode | None) -> None:
    """Raise Wrong unless it is the right value, in any usual form."""
    kind, rights, mistakes = variant.definition.kind, variant.right, variant.mistakes
    right, tolerance = first_of(rights), variant.definition.tolerance
    given = shaped_like(rights, of_kind(kind, answer))
    if kind == "text":
        rights, given = _folded(rights), _folded(given)
        mistakes = {reply: _folded(mistake) for reply, mistake in mistakes.items()}
    how, reply = likest(rights, mistakes, given, tolerance)
    if reply:
        is_exact = match(mistakes[reply], given, tolerance) >= Closeness.ACCEPTED
        raise variant.slip(reply, is_exact=is_exact)
    if how >= Closeness.ACCEPTED:
        return
    if is_number(right) and is_number(given):
        if 0 < right < 1 < given <= 100 and match(right, given / 100, tolerance):
            raise Near(f"That looks like a percent. {PERCENTS}", mistake=A_PERCENT)
        if slip := cell and code_slips.in_a_number(cell, given, right):
            raise slip
    if how == Closeness.NEAR:
        raise Near(f"That is very near. If you rounded, {MORE_DIGITS}", mistake=FEW_DIGITS)
    within_range(kind, given)
    raise Wrong(variant.filled(variant.definition.otherwise) or LOOK_AGAIN)


def _folded(text: object) -> Any:
    if isinstance(text, AnyOf):
        return AnyOf(*map(_folded, text.values))
    return " ".join(str(text).split()).casefold()
