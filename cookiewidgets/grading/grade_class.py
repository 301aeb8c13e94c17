"""What `cookiewidgets tournament` does, from the first file read to the last line printed."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from ..arena.progress import progress_bar
from .aliases import aliases_for, instructors_key
from .conditions import Conditions
from .console import say, scratch_folder
from .journal import Journal, key_for
from .marking import Marking
from .output_folder import draft_in, publish
from .request import Request, resumable
from .result_files import write_all

EXAMPLE = "example"


def grade_class(conditions: Conditions, request: Request, *, any_seed: bool) -> None:
    """With `any_seed`, a run that was stopped keeps the one that it had."""
    out = request.out
    with scratch_folder() as scratch, draft_in(out) as draft, ExitStack() as opened:
        journal = opened.enter_context(Journal(out))
        if any_seed and (seed := journal.get(key_for("seed"))) is not None:
            conditions = replace(conditions, settings=replace(conditions.settings, seed=seed))
        if str(request.source) == EXAMPLE and not request.source.exists():
            request = replace(request, source=draft / "example-class.zip")
            request.source.write_bytes(example_class(conditions.game))
        students, matching = request.read(scratch, opened)
        key, warnings = instructors_key()
        marking = Marking(conditions, students, aliases_for(students, key), scratch, journal)
        say(*warnings, *marking.estimate(request.workers))
        journal.put(key_for("seed"), conditions.settings.seed)
        with resumable(), progress_bar(logged=True) as progress:
            marking.play(request.workers, progress)
            opened.close()
            said = write_all(marking, draft, request.points, request.roster, matching)
        said += publish(draft, out)
        journal.discard()
    say(*_summary(marking), *marking.slowest(), *matching.lines() if matching else [], *said)
    say(f"\nThe results are in {out}: start with grades.csv and leaderboard.html.")
    say(f"To get the same again, add --seed {conditions.settings.seed}")


def _summary(marking: Marking) -> Iterator[str]:
    yield ""
    for mark in marking.marks[:5]:
        if mark.rank:
            line = mark.standing
            span = f"({line.low:.0%} to {line.high:.0%})"
            yield f"{mark.rank:>3}. {line.score:>6.1%} {span:<14} {mark.student.label}"
    troubled = [mark for mark in marking.marks if mark.status != "ok"]
    yield f"\n{len(marking.marks) - len(troubled)} of {len(marking.marks)} played without a fault."
    yield from (f"  {mark.student.label}: {mark.status[:200]}" for mark in troubled[:30])


def example_class(game: str) -> bytes:
    """A zip like Canvas's, of invented bots. They are kept as text, as some are broken."""
    text = Path(__file__).with_name(f"example-{game}.txt").read_text(encoding="utf-8")
    _, *pieces = re.split(r"(?m)^==> (.+)\n", text)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, code in zip(pieces[::2], pieces[1::2], strict=True):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, code.strip() + "\n")
    return content.getvalue()
