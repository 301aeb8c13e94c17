"""Problems away from the table, for lessons 5b to 10. Each learner has their own numbers."""

from math import comb, sqrt

from ..defining import exercise

exercise(
    "ticket",
    prompt=(
        "A ticket costs {cost} coins. One in {rarity} wins {prize} coins, and the rest win "
        "nothing. What is your expected gain from buying one? A loss is negative."
    ),
    numbers=lambda rng: {
        "cost": rng.randint(3, 6),
        "rarity": rng.choice([200, 250, 400, 500]),
        "prize": rng.randrange(100, 300, 10),
    },
    kind="number",
    answer=lambda cost, rarity, prize: prize / rarity - cost,
    mistakes={
        "That leaves out what the ticket cost.": lambda rarity, prize: prize / rarity,
        "That is the seller's gain.": lambda cost, rarity, prize: cost - prize / rarity,
    },
    hints=["You pay the cost whether you win or not."],
)

exercise(
    "birthdays",
    prompt=(
        "There are {people} people in a room. If all 365 birthdays are equally likely and "
        "independent, what is the expected number of pairs who share one?"
    ),
    numbers=lambda rng: {"people": rng.randint(20, 90)},
    kind="number",
    answer=lambda people: comb(people, 2) / 365,
    mistakes={
        "That counts each pair twice.": lambda people: people * (people - 1) / 365,
        "Count the pairs of people, not the people.": lambda people: people / 365,
    },
    hints=["How likely is it that one given pair matches? How many pairs are there?"],
)

exercise(
    "claim",
    prompt=(
        "A policy pays {payout} coins with chance {percent}%, and otherwise nothing. What is "
        "the standard deviation of what it pays?"
    ),
    numbers=lambda rng: {"payout": rng.randrange(200, 900, 50), "percent": rng.randint(10, 30)},
    kind="number",
    answer=lambda payout, percent: payout * sqrt(percent / 100 * (1 - percent / 100)),
    mistakes={
        "That is the variance.": lambda payout, percent: (
            payout**2 * percent / 100 * (1 - percent / 100)
        ),
        "That is the mean.": lambda payout, percent: payout * percent / 100,
    },
    hints=["Give your `variance` a dict with two values, and take the square root."],
)

exercise(
    "seeds",
    prompt=(
        "Each of {sown} seeds sprouts with chance {percent}%, independently. How likely is it"
        " that exactly two fail?"
    ),
    numbers=lambda rng: {"sown": rng.randint(7, 12), "percent": rng.randint(70, 90)},
    kind="chance",
    answer=lambda sown, percent: (
        comb(sown, 2) * (1 - percent / 100) ** 2 * (percent / 100) ** (sown - 2)
    ),
    mistakes={
        "That is one order. Any two might be the ones that fail.": lambda sown, percent: (
            (1 - percent / 100) ** 2 * (percent / 100) ** (sown - 2)
        ),
        "That is exactly two sprouting.": lambda sown, percent: (
            comb(sown, 2) * (percent / 100) ** 2 * (1 - percent / 100) ** (sown - 2)
        ),
    },
    hints=["Call a failure a win, and use your `binomial`."],
)

exercise(
    "flight",
    prompt=(
        "Each of {booked} passengers turns up with chance {percent}%, independently. What is "
        "the standard deviation of the number who turn up?"
    ),
    numbers=lambda rng: {"booked": rng.randrange(120, 400, 10), "percent": rng.randint(80, 94)},
    kind="number",
    answer=lambda booked, percent: sqrt(booked * percent / 100 * (1 - percent / 100)),
    mistakes={
        "That is the variance.": lambda booked, percent: (
            booked * percent / 100 * (1 - percent / 100)
        ),
        "That is the mean.": lambda booked, percent: booked * percent / 100,
    },
    hints=["Each passenger is one game."],
)

exercise(
    "tasting",
    prompt=(
        "A friend says that they can tell two waters apart, and is right in {right} of {cups}"
        " cups. If they were guessing, each with chance one half, how likely is a score at "
        "least that good?"
    ),
    numbers=lambda rng: {"cups": rng.randint(13, 16), "right": rng.randint(9, 11)},
    kind="chance",
    answer=lambda cups, right: sum(comb(cups, k) for k in range(right, cups + 1)) / 2**cups,
    mistakes={
        "That is exactly that score. Add the better ones.": lambda cups, right: (
            comb(cups, right) / 2**cups
        ),
        "Include the score that they got.": lambda cups, right: (
            sum(comb(cups, k) for k in range(right + 1, cups + 1)) / 2**cups
        ),
    },
    hints=["Add up `binomial` from their score to a perfect one."],
)

exercise(
    "poll",
    prompt=(
        "In a random sample of {asked} voters, {percent}% say yes. What is the margin, at two"
        " standard errors? Give it as a share, such as 0.0512."
    ),
    numbers=lambda rng: {"asked": rng.randrange(300, 1500, 50), "percent": rng.randint(20, 45)},
    kind="number",
    answer=lambda asked, percent: 2 * sqrt(percent / 100 * (1 - percent / 100) / asked),
    mistakes={
        "That is one standard error.": lambda asked, percent: sqrt(
            percent / 100 * (1 - percent / 100) / asked
        ),
        "Take the square root before you double.": lambda asked, percent: (
            2 * percent / 100 * (1 - percent / 100) / asked
        ),
    },
    hints=["A voter is a game, and a yes is a win."],
)

exercise(
    "survey",
    prompt=(
        "A survey of {asked} people has some margin. How many must you ask to make the margin"
        " {times} times as small?"
    ),
    numbers=lambda rng: {"asked": rng.randrange(150, 900, 10), "times": rng.randint(3, 6)},
    kind="number",
    answer=lambda asked, times: asked * times**2,
    mistakes={
        "It takes more: the margin shrinks with the square root.": lambda asked, times: (
            asked * times
        ),
    },
    hints=["Halving the margin takes four times as many."],
)

exercise(
    "false_alarms",
    prompt=(
        "A lab tests {remedies} useless remedies, independently. Each test has a 5% chance of"
        " a false discovery. How likely is at least one?"
    ),
    numbers=lambda rng: {"remedies": rng.choice([6, 7, 8, 9, 10, 11, 16, 17, 18, 19])},
    kind="chance",
    answer=lambda remedies: 1 - 0.95**remedies,
    mistakes={
        "That is the expected number of them.": lambda remedies: remedies / 20,
        "That is the chance of none.": lambda remedies: 0.95**remedies,
    },
    hints=["What is the chance that every test comes out right?"],
)

exercise(
    "screening",
    prompt=(
        "Of 1,000 people, {ill} have an illness. A test is positive for {found}% of those who"
        " have it, and for {false}% of those who do not. Yours is positive. How likely is it "
        "that you have it?"
    ),
    numbers=lambda rng: {
        "ill": rng.randint(4, 20),
        "found": rng.randint(85, 98),
        "false": rng.randint(4, 9),
    },
    kind="chance",
    answer=lambda ill, found, false: ill * found / (ill * found + (1000 - ill) * false),
    mistakes={
        "That is the chance of a positive, given the illness.": lambda found: found / 100,
        "That is the prior.": lambda ill: ill / 1000,
    },
    hints=["Make a Bayes table with two rows, or use your `update`."],
)

exercise(
    "factories",
    prompt=(
        "Factory A makes {share}% of all bulbs, and B the rest. {a}% of A's are faulty, and "
        "{b}% of B's. Your bulb is faulty. How likely is it that B made it?"
    ),
    numbers=lambda rng: {
        "share": rng.randrange(70, 90, 5),
        "a": rng.randint(1, 2),
        "b": rng.choice([9, 10, 12, 13]),
    },
    kind="chance",
    answer=lambda share, a, b: (100 - share) * b / ((100 - share) * b + share * a),
    mistakes={
        "That forgets that A makes more bulbs.": lambda a, b: b / (a + b),
        "That is the prior.": lambda share: 1 - share / 100,
    },
    hints=["Of 10,000 bulbs, count the faulty ones from each factory."],
)

exercise(
    "trick_coin",
    prompt=(
        "One of {coins} coins has two heads, and the rest are fair. You take one at random, "
        "and toss {heads} heads in a row. How likely is it that you have the trick coin?"
    ),
    numbers=lambda rng: {"coins": rng.randint(10, 60), "heads": rng.randint(3, 5)},
    kind="chance",
    answer=lambda coins, heads: 1 / (1 + (coins - 1) / 2**heads),
    mistakes={
        "That forgets how rare the trick coin is.": lambda heads: 1 - 1 / 2**heads,
        "That is the prior.": lambda coins: 1 / coins,
    },
    hints=["The trick coin's likelihood is 1. What is a fair coin's?"],
)
