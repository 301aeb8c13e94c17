"""Letting a student in: their files are read, and their bot is loaded and timed, in a worker."""

import hashlib
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from ..arena.referee import Referee
from ..arena.settings import Settings
from ..engine.words import listed
from ..learner.faults import Fault
from ..play.files import decoded
from ..play.games import house_bot
from ..workers.entrants import InProcessBot
from ..workers.heartbeat import Crash
from ..workers.loading import try_loading
from ..workers.pool import Pool, WorkerLimits
from ..workers.time_limits import Guard
from .download import MB
from .hand_in import HandIn
from .reading import COPY, Reading, SourceFile, read
from .roster import CODE, Student, Upload

MEMORY, MOST_WRITTEN = 400 * MB, 60 * MB
MOST_SOURCES, MOST_CODE = 200, 60 * MB
SECONDS_TO_READ = 30.0
SECONDS_TO_TIME = 1.5
USUAL_MOVES = 100
LADDER = {
    "swap": ("greedy_bot", "memory_bot", "blocker_bot"),
    "box": ("greedy_bot", "matching_bot", "shortest_bot"),
}
TOO_HARD = Fault(
    "unusable", "The code is too long or too deeply nested to read.", "Hand in just the bot."
)


@dataclass
class Entry:
    """A student, what was made of their files, and about how many `seconds` a game takes."""

    student: Student
    reading: Reading
    secret: bytes  # Only they and their instructor could work this out.
    seconds: float = 0.0


def limits_in(scratch: Path) -> WorkerLimits:
    return WorkerLimits(str(scratch), MEMORY, MOST_WRITTEN)


def enter(student: Student, settings: Settings, folder: Path, pool: Pool) -> Entry:
    """`folder` is made for the files that the bot reads."""
    sources = list(_sources(student))
    facts = [student.name.encode(), student.id.encode(), *(source.content for source in sources)]
    entry = Entry(student, Reading(), hashlib.sha256(b"\0".join(facts)).digest())
    if trouble := _nothing_to_read(student, sources):
        entry.reading.trouble = trouble
        return entry
    answer = pool.run(partial(_read, sources, settings.game.short_name, str(folder)))
    entry.reading = Reading(trouble=TOO_HARD) if isinstance(answer, Crash) else answer
    if not (entrant := entry.reading.entrant):
        return entry
    _lay_out(student, entry.reading, entrant)
    if answer := pool.run(partial(try_loading, entrant)):
        fault = answer.fault if isinstance(answer, Crash) else answer
        entry.reading.trouble = replace(fault, what=f"While loading, it {fault.what}")
        entry.reading.entrant = None
    elif isinstance(answer := pool.run(partial(_time_games, settings, entrant)), float):
        entry.seconds = answer
    return entry


def _sources(student: Student) -> Iterator[SourceFile]:
    """The student's own code, then each shared file that the code so far may import."""
    room, words = MOST_CODE, set[str]()
    waiting, spare = _code(student), False
    shared = [upload for upload in student.shared if upload.path.endswith(".py")]
    while waiting:
        for upload in waiting:
            try:
                content = upload.file.read() if room >= 0 else b""
            except ValueError as error:
                yield SourceFile(upload.path, upload.number, b"", str(error), spare)
                continue
            room -= len(content)
            for line in re.findall(r"\b(?:from|import) .*", decoded(content)) if shared else ():
                words.update(re.findall(r"\w+", line))
            yield SourceFile(upload.path, upload.number, content, spare=spare)
        waiting = [u for u in shared if u.file.parts[0].removesuffix(".py") in words]
        shared, spare = [upload for upload in shared if upload not in waiting], True


def _code(student: Student) -> list[Upload]:
    """Failing a .py file or a notebook, a bot may have been saved as plain text."""
    code = [upload for upload in student.uploads if CODE.search(upload.path)]
    for upload in [] if code else student.uploads[:MOST_SOURCES]:
        with suppress(ValueError):
            if PurePosixPath(upload.path).suffix.lower() in ("", ".txt"):
                text = upload.file.read().replace(b"\0", b"")
                code += [upload] if re.search(rb'def \w+\(|"cell_type"', text) else []
    return code[: MOST_SOURCES + 1]


def _nothing_to_read(student: Student, sources: list[SourceFile]) -> Fault | None:
    advice = "Hand in a .py file or a notebook."
    own = [source for source in sources if not source.spare]
    if len(own) > MOST_SOURCES or sum(len(source.content) for source in own) > MOST_CODE:
        limit = f"{MOST_SOURCES} files and {MOST_CODE // MB} MB of code"
        return Fault("unusable", f"It is over the limit of {limit}.", "Hand in just the bot.")
    if not student.uploads:
        return Fault("unusable", "Nothing was handed in.", advice)
    names = listed(upload.path for upload in student.uploads[:5])
    return None if own else Fault("unusable", f"There is no Python here, only {names}.", advice)


def _read(sources: list[SourceFile], game: str, folder: str, guard: Guard) -> Iterator[Reading]:
    guard.new_game(0)
    try:
        reader = partial(read, game=game, folder=folder)
        reading = guard.limit(SECONDS_TO_READ).call(reader, sources)
    except BaseException:
        reading = Reading(trouble=TOO_HARD)
    yield reading


def _lay_out(student: Student, reading: Reading, entrant: HandIn) -> None:
    """Put in the bot's folder the files beside it that its code may mean, such as weights.json."""
    folder, home = Path(entrant.folder), PurePosixPath(COPY.sub("", reading.file)).parent
    folder.mkdir()
    text = "".join(part.text for module in entrant.modules.values() for part in module.parts)
    own = sorted(student.uploads, key=lambda each: (each.number, len(each.path), each.path))
    for upload in [*(each for each in student.shared if each.file.parts[-1] in text), *own]:
        path = PurePosixPath(upload.path if upload.path in text else COPY.sub("", upload.path))
        meant = path.name in text or (
            path.suffix and re.search(rf"{re.escape(path.suffix)}['\"]", text)
        )
        if meant and path.is_relative_to(home) and not CODE.search(path.name):
            with suppress(ValueError, OSError):  # The bot says so itself, if it misses the file.
                target = (folder / path.relative_to(home)).resolve()
                if target.is_relative_to(folder.resolve()):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(upload.file.read())
                    reading.helpers.append(str(path.relative_to(home)))


def _time_games(settings: Settings, entrant: HandIn, guard: Guard) -> Iterator[float]:
    """The mean seconds of a game against each rung. A slow game is judged by its start."""
    referee, times = Referee(guard, settings.seconds), []
    deadline = time.monotonic() + SECONDS_TO_TIME
    for deal, rung in enumerate(LADDER[settings.game.short_name]):
        rival = InProcessBot(rung, house_bot(settings.game, rung))
        began = time.monotonic()
        played = referee.play(
            settings.dealt(deal), [entrant, rival], number=deal, seed=deal, clock_seed=deal,
            until=lambda played: time.monotonic() > deadline and played.game.move_count > 3,
        )  # fmt: skip
        if played.fault and played.fault.is_strike:
            break  # It will soon be withdrawn.
        cut_short = not played.game.over and not played.fault
        scale = max(1, USUAL_MOVES / played.game.move_count) if cut_short else 1
        times.append((time.monotonic() - began) * scale)
        if time.monotonic() > deadline:
            break
    yield sum(times) / max(len(times), 1)
