"""How long dealing and the exact odds take. Run it with `python benchmarks/odds.py`."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from timing import Figure, cpu_seconds, report

from cookiewidgets import box, simulate, swap
from cookiewidgets.box.orders import shortage
from cookiewidgets.play.chance import chance
from cookiewidgets.play.intervals import interval
from cookiewidgets.swap import counting, odds


def forget() -> None:
    """Empty the caches, so that every run does the whole job."""
    for cached in (shortage, counting._by_characters, counting._pairings, counting._bits):
        cached.cache_clear()


def cold(work: Callable[[], object]) -> float:
    return cpu_seconds(work, before=forget)


def deal_and_shape() -> None:
    for _ in range(10_000):
        swap.shape(swap.deal_stack())


def one_card_bot(view: swap.View) -> swap.Move:
    """Always give back the card that it took last. This rules out the most, so it is slowest."""
    return random.choice(view.legal_moves[:4])


def positions() -> Iterator[swap.Game]:
    """Five players: every stack just picked up, then every 25th move of twelve games."""
    game = swap.Game(5, seed=1, hot_hands=True)
    for seat in range(5):
        for stack in range(3):
            game.apply(seat, swap.Look(stack))
    yield game
    for seed in range(12):
        bot = (swap.bots.greedy_bot, swap.bots.random_bot, one_card_bot)[seed % 3]
        record = simulate(swap.Game, [bot] * 5, seed=seed, max_rounds=40)
        yield from map(record.game_at, range(0, len(record.moves), 25))


def locate(game: swap.Game, cards: int) -> None:
    view = game.view(0)
    for card in view.unseen[:cards]:
        odds.whereabouts(view, card)


def figures() -> Iterator[Figure]:
    yield Figure("10,000 of `shape(deal_stack())`", cold(deal_and_shape), 0.2)
    for function, arguments in [
        (odds.stack_shapes, [5]),
        (odds.one_swap_away, [5]),
        (odds.dealt_complete, [5]),
        (odds.expected_turns, [5, 1]),
        (odds.finish_within, [5, 1, odds.MOST_TURNS]),
    ]:
        call = f"`{function.__name__}({', '.join(map(str, arguments))})`"
        yield Figure(call, cold(partial(function, *arguments)), 0.01)
    games = list(positions())
    for what, cards, target in [("one card", 1, 0.01), ("12 cards", 12, 0.025)]:
        slowest = max(cold(partial(locate, game, cards)) for game in games)
        yield Figure(f"`whereabouts` of {what}, slowest of {len(games)} positions", slowest, target)
    yield Figure("`makeable()`", cold(box.odds.makeable), 1)
    yield Figure("The interval for 2,500 of 5,000", cold(partial(interval, 2500, 5000)), 0.001)
    ask = partial(chance, lambda game: 0 in game.finished[0], swap.Game(seed=1).view(0), seed=1)
    for rounds in (0, 5):
        what = f"`chance` with `rounds={rounds}`, two players, 2,000 trials"
        yield Figure(what, cold(partial(ask, rounds=rounds)))


if __name__ == "__main__":
    raise SystemExit(report(figures()))
