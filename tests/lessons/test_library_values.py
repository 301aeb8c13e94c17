"""Keys and answers as people really compute them: with floats, NumPy, pandas and SymPy."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st

from cookiewidgets.lessons import AnyOf, check, exercise, question, session
from cookiewidgets.lessons.answers.values import plain

GAIN = -0.6 + 0.3 + 3 * 0.1
ROLLS = pd.Series([6, 1, 6, 2, 6, 1])
TABLE = pd.DataFrame([[0.1, 0.2], [0.3, 0.4]], columns=["a", "b"])
P = sp.Symbol("p")


@pytest.fixture(autouse=True)
def own_kernel():
    with session.apart():
        yield


def is_plain(value):
    if type(value) in (list, tuple, set, dict):
        return all(map(is_plain, value.items() if type(value) is dict else value))
    return value is None or type(value) in (bool, int, float, str)


RIGHT = [
    *[(zero, 0) for zero in (GAIN, 1e-17, math.cos(math.pi / 2), (0.1 + 0.2 - 0.3) / 7)],
    (1000 * 0.07 - 70, 0),
    (GAIN, -2.7755575615628914e-17),
    (0, 1e5 * 0.07 - 7000),
    ([GAIN, 0.5], [0, 0.5]),
    (np.array([[1, GAIN], [GAIN, 1]]), np.eye(2)),
    (AnyOf(GAIN, 1), 0),
    *[(0.95**2, x) for x in (0.903, 0.902, "90.3%")],
    (0.8125, 0.813),
    (-0.9025, -0.903),
    ([0.9025, 0.9375], [0.903, 0.938]),
    ((35 / 12) ** 0.5, sp.sqrt(sp.Rational(35, 12))),
    (sp.exp(-2), 0.135),
    (0.25, sp.Float(0.25)),
    (10, sp.binomial(5, 2)),
    (1, sp.Integral(2 * P, (P, 0, 1))),
    (True, sp.Rational(1, 2) < 1),
    ({1, 2}, sp.FiniteSet(1, 2)),
    (P * (1 - P), P - P**2),
    ([0.25, 0.75], sp.Matrix([1, 3]) / 4),
    (sp.Matrix([1, 3]) / 4, [0.25, 0.75]),
    (np.eye(2), sp.eye(2)),
    ({1: 0.5}, {sp.Integer(1): sp.Rational(1, 2)}),
    (np.array([1, 2, 1]) / 4, [0.25, 0.5, 0.25]),
    (np.array([True, False]), (True, False)),
    ({"pmf": np.array([0.5, 0.5])}, {"pmf": [0.5, 0.5]}),
    ({(1, 2), (2, 1)}, {(np.int64(1), np.int64(2)), (2, 1)}),
    ({0.3, 0.5}, {np.float64(0.1) * 3, Fraction(1, 2)}),
    ({1 / 3: 1}, {Fraction(1, 3): np.int8(1)}),
    ([1, 0.5], np.array([1 + 0j, 0.5 + 0j])),
    ("heads", np.array(["heads"])[0]),
    (range(3), [0, 1, 2]),
    ([1, 2], {"a": 1, "b": 2}.values()),
    ({1: 2, 2: 1, 6: 3}, ROLLS.value_counts()),
    (ROLLS.value_counts(normalize=True), {1: 1 / 3, 2: 1 / 6, 6: 0.5}),
    ([2, 1, 3], ROLLS.value_counts().sort_index()),
    ({0: 0.5, 1: 0.5}, pd.Series([0.5, 0.5])),
    (pd.Series([0.5, 0.5]), [0.5, 0.5]),
    ([1, 2], pd.Series([1, 2], index=["x", "x"])),
    ([6, 1, 2], pd.Index(ROLLS.unique())),
    ([[0.1, 0.2], [0.3, 0.4]], TABLE),
    (TABLE, TABLE[["b", "a"]]),
    (TABLE, {"a": [0.1, 0.3], "b": [0.2, 0.4]}),
    (pd.cut(ROLLS, 2).value_counts(), pd.cut(ROLLS, 2).value_counts()),
]
WRONG = [
    *[(tiny, 0) for tiny in ((1 / 6) ** 20, 1 / math.comb(52, 13), 0.5**40, 0.5**100, 1e-15)],
    (Fraction(1, 2**54), 0),
    (GAIN, 0.001),
    (0.9025, 0.904),
    (0.9024, 0.903),
    (2**0.5, sp.sqrt(3)),
    (0.5, P / 2),
    (np.array([1, 2, 1]) / 4, np.array([1, 1, 2]) / 4),
    (np.array([0.5, 0.5]), 0.5),
    ({1: 2, 2: 1, 6: 3}, ROLLS.value_counts(normalize=True)),
    ([[0.1, 0.2], [0.3, 0.4]], TABLE.T),
    ([[1, 2], [3, 4]], [1, 2, 3, 4]),
]


@pytest.mark.parametrize(
    ("key", "answer", "is_right"),
    [*[(*pair, True) for pair in RIGHT], *[(*pair, False) for pair in WRONG]],
    ids=lambda value: type(value).__name__,
)
def test_a_value_is_judged_alike_in_a_notebook_as_plain_data_and_from_a_function(
    key, answer, is_right
):
    made = exercise("value", answer=key)
    assert is_plain(plain(answer))
    assert bool(check("value", answer)) == bool(made.mark(plain(answer))) == is_right
    function = exercise("function", cases=[1], answer=lambda n: key)
    assert bool(function.mark(lambda n: answer)) == (is_right and "%" not in str(answer))


def test_a_small_chance_is_not_taken_for_zero():
    assert not exercise("heads", kind="chance", answer=0.5**50).mark(0)
    assert exercise("none", kind="chance", answer=1 - (0.7 + 0.2 + 0.1)).mark(0)
    assert exercise("none", kind="chance", answer=0.3 - 0.2 - 0.1).mark(0)


@given(st.integers(100, 998), st.integers(-8, -1))
def test_a_half_may_be_rounded_up(figures, power):
    right = Decimal(figures * 10 + 5).scaleb(power - 1)
    rounded = Context(3, ROUND_HALF_UP).plus(right)
    assert exercise("half", answer=float(right)).mark(float(rounded))


def test_a_mistake_and_an_option_may_come_from_a_library():
    made = exercise("pmf", answer=np.ones(2) / 2, mistakes={"Divide.": np.ones(2)})
    assert made.mark([1, 1]).message == "Divide."
    assert question("most", options=[1, 2, 6], answer=ROLLS.mode()[0]).mark(6)


@pytest.mark.parametrize(
    ("said", "status", "points"),
    [
        (0.5, "partial", 2),
        (np.float64(0.25), "partial", 1),
        (Fraction(3, 4), "partial", 3),
        *[(yes, "right", 4) for yes in (1, 1.0, np.True_, "Good.")],
        *[(no, "wrong", 0) for no in (0, None, np.False_, "")],
        *[(odd, "broken", 0) for odd in (2, -1, math.nan, (False, "No."))],
    ],
)
def test_a_judge_may_return_a_share_of_the_points(said, status, points):
    verdict = exercise("own", judge=lambda answer: said, points=4).mark(1)
    assert (verdict.status, verdict.points) == (status, points)


def test_a_student_cannot_give_their_own_key():
    assert exercise("later", marked_later=True).mark(3).status == "recorded"
    with pytest.raises(ValueError, match=r'put your answer in `check\("later"'):
        exercise("later", marked_later=True, answer=3)
