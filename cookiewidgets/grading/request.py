"""What the instructor asked of a class's download, and who is in it."""

from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from .console import say
from .downloads import CODE, Download, Student, Upload, find_students, is_litter, on_disk
from .rosters import Matching, Roster, match


@dataclass(frozen=True)
class Request:
    source: Path
    out: Path
    workers: int
    layout: str = ""
    encoding: str = ""
    roster: Roster | None = None
    points: float | None = None

    def __post_init__(self) -> None:
        if self.source.is_dir() and self.source.resolve() == self.out.resolve():
            another = self.out / "results"
            raise ValueError(
                f"{self.out} holds the hand-ins. Give --out another, such as {another}."
            )

    def read(self, scratch: Path, opened: ExitStack) -> tuple[list[Student], Matching | None]:
        """The students, and their rows in the roster. It says what it found."""
        download = Download(self.source, self.out, scratch, opened, encoding=self.encoding)
        found = find_students(download.files, self.layout)
        if not found.students:
            raise ValueError(
                f"There are no hand-ins in {self.source}. Give the course site's download, or a "
                "folder with a file or a folder for each student."
            )
        say(*found.lines(), *download.notes[:10])
        if not self.roster:
            return found.students, None
        matching = match(self.roster, found.students)
        say(*self.roster.lines(), *matching.lines())
        return found.students, matching


def lone_student(path: Path, scratch: Path, opened: ExitStack) -> Student:
    """A file may use those beside it. A zip or a folder is taken whole."""
    if path.is_dir() or path.suffix.lower() == ".zip":
        files = Download(path, scratch, scratch, opened).files
        return Student(path.name, uploads=[Upload(file) for file in files if not file.is_folder])
    student = Student(path.name, uploads=[Upload(on_disk(path))])
    beside = sorted(p for p in islice(path.parent.iterdir(), 10_000) if not is_litter(p.name))
    below = [p for folder in beside if folder.is_dir() for p in islice(folder.glob("*.*"), 50)]
    student.shared = [
        Upload(on_disk(each, each.relative_to(path.parent).parts[:-1]))
        for each in [*beside, *below]
        if each != path and each.is_file() and (each.suffix == ".py" or not CODE.search(each.name))
    ]
    return student
