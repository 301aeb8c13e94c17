"""What a lesson says back to a learner: a card in a notebook, and plain text anywhere else."""

from dataclasses import dataclass
from typing import Any

from ..html import FAINT, FONT, GOOD, LINE, WARN, div, plain, pre, safe, with_code

CALM = "#5b8fc7"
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

    def __bool__(self) -> bool:
        return self.color == GOOD

    def __repr__(self) -> str:
        lines = [f"{self.title} {self.message}", self.details, self.footer]
        return plain("\n".join(filter(None, lines)))

    def html(self) -> str:
        mark = div(
            f"flex:none;width:24px;height:24px;border-radius:50%;background:{self.color};"
            "color:#fff;font-weight:700;line-height:24px;text-align:center",
            f'<span aria-hidden="true">{MARKS[self.color]}</span>',
        )
        words = div(
            "min-width:0;padding-top:1px",
            f"<b>{safe(self.title)}</b> {with_code(self.message)}",
            div("margin-top:6px", pre(self.details)) if self.details else "",
            _folded(self.hints, "Show a hint"),
        )
        style = (
            "display:flex;gap:12px;box-sizing:border-box;max-width:760px;margin:4px 0;"
            f"padding:12px 16px;border-radius:12px;border:1px solid {LINE};background:{FAINT};"
            f"border-left:5px solid {self.color};overflow-wrap:anywhere;{FONT}"
        )
        kind = "cookiewidgets-note tex2jax_ignore mathjax_ignore"
        return f'<div class="{kind}" role="status" style="{style}">{mark}{words}</div>'

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = self.widget._repr_mimebundle_() if self.widget else {}
        return {**bundle, "text/plain": repr(self), "text/html": self.html()}


def _folded(hints: tuple[str, ...], label: str) -> str:
    if not hints:
        return ""
    summary = f'<summary style="cursor:pointer;padding:4px 0;font-weight:600">{label}</summary>'
    return f"<details>{summary}{with_code(hints[0])}{_folded(hints[1:], 'One more')}</details>"
