"""Lesson 9: Better, or just lucky?"""

from math import sqrt
from typing import Any

from ... import box, swap
from ...arena.check_bot import check_bot
from ...engine.words import listed
from ...play.simulate import simulate
from ..judging import Wrong, agree, call, compare, exercise, number, short


@exercise(
    "Count the items of `winners` that equal `seat`, and divide by how many games there were."
)
def win_rate(answer: Any) -> str:
    cases = [([0, 1, 0, 0], 0), ([0, 1, 0, 0], 1), ([0, None, None, 1, 0], 0), ([1, None], 1)]
    mistakes = {
        "That is a count. Turn it into a share.": lambda games, seat: games.count(seat),
        "A draw is a game too, or a bot that stalls would look unbeatable.": (
            lambda games, seat: games.count(seat) / (len(games) - games.count(None))
        ),
        "A draw is not a win.": lambda games, seat: 1 - games.count(1 - seat) / len(games),
    }
    otherwise = "Each item is the seat that won, or `None` for a draw."
    compare(answer, cases, lambda games, seat: games.count(seat) / len(games), mistakes, otherwise)
    return "That is the score. Next, how far can it be trusted?"


@exercise("Write the formula from the inside out. `sqrt(x)` is a square root.")
def margin(answer: Any) -> str:
    def formula(times: float, inner: float, outer: float) -> Any:
        return lambda rate, games: times * (rate * (1 - rate)) ** inner / games**outer

    mistakes = {
        "That is one standard error. The margin is two.": formula(1, 0.5, 0.5),
        "1.96 is the finer figure, but this lesson rounds it to 2.": formula(1.96, 0.5, 0.5),
        "The square root is missing.": formula(2, 1, 1),
        "The number of games belongs under the root too.": formula(2, 0.5, 1),
    }
    cases = [(0.5, 100), (0.5, 400), (0.9, 100), (0.3, 21)]
    compare(
        answer, cases, formula(2, 0.5, 0.5), mistakes, "Check your brackets against the formula."
    )
    return "A score without its margin is only half of a result."


@exercise("100 games give 10 points. You want a margin five times smaller, and there is a root.")
def games_needed(answer: Any) -> str:
    mistakes = {
        50: "That is the square root of the number of games.",
        2401: "That uses 1.96 standard errors, which this lesson rounds to 2.",
        500: "Five times the games shrinks the margin only by the root of five.",
        625: "That makes one standard error 2 points. The margin is two of them.",
        10_000: "That gives a margin of 1 point, which is more than you need.",
    }
    right = 2501 if agree(answer, 2501) else 2500  # One more gets under 0.02, which is as good.
    number(answer, right, mistakes, "Try your number in `margin(0.5, games)`. You want 0.02.")
    return "Five times sharper costs 25 times the games."


@exercise(
    "For each seed, play `[bot, rival]` and then `[rival, bot]`.",
    "Your bot wins the first if the winner is 0, and the second if it is 1. That is two games.",
)
def fair_rate(answer: Any) -> str:
    seeds = range(12)

    def rate(bots: list[Any], seat: int) -> float:
        games = [simulate(swap.Game, bots, seed=seed, stacks=1) for seed in seeds]
        return sum(game.winner == seat for game in games) / len(seeds)

    ours = swap.bots
    cases = [(ours.greedy_bot, ours.random_bot, seeds), (ours.memory_bot, ours.greedy_bot, seeds)]
    mistakes = {
        "Your bot only ever sits in seat 0.": lambda a, b, _: rate([a, b], 0),
        "In the second game, your bot is seat 1.": (
            lambda a, b, _: (rate([a, b], 0) + rate([b, a], 0)) / 2
        ),
        "There are two games for each seed.": lambda a, b, _: rate([a, b], 0) + rate([b, a], 1),
    }

    def right(bot: Any, rival: Any, _: object) -> float:
        return (rate([bot, rival], 0) + rate([rival, bot], 1)) / 2

    compare(answer, cases, right, mistakes, "Use `winner` for both games, with the same seed.")
    return "Both bots get the same cards and the same seats, so only skill and some noise remain."


@exercise(
    "Paste your bot from lesson 7 or 8 over this one, with its helpers and imports.",
    "No bot yet? Start from `return swap.bots.greedy_bot(view)`, and change one thing at a time.",
)
def hand_in(answer: Any) -> str:
    troubles = []
    for game in swap.Game, box.Game:
        try:
            move = call(answer, game(seed=0).view(0), shown="Your bot")
        except Wrong as trouble:
            troubles.append(trouble)
            continue
        if isinstance(move, swap.Move if game is swap.Game else box.Move):
            report = check_bot(game, answer)
            if not report.ok:
                raise Wrong("It is not ready to hand in.", str(report))
            return f"It plays {game.title} by the rules, and finishes its games."
        troubles.append(Wrong(f"Your bot returned `{short(move)}`, which is not a move."))
    real = [each for each in troubles if not each.fault or each.fault.kind != "other game"]
    raise (real or troubles)[0]  # In the other game, a bot only finds the view strange.


@exercise(
    "Loop over `range(20, len(winners) + 1, 20)`, and take `interval(winners[:games])` each time.",
    "Return `True` inside the loop, as soon as 0.5 is outside. Return `False` only after it.",
)
def peeking(answer: Any) -> str:
    def lead(winners: list[int]) -> float:
        """How far seat 0 is ahead, in margins."""
        rate = winners.count(0) / len(winners)
        return (rate - 0.5) / (2 * sqrt(rate * (1 - rate) / len(winners)))

    def peeks(winners: list[int]) -> list[float]:
        return [lead(winners[:games]) for games in range(20, len(winners) + 1, 20)]

    def fooled(leads: list[float]) -> bool:
        return any(abs(each) > 1 for each in leads)

    mistakes = {
        "That looks only at the end. Peek on the way too.": lambda w: fooled(peeks(w)[-1:]),
        "That peeks only once. Is a `return` too early?": lambda w: fooled(peeks(w)[:1]),
        "The last game is a time to peek too.": lambda w: fooled(peeks(w)[:-1]),
        "That is the wrong way round: `True` means left out.": lambda w: not fooled(peeks(w)),
        "It always gives that. Is your test `not low <= 0.5 <= high`? `in` tries only the ends.": (
            lambda w: True
        ),
        "Either seat can seem the better one.": lambda w: max(peeks(w)) > 1,
        "Each peek counts all the games so far, not only the last 20.": (
            lambda w: fooled([lead(w[i : i + 20]) for i in range(0, len(w), 20)])
        ),
    }
    wins_in_each_20 = [(10, 10), (16, 4), (4, 16), (14, 14, 2), (14, 14), (8, 16, 8), (12, 16)]
    cases = [
        ([seat for won in wins for seat in [0] * won + [1] * (20 - won)],)
        for wins in wins_in_each_20
    ]

    def describe(winners: list[int]) -> str:
        ends = range(20, len(winners) + 1, 20)
        scores = listed([f"{winners[:games].count(0)} of the first {games}" for games in ends])
        return f"When seat 0 won {scores}, your function"

    otherwise = "Print `interval` at each peek. Return `True` if any leaves out 0.5, else `False`."
    compare(answer, cases, lambda winners: fooled(peeks(winners)), mistakes, otherwise, describe)
    return "Each peek is another chance to be fooled. Run the next cell to see how they add up."
