"""How fast `simulate` plays, beside OpenSpiel's go_fish, and how it grows with a game's length.

Install the `bench` extra, then run `python benchmarks/speed.py`.
"""

import platform
import random
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import median

import pyspiel

from cookiewidgets import box, simulate, swap

RUNS = 15
SECONDS_A_RUN = 0.2
LEAST_RATIO = 1.3
MOST_GROWTH = 12  # For ten times the rounds.

GO_FISH = pyspiel.load_game("go_fish")


def go_fish(seed: int) -> int:
    """Play one game at random, observing before each move, and count the players' moves."""
    state, moves = GO_FISH.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choices(outcomes, chances)[0])
        else:
            state.observation_tensor()
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    return moves


def cookie_swap(seed: int, **options: object) -> int:
    return len(simulate(swap.Game, [swap.bots.random_bot] * 2, seed=seed, **options).moves)


def cookie_box(seed: int) -> int:
    return len(simulate(box.Game, [box.bots.random_bot] * 2, seed=seed).moves)


def moves_a_second(play: Callable[[int], int], first_seed: int) -> float:
    """Whole games, dealing included, for a short stretch of CPU time."""
    moves, seeds, start = 0, count(first_seed), time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_RUN:
        moves += play(next(seeds))
    return moves / spent


def compare() -> bool:
    """The games take turns, so that a busy moment slows them all alike."""
    games = {
        "OpenSpiel `go_fish`": go_fish,
        "Cookie Swap": cookie_swap,
        "Cookie Swap, Hot Hands": partial(cookie_swap, hot_hands=True),
        "Cookie Box": cookie_box,
    }
    runs = [[moves_a_second(play, 10_000 * run) for play in games.values()] for run in range(RUNS)]
    print("| Game | Moves per CPU second | Ratio | Lowest to highest |\n|---|---|---|---|")
    met = True
    for column, name in enumerate(games):
        speed = median(run[column] for run in runs)
        ratios = [run[column] / run[0] for run in runs]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        missed = name == "Cookie Swap" and median(ratios) < LEAST_RATIO
        met &= not missed
        print(f"| {name} | {speed:,.0f} | {median(ratios):.2f}{': MISSED' * missed} | {spread} |")
    return met


def long_game(rounds: int) -> None:
    """With seven stacks each, random bots play until the rounds run out."""
    if cookie_swap(1, stacks=7, max_rounds=rounds) < 4 * rounds - 14:
        raise SystemExit("The game ended early, so its length cannot be compared.")


def seconds(rounds: int) -> float:
    start = time.process_time()
    long_game(rounds)
    return time.process_time() - start


def peak_bytes(rounds: int) -> int:
    tracemalloc.start()
    long_game(rounds)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth() -> bool:
    print("| One game | 200 rounds | 2,000 rounds | Growth |\n|---|---|---|---|")
    met = True
    for what, measure, unit, scale in [
        ("CPU time", seconds, "ms", 1000),
        ("Peak memory", peak_bytes, "kB", 0.001),
    ]:
        runs = [(measure(200), measure(2000)) for _ in range(RUNS)]
        short, long = (scale * median(column) for column in zip(*runs, strict=True))
        missed = long / short > MOST_GROWTH
        met &= not missed
        times = f"{long / short:.1f} times{': MISSED' * missed}"
        print(f"| {what} | {short:,.1f} {unit} | {long:,.1f} {unit} | {times} |")
    return met


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    fast = compare()
    print()
    raise SystemExit(int(not (growth() and fast)))
