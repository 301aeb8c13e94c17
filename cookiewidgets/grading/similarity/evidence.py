"""Which hand-ins are like one another, or like our bots. It is evidence, and changes no mark."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from .fingerprints import RUN, Block, all_fingerprints, blocks, code_of, fingerprints
from .given import given_fingerprints, is_an_exercise
from .ours import our_modules, our_sources
from .usual import champions_moves, usual_moves

# How many fingerprints two must share, of those that are not given.
LEAST_IF_IDENTICAL, LEAST, LEAST_IF_RENAMED, LEAST_IF_AS_TAUGHT = 8, 20, 25, 45
# How much of the smaller one's own code that must be.
MOST, MUCH = 0.7, 0.5
# On how many positions two must agree, and how many of those moves must be unusual.
AGREEING, AGREEING_WITH_THE_CHAMPION, LEAST_UNUSUAL = 0.95, 0.9, 5
LEAST_ANSWERED = 30
# What more students than this have, and more than this share of the class, was handed to them.
CROWD, CROWD_SHARE = 5, 1 / 3
MOST_NAMED = 5


class Work(NamedTuple):
    """The code that a student's bot came from, or a notebook's text, and its `moves_of`."""

    source: str
    moves: Sequence[int | None] = ()


class Likeness(NamedTuple):
    """Whom a hand-in is like: by what share of its `code`, and of its `moves`. 0 is no evidence."""

    name: str
    code: float = 0
    moves: float = 0

    def __str__(self) -> str:
        shares = {"code": self.code, "moves": self.moves}
        why = ", ".join(f"{what} {share:.0%}" for what, share in shares.items() if share)
        return f"{self.name} ({why})"


class _Profile(NamedTuple):
    """A hand-in, less all that does not count. `unusual` are pairs of a position and a move."""

    text: str
    own: set[int]
    moves: Sequence[int | None]
    unusual: set[tuple[int, int]]


def compare(
    works: Mapping[str, Work], game: str = "", *, given: Iterable[str] = ()
) -> dict[str, list[Likeness]]:
    """For each name, whom the work is like. `given` is any more code that was handed out.

    Without a `game`, only code is compared, and only between classmates.
    """
    free = set(given_fingerprints() | all_fingerprints(given))
    ours = {n: _own(source, free) for n, source in (our_sources(game) if game else {}).items()}
    profiles = {name: _profile(work, game, free) for name, work in works.items()}
    found = {name: [*_like_ours(each, game, ours)] for name, each in profiles.items()}
    _forget_what_many_have([*profiles.values()], all_fingerprints(our_modules(game)))
    for (one, first), (other, second) in combinations(profiles.items(), 2):
        if any(shares := _alike(first, second)):
            found[one].append(Likeness(other, *shares))
            found[other].append(Likeness(one, *shares))
    return found


def same_as(likenesses: Sequence[Likeness]) -> str:
    """The text of one cell of the `same_as` column."""
    more = [f"{len(likenesses) - MOST_NAMED} more"] if len(likenesses) > MOST_NAMED else []
    return "; ".join([*map(str, likenesses[:MOST_NAMED]), *more])


def _own(source: str, free: set[int], skip: Callable[[Block], bool] | None = None) -> set[int]:
    """The fingerprints that are not given. A statement shorter than one run has none."""
    code, own = blocks(source), set[int]()
    for block, runs in zip(code, fingerprints(code), strict=True):
        if len(block.tokens) >= RUN and not (skip and skip(block)):
            own.update(runs)
    return own - free


def _profile(work: Work, game: str, free: set[int]) -> _Profile:
    usual = usual_moves(game) if game else []
    unusual = {
        (position, move)
        for position, (move, expected) in enumerate(zip(work.moves, usual, strict=False))
        if move is not None and move not in expected
    }
    own = _own(work.source, free, partial(is_an_exercise, as_taught=len(unusual) < LEAST_UNUSUAL))
    return _Profile(code_of(work.source).strip(), own, work.moves, unusual)


def _like_ours(work: _Profile, game: str, ours: dict[str, set[int]]) -> Iterator[Likeness]:
    """The one of ours of which it has most, and the champion if it moves as that does."""
    champion = f"{game}.bots.champion_bot"
    moves = _share_among(work.moves, champions_moves(game)) if game else 0
    moves = moves if moves >= AGREEING_WITH_THE_CHAMPION else 0
    shared = {name: len(work.own & own) for name, own in ours.items()}
    shares = {name: n / len(ours[name]) for name, n in shared.items() if n >= LEAST}
    pasted = [name for name in shares if shares[name] >= MOST or shared[name] >= 5 * LEAST]
    best = max(pasted, key=lambda name: shared[name] * shares[name], default="")
    if moves:
        yield Likeness(champion, shares[champion] if champion in pasted else 0, moves)
        work.unusual.clear()  # Two copies of ours are not evidence against each other.
    elif best:
        yield Likeness(best, shares[best])


def _forget_what_many_have(works: Sequence[_Profile], ours: set[int]) -> None:
    crowd = max(CROWD, CROWD_SHARE * len(works))
    code = Counter(each for work in works for each in work.own)
    moves = Counter(each for work in works for each in work.unusual)
    common = {each for each in code if code[each] > crowd} | ours
    for work in works:
        work.own.difference_update(common)
        work.unusual.difference_update([each for each in work.unusual if moves[each] > crowd])


def _alike(first: _Profile, second: _Profile) -> tuple[float, float]:
    """The shares of code and of moves that count as evidence."""
    shared, smaller = len(first.own & second.own), min(len(first.own), len(second.own))
    if smaller < LEAST_IF_IDENTICAL:
        return 0, 0
    code = shared / smaller
    telling = len(first.unusual & second.unusual) >= LEAST_UNUSUAL
    if not telling and code < MUCH:
        return 0, 0
    moves = _agreement(first.moves, second.moves)
    moves = moves if moves >= AGREEING else 0
    enough = shared >= (LEAST if telling else LEAST_IF_AS_TAUGHT)
    same = first.text == second.text or (first.own == second.own and shared >= LEAST_IF_RENAMED)
    if same or (enough and code >= (MUCH if telling and moves else MOST)):
        return code, moves
    return 0, moves if telling and smaller >= 2 * LEAST_IF_AS_TAUGHT else 0


def _agreement(first: Sequence[int | None], second: Sequence[int | None]) -> float:
    return _share_among(first, [set() if move is None else {move} for move in second])


def _share_among(moves: Sequence[int | None], choices: Sequence[set[int]]) -> float:
    pairs = zip(moves, choices, strict=False)
    among = [move in choice for move, choice in pairs if move is not None and choice]
    return sum(among) / len(among) if len(among) >= LEAST_ANSWERED else 0
