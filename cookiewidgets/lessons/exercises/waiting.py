"""Lesson 5: How long until "Ding!"?"""

from fractions import Fraction
from typing import Any

from ... import swap
from ..judging import compare, exercise, number

CASES = [(2, 0.25), (1, 0.25), (3, 0.5), (7, 0.1), (12, 0.3)]


@exercise("The card is equally likely to be any of the 24. How many of them does a sheet show?")
def one_turn(answer: Any) -> str:
    mistakes = {
        1 / 24: "That is the chance for one place, and the sheet has four.",
        4 / 28: "Four of the 28 cards are in your stack, so they cannot be on the sheet.",
        1 / 4: "That would be its chance of lying first, if it were surely on the sheet.",
    }
    right = swap.odds.finish_within(2, 3, 1)
    number(answer, right, mistakes, "Compare the places on the sheet with all the card's places.")
    return "It is the same chance as rolling a six."


@exercise(
    "To succeed first on turn 3, what must happen on turn 1, on turn 2 and on turn 3?",
    "A miss has chance `1 - p`, and `x ** n` multiplies `n` copies of `x`.",
)
def first_on(answer: Any) -> str:
    mistakes = {
        "That has one miss too many. How many turns come before this one?": (
            lambda t, p: p * (1 - p) ** t
        ),
        "Every turn has that chance, but only if you are still waiting.": lambda t, p: p,
        "That is a success on every turn. The earlier turns must be misses.": lambda t, p: p**t,
        "Those are the misses. The last turn must be a success.": lambda t, p: (1 - p) ** (t - 1),
    }
    otherwise = "Multiply one chance for each turn: the misses, and then the success."
    compare(answer, CASES, lambda t, p: (1 - p) ** (t - 1) - (1 - p) ** t, mistakes, otherwise)
    return "Each bar is the one before it, times the chance of one more miss."


@exercise("There is only one way not to be done by then. Find its chance, and take that from 1.")
def done_by(answer: Any) -> str:
    mistakes = {
        "Adding p for each turn counts lucky runs twice, and soon passes 1.": lambda t, p: t * p,
        "That is the chance of still waiting.": lambda t, p: (1 - p) ** t,
        "That is exactly on that turn. Sooner counts too.": lambda t, p: p * (1 - p) ** (t - 1),
        "That stops one turn short.": lambda t, p: 1 - (1 - p) ** (t - 1),
        "That is the chance of at least one miss.": lambda t, p: 1 - p**t,
    }

    def right(turns: int, p: float) -> float:
        return sum(p * (1 - p) ** misses for misses in range(turns))

    compare(answer, CASES, right, mistakes, "What is the chance of missing every time?")
    return 'When you see "at least once", think of "never".'


@exercise("There are two waits, one after the other. A wait with chance `p` takes `1 / p` turns.")
def from_a_pair(answer: Any) -> str:
    mistakes = {
        12: "The first wait is shorter than the second, since either of two cards ends it.",
        138 / 43: "That gets you to three of a kind. One card is still missing.",
        276 / 43: "Once you have three, only one card helps, so the second wait is longer.",
        6: "That is the wait for the last card alone.",
        9: "Close! But two wanted cards do not quite double the chance. Use `p_two`.",
        138 / 66: "Add the waits, not the chances.",
    }
    right = swap.odds.expected_turns(2, 2)
    number(answer, right, mistakes, "Find the mean of each wait, and add them.")
    return f"About {float(right):.1f} turns, and most of that is spent on the very last card."


@exercise("Of the 24 places where the card may start, which will never let it reach the sheet?")
def ceiling(answer: Any) -> str:
    mistakes = {
        1: "That is what the model believes. Is there a place that the card never leaves?",
        1 / 3: "That is the share of games in which you wait forever.",
        1 / 2: "Your rival may give it up, yes. It could also start on the sheet.",
        3 / 5: "Count all 24 places, the sheet's four among them.",
    }
    number(answer, Fraction(2, 3), mistakes, "Count the places from which the card can reach you.")
    return "One time in three, the player who is hoarding your card is you."


@exercise(
    "Take the three starting places one at a time. Multiply each one's chance by its chance of "
    "being done, and add.",
    "Your rival has had only `turns - 1` turns in which to let the card go.",
)
def better_model(answer: Any) -> str:
    def model(sheet: float, rival: float, late: int) -> Any:
        return lambda turns, q: sheet + rival * (1 - (1 - q) ** (turns - late))

    mistakes = {
        "You go first, so your rival has had one turn fewer than you.": model(1 / 6, 1 / 2, 0),
        "The card may start on the sheet.": model(0, 1 / 2, 1),
        "If it is in your own stacks, it never comes.": model(1 / 6, 5 / 6, 1),
    }
    otherwise = "Weigh each starting place by its share of the 24 places."
    compare(answer, CASES, model(1 / 6, 1 / 2, 1), mistakes, otherwise)
    return "Now see whether some `q` makes it fit."
