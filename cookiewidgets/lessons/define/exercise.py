"""What `exercise`, `question`, `written` and `problem` give back."""

from dataclasses import dataclass, field
from typing import Any

from ...screens.question import QuestionScreen
from ...screens.screen import Data
from ..answers.values import as_list
from ..formulas.typeset import as_tree
from ..judge.code_slips import CallingCode
from ..judge.judging import as_reply, judge
from ..session import current
from ..show import prompts, solutions
from ..variant import Definition, Variant
from ..verdicts import Broken, Verdict


@dataclass(kw_only=True, eq=False, repr=False)
class Posed(Definition):
    """It shows its prompt, with the numbers of whoever `student` named."""

    @property
    def numbers(self) -> dict[str, Any]:
        return self.variant(current().student).numbers

    def __repr__(self) -> str:
        return prompts.as_text(self.variant(current().student)) or self.title

    def _repr_html_(self) -> str | None:
        return prompts.as_html(self.variant(current().student)) or None

    def _ipython_display_(self) -> None:
        from ..show.stale_outputs import Bundle, show  # A page has no IPython.

        def bundle() -> Bundle:
            html = self._repr_html_()
            return {"text/plain": repr(self)} | ({"text/html": html} if html else {}), {}

        show(bundle(), bundle if self.is_personal else None)
        self.is_on_screen = True


@dataclass(kw_only=True, eq=False, repr=False)
class Stem(Posed):
    """The start of a problem: the words and the numbers that its parts share."""

    parts: list[str] = field(default_factory=list)


@dataclass(kw_only=True, eq=False, repr=False)
class Exercise(Posed):
    """Something to answer."""

    def table(self) -> Any:
        """The puzzle, newly laid out, to play from Python and give to `check`."""
        return self.variant(current().student).table()

    def mark(
        self,
        answer: Any = ...,
        *,
        kept: Data | None = None,
        student: str | None = None,
        cell: CallingCode | None = None,
    ) -> Verdict:
        """Judge an answer afresh, or failing that what was clicked or typed, and `kept`."""
        variant, kept = self.variant(student), kept or {}
        if self.kind == "puzzle":
            played = [answer._screen.work()] if hasattr(answer, "_screen") else []
            verdicts = [_replayed(variant, work) for work in [*played, kept] if work]
            blank = judge(variant, ...)
            return max(
                verdicts, key=lambda v: (v.points, bool(v), v.status != "blank"), default=blank
            )
        if self.kind == "written":
            in_code = judge(variant, answer)
            return in_code if in_code.answer else judge(variant, kept.get("text", ...))
        if self.kind == "choice" and answer is ...:
            answer = kept.get("choice", ...)
        if self.kind == "list" and isinstance(answer, dict):  # It may be a Series, made plain.
            answer = as_list(answer)
        return judge(variant, answer, cell)

    def right_answer(self, student: str | None = None) -> str | None:
        """The answer for this student's numbers, as text with code and formulas.

        It is None if the author keeps it back, or if there is no one answer to show.
        """
        try:
            return solutions.right_answer(self.variant(student)) if self.show_answer else None
        except Broken:
            return None

    def screen(self, variant: Variant | None = None) -> QuestionScreen:
        """A question on its own, as a page shows it."""
        shown = variant or self.variant(current().student)

        def reply(option: object) -> Any:
            return as_reply(shown, judge(shown, option))

        return QuestionScreen(
            shown.options, reply, reply(...), shown.prompt, several=self.several, typeset=as_tree
        )


def _replayed(variant: Variant, work: Data) -> Verdict:
    """The verdict on these moves, made on the exercise's own table."""
    points = variant.definition.points
    try:
        table = variant.table()
    except Broken as error:
        return Verdict.broken(str(error), points)
    try:
        if work.get("start") != table._screen.work()["start"]:
            name = "Another position"
            return Verdict("wrong", "That is not this exercise's position.", points, mistake=name)
        with table._changing() as screen:
            screen.restore(work)
        return judge(variant, table)
    finally:
        table.close()
