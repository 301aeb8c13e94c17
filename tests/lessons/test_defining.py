"""An instructor's own exercises: defined, tried, hidden and marked."""

import random
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cookiewidgets as cw
from clicks import click
from cookiewidgets import box, lessons, swap
from cookiewidgets.course.students_copy.hidden_answers import with_stand_ins
from cookiewidgets.lessons import (
    AnyOf,
    accepted,
    check,
    exercise,
    hint,
    progress,
    question,
    ready,
    session,
    student,
    try_variants,
)
from cookiewidgets.lessons.session import COURSE, INSTALLED
from course import LESSONS, Kernel, cells, solved

HOMEWORK = """
from cookiewidgets import TokenGrid, box
from cookiewidgets.lessons import check, exercise, question, ready, student

exercise(
    "sixes",
    prompt="Roll {dice} dice. How likely is a six?",
    numbers=lambda rng: {"dice": rng.randint(2, 40)},
    kind="chance",
    points=2,
    ### BEGIN HIDDEN TESTS
    answer=lambda dice: 1 - (5 / 6) ** dice,
    ### END HIDDEN TESTS
    mistakes={"That is no six in {dice}.": lambda dice: (5 / 6) ** dice},
)
exercise(
    "double",
    ### BEGIN HIDDEN TESTS
    cases=[1, 5], answer=lambda n: 2 * n,
    ### END HIDDEN TESTS
)
question(
    "due", options={"More likely": "Dice forget.", "The same \N{BULLET}": "Just so."},
    ### BEGIN HIDDEN TESTS
    answer="The same \N{BULLET}",
    ### END HIDDEN TESTS
)
exercise(
    "flip",
    numbers=lambda rng: {"cell": rng.randrange(9)},
    table=lambda cell: TokenGrid(box.Flip(cell).applied_to(box.TOKENS), [t.up for t in box.TOKENS]),
    ### BEGIN HIDDEN TESTS
    answer=lambda table: table.matches,
    mistakes={"One move will do.": lambda table: len(table.moves) > 1},
    ### END HIDDEN TESTS
)
"""


@pytest.fixture(autouse=True)
def own_kernel():
    with session.apart():
        yield


@pytest.fixture
def key():
    with session.apart() as exercises:
        Kernel().run(HOMEWORK)
    return exercises


def students_copy(key):
    return with_stand_ins(
        re.sub(r" *### BEGIN.*?END HIDDEN TESTS\n", "", HOMEWORK, flags=re.DOTALL), key
    )


def status(name, answer):
    return check(name, answer).verdict.status


@pytest.mark.parametrize(
    ("right", "answer", "expected"),
    [
        *[
            (0.6, x, "right")
            for x in ("60%", " 60 % ", "3/5", ".6", Decimal("0.6"), Fraction(3, 5))
        ],
        *[(0.6, x, "right") for x in (np.float32(0.6), np.array(0.6), np.mean([0.5, 0.7]))],
        *[(1 / 6, x, "right") for x in (0.167, 0.1667, "16.7%")],
        *[(1 / 6, x, "near") for x in (0.17, 0.16, "17%", 16.7, 17)],
        *[(1 / 6, x, "wrong") for x in (0.2, True, "1/0", "0,17", 1j, 10**400, Decimal("sNaN"))],
        *[(1500, x, "right") for x in ("1,500", 1500.0, np.int32(1500), Decimal(1500))],
        *[(1500, x, "wrong") for x in (1499, 1501.0, (1, 500))],
        (0.6, 60, "near"),
        (6, 1 / 0.1667, "near"),
        (0.996, 0.999, "wrong"),
        (0.9996, 1, "near"),
        (0, 0.1 + 0.2 - 0.3, "right"),
        (0, 1e-6, "wrong"),
        (1e-12, 2e-12, "wrong"),
        (10**30, 10**30 + 1, "wrong"),
        (True, np.any([0, 1]), "right"),
        (True, "True", "wrong"),
        ("Blue Owl", " blue  owl", "right"),
        ([0.25, 0.75], np.array([1, 3]) / 4, "right"),
        ([0.25, 0.75], ("25%", Fraction(3, 4)), "right"),
        ({"a": 1 / 3}, {"a": 0.33}, "near"),
        ({1, 2}, {2, 1}, "right"),
        (AnyOf("Owl", "Cat"), "cat", "right"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_answer_is_judged_by_its_value_and_not_its_form(right, answer, expected):
    exercise("value", answer=right)
    assert status("value", answer) == expected


@given(st.floats(1e-9, 0.999) | st.floats(1, 1e9).filter(lambda x: abs(x - round(x)) > 0.01))
def test_three_figures_are_enough_two_are_not_wrong_and_a_tenth_off_is_not_right(right):
    exercise("value", answer=right)
    assert status("value", float(f"{right:.3g}")) == "right" or f"{right:.3g}" == "1"
    assert status("value", float(f"{right:.2g}")) in ("right", "near")
    assert not check("value", right * 1.1)


def test_a_percent_is_explained_and_later_cells_get_a_plain_number():
    exercise("value", answer=0.6)
    assert "looks like a percent" in repr(check("value", 60))
    with pytest.raises(ValueError, match='"Exercise 1" is not solved'):
        accepted("value")
    assert check("value", "60%").points == 1
    assert accepted("value") == 0.6


def test_a_named_mistake_beats_a_near_miss():
    exercise("value", answer=0.5, mistakes={"One too few.": 0.49})
    assert check("value", 0.49).message == "One too few."


def test_a_function_that_returns_text_or_never_calls_its_helper_is_told_so():
    exercise("half", cases=[1, 3], answer=lambda n: n / 2)
    assert "not as text" in repr(check("half", lambda n: f"{n}/2"))
    code = "def f(n):\n    def inner():\n        return n / 2\ncheck('half', f)"
    assert "defines `inner`, and never calls it" in repr(Kernel({"check": check}).run(code))


def test_trying_other_brackets_cannot_hang():
    exercise("big", cases=[9], answer=lambda n: n)
    code = "def f(n):\n    return 7 ** n * 10 ** n * 10 ** n\n"
    code += "check('big', f), check('rival_has_it', 9 ** 9 * 9 ** 9)"
    assert not any(Kernel({"check": check}).run(code))


def test_a_judge_of_ones_own_gets_the_numbers_and_must_say_yes():
    def judge(answer, n):
        if answer == 1:
            raise lessons.Wrong("1 divides everything.")
        return n % answer == 0 or None

    exercise("factor", kind="number", numbers=lambda rng: {"n": 12}, judge=judge)
    assert [status("factor", x) for x in ("4", 5, 1, 0, "x")] == ["right", *["wrong"] * 4]


def test_numbers_are_fixed_by_the_id_and_the_name_on_every_python():
    def numbers(rng):
        return {"n": rng.randint(1, 10**12), "some": rng.sample(range(50), 3)}

    first, second = (exercise(name, numbers=numbers, answer=lambda n: n) for name in "ab")
    student("40211873")
    assert first.numbers == {"n": 495894182765, "some": [23, 45, 19]}
    assert second.numbers != first.numbers
    student(40211873)
    assert check("a", first.numbers["n"])
    student(" Ab 12 ")
    assert not ready("a")
    assert first.numbers == first.variant("ab12").numbers != first.variant(None).numbers
    assert not student(...)


def test_the_prompt_shows_the_numbers_and_the_position_as_text():
    made = exercise(
        "deal",
        prompt="Is <b>{card}</b> among {n:,}?",
        numbers=lambda rng: {
            "view": swap.Game(seed=rng.randrange(1000)).view(0),
            "card": swap.Card("Owl", "red"),
            "n": 1000,
        },
        answer=lambda view: len(view.unseen),
        hints="Count to {n}.",
    )
    html = check("deal")._repr_mimebundle_()[0]["text/html"]
    assert "Is &lt;b&gt;red Owl&lt;/b&gt; among 1,000?" in html
    assert html.count("<img") == made._repr_html_().count("<img") == 1
    assert "among 1,000?" in repr(check("deal"))
    assert hint("deal").message == "Count to 1000."


def test_practice_has_new_numbers_and_leaves_the_students_own_alone(key):
    Kernel().run(HOMEWORK)
    own = key["sixes"].variant(None)
    panel, row = check("sixes", own.right).widget.children[-1].children
    row.children[0].click()
    prompt, entry, card = panel.children
    dice = int(re.search(r"Roll (\d+)", prompt.value)[1])
    assert dice != own.numbers["dice"]
    entry.children[0].value = f"(5/6)**{dice}"
    assert f"no six in {dice}." in card.value
    assert ready("sixes")
    entry.children[0].value = f"1 - (5/6)^{dice}"
    assert "Ding!" in card.value


def test_a_puzzle_is_laid_out_and_can_be_practised():
    Kernel().run(HOMEWORK)
    puzzle, practice = check("flip").widget.children
    table, card = puzzle.children
    wrong = next(n for n in range(9) if table.grid[n].up != table.order[n])
    for words in "Ding!", "One move will do", "Ding!":
        table.play(box.Flip(wrong))
        assert words in card.value
    practice.children[1].children[0].click()
    assert practice.children[0].children[1].grid != box.Flip(wrong).applied_to(table.grid)
    assert "position" in check("flip", cw.TokenGrid(box.TOKENS, table.order)).message


def test_a_question_fills_its_options_and_follows_the_numbers():
    made = question(
        "bigger",
        numbers=lambda rng: dict(zip("ab", rng.sample(range(99), 2), strict=True)),
        options=["{a}", "{b}"],
        answer=lambda a, b: max([a, b]),
        mistakes={"Smaller.": lambda **both: min(both.values())},
    )
    screen, (low, high) = made.screen(), sorted(made.numbers.values())
    assert click(screen, "choose", option=str(low))["reply"]["message"] == "Smaller."
    assert check("bigger", high)
    assert try_variants("bigger", 50)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "either `answer=` or `judge=`"),
        ({"answer": None}, "gave None"),
        ({"answer": float("nan")}, "nan"),
        ({"answer": lambda n: n}, "come from `numbers=`"),
        ({"answer": lambda: 1 / 0}, "ZeroDivisionError.*\nLine"),
        ({"answer": 60, "kind": "chance"}, "not from 0 to 1"),
        ({"answer": 1, "kind": "integer"}, "`kind` is 'number'"),
        ({"answer": 1, "points": -1}, "`points`"),
        ({"answer": 1, "hints": [2]}, "is text, not 2"),
        ({"answer": 1, "mistakes": {2: "Too many."}}, "reply: wrong answer"),
        ({"answer": 0.5, "mistakes": {"Half.": 0.5001}}, "'Half.' equals the right answer"),
        ({"answer": 1, "mistakes": {"A.": 2, "B.": 2}}, "'B.' equals the mistake 'A.'"),
        ({"answer": 1, "mistakes": {"A.": lambda m: m}}, "The mistake 'A.' failed"),
        ({"answer": 1, "numbers": {"n": 1}}, "`numbers` must be a function"),
        ({"answer": 1, "numbers": lambda rng: 3}, "must give a dict"),
        ({"answer": 1, "numbers": lambda rng: {"n": np.random.rand()}}, "only from its `rng`"),
        ({"answer": 1, "numbers": lambda rng: {"n": 1}, "prompt": "{m}"}, "The numbers are n"),
        ({"answer": abs, "cases": []}, "at least one"),
        ({"answer": abs, "table": lambda: 3}, "must give a TokenGrid"),
        ({"answer": bool, "table": lambda: cw.TokenGrid(box.TOKENS)}, "Before any move"),
        ({"answer": "C", "options": ["A", "B"]}, "'C', is no option"),
        ({"answer": "1", "options": [1, "1"]}, "all different"),
    ],
)
def test_a_mistake_in_a_definition_is_reported_at_once(given, words):
    with pytest.raises(ValueError, match=f'definition of "mine": .*{words}'):
        (question if "options" in given else exercise)("mine", **given)
    with pytest.raises(ValueError, match="no exercise"):
        check("mine")


def test_variants_that_fail_or_clash_are_listed_and_blamed_on_nobody():
    exercise(
        "square",
        numbers=lambda rng: {"n": rng.randint(0, 9)},
        answer=lambda n: n**2 * (n - 7) / (n - 7),
        mistakes={"That doubles it.": lambda n: 2 * n},
    )
    trial = try_variants("square")
    assert not trial
    assert {problem.numbers for problem in trial.problems} == {"n=0", "n=2", "n=7"}
    assert "equals the right answer" in repr(trial)
    for problem in trial.problems:
        student(problem.student)
        assert (
            status("square", 4)
            == {"n=0": "wrong", "n=2": "right", "n=7": "broken"}[problem.numbers]
        )


def test_a_student_whose_numbers_cannot_be_drawn_is_told_before_answering():
    def numbers(rng):
        return {"n": 1 / (rng.random() == usual)}

    usual = random.Random("odd\n\n0\n").random()
    exercise("odd", numbers=numbers, prompt="{n}", hints=["{n}"], answer=1)
    student("ada")
    assert repr(check("odd")).startswith("Not your fault.")


def test_the_students_copy_holds_no_key_and_records_answers_of_the_right_kind(key):
    copy = students_copy(key)
    assert not re.search(r"5 / 6|2 \* n|no six|Dice forget|Just so|matches", copy)
    Kernel().run(copy)
    assert [status("sixes", x) for x in (..., 60, abs, "5%")] == [
        "blank",
        "wrong",
        "wrong",
        "recorded",
    ]
    assert "three significant figures" in check("sixes", 0.17).message
    assert [status("double", x) for x in (4, abs)] == ["wrong", "recorded"]
    assert [status("due", x) for x in ("No", "More likely")] == ["wrong", "recorded"]
    assert not check("due", "More likely")
    assert ready("due")
    table, card = check("flip").widget.children
    assert repr(progress()).startswith("3 of 4 answered.")
    table.play(box.Flip(0))
    assert "Recorded." in card.value


def test_kept_answers_are_judged_with_the_students_own_numbers(key):
    table = key["flip"].variant("ada").table()
    table.play(box.Flip(key["flip"].variant("ada").numbers["cell"]))
    assert key["flip"].mark(kept=table._screen.work(), student="ada")
    assert key["flip"].mark(kept=table._screen.work(), student="bo").mistake == "Another position"
    assert key["due"].mark(kept={"choice": "More likely", "solved": True}).mistake == "Dice forget."
    assert key["flip"].mark(kept={"start": 3}).status == "wrong"
    assert key["due"].mark(kept={"choice": [1]}).status == "wrong"


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.usefixtures("no_matplotlib")
def test_a_lessons_puzzles_are_the_keys_and_are_marked_from_what_was_kept(number):
    key = {name: COURSE[name] for name in INSTALLED[LESSONS[number - 1].stem]}
    code = cells(solved(LESSONS[number - 1]), "code")
    kernel = Kernel({"cw": cw, "swap": swap, "box": box, "check": check})
    for name, made in key.items():
        if made.kind == "puzzle":
            assert kernel.run(code[name])
            assert made.mark(kept=kernel.names["puzzle"]._screen.work())
            assert made.mark().status == "blank"


@pytest.mark.parametrize(
    ("right", "given", "status"),
    [
        (1 - (5 / 6) ** 40, 0.9993, "right"),
        (1 - (5 / 6) ** 50, 0.9999, "right"),
        (1 - (5 / 6) ** 50, 1, "near"),
        (1000.5, 1004, "near"),
        (1 / 1296, 0.0008, "near"),
        (1 / 1296, 0, "wrong"),
    ],
)
def test_a_closer_rounding_is_never_judged_worse(right, given, status):
    assert exercise("rounded", answer=right).mark(given).status == status


def test_a_lambda_is_no_bot_and_its_percents_are_named():
    message = (
        exercise("share", cases=[3, 7], answer=lambda n: 1 / n).mark(lambda n: 100 / n).message
    )
    assert message.startswith("`your_function(3)`")
    assert "percents" in message
