"""Problems away from the table, for lessons 3 to 5. Each learner has their own numbers."""

from math import comb, perm

from ..defining import exercise

exercise(
    "raffle",
    prompt=(
        "A raffle sells {tickets} tickets, and you hold {mine}. Two different tickets are "
        "drawn. How likely is it that both are yours?"
    ),
    numbers=lambda rng: {"tickets": rng.randint(30, 90), "mine": rng.randint(3, 7)},
    kind="chance",
    answer=lambda tickets, mine: comb(mine, 2) / comb(tickets, 2),
    mistakes={
        "That is one ticket, and there are two.": lambda tickets, mine: mine / tickets,
        "The first ticket is not put back.": lambda tickets, mine: (mine / tickets) ** 2,
    },
    hints=[
        "Count the pairs of your tickets, and then all the pairs. `from math import comb` helps."
    ],
)

exercise(
    "lock",
    prompt=(
        "A lock has {dials} dials, each with {marks} marks. How many settings have no mark "
        "used twice?"
    ),
    numbers=lambda rng: {"dials": rng.randint(3, 5), "marks": rng.randint(7, 16)},
    kind="number",
    answer=lambda dials, marks: perm(marks, dials),
    mistakes={
        "That lets a mark be used again.": lambda dials, marks: marks**dials,
        "On a lock, the order matters.": lambda dials, marks: comb(marks, dials),
    },
    hints=["How many choices are there for the first dial? And then for the second?"],
)

exercise(
    "committee",
    prompt=(
        "A club has {old} old members and {new} new ones. How many committees have two of each?"
    ),
    numbers=lambda rng: {"old": rng.randint(6, 15), "new": rng.randint(4, 9)},
    kind="number",
    answer=lambda old, new: comb(old, 2) * comb(new, 2),
    mistakes={
        "You choose one pair and then the other, so multiply.": lambda old, new: (
            comb(old, 2) + comb(new, 2)
        ),
        "That counts each pair in both orders.": lambda old, new: perm(old, 2) * perm(new, 2),
    },
    hints=["Choose the two old members, and then the two new ones."],
)

exercise(
    "languages",
    prompt=(
        "Of 200 students, {french} take French, {art} take art, and {both} take both. How "
        "likely is it that one chosen at random takes neither?"
    ),
    numbers=lambda rng: {
        "french": rng.randint(35, 50),
        "art": rng.randint(40, 55),
        "both": rng.randint(11, 20),
    },
    kind="chance",
    answer=lambda french, art, both: 1 - (french + art - both) / 200,
    mistakes={
        "That is the chance of at least one.": lambda french, art, both: (
            (french + art - both) / 200
        ),
        "Those who take both were taken away twice.": lambda french, art: 1 - (french + art) / 200,
    },
    hints=["First count those who take at least one."],
)

exercise(
    "alarms",
    prompt=(
        "You set {clocks} alarm clocks. Each fails on {percent}% of mornings, independently "
        "of the others. How likely is it that at least one fails?"
    ),
    numbers=lambda rng: {"clocks": rng.randint(3, 5), "percent": rng.randint(4, 11)},
    kind="chance",
    answer=lambda clocks, percent: 1 - (1 - percent / 100) ** clocks,
    mistakes={
        "That is the chance that all of them fail.": lambda clocks, percent: (
            (percent / 100) ** clocks
        ),
        "Adding counts a morning with two failures twice.": lambda clocks, percent: (
            clocks * percent / 100
        ),
    },
    hints=["What is the chance that none of them fails?"],
)

exercise(
    "commute",
    prompt=(
        "The bus is late on {bus}% of days, and it rains on {rain}%. If those are "
        "independent, how likely is a day with a late bus and no rain?"
    ),
    numbers=lambda rng: {"bus": rng.randint(11, 35), "rain": rng.randint(15, 40)},
    kind="chance",
    answer=lambda bus, rain: bus / 100 * (1 - rain / 100),
    mistakes={
        "That is a late bus in the rain.": lambda bus, rain: bus * rain / 100**2,
        "That is any late bus, rain or not.": lambda bus: bus / 100,
    },
    hints=["No rain is the complement of rain, and it is independent of the bus too."],
)

exercise(
    "cyclists",
    prompt=(
        "Of 300 staff, {cycle} cycle to work and {early} start early. {both} do both. You "
        "meet a cyclist. How likely is it that they start early?"
    ),
    numbers=lambda rng: {
        "cycle": rng.randint(50, 90),
        "early": rng.randint(110, 160),
        "both": rng.randint(15, 40),
    },
    kind="chance",
    answer=lambda cycle, both: both / cycle,
    mistakes={
        "That is the chance that an early starter cycles.": lambda early, both: both / early,
        "That is the chance of both, among all the staff.": lambda both: both / 300,
    },
    hints=["Cross out everyone who does not cycle."],
)

exercise(
    "lost_keys",
    prompt=(
        "Your keys are in your coat with chance {coat}%, and in your bag with chance {bag}%. "
        "Otherwise they are at home. They are not in your coat. How likely is the bag now?"
    ),
    numbers=lambda rng: {"coat": rng.randint(30, 55), "bag": rng.randint(12, 35)},
    kind="chance",
    answer=lambda coat, bag: bag / (100 - coat),
    mistakes={
        "That was before you looked.": lambda bag: bag / 100,
        "The bag does not get all of the coat's share. Home gets some too.": lambda coat, bag: (
            (bag + coat) / 100
        ),
    },
    hints=["Of 100 worlds, cross out those with the keys in the coat."],
)

exercise(
    "socks",
    prompt=(
        "A drawer has {black} black socks and {white} white ones. You take two in the dark. "
        "How likely is it that both are black?"
    ),
    numbers=lambda rng: {"black": rng.randint(4, 9), "white": rng.randint(5, 14)},
    kind="chance",
    answer=lambda black, white: black / (black + white) * (black - 1) / (black + white - 1),
    mistakes={
        "The first sock is not put back.": lambda black, white: (black / (black + white)) ** 2,
        "That is only the first sock.": lambda black, white: black / (black + white),
    },
    hints=["Multiply the first chance by the second, given the first."],
)

exercise(
    "busy_line",
    prompt=(
        "Each call to a busy office is answered with chance {percent}%, independently. How "
        "likely is it that call number {call} is the first to be answered?"
    ),
    numbers=lambda rng: {"percent": rng.randint(12, 40), "call": rng.randint(3, 6)},
    kind="chance",
    answer=lambda percent, call: (1 - percent / 100) ** (call - 1) * percent / 100,
    mistakes={
        "That has one miss too many.": lambda percent, call: (
            (1 - percent / 100) ** call * percent / 100
        ),
        "That is the misses. The last call must be answered too.": lambda percent, call: (
            (1 - percent / 100) ** (call - 1)
        ),
    },
    hints=["How many misses come before it?"],
)

exercise(
    "flood",
    prompt=(
        "A river floods in any year with chance 1 in {rarity}, independently. How likely is "
        "at least one flood in {years} years?"
    ),
    numbers=lambda rng: {"rarity": rng.randrange(60, 125, 5), "years": rng.randint(15, 30)},
    kind="chance",
    answer=lambda rarity, years: 1 - (1 - 1 / rarity) ** years,
    mistakes={
        "Adding counts the times with two floods twice.": lambda rarity, years: years / rarity,
        "That is the chance of no flood.": lambda rarity, years: (1 - 1 / rarity) ** years,
    },
    hints=["'At least once' is 1 minus 'never'."],
)

exercise(
    "stickers",
    prompt=(
        "Each packet holds one of {kinds} stickers, all equally likely. You lack just two, "
        "and have bought {bought} packets so far. On average, how many more will it take to "
        "get both?"
    ),
    numbers=lambda rng: {"kinds": rng.randint(8, 40), "bought": rng.randint(70, 99)},
    kind="number",
    answer=lambda kinds: kinds / 2 + kinds,
    mistakes={
        "At first either of two stickers will do, so the first wait is shorter.": lambda kinds: (
            2 * kinds
        ),
        "That is the wait for one of them. Then comes the wait for the other.": lambda kinds: (
            kinds / 2
        ),
    },
    hints=[
        "It is two waits, one after the other. The packets that you have bought change nothing."
    ],
)
