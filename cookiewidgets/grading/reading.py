"""From a student's files to one bot. This runs in a worker, where a strange file costs little."""

import __future__

import ast
import marshal
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..engine.words import listed
from ..learner.advice import BAD_SYNTAX
from ..learner.faults import Fault
from ..learner.tracebacks import Quote
from .cells import cells_of
from .find_bot import USUAL_NAMES, Choice, NoBotError, choose, uses
from .hand_in import MAIN, HandIn, Module, Part
from .needs import Program
from .roster import CODE
from .statements import DEFINITIONS, IMPORTS, Statement, imported, statements

COPY = re.compile(r"(?:-(\d{1,2})| ?\((\d{1,2})\)|-Copy(\d{1,2}))(?=\.\w+(/|$))")


class SourceFile(NamedTuple):
    """A file of code. It has `trouble` if it could not be read. A `spare` is only to import."""

    path: str
    number: int
    content: bytes
    trouble: str = ""
    spare: bool = False

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


@dataclass
class Reading:
    """What was made of a hand-in: an `entrant`, or else the `trouble`."""

    file: str = ""
    entrant: HandIn | None = None
    trouble: Fault | None = None
    notes: list[str] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)
    helpers: list[str] = field(default_factory=list)


class _UnreadableError(Exception):
    """The bot needs a statement that Python cannot read."""


def read(sources: Sequence[SourceFile], game: str, folder: str) -> Reading:
    latest = _latest(sources)
    options = [_Option(source, game) for source in latest.values() if not source.spare]
    wanted = {name for option in options for name in option.imports}
    best = max(options, key=lambda option: option.rank(wanted))
    reading = Reading(best.source.path, notes=best.notes)
    earlier = [p.path for p in sources if p is not best.source and _same(p, best.source)]
    others = [o.source.path for o in options if o is not best and o.is_rival(wanted)]
    if earlier:
        reading.notes.append(f"Uploaded more than once, so the later file, {reading.file}, plays.")
    if others:
        why = "the later file, " if best.source.number else ""
        reading.notes.append(
            f"Of several bots, {why}{reading.file} plays, not {listed(others[:5])}."
        )
    unread = [o.error for o in options if o.error and not isinstance(o.error, NoBotError)]
    reading.notes += [f"Passed over: {error}" for error in unread[:3] if best.choice]
    try:
        _build(reading, best, latest, folder)
    except _UnreadableError as error:
        reading.trouble = _syntax_error(error.args[0])
    except ValueError as error:
        reading.trouble = Fault("unusable", str(error), "")
    return reading


def _same(one: SourceFile, other: SourceFile) -> bool:
    return not one.spare and COPY.sub("", one.path) == COPY.sub("", other.path)


def _latest(sources: Sequence[SourceFile]) -> dict[str, SourceFile]:
    """By the name that its author gave it, the last upload of each file."""

    def lateness(source: SourceFile) -> tuple[bool, int, int]:
        copy = COPY.search(source.path)
        return not source.spare, source.number, int(copy[1] or copy[2] or copy[3]) if copy else 0

    return {COPY.sub("", source.path): source for source in sorted(sources, key=lateness)}


def _script(source: SourceFile) -> Program:
    if source.trouble:
        raise ValueError(source.trouble)
    cells, from_notebook = cells_of(source.name, source.content)
    return Program(statements(cells, magics=from_notebook), from_notebook=from_notebook)


class _Option:
    """A file that may hold the bot."""

    def __init__(self, source: SourceFile, game: str) -> None:
        self.source, self._game = source, game
        self.script = Program([], from_notebook=False)
        self.choice: Choice | None = None
        self.notes: list[str] = []
        self.error: ValueError | None = None
        try:
            self.script = _script(source)
            self.choice, self.notes = choose(self.script, game, source.name)
        except ValueError as error:
            self.error = error
        self.stem = CODE.sub("", COPY.sub("", source.name))
        self.imports = _imports(self.choice.needs if self.choice else []) - {self.stem}

    def is_rival(self, wanted: set[str]) -> bool:
        if self.choice is None or self.stem in wanted:
            return False
        return self.choice.fits and "bot" in self.choice.name.lower()

    def rank(self, wanted: set[str]) -> tuple[object, ...]:
        choice, name = self.choice, self.source.name.lower()
        return (
            self.stem not in wanted,
            self.is_rival(wanted),
            bool(choice and choice.fits),
            not isinstance(self.error, NoBotError),
            self.source.number,
            self._game in name,
            bool(choice and choice.name in USUAL_NAMES),
            bool(choice and choice.is_finished),
            "bot" in name,
            -self.source.path.count("/"),
            name.endswith(".py"),
            name,
        )


def _imports(needs: Sequence[Statement]) -> set[str]:
    """Every word of every import."""
    words = {word for s in needs for _, dotted in imported(s.node) for word in dotted.split(".")}
    nodes = (node for s in needs for node in ast.walk(s.node) if isinstance(node, ast.Import))
    return words | {word for node in nodes for a in node.names for word in a.name.split(".")}


def _build(reading: Reading, option: _Option, latest: dict[str, SourceFile], folder: str) -> None:
    script, choice, source = option.script, option.choice, option.source
    if choice is None:
        broken = [statement for statement in script.statements if statement.error]
        raise _UnreadableError(broken[-1]) if broken else option.error or ValueError()
    kept = script.to_run([choice.name], choice.end, bot=choice.name)
    reading.notes += script.skipped_changes(kept)[:3]
    owner = Path(folder).name
    modules = {
        MAIN: Module(source.name, _compiled(script, kept, f"{owner}/{source.name}", choice.name))
    }
    modules[""] = Module("__init__.py", ())
    nearby, needs = dict(_importable(source, latest)), list(choice.needs)
    found = uses(needs)
    while name := next((n for n in nearby if _imports(kept).issuperset(n.split("."))), None):
        path, helper = nearby.pop(name)
        other = _script(helper)
        names = {each for statement in other.statements for each in statement.binds}
        names -= {n for s in other.statements if s.experiment for n in s.binds}
        runs = other.to_run(names, len(other.statements))
        modules[name] = Module(path, _compiled(other, runs, f"{owner}/{path}"))
        for package in PurePosixPath(path).parents[:-1]:
            modules.setdefault(".".join(package.parts), Module(f"{package}/__init__.py", ()))
        named = names & (_imports(needs) | {word for s in needs for word in s.words})
        used = [other.statements[n] for n in sorted(other.needed(named, len(other.statements)))]
        kept, needs, found = [*kept, *runs], [*needs, *used], found | uses(used)
        reading.helpers.append(path)
    reading.entrant, reading.uses = HandIn(choice.name, modules, folder), sorted(found)


def _importable(
    main: SourceFile, latest: dict[str, SourceFile]
) -> Iterator[tuple[str, tuple[str, SourceFile]]]:
    """The .py files in and below the bot's folder, by module name. None hides a library of ours."""
    home = PurePosixPath(COPY.sub("", main.path)).parent
    for path, source in latest.items():
        whole = PurePosixPath(path)
        if source is not main and whole.suffix == ".py":
            near = whole.relative_to(home) if whole.is_relative_to(home) else whole
            parts = [part for part in near.with_suffix("").parts if part != "__init__"]
            if parts and parts[0] not in {*sys.stdlib_module_names, "cookiewidgets", MAIN}:
                yield ".".join(parts), (str(near), source)


def _compiled(
    script: Program, kept: Sequence[Statement], filename: str, bot: str = ""
) -> tuple[Part, ...]:
    lazy = any(
        ("annotations", "__future__.annotations") in imported(s.node) for s in script.statements
    )
    flags = __future__.annotations.compiler_flag if lazy else 0
    parts, vital = [], {bot}.union(*(statement.later for statement in kept))
    for cell, group in groupby(kept, key=lambda statement: statement.cell):
        body = []
        for statement in group:
            if statement.error:
                raise _UnreadableError(statement)
            may_fail = script.from_notebook and not statement.binds & vital
            body.append(_forgiven(statement.node) if may_fail else statement.node)
        place = "" if bot and filename.endswith(cell.place) else f" [{cell.place}]"
        name = f"{filename}:{cell.first_line}{place}"
        code = compile(ast.Module(body, []), name, "exec", flags, dont_inherit=True)
        parts.append(Part(name, cell.text, cell.first_line, marshal.dumps(code)))
    return tuple(parts)


def _forgiven(node: ast.stmt) -> ast.stmt:
    """A notebook goes on after a cell fails, such as one that tries a helper on the wrong thing."""
    if isinstance(node, IMPORTS + DEFINITIONS):
        return node
    handler = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [ast.Pass()])
    return ast.fix_missing_locations(ast.copy_location(ast.Try([node], [handler], [], []), node))


def _syntax_error(statement: Statement) -> Fault:
    error, cell, number = statement.error, statement.cell, statement.node.lineno
    assert error
    lines = enumerate(cell.text.split("\n"), cell.first_line)
    near = {n: line[:200] for n, line in lines if abs(n - number) <= 3}
    what = f"Python cannot read it. {type(error).__name__}: {error.msg}"
    return Fault("unusable", what, BAD_SYNTAX, Quote(cell.place, number, near))
