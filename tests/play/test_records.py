import json
import os
from pathlib import Path

import pytest

from cookiewidgets import Record, box, simulate, swap
from cookiewidgets.play import record_format
from prepared_games import near_sets, state, wander

FIXTURES = Path(__file__).parents[1] / "fixtures"
SWAP, BOX = FIXTURES / "swap-format-1.json", FIXTURES / "box-format-1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def test_format_1_of_cookie_swap_opens():
    record = Record.load(SWAP)
    assert (record.names, record.winner, len(record.moves)) == (("Zoë", "greedy_bot"), 0, 34)
    assert record.printed == {2: "Any stack will do.\n"}
    assert record.game_at(-1).finished[record.winner] == (0, 1, 2)


def test_format_1_of_cookie_box_opens():
    record = Record.load(str(BOX))
    assert (record.names, record.winner, len(record.moves)) == (("Zoë", "Bo"), 0, 35)
    assert (record.game_at(-1).won, record.game_at(-1).mistakes) == ((4, 1), (0, 1))


@pytest.mark.parametrize(
    "game",
    [
        swap.Game(seed=1),
        wander(swap.Game(3, seed=1, stacks=[1, 2, 5], hot_hands=True, max_rounds=4), 99),
        wander(near_sets(), 9),
        wander(box.Game(3, seed=1, patience=4), 60),
        wander(box.Game(1, seed=1, tokens="AB BC CD DE EF FA AD BE CF", orders=["ABCDEFABC"]), 9),
    ],
)
def test_any_game_opens_as_it_was_saved(game, path):
    names = ['<b>"Zoë"\n \ud800', "小明", ""][: game.players]
    record = Record(game, names=names, printed={0: "hello\r\n"}, fault="It broke.")
    record.save(path)
    assert Record.load(path) == record
    assert state(Record.load(path).game_at(-1)) == state(game)


def test_game_at_gives_every_position_and_the_record_never_changes():
    game = swap.Game(seed=1)
    states = [state(game), *(state(wander(game, 1)) for _ in range(8))]
    record = Record(game)
    wander(game, 1)
    wander(record.game_at(-1), 1)
    assert [state(record.game_at(n)) for n in range(-9, 9)] == states * 2


@pytest.mark.parametrize("fixture", [SWAP, BOX])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_ends_change_nothing(fixture, newline, encoding, path):
    path.write_text(fixture.read_text("utf-8"), encoding, newline=newline)
    assert Record.load(path) == Record.load(fixture)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is damaged: it is empty"),
        (SWAP.read_bytes()[:10], "is damaged: it is cut short"),
        (SWAP.read_bytes()[:-20], "is damaged: it is cut short"),
        (b'{"cells": [], "nbformat": 4}', "is not a saved game"),
        (b"[1, 2]", "is not a saved game"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "is not a saved game"),
        (b"[" * 100_000, "is not a saved game"),
        (b" " * (record_format.MOST_BYTES + 1), "is too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_will_not_open_says_why(content, why, path):
    path.write_bytes(content)
    with pytest.raises(ValueError, match=f"game.json {why}"):
        Record.load(path)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format": 2}, "too new: it has format 2"),
        ({"format": "1"}, "'1', not a format number"),
        ({"game": "chess"}, "another game"),
        ({"names": ["Ada"]}, "a name for each seat"),
        ({"moves": [[1, "look", 0]]}, "move 1, .* not your turn"),
        ({"options": {"max_rounds": 1}}, "move 5, .* game is over"),
        ({"printed": {"x": "y"}}, "is not text"),
    ],
)
def test_a_changed_field_says_what_is_wrong(change, why, path):
    path.write_text(json.dumps(json.loads(SWAP.read_bytes()) | change))
    with pytest.raises(ValueError, match=why):
        Record.load(path)


def test_whole_numbers_may_be_written_with_a_point(path):
    path.write_text(json.dumps(json.loads(BOX.read_bytes(), parse_int=float), sort_keys=True))
    assert Record.load(path) == Record.load(BOX)


def spoiled(thing):
    """The same data with one part replaced by junk, in many ways."""
    yield from (None, -1, 1.5, "junk", [[]], {"a": 1})
    if isinstance(thing, dict):
        yield from ({**thing, key: bad} for key in thing for bad in spoiled(thing[key]))
    elif isinstance(thing, list) and thing:
        yield from ([bad, *thing[1:]] for bad in spoiled(thing[0]))
        yield from ([*thing[:-1], bad] for bad in spoiled(thing[-1]))


@pytest.mark.parametrize("fixture", [SWAP, BOX])
def test_junk_anywhere_in_the_game_is_a_value_error(fixture, path):
    fields = json.loads(fixture.read_bytes())
    for key in ("deal", "moves", "game", "format"):
        for bad in spoiled(fields[key]):
            path.write_text(json.dumps(fields | {key: bad}))
            with pytest.raises(ValueError, match=r"is damaged|another game"):
                Record.load(path)


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_save_that_fails_leaves_the_old_file_and_no_litter(step, path, monkeypatch):
    def disk_full(*args):
        raise OSError(28, "No space left on device")

    path.write_text("precious")
    monkeypatch.setattr(os, step, disk_full)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        Record.load(SWAP).save(path)
    assert (path.read_text(), list(path.parent.iterdir())) == ("precious", [path])


def test_a_record_too_large_to_open_is_not_saved(path):
    with pytest.raises(ValueError, match="too large to save"):
        Record(swap.Game(), fault="x" * record_format.MOST_BYTES).save(path)
    assert not path.exists()


def test_saving_to_the_wrong_place_says_so(tmp_path):
    record = simulate(swap.Game, [swap.bots.greedy_bot] * 2, seed=1)
    with pytest.raises(IsADirectoryError, match="is a folder"):
        record.save(tmp_path)
    with pytest.raises(FileNotFoundError, match="There is no folder"):
        record.save(tmp_path / "missing" / "game.json")


@pytest.mark.skipif(os.name != "posix", reason="needs links, modes and named pipes")
def test_saving_keeps_links_and_modes_and_replaces_only_plain_files(path, tmp_path):
    record, link, pipe = Record.load(BOX), tmp_path / "link.json", tmp_path / "pipe"
    path.touch(0o600)
    link.symlink_to(path)
    record.save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
    assert Record.load(path) == record
    os.mkfifo(pipe)
    with pytest.raises(PermissionError, match="cannot be written over"):
        record.save(pipe)


@pytest.mark.parametrize("game", [swap, box])
def test_rows_hold_every_move_and_go_into_pandas(game):
    import pandas as pd

    record = simulate(game.Game, [game.bots.greedy_bot] * 2, seed=1)
    rows = pd.DataFrame(record.rows())
    assert list(rows["seat"]) == [seat for seat, _ in record.moves]
    assert set(rows[rows["won"]]["seat"]) == {record.winner}
    if game is swap:
        assert (rows["kind"][1], rows["take"][1]) == ("swap", str(record.moves[1][1].take))
