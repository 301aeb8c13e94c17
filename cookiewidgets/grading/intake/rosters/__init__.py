"""An LMS's gradebook export: reading it, and matching hand-ins to its rows."""

from .matching import RosterMatches, match
from .roster import Roster, check_points, read_roster

__all__ = [
    "Roster",
    "RosterMatches",
    "check_points",
    "match",
    "read_roster",
]
