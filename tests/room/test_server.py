"""The real command, spoken to over real sockets on loopback."""

import asyncio
import json
import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
import websocket

from cookiewidgets.cli import main
from cookiewidgets.room.network import addresses, admission, hub
from cookiewidgets.room.people import Refused
from cookiewidgets.room.storage.store import Store
from room_in_memory import IMPORTS, Lecture, rows_of
from rooms import AS_ON_WINDOWS, Device, crowded, hello_from, host, running_room, some_move, student

POLL = IMPORTS + "question('q', options=['A', 'B'], answer='B')"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room"), POLL) as server:
        lecturer = host(server)
        lecturer.send("start")
        lecturer.until(lambda frame: frame["state"]["phase"] == "open")
        yield server


def fetch(server, path, **headers):
    request = Request(urljoin(server.join, path), headers=headers)
    with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
        return reply.read()


def vote(device, option):
    device.send("choose", option=option)
    device.until(lambda frame: frame["screen"]["choice"] == option)


def why_outside(device):
    return device.until(lambda frame: frame["outside"])["outside"]


def name_inside(device):
    return device.until(lambda frame: frame["you"])["you"]["name"]


def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_a_phone_s_page_is_small_and_the_same_for_any_code(server):
    page = fetch(server, server.code)
    assert len(page) < 300_000
    assert page == fetch(server, "AAAAA") == fetch(server, "./")
    assert server.secret.encode() not in page + fetch(server, "host")


def test_the_host_s_powers_need_the_secret(server):
    for guess in ["", "0" * 32, None, server.code]:
        assert [*Device(server, {"secret": guess}).frame] == ["refused"]
    with pytest.raises(HTTPError, match="403"):
        fetch(server, "files/people.csv")
    ada = student(server, "=Ada")
    for command in ("reveal", "next", "remove", "lock"):
        ada.send(command, person=1, on=True, secret="")
    vote(ada, "A")
    assert host(server).frame["state"]["phase"] == "open"
    people = rows_of(fetch(server, "files/people.csv", **{"X-Room-Secret": server.secret}))
    assert "'=Ada" in [row["name"] for row in people]


def test_another_site_s_page_cannot_connect(server):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Device(server, hello_from(server, "Ada"), origin="http://127.0.0.1:1")


def test_a_typed_code_may_be_in_any_case(server):
    hello = {**hello_from(server, "Bo"), "key": ""}
    assert "code" in Device(server, {**hello, "code": "AAAAA"}).frame["outside"]
    assert "you" in Device(server, {**hello, "code": f" {server.code.lower()}"}).frame


def test_guessing_codes_is_limited_and_keeps_out_nobody_with_the_link(tmp_path):
    entrance = admission.Door(Lecture(tmp_path, POLL).store)
    for _ in range(admission.WRONG_AT_ONCE):
        with pytest.raises(Refused, match="not this room's code"):
            entrance.check_code("AAAAA", "", 100)
    with pytest.raises(Refused, match="Too many"):
        entrance.check_code(entrance.code, "", 100)
    entrance.check_code("", entrance.key, 100)
    entrance.check_code(entrance.code, "", 102)


def test_nonsense_and_long_messages_cost_only_their_sender(server):
    ada = student(server, "Ada")
    for text in [
        "",
        "7",
        "[1]",
        '"x"',
        "[" * 2000,
        '{"step":0}',
        '{"step":0,"type":[],"option":{}}',
    ]:
        ada.socket.send(text)
    vote(ada, "B")
    for hello in [7, [], {"token": 1}]:
        assert [*Device(server, hello).frame] == ["refused"]
    assert "code" in why_outside(Device(server, {"token": "x" * 20, "name": "A", "key": "\u00e9"}))
    ada.socket.send("x" * 3000)
    with pytest.raises((json.JSONDecodeError, OSError, websocket.WebSocketException)):
        ada.until(lambda _: False)
    vote(Device(server, ada.hello), "A")


def test_a_flood_that_reads_nothing_is_held_back_while_others_are_answered(server):
    flooder = student(server, "Flood")
    for option in "AB" * 1000:
        flooder.send("choose", option=option)
    flooder.socket.send("x" * 3000)  # If the server had got this far, it would have hung up.
    bo = student(server, "Bo")
    for option in "AB" * 10:
        vote(bo, option)
    assert [here for _, name, here in host(server).frame["people"] if name == "Flood"] == [True]
    flooder.close()


def test_someone_who_joined_again_after_a_removal_is_brought_back_as_one_person(server):
    lecturer, dee = host(server), student(server, "Dee")
    vote(dee, "B")
    number = lecturer.until(lambda frame: frame["people"][-1][1] == "Dee")["people"][-1][0]
    lecturer.send("remove", person=number)
    assert "removed" in why_outside(dee)
    dee.close()
    again = Device(server, dee.hello | {"name": " dee"})
    assert again.until(lambda frame: frame["screen"])["screen"]["choice"] == "B"
    lecturer.send("remove", person=number)
    assert "removed" in why_outside(again)
    again.close()
    again = Device(server, dee.hello | {"name": "Dee again"})
    vote(again, "A")
    lecturer.send("restore", person=number)
    again.until(lambda frame: frame["screen"] and frame["screen"]["choice"] == "B")
    assert [name for name in players(server) if "Dee" in name] == [name_inside(again)] == ["Dee"]


def test_a_removed_person_is_told_and_a_locked_room_lets_the_others_back(server):
    lecturer, ada, troll = host(server), student(server, "Cy"), student(server, "Troll")
    people = lecturer.until(lambda frame: frame["people"][-1][1] == "Troll")["people"]
    lecturer.send("lock", on=True)
    lecturer.send("remove", person=people[-1][0])
    assert "removed" in why_outside(troll)
    assert "locked" in Device(server, troll.hello).frame["outside"]
    assert Device(server, {"token": ada.hello["token"]}).frame["you"]["name"] == "Cy"
    lecturer.send("restore", person=people[-1][0])
    assert name_inside(troll) == "Troll"
    lecturer.send("lock", on=False)
    lecturer.until(lambda frame: not frame["state"]["locked"])


def test_after_a_kill_the_same_command_brings_back_every_move_that_was_shown(tmp_path):
    with running_room(tmp_path, IMPORTS + "cw.CookieBox(game=box.Game())") as server:
        ada, bo = student(server, "Ada"), student(server, "Bo")
        ada.send("start")
        ada.until(lambda frame: frame["screen"] and frame["screen"]["scene"]["order"])
        for n in range(1, 6):
            move = some_move(ada.frame["screen"]["scene"])
            ada.send(move.pop("type"), **move)
            ada.until(lambda frame, n=n: f'"n": {n}' in json.dumps(frame))
        server.kill()
        before = server.join, server.host, ada.frame["screen"]["scene"]["seats"]
        server.start()
        back = Device(server, {"token": ada.hello["token"]}).frame["screen"]["scene"]["seats"]
        assert (server.join, server.host, back) == before
        stored = [path.read_bytes() for path in tmp_path.glob("room-lecture.*")]
        assert bo.hello["token"].encode() not in b"".join(stored)


def test_a_room_answers_with_more_sockets_than_select_takes_on_windows(tmp_path):
    with running_room(tmp_path, AS_ON_WINDOWS + POLL) as server:
        with crowded(server):
            host(server).send("start")
            ada = student(server, "Ada")
            ada.until(lambda frame: frame["screen"])
            vote(ada, "B")
        press_ctrl_c(server, None)
        assert server.errors == ""


def players(server):
    with closing(host(server)) as lecturer:
        return [name for _, name, _ in lecturer.until(lambda frame: "people" in frame)["people"]]


def press_ctrl_c(server, lecturer):
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0


def finish(server, lecturer):
    lecturer.send("next")
    lecturer.until(lambda frame: frame["state"]["kind"] is None)


def crash_an_hour_ago(server, lecturer):
    server.kill()
    os.utime(server.folder / "room-lecture.sqlite", (time.time() - 3600,) * 2)


@pytest.mark.parametrize("ending", [press_ctrl_c, finish, crash_an_hour_ago])
def test_the_next_class_gets_a_new_room_and_the_last_is_kept(tmp_path, ending):
    with running_room(tmp_path, POLL) as server:
        student(server, "Ada")
        code = server.code
        ending(server, host(server))
        server.process.kill()
        server.process.wait()
        server.start()
        assert (players(server), server.code == code) == ([], False)
    (kept,) = tmp_path.glob(f"room-lecture-20*-{code}.sqlite")
    with running_room(tmp_path, "lecture.py", "--data", kept.name) as server:
        assert players(server) == ["Ada"]
        lecturer = host(server)
        change_class(lecturer, "new class")
        assert change_class(lecturer, "earlier class", to=code) == code
    with closing(Store(kept)) as store:
        assert store.get("code") == code


def test_a_rehearsal_with_nobody_in_it_is_forgotten_even_after_a_kill(tmp_path):
    with running_room(tmp_path, POLL) as server:
        lecturer = host(server)
        lecturer.send("start")
        lecturer.until(lambda frame: frame["state"]["phase"] == "open")
        server.kill()
        server.start()
        assert host(server).frame["state"]["phase"] == "waiting"
    assert not list(tmp_path.glob("room-lecture-*"))


def test_new_class_starts_afresh_once_and_survives_a_crash_or_a_broken_script(tmp_path):
    with running_room(tmp_path, POLL) as server:
        ada, lecturer = student(server, "Ada"), host(server)
        first = lecturer.until(lambda frame: "className" in frame)["className"]
        (tmp_path / "lecture.py").write_text("1 / 0")
        lecturer.send("new class", code=server.code)
        assert "ZeroDivisionError" in lecturer.until(lambda frame: "notice" in frame)["notice"][1]
        assert players(server) == ["Ada"]
        (tmp_path / "lecture.py").write_text(POLL)
        lecturer.send("new class", code=server.code)
        code = lecturer.until(lambda frame: frame["className"] != first)["invitation"]["code"]
        assert "class is over" in why_outside(ada)
        assert "not this room's code" in student(server, "Late").frame["outside"]
        lecturer.send("new class", code=server.code)
        Device(server, {"token": "b" * 20, "name": "Bo", "code": code})
        server.kill()
        server.start()
        assert (players(server), server.code) == (["Bo"], code)
    assert (tmp_path / f"{first}.sqlite").exists()


def change_class(lecturer, kind, **fields):
    code = lecturer.until(lambda frame: "invitation" in frame)["invitation"]["code"]
    lecturer.send(kind, code=code, **fields)
    return lecturer.until(lambda frame: frame["invitation"]["code"] != code)["invitation"]["code"]


def test_the_host_goes_back_and_forth_between_two_classes_and_their_phones_follow(tmp_path):
    with running_room(tmp_path, POLL) as server:
        ada, lecturer = student(server, "Ada"), host(server)
        lecturer.send("start")
        ada.until(lambda frame: frame["screen"])
        vote(ada, "B")
        change_class(lecturer, "new class")  # Nobody joins this one, so it is passed over.
        second = change_class(lecturer, "new class")
        bo = Device(server, {"token": "b" * 20, "name": "Bo", "code": second})
        assert why_outside(ada)
        (kept,) = tmp_path.glob("room-lecture-*.sqlite")
        kept.rename(tmp_path / "elsewhere")
        lecturer.send("earlier class", code=second, to=server.code)
        assert "moved or deleted" in lecturer.until(lambda frame: "notice" in frame)["notice"][1]
        (tmp_path / "elsewhere").rename(kept)
        change_class(lecturer, "new class")
        earlier = lecturer.until(lambda frame: frame["earlierClasses"][1:])["earlierClasses"]
        assert [(each["code"], each["people"]) for each in earlier] == [
            (second, 1),
            (server.code, 1),
        ]
        for code, back, out in [(server.code, ada, bo), (second, bo, ada), (server.code, ada, bo)]:
            assert change_class(lecturer, "earlier class", to=code) == code
            assert name_inside(back) == back.hello["name"]
            assert "class is over" in why_outside(out)
        assert ada.frame["screen"]["choice"] == "B"
        server.kill()
        server.start()
        assert players(server) == ["Ada"]
    assert [path.stem[-5:] for path in tmp_path.glob("room-lecture-*.sqlite")] == [second]


class Stub:
    def __init__(self):
        self.frames = []
        self.show = self.frames.append


def join_a_room_that_cannot_write(folder, device):
    lecture = Lecture(folder, POLL)
    center = hub.Hub(lecture.room, lecture.store, admission.Door(lecture.store), {}, None)
    lecture.store._db.execute("PRAGMA query_only = ON")
    center.greet(device, {"token": "x" * 20, "name": "Ada", "code": center.door.code})
    asyncio.run(center.run())


def test_what_cannot_be_stored_is_not_shown(tmp_path):
    """In a thread, because Playwright may have left its event loop running in this one."""
    device = Stub()
    with ThreadPoolExecutor() as thread, pytest.raises(OSError, match="cannot be written"):
        thread.submit(join_a_room_that_cannot_write, tmp_path, device).result()
    assert device.frames == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess"], "swap, box, a script"),
        (["missing.py"], "No such file"),
        (["swap", "--url", "example.edu"], "whole address"),
        (["swap", "--port", "70000"], "0 to 65535"),
        (["swap", "--port", "0", "--data", "no/folder.db"], "No such file"),
    ],
)
def test_a_slip_in_the_command_is_named(arguments, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["room", *arguments]) == 2
    assert words in capsys.readouterr().err


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert main(["room", "box", "--port", port, "--data", str(tmp_path / "room")]) == 2
    assert "Choose another with --port" in capsys.readouterr().err


def test_the_address_for_a_class_is_the_real_network_s(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en0": "192.0.2.7", "en1": "192.0.2.1"}
    cards = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in found.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    states = {name: SimpleNamespace(isup=name != "en1") for name in found}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    known = addresses.own_addresses("0.0.0.0", 80)
    assert known == ["http://192.0.2.7:80", "http://172.17.0.1:80"]
    assert "Wi-Fi blocks connections" in addresses.advice(known)
    assert "--host 0.0.0.0" in addresses.advice(addresses.own_addresses("::1", 80))
