"""How champion_bot weighs a swap: what it does for our own sets, and what it hands to rivals.

The weights were tuned by playing against blocker_bot, at tables of two and of four.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

from .cards import Card, Cards
from .moves import Swap
from .view import View

# How much one card counts toward making its character a stack's aim, by where the card lies.
IN_THE_STACK, IN_OUR_OTHERS, ON_THE_SHEET, HOARDED = 1.7, 0.7, 0.5, -0.5

# What it is worth to have a card in a stack.
AIMED_AT = 2.0  # It is what this stack collects.
EACH_MATCH = 0.6  # For each card beside it with the same character.
MISPLACED = -0.3  # Another of our stacks collects it, and can only get it from the sheet.
URGENCY = {1: 3.8, 2: 0.9, 3: 0.4}  # It would finish a set for a rival with so many sets to go.

GUESS = 0.75  # What an unseen card counts for, in a rival's stack where it might be.
PATIENCE = 100  # Rounds until we hold nothing back. Waiting longer would only draw the game.


class Plan:
    """A character for each of our stacks to collect, and the danger in letting each one go."""

    def __init__(self, view: View) -> None:
        self.last_set = _sets_to_go(view, view.seat) == 1
        self.danger = dict.fromkeys(view.characters, 0.0)
        hoards = dict.fromkeys(view.characters, 1.0)
        caution = _caution(view)
        for seat, character, count in _rivals_collections(view):
            urgency = URGENCY[min(_sets_to_go(view, seat), 3)]
            need = (count / 3) ** 4  # 1 for three of a kind, and a fifth of that for a pair.
            self.danger[character] = max(self.danger[character], need * urgency * caution)
            hoards[character] = max(hoards[character], count)
        self.aims = _aims(view, hoards)

    def worth(self, stack: Cards, move: Swap) -> float:
        """What we take is worth this much more than what we give."""
        kept = [card.character for card in stack if card != move.give]
        if self.last_set and kept.count(move.take.character) == 3:
            return float("inf")
        aim = self.aims[stack]
        gain = self._value(move.take, kept, aim) - self._value(move.give, kept, aim)
        return gain + 0.15 * random.random()  # A little chance keeps us out of ruts.

    def _value(self, card: Card, beside: list[str], aim: str) -> float:
        value = EACH_MATCH * beside.count(card.character) + self.danger[card.character]
        if card.character == aim:
            return value + AIMED_AT
        return value + MISPLACED if card.character in self.aims.values() else value


def _rivals_collections(view: View) -> Iterator[tuple[int, str, float]]:
    """(seat, character, count) for what rivals may be collecting in their face-down stacks.

    A rival who took an Owl probably had one already, so unseen Owls are likely beside it.
    """
    unseen = _count(view.unseen)
    for seat, row in enumerate(view.known):
        for i, known in enumerate(row):
            if seat != view.seat and i not in view.finished[seat]:
                for character, count in _count(known).items():
                    maybe = min(unseen[character], 4 - len(known), 3 - count)
                    yield seat, character, count + GUESS * maybe


def _aims(view: View, hoards: dict[str, float]) -> dict[Cards, str]:
    """A different character for each stack that we know, the most promising choices first."""
    done = view.finished[view.seat]
    stacks = [stack for i, stack in enumerate(view.stacks) if stack and i not in done]
    ours, on_sheet = _count(card for stack in stacks for card in stack), _count(view.sheet)
    choices = []
    for stack in stacks:
        here = _count(stack)
        for character in ours + on_sheet:
            promise = (
                IN_THE_STACK * here[character]
                + IN_OUR_OTHERS * (ours[character] - here[character])
                + ON_THE_SHEET * on_sheet[character]
                + HOARDED * (hoards[character] - 1)
            )
            choices.append((promise, character, stack))
    aims: dict[Cards, str] = {}
    for _, character, stack in sorted(choices, key=lambda choice: -choice[0]):
        if stack not in aims and character not in aims.values():
            aims[stack] = character
    return aims


def _caution(view: View) -> float:
    """Holding back one rival wins a game for two. At a larger table it mostly helps the others."""
    players = len(view.finished)
    rounds = len(view.history) / (2 * players)
    return (3 if players == 2 else 1) * max(0, 1 - rounds / PATIENCE)


def _sets_to_go(view: View, seat: int) -> int:
    return len(view.known[seat]) - len(view.finished[seat])


def _count(cards: Iterable[Card]) -> Counter[str]:
    return Counter([card.character for card in cards])
