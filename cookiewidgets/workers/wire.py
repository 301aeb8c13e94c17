"""Messages between a worker and its parent: a length, then a pickle."""

import pickle
from typing import IO

HELLO = b"cookiewidgets worker\n"
"""Whatever comes before this line was printed by Python as it started."""


class JobFailed(ValueError):
    """A job raises this when no bot is to blame. It is raised again in the parent."""


def send(pipe: IO[bytes], message: object) -> None:
    content = pickle.dumps(message)
    pipe.write(len(content).to_bytes(4, "big") + content)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """The next pickle, or nothing if the other end has gone."""
    length = int.from_bytes(pipe.read(4), "big")
    content = pipe.read(length)
    return content if len(content) == length else b""
