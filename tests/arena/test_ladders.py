"""A tournament tells each rung of each ladder from the one below."""

import pytest

from cookiewidgets import box, swap, tournament


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "weaker", "stronger", "deals"),
    [
        (swap, "random_bot", "greedy_bot", 12),
        (swap, "greedy_bot", "memory_bot", 80),
        (swap, "memory_bot", "blocker_bot", 200),
        (swap, "blocker_bot", "champion_bot", 12),
        (box, "random_bot", "greedy_bot", 12),
        (box, "greedy_bot", "matching_bot", 200),
        (box, "matching_bot", "shortest_bot", 20),
        (box, "shortest_bot", "champion_bot", 80),
    ],
)
def test_each_rung_beats_the_one_below(game, weaker, stronger, deals):
    bots = {name: getattr(game.bots, name) for name in (weaker, stronger)}
    result = tournament(game.Game, bots, deals=deals, seed=1)
    assert result.beats(stronger, weaker)
    assert not result.beats(weaker, stronger)
