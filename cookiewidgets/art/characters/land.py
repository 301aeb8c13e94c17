"""The animals that live on land or fly over it."""

from ..pen import INK, PINK, beads, both, cheeks, dot, eyes, group, line, oval, path, slab, smile
from .character import Character, pair, plain, white


def bear() -> Character:
    head = oval(50, 35, 24, 20)
    ears = dot(29, 18, 8.5) + dot(71, 18, 8.5)
    arms = pair("M37 55C27 54 11 50 10 59C10 67 24 69 35 70Z")
    legs = pair("M34 74C23 80 19 93 29 94C38 95 43 89 47 82Z")
    return Character(
        ears + head + oval(50, 68, 21, 19) + arms + legs,
        plain(ears, head)
        + beads("#fff", 7, (27, 16.5), (73, 16.5), (30, 88), (70, 88), (16, 59), (84, 59))
        + white(oval(50, 42, 10, 8))
        + plain(pair("M50 59L40 54Q37 59 40 65Z"), dot(50, 59, 2.6))
        + eyes(50, 32, 11)
        + cheeks(50, 41, 16.5)
        + oval(50, 38.5, 3.6, 2.6, fill=INK)
        + line("M50 40v3m-4 1q2 3 4-1q2 4 4 1", INK, 1.5),
    )


def bee() -> Character:
    wings = path("M55 54C36 38 35 10 47 10C59 10 56 36 57 54Z") + path(
        "M57 54C66 38 76 17 86 24C96 34 78 48 62 56Z"
    )
    head = dot(27, 70, 17.5)
    feeler = "M21 54Q20 45 14 41"
    return Character(
        wings
        + oval(54, 72, 26, 20)
        + path("M78 68L92 73L78 77Z")
        + head
        + path(f"{feeler}Q22 44 22 54Z")
        + dot(13, 40, 3.4),
        white(wings)
        + line("M52 43Q46 31 47 19M67 44Q74 35 81 31", "currentColor")
        + group(
            path("M50 52.3Q59 72 50 91.7L56 92Q65 72 56 52Z"),
            path("M66 54.3Q73 72 66 89.7L71 87Q77 72 71 57ZM79.5 68.5L92 73L79.5 76.5Z"),
            dot(13, 40, 3.4),
            fill=INK,
        )
        + line(feeler, INK, 2.4)
        + plain(head)
        + eyes(27, 68, 7.5)
        + cheeks(27, 76, 10.5)
        + smile(27, 75, 7),
    )


def bunny() -> Character:
    ears = pair("M37 43C27 30 23 9 33 8C43 8 46 27 46 41Z")
    head = oval(50, 52, 22, 16)
    feet = oval(36, 90, 10, 5) + oval(64, 90, 10, 5)
    return Character(
        ears + head + oval(50, 78, 19, 16) + feet + dot(74, 77, 6.5),
        plain(ears, head)
        + path(both("M39 34C33 26 30 15 34 14C38 14 41 26 41 34Z"), fill=PINK)
        + white(feet, dot(74, 77, 6.5), oval(50, 57, 8, 6))
        + eyes(50, 50, 10)
        + cheeks(50, 57, 14.5)
        + oval(50, 54.4, 2.4, 1.8, fill=INK)
        + line("M46 58q2 3 4-2q2 5 4 2", INK, 1.5),
    )


def cat() -> Character:
    head = path("M17 31L17 10L33 19Q41 17 49 19L65 10L65 31C72 48 56 55 41 55S10 48 17 31Z")
    body = path("M31 50C22 62 15 80 22 90Q24 93 30 93H58C68 82 61 63 51 50Z")
    tail = path("M57 93C92 94 86 70 90 56C93 44 81 42 79 53C76 68 81 82 60 81Z")
    return Character(
        head + body + tail,
        plain(head, oval(33, 88.5, 7, 4.6), oval(49, 88.5, 7, 4.6))
        + path("M21 17v10l8-5ZM61 17v10l-8-5Z", fill=PINK)
        + white(dot(41, 59, 3.6), path("M90 56C93 44 81 42 79 53L78.3 58Z"), oval(41, 44, 9, 6))
        + line("M18 39l7 2m-6 6l6-2M64 39l-7 2m6 6l-6-2M36 21v4m5-5v6m5-5v4", width=1.6)
        + line("M31 89v3m4 0v-3m12 0v3m4 0v-3", width=1.2)
        + eyes(41, 34, 11)
        + path("M38 39.5h6l-3 4Z", fill=INK)
        + line("M36 45q3 3 5-2q2 5 5 2", INK, 1.5),
    )


def dino() -> Character:
    head = "M27 10C38 10 42 18 42 28"
    body = path(
        f"{head}L43 48C58 44 70 51 76 63Q85 66 91 55C93 72 84 80 74 81V89Q74 93 70 93H66"
        "Q62 93 62 89L61 83H47L46 89Q46 93 42 93H38Q34 93 34 89V79C25 70 25 54 27 37"
        "C3 41 4 16 19 15Q22 10 27 10Z"
    )
    plates = path(
        "M45 47Q47 37 52 35Q57 39 58 47Q63 40 69 41Q71 46 69 53Q75 49 80 52L76 63Q66 45 45 47Z"
    )
    return Character(
        plates + body,
        white(plates)
        + plain(path(f"{head}L42.5 40Q34 46 26.5 43L27 37C3 41 4 16 19 15Q22 10 27 10Z"))
        + beads("#fff", 3.4, *((x, 91.5) for x in (36, 40, 44, 64, 68, 72)))
        + eyes(28, 20, 0)
        + cheeks(34, 28, 0)
        + beads(INK, 1.8, (14, 22))
        + line("M15 30q6 3 11-2", INK, 1.8),
    )


def owl() -> Character:
    brow = "M19 10Q31 21 38 18Q50 14 62 18Q69 21 81 10Q75 24 77 40"
    body = path(f"{brow}C84 68 70 86 50 86S16 68 23 40Q25 24 19 10Z")
    wings = pair("M23 45C12 52 8 66 10 78C26 77 35 60 28 49Z")
    feet = oval(38, 89, 6, 4) + oval(62, 89, 6, 4)
    return Character(
        body + wings + feet,
        plain(wings, path(f"{brow}C74 59 26 59 23 40Q25 24 19 10Z"))
        + white(dot(38.5, 35, 11.5), dot(61.5, 35, 11.5))
        + line(both("M17 70Q23 65 23 57"), width=1.6)
        + group(feet, path("M45 43Q50 39 55 43L50 52Z"), fill="#f58220", stroke="#fff")
        + line("M36 89v4m4 0v-4m20 0v4m4 0v-4", width=1.2)
        + eyes(50, 35, 10.5, 10),
    )


def pig() -> Character:
    body = oval(50, 56, 33, 25)
    snout = slab(8, 49, 13, 16, 5)
    ear = path("M27 40Q22 28 25 20Q39 22 44 35Q38 43 27 40Z")
    legs = slab(29, 68, 12, 22, 4) + slab(61, 68, 12, 22, 4)
    curl = dot(87, 40, 6)
    return Character(
        body + snout + ear + legs + curl,
        plain(path("M43 31.6C8 38 8 74 42 80Q56 56 43 31.6Z"), ear)
        + path("M29 26l2 10l8-2Z", fill=PINK)
        + line("M32 87.4h6M64 87.4h6", width=5)
        + white(curl)
        + line("M80 47c13 1 14-11 7-11c-5 0-5 6 0 5", "currentColor")
        + group(snout, fill=PINK, stroke="#fff", stroke_width=1.4)
        + line("M12 55.5v3m5-3v3", INK, 2.2)
        + eyes(30, 50, 0, 7.4)
        + cheeks(39, 59, 0)
        + line("M25 65q5 4 9-2", INK, 1.8),
    )
