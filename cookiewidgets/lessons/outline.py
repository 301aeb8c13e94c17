"""The course's lessons, the heading of each exercise in them, and the paths through them."""

LESSONS = {
    "01-cookie-swap.ipynb": {
        "illegal_move": "Exercise 1: Be the referee",
        "three_turns": "Exercise 2: Win in three turns",
        "hold_back": "Exercise 3: Mind what you give",
        "cards_needed": "Exercise 4: Set the table",
    },
    "02-cookie-box.ipynb": {
        "switches_only": "Exercise 1: Meet par",
        "one_cell_wrong": "Exercise 2: So near",
        "judge_the_ring": "Exercise 3: Be the referee",
        "seven_wrong": "Exercise 4: A floor",
        "par_eight": "Challenge: A full-size round",
    },
    "03-lucky-deal.ipynb": {
        "due_a_pair": "Exercise 1: Are you due?",
        "two_owls": "Exercise 2: Two Owls",
        "complete_sets": "Exercise 3: The perfect deal",
        "three_and_one": "Exercise 4: One card short",
        "bigger_table": "Exercise 5: A bigger table",
        "two_pairs": "Challenge: Two pairs",
    },
    "04-missing-card.ipynb": {
        "rival_has_it": "Exercise 1: Exactly",
        "chance_given": "Exercise 2: Given",
        "after_two_looks": "Exercise 3: Another look",
        "chance_in": "Exercise 4: Any stack, any time",
        "both_mine": "Challenge: Two missing cards",
    },
    "05-waiting.ipynb": {
        "one_turn": "Exercise 1: One turn",
        "first_on": "Exercise 2: Exactly then",
        "done_by": "Exercise 3: By then",
        "from_a_pair": "Exercise 4: From a pair",
        "ceiling": "Exercise 5: The ceiling",
        "better_model": "Challenge: A better model",
    },
    "06-every-order.ipynb": {
        "patterns": "Exercise 1: Count the patterns",
        "carriers": "Exercise 2: Count the carriers",
        "can_make": "Exercise 3: Rule on any order",
        "arrangements": "Exercise 4: Weigh each mix",
        "my_tokens": "Challenge: Design your own tokens",
    },
    "07-swap-bot.ipynb": {
        "matching_pairs": "Exercise 1: Score a stack",
        "best_swap": "Exercise 2: Choose a swap",
        "roaming_bot": "Exercise 3: Escape the stalemate",
        "best_gain": "Exercise 4: What would it gain?",
        "memory": "Exercise 5: Choose where to look",
    },
    "08-box-bot.ipynb": {
        "is_done": "Exercise 1: Know when you are done",
        "free_tokens": "Exercise 2: What are the choices?",
        "all_plans": "Exercise 3: Every plan",
        "cycles": "Exercise 4: Count the cycles",
        "shortest": "Exercise 5: Put it together",
    },
    "09-better-or-lucky.ipynb": {
        "win_rate": "Exercise 1: The score",
        "margin": "Exercise 2: The margin",
        "games_needed": "Exercise 3: How many games?",
        "fair_rate": "Exercise 4: A fair test",
        "hand_in": "Exercise 5: Your entry",
        "peeking": "Challenge: No peeking",
    },
    "10-bayes.ipynb": {
        "prior_of": "Exercise 1: Count the cards",
        "update": "Exercise 2: Finish the table",
        "random_rival": "Exercise 3: A different rival",
        "danger": "Exercise 4: How dangerous is this card?",
        "risk": "Exercise 5: Imagine the worst",
        "after_leaving": "Challenge: The dog that did not bark",
    },
}
TITLES = {name: title for lesson in LESSONS.values() for name, title in lesson.items()}


def _files(*numbers: str) -> list[str]:
    return [file for file in LESSONS if file.split("-")[0] in numbers]


PATHS = {
    "Probability": _files("01", "03", "04", "05", "10"),
    "Programming": _files("01", "02", "07", "08"),
}
