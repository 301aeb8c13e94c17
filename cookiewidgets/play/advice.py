"""What to change, for the errors that beginners meet most."""

import re

from .. import box, swap
from ..engine.piece import Piece
from ..engine.words import listed

NO_EXIT = "Take out exit(), quit() and the like. A bot ends its turn by returning a move."
BAD_SYNTAX = "Python cannot read this line. Check its brackets, colons and indentation."
LOOK_CLOSER = "Print the values that this line uses, and see which is not as you expect."
READ_ONLY = (
    "A view and what is in it cannot be changed: only the move that you return changes the game. "
    "To remember something between moves, write the bot as a class with __call__."
)
A_TUPLE = "A tuple, such as any in a view, cannot be changed. Copy it with list(...) first."
IS_NONE = (
    "Something here is None. A function with no return gives None. In Cookie Swap so does "
    "view.hand until you pick up a stack, and each of view.stacks until you have seen it."
)
IS_EMPTY = "There is nothing to choose from. Say what should happen when the list is empty."
SWAP_MOVES = "Cookie Swap's moves are swap.Look(stack) and swap.Swap(give, take)."
BOX_MOVES = "Cookie Box's moves are box.Flip(cell), box.Switch(cell, other_cell) and box.Ring()."
NOT_YET_SET = (
    "This name has no value yet. Give it one before any if or loop. If it is set outside the "
    "function, put `global` and the name on the function's first line."
)

# Python words some of these differently from one version to the next.
BY_WORDS = {
    r"cannot (assign to|delete) field|can't set attribute|'View' object has no setter": READ_ONLY,
    r"'View' object has no attribute '\w+' and no __dict__": READ_ONLY,
    r"'tuple' object (does not|doesn't) support item": A_TUPLE,
    r"'tuple' object has no attribute '(append|extend|insert|pop|remove|reverse|sort)'": A_TUPLE,
    r"'NoneType'|non-iterable NoneType": IS_NONE,
    r"'(tuple|list|bool|int|float|str)' object is not callable": (
        "Brackets call a function, and this is a value. Leave them off, as in view.legal_moves, "
        "or write * if you meant to multiply."
    ),
    r"'Token' object is not subscriptable": (
        "A grid is one row of nine tokens, 0 to 8, and each has .up and .down: view.grid[4].up."
    ),
    r"'(View|Card|Look|Swap|Flip|Switch)' object is not subscriptable": (
        "Its parts have names. Use a dot, as in view.legal_moves, rather than square brackets."
    ),
    r"between instances of '(Look|Swap|Flip|Switch|Ring)'": (
        "No move is greater than another. Give each a score, as in max(moves, key=score)."
    ),
    r"name '(Look|Swap)' is not defined|'cookiewidgets.swap' has no attribute '[A-Z]": SWAP_MOVES,
    r"name '(Flip|Switch|Ring)' is not|'cookiewidgets.box' has no attribute '[A-Z]": BOX_MOVES,
    r"(Look|Swap)\.__new__\(\)": SWAP_MOVES,
    r"(Flip|Switch|Ring)\.__new__\(\)": BOX_MOVES,
    r"unsupported operand type.*'dict'": (
        "Arithmetic does not work on a whole dict. Loop over its keys, and make a new one."
    ),
    r"an empty sequence|iterable argument is empty": IS_EMPTY,
    r"indices must be integers or slices, not (Look|Card|Token)": (
        "Square brackets take a position, such as look.stack or cards.index(card)."
    ),
}
BY_KIND: dict[type[BaseException], str] = {
    SystemExit: NO_EXIT,
    RecursionError: "A function calls itself without end. Give it a case where it stops.",
    UnboundLocalError: NOT_YET_SET,
    NameError: "Check the spelling, and run the cell that defines or imports that name.",
    ImportError: "Check the module's spelling, and that it is installed.",
    SyntaxError: BAD_SYNTAX,
    AttributeError: "Check the spelling, and that the thing before the dot is what you expect.",
    IndexError: "Positions count from 0, and an empty list has none. Check its length first.",
    KeyError: "The dictionary has no such key yet. Check with `in`, or use .get().",
}


def advice_for(error: BaseException, said: str) -> str:
    """`said` is the error as text."""
    by_kind = (advice for kind, advice in BY_KIND.items() if isinstance(error, kind))
    return usual_slip(error, said) or next(by_kind, LOOK_CLOSER)


def usual_slip(error: BaseException, said: str) -> str | None:
    """Advice that says more than Python's own message does, if there is any."""
    for words, advice in BY_WORDS.items():
        if re.search(words, said):
            return advice
    if not isinstance(error, AttributeError):
        return None
    if isinstance(error.obj, swap.View | box.View | Piece):
        return _right_name(error)
    was_setting = error.name is None and "'View' object" in said
    return READ_ONLY if was_setting else None


def other_game(error: BaseException) -> str | None:
    """The game whose view has a name that this view was asked for, and lacks."""
    if not isinstance(error, AttributeError) or not isinstance(error.obj, swap.View | box.View):
        return None
    other = box if isinstance(error.obj, swap.View) else swap
    lacks = error.name not in _names_of(type(error.obj))
    return str(other.Game._title) if lacks and error.name in _names_of(other.View) else None


def _names_of(kind: type) -> list[str]:
    """All that can follow the dot."""
    names = {*dir(kind), *getattr(kind, "__annotations__", ())}
    return sorted(name for name in names if not name.startswith("_"))


def _right_name(error: AttributeError) -> str:
    from difflib import get_close_matches

    kind, names = type(error.obj).__name__, _names_of(type(error.obj))
    if near := get_close_matches(error.name or "", names, n=1, cutoff=0.7):
        return f"Did you mean .{near[0]}?"
    return f"A {kind} has {listed([f'.{name}' for name in names])}."
