"""The calls that define an exercise, and a problem that has several as its parts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from string import ascii_lowercase
from typing import Any

from ...engine.words import brief, listed
from ..answers.function_calls import Function
from ..judge.value_answers import KINDS
from ..session import current
from ..verdicts import Broken
from .exercise import Exercise, Stem
from .validation import vet


class _NotGiven:
    def __repr__(self) -> str:
        return "not_given"


NOT_GIVEN: Any = _NotGiven()


def exercise(
    name: str,
    *,
    answer: Any = NOT_GIVEN,
    prompt: str = "",
    title: str = "",
    numbers: Function | None = None,
    mistakes: Mapping[str, Any] | None = None,
    hints: Iterable[str] = (),
    points: float = 1,
    kind: str | None = None,
    cases: Any = None,
    describe: Function | None = None,
    table: Function | None = None,
    judge: Function | None = None,
    praise: str = "",
    otherwise: str = "",
    tolerance: float | None = None,
    part_of: Stem | None = None,
    show_answer: bool = True,
    marked_later: bool = False,
) -> Exercise:
    """Define an exercise for `check`. A mistake in the definition raises ValueError.

    Example:

        exercise("six", prompt="Find the chance of rolling a six.", answer=1 / 6)
        check("six", 0.167)

    Arguments:

    - `name`: the name that `check` and `hint` use for this exercise.
    - `answer`: the right answer, or a function that works it out from the student's numbers.
    - `prompt`, `title`: the question, and its name in `progress()` and in feedback.
    - `numbers`: a function that takes a `random.Random` and returns a dict of one student's
      values. They replace placeholders such as `{n}` in the texts. They are also passed to any
      function here that has a parameter of the same name.
    - `mistakes`: your reply to each wrong answer that you expect, as `{reply: wrong answer}`.
    - `hints`: texts that the student can ask for, one at a time.
    - `points`: what a right answer earns.
    - `kind`: the kind of answer, such as `"chance"`. The default is the kind of `answer`.
    - `cases`: to ask for a function, the arguments to try it on. `answer` is then a right function.
    - `describe`: a function that puts a case into words, if its arguments are too long to read.
    - `table`: to set a puzzle, a function that makes the widget. `answer` is then a function that
      takes the widget and says whether it is solved.
    - `judge`: a function to use in place of `answer`. It takes the student's answer, and returns
      True, False, a message for a right answer, or a share of the points. It may raise `Wrong`.
    - `praise`, `otherwise`: your replies to a right answer, and to an unexpected wrong one.
    - `tolerance`: how far a number may be from the answer. Without it, the student may round to
      three significant figures.
    - `part_of`: the `problem` that this exercise is a part of.
    - `show_answer`: whether the feedback shows the right answer after marking.
    - `marked_later`: `assign` sets this in the students' copy, where it has removed the answer.
      `check` then records the student's answer without judging it.
    """
    with _reported(name):
        answer = _no_key(name, answer, judge) if marked_later else answer
        if (answer is NOT_GIVEN) == (judge is None):
            raise Broken("Give it either `answer=` or `judge=`.")
        if judge and (mistakes or cases is not None):
            raise Broken("A judge finds its own mistakes, so it takes no `mistakes` or `cases`.")
        if kind not in (None, *KINDS):
            raise Broken(f"`kind` is {listed(map(repr, KINDS), 'or')}, not {brief(kind)}.")
        if cases is not None and (table or kind not in (None, "function")):
            raise Broken("`cases` are for a function, so they go with no `table` or other `kind`.")
        if kind == "function" and cases is None and not judge and answer is not ...:
            raise Broken("A function needs `cases=`, a list of arguments to try it on.")
        made = Exercise(
            name=name, title=title, answer=None if judge else answer, prompt=prompt, draw=numbers,
            mistakes=mistakes or {}, hints=_texts(hints), points=points, stated_kind=kind,
            cases=list(cases) if isinstance(cases, Iterator) else cases, describe=describe,
            make_table=table, judge=judge, praise=praise, otherwise=otherwise,
            tolerance=tolerance, show_answer=show_answer,
        )  # fmt: skip
        return _registered(_as_part(made, part_of))


def question(
    name: str,
    *,
    options: Mapping[Any, str] | Iterable[Any],
    answer: Any = NOT_GIVEN,
    prompt: str = "",
    title: str = "",
    numbers: Function | None = None,
    mistakes: Mapping[str, Any] | None = None,
    hints: Iterable[str] = (),
    points: float = 1,
    praise: str = "",
    several: bool = False,
    part_of: Stem | None = None,
    show_answer: bool = True,
    marked_later: bool = False,
) -> Exercise:
    """Define a multiple-choice question, which the student answers with a click.

    Example:

        question("even", prompt="Which number is even?", options=[3, 4, 5], answer=4)
        check("even")

    Arguments:

    - `options`: a list of the options, or a dict from each option to your reply to it.
    - `answer`: the right option, or a function that works it out from the student's numbers. Give
      `AnyOf(a, b)` if either is right, or a list if the student must choose several.
    - `several`: whether to show tick boxes. This is automatic when `answer` is a list.
    - The other arguments are the same as for `exercise`.
    """
    with _reported(name):
        answer = _no_key(name, answer) if marked_later else answer
        names = [] if isinstance(options, str) or not isinstance(options, Iterable) else [*options]
        replies = {str(x): options[x] if isinstance(options, Mapping) else "" for x in names}
        if len(replies) < max(2, len(names)):
            raise Broken("`options` needs two or more, all different: a list, or {option: reply}.")
        if answer is NOT_GIVEN:
            raise Broken("Give it `answer=`, the right option.")
        made = Exercise(
            name=name, title=title, answer=answer, prompt=prompt, draw=numbers, options=replies,
            mistakes=mistakes or {}, hints=_texts(hints), points=points, praise=praise,
            stated_several=bool(several), show_answer=show_answer,
        )  # fmt: skip
        return _registered(_as_part(made, part_of))


def written(
    name: str,
    *,
    prompt: str = "",
    title: str = "",
    numbers: Function | None = None,
    hints: Iterable[str] = (),
    points: float = 1,
    part_of: Stem | None = None,
) -> Exercise:
    """Define a question that is answered in words, which a person marks.

    `check(name)` shows a box to type in, and `check(name, "Because ...")` takes the text itself.
    """
    with _reported(name):
        made = Exercise(
            name=name, title=title, answer=..., prompt=prompt, draw=numbers, hints=_texts(hints),
            points=points, stated_kind="written",
        )  # fmt: skip
        return _registered(_as_part(made, part_of))


def problem(
    name: str, *, prompt: str = "", title: str = "", numbers: Function | None = None
) -> Stem:
    """Start a problem with several parts, which share its introduction and its numbers.

    Example:

        die = problem("die", prompt="Roll a d{n}.", numbers=lambda rng: {"n": rng.choice([6, 8])})
        exercise("one", part_of=die, prompt="Find the chance of a 1.", answer=lambda n: 1 / n)

    The arguments are the same as for `exercise`.
    """
    with _reported(name):
        made = Stem(name=name, title=title, answer=..., prompt=prompt, draw=numbers, points=0)
        vet(made)
        made.title = title or name.replace("_", " ").capitalize()
        return made


def _as_part(made: Exercise, stem: Stem | None) -> Exercise:
    if stem is None:
        return made
    if not isinstance(stem, Stem):
        raise Broken(f"`part_of` is what `problem(...)` returned, not {brief(stem)}.")
    if made.draw:
        raise Broken("A part has its problem's numbers. Give `numbers=` to `problem` alone.")
    parts = list(dict.fromkeys([*stem.parts, made.name]))
    if len(parts) > len(ascii_lowercase):
        raise Broken(f"A problem has at most {len(ascii_lowercase)} parts.")
    stem.parts, made.stem, made.draw = parts, stem, stem.draw
    made.letter = ascii_lowercase[parts.index(made.name)]
    made.title = made.title or f"{stem.title} ({made.letter})"
    return made


@contextmanager
def _reported(name: object) -> Iterator[None]:
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.-]{0,59}", name):
        raise ValueError(f'An exercise needs a short name such as "two_owls", not {brief(name)}.')
    try:
        yield
    except Broken as error:
        raise ValueError(f'In the definition of "{name}": {error}') from None


def _no_key(name: str, answer: Any, judge: Function | None = None) -> Any:
    """A student who writes a key of their own must not be told that they are right."""
    if ((answer is not NOT_GIVEN and answer is not ...) or judge) and not current().recorder:
        raise Broken(
            "Your instructor marks this exercise. Remove `answer=` from this cell, and put your "
            f'answer in `check("{name}", ...)` instead.'
        )
    return ...


def _texts(hints: Any) -> tuple[str, ...]:
    return tuple(hints) if isinstance(hints, Iterable) and not isinstance(hints, str) else (hints,)


def _registered(made: Exercise) -> Exercise:
    session = current()
    if not session.already_tried:
        vet(made)
    problems = [(each.stem or each).name for each in (session.own | {made.name: made}).values()]
    number = list(dict.fromkeys(problems)).index((made.stem or made).name) + 1
    made.title, session.own[made.name] = made.title or f"Exercise {number}", made
    session.forget(made.name)
    return made
