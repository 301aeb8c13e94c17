"""Whose file is whose. One layout is chosen for the whole download, or else it is refused."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ....engine.words import counted, listed
from . import by_hand, name_clues
from .files import File, Parts
from .lms import LMS_READERS, canvas, github, gradescope
from .students import Claim, Student, gathered

TITLES = {
    "canvas": "Canvas download",
    "moodle": "Moodle download",
    "blackboard": "Blackboard download",
    "brightspace": "Brightspace download",
    "gradescope": "Gradescope download",
    "github": "GitHub Classroom download",
    "sections": "Folders of sections",
    "folders": "A file or a folder each",
}
LAYOUTS = tuple(TITLES)

Claims = dict[File, Claim]


@dataclass
class Found:
    """The `students` in order of name, the files that are nobody's, and anything in doubt."""

    layout: str
    students: list[Student]
    left_out: list[str]
    notes: list[str]

    def lines(self) -> Iterator[str]:
        """What to tell the instructor before anything runs. No code is left out unnamed."""
        yield f"Found {counted(len(self.students), 'student')} (layout: {TITLES[self.layout]})."
        yield from self.notes
        code = [path for path in self.left_out if name_clues.CODE.search(path)]
        other = [path for path in self.left_out if not name_clues.CODE.search(path)]
        more = [f"{len(other) - 30:,} more"] if len(other) > 30 else []
        if self.left_out:
            yield f"Ignored (not a student's work): {listed([*code, *other[:30], *more])}"


def find_students(files: Sequence[File], layout: str = "") -> Found:
    """Give every file to one student, or list it as left out. `layout` is one of LAYOUTS."""
    if layout and layout not in LAYOUTS:
        raise ValueError(f"There is no layout called {layout}. Choose {listed(LAYOUTS, 'or')}.")
    files = [file for file in files if file.parts != ("",)]
    lms, claims = _lms(files, layout)
    rest = dict(_the_rest(files, lms, claims) if lms else by_hand.claims(files, layout))
    students = gathered([*claims.values(), *rest.values()])
    if not lms and layout in ("", "github") and github.identify(students, sure=bool(layout)):
        layout = "github"
    layout = lms or layout or ("sections" if any(s.section for s in students) else "folders")
    unclaimed = [file for file in files if file not in claims and file.parts not in rest]
    left_out = [f.path for f in unclaimed if f.parts[-1] not in ("", gradescope.METADATA)]
    added = [student.label for student in students if lms and not student.lms]
    notes = (
        [f"Not from the LMS, so each is taken as one student: {listed(added)}."] if added else []
    )
    notes += [f"{student.label}: {note}" for student in students for note in student.notes]
    return Found(layout, students, left_out, [*notes, *_twins(students)])


def _lms(files: Sequence[File], layout: str) -> tuple[str, Claims]:
    """The LMS that `layout` names, or else the one that explains the download as a whole."""
    if layout not in LMS_READERS:
        return ("", {}) if layout else _likeliest_lms(files)
    if not (claims := LMS_READERS[layout](files)):
        raise ValueError(
            f"No file here is named as in a {TITLES[layout]}. Leave out --layout, or choose "
            f"another of {listed(LAYOUTS, 'or')}."
        )
    return layout, claims


def _likeliest_lms(files: Sequence[File]) -> tuple[str, Claims]:
    root = name_clues.common_start(
        [file.parts[:-1] for file in name_clues.handed_in(files) or files]
    )
    readings = {lms: read(files) for lms, read in LMS_READERS.items()}
    readings = {s: c for s, c in readings.items() if c and _is_believable(files, s, c, root)}
    if not readings:
        return "", {}
    lms = max(readings, key=lambda lms: sum(map(name_clues.is_code, readings[lms])))
    claims = readings[lms]
    for other, theirs in readings.items():
        if stray := [file for file in theirs if file not in claims and name_clues.is_code(file)]:
            raise ValueError(
                f"This looks like a {TITLES[lms]}, but {stray[0].path} is named as in a "
                f"{TITLES[other]}. Grade each by itself, or give --layout {lms}."
            )
    if lms == "canvas" and canvas.may_be_several([*claims.values()]):
        raise ValueError(
            f"It is unclear whether {listed(file.path for file in [*claims][:3])} are one "
            "student's. Give --layout canvas if they are, or --layout folders for a student each."
        )
    return lms, claims


def _is_believable(files: Sequence[File], lms: str, claims: Claims, root: Parts) -> bool:
    """Not if the names like an LMS's are inside people's own folders, or are a few among others."""
    found = list(claims.values())
    students, homes = len({claim.key for claim in found}), {claim.home for claim in found}
    if students < len(homes) or (lms == "canvas" and not canvas.is_believable(found, root)):
        return False
    others = len(
        {c.key for _, c in _the_rest(files, lms, claims) if name_clues.is_code(c.upload.file)}
    )
    if any(len(home) <= len(root) for home in homes):
        return lms != "canvas" or others <= students
    return others < students


def _the_rest(files: Sequence[File], lms: str, claims: Claims) -> by_hand.Claims:
    """Code or a folder beside an LMS's files, such as work that came by email, gets a row too."""
    homes = {claim.home[:n] for claim in claims.values() for n in range(len(claim.home) + 1)}
    beside = defaultdict(list)
    for file in (file for file in files if file not in claims):
        depth = max(n for n in range(len(file.parts)) if file.parts[:n] in homes)
        if file.parts[depth + 1 :] or name_clues.is_code(file):
            beside[file.parts[:depth]].append(file.at(file.parts[depth:]))
    for home, own in beside.items():
        yield from by_hand.at_the_top(own, lms, home, section=home)


def _twins(students: Sequence[Student]) -> Iterator[str]:
    """Rows that may be one student's are kept apart. Each gets a note."""
    groups = defaultdict(list)
    for student in students:
        name = name_clues.words_of(name_clues.SAVED_AGAIN.sub("", student.name))
        groups[student.id or tuple(name)].append(student)
    for twins in (group for shared, group in groups.items() if shared and group[1:]):
        yield (
            f"{listed(each.label for each in twins)} may be the same student. They are graded "
            "separately, so check which should count."
        )
        for student in twins:
            student.notes.append("Another hand-in may be from the same student.")
