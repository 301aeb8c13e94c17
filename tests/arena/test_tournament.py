"""Tournaments, with real workers."""

import csv
import functools
import os
import random
import sys
import threading
import time
from random import choice

import pytest

from cookiewidgets import box, swap
from cookiewidgets.arena.tournament import tournament

GREEDY, RANDOM = swap.bots.greedy_bot, swap.bots.random_bot
SEEN = []


def lines(result):
    return {line.name: line for line in result.standings}


@functools.cache
def triangle(n):
    return n and n + triangle(n - 1)


def global_bot(view):
    SEEN.append(view)
    return choice(view.legal_moves) if triangle(len(SEEN)) % 7 == 0 else GREEDY(view)


class CountingBot:
    def __call__(self, view):
        CountingBot.calls = getattr(CountingBot, "calls", 0) + 1
        return RANDOM(view) if CountingBot.calls % 5 == 0 else GREEDY(view)


def moody_bot(view):
    if random.random() < 0.02:
        os._exit(0)
    return GREEDY(view)


def stubborn_bot(view):
    while True:
        try:
            while True:
                random.random()
        except BaseException:
            pass


def test_a_seed_gives_one_result_on_any_number_of_workers():
    bots = {"global": global_bot, "instance": CountingBot(), "class": CountingBot}
    bots["moody"] = moody_bot
    one, three = (tournament(swap.Game, bots, deals=12, seed=3, workers=n) for n in (1, 3))
    assert one.rows() == three.rows()
    assert one.losses("moody") == three.losses("moody")
    assert one.notes == three.notes
    assert "moody was withdrawn" in one.notes[-1]
    assert [line.name for line in one.standings if line.faults] == ["moody"]
    assert SEEN == []


@pytest.mark.parametrize(
    ("bot", "message", "played"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError", 6),
        (lambda view: sys.exit(), "raised SystemExit", 6),
        (lambda view: os._exit(1), "shut down", 3),
        (lambda view: time.sleep(60), "still going", 3),
        (stubborn_bot, "still going", 3),
        (lambda view: sum(range(10**13)), "still going", 3),
    ],
)
def test_a_fault_costs_only_its_bot(bot, message, played):
    bots = {"bad": bot, "good": GREEDY}
    result = tournament(swap.Game, bots, deals=3, seed=1, time_limit=0.1, workers=2)
    bad, good = lines(result)["bad"], lines(result)["good"]
    assert (bad.losses, bad.faults, good.wins, good.faults) == (6, 6, 6, 0)
    faults = [record.fault for record in result.losses("bad")]
    assert all(message in fault for fault in faults[:played])
    assert all("withdrawn" in fault for fault in faults[played:])


def test_noise_and_reseeding_steer_no_rival():
    def rude_bot(view):
        move = RANDOM(view)
        print("noise " * 5000)
        os.write(1, b"more noise")
        sys.stdout.close()
        if view.hand:
            random.seed(1)
        return move

    def chatty_bot(view):
        print("mine")
        return GREEDY(view)

    quiet, rude = (
        tournament(swap.Game, {"a": bot, "b": chatty_bot}, deals=3, seed=1)
        for bot in (RANDOM, rude_bot)
    )
    assert quiet.rows() == rude.rows()
    record = rude.losses("a")[0]
    assert record.names[record.winner] == "b"
    assert record.printed[len(record.moves) - 1] == "mine\n"
    assert sum(map(len, record.printed.values())) < 110_000


def test_only_wins_score():
    result = tournament(swap.Game, {"a": RANDOM, "b": RANDOM}, deals=10, seed=1, max_rounds=2)
    for line in result.standings:
        assert (line.draws, line.score, line.low) == (20, 0, 0)
        assert line.high == pytest.approx(1 - 0.025**0.1)


@pytest.mark.parametrize(
    ("game", "rungs"),
    [(swap, ["memory_bot", "greedy_bot"]), (box, ["shortest_bot", "matching_bot"])],
)
def test_neighbors_on_the_ladder_are_told_apart(game, rungs):
    bots = {name: getattr(game.bots, name) for name in rungs}
    result = tournament(game.Game, bots, deals=60, seed=1)
    assert result.beats(*rungs)
    assert not result.beats(*reversed(rungs))


def test_baselines_give_every_bot_the_same_games():
    bots, baselines = {"a": GREEDY, "b": GREEDY}, {"random": RANDOM, "greedy": GREEDY}
    result = tournament(swap.Game, bots, baselines=baselines, players=3, deals=8, seed=1)
    a, b = result.standings
    assert (a.games, a.wins) == (b.games, b.wins)
    assert a.games == 8 * 3 * 2
    assert {row["opponents"] for row in result.rows()} == {"random", "greedy"}
    assert result.beats("a", "random")
    assert not result.beats("a", "b")


def test_names_stay_text(tmp_path):
    result = tournament(swap.Game, {"=1+1": GREEDY, "<b>Zoë": RANDOM}, deals=2, seed=1)
    result.to_csv(tmp_path / "out.csv")
    content = (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert content.startswith("\ufeffname,games,")
    assert [row[0] for row in csv.reader(content.splitlines()[1:])] == ["'=1+1", "<b>Zoë"]
    assert "<b>" not in result._repr_html_()


def test_without_workers_the_result_is_the_same(monkeypatch):
    bots, before = {"a": global_bot, "b": CountingBot}, random.getstate()
    expected = tournament(swap.Game, bots, deals=3, seed=1)
    monkeypatch.setattr(sys, "executable", "")
    with pytest.warns(RuntimeWarning, match="in your own session"):
        result = tournament(swap.Game, bots, deals=3, seed=1, time_limit=30)
    assert result.rows() == expected.rows()
    assert random.getstate() == before


def test_only_the_games_of_an_unpicklable_bot_are_played_here():
    lock, here = threading.Lock(), os.getpid()
    bots = {"locked": lambda view: lock and GREEDY(view)}
    bots["away"] = lambda view: GREEDY(view) if os.getpid() != here else None
    with pytest.warns(RuntimeWarning, match="locked .* cannot be pickled"):
        result = tournament(swap.Game, bots, baselines={"g": GREEDY}, deals=2, time_limit=30)
    assert [line.faults for line in result.standings] == [0, 0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"bots": [GREEDY, RANDOM]}, "dict from names"),
        ({"bots": {"a": GREEDY}}, "enter it twice"),
        ({"bots": {"a": GREEDY, "b": box.bots.greedy_bot}}, "Cookie Box bot"),
        ({"deals": 0}, "deals must be"),
        ({"deals": 10**9}, "fewer deals"),
        ({"workers": 0}, "workers must be"),
        ({"time_limit": float("nan")}, "seconds for one move"),
        ({"hothands": True}, "no option hothands"),
    ],
)
def test_bad_input_is_explained(change, words):
    with pytest.raises(ValueError, match=words):
        tournament(swap.Game, **{"bots": {"a": GREEDY, "b": RANDOM}} | change)
