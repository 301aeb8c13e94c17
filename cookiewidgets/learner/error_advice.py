"""What to change, for the errors that beginners meet most."""

import re
from dataclasses import replace

from .. import box, swap
from ..box.moves import PLACES
from ..engine.interned import Interned
from ..engine.words import listed
from ..swap.cards import WHEN_NONE, NoCards
from .tracebacks import Quote, what_happened

NO_EXIT = "Take out exit(), quit() and the like. A bot ends its turn by returning a move."
NO_ROOM = "Look for a list that grows without end."
NO_INPUT = "Take out input(). All that a bot can know is in its view."
NO_RETURN = "Make every path through it end in a return. Printing a move does not play it."
ONE_ARGUMENT = "A bot takes one argument, as in def my_bot(view). A class's __init__ takes none."
ENDLESS = (
    "Look for a loop that never ends, or a search that is too deep. A bot is called once for "
    "each move, so it should return one move and leave the next for its next call."
)
TOO_SLOW = (
    "Search fewer moves ahead. If every move repeats the same calculation, do it once, outside "
    "the bot's function."
)
BAD_SYNTAX = "Python cannot read this line. Check its brackets, colons and indentation."
LOOK_CLOSER = "Print the values that this line uses, and see which is not as you expect."
READ_ONLY = (
    "A view and what is in it cannot be changed: only the move that you return changes the game. "
    "To remember something between moves, write the bot as a class with __call__."
)
A_TUPLE = "A tuple, such as any in a view, cannot be changed. Copy it with list(...) first."
IS_NONE = (
    "A value on this line is None. A function with no return statement returns None. In Cookie "
    f"Swap, {WHEN_NONE}"
)
IS_EMPTY = "There is nothing to choose from. Say what should happen when the list is empty."
SWAP_MOVES = "Cookie Swap's moves are swap.Look(stack) and swap.Swap(give, take)."
BOX_MOVES = "Cookie Box's moves are box.Flip(cell), box.Switch(cell, other_cell) and box.Ring()."
NOT_YET_SET = (
    "This name has no value yet. Give it one before any if or loop. If it is set outside the "
    "function, put `global` and the name on the function's first line."
)
LOOK_FIRST = (
    "A turn is two moves: first a Look, then a Swap. `view.hand` is None until you have "
    "looked, and so is any of `view.stacks` that you have never picked up. Begin with: "
    "`if view.hand is None: return random.choice(view.legal_moves)`"
)
SWAP_NOW = "Once you hold a stack, return one of the swaps in `view.legal_moves`."
RING = "Begin your bot with `if view.matches: return box.Ring()`"
TOKENS_AND_FACES = (
    "`view.grid` holds tokens, with two faces each, and `view.order` holds single faces, so they "
    "are never equal. Ask `view.matches` about the whole grid, and "
    "`view.grid[cell].up == view.order[cell]` about one cell."
)
LOOK_AHEAD = (
    "The first token that fits a cell may be the only one that fits a later cell. Choose a token "
    "for all nine cells before you move any, and when a cell has none left, go back and change "
    "an earlier choice."
)
_GRID, _ORDER = r"\.grid(\[\w+\])?\)?", r"\border(\[\w+\])?\)?"
_COMPARISON = rf"{_GRID}\s*[=!]=\s*[\w.(]*{_ORDER}|{_ORDER}\s*[=!]=\s*[\w.(]*{_GRID}(?![.\[\w])"

# Python words some of these differently from one version to the next.
BY_WORDS = {
    "'ellipsis'": "A function still has `...` in it. Put your code in its place.",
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
        "Arithmetic does not work on a whole dict. Loop over its keys, and use each value."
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
    NameError: "Check the spelling, and that the code that defines or imports it has been run.",
    ImportError: "Check the module's spelling, and that it is installed.",
    SyntaxError: BAD_SYNTAX,
    AttributeError: "Check the spelling, and that the thing before the dot is what you expect.",
    IndexError: "Positions count from 0, and an empty list has none. Check its length first.",
    KeyError: "The dictionary has no such key yet. Check with `in`, or use .get().",
}


def for_error(error: BaseException) -> str:
    by_kind = (advice for kind, advice in BY_KIND.items() if isinstance(error, kind))
    return usual_slip(error) or next(by_kind, LOOK_CLOSER)


def usual_slip(error: BaseException) -> str | None:
    """Advice that says more than Python's own message does, if there is any."""
    said = what_happened(error)
    for words, advice in BY_WORDS.items():
        if re.search(words, said):
            return advice
    if not isinstance(error, AttributeError):
        return None
    if isinstance(error.obj, swap.View | box.View | Interned):
        return _right_name(error)
    was_setting = error.name is None and "'View' object" in said
    return READ_ONLY if was_setting else None


def other_game(error: BaseException) -> str | None:
    """The game whose view has a name that this view was asked for, and lacks."""
    if not isinstance(error, AttributeError) or not isinstance(error.obj, swap.View | box.View):
        return None
    other = box if isinstance(error.obj, swap.View) else swap
    lacks = error.name not in _names_of(type(error.obj))
    return str(other.Game.title) if lacks and error.name in _names_of(other.View) else None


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


# What the position shows. `cause` is what the bot raised, or what it returned.


def for_cookie_swap(view: swap.View, cause: object) -> str | None:
    """The likely cause, if the bot took one half of a turn for the other."""
    said = what_happened(cause) if isinstance(cause, BaseException) else ""
    if view.hand is None:
        too_early = isinstance(cause, swap.Swap | NoCards) or re.search("NoneType|'Look' obj", said)
        return LOOK_FIRST if too_early else None
    return SWAP_NOW if isinstance(cause, swap.Look) or "'Swap' object" in said else None


def for_cookie_box(view: box.View, cause: object) -> str | None:
    """The likely cause, if the bot could find no move."""
    if cause is not None and type(cause) not in (IndexError, StopIteration, ValueError):
        return None
    if not view.matches:
        return dead_end(view)
    ring = f"Your grid matches the order here, so all that is left is to ring. {RING}"
    return f"{ring}\n{NO_RETURN}" if cause is None else ring


def dead_end(view: box.View) -> str | None:
    """Say so if the first wrong cell needs a cookie that only the cells before it have."""
    cell = next((n for n in range(9) if view.grid[n].up != view.order[n]), None)
    if cell is None or any(token.has(view.order[cell]) for token in view.grid[cell:]):
        return None
    return (
        f"This is a dead end. Cell {cell}, the {PLACES[cell]}, needs {view.order[cell]}, and "
        f"every token that has one is already used in an earlier cell. {LOOK_AHEAD}"
    )


def tokens_compared_with_faces(quote: Quote | None) -> Quote | None:
    """The line of the quoted function that asks whether a token equals a face, if one does."""
    for number, line in quote.lines.items() if quote else ():
        if quote and re.search(_COMPARISON, line.partition("#")[0]):
            return replace(quote, number=number)
    return None
