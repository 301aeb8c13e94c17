"""check_bot tells a beginner what to change, and leaves sound bots in peace."""

import os
import random
import sys
import threading

import pytest

from cookiewidgets import box, swap
from cookiewidgets.arena.check_bot import check_bot


def first_swap_bot(view):
    if view.hand is None:
        return view.legal_moves[0]
    return max(view.legal_moves, key=lambda move: swap.likeness(move.applied_to(view.hand)))


def first_fit_bot(view):
    if view.matches:
        return box.Ring()
    cell = next(n for n in range(9) if view.grid[n].up != view.order[n])
    for other in range(cell, 9):
        if view.grid[other].has(view.order[cell]):
            return box.Flip(cell) if other == cell else box.Switch(cell, other)
    return None


def flailing_bot(view):
    return first_fit_bot(view) or box.Flip(8)


def comparing_bot(view):
    if view.grid == view.order:
        return box.Ring()
    return box.solve(view.grid, view.order)[0]


def quietly_comparing_bot(view):
    if list(view.order) == list(view.grid):
        return box.Ring()
    return [*box.solve(view.grid, view.order), box.Flip(0)][0]


def burning_bot(view):
    return box.bots.greedy_bot(view) if view.mistakes[view.seat] else box.Ring()


def looping_bot(view):
    while True:
        print("thinking")


def stubborn_bot(view):
    while True:
        try:
            while True:
                random.random()
        except BaseException:
            pass


@pytest.mark.parametrize(
    ("game", "bot", "words"),
    [
        (
            swap,
            first_swap_bot,
            ["never picked up", "random.choice", ": return view.legal_moves[0]"],
        ),
        (box, first_fit_bot, ["returned None", "dead end", "go back", ": return None"]),
        (box, flailing_bot, ["got stuck on", "dead end"]),
        (box, comparing_bot, ["view.matches", ": if view.grid == view.order:"]),
        (box, quietly_comparing_bot, ["did not ring", "never equal"]),
        (box, lambda view: box.Ring(), ["rang wrongly twice"]),
        (swap, swap.bots.random_bot, ["missed a winning swap"]),
        (swap, lambda view: swap.Look, ["the class Look", "brackets"]),
        (swap, lambda view: view.sheet[0], ["returned a card"]),
        (swap, lambda view: view.legal_moves, ["instead of one move"]),
        (swap, lambda view: box.Ring(), ["a move from Cookie Box"]),
        (swap, lambda view: swap.Look(9), ["no stack 9"]),
        (swap, lambda view: view.hand[0], ["TypeError", "first a Look"]),
        (swap, lambda: None, ["takes one argument"]),
        (swap, lambda view: input(), ["Take out input()"]),
        (swap, lambda view: sys.exit(), ["SystemExit", "Take out exit()"]),
        (swap, lambda view: os._exit(0), ["shut down"]),
        (swap, looping_bot, ["still going after 0.2 seconds", "in looping_bot", "thinking"]),
        (swap, stubborn_bot, ["still going", "in stubborn_bot"]),
    ],
)
def test_the_report_says_what_to_change(game, bot, words):
    report = check_bot(game.Game, bot, time_limit=0.2)
    assert not report.ok
    for each in words:
        assert each in str(report)
    assert len(str(report)) < 2000
    assert "<img" in report._repr_html_()


@pytest.mark.parametrize(
    ("game", "bot", "options"),
    [
        (swap, swap.bots.greedy_bot, {"stacks": 7}),
        (swap, swap.bots.memory_bot, {"hot_hands": True, "stacks": [1, 2]}),
        (swap, swap.bots.champion_bot, {"players": 4}),
        (box, box.bots.greedy_bot, {"players": 1}),
        (box, box.bots.champion_bot, {"players": 3}),
        (box, burning_bot, {}),
    ],
)
def test_a_sound_bot_passes(game, bot, options):
    report = check_bot(game.Game, bot, **options)
    assert report.ok, report


def test_the_options_reach_the_game():
    orders = [box.ORDERS[3]] * 5
    assert str(box.ORDERS[3]) in str(check_bot(box.Game, lambda view: None, orders=iter(orders)))


def test_the_report_is_the_same_each_time():
    assert str(check_bot(box.Game, flailing_bot)) == str(check_bot(box.Game, flailing_bot))


def test_what_a_bot_prints_stays_text():
    report = check_bot(swap.Game, lambda view: print("<script>\x1b[2J"))
    assert "<script>" not in report._repr_html_()
    assert "<script>?[2J" in str(report)


def test_a_bot_that_cannot_be_pickled_is_tried_here():
    lock = threading.Lock()
    report = check_bot(swap.Game, lambda view: lock and stubborn_bot(view), time_limit=0.1)
    assert "still going" in str(report)
    assert "in your own session" in str(report)
