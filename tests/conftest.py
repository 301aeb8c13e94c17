"""Settings for every test."""

import os

from hypothesis import HealthCheck, settings

os.environ["COOKIEWIDGETS_ALIAS_KEY"] = "for tests"  # Or grading would keep one in your home.

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
