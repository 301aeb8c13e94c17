"""A position of Cookie Box, as the front end draws it."""

from collections.abc import Iterable, Sequence

from ... import art, box
from ...box.game import CARDS_TO_WIN, MISTAKES_TO_LOSE
from ...box.moves import PLACES, write_move
from ...box.tokens import Faces, Grid, tops
from ...engine.words import counted, listed
from ..screen import Data
from .players import YOU, whose


def tokens(grid: Grid, seat: int, *, undersides: bool) -> Data:
    """One grid. The faces underneath are sent only if they are to be shown."""
    return _faces(tops(grid), seat, grid if undersides else None)


def _faces(up: Faces, seat: int, grid: Grid | None) -> Data:
    return {"up": up, "down": grid and [token.down for token in grid], "rim": art.RIMS[seat]}


def scene(
    view: box.View,
    names: Sequence[str],
    *,
    order: Faces | None,
    front: Sequence[int],
    undersides: Iterable[box.View],
    live: bool = False,
) -> Data:
    """The table, with the seats in `front` drawn large. If it is `live`, they are buttons.

    `undersides` has the view of each seat whose tokens show both faces.
    """
    grids = {each.seat: each.grid for each in undersides}
    seats = [
        {
            "name": name,
            "whose": "Your" if live and list(front) == [seat] else whose(name),
            **_faces(view.faces[seat], seat, grids.get(seat)),
            "won": view.won[seat],
            "mistakes": view.mistakes[seat],
            "out": view.mistakes[seat] >= MISTAKES_TO_LOSE,
        }
        for seat, name in enumerate(names)
    ]
    return {
        "view": "box",
        "order": order,
        "pile": len(view.orders_left),
        "seats": seats,
        "front": front,
        "live": live,
        "goal": [CARDS_TO_WIN, MISTAKES_TO_LOSE],
    }


def describe(
    before: box.Game, seat: int, move: box.Move, after: box.Game, names: Sequence[str]
) -> Data:
    """A move in words, and what to animate. All of it is public."""
    name, event = names[seat], {"seat": seat, "move": write_move(move)}
    if isinstance(move, box.Ring):
        right = after.won != before.won
        return {**event, "ding": right, "text": _ring_in_words(before, seat, after, name)}
    text = in_words(move, name, after.grids[seat])
    if before.bells != after.bells:
        text += " Nobody rang, so the order is set aside."
    return {**event, "text": text}


def in_words(move: box.Flip | box.Switch, name: str, after: Grid) -> str:
    """A flip or a switch that has just been made."""
    if isinstance(move, box.Flip):
        return f"{name} flipped the {PLACES[move.cell]} token to {after[move.cell].up}."
    return f"{name} switched the {PLACES[move.a]} and {PLACES[move.b]} tokens."


def _ring_in_words(before: box.Game, seat: int, after: box.Game, name: str) -> str:
    if after.won != before.won:
        return f"{name} rang, and it matches! That makes {counted(after.won[seat], 'card')}."
    wrong = len(differences(tops(before.grids[seat]), before.order))
    out = after.mistakes[seat] >= MISTAKES_TO_LOSE
    verdict = "A second mistake: out!" if out else "That is one mistake."
    return f"{name} rang with {counted(wrong, 'cookie')} wrong. {verdict}"


def differences(faces: Faces, order: Faces) -> list[int]:
    """The cells where a grid does not show what was ordered."""
    return [cell for cell in range(9) if faces[cell] != order[cell]]


def comparison(before: box.Game, seat: int, move: box.Move) -> Data:
    """What to show once a round has ended with this move."""
    if not isinstance(move, box.Ring):
        return {"ringer": None, "wrong": []}
    return {"ringer": seat, "wrong": differences(tops(before.grids[seat]), before.order)}


def read_aloud(faces: Faces, order: Faces) -> str:
    """How a grid differs from the order, for someone who listens."""
    wrong = [
        f"{PLACES[c]} shows {faces[c]} and needs {order[c]}" for c in differences(faces, order)
    ]
    return f"{listed(wrong)}." if wrong else "every token matches."


def is_solved(game: box.Game) -> bool:
    """Whether a lone player made every order, in a deck too short to win with."""
    return game.over and not game.orders_left and game.won == (game.bells,)


def ending(game: box.Game, names: Sequence[str]) -> str:
    """How the game ended."""
    if game.winner is not None:
        name = names[game.winner]
        wins = "You win" if name == YOU else f"{name} wins"
        if game.house_rule:
            return f"{wins}!"
        if game.won[game.winner] == CARDS_TO_WIN:
            return f"{wins} with four cards!"
        others_out = len(game.still_in) == 1
        return f"{wins}, as the last one left!" if others_out else f"{wins} with the most cards!"
    if is_solved(game):
        return "Solved! Every order was made."
    if game.ending == "drawn":
        return "It is a draw: the orders ran out."
    return "The orders ran out. Try again!" if game.still_in else "Two mistakes. Try again!"


def picture(game: box.Game, order: Faces | None, names: Sequence[str], caption: str = "") -> str:
    """The same table as a still picture."""
    players = list(zip(names, map(tops, game.grids), game.won, game.mistakes, strict=True))
    svg = art.box_picture(order, players, caption=caption)
    return art.image_tag(svg, f"A table of Cookie Box. {caption}".strip())


def looking_back(game: box.Game, names: Sequence[str], seat: int, *, truth: bool) -> Data:
    """The table in a replay: the whole truth, or all that one seat knew."""
    undersides = map(game.view, range(game.players) if truth else [seat])
    table = scene(game.view(seat), names, order=game.order, front=[seat], undersides=undersides)
    return {**table, "winner": game.winner}


def whole_picture(game: box.Game, names: Sequence[str], seat: int, caption: str) -> str:
    """A still picture with the order face up. It is the same from every seat."""
    return picture(game, game.order, names, caption)


def art_names(game: box.Game) -> tuple[str, ...]:
    """The pictures that a table needs."""
    return (*box.COOKIES, "bell")
