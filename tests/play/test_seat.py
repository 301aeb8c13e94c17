import random
import signal
import sys

import pytest

from cookiewidgets import BotError, CookieSwap, check_bot, simulate, swap, tournament
from cookiewidgets.learner.redirect import Printed
from cookiewidgets.learner.time_limit import TimeLimit, trace_if_overdue, tracing_only_when_overdue
from cookiewidgets.play.seat import Seat
from cookiewidgets.screens.tables.controller import TableBot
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
    game, before = swap.Game(seed=1), sys.gettrace()
    with pytest.raises(BotError, match=r"still going after 0.05 seconds.*\nLine \d+"):
        Seat(bot, 0, TimeLimit(0.05)).move(game)
    assert sys.gettrace() is before
    assert game.moves == ()


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a timer's signal.")
@pytest.mark.timeout(20)
@pytest.mark.parametrize("bot", [endless_bot, stubborn_bot, deaf_bot, retrying_bot, SlowToStart])
def test_with_a_timer_code_is_traced_only_once_it_is_overdue(bot):
    before = signal.signal(signal.SIGVTALRM, lambda *_: trace_if_overdue())
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.01, 0.01)
    try:
        with tracing_only_when_overdue():
            assert TimeLimit(10).call(sys.gettrace) is sys.gettrace()
            with pytest.raises(BotError, match=r"still going after 0.05 seconds.*\nLine \d+"):
                Seat(bot, 0, TimeLimit(0.05)).move(swap.Game(seed=1))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def test_an_illegal_answer_changes_nothing():
    game = swap.Game(seed=1)
    with pytest.raises(BotError, match="no stack 9"):
        Seat(lambda view: swap.Look(9), 0).move(game)
    assert state(game) == state(swap.Game(seed=1))


def test_at_a_table_each_seat_has_a_stream_of_its_own():
    def draws(seat, meddle):
        game, drawn = swap.Game(seed=1, hot_hands=True), []
        mine = TableBot(lambda view: drawn.append(random.random()) or swap.Look(0), seat, 1)
        other = TableBot(lambda view: meddle() or swap.Look(0), 1 - seat, 1)
        for bot in [other, mine] * 3:
            bot.move(game, Printed())
        return drawn

    calm = draws(0, lambda: None)
    assert calm == draws(0, lambda: random.seed(5)) != draws(1, lambda: None)
    assert len(set(calm)) == 3


class Tiring:
    """It goes wrong only once, so asking it again would not find the line."""

    moves = 0

    def __call__(self, view):
        self.moves += 1
        if self.moves == 3:
            return None  # tired
        return view.legal_moves[0]


def test_a_wrong_answer_is_traced_to_the_same_line_everywhere():
    with pytest.raises(BotError) as simulated:
        simulate(swap.Game, [Tiring] * 2)
    table = CookieSwap([Tiring, "Ada"], pace=None, seed=1)
    table.play(swap.Look(0))
    with pytest.raises(BotError) as at_a_table:
        table.play(table.game.view(1).legal_moves[0])
    result = tournament(swap.Game, {"a": Tiring, "b": Tiring}, deals=1, workers=1)
    for said in (simulated.value, at_a_table.value, result.notes[0], check_bot(swap.Game, Tiring)):
        assert "returned None instead of a move." in str(said)
        assert "in __call__: return None  # tired" in str(said)
