"""Nobody is cheated of a game, a secret, a rival's move or a cheer."""

import pytest

import cookiewidgets as cw
from clicks import click, click_move, settle, shown
from cookiewidgets import box, swap
from scenes import SWAPPER, BoxTable, ExperimentScreen, ReplayScreen, SwapTable


def take_a_turn(table, seat):
    for _ in range(2):
        move = table.game.view(seat).legal_moves[0]
        click_move(table, move, seat)
    return move


def test_a_shared_screen_starts_behind_the_curtain_and_tells_every_missed_turn():
    table = SwapTable(["Ada", "Bo", "Cy", SWAPPER], seed=1, pace=None)
    assert shown(table)["prompt"]["line"] == "Pass to Ada."
    for seat in range(3):
        click(table, "carry on")
        take_a_turn(table, seat)
    missed = [(seat, move) for seat, move in table.game.moves[2:] if isinstance(move, swap.Swap)]
    for news in (shown(table)["news"], click(table, "carry on")["news"]):
        assert "Ada" not in news
        for seat, move in missed:
            assert f"{table.controller.names[seat]} gave {move.give} and took {move.take}" in news
    assert len(missed) == 3


@pytest.mark.parametrize("pace", [None, 1])
def test_back_survives_new_games_in_which_only_a_bot_has_moved(pace):
    table = SwapTable([SWAPPER, "You"], seed=1, pace=pace)
    settle(table)
    take_a_turn(table, 1)
    mine = table.game
    for _ in range(3):
        click(table, "new")
        settle(table)
    click(table, "back")
    assert table.game is mine


@pytest.mark.parametrize(
    ("detour", "line"),
    [([], "Solved at par, in {par} moves!"), ([box.Flip(0)] * 2, "Solved in {more} moves! Par is")],
)
def test_a_solved_puzzle_is_celebrated_though_the_engine_calls_it_lost(detour, line):
    table = BoxTable(["You"], seed=1, orders=box.ORDERS[:1])
    shortest = box.solve(table.game.grids[0], table.game.order)
    for move in [*detour, *shortest, box.Ring()]:
        prompt = click_move(table, move)["prompt"]
    assert prompt["line"].startswith(line.format(par=len(shortest), more=len(shortest) + 2))
    assert (prompt["cheer"], table.game.ending) == (True, "lost")


def test_a_wrong_ring_does_not_use_up_a_puzzle_s_only_order():
    table = BoxTable(["You"], seed=1, orders=box.ORDERS[:1])
    assert click_move(table, box.Ring())["refusal"][1].startswith("Not yet")
    assert table.game.moves == ()
    table.play(box.Ring())
    prompt = table.snapshot()["prompt"]
    assert (prompt["line"], prompt["cheer"]) == ("The orders ran out. Try again!", False)


def first_move(view):
    return view.legal_moves[0]


def coached(coach):
    record = cw.simulate(swap.Game, [first_move, SWAPPER], seed=1, max_rounds=8)
    replay = ReplayScreen(record, coach, seat=0)
    settle(replay)
    return replay


def test_a_look_at_the_rival_s_view_changes_neither_your_seat_nor_the_coach_s_marks():
    replay = coached(swap.bots.memory_bot)
    before = click(replay, "difference")
    after = click(replay, "watch", seat=1)
    assert (after["scene"]["front"], after["coach"]) == (1, before["coach"])
    assert after["scene"]["advice"] not in (None, after["scene"]["hint"])
    assert click(replay, "watch", seat=None)["scene"]["front"] == 0
    click(replay, "watch", seat=1)
    assert click(replay, "take over")["table"]["scene"]["seats"][0]["name"] == "You"


def test_a_coach_that_agrees_throughout_says_so():
    assert "agrees with every move" in shown(coached(first_move))["coach"]["words"]


@pytest.mark.parametrize("table", [SwapTable, BoxTable])
def test_players_is_a_number_or_a_list_and_each_error_fits_what_was_given(table):
    assert table(3).controller.names == ("You", "greedy_bot 1", "greedy_bot 2")
    for wrong, message in [(9, "whole number from"), ([], "list has 0"), (["A"] * 6, "list has 6")]:
        with pytest.raises(ValueError, match=message):
            table(wrong)


def test_one_name_is_too_few_for_cookie_swap():
    with pytest.raises(ValueError, match=r"list has 1\. Add a name or a bot"):
        SwapTable(["Ada"])


def test_a_card_is_selected_by_its_name():
    sheet = cw.CookieSheet(["green Crab", "red Owl"])
    sheet.selected = "green Crab"
    assert sheet.selected == swap.Card("Crab", "green")
    with pytest.raises(ValueError, match="not 'blue Crab'"):
        sheet.selected = "blue Crab"


def test_exact_chances_may_leave_out_a_tail_but_not_most_outcomes():
    with pytest.raises(ValueError, match=r"only 0\.4"):
        ExperimentScreen(int, exact={0: 0.2, 1: 0.2})
    screen = ExperimentScreen(int, exact={1: 0.5, 2: 0.25})
    screen.run(1)
    now = click(screen, "exact", on=True)
    assert ([bar["exact"] for bar in now["bars"]], now["exactTotal"]) == ([None, 0.5, 0.25], 0.75)
