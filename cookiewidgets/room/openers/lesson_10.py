"""What did their swap reveal?"""

import cookiewidgets as cw
from cookiewidgets import swap

game = swap.Game(seed=21)
game.apply(0, swap.Look(0))
view = game.view(1)


def stack_that_takes_the_pig() -> tuple[swap.Card, ...]:
    while True:
        world = view.imagine()
        move = swap.bots.greedy_bot(world.view(0))
        if isinstance(move, swap.Swap) and move.take.character == "Pig":
            return world.stacks[0][0]


cw.Experiment(
    stack_that_takes_the_pig,
    lambda stack: sum(card.character == "Pig" for card in stack),
    title="A greedy rival takes a Pig. How many Pigs did that stack hold already?",
    outcomes=range(4),
)
