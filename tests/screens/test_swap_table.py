import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cookiewidgets as cw
from clicks import click, click_move, fire, settle, shown
from cookiewidgets import box, swap
from cookiewidgets.screens.tables import controller
from cookiewidgets.screens.tables.swap_table import SwapTable
from cookiewidgets.swap import Look, Swap
from cookiewidgets.swap.bots import greedy_bot, random_bot
from cookiewidgets.swap.cards import art_name


def take_turn(table, seat=0):
    click_move(table, Look(0), seat)
    return click_move(table, table.game.view(seat).legal_moves[0], seat)


def test_by_default_you_play_a_greedy_bot():
    table = SwapTable(seed=1)
    assert table.record.names == ("You", "greedy_bot")
    assert table.game.deal == swap.Game(seed=1).deal
    assert shown(table)["prompt"]["line"] == "Pick up one of your stacks."
    assert shown(table)["timers"] == {}


@given(st.integers(0, 999), st.integers(2, 5), st.booleans(), st.booleans(), st.booleans())
def test_no_hidden_card_is_ever_sent(seed, players, hot_hands, aid, odds):
    bots = [greedy_bot] * (players - 1)
    table = SwapTable(["Ada", *bots], seed=seed, hot_hands=hot_hands, memory_aid=aid, odds=odds)
    rng = random.Random(seed)
    click(table, "start")
    for _ in range(12):
        view, snapshot = table.game.view(0), shown(table)
        assert len(json.dumps(snapshot, separators=(",", ":"))) < 4000
        panel = snapshot.pop("below", {"goals": []})  # It names what you lack, but not its place.
        assert all(row["truth"] is None for goal in panel["goals"] for row in goal["rows"])
        sent = json.dumps(snapshot)
        assert not [card for card in view.unseen if art_name(card) in sent or str(card) in sent]
        if view.legal_moves and rng.random() < 0.6:
            click_move(table, rng.choice(view.legal_moves))
        elif "tick" in snapshot["timers"]:
            fire(table)


def test_a_stack_put_down_shows_only_with_the_memory_aid():
    table = SwapTable(seed=1)
    assert take_turn(table)["scene"]["seats"][0]["stacks"] == [[], [], []]
    remembered = click(table, "memory", on=True)["scene"]["seats"][0]["stacks"]
    assert remembered == [[art_name(card) for card in table.game.stacks[0][0]], [], []]


def test_reveal_shows_every_card():
    table = SwapTable(seed=1, reveal=True)
    rival = shown(table)["scene"]["seats"][1]["stacks"]
    assert rival == [[art_name(card) for card in cards] for cards in table.game.stacks[1]]


def test_an_illegal_click_says_why_and_changes_nothing():
    table = SwapTable(seed=1)
    assert "Pick up one of your stacks" in click(table, "swap", seat=0)["refusal"][1]
    click_move(table, Look(0))
    refusal = click_move(table, Look(1))["refusal"][1]
    assert refusal == "You have picked up a stack, so now you must swap a card."
    assert "bot's" in click_move(table, Look(0), seat=1)["refusal"][1]
    assert table.game.moves == ((0, Look(0)),)


def test_a_second_view_s_tick_is_ignored():
    table = SwapTable(seed=1)
    tick = take_turn(table)["timers"]["tick"][0]
    click(table, "tick", id=tick)
    click(table, "tick", id=tick)
    assert len(table.game.moves) == 3


def test_a_curtain_hides_secrets_between_people():
    table = SwapTable(["Ada", "Bo"], seed=1, memory_aid=True)
    click(table, "carry on")
    behind = take_turn(table)
    assert behind["prompt"]["line"] == "Pass to Bo."
    assert len(behind["scene"]["seats"][0]["stacks"][0]) == 1  # Only the card that all saw go in.
    assert click_move(table, Look(0), seat=1)["refusal"]
    assert click(table, "carry on")["prompt"]["line"] == "Bo, pick up one of your stacks."
    assert len(click_move(table, Look(0), seat=1)["scene"]["seats"][1]["stacks"][0]) == 4


def test_hot_hands_waits_for_start_and_a_click_does_not_hold_the_bots_back():
    table = SwapTable(seed=1, hot_hands=True, pace=2)
    assert click_move(table, Look(0))["refusal"][1] == "Press Start first."
    tick = click(table, "start")["timers"]["tick"]
    assert 1600 <= tick[1] <= 2400
    assert click_move(table, Look(0))["timers"]["tick"] == tick
    assert click(table, "pause")["timers"] == {}


def test_reaching_for_a_card_just_taken_is_too_slow():
    table = SwapTable(seed=1, hot_hands=True)
    click(table, "start")
    click_move(table, Look(0))
    fire(table)
    fire(table)
    gone, moves = table.game.moves[-1][1].take, table.game.moves
    refusal = click_move(table, Swap(table.game.view(0).hand[0], gone))["refusal"][1]
    assert refusal.startswith("Too slow!")
    assert table.game.moves == moves


def test_untimed_bots_make_one_move_for_each_of_yours():
    table = SwapTable(["Ada", greedy_bot, greedy_bot], seed=1, hot_hands=True, pace=None)
    assert take_turn(table)["timers"] == {}
    assert sorted(seat for seat, _ in table.game.moves) == [0, 0, 1, 1, 2, 2]


def test_bots_alone_wait_to_be_watched_and_then_finish():
    table = SwapTable([greedy_bot, greedy_bot], seed=1)
    assert shown(table)["timers"] == {}
    click(table, "start")
    assert settle(table)["prompt"]["line"].endswith("wins!")
    assert table.record.names == ("greedy_bot 1", "greedy_bot 2")


def test_a_bot_s_error_is_on_the_table_with_its_line():
    def broken(view):
        print("about to look")
        return view.hand[0]

    table = SwapTable(["Ada", broken], seed=1)
    take_turn(table)
    snapshot = settle(table)
    assert "TypeError" in snapshot["fault"]
    assert "return view.hand[0]" in snapshot["fault"]
    assert snapshot["printed"] == "about to look\n"
    assert table.record.fault == snapshot["fault"]
    assert click(table, "new")["fault"] is None


@pytest.mark.parametrize("reveal", [False, True])
def test_what_a_bot_prints_gives_no_card_away(reveal):
    table = SwapTable(
        ["Ada", lambda view: print(view.hand) or greedy_bot(view)], reveal=reveal, seed=1
    )
    take_turn(table)
    assert (settle(table)["printed"] == table.record.printed[3]) == reveal
    assert table.record.printed[3] == f"{table.record.game_at(3).view(1).hand}\n"


def test_an_endless_bot_is_stopped(monkeypatch):
    def endless(view):
        while True:
            view.hand  # noqa: B018

    monkeypatch.setattr(controller, "SECONDS_FOR_A_BOT", 0.05)
    assert "endless" in settle(SwapTable([endless, "Ada"]))["fault"]


def test_new_game_deals_afresh_and_can_be_taken_back():
    table = SwapTable(seed=1)
    take_turn(table)
    old, stamp = table.game, shown(table)["stamp"]
    click(table, "new")
    click(table, "new")
    assert table.game.deal != old.deal
    assert click_move(table, Look(0), stamp=stamp)["canGoBack"]
    assert table.game.moves == ()
    click(table, "back")
    assert table.game is old


def test_a_prepared_game_is_copied_and_new_game_returns_to_it():
    position = cw.simulate(swap.Game, [greedy_bot] * 3, seed=1).game_at(6)
    table = SwapTable(game=position)
    take_turn(table)
    assert len(position.moves) == 6
    click(table, "new")
    assert table.game.moves == position.moves


def test_a_whole_game_from_python():
    table = SwapTable(["Ada", random_bot], seed=1)
    random.seed(1)
    while not table.game.over:
        table.play(greedy_bot(table.game.view(0)))
    assert shown(table)["prompt"]["line"] == "Ada wins!"
    with pytest.raises(cw.IllegalMove, match="over"):
        table.play(Look(0))


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((swap.Game(),), {}, "game=my_game"),
        (("Ada",), {}, "list of names"),
        ((["Ada"],), {}, "2 to 5"),
        ((["Ada", None],), {}, "neither"),
        ((["Ada", " "],), {}, "1 to 60"),
        ((["Ada", box.bots.greedy_bot],), {}, "Cookie Box bot"),
        ((["Ada", "Bo"],), {"hot_hands": True}, "one person"),
        ((), {"pace": 0}, "pace"),
        ((), {"pace": float("nan")}, "pace"),
        ((), {"reveal": "no"}, "True or False"),
        ((), {"game": box.Game()}, "swap.Game"),
        ((), {"game": swap.Game(), "stacks": 4}, "already has its options"),
        ((), {"stacks": 8}, "17 sets"),
    ],
)
def test_bad_options_say_what_to_do(arguments, options, message):
    with pytest.raises(ValueError, match=message):
        SwapTable(*arguments, **options)
