"""Who is looking at a table."""

from typing import NamedTuple


class Viewer(NamedTuple):
    """A snapshot is built from these seats' views alone, and a click moves only their pieces."""

    seats: tuple[int, ...] = ()
    """With none, the viewer only watches."""
    front: int = 0
    """The seat drawn nearest."""
    memory_aid: bool = False
