"""Small games for the engine's tests, and a brute-force count of the games that fit a view."""

import random
from itertools import combinations

from cookiewidgets import box, swap

COLOR = {color[0]: color for color in swap.COLORS}


def cards(text):
    """Cards from shorthand: "rOwl bCat" is the red Owl and the blue Cat."""
    return tuple(swap.Card(word[1:], COLOR[word[0]]) for word in text.split())


def trade(text):
    """The swap that gives the first card and takes the second."""
    return swap.Swap(*cards(text))


def swap_game(sheet, *seats, **options):
    """A prepared game. Commas part a seat's stacks."""
    stacks = [[cards(stack) for stack in seat.split(",")] for seat in seats]
    return swap.Game.from_cards(cards(sheet), stacks, **options)


def near_sets(**options):
    """Every stack is one card short, and the sheet holds all four of those cards."""
    return swap_game(
        "bOwl bCat bBee bPig",
        "rOwl yOwl gOwl rFish, rCat yCat gCat yFish",
        "rBee yBee gBee gFish, rPig yPig gPig bFish",
        **options,
    )


def turn(game, stack, text):
    """Play a whole turn for whoever is to move."""
    seat = game.to_move[0]
    game.apply(seat, swap.Look(stack))
    game.apply(seat, trade(text))


def wander(game, moves, seed=0):
    """Play random legal moves, and return the game."""
    rng = random.Random(seed)
    for _ in range(moves):
        if not game.over:
            seat = rng.choice(game.to_move)
            game.apply(seat, rng.choice(game.view(seat).legal_moves))
    return game


def fill_order(game, seat):
    """Make a seat's grid match, and ring."""
    for move in [*box.solve(game.grids[seat], game.order), box.Ring()]:
        game.apply(seat, move)


def state(game):
    """Everything about a game, to compare before and after."""
    return game.deal, game.moves, [game.view(seat) for seat in range(game.players)]


def games_that_fit(game, seat):
    """Deal the unseen cards in every way, replay the moves, and keep what looks the same."""
    view, deal = game.view(seat), game.deal
    unseen = {str(card) for card in view.unseen}
    flat = [stack for row in deal["stacks"] for stack in row]
    for filled in _fillings(flat, unseen, sorted(unseen)):
        stacks = iter(filled)
        rows = [[next(stacks) for _ in row] for row in deal["stacks"]]
        twin = swap.Game.from_cards(deal["sheet"], rows, **game.options)
        try:
            for mover, move in game.moves:
                twin.apply(mover, move)
        except ValueError:
            continue
        if twin.view(seat) == view:
            yield twin


def _fillings(stacks, unseen, left):
    if not stacks:
        yield []
        return
    for chosen in combinations(left, len(unseen.intersection(stacks[0]))):
        fresh = iter(chosen)
        first = [next(fresh) if card in unseen else card for card in stacks[0]]
        for rest in _fillings(stacks[1:], unseen, [card for card in left if card not in chosen]):
            yield [first, *rest]


def near_misses():
    """Seat 1 has shown an Owl and a Cat in both stacks, so neither hides three of either."""
    game = swap_game(
        "rCat rBee yBee rPig",
        "gBee bBee yPig gPig",
        "rOwl yOwl yCat gCat, bPig gOwl bOwl bCat",
        hot_hands=True,
    )
    game.apply(0, swap.Look(0))
    for stack, text in [(0, "rOwl rCat"), (0, "rCat rBee"), (1, "bPig rOwl"), (1, "rOwl rCat")]:
        game.apply(1, swap.Look(stack))
        game.apply(1, trade(text))
    return game
