"""What every game of a tournament or a check shares."""

import math
import random
from dataclasses import dataclass
from numbers import Real
from typing import Any

from ..engine import AnyGame
from ..engine.checks import as_seed, lasting
from ..play.games import game_class, new_game
from ..workers.pickling import ByValue

MOST_SECONDS = 3600


@dataclass(frozen=True)
class Settings:
    """`seconds` is the limit for one move, and `game_seconds` for all a bot's moves in one game."""

    game: type[AnyGame]
    players: int
    options: dict[str, Any]
    seed: int
    seconds: float
    game_seconds: float = math.inf

    def seed_for(self, *purpose: object) -> int:
        return random.Random(f"{self.seed} {purpose}").getrandbits(48)

    def dealt(self, deal: int) -> AnyGame:
        return new_game(self.game, self.players, self.seed_for("deal", deal), self.options)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """A worker cannot import a subclass from a notebook, so its code goes along."""
        game, *rest = vars(self).values()
        return Settings, (ByValue(game) if game.house_rule else game, *rest)


def settings_for(
    game: object, *, players: int, seed: int | None, time_limit: object, **options: Any
) -> Settings:
    """Check what a user passed."""
    kind, options = game_class(game), {name: lasting(value) for name, value in options.items()}
    seats, seconds = new_game(kind, players, 0, options).players, as_seconds(time_limit)
    seed = random.randrange(1_000_000) if seed is None else as_seed(seed)
    return Settings(kind, seats, options, seed, seconds)


def as_seconds(value: object, name: str = "time_limit", span: str = "one move") -> float:
    if isinstance(value, Real) and not isinstance(value, bool) and 0 < float(value) <= MOST_SECONDS:
        return float(value)
    raise ValueError(
        f"{name} is the seconds for {span}, above 0 and at most {MOST_SECONDS:,}, "
        f"such as {name}=1.0, not {value!r:.60}."
    )
