"""Refusing a faulty definition at once, before any student meets it."""

import re
from collections.abc import Mapping

from ...engine.words import brief
from ..answers.values import is_number, plain, without_credit
from ..variant import Definition
from ..verdicts import Broken
from . import variant_faults

TRIED_WHEN_DEFINED = 8
MEASURED = ("number", "chance", "list", "dict", "set", "function")


def vet(made: Definition) -> None:
    _check_arguments(made)
    _check_variants(made)


def _check_arguments(made: Definition) -> None:
    if not isinstance(made.mistakes, Mapping) or not all(type(x) is str for x in made.mistakes):
        raise Broken('`mistakes` is {reply: wrong answer}, as in {"That is one card.": 2 / 5}.')
    texts = [made.prompt, made.title, made.praise, made.otherwise, *made.hints]
    for text in *texts, *made.options.values():
        if not isinstance(text, str):
            raise Broken(f"A prompt, title, hint or reply is text, not {brief(text)}.")
    made.points, made.tolerance = plain(made.points), plain(made.tolerance)
    if not is_number(made.points) or made.points < 0:
        raise Broken(f"`points` is a number, 0 or more, not {brief(made.points)}.")
    functions = {"numbers": made.draw, "table": made.make_table, "judge": made.judge}
    functions["describe"] = made.describe
    if made.make_table and not made.is_hidden:
        tests = {reply: without_credit(each) for reply, each in made.mistakes.items()}
        functions |= {"answer": made.answer, **tests}
    for part, function in functions.items():
        if function is not None and not callable(function):
            raise Broken(f"`{part}` must be a function, such as a lambda, not {brief(function)}.")
    _check_tolerance(made)


def _check_tolerance(made: Definition) -> None:
    if made.tolerance is None:
        return
    if not is_number(made.tolerance) or made.tolerance < 0:
        raise Broken(f"`tolerance` is a number, 0 or more, not {brief(made.tolerance)}.")
    if made.judge or made.kind not in MEASURED:
        raise Broken("`tolerance` is for an `answer` that is made of numbers.")


def _check_variants(made: Definition) -> None:
    """Only what is wrong for everyone is refused, so no one student's notebook stops here."""
    first = made.variant(None)
    if failure := variant_faults.failure(first):
        raise Broken(failure)
    drawn = [re.sub(r" at 0x\w+", "", repr(v.numbers)) for v in (first, made.variant(None))]
    if drawn[0] != drawn[1]:
        raise Broken("`numbers` differs from one call to the next. Draw only from its `rng`.")
    lasting = list(variant_faults.clashes(first))
    for practice in range(1, TRIED_WHEN_DEFINED if made.is_personal else 0):
        if lasting and not variant_faults.failure(other := made.variant(None, practice)):
            found = set(variant_faults.clashes(other))
            lasting = [clash for clash in lasting if clash in found]
    if lasting:
        raise Broken(lasting[0])
