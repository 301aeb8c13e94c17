"""How champion_bot weighs a swap: what it does for our own sets, and what it hands to rivals."""

import random
from collections import Counter

from .cards import Cards, likeness
from .moves import Swap
from .view import View

P = dict(inn=1.0, near=0.6, sheet=0.6, unseen=0.2, hoard=0.7, prog=2.0, step=0.5, fin=0.0, other=0.3,
         like=0.2, d1=8.0, d2=2.0, d3=0.7, pair=0.25, single=0.05, guess=0.8, noise=0.2, crowd=0.5, fade=100.0, lead=0.0)


class Plan:
    """A character for each of our stacks to collect, and the danger in letting each one go."""

    def __init__(self, view: View) -> None:
        p = P
        self.open = [s for i, s in enumerate(view.stacks) if s and i not in view.finished[view.seat]]
        self.last = len(view.stacks) - len(view.finished[view.seat]) == 1
        unseen = Counter(card.character for card in view.unseen)
        self.danger = dict.fromkeys(view.characters, 0.0)
        hoard = dict.fromkeys(view.characters, 0.0)
        known = view.known
        caution = (1 if len(known) == 2 else p["crowd"]) * min(1, view.rounds_left / p["fade"])
        for seat, row in enumerate(known):
            if seat == view.seat:
                continue
            left = len(row) - len(view.finished[seat])
            urgency = p["d1"] if left == 1 else p["d2"] if left == 2 else p["d3"]
            for cards in row:
                names = [card.character for card in cards]
                for who in set(names):
                    n = names.count(who)
                    n += p["guess"] * min(unseen[who], 4 - len(cards), 3 - n)
                    w = p["single"] + (p["pair"] - p["single"]) * (n - 1) if n <= 2 else p["pair"] + (1 - p["pair"]) * (n - 2)
                    self.danger[who] = max(self.danger[who], w * urgency * caution)
                    hoard[who] = max(hoard[who], n - 1)
        mine = Counter(card.character for stack in self.open for card in stack)
        sheet = Counter(card.character for card in view.sheet)
        base = {who: p["near"] * mine[who] + p["sheet"] * sheet[who] + p["unseen"] * unseen[who] - p["hoard"] * hoard[who] for who in (*mine, *sheet)}
        options = []
        for stack in self.open:
            names = [card.character for card in stack]
            options += [(base[who] + p["inn"] * names.count(who), who, stack) for who in base]
        self.aims = {}
        for _, who, stack in sorted(options, key=lambda o: o[0], reverse=True):
            if stack not in self.aims and who not in self.aims.values():
                self.aims[stack] = who
        self.values = {}
        self.aimed = set(self.aims.values())

    def worth(self, stack: Cards, move: Swap) -> float:
        p = P
        aim, give, take = self.aims.get(stack), move.give.character, move.take.character
        names = [card.character for card in stack]
        names.remove(give)
        if names.count(take) == 3:
            if self.last:
                return 1000
            bonus = p["fin"]
        else:
            bonus = 0

        def keep(who):
            n = names.count(who)
            own = p["prog"] + p["step"] * n if who == aim else p["like"] * n - p["other"] * (who in self.aimed)
            return own + self.danger[who]

        return keep(take) - keep(give) + bonus + p["noise"] * random.random()
