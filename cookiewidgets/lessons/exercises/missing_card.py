"""Lesson 4: Where is my missing card?"""

from fractions import Fraction
from typing import Any

from ... import swap
from ..judging import Wrong, agree, call, compare, exercise, number, short


@exercise("Count the cards that you have not seen. How many of them are in your rival's stacks?")
def rival_has_it(answer: Any) -> str:
    mistakes = {
        1 / 2: "That was right before you looked. One of your own stacks is ruled out now.",
        1 / 5: "That is the chance for one stack, and your rival has three.",
        12 / 28: "You have seen 8 of the 28 cards, and it is none of those.",
        2 / 5: "That is the chance that it is in your own other stacks.",
    }
    number(answer, 0.6, mistakes, "Every card that you have not seen is equally likely to be it.")
    return "12 of the 20 unseen cards are your rival's."


@exercise(
    "First make a list of the worlds where `fact(world)` is true. Then forget the others.",
    "Within that list, count those where `event(world)` is true, and divide by the list's length.",
)
def chance_given(answer: Any) -> str:
    def is_even(roll: int) -> bool:
        return roll % 2 == 0

    def is_over_two(roll: int) -> bool:
        return roll > 2

    def is_six(roll: int) -> bool:
        return roll == 6

    die = [1, 2, 3, 4, 5, 6]
    cases = [(is_even, is_over_two, die), (is_six, is_even, die), (is_even, is_six, die)]
    right = dict(zip([case[:2] for case in cases], [1 / 2, 1 / 3, 1], strict=True))

    def both(event: Any, fact: Any) -> int:
        return sum(event(roll) and fact(roll) for roll in die)

    mistakes = {
        "You divided by all the worlds, even those that the fact rules out.": (
            lambda event, fact, _: both(event, fact) / 6
        ),
        "That is the chance of the fact given the event. It is the other way around.": (
            lambda event, fact, _: both(event, fact) / sum(map(event, die))
        ),
        "That never uses the fact.": lambda event, fact, _: sum(map(event, die)) / 6,
        "Count the event only in the worlds that you kept.": (
            lambda event, fact, _: sum(map(event, die)) / sum(map(fact, die))
        ),
        "That is a count. Turn it into a share.": lambda event, fact, _: both(event, fact),
    }
    otherwise = "Here the worlds are the rolls of a die. Work this one out by hand, and compare."
    compare(answer, cases, lambda event, fact, _: right[event, fact], mistakes, otherwise)
    return "Throw away the worlds that do not fit, and count in the rest. That is conditioning."


@exercise("How many cards are still unseen after two looks? How many of those are your rival's?")
def after_two_looks(answer: Any) -> str:
    mistakes = {
        3 / 5: "The card has not moved, but you know more. Where did that stack's share go?",
        4 / 5: "Your rival does not get all of that stack's share. Your last stack gets some too.",
        1 / 2: "It is yours or your rival's, but those are not equally likely.",
        1 / 4: "That is one stack's chance, and your rival has three.",
    }
    number(
        answer, 0.75, mistakes, "Count the unseen cards again, now that you have seen four more."
    )
    return "12 of 16. Finding nothing is news too."


@exercise(
    "A stack has four cards. `len(view.known[seat][stack])` of them are no mystery.",
    "Each mystery place in the stack holds the card with chance 1 in `len(view.unseen)`.",
)
def chance_in(answer: Any) -> str:
    game = swap.Game(seed=21)
    for _ in range(7):
        seat = game.to_move[0]
        game.apply(seat, swap.bots.greedy_bot(game.view(seat)))
        view = game.view(0)
        for owner, stack in (1, 0), (1, 1), (1, 2), (0, 0), (0, 1), (0, 2):
            known, unseen = len(view.known[owner][stack]), len(view.unseen)
            result = call(answer, view, owner, stack, shown="Your function")
            if agree(result * unseen + known, 4):
                continue
            why = "Compare the stack's unknown cards with all the unknown cards."
            if agree(result * unseen, 4):
                why = "A card that you know is not the missing one, so it takes up a place."
            elif known and agree(result * unseen, known):
                why = "It is the cards that you do not know that could be the missing one."
            raise Wrong(
                f"With {unseen} cards unseen, and {known} of a stack's cards known, "
                f"you gave `{short(result)}`. {why}"
            )
    return "Unknown places here, over unknown places anywhere. It works at any point in a game."


@exercise("Place the first card. Given that it is yours, how many places are left for the second?")
def both_mine(answer: Any) -> str:
    mistakes = {
        4 / 25: "That treats the cards as independent, but the first one uses up a place.",
        4 / 5: "Adding makes it likelier than one card alone. Both must happen.",
        2 / 5: "That is one card. The other must be yours too.",
        56 / 400: "The first card uses up one of your places, and one of all the places too.",
    }
    number(answer, Fraction(14, 95), mistakes, "Multiply the first chance by the second, given it.")
    return "The chance of both is the chance of one, times the chance of the other given the first."
