"""What a front end would send, for tests that drive a screen with no browser."""

import json

from cookiewidgets.box.moves import write_move
from cookiewidgets.swap import Look, Swap
from cookiewidgets.swap.cards import art_name


def shown(screen):
    """The snapshot, as the browser gets it."""
    return json.loads(json.dumps(screen.state()["_snapshot"], allow_nan=False))


def click(screen, kind, **fields):
    before = shown(screen)
    screen.receive({"type": kind, "stamp": before.get("table", before).get("stamp"), **fields})
    after = shown(screen)
    assert after["error"] is None
    return after


def click_move(screen, move, seat=0, **fields):
    if isinstance(move, Look):
        return click(screen, "look", seat=seat, stack=move.stack, **fields)
    if isinstance(move, Swap):
        give, take = art_name(move.give), art_name(move.take)
        return click(screen, "swap", seat=seat, give=give, take=take, **fields)
    return click(screen, "move", seat=seat, move=write_move(move), **fields)


def fire(screen, name="tick"):
    """Let one timer go off."""
    return click(screen, name, id=shown(screen)["timers"][name][0])


def settle(screen, most=5000):
    """Let timers go off until none is left."""
    for _ in range(most):
        timers = shown(screen).get("timers")
        if not timers:
            return shown(screen)
        fire(screen, next(iter(timers)))
    raise AssertionError("The screen never came to rest.")
