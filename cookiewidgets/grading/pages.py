"""Pages for the instructor and for each student, from the Jinja templates beside this file."""

import shlex
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from ..arena.report import as_html
from ..art import layout, pieces
from ..engine.words import counted, listed
from ..html import plain, with_code
from .marking import Mark, Marking

LOST_GAME = "lost-game.json"


def leaderboard(marking: Marking, homes: Mapping[str, str] | None) -> str:
    return _render("leaderboard", marking, homes=homes, aliases=[m.alias for m in marking.marks])


def feedback(marking: Marking, mark: Mark) -> str:
    found, report = mark.grade.examination, ""
    if found and found.findings:  # How far a slow check got depends on the clock.
        tried = "only legal moves" if found.notes else found.tried
        report = Markup(as_html(replace(found, tried=tried, notes=())))
    return _render(
        "feedback", marking, mark=mark, grade=mark.grade, report=report, aliases=[mark.alias]
    )


def _render(page: str, marking: Marking, **values: object) -> str:
    conditions, settings = marking.conditions, marking.conditions.settings
    shared = {"game": settings.game, "seed": settings.seed, "conditions": conditions}
    return render(page, **vars(marking) | shared | values)


def render(page: str, /, **values: object) -> str:
    return plain(_templates().get_template(f"{page}.html").render(values))


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        trim_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.globals["lost_game"] = LOST_GAME
    templates.filters.update(card=_card, picture=_picture, counted=counted, listed=listed)
    templates.filters["with_code"] = lambda text: Markup(with_code(text))
    templates.filters["quoted"] = shlex.quote
    templates.filters["number"] = "{:,}".format
    return templates


def _card(alias: str) -> str:
    color, character, _ = alias.split()
    return f"{color.lower()}-{character}"


@cache
def _picture(name: str) -> Markup:
    """A card or the bell, as the end of a data URL."""
    drawing = pieces.bell() if name == "bell" else pieces.card(name)
    return Markup(quote(layout.svg(drawing, ""), safe=" =:/,;"))
