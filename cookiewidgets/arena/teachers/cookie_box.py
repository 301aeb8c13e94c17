"""Where Cookie Box bots go wrong."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...box import Flip, Game, Move, Ring, Switch, View, bots, solve
from ...box.game import CARDS_TO_WIN
from ...box.moves import PLACES
from ...play.mishaps import Mishap
from ..referee import Played, Step
from .teacher import Deal, Finding, Trial, finding

GAMES = 4
LONG = 60  # Moves on one order. The shortest way takes about ten.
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
_COMPARISON = re.compile(
    rf"{_GRID}\s*[=!]=\s*[\w.(]*{_ORDER}|{_ORDER}\s*[=!]=\s*[\w.(]*{_GRID}(?![.\[\w])"
)


def trials(deal: Deal) -> Iterator[Trial]:
    last_moves: list[Move] = [Ring(), Flip(4), Switch(0, 8)]
    for number, spoiled in enumerate(last_moves):
        yield _almost_done(deal(number), spoiled)
    for number in range(GAMES):
        game = deal(3 + number)
        rival = bots.greedy_bot if number == GAMES - 1 else _idle_bot
        yield Trial(game, rival, moves=300, seat=number % game.players)


def _idle_bot(view: View) -> Move:
    """Leave the learner's bot all the time that it needs."""
    return Flip(0)


def _almost_done(like: Game, spoiled: Move) -> Trial:
    """The bot's grid matches the order, but for one move or none."""
    grid = like.grids[0]
    for move in [*solve(grid, like.order), spoiled]:
        grid = move.applied_to(grid)
    game = Game.from_grids([grid, *like.grids[1:]], like.deal["orders"], **like.options)
    return Trial(game, _idle_bot, moves=1 if spoiled == Ring() else 2, prepared=True)


def explain(mishap: Mishap, view: View) -> Mishap:
    if compared := _compares_tokens_with_faces(mishap):
        return compared
    if not re.match(r"returned None|raised (IndexError|StopIteration|ValueError)", mishap.what):
        return mishap
    if view.matches:
        forgot = mishap.what.startswith("returned None")
        advice = f"Your grid matches the order here, so all that is left is to ring. {RING}"
        return replace(mishap, advice=advice + (f"\n{mishap.advice}" if forgot else ""))
    if dead_end := _dead_end(view):
        return replace(mishap, advice=f"{dead_end} {LOOK_AHEAD}")
    return mishap


def _compares_tokens_with_faces(mishap: Mishap) -> Mishap | None:
    if mishap.quote:
        for number, line in mishap.quote.lines.items():
            if _COMPARISON.search(line.partition("#")[0]):
                quote = replace(mishap.quote, number=number)
                return replace(mishap, advice=TOKENS_AND_FACES, quote=quote)
    return None


def _dead_end(view: View) -> str:
    """Say so if the first wrong cell needs a cookie that only the cells before it have."""
    cell = next((n for n in range(9) if view.grid[n].up != view.order[n]), None)
    if cell is None or any(token.has(view.order[cell]) for token in view.grid[cell:]):
        return ""
    return (
        f"This is a dead end. Cell {cell}, the {PLACES[cell]}, needs {view.order[cell]}, and "
        "every token that has one is already used in an earlier cell."
    )


def warnings(games: Sequence[Played]) -> Iterator[Finding]:
    silent = next(filter(None, map(_does_not_ring, games)), None)
    found = [silent or _goes_in_circles(games), next(filter(None, map(_rings_out, games)), None)]
    for each in filter(None, found):
        yield replace(each, mishap=_compares_tokens_with_faces(each.mishap) or each.mishap)


def _does_not_ring(played: Played) -> Finding | None:
    for step in played.steps:
        if step.view.matches and step.move != Ring():
            what = f"did not ring when its grid matched the order. It chose to {step.move}."
            return finding(played, step, what, f"Only a ring wins the card. {RING}")
    return None


def _rings_out(played: Played) -> Finding | None:
    """One wrong ring can be a tactic, and so can a second when the game is lost anyway."""
    for step in played.steps:
        view = step.view
        hopeless = any(n == CARDS_TO_WIN - 1 for s, n in enumerate(view.won) if s != view.seat)
        if step.move == Ring() and not view.matches and view.mistakes[view.seat] and not hopeless:
            return finding(
                played,
                step,
                "rang wrongly twice in one game, which put it out.",
                "Ring only when `view.matches` is True. `view.legal_moves` always includes Ring(), "
                "so leave it out when you choose among the rest.",
            )
    return None


def _rounds(played: Played) -> list[list[Step]]:
    return [list(s) for _, s in groupby(played.steps, lambda step: len(step.view.orders_left))]


def _goes_in_circles(games: Sequence[Played]) -> Finding | None:
    rounds = [(played, steps) for played in games for steps in _rounds(played) if len(steps) > 2]
    failed = [(p, steps) for p, steps in rounds if len(steps) >= LONG and steps[-1].move != Ring()]
    solved = sum(steps[-1].view.matches for _, steps in rounds)
    if len(failed) < 3 or len(failed) <= solved:
        return None
    played, steps = failed[0]
    step = next((step for step in steps if _dead_end(step.view)), steps[-1])
    advice = (
        f"{_dead_end(step.view)} {LOOK_AHEAD}"
        if _dead_end(step.view)
        else "Print each move, and see whether it undoes the one before. Take the first cell "
        "that is wrong, switch in a token that has its cookie, and flip that if need be."
    )
    what = f"got stuck on {len(failed)} of {len(failed) + solved} orders, for {LONG} moves or more."
    return finding(played, step, what, advice)
