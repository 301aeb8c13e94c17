"""What `check_bot` has to say, as text and as HTML."""

import re
import textwrap
from dataclasses import dataclass

from ..learner.tracebacks import Quote
from .looks import BAD, FAINT, GOOD, LINE, MONO, QUIET, WARN, card, div, plain, pre, safe
from .teachers.teacher import Finding

NEXT = "It kept the rules and never got stuck. To see how strong it is, try cw.tournament."
LABEL = "margin:10px 0 3px;font-size:11px;font-weight:700;letter-spacing:.06em;opacity:.75"


@dataclass(frozen=True, repr=False)
class Report:
    """What `check_bot` returns. It shows itself in a notebook, and prints as plain text."""

    _name: str
    _game: str
    _findings: tuple[Finding, ...]
    _faulty: bool
    _tried: str = ""
    _notes: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether the bot made only legal moves, in time, and was not stuck."""
        return not self._findings

    def __bool__(self) -> bool:
        return self.ok

    def _title(self) -> tuple[str, str]:
        if self._faulty:
            return f"{self._name} is not ready yet", f"{self._game}. Fix this, then check again."
        verdict = "is ready to play" if self.ok else "keeps the rules, but gets stuck"
        return f"{self._name} {verdict}", f"{self._game}. It made {self._tried}."

    def __repr__(self) -> str:
        parts = ["{}.\n{}".format(*self._title())]
        parts += [_as_text(self._name, finding) for finding in self._findings] or [NEXT]
        return plain("\n\n".join([*parts, *self._notes]))

    def _repr_html_(self) -> str:
        color = GOOD if self.ok else BAD if self._faulty else WARN
        parts = [_as_html(self._name, finding, color) for finding in self._findings]
        notes = [div(f"margin-top:8px;{QUIET}", safe(note)) for note in self._notes]
        return card(color, *self._title(), *parts or [div("margin-top:8px", NEXT)], *notes)


def _as_text(name: str, finding: Finding) -> str:
    fault = finding.fault
    lines = [f"{name} {fault.what}", *([f"    {fault.quote}"] if fault.quote else [])]
    lines.append(f"What to change: {fault.advice}")
    if finding.printed:
        lines.append(f"It printed:\n{textwrap.indent(_start_of(finding.printed), '    ')}")
    if finding.view is not None:
        lines.append(f"The position: {finding.view!r}")
    return "\n".join(lines)


def _as_html(name: str, finding: Finding, color: str) -> str:
    from .. import art

    fault, box = finding.fault, f"padding:8px 10px;border-radius:8px;background:{FAINT}"
    words = [div("font-size:15px;font-weight:600", safe(f"{name} {fault.what}"))]
    if quote := fault.quote:
        words += [div(LABEL, safe(f"Line {quote.number}, in {quote.function}"))]
        words += [_listing(quote, color)] if quote.lines else []
    words += [div(LABEL, "What to change"), div("white-space:pre-line", _with_code(fault.advice))]
    if finding.printed:
        words += [div(LABEL, "It printed"), div(box, pre(_start_of(finding.printed)))]
    columns = [div("flex:5 1 320px;min-width:0", *words)]
    if finding.view is not None:
        picture = art.image_tag(finding.view._repr_svg_(), plain(repr(finding.view)))
        caption = div(QUIET, f"What it saw, from seat {finding.view.seat}.")
        columns.append(div("flex:4 1 260px;min-width:0;text-align:center", picture, caption))
    rule = f"margin-top:12px;padding-top:12px;border-top:1px solid {LINE}"
    return div(f"display:flex;flex-wrap:wrap;gap:12px 20px;{rule}", *columns)


def _with_code(advice: str) -> str:
    """What is between backticks is set as code."""
    style = f"{MONO};padding:1px 4px;border-radius:4px;background:{FAINT}"
    return re.sub(r"`([^`]+)`", rf'<span style="{style}">\1</span>', safe(advice))


def _listing(quote: Quote, color: str) -> str:
    """The line, marked, among its neighbors."""
    numbers = [number for number in quote.lines if -3 <= number - quote.number <= 1]
    texts = textwrap.dedent("\n".join(quote.lines[number] for number in numbers)).split("\n")
    marked = f"background:{color}30;box-shadow:inset 3px 0 {color}"
    rows = [
        div(
            f"display:flex;gap:10px;padding:1px 10px;{marked if number == quote.number else ''}",
            div(f"{MONO};flex:none;min-width:2ch;text-align:right;opacity:.85", str(number)),
            pre(text),
        )
        for number, text in zip(numbers, texts, strict=False)
    ]
    return div(f"padding:6px 0;border-radius:8px;background:{FAINT}", *rows)


def _start_of(printed: str) -> str:
    start = "\n".join(printed[:400].splitlines()[:6])
    return start if start.strip() == printed.strip() else f"{start}\n..."
