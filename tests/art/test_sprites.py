import re
from xml.etree import ElementTree

import pytest

from cookiewidgets.art import sprite
from cookiewidgets.art.cards import CARDS, PARTS
from cookiewidgets.art.sprites import SYMBOLS


def parsed(names):
    return ElementTree.fromstring(f"<defs>{sprite(names)}</defs>")


def test_there_is_a_symbol_for_everything():
    characters = (
        "Bear Bee Bunny Cat Crab Dino Fish Frog Ghost Owl Pig Robot Snail Snowman Turtle Whale"
    )
    others = "back bell Acorn Button Crescent Diamond Evergreen Flower"
    colors = ["red", "yellow", "green", "blue"]
    cards = {f"{color}-{name}" for color in colors for name in characters.split()}
    assert set(SYMBOLS) == cards | set(others.split())


@pytest.mark.parametrize(
    "names", [[name] for name in SYMBOLS] + [list(SYMBOLS) * 2], ids=lambda n: n[0]
)
def test_a_sprite_holds_just_what_it_needs_once(names):
    ids = [each.get("id") for each in parsed(names).iter() if each.get("id")]
    used = set(re.findall(r"#(cw-[\w-]+)", sprite(names)))
    assert sorted(ids) == sorted(used | {f"cw-{name}" for name in names})


def test_no_part_is_left_over():
    assert {each.get("id") for each in parsed(SYMBOLS)} == {f"cw-{n}" for n in [*SYMBOLS, *PARTS]}


def test_one_replacement_renames_every_id_and_nothing_else():
    markup = sprite(SYMBOLS)
    after = re.findall(r'(?: id="|href="#?|url\(#?)(...)', markup)
    assert after == ["cw-"] * markup.count("cw-")


def test_symbols_have_the_size_of_their_kind():
    for name in SYMBOLS:
        height = 130 if name in CARDS else 100
        assert parsed([name]).find("symbol").get("viewBox") == f"0 0 100 {height}"


def test_the_only_text_is_a_characters_name():
    assert list(parsed(["blue-Owl", "back", "bell", "Acorn"]).itertext()) == ["Owl"]


def test_nothing_depends_on_the_page():
    assert not re.search("filter|class=|style|<image|<script", sprite(SYMBOLS))


def test_the_whole_deck_is_small():
    assert len(sprite(CARDS).encode()) < 45_000


def test_the_sequence_of_names_does_not_matter():
    assert sprite(SYMBOLS) == sprite(reversed(SYMBOLS))


@pytest.mark.parametrize("name", ["pink-Bear", "Bear", "red-blank", '"/><script>'])
def test_an_unknown_name_is_refused(name):
    with pytest.raises(ValueError, match=r"no picture of.*red-Bear"):
        sprite([name])
