"""Where Cookie Swap bots go wrong."""

import random
from collections.abc import Iterator, Sequence

from ...engine.words import counted
from ...swap import Game, Look, Move, Swap, View, bots
from ...swap.cards import SETS, is_set
from ..referee import Step, Transcript
from .trials import Deal, Finding, Trial, finding

POSITIONS, GAMES = 6, 6
TURNS_A_STACK = 15  # Picking at random misses a stack for this long less than once in a million.
RUT = 60  # Turns in a row on one stack.
ANY_STACK = (
    "The card that one stack needs is often in another of your own, so give every stack a turn. "
    "While `view.hand is None`, return `random.choice(view.legal_moves)`, rather than always the "
    "same one, such as `view.legal_moves[0]`."
)


def trials(deal: Deal) -> Iterator[Trial]:
    for number in range(POSITIONS):
        yield _one_swap_from_winning(deal(number), random.Random(number))
    for number in range(GAMES):
        game = deal(POSITIONS + number)
        yield Trial(game, bots.greedy_bot, moves=600, seat=number % game.players)


def _one_swap_from_winning(like: Game, rng: random.Random) -> Trial:
    """All the bot's stacks are sets but one, and the rivals leave its last card on the sheet."""
    count, characters = len(like.stacks[0]), like.view(0).characters
    characters = tuple(rng.sample(characters, len(characters)))
    mine = [rng.sample(SETS[character], 4) for character in characters[:count]]
    rest = [card for character in characters[count:] for card in SETS[character]]
    rng.shuffle(rest)
    stack, place = rng.choice(mine), rng.randrange(4)
    wanted, stack[place] = stack[place], rest.pop()
    sheet = rng.sample([wanted, rest.pop(), rest.pop(), rest.pop()], 4)
    theirs = [[[rest.pop() for _ in range(4)] for _ in row] for row in like.stacks[1:]]

    def polite_bot(view: View) -> Move:
        moves = view.legal_moves
        return random.choice([m for m in moves if isinstance(m, Look) or m.take != wanted])

    game = Game.from_cards(sheet, [mine, *theirs], **like.options)
    return Trial(game, polite_bot, moves=4 * count, prepared=True)


def warnings(games: Sequence[Transcript]) -> Iterator[Finding]:
    ruts = [found for played in games if (found := _in_a_rut(played))]
    if found := next(filter(None, map(_never_picks_up, games)), None):
        yield found
    elif len(ruts) >= GAMES // 2:  # Now and then, holding cards back looks the same.
        yield ruts[0]
    if found := next(filter(None, map(_misses_a_win, games)), None):
        yield found


def _called(stack: int) -> str:
    """Code counts stacks from 0 and the table from 1, so say it in a way that fits both."""
    return f"{str(Look(stack)).removeprefix('look at ')}, {Look(stack)!r},"


def _looks(played: Transcript) -> list[Step]:
    return [step for step in played.steps if isinstance(step.move, Look)]


def _never_picks_up(played: Transcript) -> Finding | None:
    looks = _looks(played)
    if not looks or len(looks) < TURNS_A_STACK * len(looks[-1].view.stacks):
        return None
    picked = {step.move.stack for step in looks}
    for stack in range(len(looks[-1].view.stacks)):
        if stack not in picked:
            what = f"never picked up {_called(stack)} in {counted(len(looks), 'turn')}"
            return finding(played, looks[-1], f"{what}, and cannot win without it.", ANY_STACK)
    return None


def _in_a_rut(played: Transcript) -> Finding | None:
    looks = _looks(played)[-RUT:]
    if played.game.players > 2 or played.game.winner is not None or len(looks) < RUT:
        return None
    last = looks[-1]
    if len(last.view.legal_moves) == 1 or any(step.move != last.move for step in looks):
        return None
    what = f"picked up {_called(last.move.stack)} for {RUT} turns in a row, and never finished it."
    return finding(played, last, what, ANY_STACK)


def _misses_a_win(played: Transcript) -> Finding | None:
    for step in played.steps:
        view = step.view
        if view.hand is None or len(view.finished[view.seat]) < len(view.stacks) - 1:
            continue
        wins = [m for m in view.legal_moves if is_set(m.applied_to(view.hand))]
        if wins and step.move not in wins and isinstance(wins[0], Swap):
            return finding(
                played,
                step,
                f'missed a winning swap. It chose "{step.move}", and "{wins[0]}" wins the game.',
                "Compare the swaps before you choose. `move.applied_to(view.hand)` is the stack "
                "after a move, and `swap.likeness` of that is highest, 6, for a set.",
            )
    return None
