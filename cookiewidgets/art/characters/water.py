"""The animals of the pond and the sea."""

from ..pen import INK, PINK, beads, both, cheeks, dot, eyes, laugh, line, oval, path, slab, smile
from .character import Character, pair, plain, white


def crab() -> Character:
    claws = pair("M17 42C4 36 7 17 16 13L21 29L32 17C38 27 34 39 25 42Z")
    arms = pair("M17 40Q15 56 28 65L33 57Q24 51 25 40Z")
    legs = pair(
        "M27 68Q13 65 9 74Q9 79 13 76Q18 72 27 75ZM31 77Q20 81 20 91Q23 95 26 90Q28 85 37 83Z"
    )
    stalks = dot(42, 49, 7) + dot(58, 49, 7)
    body = oval(50, 68, 27, 19)
    return Character(
        claws + arms + legs + stalks + body,
        plain(body)
        + white(stalks)
        + beads("#fff", 2.6, (38, 78), (44, 80.5), (50, 81.5), (56, 80.5), (62, 78))
        + eyes(50, 49, 7.6, 7.4)
        + cheeks(50, 66, 15)
        + laugh(50, 64),
    )


def fish() -> Character:
    body = path("M9 54C14 24 58 22 72 54C58 86 14 84 9 54Z")
    tail = path("M71 52Q77 34 90 32Q93 42 85 54Q93 66 90 76Q77 74 71 56Z")
    fins = path(
        "M32 31Q42 14 60 17Q55 28 59 37.5Q47 29 32 31ZM38 77Q45 89 57 89Q53 80 56 72Q48 77 38 77Z"
    )
    return Character(
        tail + fins + body,
        plain(tail, fins, path("M9 54Q12 35 31 31.5Q46 54 31 76.5Q12 73 9 54Z"))
        + plain(path("M44 56Q51 47 58 50Q60 62 52 65Q46 63 44 56Z"))
        + line("M76 50l9-10m-8 14h4m-5 4l9 10M44 27l4-5m2 7l3-5M49 56l5-2m-4 5l3 1", width=1.6)
        + white(dot(25, 48, 6))
        + eyes(24.4, 48, 0, 7.4)
        + cheeks(30, 60, 0)
        + line("M14 58q4 5 9 2", INK, 1.8),
    )


def frog() -> Character:
    head = path("M23 33C16 11 44 8 44 26H56C56 8 84 11 77 33C90 61 10 61 23 33Z")
    legs = pair("M34 74C26 56 7 54 10 67Q14 78 28 86L38 84Z")
    feet = pair("M27 84Q8 85 9 91Q11 93 16 91Q15 96 23 93Q27 97 32 91Q38 86 27 84Z")
    hands = pair("M35 68Q34 80 39 87Q34 93 41 92Q48 94 45 87Q43 78 44 70")
    return Character(
        head + oval(50, 68, 21, 21) + legs + feet + hands,
        plain(head, feet, hands)
        + white(dot(33, 26, 7), dot(67, 26, 7))
        + line(both("M29 74Q24 66 18 65"), width=1.6)
        + eyes(50, 26, 16.4, 7.4)
        + cheeks(50, 41, 21)
        + line("M36 39q14 14 28 0", INK),
    )


def snail() -> Character:
    neck = "M9 54C8 36 38 36 37 56"
    sole = "Q83 85 92 86Q89 93 76 93H34C12 93 14 74 9 54Z"
    feelers = (
        path("M15 44L11 24H13L18 43ZM28 43L32 24H34L31 45Z") + dot(12, 23, 3.4) + dot(33, 23, 3.4)
    )
    return Character(
        path(f"{neck}L46 76H74{sole}") + feelers + dot(63, 56, 26),
        white(feelers)
        + plain(path(f"{neck}C37 72 49 82 63 82Q71 82 77 78{sole}"))
        + line("M37 56C37 80 78 80 78 56C78 38 52 38 52 55C52 66 67 66 67 56", width=3)
        + beads("currentColor", 4, (12, 23), (33, 23))
        + eyes(23, 53, 6.4, 6)
        + line("M15.5 61h1m13 0h1", PINK, 4)
        + smile(23, 60, 6),
    )


def turtle() -> Character:
    shell = path("M14 68C10 18 62 18 60 68Z")
    head = path("M58 65Q73 66 72 52C64 30 94 28 93 46Q93 55 84 58Q82 75 58 73Z")
    legs = path("M20 70Q11 85 18 88Q32 90 33 70ZM45 70Q46 90 60 88Q67 85 58 70Z")
    return Character(
        shell + head + legs + path("M16 66L8 75L22 73Z") + slab(12, 64, 51, 8, 4),
        plain(head, legs, path("M31 43h11l6 9l-6 10H31l-6-10Z"))
        + line("M31 43l-5-9m16 9l5-9M25 52H15m33 0h10M31 62l-2 4m13-4l2 4", width=1.8)
        + plain(slab(11, 65, 53, 7, 3.5))
        + beads("#fff", 2.6, *((x, 68.5) for x in range(17, 60, 7)))
        + eyes(83, 42, 0)
        + cheeks(76.5, 48, 0)
        + line("M83 50q4 3 7-1", INK, 1.8),
    )


def whale() -> Character:
    brow = "M9 68C7 36 52 34 61 63"
    body = path(
        f"{brow}Q66 72 73 65L74 54Q62 50 63 36Q73 37 77 45Q82 36 92 37Q93 51 83 55"
        "C84 82 64 92 42 92C22 92 10 85 9 68Z"
    )
    spout = path(
        "M32 43Q31 27 20 26C11 24 17 10 26 16Q32 20 34 27Q36 20 42 16"
        "C51 10 57 24 48 26Q37 27 36 43Z"
    )
    return Character(
        body + spout,
        white(spout)
        + line("M34 38Q32 22 22 20M34 38Q36 22 46 20", "currentColor", 1.8)
        + path("M9 68C8 56 14 48 22 45Q44 50 46 82L11 77Z", fill="currentColor")
        + white(path("M10.5 76Q40 85 72 82Q61 92 42 92C25 92 14 87 10.5 76Z"))
        + line("M23 83l3 4m6-3l2 5m7-4l1 5", "currentColor", 1.2)
        + plain(path("M46 73Q47 87 60 86Q61 78 56 72"))
        + eyes(29, 62, 0)
        + cheeks(35, 71, 0)
        + line("M14 69q6 6 13 1", INK, 1.8),
    )
