"""Tables in a room: seats, secrets, stand-ins and results."""

import io
import random
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cookiewidgets as cw
from room_in_memory import Lecture, assert_keeps_secrets
from rooms import some_move

HOT_HANDS = "cw.CookieSwap(4, hot_hands=True, stacks=2, seed=1)"
FOUR = ["Ada", "Bo", "Cy", "Di"]


def started(folder, script=HOT_HANDS, names=FOUR, **options):
    lecture = Lecture(folder, script, names, **options)
    lecture.host("start")
    lecture.wait(5.5)
    return lecture


def move(lecture, person, rng=random):
    lecture.act(person, **some_move(lecture.screen(person)["scene"], rng))


def finish(lecture, people):
    rng = random.Random(1)
    while playing := [each for each in people if not lecture.game(each).over]:
        move(lecture, rng.choice(playing), rng)
        lecture.wait(0.25)


@pytest.mark.parametrize(
    ("people", "script", "tables"),
    [
        (1, "cw.CookieSwap()", [(1, 2)]),
        (3, "cw.CookieSwap()", [(3, 3)]),
        (5, "cw.CookieBox()", [(3, 4), (2, 4)]),
        (9, "cw.CookieSwap()", [(3, 4)] * 3),
        (3, "cw.CookieSwap(['A', 'B'], hot_hands=True)", [(2, 2), (1, 2)]),
        (3, "cw.CookieSwap(stacks=[3, 4])", [(2, 2), (1, 2)]),
        (2, "cw.CookieSwap(game=swap.Game(3, seed=1))", [(2, 3)]),
        (3, "same_deal(cw.CookieBox(4))", [(1, 2)] * 3),
        (2, "cw.CookieBox(1)", [(1, 1)] * 2),
    ],
)
def test_everyone_is_seated_and_bots_fill_the_rest(tmp_path, people, script, tables):
    board = started(tmp_path, script, ["Sam"] * people).frame()["board"]
    seats = [table["seats"] for table in board["tables"]]
    assert [(sum(not seat["isBot"] for seat in each), len(each)) for each in seats] == tables


EVENTS = ["move"] * 12 + ["memory", "wait", "wait", "leave", "return", "restart", "join", "again"]


@settings(max_examples=8)
@given(
    script=st.sampled_from(
        [HOT_HANDS, "cw.CookieSwap(3, stacks=1, seed=2)", "cw.CookieBox(3, patience=3, seed=3)"]
    ),
    seed=st.integers(0, 999),
)
def test_no_frame_has_a_secret_and_a_restart_loses_nothing(script, seed):
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        lecture = started(Path(folder), script)
        for event in rng.choices(EVENTS, k=40):
            happen(lecture, event, rng.choice(lecture.people), rng)
            for person in lecture.people:
                frame = lecture.frame(person)
                scene = frame["screen"]["scene"]
                seat = scene["front"] if scene["view"] == "swap" else scene["front"][0]
                assert scene["seats"][seat]["name"].startswith(person.name)
                assert_keeps_secrets(frame, lecture.game(person), seat)
            projected = lecture.frame()
            watched = lecture.room.activity.rounds.sessions[projected["board"]["watched"]]
            assert_keeps_secrets(projected, watched.controller.game, None)
        lecture.store.close()


def happen(lecture, event, person, rng):
    if event == "move":
        move(lecture, person, rng)
    elif event in ("memory", "again"):
        lecture.act(person, event, on=True)
    elif event in ("leave", "return"):
        lecture.room.set_present(person, event == "return", lecture.now)
    elif event == "join":
        lecture.people.append(lecture.join("Late"))
    elif event == "restart":
        before = lecture.files(), [lecture.game(each).moves for each in lecture.people]
        lecture.restart()
        assert (lecture.files(), [lecture.game(each).moves for each in lecture.people]) == before
    lecture.wait(0.25 if event in ("move", "memory", "again") else 6)


def test_the_check_on_secrets_can_fail(tmp_path):
    lecture = started(tmp_path)
    ada = lecture.people[0]
    move(lecture, ada)
    with pytest.raises(AssertionError):
        assert_keeps_secrets(lecture.frame(ada), lecture.game(ada), None)


def test_a_click_moves_the_sender_s_own_seat_whatever_it_names(tmp_path):
    lecture = started(tmp_path)
    ada = lecture.people[0]
    seat = lecture.seats(ada).index("Ada")
    lecture.act(ada, "look", stack=1, seat=(seat + 1) % 4)
    assert lecture.game(ada).moves == ((seat, cw.swap.Look(1)),)
    for command in ("reveal", "next", "lobby", "new", "pause"):
        with suppress(LookupError):
            lecture.act(ada, command)
    assert lecture.frame()["state"]["phase"] == "open"
    assert lecture.game(ada).move_count == 1


def test_nobody_moves_or_sees_the_order_before_the_start(tmp_path):
    lecture = Lecture(tmp_path, "cw.CookieBox()", ["Ada", "Bo"])
    lecture.host("start")
    lecture.wait(1)
    move(lecture, lecture.people[0])
    screen = lecture.screen(lecture.people[0])
    assert (screen["scene"]["order"], screen["refusal"][1]) == (None, "Wait for the start.")
    assert lecture.frame()["screen"]["scene"]["order"] is None


def test_the_first_to_arrive_gets_the_card(tmp_path):
    lecture = started(tmp_path)
    wanted = lecture.screen(lecture.people[0])["scene"]["sheet"][0]
    for person in lecture.people[:2]:
        lecture.act(person, "look", stack=0)
        scene = lecture.screen(person)["scene"]
        lecture.act(
            person, "swap", give=scene["seats"][scene["front"]]["stacks"][0][0], take=wanted
        )
    assert lecture.screen(lecture.people[0])["refusal"] is None
    assert lecture.screen(lecture.people[1])["refusal"][1].startswith("Too slow!")


def test_a_bot_stands_in_until_they_are_back_and_its_win_is_not_theirs(tmp_path):
    lecture = started(tmp_path, "cw.CookieBox(seed=1, pace=1)", ["Ada", "Bo"])
    ada, bo = lecture.people
    lecture.leave(bo)
    lecture.wait(9)
    assert lecture.game(ada).move_count == 0
    lecture.wait(4)
    assert "Bo (bot)" in lecture.seats(ada)
    assert 1 <= lecture.game(ada).move_count <= 3  # It makes up for no lost time.
    lecture.room.set_present(bo, True, lecture.now)
    moves = lecture.game(ada).move_count
    lecture.wait(20)
    assert (sorted(lecture.seats(ada)), lecture.game(ada).move_count) == (["Ada", "Bo"], moves)
    lecture.leave(bo)
    lecture.wait(300)
    rows = {row["name"]: row for row in lecture.rows("1-games.csv")}
    assert (rows["Bo"]["result"], rows["Bo"]["counted"]) == ("won", "False")
    assert [row["wins"] for row in lecture.rows("1-leaderboard.csv")] == ["0", "0"]


def test_a_game_waits_while_nobody_is_at_it(tmp_path):
    lecture = started(tmp_path, names=["Ada"])
    lecture.leave(lecture.people[0])
    moves = lecture.game(lecture.people[0]).move_count
    lecture.wait(100)
    assert lecture.game(lecture.people[0]).move_count == moves


def test_someone_who_never_moves_holds_up_the_others_for_a_minute(tmp_path):
    lecture = started(tmp_path, "cw.CookieSwap(seed=1)", ["Ada", "Bo"])
    first = next(p for p in lecture.people if lecture.seats(p)[0] == p.name)
    lecture.wait(65)
    assert lecture.game(first).to_move == (1,)
    assert lecture.screen(first)["prompt"]["button"] == ["here", "I am back"]
    lecture.act(first, "here")
    lecture.wait(1)
    assert sorted(lecture.seats(first)) == ["Ada", "Bo"]


@pytest.mark.parametrize("steps", [("next", "back"), ("reveal", "undo"), ("lobby", "undo")])
def test_a_game_is_as_it_was_when_the_host_comes_back_to_it(tmp_path, steps):
    lecture = started(tmp_path, "cw.CookieBox(3, seed=1)", ["Ada", "Bo"])
    ada, bo = lecture.people
    move(lecture, ada)
    lecture.wait(1)
    before = lecture.seats(ada), lecture.game(ada).moves
    lecture.host(steps[0])
    lecture.leave(bo)  # His phone goes to sleep meanwhile.
    lecture.wait(100)
    lecture.host(steps[1], phase=lecture.frame()["state"]["phase"])
    lecture.wait(2)
    assert lecture.game(ada).moves == before[1]
    lecture.wait(8)
    assert lecture.seats(ada) == before[0]
    assert lecture.game(ada).move_count > len(before[1])


def test_a_start_that_is_undone_before_any_move_leaves_no_game(tmp_path):
    lecture = started(tmp_path)
    deal = lecture.game(lecture.people[0]).deal
    lecture.undo()
    lecture.restart()
    assert lecture.rows("1-games.csv") == lecture.frame()["board"]["leaders"] == []
    assert not lecture.frame()["board"]["undone"]
    lecture.host("start")
    assert lecture.game(lecture.people[0]).deal == deal


def test_a_round_that_is_undone_does_not_count_until_it_is_resumed(tmp_path):
    lecture = started(tmp_path)
    finish(lecture, lecture.people)
    before = lecture.files()
    lecture.undo()
    assert lecture.frame()["board"]["leaders"] == []
    assert [row["counted"] for row in lecture.rows("1-games.csv")] == ["False"] * 4
    lecture.host("mode", mode="Same deal")
    lecture.host("start")
    lecture.undo()
    lecture.restart()
    lecture.host("resume", round=1)
    assert (lecture.files(), lecture.frame()["board"]["mode"]) == (before, "Hot Hands")


def test_any_round_that_was_undone_can_be_resumed(tmp_path):
    lecture, games = started(tmp_path), []
    for _ in range(2):
        move(lecture, lecture.people[0])
        games.append(lecture.game(lecture.people[0]))
        lecture.undo()
        lecture.host("start")
        lecture.wait(6)
    lecture.undo()
    assert lecture.frame()["board"]["undone"] == [[1, "Hot Hands", 1], [2, "Hot Hands", 1]]
    lecture.host("resume", round=1)
    assert lecture.game(lecture.people[0]) is games[0]


def test_a_bot_s_moves_during_a_removal_do_not_cost_the_student_their_game(tmp_path):
    lecture = started(tmp_path)
    ada = lecture.people[0]
    move(lecture, ada)
    lecture.host("remove", person=ada.number)
    lecture.wait(20)
    lecture.host("restore", person=ada.number)
    lecture.restart()
    (row,) = [row for row in lecture.rows("1-games.csv") if row["name"] == "Ada"]
    assert int(row["bot_actions"]) > int(row["own_actions"])
    assert row["counted"] == "True"


STEPS = ["start", "undo", "undo", "resume", "reveal", "lobby", "move", "join", "remove", "restore"]


@settings(max_examples=25)
@given(st.integers(0, 9999))
def test_no_step_of_the_host_s_loses_a_move_and_a_restart_changes_nothing(seed):
    rng, moves = random.Random(seed), 0
    with tempfile.TemporaryDirectory() as folder:
        lecture = started(Path(folder), "same_deal(cw.CookieBox(pace=600))", ["Ada", "Bo"])
        for step in rng.choices(STEPS, k=30):
            person = rng.choice(lecture.people)
            if step == "join":
                lecture.people.append(lecture.join("Late"))
            elif step != "move":
                phase = lecture.room.activity.phase
                lecture.host(step, phase=phase, person=person.number, round=rng.randint(1, 2))
            elif person.is_here and lecture.screen(person):
                move(lecture, person, rng)
                moves += 1
            lecture.wait(6)
            lecture.frame()
        for person in lecture.people:
            lecture.host("restore", person=person.number)
        before = lecture.files()
        lecture.restart()
        assert lecture.files() == before
        assert sum(int(row["own_actions"]) for row in lecture.rows("1-games.csv")) == moves
        lecture.store.close()


def test_a_phone_names_no_place_when_nobody_scored(tmp_path):
    lecture = started(tmp_path)
    lecture.host("reveal")
    assert lecture.frame(lecture.people[0])["card"]["heading"] == "Nobody scored"


def test_a_name_that_is_given_up_stays_only_with_its_results_and_is_not_dealt_in(tmp_path):
    lecture = started(tmp_path, names=["Ada", "Typo", "Cy"])
    move(lecture, lecture.people[0])
    lecture.host("lobby")
    for old, name in zip(lecture.people, ["Al", "typo", "Cy's other tab"], strict=True):
        lecture.room.set_present(old, old.name == "Cy", lecture.now)
        lecture.room.join(name, name, instead_of=old)
    lecture.host("start")
    rows = [row for row in lecture.rows("1-games.csv") if row["round"] == "2"]
    assert {row["name"] for row in rows} == {"Al", "typo", "Cy", "Cy's other tab"}
    assert [each.name for each in lecture.room.people][:2] == ["Ada", "Cy"]
    assert lecture.frame()["removed"] == []


def test_latecomers_take_a_bot_s_seat_or_share_a_new_table(tmp_path):
    lecture = started(tmp_path, names=FOUR[:3])
    late = [lecture.join(name) for name in ("Di", "Ed", "Flo")]
    lecture.wait(1)
    assert sorted(lecture.seats(late[0])) == FOUR
    assert lecture.seats(late[1]) == ["Ed", "Flo", "greedy_bot 1", "greedy_bot 2"]


def test_the_host_renames_removes_and_brings_back_at_the_table(tmp_path):
    lecture = started(tmp_path)
    ada, bo, cy, _ = lecture.people
    move(lecture, bo)
    lecture.room.command({"type": "rename", "person": bo.number, "name": "ada"}, lecture.now)
    lecture.room.command({"type": "remove", "person": cy.number}, lecture.now)
    lecture.wait(5)
    assert sorted(lecture.seats(ada)) == ["Ada", "Di", "ada 2", "greedy_bot"]
    assert "Bo" not in str(lecture.frame(ada)["screen"]["scene"]["events"])
    assert sorted(row["name"] for row in lecture.rows("1-games.csv")) == ["Ada", "Di", "ada 2"]
    lecture.host("rename", person=bo.number, name="Cy")
    lecture.host("restore", person=cy.number)
    lecture.wait(1)
    assert sorted(lecture.seats(ada)) == ["Ada", "Cy", "Cy 2", "Di"]


def test_the_same_deal_shows_no_card_on_the_projector_until_the_reveal(tmp_path):
    lecture = started(tmp_path, "same_deal(cw.CookieSwap(stacks=2, pace=0.1))", FOUR[:3])
    games = [lecture.game(person) for person in lecture.people]
    assert all(game.deal == games[0].deal for game in games)
    finish(lecture, lecture.people[:1])
    assert lecture.screen(lecture.people[0])["prompt"]["button"] is None
    assert_keeps_secrets(lecture.frame(), games[0], None, seen={"nothing"})
    lecture.host("reveal")
    stacks = lecture.frame()["screen"]["scene"]["seats"][0]["stacks"]
    assert stacks[0] == [name.replace(" ", "-") for name in games[0].deal["stacks"][0][0]]
    assert lecture.screen(lecture.people[1]) is None


def test_tables_that_start_from_one_position_stay_off_the_projector(tmp_path):
    frame = started(tmp_path, "cw.CookieSwap(game=swap.Game(seed=1))").frame()
    assert (len(frame["board"]["tables"]), frame["screen"]) == (2, None)


def test_the_results_are_the_games_that_were_played(tmp_path):
    lecture = started(tmp_path)
    finish(lecture, lecture.people)
    game, names = lecture.game(lecture.people[0]), lecture.seats(lecture.people[0])
    zipfile.ZipFile(io.BytesIO(lecture.room.files()["1-records.zip"]())).extractall(tmp_path)
    record = cw.Record.load(tmp_path / "game-1.json")
    assert (record.moves, list(record.names)) == (game.moves, names)
    best = lecture.rows("1-leaderboard.csv")[0]
    assert (best["name"], best["wins"], best["score"]) == (names[game.winner], "1", "2")
    cheers = [lecture.screen(person)["prompt"]["cheer"] for person in lecture.people]
    assert cheers == [person.name == best["name"] for person in lecture.people]
    for person in lecture.people:
        lecture.act(person, "again")
        lecture.wait(1)
    assert lecture.seats(lecture.people[0]) == FOUR


def test_friends_need_no_host_but_a_class_with_one_cannot_start(tmp_path):
    lecture = Lecture(tmp_path, "cw.CookieSwap(stacks=1)", ["Ada", "Bo"], hosted=False)
    ada, bo = lecture.people
    assert lecture.frame(bo)["card"]["friends"] == ["Ada", "Bo"]
    lecture.act(ada, "mode", mode="Hot Hands")
    lecture.act(bo, "start")
    lecture.wait(6)
    assert lecture.game(ada).is_race
    finish(lecture, lecture.people)
    lecture.act(ada, "again")
    assert len(lecture.frame(bo)["card"]["leaders"]) == 2
    lecture.room.host_arrives()
    lecture.act(ada, "start")
    assert lecture.frame()["state"]["phase"] == "waiting"


def test_a_stray_start_among_friends_loses_no_game_and_nobody_s_results(tmp_path):
    lecture = Lecture(tmp_path, "cw.CookieSwap(hot_hands=True)", ["Ada", "Bo"], hosted=False)
    ada, bo = lecture.people
    lecture.act(ada, "start")
    lecture.wait(6)
    lecture.act(ada, "look", stack=0)
    deal = lecture.game(ada).deal
    for then in "start", "resume":
        lecture.act(ada, "leave")
        lecture.act(bo, "leave")
        lecture.act(ada, "end")
        assert [lecture.frame(each)["card"]["mayChangeName"] for each in (ada, bo)] == [False, True]
        lecture.act(bo, then)
    assert lecture.screen(ada)
    assert lecture.screen(bo)
    lecture.restart()
    game = lecture.game(lecture.people[0])
    assert (game.deal, len(game.moves)) == (deal, 1)


def test_a_friend_who_has_finished_the_same_deal_need_not_wait_for_an_idle_one(tmp_path):
    script = "same_deal(cw.CookieSwap(stacks=1, seed=1, pace=0.1))"
    lecture = Lecture(tmp_path, script, ["Ada", "Bo", "Gone"], hosted=False)
    ada, bo, gone = lecture.people
    lecture.leave(gone)
    lecture.act(ada, "start")
    finish(lecture, [ada])
    swaps = [m for seat, m in lecture.game(ada).moves if seat == 0 and isinstance(m, cw.swap.Swap)]
    lecture.act(bo, "end")
    assert lecture.screen(ada)["prompt"]["button"] == ["leave", "Leave the table"]
    lecture.act(ada, "leave")
    assert lecture.frame(ada)["card"]["playing"] == ["Bo"]
    lecture.act(ada, "end")
    assert lecture.frame(bo)["card"]["friends"] == ["Ada", "Bo"]
    rows = {row["name"]: (row["moves"], row["counted"]) for row in lecture.rows("1-games.csv")}
    assert rows == {"Ada": (str(len(swaps)), "True"), "Bo": ("0", "False")}


def test_a_faulty_bot_is_replaced_and_its_fault_stays_off_the_projector(tmp_path, capsys):
    lecture = started(tmp_path, "cw.CookieSwap(['A', lambda view: None], hot_hands=True)", ["Ada"])
    lecture.wait(10)
    assert "None" in capsys.readouterr().err
    assert "greedy_bot has taken over" in lecture.frame()["board"]["problem"]
    assert lecture.game(lecture.people[0]).move_count > 1
