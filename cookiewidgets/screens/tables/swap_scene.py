"""A position of Cookie Swap, as the front end draws it."""

from collections.abc import Sequence

from ... import art, swap
from ...engine.words import counted
from ...swap.cards import Cards, art_name, cards_of
from ...swap.picture import table_picture
from ..screen import Data
from .players import YOU, whose
from .viewer import Viewer

Visible = Sequence[Sequence[Cards]]


def visible_cards(view: swap.View, viewer: Viewer) -> Visible:
    """The cards that show in each stack. Someone who only watches sees what is public."""
    playing = view.seat in viewer.seats

    def in_sight(seat: int, stack: int) -> bool:
        in_hand = playing and seat == view.seat and stack == view.holding
        return viewer.memory_aid or in_hand or stack in view.finished[seat]

    return [
        [cards if in_sight(seat, stack) else () for stack, cards in enumerate(row)]
        for seat, row in enumerate(view.known if playing else view.shown)
    ]


def scene(
    view: swap.View, names: Sequence[str], viewer: Viewer, *, truth: Visible | None, live: bool
) -> Data:
    """The table from the front seat's view, or with the `truth` laid face up.

    If it is `live`, that seat's pieces are buttons.
    """
    visible = truth or visible_cards(view, viewer)
    seats = [
        {
            "name": name,
            "whose": "Your" if live and seat == view.seat else whose(name),
            "stacks": [[art_name(card) for card in cards] for cards in visible[seat]],
            "holding": view.in_hand[seat],
            "finished": view.finished[seat],
        }
        for seat, name in enumerate(names)
    ]
    return {
        "view": "swap",
        "sheet": [art_name(card) for card in view.sheet],
        "seats": seats,
        "front": view.seat,
        "live": live,
        "reveal": truth is not None,
    }


def standing(game: swap.Game) -> Data:
    """Whose turn it is, and who has won."""
    return {"turn": game.to_move[0] if len(game.to_move) == 1 else None, "winner": game.winner}


def describe(
    before: swap.Game, seat: int, move: swap.Move, after: swap.Game, names: Sequence[str]
) -> Data:
    """A move in words, and what to animate. All of it is public."""
    name = names[seat]
    if isinstance(move, swap.Look):
        event: Data = {"seat": seat, "stack": move.stack}
        text = turn = f"{name} picked up stack {move.stack + 1}."
    else:
        event = {"seat": seat, "stack": before.holding[seat]}
        event |= {"give": art_name(move.give), "take": art_name(move.take)}
        text = f"{name} gave {move.give} and took {move.take}."
        turn = turn_in_words(name, event["stack"], move.give, move.take)
    if before.finished == after.finished:
        return {**event, "text": text, "turn": turn}
    ding = f" Ding! The {after.stacks[seat][event['stack']][0].character} set is done."
    return {**event, "text": text + ding, "turn": f"{turn} Ding!", "ding": True}


def turn_in_words(name: str, stack: int, give: object, take: object) -> str:
    """Both halves of a turn, for someone who did not watch it."""
    return f"{name} gave {give} and took {take} (stack {stack + 1})."


def ending(game: swap.Game, names: Sequence[str]) -> str:
    """How the game ended."""
    if game.winner is None:
        return f"It is a draw: nobody finished in {counted(int(game.rounds_played), 'round')}."
    name = names[game.winner]
    if name != YOU:
        return f"{name} wins!"
    return "You win!" if game.house_rule else "You win! Every stack is a set."


def art_names(game: swap.Game) -> list[str]:
    """Every card of this game, which tells nobody where any of them is."""
    return ["back", *(art_name(card) for card in cards_of(game.characters))]


def picture(
    game: swap.Game,
    visible: Visible,
    names: Sequence[str],
    front: int,
    caption: str = "",
) -> str:
    """The same table as a still picture."""
    svg = table_picture(game.sheet, visible, seat=front, names=names, caption=caption)
    return art.image_tag(svg, f"A table of Cookie Swap. {caption}".strip())


def looking_back(game: swap.Game, names: Sequence[str], seat: int, *, truth: bool) -> Data:
    """The table in a replay: the whole truth, or all that one seat knew."""
    viewer, stacks = Viewer((seat,), seat, memory_aid=True), game.stacks if truth else None
    return scene(game.view(seat), names, viewer, truth=stacks, live=False) | standing(game)


def whole_picture(game: swap.Game, names: Sequence[str], seat: int, caption: str) -> str:
    """A still picture with every card face up."""
    return picture(game, game.stacks, names, seat, caption)
