"""Lesson 10: What did their swap reveal?"""

from math import comb
from typing import Any

from ... import swap
from ...play.chance import chance
from ...play.simulate import simulate
from ..calling import call
from ..defining import exercise, question
from ..values import short
from ..verdicts import Wrong

Chances = dict[Any, float]
TABLES: list[tuple[Chances, Chances]] = [
    ({"yes": 0.25, "no": 0.75}, {"yes": 0.9, "no": 0.2}),
    ({0: 0.5, 1: 0.3, 2: 0.2}, {2: 1.0, 1: 0.5, 0: 0.0}),
]


def products(prior: Chances, likelihood: Chances) -> Chances:
    return {h: prior[h] * likelihood[h] for h in prior}


def scaled(weights: Chances) -> Chances:
    return {h: weight / sum(weights.values()) for h, weight in weights.items()}


def posterior(prior: Chances, likelihood: Chances) -> Chances:
    return scaled(products(prior, likelihood))


def pigs(k: int) -> float:
    return comb(4, k) * comb(20, 3 - k) / comb(24, 3)  # Place the Pigs, rather than deal.


exercise(
    "prior_of",
    cases=[1, 0, 2, 3],
    answer=pigs,
    mistakes={
        "That is a count of stacks. Turn it into a chance.": lambda k: pigs(k) * comb(24, 4),
        "The rest of the stack has to be chosen too.": lambda k: comb(3, k) / comb(24, 4),
        "The rest of the stack must come from the cards that are not Pigs.": lambda k: (
            comb(3, k) * comb(24, 4 - k) / comb(24, 4)
        ),
        "That puts each card back before the next. A dealt Pig leaves one fewer.": lambda k: (
            comb(4, k) * (3 / 24) ** k * (21 / 24) ** (4 - k)
        ),
        "The four cases are not equally likely.": lambda k: 1 / 4,
        "Four cards are on the sheet, so only 24 are hidden.": lambda k: (
            pigs(k) * comb(24, 4) / comb(28, 4)
        ),
    },
    otherwise="Your four chances, for 0 to 3 Pigs, should add up to 1.",
    hints=[
        "Choose `k` of the 3 Pigs, and the rest of the stack from the 21 other cards.",
        "Multiply those two counts, and divide by the number of all stacks of 4 from 24.",
    ],
    praise="That is all that counting cards can tell you.",
)


exercise(
    "update",
    cases=TABLES,
    answer=posterior,
    mistakes={
        "Those do not add up to 1. One step is left.": products,
        "That forgets the prior. A rare cause stays rare unless the evidence is strong.": (
            lambda prior, likelihood: scaled(likelihood)
        ),
        "That never uses the evidence.": lambda prior, likelihood: prior,
        "Multiply the prior and the likelihood, rather than adding them.": (
            lambda prior, likelihood: scaled({h: prior[h] + likelihood[h] for h in prior})
        ),
    },
    otherwise="Return a dict with the prior's keys. Follow the formula above for each.",
    hints=[
        "Make a dict of `prior[h] * likelihood[h]` for each hypothesis `h`.",
        "Add up its values, and divide each by that total.",
    ],
    praise="Multiply, then rescale. That is the whole of Bayes' rule.",
)


question(
    "random_rival",
    options={
        "As high as for the greedy rival": "The move is the same. But was it made for a reason?",
        "The same as the prior": (
            "Evidence counts only if it is likelier under one hypothesis than under another."
        ),
        "One in four": "That is the chance of the move, given the Pigs. We want the reverse.",
        "Zero": "A random player is dealt Pigs as often as anyone.",
    },
    answer="The same as the prior",
    hints=[
        "Picture the table with the same likelihood in every row. What does rescaling do to it?"
    ],
)


def positions() -> list[swap.View]:
    """Seat 0's views in the middle of some games, holding cards that the rival may want."""
    bots = [swap.bots.greedy_bot] * 2
    moments = (80, 33), (14, 41), (121, 25), (0, 25)  # The last has Ghosts in two stacks.
    return [simulate(swap.Game, bots, seed=seed).game_at(n).view(0) for seed, n in moments]


def known(view: swap.View, card: swap.Card, seat: int) -> list[int]:
    """How many of the card's character are known to be in each of this seat's stacks."""
    return [[seen.character for seen in stack].count(card.character) for stack in view.known[seat]]


exercise(
    "danger",
    cases=lambda: [
        (view, card) for view in positions() for card in (*view.sheet, *(view.hand or ()))
    ],
    describe=lambda view, card: f"For {card}, with {view.known[1]} known, your function",
    answer=lambda view, card: sum(known(view, card, 1)),
    mistakes={
        "Those are your own cards. Count your rival's.": lambda view, card: sum(
            known(view, card, 0)
        ),
        "That is one stack. Count in all three of them.": lambda view, card: max(
            known(view, card, 1)
        ),
    },
    otherwise="Count in all three of their stacks, by character.",
    hints=[
        "`their_stacks` has a tuple of known cards for each of your rival's stacks.",
        "Loop over the stacks, and over the cards of each. Compare characters.",
    ],
    praise="Each card that they took is a vote for what they want.",
)


def risk(answer: Any) -> str:
    trials = 400
    for view in positions():
        for card in view.hand or ():

            def feeds(game: swap.Game, who: str = card.character) -> bool:
                return any([c.character for c in s].count(who) == 3 for s in game.stacks[1])

            right = chance(feeds, view, trials=trials, seed=1).value
            result = call(answer, view, card, trials, shown=f"`risk(view, {card}, {trials})`")
            if not 0 <= result <= 1:
                raise Wrong(f"You gave `{short(result)}`. Return a share of the trials, 0 to 1.")
            if abs(result - right) > 0.01 + 6 * (right * (1 - right) / trials) ** 0.5:
                raise Wrong(
                    f"For {card} you gave {result:.0%}, and it should be near {right:.0%}. Do you "
                    "imagine a new game in each trial, and look for three in one rival stack?"
                )
    return "Imagine, look and count: that answers almost any question about hidden cards."


exercise(
    "risk",
    kind="function",
    judge=risk,
    hints=[
        "In each trial, `game = view.imagine()`. Then `game.stacks[1]` is your rival's "
        "three stacks.",
        "A trial counts once if any one of those stacks has three cards of `card.character`.",
    ],
)


def opposite(chances: Chances) -> Chances:
    return {h: 1 - chance for h, chance in chances.items()}


exercise(
    "after_leaving",
    cases=TABLES,
    answer=lambda prior, likelihood: posterior(prior, opposite(likelihood)),
    mistakes={
        "That is for a move that they did make.": posterior,
        "It is the likelihood that turns into its opposite, not the posterior.": (
            lambda prior, likelihood: opposite(posterior(prior, likelihood))
        ),
        "The prior comes before the move, so it stays as it is.": (
            lambda prior, likelihood: posterior(opposite(prior), likelihood)
        ),
        "Not making a move is evidence too.": lambda prior, likelihood: prior,
        "Those do not add up to 1. One step is left.": (
            lambda prior, likelihood: products(prior, opposite(likelihood))
        ),
    },
    otherwise="How likely is it that they leave the card, under each hypothesis?",
    hints=[
        "If they take it nine times in ten under some hypothesis, how often do they leave it?",
        "Make a new likelihood, for leaving it, and give that to `update`.",
    ],
    praise="If a move would have raised a chance, then its absence must lower it.",
)
