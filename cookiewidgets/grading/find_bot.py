"""Which of all that a student's files leave behind is their bot. It is found by running them."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from ..engine.words import listed
from ..learner.faults import STRIKES, Fault
from ..play.games import GAMES
from ..workers.notebook.program import Program, run_in
from ..workers.notebook.run import Failure
from ..workers.pool import Pool
from .conditions import Conditions
from .downloads import Student
from .failures import named
from .hand_in import HandIn, loading_a_bot
from .probe import Probe, list_callables, probe
from .uploads import DEFINES_A_BOT, SourceFile, Uploads

MOST_FILES_TRIED, MOST_NAMES_TRIED = 5, 40
THREADS = "It left threads running, and its games are played without them."


@dataclass
class FoundBot:
    """What was made of a hand-in: a bot, or else the `trouble`."""

    file: str = ""
    hand_in: HandIn | None = None
    trouble: Fault | None = None
    failures: list[Failure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    uses: tuple[str, ...] = ()
    """Our bots and solver, where it called them."""
    code: str = ""
    shared: list[str] = field(default_factory=list)
    """The files that it needs, and that are not among its uploads."""

    @property
    def other_failures(self) -> list[Fault]:
        """The cells that failed, but for one that is the whole trouble."""
        return [fault for fault in map(named, self.failures) if fault != self.trouble]


def find_bot(student: Student, conditions: Conditions, folder: Path, pool: Pool) -> FoundBot:
    """Leave the bot loaded in the pool's worker. `folder` is for the student's files."""
    try:
        uploads = Uploads(student, conditions.game)
    except ValueError as error:
        return FoundBot(trouble=Fault("unusable", str(error)))
    uploads.lay_out(folder / "handed-in")
    tried = []
    for source in uploads.sources[:MOST_FILES_TRIED]:
        pool.close()
        tried.append(found := _try_file(source, conditions, folder, pool))
        found.code = "\n".join(each.code for each in uploads.with_helpers(source))
        if not found.trouble or (source.defines_a_bot and found.trouble.kind != "other game"):
            found.notes += uploads.notes(source)
            found.shared = [upload.path for upload in uploads.shared]
            return found
    return next((each for each in tried if each.trouble != _no_bot(each.file)), tried[0])


def _try_file(source: SourceFile, conditions: Conditions, folder: Path, pool: Pool) -> FoundBot:
    if source.trouble:
        return FoundBot(source.path, trouble=Fault("unusable", source.trouble))
    program = Program(folder, source.path, conditions.load_seconds, loading_a_bot)
    program, ran = run_in(pool, program)
    found = FoundBot(source.path, failures=ran.failures, notes=[THREADS] * ran.left_threads)
    is_unusable = any(not failure.cell.text for failure in ran.failures)
    names = {} if is_unusable else pool.run_surely(partial(list_callables, program)) or {}
    choice = _Choice(program, conditions, pool)
    chosen = choice.among(names, ran.failures)
    if isinstance(chosen, Fault):
        found.trouble = chosen
    else:
        seen = choice.seen(chosen, conditions.game)
        found.hand_in, found.uses = (
            HandIn(chosen, replace(program, imports=seen.imports)),
            seen.uses,
        )
    return found


class _Choice:
    def __init__(self, program: Program, conditions: Conditions, pool: Pool) -> None:
        self._program, self._pool, self._seconds = program, pool, conditions.settings.seconds
        self._game = conditions.game
        self._other = next(game for game in GAMES if game != self._game)
        self.seen = cache(self._probe)

    def _probe(self, name: str, game: str) -> Probe:
        job = partial(probe, HandIn(name, self._program), game, self._seconds)
        return self._pool.run_surely(job) or Probe()

    def _is_only_for(self, name: str, game: str, rather_than: str) -> bool:
        there = self.seen(name, rather_than)
        hangs = there.fault is not None and there.fault.kind in STRIKES
        return not there.plays and not hangs and self.seen(name, game).plays

    def among(self, callables: dict[str, bool], failures: list[Failure]) -> str | Fault:
        """The bot's name, or why there is none."""
        wanted = (f"my_{self._game}_bot", "my_bot", "bot", "mybot", f"{self._game}_bot")
        usual = [name for each in wanted for name in callables if name.lower() == each]
        if broken := _definition_that_failed(failures, usual):
            return named(broken)
        for name in usual:
            if not self._is_only_for(name, self._other, self._game):
                return name
        own = [name for name, fits in callables.items() if fits][-MOST_NAMES_TRIED:]
        playing = [name for name in own if self.seen(name, self._game).plays]
        strangers = usual or [n for n in own if self._is_only_for(n, self._other, self._game)]
        if strangers:  # Then a bot that plays any game, such as a lesson's first, is not the one.
            playing = [name for name in playing if self._is_only_for(name, self._game, self._other)]
        if usual:  # Nor is a mere helper of the other game's bot.
            playing = [name for name in playing if "bot" in name.lower()]
        if playing:
            return self._only_one(self._without_helpers(playing))
        if strangers:
            return self._for_the_other_game(strangers[-1])
        broken_bots = [name for name in own if name.lower().endswith("bot")] or own[: len(own) == 1]
        if failures and not broken_bots:
            return named(failures[0])
        return self._only_one(broken_bots)

    def _without_helpers(self, names: list[str]) -> list[str]:
        """Leave out what another calls. Of a class and its instance, keep the later."""
        seen = {name: self.seen(name, self._game) for name in names}
        last = {probe.entry: name for name, probe in seen.items()}
        entries = [entry for entry in last if entry]

        def is_called(entry: object) -> bool:
            return any(entry in seen[last[other]].called for other in entries if other != entry)

        tops = [last[entry] for entry in entries if not is_called(entry)] or names
        return [name for name in tops if "bot" in name.lower()] or tops

    def _only_one(self, names: list[str]) -> str | Fault:
        if len(names) < 2:
            return names[0] if names else _no_bot(self._program.file)
        what = f"{self._program.file} has more than one bot: {listed(names[:8])}."
        advice = f"Say which one plays, with a last line such as: my_bot = {names[-1]}"
        return Fault("unusable", f"{what} {advice}")

    def _for_the_other_game(self, name: str) -> Fault:
        ours, theirs = GAMES[self._game].title, GAMES[self._other].title
        what = f"{name} in {self._program.file} is for the other game, {theirs}, and not {ours}."
        advice = f"Hand in your {ours} bot. In a file with both, call it my_{self._game}_bot."
        return Fault("other game", what, advice)


def _definition_that_failed(failures: list[Failure], usual: list[str]) -> Failure | None:
    """If the cell that was to make the bot failed, no other bot in the file stands in for it."""
    for failure in reversed(failures):
        meant = (found[0] for found in DEFINES_A_BOT.finditer(failure.cell.text))
        names = {re.findall(r"\w+", words)[-1] for words in meant}
        if (names and not usual) or ("my_bot" in names and not any("my_" in n for n in usual)):
            return failure
    return None


def _no_bot(file: str) -> Fault:
    return Fault("unusable", f"{file} has no bot. Define one with: def my_bot(view):")
