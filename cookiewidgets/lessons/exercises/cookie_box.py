"""Lesson 2: How few moves fill the box?"""

from typing import Any

from ... import box
from ...engine.words import counted
from ..judging import NotYet, Right, Wrong, exercise, question


def meet_par(puzzle: Any, advice: str) -> None:
    start = puzzle.grid
    for move in reversed(puzzle.moves):  # Each move is its own undoing.
        start = move.applied_to(start)
    par, made = len(box.solve(start, puzzle.order)), len(puzzle.moves)
    if puzzle.matches and made > par:
        raise Wrong(f"It matches, but in {made} moves, and par is {par}. {advice} Start over.")
    if made > par:
        raise Wrong(f"That is more than {par} moves. Finish anyway, or start over. {advice}")
    if made == par and not puzzle.matches:
        raise Wrong(f"That is {par} moves, and no match. Finish anyway, or start over. {advice}")
    if not puzzle.matches:
        raise NotYet(f"Match the order in {counted(par, 'move')}. You have made {made}.")


@exercise("Every cookie that you need is already face up. Find two that want each other's places.")
def switches_only(puzzle: Any) -> str:
    meet_par(puzzle, "Look for a switch that puts two cells right at once.")
    return "One switch fixed two cells, and a loop of three cells took just two more."


@exercise(
    "The last token has no Crescent on either face. Which tokens do?",
    "Take the Crescent from under a cell that is right. Then what can fill the hole?",
)
def one_cell_wrong(puzzle: Any) -> str:
    meet_par(puzzle, "A cell can show the right cookie, and still hold the wrong token.")
    return "You had to spoil a right cell to fix the wrong one. Looking close is not being close."


@exercise("Plan before you touch: choose a token for every cell, and favor those already face up.")
def par_eight(puzzle: Any) -> str:
    meet_par(puzzle, "Try giving a different token to a cookie that appears twice.")
    return "That is a perfect solution. No computer can do it in fewer."


question(
    "judge_the_ring",
    "Compare the left column of the box with the left column of the order.",
    {
        "Bo wins the card": "All the right cookies are there. Is each one in the right cell?",
        "Play goes on with this order": "A bell always ends the round, whether right or wrong.",
        "A mistake, and a new order": Right(
            "The box is the order's mirror image, which is no match. The card goes to nobody."
        ),
        "Bo is out": "It is no match, true. But how many mistakes does it take to be out?",
    },
)

question(
    "seven_wrong",
    "A flip changes one cell, and a switch two. How many could three moves change, at most?",
    {
        "3": "Three moves touch at most six cells, and one would still be wrong.",
        "4": Right(
            "Three moves reach six cells at most, so it takes four, however clever you are."
        ),
        "7": "That is one move a cell. But a switch can put two cells right at once.",
        "14": "That is a switch and a flip for every cell. With luck, how few might do?",
    },
)
