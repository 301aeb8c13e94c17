"""Letting a student in: their files are read, and their bot is loaded and timed, in a worker."""

import hashlib
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from ...engine.words import listed
from ...learner.faults import Fault
from ...play.files import decoded
from ...play.games import BOTS
from ..admission import try_loading
from ..crew import Crash, Quarters, Task
from ..entrants import Entrant, Live
from ..guards import Guard
from ..match import Terms
from ..referee import Referee
from .download import MB
from .hand_in import HandIn
from .reading import COPY, Paper, Reading, read
from .roster import CODE, Student, Upload

MEMORY, MOST_WRITTEN = 400 * MB, 60 * MB
MOST_PAPERS, MOST_CODE = 200, 60 * MB
SECONDS_TO_READ = 30.0
SECONDS_TO_REHEARSE = 1.5
USUAL_MOVES = 100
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


def quarters_in(scratch: Path) -> Quarters:
    return Quarters(str(scratch), MEMORY, MOST_WRITTEN)


def rungs(game: str) -> list[str]:
    """The ladder's three middle bots, weakest first."""
    ends = ("random_bot", "champion_bot")
    return [name for name in vars(BOTS[game]) if name in BOTS[game].__all__ and name not in ends]


def enter(student: Student, terms: Terms, folder: Path, *, timed: bool = True) -> Task[Entry]:
    """`folder` is made for the files that the bot reads."""
    papers = list(_papers(student))
    facts = [student.name.encode(), student.id.encode(), *(paper.content for paper in papers)]
    entry = Entry(student, Reading(), hashlib.sha256(b"\0".join(facts)).digest())
    if trouble := _nothing_to_read(student, papers):
        entry.reading.trouble = trouble
        return entry
    answer = yield partial(_read, papers, terms.game, str(folder))
    entry.reading = Reading(trouble=TOO_HARD) if isinstance(answer, Crash) else answer
    if not (entrant := entry.reading.entrant):
        return entry
    _lay_out(student, entry.reading, entrant)
    if answer := (yield partial(try_loading, entrant)):
        fault = answer.fault if isinstance(answer, Crash) else answer
        entry.reading.trouble = replace(fault, what=f"While loading, it {fault.what}")
        entry.reading.entrant = None
    elif timed and isinstance(answer := (yield partial(_rehearse, terms, entrant)), float):
        entry.seconds = answer
    return entry


def _papers(student: Student) -> Iterator[Paper]:
    """The student's own code, then each shared file that the code so far may import."""
    room, words = MOST_CODE, set[str]()
    waiting, spare = _code(student), False
    shared = [upload for upload in student.shared if upload.path.endswith(".py")]
    while waiting:
        for upload in waiting:
            try:
                content = upload.file.read() if room >= 0 else b""
            except ValueError as error:
                yield Paper(upload.path, upload.number, b"", str(error), spare)
                continue
            room -= len(content)
            for line in re.findall(r"\b(?:from|import) .*", decoded(content)) if shared else ():
                words.update(re.findall(r"\w+", line))
            yield Paper(upload.path, upload.number, content, spare=spare)
        waiting = [u for u in shared if u.file.parts[0].removesuffix(".py") in words]
        shared, spare = [upload for upload in shared if upload not in waiting], True


def _code(student: Student) -> list[Upload]:
    """Failing a .py file or a notebook, a bot may have been saved as plain text."""
    code = [upload for upload in student.uploads if CODE.search(upload.path)]
    for upload in [] if code else student.uploads[:MOST_PAPERS]:
        with suppress(ValueError):
            if PurePosixPath(upload.path).suffix.lower() in ("", ".txt"):
                text = upload.file.read().replace(b"\0", b"")
                code += [upload] if re.search(rb'def \w+\(|"cell_type"', text) else []
    return code[: MOST_PAPERS + 1]


def _nothing_to_read(student: Student, papers: list[Paper]) -> Fault | None:
    advice = "Hand in a .py file or a notebook."
    own = [paper for paper in papers if not paper.spare]
    if len(own) > MOST_PAPERS or sum(len(paper.content) for paper in own) > MOST_CODE:
        limit = f"{MOST_PAPERS} files and {MOST_CODE // MB} MB of code"
        return Fault("unusable", f"It is over the limit of {limit}.", "Hand in just the bot.")
    if not student.uploads:
        return Fault("unusable", "Nothing was handed in.", advice)
    names = listed(upload.path for upload in student.uploads[:5])
    return None if own else Fault("unusable", f"There is no Python here, only {names}.", advice)


def _read(papers: list[Paper], game: str, folder: str, guard: Guard) -> Iterator[Reading]:
    guard.new_game(0)
    try:
        reader = partial(read, game=game, folder=folder)
        reading = guard.limit(SECONDS_TO_READ).call(reader, papers)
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


def ladder(game: str) -> list[tuple[str, Entrant]]:
    return [(name, Live(name, getattr(BOTS[game], name))) for name in rungs(game)]


def _rehearse(terms: Terms, entrant: HandIn, guard: Guard) -> Iterator[float]:
    """The mean seconds of a game against each rung. A slow game is judged by its start."""
    referee, times = Referee(guard, terms.seconds), []
    deadline = time.monotonic() + SECONDS_TO_REHEARSE
    for deal, (_, rival) in enumerate(ladder(terms.game)):
        began = time.monotonic()
        played = referee.play(
            terms.dealt(deal), [entrant, rival], number=deal, seed=deal, clock_seed=deal,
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
