from collections import Counter
from itertools import permutations
from random import Random

from cookiewidgets import Record, box
from cookiewidgets.box.tokens import tops
from prepared_games import fill_order, state


def test_undersides_of_rivals_and_the_sequence_of_the_pile_are_secret():
    grid = list(box.TOKENS)
    twin = box.Switch(0, 6).applied_to(grid)  # Both show an Acorn.
    first, *pile = box.ORDERS
    one = box.Game.from_grids([grid, grid], [first, *pile])
    other = box.Game.from_grids([grid, twin], [first, *reversed(pile)])
    assert one.view(0) == other.view(0)
    assert hash(one.view(0)) == hash(other.view(0))
    assert state(one.view(0).imagine(Random(1))) == state(other.view(0).imagine(Random(1)))
    assert one.view(1) != other.view(1)


def layouts(tokens, faces):
    if not faces:
        return [()]
    return [
        (side, *rest)
        for token in tokens
        for side in (token, token.flipped())
        if side.up == faces[0]
        for rest in layouts([other for other in tokens if other != token], faces[1:])
    ]


def test_imagine_draws_undersides_and_piles_evenly():
    game, rng = box.Game(seed=1, orders=box.ORDERS[:4]), Random(1)
    view = game.view(0)
    games = [view.imagine(rng) for _ in range(1500)]
    for drawn, possible in [
        (Counter(g.grids[1] for g in games), layouts(box.TOKENS, tops(game.grids[1]))),
        (Counter(g._orders[1:] for g in games), list(permutations(view.orders_left))),
    ]:
        assert set(drawn) == set(possible)
        mean, freedom = 1500 / len(possible), len(possible) - 1
        chi_square = sum((n - mean) ** 2 / mean for n in drawn.values())
        assert chi_square < freedom + 4 * (2 * freedom) ** 0.5


def test_a_game_imagined_after_the_pile_ran_out_is_still_over_when_opened(tmp_path):
    game = box.Game(seed=1, orders=box.ORDERS[:1])
    fill_order(game, 1)
    Record(game.view(0).imagine()).save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json").game_at(0).view(0) == game.view(0)
