"""The rules cards, for the screen and for print."""

SWAP_RULES = (
    "Make every one of your stacks a set: the same character in all four colors.",
    "On your turn, pick up one of your face-down stacks.",
    "Swap one of its cards with one on the Cookie Sheet. You must swap.",
    "If the stack is now a set, it goes face up. Ding! If not, it goes face down again.",
    "A stack that was dealt as a set goes face up when you pick it up, and that is your turn.",
    "The first player with every stack face up wins. A game that drags on is a draw.",
)
HOT_HANDS_RULE = (
    "Hot Hands has no turns: everyone plays at once. To put a stack down, pick up another."
)
BOX_RULES = (
    "Make your nine tokens show the same cookies, in the same places, as the order.",
    "Each token has another cookie underneath. Flip tokens over, and switch them around.",
    "When you match, ring the bell. That stops everyone.",
    "If you are right, you win the order card. If not, it is a mistake, and two put you out.",
    "Whoever rang turns the next order. The tokens stay as they are.",
    "The first player with four cards wins, and so does the last one left.",
)
