import pytest

from clicks import click, click_move, fire, settle, shown
from cookiewidgets import box
from cookiewidgets.box import Flip, Ring, Switch
from cookiewidgets.box.bots import greedy_bot
from cookiewidgets.screens.tables.box_table import BoxTable


def win_round(table, seat=0):
    for move in box.solve(table.game.grids[seat], table.game.order):
        click_move(table, move, seat)
    return click_move(table, Ring(), seat)


def test_the_order_is_face_down_until_start_and_while_paused():
    table = BoxTable(seed=1)
    assert shown(table)["scene"]["order"] is None
    assert shown(table)["scene"]["pile"] == 30
    assert click(table, "start")["scene"]["order"] == list(table.game.order)
    paused = click(table, "pause")["scene"]
    assert (paused["order"], paused["pile"]) == (None, 29)


def test_undersides_are_sent_only_when_they_show():
    def sent(**options):
        return [bool(seat["down"]) for seat in shown(BoxTable(**options))["scene"]["seats"]]

    assert sent() == [False, False]
    assert sent(memory_aid=True) == [True, False]
    assert sent(reveal=True) == [True, True]


def test_the_comparison_stays_with_par_until_the_ringer_turns_the_card():
    table = BoxTable(seed=1)
    click(table, "start")
    order, par = table.game.order, len(box.solve(table.game.grids[0], table.game.order))
    click_move(table, Flip(0))
    click_move(table, Flip(0))
    snapshot = win_round(table)
    comparison = snapshot["scene"]["comparison"]
    assert (comparison["par"][0], comparison["took"][0], comparison["wrong"]) == (par, par + 2, [])
    assert snapshot["scene"]["order"] == list(order)
    assert snapshot["timers"] == {}
    assert click_move(table, Ring()) == snapshot
    assert "stopped" in click_move(table, Flip(0))["refusal"][1]
    assert click(table, "carry on")["scene"]["order"] == list(table.game.order)


def test_a_click_meant_for_the_old_order_does_nothing():
    table = BoxTable(seed=1)
    stamp = click(table, "start")["stamp"]
    click_move(table, Ring())
    click(table, "carry on")
    assert click_move(table, Ring(), stamp=stamp)["refusal"] is None
    assert table.game.mistakes == (1, 0)


def test_a_bot_that_rang_turns_the_next_card_itself():
    table = BoxTable(seed=1)
    click(table, "start")
    while not fire(table)["scene"]["comparison"]:
        pass
    assert "button" not in shown(table)["prompt"]
    assert fire(table)["scene"]["comparison"] is None


def test_a_wrong_ring_marks_the_wrong_cells_and_two_end_the_game():
    table = BoxTable(seed=1, pace=None)
    wrong = [i for i in range(9) if table.game.grids[0][i].up != table.game.order[i]]
    assert click_move(table, Ring())["scene"]["comparison"]["wrong"] == wrong
    click(table, "carry on")
    assert click_move(table, Ring())["prompt"]["line"] == "greedy_bot wins, as the last one left!"


def test_bots_play_on_once_the_only_person_is_out():
    table = BoxTable(["Ada", greedy_bot, greedy_bot], seed=1, pace=None)
    table.play(Ring())
    table.play(Ring())
    assert settle(table)["prompt"]["line"].endswith("wins with four cards!")


def test_untimed_bots_keep_step_with_the_busiest_person():
    table = BoxTable(["Ada", "Bo", greedy_bot], seed=1, pace=None)
    for seat in (0, 1, 1):
        click_move(table, Switch(0, 1), seat)
    assert [seat for seat, _ in table.game.moves] == [0, 2, 1, 1, 2]
    with pytest.raises(ValueError, match="seat=0"):
        table.play(Flip(0))


def test_following_the_hints_wins_a_practice_game_on_par():
    table = BoxTable(["Ada"], seed=1)
    while not table.game.over:
        snapshot = click(table, "move", seat=0, move=click(table, "hint")["scene"]["hint"])
        if comparison := snapshot["scene"]["comparison"]:
            assert comparison["par"] == comparison["took"]
            click(table, "carry on")
    assert table.game.won == (4,)


def test_a_race_gives_no_hints():
    assert click(BoxTable(pace=None), "hint")["scene"]["hint"] is None


def test_an_order_set_aside_is_shown_too():
    table = BoxTable(["Ada"], seed=1, patience=1)
    assert "set aside" in click_move(table, Flip(0))["scene"]["events"][-1]["text"]
    assert shown(table)["prompt"]["button"] == ["carry on", "Next order"]


def test_orders_from_a_generator_last_for_a_new_game():
    table = BoxTable(orders=(order for order in box.ORDERS[:2]))
    assert click(table, "new")["scene"]["pile"] == 2
