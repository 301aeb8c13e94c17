"""The characters that are not animals."""

from ..pen import INK, beads, both, cheeks, dot, eyes, group, laugh, line, oval, path, slab, smile
from .character import Character, pair, plain, white


def ghost() -> Character:
    crown = "M22 44C18 0 76-2 74 42"
    body = path(
        f"{crown}Q82 41 86 35C95 41 87 54 75 58Q77 74 91 79Q88 91 73 86Q64 99 54 88"
        "Q42 98 36 85Q24 89 24 76L23 61C12 59 4 48 11 42Q16 46 22 44Z"
    )
    return Character(
        body,
        path(f"{crown}Q74 63 49 63T22 44Z", fill="currentColor")
        + line("M30 27q3-9 12-11", width=2.6)
        + white(oval(38, 36, 6.4, 8), oval(58, 36, 6.4, 8))
        + eyes(48, 37, 9.4, 8)
        + cheeks(48, 48, 17)
        + oval(48, 50, 4.4, 5.4, fill=INK)
        + oval(48, 52.6, 2.6, 1.8, fill="#ff8fa3"),
    )


def robot() -> Character:
    head = slab(28, 23, 44, 29, 5)
    arms = pair("M32 57L20 57Q10 57 10 67L10 78L18 78L18 68Q18 65 22 65L32 65Z")
    legs = pair("M35 78L35 87L29 87L29 94L43 94L43 78Z")
    ears = slab(22, 32, 56, 11, 2)
    return Character(
        head
        + ears
        + slab(31, 53, 38, 28, 3)
        + arms
        + legs
        + slab(49, 12, 2, 12, 0)
        + dot(50, 11, 3.4),
        white(ears, dot(50, 11, 3.4), slab(49, 12, 2, 12, 0), slab(41, 61, 18, 11, 3))
        + plain(head)
        + white(dot(40, 34, 6), dot(60, 34, 6))
        + cheeks(50, 45, 15)
        + laugh(50, 42.4)
        + line(both("M10 72L18 72M35 87L43 87"))
        + line("M43.5 67h3l2-3l3 5l2-2h3", INK, 1.4)
        + eyes(50, 34, 10),
    )


def snowman() -> Character:
    head = oval(50, 43, 19, 16)
    hat = slab(39, 9, 22, 17, 2) + slab(27, 24, 46, 4.4, 2.2)
    arms = pair("M31 66L18 59L15 50L13 51L15 58L9 60L10 62L17 61L29 69Z")
    return Character(
        hat + head + oval(50, 75, 25, 20) + arms,
        plain(head)
        + group(hat, fill=INK)
        + line("M40.5 21h19", "currentColor", 3.4)
        + line(both("M28 67L17 60L14 51M17 60L10 61"), "#6b3d1e", 2.8)
        + white(path("M35 54q15 7 30 0l1 6l-2 1l4 13l-7 2l-3-13q-13 2-24-3Z"))
        + line("M41 58v2m7-1v2m7-2v2m7 5l2-.5m-1 5l2-.5", "currentColor", 1.6)
        + beads(INK, 4.6, (49, 71), (49, 79), (49, 87))
        + eyes(50, 38, 8, 5.6)
        + cheeks(50, 46, 13)
        + path("M49 41l10 3l-10 2.4Z", fill="#f58220", stroke="#fff", stroke_width=0.8)
        + smile(49, 49.4, 8),
    )
