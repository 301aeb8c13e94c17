"""The wrong things that beginners pass, and what each is told."""

import itertools
import re

import pytest

from cookiewidgets import Record, box, simulate, swap
from cookiewidgets.play.chance import chance
from prepared_games import cards, state, swap_game

GAME, TABLE = swap.Game(seed=1, stacks=1), box.Game(seed=1)
VIEW, BOT = GAME.view(0), swap.bots.greedy_bot
ABSENT = next(card for card in swap.deck(5) if card.character not in VIEW.characters)
PIGS, OWLS = "rPig yPig gPig bPig", "rOwl yOwl gOwl bOwl"


def yes(game):
    return True


MISTAKES = {
    "players must be a whole number from 2 to 5, not 1": lambda: swap.Game(1),
    "from 2 to 5, not ['Ada', 'Bo']": lambda: swap.Game(["Ada", "Bo"]),
    "from 2 to 5, not '2'": lambda: swap.Game("2"),
    "from 2 to 5, not 2.0": lambda: (swap.deck(2), swap.deck(2.0)),
    "from 1 to 4, not True": lambda: box.Game(True),
    "such as seed=7": lambda: swap.Game(seed="abc"),
    "does not fit 3 players": lambda: swap.Game(3, stacks=[3, 4]),
    "of 1 or more, not 0": lambda: swap.Game(stacks=0),
    "stacks can hold 5 at most": lambda: swap.Game(stacks=itertools.count(1)),
    "True or False, not 'no'": lambda: swap.Game(hot_hands="no"),
    "max_rounds must be a whole number from 1 to 10,000": lambda: swap.Game(max_rounds=None),
    "Card('Owl', 'blue')": lambda: swap.Card("blue", "Owl"),
    "no character 'owl'. Choose Bear": lambda: swap.Card("owl", "blue"),
    "no color 'pink'": lambda: swap.Card("Owl", "pink"),
    "as in Look(0)": lambda: swap.Look(VIEW.stacks[0]),
    "Swap takes two cards": lambda: swap.Swap(0, 1),
    "view.hand is None until you pick up a stack": lambda: swap.likeness(VIEW.hand),
    "needs a stack of cards, not ['Owl']": lambda: swap.shape(["Owl"]),
    "`if view.hand is None`": lambda: VIEW.legal_moves[0].applied_to(VIEW.hand),
    "None until you pick up": lambda: swap.Swap(*VIEW.sheet[:2]).applied_to(VIEW.hand),
    "which is not among": lambda: swap.Swap(ABSENT, ABSENT).applied_to(VIEW.sheet),
    "repeats red Pig": lambda: swap_game(PIGS, PIGS, OWLS),
    "lacks blue Cat": lambda: swap_game(PIGS, OWLS, "rCat yCat gCat rFish"),
    "must be four cards, not 1": lambda: swap_game(PIGS, OWLS, "rCat"),
    "stacks[0][0] must be a list": lambda: swap.Game.from_cards(cards(PIGS), [cards(OWLS)] * 2),
    "seat must be a whole number from 0 to 1": lambda: GAME.view(2),
    "There is no seat Look(0)": lambda: GAME.apply(swap.Look(0), 0),
    "0 is not a move in Cookie Swap": lambda: GAME.apply(0, 0),
    "Flip(0) is not a move in Cookie Swap": lambda: GAME.apply(0, box.Flip(0)),
    "needs its brackets": lambda: TABLE.apply(0, box.Ring),
    "like random.Random(7)": lambda: VIEW.imagine(7),
    "number from 0 to 8, not (1, 1)": lambda: box.Flip((1, 1)),
    "such as view.grid": lambda: box.Flip(0).applied_to(TABLE.order),
    "grid of nine tokens": lambda: box.Switch(0, 1).applied_to(TABLE.view(0)),
    "two different cookies": lambda: box.Token("A", "A"),
    "no cookie 'Waffle'": lambda: box.TOKENS[0].has("Waffle"),
    "orders=[order]": lambda: box.Game(orders=box.ORDERS[0]),
    "orders is empty": lambda: box.Game(orders=[]),
    "orders can hold 10,000 at most": lambda: box.Game(orders=itertools.cycle(box.ORDERS)),
    "nine cookies, row by row": lambda: box.solve(box.TOKENS, "ABC"),
    "not tokens": lambda: box.solve(box.TOKENS, box.TOKENS),
    "'Acorn' is not a token": lambda: box.solve(box.ORDERS[0], box.TOKENS),
    "not one whole set": lambda: box.Game.from_grids([[box.TOKENS[0]] * 9], box.ORDERS),
    "from 1 to 4, or a stack of cards, not 0": lambda: swap.odds.expected_turns(2, 0),
    "or a stack of cards, not None": lambda: swap.odds.expected_turns(2, VIEW.hand),
    "turns must be a whole number from 0 to 500": lambda: swap.odds.finish_within(2, 2, 10**9),
    "as in game.view(0)": lambda: swap.odds.whereabouts(GAME, ABSENT),
    "is not in this game": lambda: swap.odds.whereabouts(VIEW, ABSENT),
    "'Owl' is not a card": lambda: swap.odds.whereabouts(VIEW, "Owl"),
    "The game is swap.Game": lambda: simulate(swap, [BOT, BOT]),
    "The game comes first": lambda: simulate("swap", [BOT, BOT]),
    "(one for each seat) must be a list": lambda: simulate(swap.Game, BOT),
    "1 bot, too few": lambda: simulate(swap.Game, [BOT]),
    "no quotes or brackets": lambda: simulate(swap.Game, ["my_bot", BOT]),
    "no option hothands. It takes stacks": lambda: simulate(swap.Game, [BOT] * 2, hothands=True),
    "already has its options": lambda: simulate(GAME, [BOT, BOT], stacks=2),
    "needs 2 players, not 3": lambda: simulate(GAME, [BOT] * 3),
    "is a Cookie Box bot": lambda: simulate(swap.Game, [BOT, box.bots.greedy_bot]),
    "Choose one from box.bots": lambda: chance(yes, TABLE.view(0), BOT),
    "use Record.load": lambda: Record("game.json"),
    "from 0 to 0, not 1": lambda: Record(GAME).game_at(1),
    "A move's number in printed": lambda: Record(GAME, printed={"first": "hello"}),
    "name in quotes": lambda: Record.load(3),
    "The event comes first": lambda: chance(VIEW, yes),
    "function of a game, not False": lambda: chance(GAME.over, VIEW),
    "pass game.view(0)": lambda: chance(yes, GAME),
    "chance needs a view, as in": lambda: chance(yes, 0),
    "Did you mean rounds=5?": lambda: chance(yes, VIEW, 5),
    "2 seats, and bots has 1": lambda: chance(yes, VIEW, [BOT]),
    "'greedy_bot' is not one": lambda: chance(yes, VIEW, "greedy_bot"),
    "trials must be a whole number from 1": lambda: chance(yes, VIEW, trials=0),
    "rounds must be a whole number of 0 or more": lambda: chance(yes, VIEW, rounds=-1),
    "True or False, not 1. Make it a question": lambda: chance(lambda game: 1, VIEW),
    "ends in a return": lambda: chance(lambda game: None, VIEW),
    "The event raised TypeError": lambda: chance(lambda: True, VIEW),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_the_message_helps(message):
    with pytest.raises(ValueError, match=re.escape(message)):
        MISTAKES[message]()


def test_numpy_numbers_are_as_good_as_plain_ones(tmp_path):
    np = pytest.importorskip("numpy")
    zero, one, two = np.arange(3)
    game = swap.Game(two, seed=one, stacks=np.array([1, 2]), hot_hands=np.True_, max_rounds=two)
    plain = swap.Game(2, seed=1, stacks=[1, 2], hot_hands=True, max_rounds=2)
    game.apply(one, swap.Look(one))
    plain.apply(1, swap.Look(1))
    assert state(game) == state(plain)
    assert game.view(zero) == plain.view(0)
    table = box.Game(two, seed=one, patience=two, orders=np.array(box.ORDERS))
    table.apply(zero, box.Switch(two, one))
    for record in (Record(game), Record(table)):
        record.save(tmp_path / "game.json")
        assert Record.load(tmp_path / "game.json").game_at(one).moves == record.moves
    assert swap.odds.finish_within(two, two, np.int8(100)) == swap.odds.finish_within(2, 2, 100)
    assert chance(lambda game: one > zero, VIEW, rounds=one, trials=two, seed=one).hits == 2
    assert swap.Swap(*VIEW.sheet[:2]).applied_to(np.array(VIEW.sheet))[0] == VIEW.sheet[1]
    with pytest.raises(ValueError, match="True or False"):
        swap.Game(hot_hands=np.array([True, False]))
