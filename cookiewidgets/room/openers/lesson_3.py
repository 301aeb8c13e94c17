"""How lucky is your deal?"""

import cookiewidgets as cw
from cookiewidgets import swap
from cookiewidgets.lessons import question

shapes = cw.Experiment(
    swap.deal_stack,
    swap.shape,
    swap.odds.stack_shapes(2),
    title="What is in a stack? (2, 1, 1) is a pair and two odd cards",
)
due = question(
    "opener_due",
    prompt="Five deals in a row have no pair. How likely is a pair in the sixth?",
    options={
        "More likely than usual": "A shuffled deck keeps no record of its debts.",
        "The same as ever": "A bad run is never paid back, only swamped by later deals.",
        "Less likely than usual": "A cold streak only shows afterward. The deck is the same.",
    },
    answer="The same as ever",
)
[shapes, due]
