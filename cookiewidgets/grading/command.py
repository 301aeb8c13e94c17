"""What the two commands do, from the first file read to the last line printed."""

import io
import re
import signal
import tempfile
import threading
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path

from ..arena.check_bot import examine
from ..arena.progress import progress_bar
from ..arena.report import Report
from ..arena.settings import Settings
from ..arena.tournament import worker_count
from ..engine.checks import whole_number
from ..engine.words import counted, listed
from ..html import plain
from ..workers.pool import NoWorkers, Pool
from .download import Download, is_litter, on_disk
from .entry import enter, limits_in
from .gradebook import write_all
from .marking import Marking, said
from .output_folder import draft_in, publish
from .roster import CODE, Student, Upload, roster

EXAMPLE = "example"


def grade_class(
    settings: Settings, source: Path, out: Path, deals: int, workers: int | None
) -> None:
    deals = whole_number("--deals", deals, 1)
    workers = worker_count("--workers", workers)
    if source.is_dir() and source.resolve() == out.resolve():
        raise ValueError(
            f"{out} holds the hand-ins. Give --out another, such as {out / 'results'}."
        )
    with _scratch() as scratch, draft_in(out) as draft, ExitStack() as opened:
        if str(source) == EXAMPLE and not source.exists():
            source = draft / "example-class.zip"
            source.write_bytes(example_class(settings.game.short_name))
        students = _students(Download(source, out, scratch, opened), source)
        marking = Marking(settings, deals, workers, scratch)
        _say(f"Found {counted(len(students), 'student')}. Loading their bots.")
        with progress_bar("students", logged=True) as progress:
            marking.admit(students, progress)
        opened.close()
        _say(*marking.estimate())
        with progress_bar(logged=True) as progress:
            marking.play(progress)
        write_all(marking, draft)
        moved = publish(draft, out)
    _say(*_summary(marking), *moved)
    _say(
        f"\nThe results are in {out}: start with leaderboard.html and grades.csv.",
        f"To get the same again, add --seed {settings.seed}",
    )


def _students(download: Download, source: Path) -> list[Student]:
    students, left_out = roster(download.files)
    _say(*download.notes[:10])
    if left_out:
        more = [f"{len(left_out) - 10:,} more"] if len(left_out) > 10 else []
        _say(f"Not counted as anyone's hand-in: {listed([*left_out[:10], *more])}")
    if not students:
        raise ValueError(
            f"There are no hand-ins in {source}. Give the course site's download, or a folder "
            "with a file or a folder for each student."
        )
    return students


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


def check_file(settings: Settings, path: Path) -> bool:
    """Print the report on one hand-in, and say whether it passed."""
    if not path.exists():
        raise ValueError(f"There is no file called {path}. Check its spelling and its folder.")
    with _scratch() as scratch, ExitStack() as opened, Pool(1, limits_in(scratch)) as pool:
        student = _lone_student(path, scratch, opened)
        reading = enter(student, settings, scratch / "bot0", pool).reading
        if reading.trouble:
            _say(f"{path.name} is not ready yet.", said(reading.trouble))
            _say(*[f"What to change: {reading.trouble.advice}"] if reading.trouble.advice else [])
            return False
        assert reading.entrant
        report = Report(examine(pool, settings, reading.entrant))
    _say(repr(report), *reading.notes)
    if reading.helpers:
        _say(f"It needs {listed(reading.helpers)} too, so hand in every one of these files.")
    if reading.uses:
        _say(f"It uses {listed(reading.uses)}, and the gradebook will say so.")
    return report.ok


def _lone_student(path: Path, scratch: Path, opened: ExitStack) -> Student:
    """A file may use those beside it. A zip or a folder is taken whole."""
    if path.is_dir() or path.suffix.lower() == ".zip":
        files = Download(path, scratch, scratch, opened).files
        return Student(path.name, uploads=[Upload(file) for file in files if file.parts[-1]])
    student = Student(path.name, uploads=[Upload(on_disk(path))])
    beside = sorted(p for p in islice(path.parent.iterdir(), 10_000) if not is_litter(p.name))
    below = [p for folder in beside if folder.is_dir() for p in islice(folder.glob("*.*"), 50)]
    student.shared = [
        Upload(on_disk(each, each.relative_to(path.parent).parts[:-1]))
        for each in [*beside, *below]
        if each != path and each.is_file() and (each.suffix == ".py" or not CODE.search(each.name))
    ]
    return student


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


@contextmanager
def _scratch() -> Iterator[Path]:
    """A folder that is removed however the command ends, even if it is told to terminate."""
    main = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGTERM, signal.default_int_handler) if main else None
    try:
        with tempfile.TemporaryDirectory(
            prefix="cookiewidgets-", ignore_cleanup_errors=True
        ) as name:
            yield Path(name).resolve()
    except NoWorkers as reason:
        raise ValueError(f"Handed-in code runs only in worker processes, and {reason}.") from None
    finally:
        if before is not None:
            signal.signal(signal.SIGTERM, before)


def _say(*lines: str) -> None:
    for line in lines:
        print(plain(line), flush=True)
