import base64
import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cookiewidgets import art

SVG = "{http://www.w3.org/2000/svg}"
HAND = ["red-Cat", "blue-Owl", "yellow-Snowman", "green-Cat"]
SHEET = ["red-Bee", "blue-Bee", "yellow-Pig", "green-Dino"]
PILE = ["back"] * 4
FACES = ["Acorn", "Button", "Crescent"] * 3
ORDER = ["Diamond", "Evergreen", "Flower"] * 3

PICTURES = {
    "cards": art.cards_picture(HAND),
    "no cards": art.cards_picture([]),
    "tray": art.cards_picture(SHEET, tray=True),
    "token": art.token_picture("Acorn", "Flower"),
    "grid": art.grid_picture(FACES, order=ORDER, seat=3),
    "small swap": art.swap_picture(SHEET, [("Ada", [HAND]), ("Bo", [PILE])], seat=1),
    "large swap": art.swap_picture(SHEET, [("Ada", [HAND, PILE] * 7)] * 5, caption="Go"),
    "small box": art.box_picture(None, [("Ada", FACES, 0, 0)]),
    "large box": art.box_picture(ORDER, [("Ada", FACES, 2, 1)] * 4, caption="Go"),
}


def drawn(picture):
    """The symbols on show, in the sequence drawn."""
    return re.findall(r'href="#cw-([\w-]+)"', picture.split("</defs>")[-1])


def texts(picture):
    return [each.text for each in ElementTree.fromstring(picture).iterfind(f"{SVG}g//{SVG}text")]


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_stands_alone(name):
    root = ElementTree.fromstring(PICTURES[name])
    assert (root.tag, root.get("role")) == (f"{SVG}svg", "img")
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    assert 0 < int(root.get("width")) < 950
    assert root.find(f"{SVG}title").text
    ids = [each.get("id") for each in root.iter() if each.get("id")]
    assert sorted(ids) == sorted(set(re.findall(r"#(cw-[\w-]+)", PICTURES[name])))


def test_everything_is_drawn_in_its_sequence():
    assert drawn(PICTURES["cards"]) == HAND
    assert drawn(PICTURES["grid"]) == FACES + ORDER
    assert drawn(PICTURES["token"]) == ["Flower", "Acorn"]


def test_the_seat_sits_in_front_with_its_rivals_across():
    assert drawn(PICTURES["small swap"]) == HAND + SHEET + PILE
    players = [(name, [PILE]) for name in ["Ada", "Bo", "Cy"]]
    assert texts(art.swap_picture(SHEET, players, seat=1)) == ["Cy", "Ada", "Bo"]


def test_each_baker_has_a_rim_and_a_score():
    assert [PICTURES["large box"].count(rim) for rim in art.RIMS] == [9] * 4
    assert texts(PICTURES["large box"]).count("2 won, 1 mistake") == 4


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.text(st.characters(exclude_categories=[])))
@example('</text><script>"&')
@example("\x00\x1b\ud800\uffff")
@example('url(#cw-nothing) href="#cw-bell"')
def test_text_stays_text(text):
    def tags(words):
        pictures = [
            art.swap_picture(SHEET, [(words, [PILE])] * 2, caption=f"{words}!"),
            art.box_picture(ORDER, [(words, FACES, 0, 0)], caption=f"{words}!"),
        ]
        return [[e.tag for e in ElementTree.fromstring(p.encode()).iter()] for p in pictures]

    assert tags(text) == tags("Ada")


def test_a_name_is_shown_as_typed_or_cut_short():
    names = texts(art.swap_picture(SHEET, [("W" * 100_000, [PILE]), ("<b>&\x07", [PILE])]))
    assert names[0] == "<b>&"
    assert re.fullmatch("W{5,20}\N{HORIZONTAL ELLIPSIS}", names[1])


def test_an_image_tag_carries_its_picture():
    image = ElementTree.fromstring(art.image_tag(PICTURES["token"], '"><b>'))
    kind, data = image.get("src").split(",")
    assert kind == "data:image/svg+xml;base64"
    assert base64.b64decode(data).decode() == PICTURES["token"]
    assert image.get("alt") == '"><b>'


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: art.cards_picture(["Acorn"]), "no card called 'Acorn'"),
        (lambda: art.token_picture("Acorn", "back"), "no cookie called 'back'"),
        (lambda: art.grid_picture(FACES[:8]), "nine faces"),
        (lambda: art.grid_picture(FACES, order=[]), "nine faces"),
        (lambda: art.grid_picture(FACES, seat=-1), "no rim for seat -1"),
        (lambda: art.swap_picture(SHEET, [("Ada", [PILE])] * 2, seat=2), "no seat 2"),
    ],
)
def test_bad_input_names_its_cause(draw, message):
    with pytest.raises(ValueError, match=message):
        draw()
