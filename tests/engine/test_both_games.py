"""What must hold of any position in either game."""

import copy
import gc
import os
import pickle
import random
import subprocess
import sys
from types import ModuleType

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookiewidgets import IllegalMove, Record, box, swap
from cookiewidgets.box.tokens import as_set
from cookiewidgets.engine import BaseGame
from prepared_games import state, wander

seeds = st.integers(0, 2**32)
swap_games = st.lists(st.integers(1, 3), min_size=2, max_size=5).flatmap(
    lambda stacks: st.builds(
        swap.Game,
        st.just(len(stacks)),
        seed=seeds,
        stacks=st.just(stacks),
        hot_hands=st.booleans(),
        max_rounds=st.sampled_from([3, 200]),
    )
)
box_games = st.builds(
    box.Game,
    st.integers(1, 4),
    seed=seeds,
    orders=st.sampled_from([None, box.ORDERS[:3]]),
    patience=st.sampled_from([2, 100]),
)
positions = st.builds(wander, swap_games | box_games, st.integers(0, 120), seeds)
any_cards = st.sampled_from(swap.deck(5))
cells = st.integers(-1, 9)
any_moves = st.one_of(
    st.builds(swap.Look, cells),
    st.builds(swap.Swap, any_cards, any_cards),
    st.builds(box.Flip, cells),
    st.builds(box.Switch, cells, cells),
    st.sampled_from([None, 0, "ring", box.Ring, box.Ring(), [swap.Look(0)]]),
)


@given(positions)
def test_no_piece_is_ever_lost_and_the_state_agrees_with_itself(game):
    assert game.over == (not game.to_move) == (game.ending is not None)
    assert (game.winner is not None) == (game.ending == "won")
    for seat in range(game.players):
        view = game.view(seat)
        assert bool(view.legal_moves) == (seat in game.to_move)
        if isinstance(game, box.Game):
            assert as_set(view.grid) == as_set(box.TOKENS)
            continue
        placed = [card for row in view.known for stack in row for card in stack]
        everything = [*view.sheet, *placed, *view.unseen]
        assert len(set(everything)) == len(everything) == 4 * len(view.characters)
        for known, truth in zip(view.known, game.stacks, strict=True):
            assert all(set(some) <= set(four) for some, four in zip(known, truth, strict=True))


@given(positions, st.integers(-1, 5), any_moves)
def test_a_move_is_played_or_refused_with_nothing_changed(game, seat, move):
    before = state(game)
    try:
        game.apply(seat, move)
    except IllegalMove:
        assert state(game) == before
    else:
        assert game.moves == (*before[1], (seat, move))


@given(positions)
def test_every_listed_move_is_legal_and_a_copy_is_independent(game):
    before = state(game)
    for seat in game.to_move:
        for move in game.view(seat).legal_moves:
            game.copy().apply(seat, move)
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert state(twin) == before
        wander(twin, 3)
    assert state(game) == before


@given(positions, seeds)
def test_an_imagined_game_gives_the_same_view_and_saves(tmp_path_factory, game, seed):
    path, seat = tmp_path_factory.getbasetemp() / "imagined.json", seed % game.players
    view = game.view(seat)
    twin = view.imagine(random.Random(seed))
    assert twin.view(seat) == view
    assert hash(twin.view(seat)) == hash(view)
    assert state(twin.view(seat).imagine(random.Random(1))) == state(view.imagine(random.Random(1)))
    for moves in (0, 5):
        Record(wander(twin, moves)).save(path)
        assert state(Record.load(path).game_at(-1)) == state(twin)


@given(positions)
def test_a_view_is_a_snapshot_that_pickles(game):
    view = game.view(0)
    pickled = pickle.dumps(view)
    wander(game, 5)
    assert pickle.loads(pickled) == view
    assert pickle.dumps(view) == pickled


def reachable(thing):
    found, waiting = {}, [thing]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return list(found.values())


@given(positions)
def test_nothing_hidden_can_be_reached_from_a_view(game):
    view = game.view(0)
    things = reachable(view)
    assert not any(isinstance(thing, BaseGame | random.Random) for thing in things)
    if isinstance(game, swap.Game):
        assert {thing for thing in things if isinstance(thing, swap.Card)}.isdisjoint(view.unseen)
    else:
        assert not any(
            thing is secret for thing in things for secret in (game._orders, *game.grids[1:])
        )


@pytest.mark.parametrize("kind", [swap.Game, box.Game])
def test_a_view_holds_no_seed_and_cannot_be_changed(kind):
    view = kind(seed=987654321).view(0)
    assert 987654321 not in reachable(view)
    for name in ("seat", "legal_moves", "my_notes"):
        with pytest.raises(AttributeError, match=f"{name}|can't set"):
            setattr(view, name, 1)


def test_pieces_are_immutable_values_that_equal_only_their_own_kind():
    owl, cat = swap.Card("Owl", "blue"), swap.Card("Cat", "red")
    pieces = [owl, box.Token("A", "B"), swap.Look(0), swap.Swap(owl, cat), box.Flip(0), box.Ring()]
    assert len({*pieces, (0,), (), 0, ("Owl", "blue")}) == 10
    assert box.Switch(5, 2) == box.Switch(2, 5)
    for piece in pieces:
        assert piece
        assert pickle.loads(pickle.dumps(piece)) == copy.deepcopy(piece) == piece
        with pytest.raises(AttributeError):
            piece.color = "red"
    assert [str(piece) for piece in pieces] == [
        "blue Owl",
        "Acorn over Button",
        "look at the first stack",
        "give blue Owl, take red Cat",
        "flip the top left token",
        "ring the bell",
    ]


def test_games_views_and_pieces_draw_themselves():
    games = [swap.Game(seed=1), box.Game(seed=1)]
    for thing in [*games, *(game.view(0) for game in games), swap.deck()[0], box.TOKENS[0]]:
        assert "<svg" in thing._repr_svg_()


def test_a_seed_replays_in_any_process_and_loads_no_jupyter():
    program = """
import sys, cookiewidgets as cw
def set_bot(view): return next(iter(set(view.legal_moves)))
for kind in (cw.swap, cw.box):
    print(cw.simulate(kind.Game, [set_bot, kind.bots.greedy_bot], seed=1).moves)
assert not {"anywidget", "IPython", "numpy", "traitlets"} & set(sys.modules)
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": salt}
        )
        for salt in "12"
    }
    assert len(outputs) == 1
