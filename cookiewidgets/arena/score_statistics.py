"""What wins mean: an interval for one bot's score, and whether one bot is better than another.

A deal's games share its luck, so each deal is one observation: the share of its games won.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor, sqrt

from ..play.intervals import interval

Shares = Mapping[int, Fraction]
"""For each deal that a bot played, the share of its games that it won."""

STANDARD_ERRORS = 2


def score_interval(shares: Shares) -> tuple[float, float]:
    """The exact binomial interval, as if each deal were won or lost whole, rounded outward.

    Shares between 0 and 1 vary less than that, so this errs on the wide side.
    """
    total = sum(shares.values())
    return interval(floor(total), len(shares))[0], interval(ceil(total), len(shares))[1]


def is_better(ours: Shares, theirs: Shares) -> bool:
    """Whether our mean is above theirs by more than luck would explain.

    Each deal adds a term to the lead, and on a deal that both played, its luck cancels. Were the
    bots equal, a term would be as likely to be negative. This is McNemar's test, widened to shares
    and to unshared deals, with the largest term set aside so that a few deals prove nothing.
    """
    if not ours or not theirs:
        return False
    mean = float(sum(ours.values()) + sum(theirs.values())) / (len(ours) + len(theirs))

    def term(shares: Shares, deal: int) -> float:
        return (float(shares[deal]) - mean) / len(shares) if deal in shares else 0.0

    terms = [term(ours, deal) - term(theirs, deal) for deal in sorted({*ours, *theirs})]
    lead = sum(terms) - max(map(abs, terms))
    return lead > STANDARD_ERRORS * sqrt(sum(t * t for t in terms)) + 1e-12
