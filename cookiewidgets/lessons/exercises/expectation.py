"""Lesson 5b: What is a deal worth?"""

from math import sqrt
from typing import Any

from ..defining import exercise, question

GAMES = [({0: 0.5, 1: 0.3, 4: 0.2},), ({-1: 0.9, 12: 0.1},), ({2: 0.25, 3: 0.75},)]


def mean(chances: Any) -> Any:
    return sum(value * chance for value, chance in chances.items())


def variance(chances: Any) -> Any:
    return sum((value - mean(chances)) ** 2 * chance for value, chance in chances.items())


exercise(
    "expected",
    cases=GAMES,
    answer=mean,
    mistakes={
        "That treats every value as equally likely.": lambda chances: sum(chances) / len(chances),
        "The chances already add up to 1, so there is nothing to divide by.": (
            lambda chances: mean(chances) / len(chances)
        ),
    },
    otherwise="Multiply each value by its chance, and add them up.",
    hints=["`for value, chance in chances.items():` gives you each pair."],
    praise="That is where the bars balance.",
)

exercise(
    "two_match",
    kind="chance",
    answer=3 / 27,
    mistakes={
        "The first card has left the deck, and it was one of the four.": 4 / 28,
        "Three cards match it, but how many are left?": 3 / 28,
        "That is the chance of two Owls. Any character would do.": 4 / 28 * 3 / 27,
    },
    otherwise="Whatever the first card is, how many of the rest match it?",
    hints=["Say that the first card is an Owl. How many Owls are left, among how many cards?"],
    praise="3 of the other 27, and the same for any two places in the stack.",
)

exercise(
    "mean_pairs",
    cases=[7, 10, 16, 3],
    answer=lambda sets: 6 * 3 / (4 * sets - 1),
    mistakes={
        "That is one pair of places. A stack has six.": lambda sets: 3 / (4 * sets - 1),
        "One card is in your hand already.": lambda sets: 6 * 3 / (4 * sets),
        "Four cards make six pairs, not four.": lambda sets: 4 * 3 / (4 * sets - 1),
    },
    otherwise="Find the chance that one pair of places matches, and add it up over the pairs.",
    hints=["There are `4 * sets` cards, and still only three match the first."],
    praise="No table of shapes, and it is right for every size of game.",
)

exercise(
    "variance",
    cases=GAMES,
    answer=variance,
    mistakes={
        "That is the standard deviation. Leave out the square root.": (
            lambda chances: sqrt(variance(chances))
        ),
        "Square each value's distance from the mean, not the value itself.": (
            lambda chances: variance(chances) + mean(chances) ** 2
        ),
        "Weigh each squared distance by its chance.": (
            lambda chances: sum((value - mean(chances)) ** 2 for value in chances)
        ),
    },
    otherwise="It is an expected value too: that of `(value - mean) ** 2`.",
    hints=["Start from your `expected`, and put `(value - mean) ** 2` in place of `value`."],
    praise="The mean says where, and the variance says how far from there.",
)

question(
    "hungry",
    options={
        "The steady prize": "It pays more often than not. The mean is not all that counts.",
        "The jackpot": "It pays far more when it pays. How often is that?",
        "They are the same": "Their means are. But you have one deal, and not thousands.",
    },
    answer="The steady prize",
    hints=["For each prize, what is the chance of getting any cookie at all?"],
)

exercise(
    "spread_of_total",
    cases=[(2, 100), (0.5, 9), (3, 1), (1.5, 2)],
    answer=lambda sd, deals: sd * sqrt(deals),
    mistakes={
        "Standard deviations do not add. Variances do.": lambda sd, deals: sd * deals,
        "That is the total's variance. Take its square root.": lambda sd, deals: sd**2 * deals,
        "That is the spread of the average, not of the total.": lambda sd, deals: sd / sqrt(deals),
    },
    otherwise="Square to get a variance, add those up, and take the square root.",
    hints=["One deal's variance is `sd ** 2`. In Python, a square root is `** 0.5`."],
    praise="A hundred deals stray only ten times as far as one. Lesson 5c starts from there.",
)
