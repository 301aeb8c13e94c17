"""The names that stand for students where others may look, such as Blue Frog 2617.

An alias follows from who the student is and from a key that only the instructor has. So it is the
same in every round, and a classmate cannot work it out.
"""

import hmac
import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from ...swap import CHARACTERS, COLORS
from ..intake.downloads import Student

SETTING = "COOKIEWIDGETS_ALIAS_KEY"
IDS_CHANGE = ("moodle",)  # Its number for a student is new for each assignment.


def instructors_key() -> tuple[str, list[str]]:
    """The key, which is made when first needed, and what to say if it cannot be kept."""
    if key := os.environ.get(SETTING):
        return key, []
    base = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or "~/.config"
    path = Path(os.path.expanduser(base), "cookiewidgets", "alias-key")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
            path.chmod(0o600)
            file.write(secrets.token_hex(16))
        return path.read_text("utf-8").strip(), []
    except OSError:
        advice = f"To keep them, set {SETTING} to a secret of your own."
        return secrets.token_hex(16), [
            f"{path} cannot be written, so the aliases on the anonymous leaderboard will change on "
            f"every run. {advice}"
        ]


def aliases_for(students: Sequence[Student], key: str) -> dict[str, str]:
    """A different alias for each student, by their label."""
    aliases: dict[str, str] = {}
    taken = set[str]()
    for student in students:
        aliases[student.label] = next(each for each in _choices(student, key) if each not in taken)
        taken.add(aliases[student.label])
    return aliases


def _choices(student: Student, key: str) -> Iterator[str]:
    who = student.id if student.id and student.lms not in IDS_CHANGE else student.name
    rng = Random(hmac.digest(key.encode(errors="replace"), who.encode(errors="replace"), "sha256"))
    while True:
        yield f"{rng.choice(COLORS).title()} {rng.choice(CHARACTERS)} {rng.randrange(1000, 10_000)}"
