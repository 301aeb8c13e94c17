from collections import Counter
from random import Random

import pytest

from cookiewidgets import swap
from prepared_games import cards, games_that_fit, near_misses, near_sets, swap_game, turn, wander


def layout(game):
    return tuple(frozenset(stack) for row in game.stacks for stack in row)


def test_imagine_draws_evenly_from_the_games_that_fit():
    game, rng = near_misses(), Random(1)
    fits = {layout(fit) for fit in games_that_fit(game, 0)}
    assert len(fits) == 18  # Of 20, less the two in which a stack was once a set.
    view = game.view(0)
    drawn = Counter(layout(view.imagine(rng)) for _ in range(3600))
    assert set(drawn) == fits
    assert sum((n - 200) ** 2 / 200 for n in drawn.values()) < 40.8  # Chi-square, 17 df, 0.001.


def test_a_stack_that_nobody_picked_up_may_be_a_set():
    game = swap_game("rPig yPig gPig bPig", "rOwl yOwl rCat yCat", "gOwl bOwl gCat bCat")
    view, rng = game.view(0), Random(1)
    assert any(swap.likeness(view.imagine(rng).stacks[1][0]) == 6 for _ in range(500))


def test_every_game_that_fits_looks_the_same_down_to_its_picture():
    game = near_misses()
    views = [fit.view(0) for fit in games_that_fit(game, 0)]
    assert len({(hash(view), repr(view), view._repr_svg_()) for view in views}) == 1


def test_known_follows_cards_in_and_out_and_deduces_nothing():
    game = near_sets()
    turn(game, 0, "rOwl bCat")
    turn(game, 0, "rBee bPig")
    assert game.view(1).known[0][0] == cards("bCat")
    turn(game, 0, "bCat rBee")
    assert game.view(1).known[0][0] == cards("rBee")
    tiny = wander(swap.Game(seed=1, stacks=1), 1)
    assert tiny.view(0).known[1] == ((),)
    assert set(tiny.view(0).unseen) == set(tiny.stacks[1][0])


def test_history_reads_like_a_tuple_and_does_not_grow():
    game = wander(swap.Game(seed=1), 5)
    history, moves = game.view(0).history, game.moves
    wander(game, 5)
    assert history == moves
    assert (history[-1], history[1:], history[::-1]) == (moves[-1], moves[1:], moves[::-1])
    assert (list(reversed(history)), hash(history)) == (list(reversed(moves)), hash(moves))
    with pytest.raises(IndexError, match="5 moves have been made"):
        history[5]


@pytest.mark.parametrize(
    ("text", "shape", "likeness"),
    [
        ("rOwl rCat rBee rPig", (1, 1, 1, 1), 0),
        ("rCat rOwl bOwl rPig", (2, 1, 1), 1),
        ("rOwl rCat bOwl bCat", (2, 2), 2),
        ("rCat rOwl bOwl gOwl", (3, 1), 3),
        ("rOwl yOwl gOwl bOwl", (4,), 6),
    ],
)
def test_shape_and_likeness(text, shape, likeness):
    assert (swap.shape(cards(text)), swap.likeness(cards(text))) == (shape, likeness)
