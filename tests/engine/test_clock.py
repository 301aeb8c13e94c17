from collections import Counter
from itertools import pairwise

import pytest

from cookiewidgets import box
from cookiewidgets.engine.clock import RaceClock

SEATS = (0, 1, 2, 3)


def movers(seed, moves):
    clock = RaceClock(GAME, seed)
    return [clock.advance(SEATS) for _ in range(moves)]


GAME = box.Game(4, seed=1)


def test_a_seed_gives_one_race():
    assert movers(1, 100) == movers(1, 100) != movers(2, 100)


@pytest.mark.parametrize("move", [1, 10])
def test_no_seat_is_favored(move):
    counts = Counter(movers(seed, move)[-1] for seed in range(2000))
    assert sum((counts[seat] - 500) ** 2 / 500 for seat in SEATS) < 16.3  # Chi-square, 0.001.


def test_each_move_takes_from_four_fifths_to_six_fifths_of_a_beat():
    clock, now, times = RaceClock(GAME, 1), 0, {seat: [0] for seat in SEATS}
    for _ in range(400):
        seat, wait = clock.next_up(SEATS)
        assert wait >= 0
        assert clock.advance(SEATS) == seat
        now += wait
        times[seat].append(now)
    gaps = [later - earlier for row in times.values() for earlier, later in pairwise(row)]
    assert 0.8 <= min(gaps) < 0.82
    assert 1.18 < max(gaps) <= 1.2


def test_the_clocks_restart_at_the_bell():
    game = GAME.copy()
    clock = RaceClock(game, 1)
    clock.advance(SEATS)
    assert clock.next_up(SEATS)[1] <= 0.4
    game.apply(0, box.Ring())
    assert all(0.8 <= clock.next_up([seat])[1] <= 1.2 for seat in SEATS)
