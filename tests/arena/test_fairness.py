"""The schedule is even, and the statistics keep their promises."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookiewidgets import swap
from cookiewidgets.arena.schedule import fixtures
from cookiewidgets.arena.score_statistics import is_better, score_interval
from cookiewidgets.arena.tournament import tournament


@given(st.integers(2, 12), st.integers(1, 5), st.integers(1, 30))
def test_each_bot_plays_about_as_many_deals_from_every_seat(bots, players, deals):
    games = fixtures(bots, 0, players, deals, seed=1)
    for bot in range(bots):
        assert abs(len({game.deal for game in games if bot in game.seating}) - deals) <= 1
        seats = [sum(game.seating[seat] == bot for game in games) for seat in range(players)]
        assert len(set(seats)) == 1


@pytest.mark.parametrize(("bots", "players"), [(5, 2), (8, 2), (7, 3), (10, 4)])
def test_bots_meet_about_equally_often(bots, players):
    games = fixtures(bots, 0, players, 200, seed=1)
    met = Counter(pair for game in games for pair in combinations(sorted(game.seating), 2))
    assert len(met) == comb(bots, 2)
    assert max(met.values()) < 1.2 * min(met.values())


@pytest.mark.parametrize("deals", [*range(1, 40), 100, 200])
def test_when_each_deal_is_a_coin_toss_a_winner_is_called_under_5_percent_of_the_time(deals):
    def called(wins):
        ours = {deal: Fraction(deal < wins) for deal in range(deals)}
        return is_better(ours, {deal: 1 - share for deal, share in ours.items()})

    assert 2 * sum(comb(deals, n) for n in range(deals + 1) if called(n)) / 2**deals <= 0.05


def test_equal_bots_are_called_equal_in_real_games():
    bots = {"a": swap.bots.greedy_bot, "b": swap.bots.greedy_bot}
    result = tournament(swap.Game, bots, deals=800, seed=1, stacks=1)
    a, b, rng, calls = result._board.shares(0), result._board.shares(1), random.Random(1), 0
    for _ in range(400):  # Each sample of deals is a smaller tournament.
        deals = rng.sample(range(800), 60)
        ours, theirs = ({deal: shares[deal] for deal in deals} for shares in (a, b))
        calls += is_better(ours, theirs) or is_better(theirs, ours)
    assert calls <= 20


@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5, 0.97])
def test_the_interval_holds_even_when_the_deal_decides_every_game(chance):
    held = 0
    for wins in range(31):
        low, high = score_interval({deal: Fraction(deal < wins) for deal in range(30)})
        held += (
            (low <= chance <= high) * comb(30, wins) * chance**wins * (1 - chance) ** (30 - wins)
        )
    assert held >= 0.95
