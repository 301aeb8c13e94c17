"""Cookie Swap bots of about blocker_bot's strength, each with a different idea.

They are held out: never tune champion_bot against them, or they stop being a test of it.
"""

import random
from collections import Counter
from collections.abc import Callable

from cookiewidgets.swap import Card, Look, Move, Swap, View, likeness, shape

Stack = tuple[Card, ...]


def choose(view: View, score: Callable[[Stack, Swap], object]) -> Move:
    """See every stack once, then go for the stack and swap with the highest score."""
    if view.hand:
        stacks = [view.holding]
    else:
        stacks = [look.stack for look in view.legal_moves]
        if new := [i for i in stacks if view.stacks[i] is None]:
            return Look(new[0])
    options = [
        (i, Swap(give, take)) for i in stacks for give in view.stacks[i] for take in view.sheet
    ]
    random.shuffle(options)
    i, move = max(options, key=lambda option: score(view.stacks[option[0]], option[1]))
    return move if view.hand else Look(i)


def gain(stack: Stack, move: Swap) -> int:
    return likeness(move.applied_to(stack)) - likeness(stack)


def watcher_bot(view: View) -> Move:
    """Grow the largest group in a stack, and keep whatever rivals took in their last few turns."""
    lately = {
        move.take.character
        for seat, move in view.history[-16:]
        if seat != view.seat and isinstance(move, Swap)
    }

    def score(stack: Stack, move: Swap) -> object:
        before, after = shape(stack)[0], shape(move.applied_to(stack))[0]
        return after - before, move.give.character not in lately, after

    return choose(view, score)


def snatcher_bot(view: View) -> Move:
    """Take the best gain. Between equals, snatch what rivals collect, and hang on to it."""
    rows = [row for seat, row in enumerate(view.known) if seat != view.seat]
    theirs = Counter(card.character for row in rows for cards in row for card in cards)
    return choose(
        view,
        lambda stack, move: (
            gain(stack, move),
            theirs[move.take.character] - theirs[move.give.character],
        ),
    )


def lookahead_bot(view: View) -> Move:
    """Imagine the hidden cards, and subtract part of the best reply that a swap allows."""
    game = view.imagine()
    reply = Counter()
    for stack in game.stacks[(view.seat + 1) % game.players]:
        reply |= Counter(card.character for card in stack)

    def score(stack: Stack, move: Swap) -> object:
        left = [move.give, *(card for card in view.sheet if card != move.take)]
        return gain(stack, move) - 0.6 * max(reply[card.character] for card in left)

    return choose(view, score)


def ferry_bot(view: View) -> Move:
    """Ignore the rivals, but put down cards that its own other stacks can pick up next turn."""

    def score(stack: Stack, move: Swap) -> object:
        others = [cards for cards in view.stacks if cards and cards != stack]
        use = max((sum(c.character == move.give.character for c in s) for s in others), default=0)
        return gain(stack, move) + 0.3 * use

    return choose(view, score)


RIVALS = [watcher_bot, snatcher_bot, lookahead_bot, ferry_bot]
