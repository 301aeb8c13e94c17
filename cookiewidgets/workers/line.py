"""A line between two workers' jobs, which talk by turns with `Link.exchange`.

The thread that hears one worker writes straight to the other, and wakes no other thread. A game
may take hundreds of messages, and waking costs more than most moves do.
"""

import pickle
from collections import Counter
from threading import RLock
from typing import Protocol

from .wire import ASIDE


class End(Protocol):
    def send_pickle(self, content: bytes) -> None: ...


class Line:
    """Hold `lock` while the jobs are started, or a message may get to a worker before its job."""

    def __init__(self) -> None:
        self.ends: list[End] = []
        self.lock = RLock()
        self._owed: Counter[End] = Counter()  # Messages waited for, less those passed on.
        self._is_open = True

    def carry(self, sender: End, message: bytes) -> None:
        """Pass on an aside. Any other message is a job's answer, which ends the talk."""
        with self.lock:
            if message.startswith(ASIDE):
                self._owed[sender] += 1
                self._pass_on(sender, message.removeprefix(ASIDE))
            if not message.startswith(ASIDE) or all(map(self.is_waiting, self.ends)):
                self.hang_up()

    def _pass_on(self, sender: End, content: bytes) -> None:
        for end in self.ends:
            if content and self._is_open and end is not sender:
                self._owed[end] -= 1
                end.send_pickle(content)

    def hang_up(self) -> None:
        """Tell the jobs that nothing more will come."""
        with self.lock:
            for end in self.ends if self._is_open else ():
                end.send_pickle(pickle.dumps(None))
            self._is_open = False

    def is_waiting(self, end: End) -> bool:
        """Whether its job has asked for a message that the other has not sent."""
        return self._owed[end] > 0
