import random
import sys

import pytest

from cookiewidgets import BotError, swap
from cookiewidgets.play.seat import Seat
from prepared_games import state


def endless_bot(view):
    while True:
        pass


def stubborn_bot(view):
    while True:
        try:
            while True:
                random.choice(view.legal_moves)
        except Exception:
            pass


def deaf_bot(view):
    while True:
        try:
            while True:
                random.choice(view.legal_moves)
        except:  # noqa: E722
            pass


def retrying_bot(view):
    while True:
        try:
            return endless_bot(view)
        except BaseException as error:
            str(error)


class SlowToStart:
    def __init__(self):
        endless_bot(None)


@pytest.mark.timeout(20)
@pytest.mark.parametrize("bot", [endless_bot, stubborn_bot, deaf_bot, retrying_bot, SlowToStart])
def test_an_endless_loop_is_stopped_with_its_line(bot):
    game, before = swap.Game(seed=1), (sys.gettrace(), random.getstate())
    with pytest.raises(BotError, match=r"still going after 0.05 seconds.*\nLine \d+"):
        Seat(bot, 0, 1, seconds=0.05).move(game)
    assert (sys.gettrace(), random.getstate()) == before
    assert game.moves == ()


def test_an_illegal_answer_changes_nothing():
    game = swap.Game(seed=1)
    with pytest.raises(BotError, match="no stack 9"):
        Seat(lambda view: swap.Look(9), 0, 1, seconds=60).move(game)
    assert state(game) == state(swap.Game(seed=1))


def test_each_seat_has_a_stream_of_its_own():
    game = swap.Game(seed=1)

    def draws(seat, rival):
        mine = Seat(lambda view: random.random(), seat, 1, seconds=60)
        other = Seat(rival, 1 - seat, 1, seconds=60)
        return [(other.choose(game, []), mine.choose(game, []))[1] for _ in range(3)]

    calm = draws(0, lambda view: None)
    assert calm == draws(0, lambda view: random.seed(5)) != draws(1, lambda view: None)
    assert len(set(calm)) == 3
