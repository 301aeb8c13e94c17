"""Folders that no LMS has named: a file or a folder each, perhaps in sections."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ....engine.words import listed
from . import name_clues
from .files import File, Parts
from .students import Claim, Student, Upload

SECTION = re.compile(
    r"(?i)([a-z]{2,5} ?\d{3,4}[\W_]+)?"  # The course, as in CS101.
    r"((sections?|sec|period|class|lab|block|cohort|tutorial|recitation|seminar|late|submissions"
    r"|e-?mail(s|ed)?|morning|afternoon|evening|am|pm|(mon|tues|wednes|thurs|fri)day)"
    r"[\W_]*){1,3}((?<=[\W_])\w|(?<=[\W_])\w\d+|\d+\w?)?"
)
WORK = re.compile(
    r"(my)?(bots?|swap|box|cookie|player|agent|strategy|code|work|solution|notebooks?)|my|main|src"
    r"|lib|helpers?|utils?|tests?|data|lesson|homework|hw|lab|assignment|submission|project|part"
    r"|exercise|untitled|final|draft|old|new|copy|backup|version|v|try|attempt|first|second|best"
    r"|random|greedy|memory|smart|simple|train|tune|run|play|experiments?|scratch|\d{1,4}"
)
CROWDED = "It holds several programs. If they are several students', give each a folder."

Claims = Iterator[tuple[Parts, Claim]]
"""Each is for the file at that path."""


def claims(files: Sequence[File], layout: str, home: Parts = ()) -> Claims:
    """`layout` is "sections", "folders" or "github", or is empty to go by the folders' names."""
    kept = [file for file in files if file.parts[1:] or not name_clues.is_nobodys(file.parts[0])]
    tops, within = [*name_clues.entries(kept)], name_clues.inside(kept)
    if (
        len(tops) == 1
        and all(file.parts[1:] for file in kept)
        and not name_clues.is_one_hand_in(within)
    ):
        return claims(within, layout, (*home, tops[0]))  # A folder around the whole class.
    return at_the_top(files, layout, home)


def at_the_top(
    files: Sequence[File],
    layout: str,
    home: Parts,
    section: Parts = (),
    shared: Sequence[Upload] = (),
) -> Claims:
    """Each file or folder is one student's, unless it is a section or is plainly nobody's.

    Beside an LMS's files, the `layout` is that LMS's.
    """
    folders = {
        n: kept for n, own in name_clues.entries(files).items() if (kept := name_clues.inside(own))
    }
    sections = [name for name in folders if _is_a_section(name, folders[name], layout)]
    own = {name: folders[name] for name in folders if name not in sections}
    crowded = [] if layout else _crowded(own, bool(sections))
    files = [file for file in files if file.parts[0] not in sections]
    shared = [*shared, *_helpers(files)]
    for file in files:
        top, *rest = file.parts
        if rest or not (Upload(file) in shared or name_clues.is_nobodys(top)):
            name = re.sub(r"(?i)\.zip$", "", top) if rest else name_clues.stem(top)
            student = Student(name, section="/".join(section), shared=shared)
            student.notes += [CROWDED] * (top in crowded)
            yield (*home, *file.parts), Claim(student, Upload(file.at(tuple(rest or [top]))), home)
    within = "folders" if layout == "sections" else layout
    for name in sections:
        yield from at_the_top(folders[name], within, (*home, name), (*section, name), shared)


def _helpers(files: Sequence[File]) -> list[Upload]:
    """Files at the top that others there import, and that have no bot of their own."""
    wanted = {f"{name}.py" for name in name_clues.imported(files)}
    modules = [file for file in files if file.path in wanted]
    return [
        Upload(file) for file in modules if not re.search(r"(?i)(def|class) \w*bot\b", file.text())
    ]


def _is_a_section(name: str, files: Sequence[File], layout: str) -> bool:
    if layout in ("sections", "folders", "github"):
        return layout == "sections"
    return bool(SECTION.fullmatch(name_clues.stem(name))) and not name_clues.is_one_hand_in(files)


def _crowded(folders: dict[str, list[File]], beside_sections: bool) -> list[str]:
    """The odd folder with several programs is one student's. Any more doubt is a ValueError."""
    works = {name: {*name_clues.separate_works(files)} for name, files in folders.items()}
    seen = Counter(work for names in works.values() for work in names)
    set_by_the_task = {work for work in seen if seen[work] > max(1, len(works) / 2)}
    people = {name: _people(name, works[name] - set_by_the_task) for name in works}
    crowded = [name for name in people if len(people[name]) > 1]
    is_odd = 2 * len(crowded) <= len(works) and not beside_sections
    for name in crowded:
        if not is_odd or all(map(name_clues.FULL_NAME.fullmatch, people[name])):
            raise ValueError(
                f"It is unclear whose files these are: {name} holds {listed(people[name][:4])}. "
                "Give --layout sections if such a folder holds several students, or --layout "
                "folders if it is one hand-in."
            )
    return crowded


def _people(folder: str, works: set[str]) -> list[str]:
    """Those names that say more than the folder's own name and such words as my_bot_v2."""
    own = name_clues.words_of(folder)
    stems = {name_clues.stem(work) for work in works if not name_clues.ASKED_FOR.fullmatch(work)}
    return sorted(
        s for s in stems if not all(w in own or WORK.fullmatch(w) for w in name_clues.words_of(s))
    )
