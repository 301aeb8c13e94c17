"""Two jobs talk by turns, and neither is left waiting for good."""

import pickle

import pytest

from cookiewidgets.workers.line import Line
from cookiewidgets.workers.wire import ASIDE


class End:
    def __init__(self):
        self.heard = []

    def send_pickle(self, content):
        self.heard.append(pickle.loads(content))


@pytest.fixture
def line():
    line = Line()
    line.ends += [End(), End()]
    return line


def test_a_message_may_come_before_it_is_asked_for(line):
    first, second = line.ends
    line.carry(first, ASIDE + pickle.dumps(["move"]))
    line.carry(second, ASIDE)
    assert (first.heard, second.heard) == ([], [["move"]])
    assert (line.is_waiting(first), line.is_waiting(second)) == (True, False)


@pytest.mark.parametrize("last", [pickle.dumps("an answer"), b"", ASIDE])
def test_a_job_stops_waiting_when_the_other_answers_or_dies_or_waits_too(line, last):
    first, second = line.ends
    line.carry(first, ASIDE)
    line.carry(second, last)
    line.hang_up()
    assert first.heard == [None]
    assert line.is_waiting(first)
