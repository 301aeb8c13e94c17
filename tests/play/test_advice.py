import random

import pytest

from cookiewidgets import BotError, box, simulate, swap
from cookiewidgets.lessons import check

turns = 0


def counting_bot(view):
    turns += 1  # noqa: F823, F841 (the slip under test)


def rewriting_bot(view):
    view.legal_moves[0] = None


@pytest.mark.parametrize(
    ("game", "bot", "advice"),
    [
        (swap, lambda view: setattr(view, "hand", []), "cannot be changed: only the move"),
        (swap, lambda view: setattr(view, "memory", {}), "class with __call__"),
        (box, lambda view: setattr(view, "plan", []), "class with __call__"),
        (box, lambda view: setattr(view, "grid", []), "cannot be changed: only the move"),
        (swap, lambda view: setattr(view.sheet[0], "color", "red"), "cannot be changed: only"),
        (box, rewriting_bot, "Copy it with list"),
        (swap, lambda view: view.sheet.pop(), "Copy it with list"),
        (swap, lambda view: random.shuffle(view.legal_moves), "Copy it with list"),
        (swap, lambda view: view.hand[0], "A turn is two moves"),
        (swap, lambda view: list(view.stacks[0]), "A turn is two moves"),
        (swap, lambda view: view.legal_moves(), "Brackets call a function"),
        (box, lambda view: view.matches(), "Brackets call a function"),
        (box, lambda view: view["grid"], "Use a dot"),
        (swap, lambda view: max(view.legal_moves), "key=score"),
        (box, lambda view: max((1, move) for move in view.legal_moves), "key=score"),
        (swap, lambda view: max(view.legal_moves[:0]), "nothing to choose from"),
        (swap, lambda view: random.choice(view.legal_moves[:0]), "empty"),
        (swap, lambda view: view.stacks[view.legal_moves[0]], "look.stack"),
        (swap, lambda view: view.legal_moves[0].take, "A turn is two moves"),
        (box, lambda view: print()[0], "no return statement returns None"),
        (box, lambda view: view.grid[0][0], "view.grid[4].up"),
        (swap, lambda view: Look(0), "swap.Look(stack)"),  # noqa: F821
        (box, lambda view: box.Swap(0, 1), "box.Switch("),
        (box, lambda view: box.Flip(1, 2), "box.Flip(cell)"),
        (swap, counting_bot, "`global`"),
    ],
)
def test_a_usual_slip_gets_its_own_advice_at_the_learner_s_line(game, bot, advice):
    with pytest.raises(BotError) as caught:
        simulate(game.Game, [bot] * 2, seed=1)
    what, line, change = str(caught.value).splitlines()
    assert "other game" not in what
    assert f"in {bot.__name__}: " in line
    assert advice in change


def backward_bot(view):
    if view.hand is None:
        return view.legal_moves[0]
    return swap.Swap(view.sheet[0], view.hand[0])


def test_the_line_that_returned_an_illegal_move_is_quoted():
    with pytest.raises(BotError, match=r"backward_bot: return swap.Swap.*\n.*wrong way round"):
        simulate(swap.Game, [backward_bot] * 2)


def test_the_parts_of_a_move_are_not_taken_for_several_moves():
    with pytest.raises(BotError, match="Make a move out of its parts"):
        simulate(box.Game, [lambda view: (0, 1)])


def test_a_notebook_shows_only_the_learner_s_lines():
    def share(cards):
        return sum(1 / 0 for _ in cards)

    def sharing_bot(view):
        return max(view.legal_moves, key=lambda move: share(view.sheet))

    with pytest.raises(BotError) as caught:
        simulate(swap.Game, [sharing_bot] * 2)
    message, caller = caught.value._render_traceback_()
    assert "in share: return sum(" in message
    assert "in sharing_bot: return max(" in caller


def test_an_exercise_s_check_gives_the_same_advice():
    assert "Copy it with list" in str(check("best_swap", lambda view: view.legal_moves.pop()))


@pytest.mark.parametrize(
    ("game", "reading", "message"),
    [
        (swap, "grid", "in a view of Cookie Box"),
        (swap, "order", "in a view of Cookie Box"),
        (swap, "matches", "in a view of Cookie Box"),
        (box, "hand", "in a view of Cookie Swap"),
        (box, "legal_move", r"Did you mean \.legal_moves\?"),
        (swap, "hands", r"Did you mean \.hand\?"),
    ],
)
def test_a_name_that_the_view_lacks_is_put_right(game, reading, message):
    with pytest.raises(BotError, match=message):
        simulate(game.Game, [lambda view: getattr(view, reading)] * 2)


def test_a_name_that_a_piece_lacks_is_put_right():
    with pytest.raises(BotError, match=r"A Card has \.character and \.color"):
        simulate(swap.Game, [lambda view: view.sheet[0].suit] * 2)
