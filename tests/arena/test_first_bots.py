"""Where a beginner's first bot leads, and the way on from there."""

import pytest
from IPython.lib.pretty import pretty

import cookiewidgets as cw
from cookiewidgets import box, swap


def test_reading_a_swap_s_card_before_looking_is_explained():
    def eager(view):
        return max(view.legal_moves, key=lambda move: move.take.color)

    assert "A turn is two moves" in str(cw.check_bot(swap.Game, eager))


def test_a_bot_for_the_other_game_is_recognized():
    assert "view of Cookie Swap" in str(cw.check_bot(box.Game, lambda view: view.hand))


def test_a_stuck_bot_is_led_from_its_losses_to_its_draws():
    bots = dict.fromkeys(["mine", "twin"], lambda view: view.legal_moves[0])
    result = cw.tournament(swap.Game, bots, deals=2, seed=1, workers=1, max_rounds=10)
    assert "may be stuck" in str(result)
    assert result.losses("mine") == []
    with pytest.raises(IndexError, match=r"mine lost 0 games.*It drew 4.*result.draws\('mine'\)"):
        result.losses("mine")[0]
    assert [record.ending for record in result.draws("mine")] == ["drawn"] * 4


def test_wins_losses_and_draws_hold_every_game_once():
    bots = {"mine": swap.bots.memory_bot, "greedy": swap.bots.greedy_bot}
    result = cw.tournament(swap.Game, bots, deals=5, seed=1, workers=1)
    wins = result.wins("mine")
    assert {record.names[record.winner] for record in wins} == {"mine"}
    assert wins == result.losses("greedy")
    assert len(wins + result.losses("mine") + result.draws("mine")) == 10


def test_an_event_that_never_happens_comes_with_the_usual_reasons():
    view = swap.Game(seed=1).view(0)
    assert "rounds=" in pretty(cw.chance(lambda game: game.winner == 0, view, trials=10))
