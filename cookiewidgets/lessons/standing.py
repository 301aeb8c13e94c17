"""Which exercises have passed in this kernel, and the card that lists them."""

from typing import Any
from weakref import WeakSet

import ipywidgets

from ..html import GOOD, QUIET, div, safe
from .notes import CALM, Note
from .outline import LESSONS, TITLES

_passed: dict[str, bool] = {}  # By each exercise's latest check, in the order first checked.
_cards: WeakSet[Any] = WeakSet()


def record(name: str, *, passed: bool) -> None:
    """Note how a check went."""
    if _passed.get(name) != passed:
        _passed[name] = passed
        for card in list(_cards):
            card.value = _summary().html()


def has_passed(name: str) -> bool:
    return _passed.get(name, False)


def progress() -> Note:
    """What is solved in this notebook and what is left. It is true when nothing is left."""
    note = _summary()
    note.widget = ipywidgets.HTML(note.html())
    _cards.add(note.widget)
    return note


def _summary() -> Note:
    begun = [lesson for lesson in LESSONS.values() if _passed.keys() & lesson.keys()]
    names = list(dict.fromkeys([*(name for lesson in begun for name in lesson), *_passed]))
    if not names:
        return Note(CALM, "Nothing yet.", "Run the cells above, and then this one.")
    left = [TITLES.get(name, name) for name in names if not has_passed(name)]
    title = f"{len(names) - len(left)} of {len(names)} solved."
    message = "Here is what is left." if left else "That is the whole batch. Well done!"
    footer = "\n".join(f"Left: {each}" for each in left)
    rows = "".join(_row(TITLES.get(name, name), has_passed(name)) for name in names)
    return Note(CALM if left else GOOD, title, message, footer=footer, more=rows)


def _row(title: str, passed: bool) -> str:
    if passed:
        return div(QUIET, f'<b style="color:{GOOD}">\N{CHECK MARK}</b> {safe(title)} (solved)')
    return div("font-weight:600", f"\N{WHITE CIRCLE} {safe(title)}")
