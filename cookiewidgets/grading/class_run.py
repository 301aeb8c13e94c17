"""The frame of a command that goes through a class: it can be stopped, and it publishes once."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..arena.progress import Progress, progress_bar
from .console import say, scratch_folder
from .journal import Journal
from .output_folder import draft_in, publish

MOST_LISTED, MOST_CHARACTERS = 30, 200


@dataclass(frozen=True)
class ClassRun:
    """`draft` holds the results until they go to `out`. `opened` is closed before they are made."""

    out: Path
    scratch: Path
    draft: Path
    journal: Journal
    opened: ExitStack

    @contextmanager
    def working(self, things: str) -> Iterator[Progress]:
        """Around the long part, which counts `things` and keeps what is done in the journal."""
        with _resumable(), progress_bar(things, logged=True) as progress:
            yield progress

    def finish(self, write: Callable[[Path], list[str]]) -> list[str]:
        """Have `write` fill the draft, and publish it. Both return what to tell the instructor."""
        with _resumable():
            self.opened.close()
            said = write(self.draft)
        said += publish(self.draft, self.out)
        self.journal.discard()
        return said


@contextmanager
def class_run(out: Path) -> Iterator[ClassRun]:
    with scratch_folder() as scratch, draft_in(out) as draft, ExitStack() as opened:
        yield ClassRun(out, scratch, draft, opened.enter_context(Journal(out)), opened)


def troubles(statuses: Mapping[str, str], fine: str) -> Iterator[str]:
    """From statuses by student: how many are ok, in the words `fine`, and who is not."""
    troubled = [(label, status) for label, status in statuses.items() if status != "ok"]
    yield f"\n{len(statuses) - len(troubled)} of {len(statuses)} {fine}."
    for label, status in troubled[:MOST_LISTED]:
        yield f"  {label}: {status[:MOST_CHARACTERS]}"


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, OSError):
        say("The run has stopped. Give the same command again, and it will go on from here.")
        raise
