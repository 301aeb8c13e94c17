"""Whole still pictures, each a standalone SVG document."""

from collections.abc import Sequence

from . import pieces
from .layout import Drawing, column, padded, row, svg, wrapped

_TABLE_WIDTH = 760


def _spoken(names: Sequence[str]) -> str:
    return ", ".join(
        "a hidden card" if name == "back" else name.replace("-", " ") for name in names
    )


def _cards(names: Sequence[str]) -> Drawing:
    return wrapped([pieces.shadowed(pieces.card(name)) for name in names], 10, 870)


def cards_picture(cards: Sequence[str], *, tray: bool = False) -> str:
    """Cards in a row, eight to a line, on a baking tray if `tray` is true."""
    laid = pieces.baking_tray(_cards(cards)) if tray else _cards(cards)
    title = ("On the tray: " if tray else "") + (_spoken(cards) or "no cards")
    return svg(padded(laid, 4, 4).scaled(0.8), title)


def token_picture(up: str, down: str) -> str:
    """A token, with its hidden side shown small beside it."""
    sides = pieces.token(down).scaled(0.56).at(88, 44) + pieces.token(up).markup
    return svg(Drawing(144, 100, sides).scaled(0.8), f"{up}, with {down} underneath")


def grid_picture(faces: Sequence[str], *, order: Sequence[str] | None = None, seat: int = 0) -> str:
    """Nine tokens in a bakery box, beside the order if there is one."""
    things, title = [pieces.bakery_box(faces, seat)], f"Grid: {_spoken(faces)}"
    if order is not None:
        things.append(pieces.ticket(order))
        title += f". Order: {_spoken(order)}"
    return svg(padded(row(things, 28), 4, 4).scaled(0.62), title)


def _stacks(stacks: Sequence[Sequence[str]], scale: float) -> Drawing:
    return wrapped([pieces.stack(each).scaled(scale) for each in stacks], 10, _TABLE_WIDTH)


def swap_picture(
    sheet: Sequence[str],
    players: Sequence[tuple[str, Sequence[Sequence[str]]]],
    *,
    caption: str = "",
    seat: int = 0,
) -> str:
    """A Cookie Swap table seen from `seat`. Each player is a name and their stacks."""
    if seat not in range(len(players)):
        raise ValueError(f"There is no seat {seat!r} among {len(players)} players. Count from 0.")
    name, own = players[seat]
    rivals = [
        pieces.place(rival, _stacks(stacks, 0.44), size=13)
        for rival, stacks in [*players[seat + 1 :], *players[:seat]]
    ]
    rows = [
        wrapped(rivals, 12, _TABLE_WIDTH + 24),
        pieces.baking_tray(_cards(sheet)).scaled(0.76),
        pieces.place(name, _stacks(own, 0.66), size=15, room=260),
    ]
    title = f"Cookie Swap. On the tray: {_spoken(sheet)}. {caption}"
    return svg(pieces.table(rows, caption), title.strip())


def _baker(seat: int, name: str, faces: Sequence[str], won: int, mistakes: int) -> Drawing:
    score = f"{won} won, {mistakes} mistake{'' if mistakes == 1 else 's'}"
    things = [pieces.bakery_box(faces, seat).scaled(0.5), pieces.plate(score, 12, 180)]
    return pieces.place(name, column(things, 6))


def box_picture(
    order: Sequence[str] | None,
    players: Sequence[tuple[str, Sequence[str], int, int]],
    *,
    caption: str = "",
) -> str:
    """A Cookie Box table. Each player is a name, nine faces, cards won and mistakes."""
    counter = row([pieces.ticket(order).scaled(0.62), pieces.bell()], 28)
    bakers = [_baker(seat, *player) for seat, player in enumerate(players)]
    if len(bakers) > 2:
        rows = [counter, row(bakers, 12)]
    else:
        counter = column([pieces.ticket(order).scaled(0.62), pieces.bell().scaled(0.7)], 4)
        rows = [row([*bakers[:1], counter, *bakers[1:]], 22)]
    wanted = "face down" if order is None else _spoken(order)
    return svg(
        pieces.table(rows, caption, width=420), f"Cookie Box. Order: {wanted}. {caption}".strip()
    )
