"""The quick shuffles give what `random`'s do, and leave it in the same state."""

import random

import pytest

from cookiewidgets.engine.shuffling import sampled, shuffled


def shuffled_by_random(items):
    random.shuffle(items := list(items))
    return items


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [(shuffled, shuffled_by_random), (sampled, lambda items: random.sample(items, len(items)))],
)
def test_a_shuffle_draws_as_random_does(ours, theirs):
    for size in range(50):
        random.seed(size)
        expected = theirs(range(size)), random.random()
        random.seed(size)
        assert (ours(range(size)), random.random()) == expected
