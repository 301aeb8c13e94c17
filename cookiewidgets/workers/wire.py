"""Messages between a worker and its parent: a length, then a pickle."""

import pickle
from typing import IO, Any, NamedTuple

HELLO = b"cookiewidgets worker\n"
"""Whatever comes before this line was printed by Python as it started."""
ASIDE = b">"
"""This starts a message for the other end of a `Line`. No pickle starts so."""


class JobFailed(ValueError):
    """A job raises this when no bot is to blame. It is raised again in the parent."""


class Link(NamedTuple):
    """A worker's pipes. It reads with no buffer, so that a fork of it takes only its own."""

    incoming: IO[bytes]
    outgoing: IO[bytes]

    def send(self, message: object) -> None:
        send(self.outgoing, message)

    def receive(self) -> Any:
        """The parent's next message. EOFError means that it has gone."""
        return pickle.loads(receive(self.incoming))

    def exchange(self, items: list[Any]) -> list[Any] | None:
        """Send any items down the job's line, and wait for some back. None means it is over."""
        send_bytes(self.outgoing, ASIDE + pickle.dumps(items) if items else ASIDE)
        reply: list[Any] | None = self.receive()
        return reply


def send(pipe: IO[bytes], message: object) -> None:
    send_bytes(pipe, pickle.dumps(message))


def send_bytes(pipe: IO[bytes], content: bytes) -> None:
    pipe.write(len(content).to_bytes(4, "big") + content)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """The next pickle, or nothing if the other end has gone."""
    return _exactly(pipe, int.from_bytes(_exactly(pipe, 4), "big"))


def _exactly(pipe: IO[bytes], length: int) -> bytes:
    content = bytearray()
    while len(content) < length:
        if not (more := pipe.read(min(length - len(content), 1 << 20))):
            return b""
        content += more
    return bytes(content)
