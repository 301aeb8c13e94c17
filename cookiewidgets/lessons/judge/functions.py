"""Judging a learner's function by what it gives for each case."""

from contextlib import suppress
from functools import wraps
from inspect import isfunction
from typing import Any

from ..answers.function_calls import NEVER_CALLED, TO_CALL, Function, call, called
from ..answers.function_source import names_used, tree_of
from ..answers.values import is_number, plain, shaped_like, short
from ..variant import Case, Variant, copied
from ..verdicts import BY_HAND, Near, Wrong
from . import code_slips
from .rounding import Closeness, likest, match

SPOILS = (
    "The results are right, but your function changes the list or dict that it is given, which "
    "would spoil it for the next cell. Make a new one instead."
)
ROUNDED = (
    "That is very near. If you rounded, take out `round`, and write a fraction such as `1 / 3` in "
    "place of its first few digits."
)
ANOTHER_FORM = "Those are the right values. Return them as numbers, not as text."
IN_PERCENT = "Those are percents. Return a share from 0 to 1: leave out the `* 100`."
FEW_DIGITS = "Too few digits"


def judge_function(variant: Variant, function: Any) -> None:
    """Raise Wrong unless it gives the right result for every case."""
    cases, right, tolerance = variant.cases, variant.right, variant.definition.tolerance
    copies = copied(cases)
    shown = [_shown(variant, function, case) for case in cases]
    results = [
        call(function, *copy, shown=words) for copy, words in zip(copies, shown, strict=True)
    ]
    results = [shaped_like(*pair, read_text=False) for pair in zip(right, results, strict=True)]
    how, reply = likest(right, variant.mistakes, results, tolerance)
    if how < Closeness.ACCEPTED or reply:
        why = _why(variant, function, results, how, reply)
        worst = min(range(len(cases)), key=lambda n: match(right[n], results[n], tolerance))
        why.message = f"{shown[worst]} gave `{short(results[worst])}`. {why.message}"
        raise why
    if repr(copies) != repr(cases):
        raise Wrong(SPOILS, mistake="A function that changes its argument")


def _shown(variant: Variant, function: Function, case: Case) -> str:
    describe = variant.definition.describe
    return str(variant.ask("describe", describe, *case)) if describe else called(function, case)


def _why(
    variant: Variant, function: Function, results: list[Any], how: Closeness, reply: str | None
) -> Wrong:
    right, tolerance = variant.right, variant.definition.tolerance

    def works(repaired: Function) -> bool:
        pairs = zip(right, copied(variant.cases), strict=True)
        return all(match(each, plain(repaired(*case))) == Closeness.EXACT for each, case in pairs)

    if match(right, shaped_like(right, results), tolerance) >= Closeness.ACCEPTED and not reply:
        return Near(ANOTHER_FORM, mistake="A result in another form")
    if reply and variant.share_for(reply):
        is_exact = match(variant.mistakes[reply], results, tolerance) >= Closeness.ACCEPTED
        return variant.slip(reply, is_exact=is_exact)
    if not reply and _is_in_percent(right, results):
        return Near(IN_PERCENT, mistake="A percent in place of a share")
    if name := _argument_never_called(function, variant.cases):
        message = f"`{name}` is a function, and yours never calls it. {TO_CALL}"
        return Wrong(message, mistake=NEVER_CALLED)
    if reply:
        return variant.slip(reply)
    if slip := code_slips.in_a_function(function, works):
        return slip
    if how == Closeness.NEAR or _is_rounded(right, results):
        return Near(ROUNDED, mistake=FEW_DIGITS)
    otherwise = variant.filled(variant.definition.otherwise) or BY_HAND
    return code_slips.unused_argument(function) or Wrong(otherwise)


def _is_in_percent(right: list[Any], results: list[Any]) -> bool:
    if not all(map(is_number, [*right, *results])) or not all(0 <= each <= 1 for each in right):
        return False
    return match(right, [each / 100 for each in results]) >= Closeness.ACCEPTED


def _is_rounded(right: list[Any], results: list[Any]) -> bool:
    """Whether the results are the right ones, rounded more roughly than a lone number may be."""
    if not all(map(is_number, [*right, *results])) or len(set(results)) < 2:
        return False
    return any(results == [round(each, digits) for each in right] for digits in (0, 1))


def _always_a_function(cases: list[Case], place: int) -> bool:
    return all(place < len(case) and isfunction(case[place]) for case in cases)


def _argument_never_called(function: Function, cases: list[Case]) -> str | None:
    """An argument that is a function, which this one mentions and never calls."""
    tree = tree_of(function)
    if tree is None:
        return None
    names, used = function.__code__.co_varnames[: function.__code__.co_argcount], names_used(tree)
    places = {n for n, name in enumerate(names) if name in used and _always_a_function(cases, n)}
    if not places:
        return None

    def spy(place: int, given: Function) -> Function:
        @wraps(given)
        def noted(*arguments: Any, **named: Any) -> Any:
            places.discard(place)
            return given(*arguments, **named)

        return noted

    with suppress(Wrong):
        for case in copied(cases):
            call(function, *(spy(n, x) if isfunction(x) else x for n, x in enumerate(case)))
        return names[min(places)] if places else None
    return None
