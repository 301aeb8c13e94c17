"""The sixteen characters, each drawn within x = 9 to 91 and y = 9 to 94.

A character's `cutter` is its outline, as unpainted shapes that may overlap. The card bakes it and
floods it with patterned icing. Its `icing` goes on top: plain color under the face, then piping.
"""

from dataclasses import dataclass

from .pen import INK, PINK, beads, both, cheeks, dot, eyes, laugh, line, oval, path, slab, smile


@dataclass(frozen=True)
class Character:
    """An outline and its decoration."""

    cutter: str
    icing: str


def _plain(*shapes: str) -> str:
    """Icing in the card's color with no pattern, piped round in white."""
    return f'<g fill="currentColor" stroke="#fff" stroke-width="1.6">{"".join(shapes)}</g>'


def _white(*shapes: str) -> str:
    return f'<g fill="#fff">{"".join(shapes)}</g>'


def _pair(outline: str) -> str:
    return path(both(outline))


def _bear() -> Character:
    head = oval(50, 35, 24, 20)
    ears = dot(29, 18, 8.5) + dot(71, 18, 8.5)
    arms = _pair("M37 55C27 54 11 50 10 59C10 67 24 69 35 70Z")
    legs = _pair("M34 74C23 80 19 93 29 94C38 95 43 89 47 82Z")
    return Character(
        ears + head + oval(50, 68, 21, 19) + arms + legs,
        _plain(ears, head)
        + beads("#fff", 7, (27, 16.5), (73, 16.5), (30, 88), (70, 88), (16, 59), (84, 59))
        + _white(oval(50, 42, 10, 8), _pair("M50 57L41 53Q38 58 41 63Z"))
        + eyes(50, 32, 11)
        + cheeks(50, 41, 16.5)
        + oval(50, 38.5, 3.6, 2.6, fill=INK)
        + line("M50 40v3m-4 1q2 3 4-1q2 4 4 1", INK, 1.5),
    )


def _bee() -> Character:
    wings = path("M50 50C32 34 38 11 51 12C64 13 62 36 56 50Z") + path(
        "M57 50C58 30 76 15 85 25C93 36 76 48 64 52Z"
    )
    head = dot(29, 64, 19)
    feelers = path("M22 48L15 33L17 32L26 47Z") + dot(15, 31, 4)
    return Character(
        wings + oval(54, 68, 29, 23) + path("M80 63L92 70L79 76Z") + head + feelers,
        _white(wings)
        + line("M53 42Q48 30 50 21M64 42Q70 33 78 30", "currentColor")
        + path("M50 45.2Q62 68 50 90.8L57 91Q69 68 57 45Z", fill=INK)
        + path("M68 48Q77 68 68 88L74 84.6Q81 68 74 51.4ZM82.5 64L92 70L82 75Z", fill=INK)
        + line("M24 46L15 31", INK, 2.6)
        + dot(15, 31, 4, fill=INK)
        + _plain(head)
        + eyes(28, 62, 8)
        + cheeks(28, 70, 11.5)
        + smile(28, 69),
    )


def _bunny() -> Character:
    ears = _pair("M37 43C27 30 23 9 33 8C43 8 46 27 46 41Z")
    head = oval(50, 52, 22, 16)
    feet = oval(36, 90, 10, 5) + oval(64, 90, 10, 5)
    return Character(
        ears + head + oval(50, 78, 19, 16) + feet + dot(74, 77, 6.5),
        _plain(ears, head)
        + path(both("M39 34C33 26 30 15 34 14C38 14 41 26 41 34Z"), fill=PINK)
        + _white(feet, dot(74, 77, 6.5), slab(47.5, 57, 5, 6, 1.5))
        + eyes(50, 50, 10)
        + cheeks(50, 57, 14.5)
        + oval(50, 53.5, 2.4, 1.8, fill=INK)
        + line("M45 56.5q3 3 5-1q2 4 5 1", INK, 1.5),
    )


def _cat() -> Character:
    head = path("M17 31L17 10L33 19Q41 17 49 19L65 10L65 31C72 48 56 55 41 55S10 48 17 31Z")
    body = path("M30 50C20 64 17 80 22 93H60C67 80 62 64 52 50Z")
    tail = path("M58 92C92 94 86 70 90 56C93 44 81 42 79 53C76 68 81 82 60 81Z")
    return Character(
        head + body + tail,
        _plain(head)
        + path("M21 17v10l8-5ZM61 17v10l-8-5Z", fill=PINK)
        + _white(oval(33, 89.5, 6, 4), oval(49, 89.5, 6, 4), dot(41, 59, 3.6))
        + _white(path("M90 56C93 44 81 42 79 53L78.3 58Z"))
        + line("M41 73v14M18 39l7 2m-6 6l6-2M64 39l-7 2m6 6l-6-2M36 21v4m5-5v6m5-5v4", width=1.6)
        + eyes(41, 35, 11)
        + path("M38 39h6l-3 4Z", fill=INK)
        + line("M35 44q3 4 6-1q3 5 6 1", INK, 1.5),
    )


def _crab() -> Character:
    claws = _pair("M18 42C5 36 7 17 17 14L21 28L30 17C37 26 34 39 25 42Z")
    arms = _pair("M18 40Q16 56 28 64L33 57Q24 51 25 40Z")
    legs = _pair("M27 66Q15 65 9 74Q18 70 27 72ZM30 76Q20 80 19 91Q25 82 35 81Z")
    stalks = dot(42, 48, 7) + dot(58, 48, 7)
    return Character(
        claws + arms + legs + stalks + oval(50, 68, 27, 19),
        _plain(path("M26 59.5C35 45.5 65 45.5 74 59.5C70 77 30 77 26 59.5Z"))
        + _white(stalks)
        + eyes(50, 48, 7.6, 7)
        + cheeks(50, 61, 14)
        + laugh(50, 60),
    )


def _dino() -> Character:
    body = path(
        "M24 10C35 10 39 17 39 28L41 46C56 42 70 49 76 62Q85 66 91 56C93 72 84 80 73 81V93H61"
        "L59 83H47L45 93H33V79C24 70 23 54 24 37C3 39 4 12 24 10Z"
    )
    plates = path("M43 46L49 34L56 46L66 38L68 52L79 49L76 63L60 55Z")
    return Character(
        plates + body,
        _white(plates.replace("L60 55Z", "C70 50 57 43 43 46Z"))
        + _plain(path("M24 10C35 10 39 17 39 28L40 38Q32 44 24 41V37C3 39 4 12 24 10Z"))
        + beads("#fff", 3.6, *((x, 91.5) for x in (35, 39, 43, 63, 67, 71)))
        + eyes(26, 20, 0)
        + cheeks(32, 28, 0)
        + beads(INK, 1.8, (14, 21))
        + line("M14 29q6 4 11-1", INK, 1.8),
    )


def _fish() -> Character:
    body = path("M9 54C18 24 58 22 72 54C58 86 18 84 9 54Z")
    tail = path("M68 51Q77 34 91 32Q84 54 91 76Q77 74 68 57Z")
    fins = path("M32 33Q42 14 60 17Q55 28 58 38Z") + path("M38 75Q45 89 57 89Q53 80 55 72Z")
    return Character(
        tail + fins + body,
        _plain(tail, fins.replace("Q55 28 58 38Z", "Q55 28 58 37Q46 28 32 33Z").split("/>")[0] + "/>")
        + _plain(path("M9 54Q15 36 31 32Q46 54 31 76Q15 72 9 54Z"))
        + line("M75 50l9-9m-8 13h7m-8 4l9 9M44 27l4-5m2 7l3-5", width=1.6)
        + _white(path("M43 56Q51 47 58 50Q60 62 52 65Q46 63 43 56Z"), dot(25, 48, 6))
        + eyes(24.4, 48, 0, 7)
        + cheeks(30, 60, 0)
        + line("M14 58q4 5 9 2", INK, 1.8),
    )


def _frog() -> Character:
    head = path("M23 35C16 13 44 10 44 28H56C56 10 84 13 77 35C90 63 10 63 23 35Z")
    legs = _pair("M34 72C24 54 7 60 13 75L20 85L9 91L38 92Z")
    return Character(
        head + oval(50, 70, 21, 21) + legs,
        _plain(head)
        + _white(dot(33, 28, 7), dot(67, 28, 7), oval(50, 71, 9, 11))
        + line(both("M33 70Q33 82 39 88L34 90M39 88L40 91M39 88L45 90"))
        + eyes(50, 28, 16.4, 7.4)
        + cheeks(50, 43, 21)
        + line("M36 41q14 14 28 0", INK),
    )


def _ghost() -> Character:
    body = path(
        "M26 42C24 0 76 0 74 42Q82 42 88 36C96 44 86 56 76 60Q77 76 83 88Q74 96 66 85Q58 99 50 86"
        "Q42 99 34 85Q26 96 17 88Q23 76 24 60C14 56 4 44 12 36Q18 42 26 42Z"
    )
    return Character(
        body,
        _plain(path("M26 42C24 0 76 0 74 42C72 62 28 62 26 42Z"))
        + line("M33 25q3-7 10-9")
        + eyes(50, 34, 10, 8)
        + cheeks(50, 43, 15.5)
        + oval(50, 46, 4, 5, fill=INK)
        + oval(50, 48.4, 2.4, 1.8, fill="#ff8fa3"),
    )


def _owl() -> Character:
    body = path("M21 11Q31 19 38 17Q50 14 62 17Q69 19 79 11L77 40C86 70 72 88 50 88S14 70 23 40Z")
    wings = _pair("M23 45C12 52 10 68 13 79C28 76 35 60 28 49Z")
    return Character(
        body + wings + oval(39, 90, 6, 4) + oval(61, 90, 6, 4),
        _plain(wings, path("M21 11Q31 19 38 17Q50 14 62 17Q69 19 79 11L77 40C74 59 26 59 23 40Z"))
        + _white(dot(38.5, 35, 11.5), dot(61.5, 35, 11.5))
        + line(both("M19 70Q24 65 24 57"), width=1.6)
        + line(both("M35 88L35 92M39 88L39 92.5M43 88L43 92"), "#f58220", 3.4)
        + path("M45 43Q50 39 55 43L50 52Z", fill="#f58220")
        + eyes(50, 35, 10.5, 10),
    )


def _pig() -> Character:
    head = oval(35, 50, 24, 22)
    ears = path("M15 40Q8 29 12 20Q24 21 30 31Z") + path("M40 30Q46 20 58 20Q61 31 54 40Z")
    legs = slab(29, 66, 13, 23, 4) + slab(63, 66, 13, 23, 4)
    return Character(
        ears + head + oval(55, 57, 29, 23) + legs + path("M79 47Q82 38 87 37Q94 41 88 47L82 52Z"),
        _plain(ears, head)
        + path("M15 25l2 9l6-5ZM54 25l-2 9l-6-5Z", fill=PINK)
        + line("M32 86h7M66 86h7", width=5)
        + line("M80 50c10-1 11-11 6-10s-1 7 4 6")
        + oval(34, 55, 10, 7.4, fill=PINK, stroke="#fff", stroke_width=1.4)
        + line("M30.5 54v2m7-2v2", INK, 2.6)
        + eyes(34, 44, 11)
        + smile(34, 64.6, 6),
    )


def _robot() -> Character:
    head = slab(28, 23, 44, 29, 5)
    arms = _pair("M32 57L11 57L11 78L18 78L18 64L32 64Z")
    legs = _pair("M35 78L35 87L29 87L29 94L43 94L43 78Z")
    ears = slab(22, 32, 56, 11, 2)
    return Character(
        head + ears + slab(31, 53, 38, 28, 3) + arms + legs + slab(49, 12, 2, 12, 0) + dot(50, 11, 3.4),
        _white(ears, dot(50, 11, 3.4), slab(49, 12, 2, 12, 0), slab(41, 61, 18, 11, 3))
        + _plain(head)
        + _white(dot(40, 34, 6), dot(60, 34, 6), slab(40, 43, 20, 5.4, 2.7))
        + line("M45 43.5v4.4m5 0v-4.4m5 0v4.4", INK, 1)
        + line(both("M11 72L18 72M35 87L43 87"))
        + line("M43.5 67h3l2-3l3 5l2-2h3", INK, 1.4)
        + eyes(50, 34, 10),
    )


def _snail() -> Character:
    body = path("M10 52C9 36 35 36 34 54Q34 72 46 76H74Q82 85 92 87Q88 92 76 92H32C12 92 11 72 10 52Z")
    feelers = path("M16 43L12 26H14L19 42ZM26 42L30 26H32L29 44Z") + dot(13, 25, 3.6) + dot(31, 25, 3.6)
    return Character(
        body + feelers + dot(62, 56, 26),
        _white(feelers)
        + _plain(path("M10 52C9 36 35 36 34 54C35 72 48 82 62 82Q70 82 76 78Q82 85 92 87Q88 92 76 92H32C12 92 11 72 10 52Z"))
        + line("M62 82A26 26 0 1 0 36 56C36 80 77 80 77 56C77 38 51 38 51 55C51 66 66 66 66 56", width=2.8)
        + eyes(22, 53, 5.6, 5.6)
        + cheeks(23, 68, 0) * 0
        + smile(22, 60, 7),
    )


def _snowman() -> Character:
    head = oval(50, 42, 18, 16)
    hat = slab(39, 8, 22, 18, 2) + slab(29, 23, 42, 5, 2.5)
    arms = _pair("M31 65L12 52L10 55L29 69Z")
    return Character(
        hat + head + oval(50, 75, 25, 20) + arms,
        _plain(head)
        + f'<g fill="{INK}">{hat}</g>'
        + line("M40 20.5h20", "currentColor", 3.4)
        + line(both("M28 66L11 53.5"), "#6b3d1e", 3.4)
        + line("M37 56q13 7 26 0m-4 3l3 12", width=5.6)
        + beads(INK, 4.6, (49, 70), (49, 78), (49, 86))
        + eyes(50, 38, 8, 5.6)
        + path("M49 41l12 3.4l-12 2Z", fill="#f58220", stroke="#fff", stroke_width=0.8)
        + smile(49, 49, 8),
    )


def _turtle() -> Character:
    shell = path("M14 67C12 20 68 20 67 67Z")
    head = path("M62 62L66 48C63 28 92 28 92 45C92 55 84 57 79 58Q76 70 64 72Z")
    legs = path("M22 68L18 85H31L35 68Z") + path("M49 68L52 85H65L61 68Z")
    return Character(
        shell + head + legs + path("M16 64L8 73L22 72Z") + slab(14, 63, 54, 8, 4),
        _plain(head, legs)
        + line("M33 43h15l6 11l-6 11H33l-6-11ZM33 43l-4-7m19 7l4-7M27 54H16m38 0h11", width=1.8)
        + line("M16 67.5H66", width=6)
        + eyes(80, 42, 0)
        + cheeks(74, 49, 0)
        + line("M81 50q4 3 8-1", INK, 1.8),
    )


def _whale() -> Character:
    body = path(
        "M9 67C8 36 52 36 61 62Q66 72 73 65L74 55Q62 51 63 38Q73 39 77 46Q82 38 92 39Q93 52 83 56"
        "C84 82 64 91 42 91C22 91 10 84 9 67Z"
    )
    spout = path("M32 43Q31 28 21 29C12 27 18 12 27 18Q32 21 34 27Q36 21 41 18C50 12 56 27 47 29Q37 28 36 43Z")
    return Character(
        body + spout,
        _white(spout)
        + line("M34 38Q32 24 23 23M34 38Q36 24 45 23", "currentColor", 1.6)
        + _plain(path("M9 67C8 52 19 44 31 44Q46 58 42 78L12 77Z"))
        + _white(path("M10.5 75Q40 83 72 81Q61 91 42 91C25 91 14 86 10.5 75Z"))
        + line("M24 81l3 6m6-5l2 7m7-6l1 6", "currentColor", 1.2)
        + _plain(path("M46 74Q47 87 59 86Q60 78 55 73"))
        + eyes(28, 61, 0)
        + cheeks(34, 69, 0)
        + line("M13 68q6 6 13 1", INK, 1.8),
    )


CHARACTERS = {
    "Bear": _bear(), "Bee": _bee(), "Bunny": _bunny(), "Cat": _cat(),
    "Crab": _crab(), "Dino": _dino(), "Fish": _fish(), "Frog": _frog(),
    "Ghost": _ghost(), "Owl": _owl(), "Pig": _pig(), "Robot": _robot(),
    "Snail": _snail(), "Snowman": _snowman(), "Turtle": _turtle(), "Whale": _whale(),
}  # fmt: skip
