"""Where Cookie Box bots go wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...box import Flip, Game, Move, Ring, Switch, View, bots, solve
from ...box.game import CARDS_TO_WIN
from ...learner.error_advice import RING, TOKENS_AND_FACES, dead_end, tokens_compared_with_faces
from ..referee import Step, Transcript
from .trials import Deal, Finding, Trial, finding

GAMES = 4
LONG = 60  # Moves on one order. The shortest way takes about ten.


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


def warnings(games: Sequence[Transcript]) -> Iterator[Finding]:
    silent = next(filter(None, map(_does_not_ring, games)), None)
    found = [silent or _goes_in_circles(games), next(filter(None, map(_rings_out, games)), None)]
    for each in filter(None, found):
        quote = tokens_compared_with_faces(each.fault.quote)
        better = replace(each.fault, advice=TOKENS_AND_FACES, quote=quote) if quote else each.fault
        yield replace(each, fault=better)


def _does_not_ring(played: Transcript) -> Finding | None:
    for step in played.steps:
        if step.view.matches and step.move != Ring():
            what = f"did not ring when its grid matched the order. It chose to {step.move}."
            return finding(played, step, what, f"Only a ring wins the card. {RING}")
    return None


def _rings_out(played: Transcript) -> Finding | None:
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


def _rounds(played: Transcript) -> list[list[Step]]:
    return [list(s) for _, s in groupby(played.steps, lambda step: len(step.view.orders_left))]


def _goes_in_circles(games: Sequence[Transcript]) -> Finding | None:
    rounds = [(played, steps) for played in games for steps in _rounds(played) if len(steps) > 2]
    failed = [(p, steps) for p, steps in rounds if len(steps) >= LONG and steps[-1].move != Ring()]
    solved = sum(steps[-1].view.matches for _, steps in rounds)
    if len(failed) < 3 or len(failed) <= solved:
        return None
    played, steps = failed[0]
    step = next((step for step in steps if dead_end(step.view)), steps[-1])
    advice = dead_end(step.view) or (
        "Print each move, and see whether it undoes the one before. Take the first cell "
        "that is wrong, switch in a token that has its cookie, and flip that if need be."
    )
    what = f"got stuck on {len(failed)} of {len(failed) + solved} orders, for {LONG} moves or more."
    return finding(played, step, what, advice)
