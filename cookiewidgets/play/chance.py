"""The odds of anything in the real game, found by imagining it many times."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import floor, log10
from typing import Any

from .. import box, swap
from ..engine import AnyGame, BaseGame, Bot
from ..engine.checks import as_seed, is_true_or_false, several, true_or_false, whole_number
from ..engine.words import brief, counted
from ..learner.bots import as_bot, bot_name
from ..learner.redirect import Printed, redirected
from ..learner.tracebacks import learners_line, what_happened
from .games import check_right_game, house_bot
from .intervals import interval
from .record import Record
from .seat import BotError
from .simulate import play_on

MOST_TRIALS = 1_000_000
EXAMPLE = "lambda game: 0 in game.finished[0]"
NEVER = (
    "The event did not happen in any simulated game. If you expected it to, check two things. No "
    "move is played unless you give rounds=, such as rounds=5. And a card never equals a string, "
    'so compare it with a card, such as swap.Card("Owl", "red").'
)

Event = Callable[[Any], Any]
Bots = Bot | Iterable[Bot] | None


@dataclass(frozen=True, repr=False)
class Estimate:
    """A chance as measured: `hits` out of `trials`, with a 95% interval from `low` to `high`."""

    value: float
    low: float
    high: float
    hits: int
    trials: int

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else repr(self)

    def __repr__(self) -> str:
        places = max(1, -floor(log10(100 * (self.high - self.low) or 1)) + 1)
        value, low, high = (f"{p:.{places}%}" for p in (self.value, self.low, self.high))
        games = counted(self.trials, "imagined game")
        return f"about {value} (95% interval {low} to {high}; {self.hits:,} of {games})"

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        """In a notebook, a chance of nothing comes with the usual reasons for it."""
        printer.text(repr(self) if self.hits else f"{self!r}\n{NEVER}")


def chance(
    event: Event,
    view: swap.View | box.View,
    bots: Bots = None,
    rounds: int = 0,
    *,
    trials: int = 2000,
    seed: int | None = None,
    read_moves: bool = True,
) -> Estimate:
    """Estimate the chance of an event by simulation, using only what one player has seen.

    The result has the estimate as `value`, and a 95% interval from `low` to `high`. The interval
    covers sampling error only, not wrong assumptions about how the rivals play.

    For example, this is the chance that seat 0 finishes its first stack within five rounds:

        view = swap.Game(seed=7).view(0)
        cw.chance(lambda game: 0 in game.finished[0], view, rounds=5)

    Arguments:

    - `event`: a function that takes a game and returns True or False.
    - `view`: what the player has seen. Each trial starts from a random game that agrees with it.
    - `bots`: who plays in each trial. Give one bot for all seats, or a list with one for each
      seat. The default is `greedy_bot`.
    - `rounds`: how many rounds to play before the event is tested.
    - `trials`: how many games to simulate, up to 1,000,000.
    - `seed`: the same seed gives the same estimate.
    - `read_moves`: whether to treat rivals' moves in Cookie Swap as evidence. For example, a rival
      who took an Owl probably has another. With False, it only counts the unseen cards.
    """
    if not callable(event):
        raise ValueError(
            f"The event comes first, and is a function of a game, not {brief(event)}. "
            f"For example: cw.chance({EXAMPLE}, view)."
        )
    trials = whole_number("trials", trials, 1, MOST_TRIALS)
    stream = outcomes(partial(_ask, event), view, bots, rounds, seed, read_moves)
    hits = sum(islice(stream, trials))
    return Estimate(hits / trials, *interval(hits, trials), hits, trials)


def outcomes(
    event: Event,
    view: swap.View | box.View,
    bots: Bots,
    rounds: int,
    seed: int | None,
    read_moves: bool = True,
) -> Iterator[Any]:
    """`event(game)` for one imagined game after another. Nothing is redirected between them."""
    sample = _as_view(view).imagine(random.Random(0))
    seated, rounds = _seated(bots, sample), whole_number("rounds", rounds, 0)
    seed = as_seed(seed)
    read_moves = true_or_false("read_moves", read_moves) and isinstance(view, swap.View)
    deals, play = random.Random(f"imagine {seed}"), random.Random(f"bots {seed}")
    printed = Printed(sample, echo=True)  # All the trials share the cap for one move.

    def trials() -> Iterator[Any]:
        while True:
            game = view.imagine(deals, read_moves=read_moves)
            with redirected(play, printed, attended=True):
                if rounds:
                    _play(game, seated, deals.getrandbits(64), rounds)
                outcome = event(game)
            yield outcome

    return trials()


def _play(game: AnyGame, bots: list[Bot], seed: int, rounds: int) -> None:
    try:
        play_on(game, bots, seed, rounds)
    except BotError as fault:
        fault.record = Record(game, names=map(bot_name, bots), fault=fault)
        raise


def _as_view(view: object) -> swap.View | box.View:
    if isinstance(view, swap.View | box.View):
        return view
    if isinstance(view, BaseGame):
        raise ValueError(
            "chance needs a view, not the game, because odds depend on who is asking. "
            "For seat 0, pass game.view(0)."
        )
    raise ValueError(f"chance needs a view, as in table.game.view(0), not {brief(view)}.")


def _seated(bots: Bots, game: AnyGame) -> list[Bot]:
    """A bot for each seat."""
    if bots is None:
        bots = house_bot(game, "greedy_bot")
    if callable(bots):
        bots = [bots] * game.players
    if isinstance(bots, int):
        raise ValueError(f"bots cannot be a number. Did you mean rounds={bots}?")
    given = [bots] if isinstance(bots, str) else several("bots", bots, 5)
    seated = [as_bot(bot) for bot in given]
    if len(seated) != game.players:
        raise ValueError(
            f"This game has {counted(game.players, 'seat')}, and bots has {len(seated)}. "
            "Give a list with a bot for each seat, or one bot, with no list, for all."
        )
    for bot in seated:
        check_right_game(bot, game)
    return seated


def _ask(event: Event, game: AnyGame) -> bool:
    try:
        answer = event(game)
    except Exception as error:
        raise ValueError(
            f"The event raised {what_happened(error)}{learners_line(error)}\n"
            "It is called with one whole imagined game, like the one that view.imagine() gives."
        ) from error
    if not is_true_or_false(answer):
        way_out = "Make it a question, with ==, > or in."
        if answer is None:
            way_out = "Check that it asks a question, and that every path ends in a return."
        raise ValueError(f"The event must answer True or False, not {brief(answer)}. {way_out}")
    return bool(answer)
