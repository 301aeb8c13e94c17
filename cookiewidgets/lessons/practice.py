"""Practice: the same exercise with new numbers, and a place of its own to answer.

The answer in the cell is always judged with the student's own numbers, as it will be marked.
"""

import ast
from typing import Any

import ipywidgets

from ..widgets.question import Question
from .define.exercise import Exercise
from .define.variant_faults import failure
from .judge.bracket_slips import worked_out
from .judge.judging import judge
from .judge.value_answers import NEEDS
from .show import prompts
from .show.notes import note_on
from .variant import Variant
from .verdicts import Verdict

MOST_DRAWS = 20
LOOKS = """<style>
.cookiewidgets-practice .jupyter-button { width: auto; height: 44px; padding: 0 18px; flex: none;
  border-radius: 22px; background: #70406f; color: #fff; font-size: 14px; font-weight: 700; }
.cookiewidgets-practice .widget-text { height: 44px; max-width: 60%; }
.cookiewidgets-practice .widget-text input { height: 44px; border-radius: 10px; font-size: 16px; }
</style>"""


class Practice:
    @staticmethod
    def suits(exercise: Exercise) -> bool:
        can_be_answered_here = exercise.kind in (*NEEDS, "choice", "puzzle")
        return exercise.is_personal and not exercise.is_hidden and can_be_answered_here

    def __init__(self, exercise: Exercise, student: str | None) -> None:
        self._exercise, self._variant = exercise, exercise.variant(student)
        self._own = self._variant
        self._panel = ipywidgets.VBox()
        self._made: list[Any] = []
        button = ipywidgets.Button(description="Try another")
        button.on_click(lambda _: self._show_another())
        row = ipywidgets.HBox([button, ipywidgets.HTML(LOOKS)])
        self.widget = ipywidgets.VBox([self._panel, row]).add_class("cookiewidgets-practice")

    def _draw(self) -> None:
        """Move on to numbers that work, and if possible are neither the last nor their own."""
        seen = [repr(self._own.numbers), repr(self._variant.numbers)]
        for _ in range(MOST_DRAWS):
            self._variant = self._exercise.variant(self._own.student, self._variant.practice + 1)
            if not failure(self._variant) and repr(self._variant.numbers) not in seen:
                break

    def _show_another(self) -> None:
        self._draw()
        variant, old = self._variant, self._made
        card = ipywidgets.HTML()
        if why := failure(variant):
            card.value, parts = note_on(variant, Verdict.broken(why, 0)).html(), []
        elif self._exercise.kind == "choice":
            screen = self._exercise.screen(variant)
            screen.prompt = ""
            parts = [Question(screen)]
        elif self._exercise.kind == "puzzle":
            parts = [_table(variant, card)]
        else:
            parts = [_answer_box(variant, card)]
        self._panel.children = self._made = [
            ipywidgets.HTML(prompts.as_html(variant)),
            *parts,
            card,
        ]
        for widget in old:
            widget.close()


def _table(variant: Variant, card: Any) -> Any:
    table = variant.table()

    def judge_again(_change: object = None) -> None:
        card.value = note_on(variant, judge(variant, table)).html()

    table.observe(judge_again, names=["_snapshot"])
    judge_again()
    return table


def _answer_box(variant: Variant, card: Any) -> Any:
    box = ipywidgets.Text(placeholder="Your answer", continuous_update=False)
    button = ipywidgets.Button(description="Check")

    def judge_again(_change: object) -> None:
        answer = _read(box.value, variant.definition.kind)
        card.value = note_on(variant, judge(variant, answer)).html() if box.value.strip() else ""

    box.observe(judge_again, names=["value"])
    button.on_click(judge_again)
    return ipywidgets.HBox([box, button])


def _read(text: str, kind: str) -> object:
    """What was typed, as it would be in a cell."""
    if kind in ("number", "chance"):
        value = worked_out(text.replace("^", "**"))
        return text if value is None else value
    try:
        return text if kind == "text" else ast.literal_eval(text.strip()[:2000])
    except (SyntaxError, TypeError, ValueError):
        return text
