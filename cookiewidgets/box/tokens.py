"""The two-faced cookie tokens, and grids of nine of them."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..engine.checks import several
from ..engine.interned import Interned
from ..engine.words import brief, listed

COOKIES = ("Acorn", "Button", "Crescent", "Diamond", "Evergreen", "Flower")
"""The six kinds of cookie. Wherever one is asked for, its initial will do."""

_SPELLINGS = {spelling: cookie for cookie in COOKIES for spelling in (cookie, cookie[0])}


def as_cookie(name: object) -> str:
    """A cookie's full name, from that or its initial."""
    if not isinstance(name, str) or name not in _SPELLINGS:
        raise ValueError(
            f"There is no cookie {brief(name)}. Choose {listed(COOKIES, 'or')}, or an initial."
        )
    return _SPELLINGS[name]


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Token(Interned):
    """A token as it lies, with one cookie facing up and another facing down."""

    up: str
    down: str
    if TYPE_CHECKING:
        _has: dict[str, bool]  # For each spelling of each cookie. Bots ask this very often.
        _flipped: "Token"

    def __new__(cls, up: str, down: str) -> "Token":
        up, down = as_cookie(up), as_cookie(down)
        if up == down:
            raise ValueError(f"A token shows two different cookies, not {up} on both faces.")
        token, flipped = cls._the_one(up, down), cls._the_one(down, up)
        if not hasattr(token, "_flipped"):
            has = {spelling: cookie in (up, down) for spelling, cookie in _SPELLINGS.items()}
            for one, other in (flipped, token), (token, flipped):
                object.__setattr__(one, "_has", has)
                object.__setattr__(one, "_flipped", other)
        return token

    def has(self, face: str) -> bool:
        """Whether this cookie is on either face."""
        try:
            return self._has[face]
        except (KeyError, TypeError):
            return self._has[as_cookie(face)]

    def flipped(self) -> "Token":
        """The same token, turned over."""
        return self._flipped

    def __repr__(self) -> str:
        return f"{self.up} over {self.down}"

    def _repr_svg_(self) -> str:
        from .. import art

        return art.token_picture(self.up, self.down)


Grid = tuple[Token, ...]
"""Nine tokens, row by row."""
Faces = tuple[str, ...]
"""Nine cookies, row by row: an order, or the top of a grid."""

TOKENS = tuple(Token(*pair) for pair in ("AB", "BC", "CA", "DE", "EF", "FD", "AD", "BE", "CF"))
"""One player's set. Each cookie is on three tokens."""


def tops(grid: Iterable[Token]) -> Faces:
    """The faces that show."""
    return tuple([token.up for token in grid])


def as_grid(name: str, tokens: object) -> Grid:
    """Nine tokens, from tokens, pairs of cookies, or one string such as "AB BC CA ..."."""
    given = several(name, tokens.split() if isinstance(tokens, str) else tokens, 100)
    if len(given) != 9:
        raise ValueError(f"{name} must be nine tokens, row by row, not {len(given)}.")
    return tuple([token if isinstance(token, Token) else _token(token) for token in given])


def _token(pair: object) -> Token:
    if not isinstance(pair, str | tuple | list) or len(pair) != 2:
        raise ValueError(f'{brief(pair)} is not a token. One is like Token("Acorn", "Button").')
    return Token(*pair)


def as_set(grid: Grid) -> Grid:
    """The tokens in a fixed sequence and way up, so that nothing shows of how they lay."""
    upright = [token if token.up < token.down else token.flipped() for token in grid]
    return tuple(sorted(upright, key=str))


def random_grid(tokens: Grid, rng: random.Random) -> Grid:
    """The tokens in any places, either way up."""
    return tuple(rng.choice((token, token.flipped())) for token in rng.sample(tokens, 9))
