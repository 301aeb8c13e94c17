"""An exercise as its author defined it, and as one student gets it."""

import inspect
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..engine.words import brief, listed
from ..learner.redirect import redirected
from ..learner.time_limit import OutOfTime, TimeLimit
from ..learner.tracebacks import learners_line, what_happened
from .answers.authors_answer import as_key
from .answers.function_calls import Function
from .answers.values import AnyOf, PartialCredit, as_number, first_of, plain, without_credit
from .formulas import latex
from .verdicts import Broken, PartlyRight, Wrong

SECONDS_FOR_A_PART = 20.0
Case = tuple[Any, ...]


@dataclass(kw_only=True, eq=False, repr=False)
class Definition:
    """The arguments of `exercise` or `question`, where they are explained."""

    name: str
    title: str
    answer: Any
    prompt: str = ""
    draw: Function | None = None
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    hints: tuple[str, ...] = ()
    points: float = 1
    stated_kind: str | None = None
    cases: Any = None
    describe: Function | None = None
    make_table: Function | None = None
    judge: Function | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    """A question's options, each with its reply or ""."""
    praise: str = ""
    otherwise: str = ""
    tolerance: float | None = None
    stated_several: bool = False
    show_answer: bool = True
    stem: "Definition | None" = None
    """The problem that this is a part of."""
    letter: str = ""
    is_on_screen: bool = False
    """Whether the notebook has shown its prompt, which a check then need not repeat."""

    @property
    def is_hidden(self) -> bool:
        """Whether this copy has no answer, and so can only record one."""
        return self.answer is ...

    @property
    def is_personal(self) -> bool:
        """Whether each student has numbers of their own."""
        return self.draw is not None

    @cached_property
    def kind(self) -> str:
        """What sort of answer it takes."""
        if self.options or self.make_table:
            return "choice" if self.options else "puzzle"
        if self.stated_kind:
            return self.stated_kind
        if self.cases is not None:
            return "function"
        if self.judge:
            return "anything"
        return "number" if self.is_hidden else kind_of(first_of(self.variant(None).right))

    @cached_property
    def several(self) -> bool:
        """Whether it is a question in which every right option must be chosen."""
        if self.stated_several or self.is_hidden or not self.options:
            return self.stated_several
        return isinstance(self.variant(None).right, list)

    def variant(self, student: str | None, practice: int = 0) -> "Variant":
        """The exercise with this student's numbers, or with those of their nth practice."""
        return Variant(self, as_id(student), practice)


def kind_of(value: object) -> str:
    kinds: dict[Any, str] = {bool: "true or false", int | float: "number", str: "text"}
    kinds |= {list | tuple: "list", dict: "dict", set | frozenset: "set"}
    return next((kind for types, kind in kinds.items() if isinstance(value, types)), "anything")


def options_in(choice: Any) -> list[str]:
    if isinstance(choice, AnyOf):
        return list(map(str, choice.values))
    return choice if isinstance(choice, list) else [choice]


def as_id(student: object) -> str | None:
    """An id in the one form that fixes the numbers, however it was typed."""
    student = plain(student)
    if student is None or student is ...:
        return None
    if type(student) is not int and not isinstance(student, str):
        raise ValueError(f'Give your id in quotes, as in student("0123"), not {brief(student)}.')
    return "".join(str(student).split()).casefold() or None


class Variant:
    """Works out each part of a definition when it is needed. One that fails raises Broken."""

    def __init__(self, definition: Definition, student: str | None, practice: int) -> None:
        self.definition, self.student, self.practice = definition, student, practice

    def _rng(self, purpose: str = "") -> random.Random:
        """A text seed is hashed with SHA-512, so it draws alike on every Python and machine."""
        name = (self.definition.stem or self.definition).name
        return random.Random(f"{name}\n{self.student or ''}\n{self.practice}\n{purpose}")

    @cached_property
    def numbers(self) -> dict[str, Any]:
        draw = self.definition.draw
        numbers = self._run("numbers", draw, self._rng()) if draw else {}
        if not isinstance(numbers, dict) or not all(isinstance(key, str) for key in numbers):
            raise Broken(f'`numbers` must give a dict such as {{"n": 3}}, not {brief(numbers)}.')
        return numbers

    @property
    def prompt(self) -> str:
        """All that is asked. For a part, that begins with the words of its problem."""
        stem, own = self.definition.stem, self.own_prompt
        return f"{self.filled(stem.prompt)}\n\n{own}".strip() if stem else own

    @property
    def own_prompt(self) -> str:
        letter, text = self.definition.letter, self.filled(self.definition.prompt)
        return f"({letter}) {text}" if letter and text else text

    @property
    def hints(self) -> tuple[str, ...]:
        return tuple(map(self.filled, self.definition.hints))

    @property
    def options(self) -> list[str]:
        return list(map(self.filled, self.definition.options))

    def as_written(self, chosen: str) -> tuple[str, str]:
        """An option and the author's reply to it, or "", before the numbers are filled in."""
        option, reply = list(self.definition.options.items())[self.options.index(chosen)]
        if chosen in self.right_options:
            return option, reply or self.definition.praise
        slips = (why for why in self.mistakes if self.names_choice(why, [chosen]))
        return option, reply or next(slips, "")

    @property
    def right_options(self) -> list[str]:
        return options_in(self.right)

    def names_choice(self, reply: str, chosen: list[str]) -> bool:
        """Whether the mistake with this reply is to choose just these options."""
        mistake = self.mistakes[reply]
        if isinstance(mistake, list):
            return set(mistake) == set(chosen)
        return len(chosen) == 1 and chosen[0] in options_in(mistake)

    def share_for(self, reply: str) -> float:
        mistake = self.definition.mistakes[reply]
        return mistake.share if isinstance(mistake, PartialCredit) else 0

    def slip(self, reply: str, *, is_exact: bool = True) -> Wrong:
        """A named mistake. An answer that only comes near it earns none of its credit."""
        if is_exact and (share := self.share_for(reply)):
            return PartlyRight(share, self.filled(reply), mistake=reply)
        return Wrong(self.filled(reply), mistake=reply)

    def filled(self, text: str) -> str:
        """The text with this student's numbers in its braces."""
        try:
            return latex.filled(text, self.numbers) if self.definition.is_personal else text
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise Broken(
                f"{brief(text)} cannot be filled in ({what_happened(error)}). The numbers are "
                f"{listed(self.numbers) or 'empty'}. For a brace itself, write two."
            ) from None

    @cached_property
    def cases(self) -> list[Case]:
        cases = self.definition.cases
        cases = self.ask("cases", cases) if callable(cases) else cases
        if not isinstance(cases, Iterable) or not (cases := list(cases)):
            raise Broken("`cases` needs at least one tuple of arguments, as in [(2, 0.25)].")
        return [case if type(case) is tuple else (case,) for case in cases]

    @cached_property
    def right(self) -> Any:
        """The right value or option, or the right result for each case."""
        return self._value("answer", self.definition.answer)

    @cached_property
    def mistakes(self) -> dict[str, Any]:
        """The same for each mistake. One that fails with these numbers cannot be made."""
        values = {}
        for reply in self.definition.mistakes:
            try:
                values[reply] = self.mistake(reply)
            except Broken:
                continue
        return values

    def mistake(self, reply: str) -> Any:
        value = without_credit(self.definition.mistakes[reply])
        return self._value(f"the mistake {brief(reply)}", value)

    def _value(self, part: str, value: Any) -> Any:
        if self.definition.cases is not None:
            results = (self._resolved(part, value, *copied(case)) for case in self.cases)
            return list(map(as_key, results))
        value = self._resolved(part, value)
        if self.definition.options:
            return self._choice(value)
        is_numeric = self.definition.stated_kind in ("number", "chance")
        is_percent = isinstance(value, str) and value.endswith("%")
        if isinstance(value, str) and (is_numeric or is_percent):
            return as_number(value)
        return as_key(value, is_chance=self.definition.stated_kind == "chance")

    def _choice(self, value: Any) -> Any:
        """An option as the student sees it, `AnyOf` some, or a list of those to choose together."""
        if str(value) in self.definition.options:
            return self.filled(str(value))
        if isinstance(value, AnyOf):
            return AnyOf(*map(self._choice, value.values))
        if isinstance(many := plain(value), list | tuple | set) and str(value) not in self.options:
            chosen = dict.fromkeys(str(self._choice(each)) for each in many)
            return sorted(chosen) if isinstance(many, set) else list(chosen)
        return str(value)

    def _resolved(self, part: str, value: Any, *arguments: Any) -> Any:
        return self.ask(part, value, *arguments) if callable(plain(value)) else value

    def table(self) -> Any:
        """The puzzle, newly laid out."""
        table = self.ask("table", self.definition.make_table)
        if not hasattr(table, "_screen") or "moves" not in (table._screen.work() or {}):
            raise Broken(f"`table` must give a TokenGrid or a game's table, not {brief(table)}.")
        return table

    def ask(self, part: str, function: Any, *arguments: Any) -> Any:
        """Call one of the author's functions, with whichever of the numbers it names."""
        named = self.named_by(function, len(arguments))
        return self._run(part, lambda: function(*arguments, **named))

    def named_by(self, function: Function, skipped: int) -> dict[str, Any]:
        try:
            parameters = list(inspect.signature(function).parameters.values())
        except (TypeError, ValueError):
            return {}
        takes_all = any(each.kind is each.VAR_KEYWORD for each in parameters)
        names = [each.name for each in parameters]
        wanted = self.numbers.keys() if takes_all else self.numbers.keys() & names
        return {name: self.numbers[name] for name in wanted if name not in names[:skipped]}

    def _run(self, part: str, function: Function, *arguments: Any) -> Any:
        try:
            with redirected(self._rng(part)):
                return TimeLimit(SECONDS_FOR_A_PART).call(function, *arguments)
        except (Exception, OutOfTime) as error:
            what = what_happened(error)
            if isinstance(error, TypeError) and "required positional argument" in what:
                what += ". Its arguments come from `numbers=`, or for a function from `cases=`"
            part = part if " " in part else f"`{part}`"
            raise Broken(
                f"{part[0].upper()}{part[1:]} failed: {what}.{learners_line(error)}"
            ) from None


def copied(value: Any) -> Any:
    """The value with new lists, dicts and sets, so that a function cannot spoil the old."""
    if type(value) in (list, tuple):
        return type(value)(map(copied, value))
    if type(value) is dict:
        return {key: copied(each) for key, each in value.items()}
    return value.copy() if isinstance(value, list | dict | set) else value
