import random
from itertools import pairwise, product

import pytest

import cookiewidgets as cw
from cookiewidgets import box
from cookiewidgets.box import bots
from cookiewidgets.box.solver import assignments, cost, shortlist
from cookiewidgets.box.tokens import as_grid, random_grid, tops
from cookiewidgets.play.intervals import interval

NAMES = ["random_bot", "greedy_bot", "matching_bot", "shortest_bot", "champion_bot"]
LADDER = [getattr(bots, name) for name in NAMES]
PLANNERS = LADDER[2:]
OWN_TOKENS = ["AB " * 9, "AB AB AC AC AD AD AE AE AF", "AB BC CA " * 3]


def test_only_the_five_bots_are_public():
    assert sorted(bots.__all__) == sorted(NAMES)


@pytest.mark.parametrize(
    ("rungs", "games"), list(zip(pairwise(LADDER), [10, 200, 20, 60], strict=True))
)
def test_each_rung_beats_the_one_below(rungs, games):
    wins = 0
    for seed in range(games):
        seated = rungs if seed % 2 else rungs[::-1]
        wins += cw.simulate(box.Game, seated, seed=seed).winner == seed % 2
    assert interval(wins, games)[0] > 0.5


@pytest.mark.parametrize("bot", LADDER)
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_every_bot_plays_every_table(bot, players):
    record = cw.simulate(box.Game, [bot] * players, seed=players)
    assert record.ending == "won" or bot is bots.random_bot


@pytest.mark.parametrize("bot", PLANNERS)
@pytest.mark.parametrize("tokens", [box.TOKENS, *OWN_TOKENS])
def test_planners_fill_any_order_with_any_tokens(bot, tokens):
    rng = random.Random(1)
    orders = [tops(random_grid(as_grid("tokens", tokens), rng)) for _ in range(4)]
    record = cw.simulate(box.Game, [bot], seed=1, tokens=tokens, orders=orders, patience=18)
    assert (record.ending, record.game_at(-1).mistakes) == ("won", (0,))


@pytest.mark.parametrize("bot", [bots.shortest_bot, bots.champion_bot])
def test_the_top_two_take_a_shortest_way(bot):
    for seed in range(30):
        game = box.Game(1, seed=seed)
        for _ in box.solve(game.grids[0], game.order):
            game.apply(0, bot(game.view(0)))
        assert bot(game.view(0)) == box.Ring()
        assert game.view(0).matches


@pytest.mark.parametrize(
    "tokens", [box.TOKENS, "AB AB AB CD CD CD EF EF EF", "AB BC CA DE " * 2 + "AD"]
)
def test_the_shortlist_keeps_a_cheapest_assignment(tokens):
    rng, tokens = random.Random(2), as_grid("tokens", tokens)
    for _ in range(60):
        grid, order = random_grid(tokens, rng), tops(random_grid(tokens, rng))
        few, every = shortlist(grid, order), assignments(grid, order)
        assert min(cost(grid, order, a) for a in few) == min(cost(grid, order, a) for a in every)


@pytest.mark.parametrize("seed", range(10))
def test_every_assignment_is_listed_in_order(seed):
    view = box.Game(1, seed=seed).view(0)
    fits = [[i for i, token in enumerate(view.grid) if token.has(face)] for face in view.order]
    assert assignments(view.grid, view.order) == [w for w in product(*fits) if len(set(w)) == 9]


def rival_is_ready(game):
    for move in box.solve(game.grids[1], game.order):
        game.apply(1, move)
    return game.view(0)


def test_the_champion_burns_a_card_only_with_its_free_mistake():
    game = box.Game(seed=1)
    assert bots.champion_bot(game.view(0)) != box.Ring()
    assert bots.champion_bot(rival_is_ready(game)) == box.Ring()
    game.apply(0, box.Ring())
    assert bots.champion_bot(rival_is_ready(game)) != box.Ring()


def test_with_several_rivals_it_burns_only_a_winning_card():
    game = box.Game(3, seed=1)
    for _ in range(3):
        assert bots.champion_bot(rival_is_ready(game)) != box.Ring()
        game.apply(1, box.Ring())
    assert bots.champion_bot(rival_is_ready(game)) == box.Ring()
