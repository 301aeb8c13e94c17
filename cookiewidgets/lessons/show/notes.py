"""What a lesson says back to a learner: a card in a notebook, and plain text anywhere else."""

from base64 import b64encode
from dataclasses import dataclass
from typing import Any

from ...html import FAINT, FONT, GOOD, LINE, WARN, div, plain, pre, safe
from ...screens.kept_answers import FORMAT, KEY
from ...widgets.pictures import live_bundle, picture_of
from ..formulas.typeset import for_notebook
from ..judge.judging import hints_after
from ..variant import Variant
from ..verdicts import Verdict

CALM = "#5b8fc7"
COLORS = {"right": GOOD, "partial": WARN, "wrong": WARN, "broken": WARN}
MARKS = {GOOD: "\N{CHECK MARK}", WARN: "!", CALM: "\N{MIDLINE HORIZONTAL ELLIPSIS}"}


@dataclass(repr=False)
class Note:
    """A title and a message. It is true when it reports success."""

    color: str
    title: str
    message: str
    details: str = ""
    """An error, or what the learner's code printed."""
    hints: tuple[str, ...] = ()
    """Folded away, each inside the one before."""
    footer: str = ""
    """A last line, for plain text only."""
    widget: Any = None
    """Shown in the card's place, where widgets can be."""

    more: str = ""
    """HTML of our own, to go under the message."""
    download: tuple[str, bytes] | None = None
    """The name and the content of a file, for a button that downloads it."""
    checked: str | None = None
    """The exercise that this is the verdict on."""
    verdict: Verdict | None = None
    prompt: str = ""
    """What was asked, as plain text."""
    above: str = ""
    """What was asked, as HTML of our own."""

    @property
    def points(self) -> float:
        """What the answer earned."""
        return 0 if self.verdict is None else self.verdict.points

    @property
    def is_done(self) -> bool:
        return self.verdict is not None and self.verdict.is_done

    def __bool__(self) -> bool:
        return self.color == GOOD

    def __repr__(self) -> str:
        lines = [self.prompt, f"{self.title} {self.message}", self.details, self.footer]
        return plain("\n".join(filter(None, lines)))

    def html(self) -> str:
        mark = div(
            f"flex:none;width:24px;height:24px;border-radius:50%;background:{self.color};"
            "color:#fff;font-weight:700;line-height:24px;text-align:center",
            f'<span aria-hidden="true">{MARKS[self.color]}</span>',
        )
        words = div(
            "min-width:0;padding-top:1px",
            f"<b>{safe(self.title)}</b> {for_notebook(self.message)}",
            div("margin-top:6px", pre(self.details)) if self.details else "",
            self.more,
            _download_button(*self.download) if self.download else "",
            _folded(self.hints, "Show a hint"),
        )
        style = (
            "display:flex;gap:12px;box-sizing:border-box;max-width:760px;margin:4px 0;"
            f"padding:12px 16px;border-radius:12px;border:1px solid {LINE};background:{FAINT};"
            f"border-left:5px solid {self.color};overflow-wrap:anywhere;{FONT}"
        )
        kind = "cookiewidgets-note tex2jax_ignore mathjax_ignore"
        return f'<div class="{kind}" role="status" style="{style}">{mark}{words}</div>'

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        live, for_host = live_bundle(self.widget) if self.widget else ({}, {})
        picture = picture_of(self.widget) or ""
        data = {**live, "text/plain": repr(self), "text/html": self.above + picture + self.html()}
        checks = {KEY: {"format": FORMAT, "checks": {self.checked: self.is_done}}}
        return data, for_host | (checks if self.checked else {})


def note_on(variant: Variant, verdict: Verdict) -> Note:
    """The card for a verdict, with the hints folded into it if they may help."""
    color = COLORS.get(verdict.status, CALM)
    hints = hints_after(variant, verdict)
    footer = f'For a nudge, run hint("{variant.definition.name}").' if hints else ""
    said = verdict.title, verdict.message, verdict.details
    return Note(color, *said, hints, footer, verdict=verdict)


def hints_card(hints: tuple[str, ...]) -> str:
    folded = _folded(hints, "Show a hint")
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{FONT}">{folded}</div>'


def _download_button(name: str, content: bytes) -> str:
    address = f"data:application/octet-stream;base64,{b64encode(content).decode()}"
    style = (
        "display:inline-block;margin-top:8px;padding:0 18px;border-radius:22px;line-height:44px;"
        "background:#70406f;color:#fff;font-weight:700;text-decoration:none"
    )
    return f'<a download="{safe(name)}" href="{address}" style="{style}">Download {safe(name)}</a>'


def _folded(hints: tuple[str, ...], label: str) -> str:
    if not hints:
        return ""
    summary = f'<summary style="cursor:pointer;padding:4px 0;font-weight:600">{label}</summary>'
    first, rest = for_notebook(hints[0]), _folded(hints[1:], "One more")
    return f"<details>{summary}{first}{rest}</details>"
