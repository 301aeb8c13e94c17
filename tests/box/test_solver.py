import random
from fractions import Fraction
from itertools import product
from math import factorial, prod

import pytest

from cookiewidgets import box
from cookiewidgets.box.moves import ALL_MOVES
from cookiewidgets.box.tokens import as_grid, tops


def after(grid, moves):
    for move in moves:
        grid = move.applied_to(grid)
    return grid


@pytest.mark.parametrize(
    ("grid", "order", "fewest"),
    [
        ("BE FC DA DF BA ED AC CB EF", "BEDBDEAFC", 3),
        ("BA DF BC FC AD DE EB FE AC", "FCDAEDFBA", 5),
        ("CF EB DA FD BC CA AB ED EF", "FDBEACBDA", 8),
        ("EB DF AB AC DE AD FC FE CB", "BCCFFBEDE", 12),
    ],
)
def test_known_shortest_solutions(grid, order, fewest):
    moves = box.solve(grid, order)
    assert len(moves) == fewest
    assert "".join(face[0] for face in tops(after(as_grid("grid", grid), moves))) == order


def test_the_solver_agrees_with_breadth_first_search():
    start = box.Game(seed=3).grids[0]
    layer, seen, fewest = {start}, {start}, {tops(start): 0}
    for depth in (1, 2, 3):
        layer = {move.applied_to(grid) for grid in layer for move in ALL_MOVES} - seen
        seen |= layer
        for grid in layer:
            fewest.setdefault(tops(grid), depth)
    rng = random.Random(1)
    for order in [tops(start), *rng.sample(sorted(fewest), 300)]:
        assert len(box.solve(start, order)) == fewest[order]
    for _ in range(200):  # What the search did not reach must take longer.
        order = tops(after(start, rng.sample(ALL_MOVES, 5)))
        moves = box.solve(start, order)
        assert tops(after(start, moves)) == order
        assert min(len(moves), 4) == fewest.get(order, 4)
        assert len(moves) <= 5


@pytest.mark.parametrize(
    ("order", "why"),
    [("DDDEEEFFF", "in 6 cells, and that is on only 5"), ("AAAABCDEF", "Acorn in 4 cells")],
)
def test_an_impossible_order_says_why(order, why):
    with pytest.raises(ValueError, match=why):
        box.solve(box.TOKENS, order)


def test_makeable_agrees_with_turning_the_tokens_every_way():
    mixes = {tuple(sorted(faces)) for faces in product(*[(t.up, t.down) for t in box.TOKENS])}
    patterns = sum(factorial(9) // prod(factorial(m.count(c)) for c in set(m)) for m in mixes)
    assert (len(mixes), patterns) == (314, 5_488_560)
    assert box.odds.makeable() == Fraction(patterns, 6**9) == Fraction(4235, 7776)


def test_makeable_agrees_with_solving_random_patterns():
    rng, made = random.Random(1), 0
    for _ in range(1000):
        try:
            box.solve(box.TOKENS, rng.choices(box.COOKIES, k=9))
        except ValueError:
            continue
        made += 1
    assert made / 1000 == pytest.approx(float(box.odds.makeable()), abs=0.05)
