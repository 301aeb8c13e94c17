"""What can be wrong with one variant of a definition."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from ...engine.words import brief
from ..answers.values import first_of, is_number
from ..formulas.typeset import formula_faults
from ..judge.judging import judge
from ..judge.rounding import Closeness, match
from ..judge.value_answers import NEEDS
from ..variant import Variant, kind_of, options_in
from ..verdicts import Broken


def failure(variant: Variant) -> str | None:
    """Why a student with this variant could not be asked, or could never be right."""
    exercise = variant.definition
    try:
        words = [exercise.prompt, exercise.praise, exercise.otherwise, *exercise.hints]
        for text in (*words, *exercise.mistakes, *exercise.options, *exercise.options.values()):
            if faults := formula_faults(variant.filled(text)):
                return faults[0]
        if exercise.kind == "puzzle":
            return _in_puzzle(variant)
        if len(set(variant.options)) < len(variant.options):
            return "Two options are the same."
        return None if exercise.is_hidden or exercise.judge else _in_answer(variant)
    except Broken as error:
        return str(error)


def _in_puzzle(variant: Variant) -> str | None:
    table = variant.table()
    verdict = judge(variant, table)
    table.close()
    if verdict.status in ("blank", "recorded"):
        return None
    return verdict.details or f"Before any move, the puzzle says: {verdict.title} {verdict.message}"


def _in_answer(variant: Variant) -> str | None:
    kind, right = variant.definition.kind, first_of(variant.right)
    if kind == "choice":
        strays = [each for each in variant.right_options if each not in variant.options]
        if not variant.right_options:
            return "At least one option must be right."
        return f"The answer, {brief(strays[0])}, is no option." if strays else None
    if any(each is None for each in (right if kind == "function" else [right])):
        return "`answer` gave None. Is a `return` missing?"
    if match(right, [*map(first_of, right)] if kind == "function" else right) != Closeness.EXACT:
        return "The answer is not a number: it is nan."
    if kind in NEEDS and kind_of(right) != kind.replace("chance", "number"):
        return f"The answer is not {NEEDS[kind]}."
    if kind_of(right) == "number" and not is_number(right):
        return "The answer is infinite."
    is_outside = kind == "chance" and not 0 <= right <= 1 + 1e-12
    return "The answer is not from 0 to 1." if is_outside else None


def clashes(variant: Variant) -> Iterator[str]:
    """Each reply to a mistake that this variant could never give."""
    exercise = variant.definition
    if exercise.is_hidden or exercise.kind == "puzzle":
        return
    values: dict[str, Any] = {}
    for reply in exercise.mistakes:
        try:
            values[reply] = value = variant.mistake(reply)
        except Broken as error:
            yield str(error)
            continue
        if match(variant.right, value, exercise.tolerance) >= Closeness.ACCEPTED:
            within = " within the tolerance" if exercise.tolerance else ""
            yield f"The mistake {brief(reply)} equals the right answer{within}."
        elif exercise.options and not set(options_in(value)) <= set(variant.options):
            yield f"The mistake {brief(reply)} is no option."
    for first, second in combinations(values, 2):
        if match(values[first], values[second]) == Closeness.EXACT:
            yield f"The mistake {brief(second)} equals the mistake {brief(first)}."
