"""An exercise's prompt, with one student's numbers and position."""

import re

from ...art import image_tag
from ...engine.words import counted
from ...html import ACCENT, FONT, LINE, QUIET, div, plain, safe
from ..formulas import typeset
from ..variant import Variant
from ..verdicts import Broken


def heading(variant: Variant) -> str:
    exercise = variant.definition
    if variant.practice:
        return "For practice, with no points"
    points = exercise.points
    worth = counted(points, "point") if isinstance(points, int) else f"{points:g} points"
    facts = [exercise.title, *([] if hasattr(exercise, "parts") else [worth])]
    facts += [f"within {exercise.tolerance:g}"] if exercise.tolerance else []
    facts += [f"numbers for {variant.student}"] if exercise.is_personal and variant.student else []
    return " \N{MIDDLE DOT} ".join(facts)


def words(variant: Variant) -> str:
    """A problem's own words stand once: where it was shown, or else above its first part."""
    return variant.prompt if _starts_afresh(variant) else variant.own_prompt


def _starts_afresh(variant: Variant) -> bool:
    stem, is_first = variant.definition.stem, variant.definition.letter == "a"
    return not stem or bool(variant.practice) or (is_first and not stem.is_on_screen)


def as_text(variant: Variant) -> str:
    try:
        parts = [words(variant), *map(repr, _positions(variant))]
    except Broken:
        return ""
    return plain("\n".join([heading(variant), *filter(None, parts)])) if any(parts) else ""


def as_html(variant: Variant) -> str:
    """A card, or nothing if the exercise is set out in the notebook's own text."""
    if not as_text(variant):
        return ""
    asked = div("font-size:15px;white-space:pre-line", typeset.for_notebook(words(variant)))
    style = (
        "box-sizing:border-box;max-width:760px;margin:4px 0;padding:12px 16px;border-radius:12px;"
        f"border:1px solid {LINE};border-left:5px solid {ACCENT};overflow-wrap:anywhere;{FONT}"
    )
    content = div(QUIET, safe(heading(variant))) + asked + pictures(variant)
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{content}</div>'


def pictures(variant: Variant) -> str:
    return "".join(div("margin-top:8px", _picture(each)) for each in _positions(variant))


def _positions(variant: Variant) -> list[object]:
    """The numbers that can draw themselves, such as a view, unless the prompt spells them out."""
    if not _starts_afresh(variant):
        return []
    stem = variant.definition.stem or variant.definition
    spelled = re.findall(r"\{(\w+)[}:!]", stem.prompt + variant.definition.prompt)
    return [
        value
        for name, value in variant.numbers.items()
        if name not in spelled and (hasattr(value, "_repr_svg_") or hasattr(value, "_repr_html_"))
    ]


def _picture(position: object) -> str:
    if draw := getattr(position, "_repr_svg_", None):
        return image_tag(draw(), plain(repr(position)))
    return str(position._repr_html_())  # type: ignore[attr-defined]
