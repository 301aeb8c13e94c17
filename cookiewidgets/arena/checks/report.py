"""What `check_bot` has to say, as text and as HTML."""

import textwrap
from dataclasses import dataclass

from ...html import (
    BAD,
    FAINT,
    GOOD,
    LINE,
    MONO,
    QUIET,
    WARN,
    card,
    div,
    plain,
    pre,
    safe,
    with_code,
)
from ...learner.tracebacks import Quote
from .trials import Finding

NEXT = "It kept the rules and never got stuck. To see how strong it is, try cw.tournament."
LABEL = "margin:10px 0 3px;font-size:11px;font-weight:700;letter-spacing:.06em;opacity:.75"


@dataclass(frozen=True)
class Examination:
    """What came of trying a bot. `tried` says how much it played without a fault."""

    name: str
    game: str
    findings: tuple[Finding, ...] = ()
    tried: str = ""
    notes: tuple[str, ...] = ()

    @property
    def is_faulty(self) -> bool:
        return any(finding.fault.kind != "stuck" for finding in self.findings)

    def heading(self) -> tuple[str, str]:
        if self.is_faulty:
            return f"{self.name} is not ready yet", f"{self.game}. Fix this, then check again."
        verdict = "keeps the rules, but gets stuck" if self.findings else "is ready to play"
        return f"{self.name} {verdict}", f"{self.game}. It made {self.tried}."


class Report:
    """What `check_bot` returns. It shows itself in a notebook, and prints as plain text."""

    def __init__(self, found: Examination) -> None:
        self._found = found

    @property
    def ok(self) -> bool:
        """Whether the bot made only legal moves, in time, and was not stuck."""
        return not self._found.findings

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        found = self._found
        parts = [_as_text(found.name, finding) for finding in found.findings] or [NEXT]
        return plain("\n\n".join([".\n".join(found.heading()), *parts, *found.notes]))

    def _repr_html_(self) -> str:
        return as_html(self._found)


def as_html(found: Examination) -> str:
    color = BAD if found.is_faulty else WARN if found.findings else GOOD
    parts = [_as_html(found.name, finding, color) for finding in found.findings]
    notes = [div(f"margin-top:8px;{QUIET}", safe(note)) for note in found.notes]
    return card(color, *found.heading(), *parts or [div("margin-top:8px", NEXT)], *notes)


def _as_text(name: str, finding: Finding) -> str:
    fault = finding.fault
    lines = [f"{name} {fault.what}", *([f"    {fault.quote}"] if fault.quote else [])]
    lines.append(f"What to change: {fault.advice}")
    if finding.printed:
        lines.append(f"It printed:\n{textwrap.indent(_start_of(finding.printed), '    ')}")
    if finding.position:
        lines.append(f"The position: {finding.position}")
    return "\n".join(lines)


def _as_html(name: str, finding: Finding, color: str) -> str:
    from ... import art

    fault, box = finding.fault, f"padding:8px 10px;border-radius:8px;background:{FAINT}"
    words = [div("font-size:15px;font-weight:600", safe(f"{name} {fault.what}"))]
    if quote := fault.quote:
        words += [div(LABEL, safe(f"Line {quote.number}, in {quote.function}"))]
        words += [_listing(quote, color)] if quote.lines else []
    words += [div(LABEL, "What to change"), div("white-space:pre-line", with_code(fault.advice))]
    if finding.printed:
        words += [div(LABEL, "It printed"), div(box, pre(_start_of(finding.printed)))]
    columns = [div("flex:5 1 320px;min-width:0", *words)]
    if finding.position:
        picture = art.image_tag(finding.picture, plain(finding.position))
        caption = div(QUIET, f"What it saw, from seat {fault.seat}.")
        columns.append(div("flex:4 1 260px;min-width:0;text-align:center", picture, caption))
    rule = f"margin-top:12px;padding-top:12px;border-top:1px solid {LINE}"
    return div(f"display:flex;flex-wrap:wrap;gap:12px 20px;{rule}", *columns)


def _listing(quote: Quote, color: str) -> str:
    """The line, marked, among its neighbors."""
    numbers = quote.nearby()
    texts = textwrap.dedent("\n".join(numbers.values())).split("\n")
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
