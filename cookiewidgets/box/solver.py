"""The shortest way from a grid to an order.

First choose which token goes to which cell. That costs a flip for each token that is the wrong
way up, and a switch for each token but one in every cycle. The cheapest choice is the answer.
"""

from collections.abc import Iterable

from .moves import Flip, Move, Switch
from .orders import as_order, shortage
from .tokens import COOKIES, Faces, Grid, Token, as_grid

Assignment = tuple[int, ...]
"""For each cell, the cell where its token is now."""


def solve(grid: Iterable[Token], order: Iterable[str]) -> list[Move]:
    """A shortest list of flips and switches that makes the grid match the order.

    If the tokens cannot make the order, it raises a ValueError that says why.

        view = box.Game(seed=7).view(0)
        moves = box.solve(view.grid, view.order)
    """
    tokens, faces = as_grid("The grid", grid), as_order(order)
    best = min(shortlist(tokens, faces), key=lambda a: cost(tokens, faces, a), default=None)
    if best is None:
        raise ValueError(f"This order cannot be made: {shortage(tokens, faces)}")
    return moves_for(tokens, faces, best)


def assignments(grid: Grid, order: Faces) -> list[Assignment]:
    """Every way to give each cell a token of its own that has the right cookie."""
    return _one_each(_fits(grid, order))


def _fits(grid: Grid, order: Faces) -> list[list[int]]:
    """For each cell, where the tokens that have its cookie are."""
    carriers: dict[str, list[int]] = {cookie: [] for cookie in COOKIES}
    for source, token in enumerate(grid):
        carriers[token.up].append(source)
        carriers[token.down].append(source)
    return [carriers[face] for face in order]


def shortlist(grid: Grid, order: Faces) -> list[Assignment]:
    """The assignments that move no token for nothing. A cheapest one is always among them."""
    useful = []
    for cell, sources in enumerate(_fits(grid, order)):
        here, face = grid[cell], order[cell]
        no_better = (here, here.flipped()) if here.up == face else (here,)
        useful.append(
            [i for i in sources if i == cell or not (grid[i] in no_better or order[i] == face)]
        )
    return _one_each(useful)


def _one_each(fits: list[list[int]]) -> list[Assignment]:
    """Every way to choose one of each cell's candidates, with none chosen twice.

    Every token must go somewhere. So a cell that is a token's last chance has to take it.
    """
    last_chances = {i: cell for cell, candidates in enumerate(fits) for i in candidates}
    chosen: list[Assignment] = [()]
    for cell, candidates in enumerate(fits):
        chosen = [(*so_far, i) for so_far in chosen for i in candidates if i not in so_far]
        for i in candidates:
            if last_chances[i] == cell:
                chosen = [so_far for so_far in chosen if i in so_far]
    return chosen


def cost(grid: Grid, order: Faces, assignment: Assignment) -> int:
    """How many moves it takes to put each token in its cell, the right way up."""
    flips = sum([grid[source].up != order[cell] for cell, source in enumerate(assignment)])
    return flips + 9 - cycles(assignment)


def cycles(assignment: Assignment) -> int:
    """How many rings of tokens take each other's places. A token that stays is a ring of one."""
    count, visited = 0, [False] * 9
    for start in range(9):
        if not visited[start]:
            count, cell = count + 1, start
            while not visited[cell]:
                visited[cell] = True
                cell = assignment[cell]
    return count


def moves_for(grid: Grid, order: Faces, assignment: Assignment) -> list[Move]:
    """Fill the cells one by one: fetch each one's token, and turn it over if need be."""
    moves: list[Move] = []
    came_from = list(range(9))
    for cell, source in enumerate(assignment):
        now = came_from.index(source)
        if now != cell:
            moves.append(Switch(cell, now))
            came_from[cell], came_from[now] = came_from[now], came_from[cell]
        if grid[source].up != order[cell]:
            moves.append(Flip(cell))
    return moves
