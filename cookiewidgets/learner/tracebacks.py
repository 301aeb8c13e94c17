"""Finding the learner's own line, among ours and the libraries'."""

import linecache
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FrameType

PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
LINES_AROUND, LONGEST_LINE, LONGEST_TRAIL = 40, 200, 5

Call = tuple[CodeType, int]
"""A running function's code, and the number of the line that it has reached."""


@dataclass(frozen=True)
class Quote:
    """A line of the learner's, within the function that it is part of."""

    function: str
    number: int
    lines: dict[int, str]

    def nearby(self) -> dict[int, str]:
        """The few lines to show with it."""
        return {n: line for n, line in self.lines.items() if -3 <= n - self.number <= 1}

    def __str__(self) -> str:
        text = self.lines.get(self.number, "").strip()
        return f"Line {self.number}, in {self.function}" + (f": {text}" if text else "")


@lru_cache(maxsize=1024)  # A time limit asks this at every call.
def is_learners(filename: str) -> bool:
    """Whether code from this file is the learner's own, rather than ours or a library's."""
    libraries = (PACKAGE, STANDARD_LIBRARY, "<frozen")
    return not filename.startswith(libraries) and "site-packages" not in filename


def what_happened(error: BaseException) -> str:
    """An error's type and message, kept short."""
    try:
        message = str(error)[:500]
    except Exception:  # Its own __str__ is broken.
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def run_on(words: str) -> str:
    """The same words, with a quoted line as their next sentence and not below them."""
    return re.sub(r"\.?\n(?=Line \d)", ". ", words)


def learners_line(error: BaseException) -> str:
    """`last_line` as text, on a line of its own."""
    quote = last_line(error)
    return f"\n{quote}" if quote else ""


def trail(error: BaseException) -> list[str]:
    """The learner's last few lines before the error, each of which called the next."""
    calls = dict.fromkeys(_calls_before(error))  # A function that calls itself appears once.
    return [str(_quote(*call)) for call in list(calls)[-LONGEST_TRAIL:]]


def last_call(error: BaseException) -> Call | None:
    """Where the learner's code was when the error came, if any of it had run."""
    calls = _calls_before(error)
    return calls[-1] if calls else None


def last_line(error: BaseException) -> Quote | None:
    """The last line of the learner's that ran before the error."""
    call = last_call(error)
    if not call and isinstance(error, SyntaxError) and error.lineno:
        text = (error.text or "").rstrip()[:LONGEST_LINE]
        return Quote("the file", error.lineno, {error.lineno: text})
    return quoted(call)


def quoted(call: Call | None) -> Quote | None:
    return _quote(*call) if call else None


def looping(stopped: FrameType | BaseException | None) -> Quote | None:
    """The line at which a bot is stopped is luck. The outermost loop around it is not."""
    calls = _calls_before(stopped) if isinstance(stopped, BaseException) else _calls_around(stopped)
    for keyword in ("while", "for"):
        for code, number in calls:
            if heads := [n for n, line in _heads(code, number) if re.match(rf"{keyword}\b", line)]:
                return _quote(code, heads[-1])
    return _quote(*calls[0]) if calls else None


def _heads(code: CodeType, number: int) -> Iterator[tuple[int, str]]:
    """This line, and the first line of each block around it, working outward."""
    depth = None
    for n in range(number, code.co_firstlineno - 1, -1):
        line = linecache.getline(code.co_filename, n)
        text = line.lstrip()
        if text[:1] not in ("", "#") and (depth is None or len(line) - len(text) < depth):
            depth = len(line) - len(text)
            yield n, text


def _calls_before(error: BaseException) -> list[Call]:
    """The learner's calls that an error passed through, outermost first."""
    from traceback import walk_tb

    return _learners(list(walk_tb(error.__traceback__)))


def _calls_around(frame: FrameType | None) -> list[Call]:
    """The learner's calls that led to this frame, outermost first."""
    from traceback import walk_stack

    return _learners(list(walk_stack(frame))[::-1]) if frame else []


def _learners(frames: list[tuple[FrameType, int]]) -> list[Call]:
    calls: list[Call] = []
    for frame, number in frames:
        code = frame.f_code
        if not is_learners(code.co_filename) or _is_generated(code):
            continue
        if calls and code.co_name.startswith("<") and code in calls[-1][0].co_consts:
            code = calls.pop()[0]  # A lambda or a comprehension is part of its function.
        calls.append((code, number or code.co_firstlineno))
    return calls


def _is_generated(code: CodeType) -> bool:
    """Whether this is a method that `dataclass` wrote, which has no line to quote."""
    return code.co_filename == "<string>" and code.co_name.startswith("__")


def _quote(code: CodeType, number: int) -> Quote:
    last = max([number, *(line for _, _, line in code.co_lines() if line)])
    start, end = max(code.co_firstlineno, number - LINES_AROUND), min(last, number + LINES_AROUND)
    lines = {
        n: linecache.getline(code.co_filename, n).rstrip()[:LONGEST_LINE]
        for n in range(start, end + 1)
    }
    return Quote(_within(code), number, lines if any(lines.values()) else {})


def _within(code: CodeType) -> str:
    """The function's name. A hand-in's filename may end with a cell, in brackets."""
    place = re.search(r" \[(.+)\]$", code.co_filename)
    if code.co_name == "<module>":
        file = re.search(r"[/\\]([^/\\\d][^/\\]*\.py)$", code.co_filename)  # A cell's is a number.
        return found[1] if (found := place or file) else "the file"
    return f"{code.co_name} ({place[1]})" if place else code.co_name
