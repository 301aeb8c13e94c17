"""The sixteen characters of Cookie Swap."""

from . import land, make_believe, water
from .character import Character

__all__ = ["CHARACTERS", "Character"]

CHARACTERS = {
    "Bear": land.bear(),
    "Bee": land.bee(),
    "Bunny": land.bunny(),
    "Cat": land.cat(),
    "Crab": water.crab(),
    "Dino": land.dino(),
    "Fish": water.fish(),
    "Frog": water.frog(),
    "Ghost": make_believe.ghost(),
    "Owl": land.owl(),
    "Pig": land.pig(),
    "Robot": make_believe.robot(),
    "Snail": water.snail(),
    "Snowman": make_believe.snowman(),
    "Turtle": water.turtle(),
    "Whale": water.whale(),
}
