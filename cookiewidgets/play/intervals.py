"""How far a share seen in trials may be from the true chance."""

from math import exp, lgamma, log, log1p

from ..engine.checks import whole_number

TAIL = 0.025
"""How often the truth may lie beyond each end."""


def interval(hits: int, trials: int) -> tuple[float, float]:
    """The Clopper-Pearson interval: it holds any true chance at least 95% of the time."""
    trials = whole_number("trials", trials, 0)
    hits = whole_number("hits", hits, 0, trials)
    return _lowest(hits, trials), 1 - _lowest(trials - hits, trials)


def _lowest(hits: int, trials: int) -> float:
    """The chance at which this many hits or more come up just TAIL of the time.

    This is Newton's method on log(tail) against log(chance). That curve is concave, so after
    the first step it closes in from below, which is the safe side.
    """
    if hits == 0:
        return 0.0
    if hits == trials:
        return exp(log(TAIL) / trials)
    log_ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    p = hits / trials
    for _ in range(50):
        ratio = _tail_over_first_term(hits, trials, p)
        excess = log_ways + hits * log(p) + (trials - hits) * log1p(-p) + log(ratio / TAIL)
        p *= exp(-excess * ratio / hits)
        if abs(excess) < 1e-5:
            break
    return p


def _tail_over_first_term(hits: int, trials: int, p: float) -> float:
    """The chance of this many hits or more, divided by the chance of exactly this many."""
    total, term, odds = 1.0, 1.0, p / (1 - p)
    for k in range(hits, trials):
        term *= odds * (trials - k) / (k + 1)
        total += term
        if term < 1e-13:
            break
    return total
