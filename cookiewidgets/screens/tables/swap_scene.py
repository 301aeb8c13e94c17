"""A position of Cookie Swap, as the front end draws it."""

from collections.abc import Sequence

from ... import art, swap
from ...engine.words import counted
from ...swap.cards import Cards, art_name, cards_of
from ...swap.picture import table_picture
from ..screen import Data
from .players import YOU, whose


def visible_cards(
    game: swap.Game, viewer: int | None, *, reveal: bool, memory_aid: bool
) -> Sequence[Sequence[Cards]]:
    """The cards that show in each stack. A `viewer` of None is someone who only watches."""
    if reveal:
        return game.stacks
    view = game.view(viewer or 0)
    known = view.shown if viewer is None else view.known

    def in_sight(seat: int, stack: int) -> bool:
        in_hand = seat == viewer and stack == view.holding
        return memory_aid or in_hand or stack in view.finished[seat]

    return [
        [cards if in_sight(seat, stack) else () for stack, cards in enumerate(row)]
        for seat, row in enumerate(known)
    ]


def scene(
    game: swap.Game,
    names: Sequence[str],
    *,
    viewer: int | None,
    front: int,
    reveal: bool,
    memory_aid: bool,
    live: bool = False,
) -> Data:
    """The table, with seat `front` nearest. If it is `live`, that seat's pieces are buttons."""
    visible = visible_cards(game, viewer, reveal=reveal, memory_aid=memory_aid)
    seats = [
        {
            "name": name,
            "whose": "Your" if live and seat == front else whose(name),
            "stacks": [[art_name(card) for card in cards] for cards in visible[seat]],
            "holding": game.holding[seat],
            "finished": game.finished[seat],
        }
        for seat, name in enumerate(names)
    ]
    return {
        "view": "swap",
        "sheet": [art_name(card) for card in game.sheet],
        "seats": seats,
        "front": front,
        "live": live,
        "reveal": reveal,
        "turn": game.to_move[0] if len(game.to_move) == 1 else None,
        "winner": game.winner,
    }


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
    visible: Sequence[Sequence[Cards]],
    names: Sequence[str],
    front: int,
    caption: str = "",
) -> str:
    """The same table as a still picture."""
    svg = table_picture(game.sheet, visible, seat=front, names=names, caption=caption)
    return art.image_tag(svg, f"A table of Cookie Swap. {caption}".strip())


def looking_back(game: swap.Game, names: Sequence[str], seat: int, *, truth: bool) -> Data:
    """The table in a replay: the whole truth, or all that one seat knew."""
    return scene(game, names, viewer=seat, front=seat, reveal=truth, memory_aid=True)


def whole_picture(game: swap.Game, names: Sequence[str], seat: int, caption: str) -> str:
    """A still picture with every card face up."""
    return picture(game, game.stacks, names, seat, caption)
