"""Experiments, polls, scripts and the lessons' openers."""

import shutil
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cookiewidgets as cw
from cookiewidgets import box, room, swap
from cookiewidgets.course.assignment import OUR_LESSONS
from cookiewidgets.room.activities.notation import read, written
from cookiewidgets.room.people import Refused
from cookiewidgets.room.plan import opener_or_script
from room_in_memory import Lecture

DIE = "cw.Experiment(lambda: random.randint(-2, 3), title='A die')"
POLL = "question('q', prompt='Which?', options={'=A': 'No.', 'B': 'Because.'}, answer='B')"


def drawing(folder, script, names=("Ada", "Bo", "Cy"), limit=100):
    lecture = Lecture(folder, script, names)
    for command in ("start", "draw"):
        lecture.host(command)
    lecture.host("limit", draws=limit)
    return lecture


def draw(lecture, counts):
    for person, count in zip(lecture.people, counts, strict=True):
        lecture.act(person, "draw", draws=count)
    while lecture.room.activity._owed:
        lecture.wait(0.25)


@pytest.mark.parametrize(
    "draws",
    [
        "random.randint(-2, 3)",
        "random.random() < 0.5",
        "random.gauss(0, 1)",
        "int(random.expovariate(0.01))",
        "Fraction(random.randint(1, 3), 7)",
        "random.choice(['3', 3, '=x', 'a, b', 'TRUE', ''])",
        "random.choice(swap.deck())",
        "swap.shape(swap.deal_stack())",
    ],
)
def test_the_pool_and_the_dots_are_the_class_s_draws(tmp_path, draws):
    lecture = drawing(tmp_path, f"cw.Experiment(lambda: {draws})", limit=1000)
    for counts in ([1, 10, 100], [5000, 100, 0]):
        draw(lecture, counts)
        board = lecture.frame()["board"]
    sizes = [lecture.screen(person)["total"] for person in lecture.people]
    assert (sizes, board["total"]) == ([1000, 110, 100], 1210)
    assert sum(sum(bar["dots"]) for bar in board["bars"]) == pytest.approx(3, abs=0.04)
    for bar in board["bars"]:
        assert bar["dots"][0] - 0.001 <= bar["count"] / 1210 <= bar["dots"][-1] + 0.001

    (tmp_path / "draws.csv").write_bytes(lecture.files()["1-draws.csv"])
    found = room.outcomes(tmp_path / "draws.csv")
    assert found == [x for _, sample in lecture.room.activity._in_order() for x in sample.outcomes]
    experiment = cw.Experiment(lambda: 0)
    experiment.add(found)
    assert experiment.counts.total() == 1210
    lecture.restart()
    assert lecture.frame()["board"] == board


def test_predictions_come_first_and_the_exact_answer_last(tmp_path):
    lecture = Lecture(tmp_path, "cw.Experiment(lambda: True, exact=0.75)", ["Ada", "Bo", "Cy"])
    ada, bo, _ = lecture.people
    lecture.host("start")
    lecture.act(ada, "guess", bar="True", to=80)
    lecture.act(bo, "guess", bar="True", to=40)
    draw(lecture, [1, 1, 1])
    board = lecture.frame()["board"]
    assert (board["total"], board["predicted"], board["bars"][1]["dots"]) == (0, 2, [0.4, 0.8])
    lecture.host("draw")
    lecture.act(ada, "guess", bar="True", to=100)
    draw(lecture, [100, 1, 0])
    lecture.restart()
    assert lecture.frame()["board"]["bars"][1]["guess"] == pytest.approx(0.6)
    assert lecture.screen(lecture.people[0])["total"] == 10
    assert "0.75" not in str([lecture.frame(), lecture.frame(lecture.people[0])])
    lecture.host("reveal")
    assert lecture.frame()["board"]["bars"][1]["exact"] == 0.75
    assert [row["share"] for row in lecture.rows("1-predictions.csv")] == [
        "0.2",
        "0.8",
        "0.6",
        "0.4",
    ]


def test_undo_takes_back_one_step_at_a_time_and_loses_no_draw(tmp_path):
    lecture = drawing(tmp_path, "cw.Experiment(lambda: True, exact=0.75)", ["Ada"])
    draw(lecture, [10])
    lecture.host("reveal")
    for _ in range(2):
        lecture.host("undo", phase="revealed")
    assert lecture.frame()["state"]["undo"] == "Undo Start drawing"
    assert "0.75" not in str(lecture.frame())
    lecture.undo()
    lecture.restart()
    assert lecture.frame()["board"]["total"] == lecture.screen(lecture.people[0])["total"] == 0
    lecture.host("draw")
    assert lecture.frame()["board"]["total"] == 10


def test_a_prediction_keeps_its_place_when_a_rare_outcome_changes_the_bars(tmp_path):
    script = "cw.Experiment(lambda: 'rare', outcomes=[3, 11, 500, 777])"
    lecture = Lecture(tmp_path, script, ["Ada"])
    lecture.host("start")
    lecture.act(lecture.people[0], "guess", bar="100 to 149", to=100)
    lecture.host("draw")
    draw(lecture, [1])
    assert sum(bar["guess"] for bar in lecture.frame()["board"]["bars"]) == 1
    rows = lecture.rows("1-predictions.csv")
    assert [row["bar"] for row in rows if row["share"] == "1.0"] == ["100 to 149"]


def test_only_finished_predictions_count_and_each_is_scaled(tmp_path):
    lecture = Lecture(tmp_path, "cw.Experiment(int, outcomes=range(3))", ["Ada", "Bo"])
    lecture.host("start")
    for person, shares in zip(lecture.people, [(100, 60, 40), (50,)], strict=True):
        for bar, share in enumerate(shares):
            lecture.act(person, "guess", bar=str(bar), to=share)
    assert [bar["dots"] for bar in lecture.frame()["board"]["bars"]] == [[0.5], [0.3], [0.2]]
    scaled = [row["scaled"] for row in lecture.rows("1-predictions.csv")]
    assert scaled == ["0.5", "0.3", "0.2", "", "", ""]


def test_there_is_no_mean_where_an_outcome_may_be_no_number(tmp_path):
    lecture = drawing(tmp_path, "cw.Experiment(int, outcomes=[0, 1, '2+'])", ["Ada"])
    draw(lecture, [10])
    assert lecture.screen(lecture.people[0])["mean"] is lecture.frame()["board"]["mean"] is None


def test_a_revealed_poll_does_not_take_a_stock_reply_for_its_author_s(tmp_path):
    script = "question('q', options={'A': '', 'B': 'Think', 'C': ''}, answer='C', praise='Yes!')"
    lecture = Lecture(tmp_path, script, ["Ada", "Bo", "Cy"])
    lecture.host("start")
    for person, option in zip(lecture.people, "ABC", strict=True):
        lecture.act(person, "choose", option=option)
    lecture.host("reveal")
    said = [lecture.screen(person)["reply"]["message"] for person in lecture.people]
    assert said == ["The answer: C", "Think The answer: C", "Yes!"]


def test_a_revealed_poll_asks_for_no_other_try(tmp_path):
    lecture = Lecture(tmp_path, "question('q', options=[2, 7], answer=7, hints=['Hm.'])", ["Ada"])
    lecture.host("start")
    lecture.act(lecture.people[0], "choose", option="2")
    lecture.host("reveal")
    reply = lecture.screen(lecture.people[0])["reply"]
    assert (reply["message"], reply["hints"]) == ("The answer: 7", [])
    assert lecture.frame()["board"]["why"] == ""


def test_a_removed_person_s_draws_leave_the_pool_until_they_are_brought_back(tmp_path):
    lecture = drawing(tmp_path, DIE)
    draw(lecture, [1, 10, 100])
    before = lecture.files(), lecture.frame()["board"]["bars"]
    lecture.room.command({"type": "remove", "person": 2}, lecture.now)
    assert lecture.frame()["board"]["total"] == 101
    assert {len(bar["dots"]) for bar in lecture.frame()["board"]["bars"]} == {1}  # Not Ada's one.
    lecture.restart()
    assert Counter(row["name"] for row in lecture.rows("1-draws.csv")) == {"Ada": 1, "Cy": 100}
    lecture.host("restore", person=2)
    assert (lecture.files(), lecture.frame()["board"]["bars"]) == before


@pytest.mark.parametrize(
    ("draws", "problem"),
    [("1 / (1310 - next(n))", "ZeroDivisionError"), ("str(next(n)) + 'x'", "too many to draw")],
)
def test_a_draw_that_fails_later_keeps_what_was_counted(tmp_path, draws, problem):
    script = f"import itertools\nn = itertools.count()\ncw.Experiment(lambda: {draws})"
    lecture = drawing(tmp_path, script, limit=1000)
    draw(lecture, [1000, 1000, 0])
    board = lecture.frame()["board"]
    assert problem in board["problem"]
    lecture.restart()
    assert lecture.frame()["board"]["total"] == board["total"] == len(lecture.rows("1-draws.csv"))


def test_a_student_who_is_brought_back_to_a_full_pool_keeps_her_draws(tmp_path):
    script = "import itertools\nn = itertools.count()\ncw.Experiment(lambda: f'{next(n)}x')"
    lecture = drawing(tmp_path, script, limit=1000)
    draw(lecture, [100, 0, 0])
    lecture.host("remove", person=1)
    draw(lecture, [0, 1000, 0])
    lecture.host("restore", person=1)
    lecture.restart()
    assert lecture.frame()["board"]["total"] == len(lecture.rows("1-draws.csv")) == 1100


def test_votes_and_the_answer_are_hidden_until_the_reveal(tmp_path):
    lecture = Lecture(tmp_path, POLL, ["Ada", "-Bo", "Cy"])
    ada, bo, cy = lecture.people
    lecture.host("start")
    for person, option in [(ada, "=A"), (ada, "B"), (bo, "=A"), (cy, "neither")]:
        lecture.act(person, "choose", option=option)
    assert lecture.frame()["board"] == {"options": ["=A", "B"], "voted": 2, "typeset": {}}
    assert lecture.screen(ada)["reply"] == lecture.screen(bo)["reply"]
    lecture.host("reveal")
    lecture.act(bo, "choose", option="B")
    board = lecture.frame()["board"]
    assert (board["votes"], board["right"], board["why"]) == ([1, 1], ["B"], "Because.")
    assert [lecture.screen(p)["reply"]["tone"] for p in (ada, bo, cy)] == ["right", "wrong", "calm"]
    rows = [[*row.values()] for row in lecture.rows("1-votes.csv")]
    assert rows == [["1", "Ada", "B", "True"], ["2", "'-Bo", "'=A", "False"]]


def test_a_poll_need_have_no_right_answer(tmp_path):
    lecture = Lecture(tmp_path, "question('q', options=['A', 'B'], answer=...)", ["Ada"])
    lecture.host("start")
    lecture.act(lecture.people[0], "choose", option="A")
    lecture.host("reveal")
    assert lecture.frame()["board"]["right"] == []
    assert lecture.rows("1-votes.csv")[0]["right"] == ""


def test_a_late_command_or_click_does_not_reach_the_next_step(tmp_path):
    lecture = Lecture(tmp_path, f"[{POLL}, {POLL}]", ["Ada"])
    for _ in range(2):
        lecture.room.command({"type": "next", "step": 0}, lecture.now)
    lecture.room.act(lecture.people[0], {"type": "choose", "option": "B", "step": 0}, lecture.now)
    frame = lecture.frame()
    assert (frame["state"]["step"], frame["board"]["voted"]) == (1, 0)
    lecture.host("next")
    assert lecture.frame(lecture.people[0])["card"]["heading"] == "That is all"


def test_names_are_tidied_and_told_apart(tmp_path):
    wanted = [" Sam ", "sam", "\uff33am\u200b", "You", "Zoe\u0308\u202e\n", "<b>", "\ud800李"]
    lecture = Lecture(tmp_path, POLL, wanted)
    names = ["Sam", "sam 2", "\uff33am 3", "You 2", "Zoë", "<b>", "李"]
    assert [person.name for person in lecture.people] == names
    for name in ["", " \u200b\u3164", "x" * 31, None, ["Ada"]]:
        with pytest.raises(Refused, match="name"):
            lecture.join(name)
    lecture.room.command({"type": "lock", "on": True}, lecture.now)
    with pytest.raises(Refused, match="locked"):
        lecture.join("Late")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("x = 1", "The last line must be"),
        ("[]", "1 to 50 activities"),
        ("[cw.CookieSwap(), 3]", "It has int"),
        ("[cw.CookieSwap()] * 2", "twice"),
        ("cw.CookieSwap(odds=True)", "no odds panel"),
        ("cw.CookieBox(pace=None)", "runs in real time"),
        ("cw.Experiment(lambda: None)", "end in a return"),
        ("1 / 0", "ZeroDivisionError.*1 / 0"),
        ("cw.CookieSwap", "brackets"),
        ("cw.CookieSwap()\ncw.CookieBox()", "would be left out"),
        ("cw.Experiment(int, exact={'0': 1})", "It drew 0, and exact has only outcomes like '0'"),
        ("def f(:", "SyntaxError"),
    ],
)
def test_a_faulty_script_is_refused_before_anything_is_stored(tmp_path, script, words):
    with pytest.raises(ValueError, match=f"(?s)lecture.py failed.*{words}"):
        Lecture(tmp_path, script)
    assert not (tmp_path / "room.sqlite").exists()
    assert cw.CookieSwap.__module__.startswith("cookiewidgets.widgets")


@pytest.mark.parametrize("lesson", OUR_LESSONS)
def test_every_lesson_has_an_opener_that_runs(tmp_path, lesson):
    opener = Path(opener_or_script(lesson))
    shutil.copy(opener.with_name("exercises.py"), tmp_path)
    lecture = Lecture(tmp_path, opener.read_text("utf-8"), ["Ada", "Bo"])
    lecture.host("start")
    while lecture.room.activity:
        lecture.host("draw")
        lecture.wait(5)
        if lecture.room.activity.kind == "experiment":
            draw(lecture, [1, 2])
            assert lecture.frame()["board"]["total"] == 3
        assert lecture.screen(lecture.people[0])
        lecture.host("reveal")
        assert lecture.frame()["board"].get("problem") is None
        lecture.host("next")


def test_an_unknown_lesson_is_told_the_numbers():
    assert opener_or_script("03b") == opener_or_script("3B")
    with pytest.raises(ValueError, match="The course has 0b, 1, 2"):
        opener_or_script("99")


PLAIN = st.one_of(
    st.text(), st.booleans(), st.integers(), st.fractions(),
    st.floats(allow_nan=False, allow_infinity=False),
    st.sampled_from([*swap.deck(), *box.TOKENS, box.Ring(), swap.Swap(*swap.deck()[:2])]),
)  # fmt: skip


@given(st.recursive(PLAIN, lambda inner: st.lists(inner | st.none(), max_size=3).map(tuple)))
def test_an_outcome_reads_back_as_itself(outcome):
    back = read(written(outcome))
    assert (back, type(back)) == (outcome, type(outcome))


def test_draws_are_read_after_a_spreadsheet_has_saved_them(tmp_path):
    file = tmp_path / "draws.csv"
    file.write_text("name;draw;outcome\r\nZoë;1;TRUE\r\nZoë;2;Fraction(1, 3)\r\n;;\r\n", "cp1252")
    assert room.outcomes(file) == [True, Fraction(1, 3)]
    file.write_text("player,name\n1,Ada\n")
    with pytest.raises(ValueError, match=r"draws\.csv"):
        room.outcomes(file)
