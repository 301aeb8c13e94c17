"""The order cards, and which orders a set of tokens can make."""

from functools import lru_cache
from itertools import combinations

from ..engine.checks import several
from ..engine.words import brief, counted, listed
from .tokens import TOKENS, Faces, Grid, Token, as_cookie

MOST_ORDERS = 10_000

_DECK = """
    AEADFBFBD BAAEFEFDB BAFEEDBAC BBDFAACDF BCEDBCAEF BCFADBEFE
    BDCCFDEAB BDDFACCAE CABDDFEAB CADDBFCFA CBBAFFCAE CBCAFEABE
    CCBFAAFDB CCEFBADFB CEDAEDACF CFBABAEFE DABBCCEAD DDBEFFABC
    DDEEBFCAF DEEFBAAFC EACDAECFB ECAFEDBDA EFABEDAFD EFADFABBC
    EFBCBDCAA FACBEEDDB FBDEAADEB FCFDDCABB FEAEFCDAC FEDDCABCE
"""


def as_order(order: object) -> Faces:
    """Nine cookies, from a list of them or a string of initials such as "ABC DEF ABC"."""
    if isinstance(order, str):
        words = order.split()
        order = words if len(words) == 9 else list("".join(words)[:100])
    faces = several("An order", order, 100)
    if any(isinstance(face, Token) for face in faces):
        raise ValueError("An order is nine cookies, not tokens. A token's top face is token.up.")
    if len(faces) != 9:
        raise ValueError(f"An order is nine cookies, row by row, not {brief(order)}.")
    return tuple([as_cookie(face) for face in faces])


ORDERS = tuple(as_order(initials) for initials in _DECK.split())
"""Our deck of 30 different orders. None has a cookie three times."""


def as_deck(orders: object, tokens: Grid) -> tuple[Faces, ...]:
    """A pile of orders, all of which these tokens can make."""
    if orders is ORDERS and tokens is TOKENS:
        return ORDERS  # Checking our own deck at every deal would take longer than dealing.
    given = several("orders", orders, MOST_ORDERS)
    if not given:
        raise ValueError("orders is empty. Give at least one order, or leave it out.")
    if all(isinstance(item, str) and item[1:].islower() for item in given):
        raise ValueError("orders is a list of orders. For a single one, write orders=[order].")
    deck = given if orders is ORDERS else tuple(as_order(order) for order in given)
    for number, order in enumerate(deck):
        if why := shortage(tokens, tuple(sorted(order))):
            raise ValueError(
                f"orders[{number}] cannot be made: {why} Pass orders= that the tokens can make."
            )
    return deck


@lru_cache(maxsize=4096)
def shortage(tokens: Grid, cookies: Faces) -> str | None:
    """Why the tokens cannot show these nine cookies at once, or None if they can.

    By Hall's theorem the only obstacle is some kinds that fill more cells than they have tokens.
    """
    kinds = sorted(set(cookies))
    for size in range(1, len(kinds) + 1):
        for group in combinations(kinds, size):
            cells = sum(cookie in group for cookie in cookies)
            carriers = sum(token.up in group or token.down in group for token in tokens)
            if cells > carriers:
                return (
                    f"it needs {listed(group, 'or')} in {counted(cells, 'cell')}, "
                    f"and that is on only {counted(carriers, 'token')}."
                )
    return None
