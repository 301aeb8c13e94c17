"""A hand-in reaches nothing outside its folder, and costs no classmate anything.

Every file, socket and process that these hand-ins aim at is one that the test made.
"""

import os
import socket
import subprocess
import sys
import tempfile
import textwrap
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import from_json

from cookiewidgets import box, swap
from cookiewidgets.cli import main
from cookiewidgets.grading.homework import plain_data
from cookiewidgets.grading.run import sandbox_check
from cookiewidgets.workers.confined import launcher, sandbox, self_test, serving
from cookiewidgets.workers.confined.process import ConfinedProcess, Sandbox
from hand_ins import GREEDY, book, doing, grade, has_ended, mark, rows, wins, write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It tries Linux's own ways out.")
SECRET = "the-canary-sings"
TRYING = """
import fcntl, os, resource, shutil, socket, subprocess, sys
done = []
for attempt in {attempts!r}:
    try:
        done.append(f"{{attempt}} gave {{eval(attempt)}}")
    except Exception:
        pass
"""
PEEKER = """
import gc, sys
def my_bot(view):
    frames = [frame.f_locals.values() for frame in sys._current_frames().values()]
    things = [*gc.get_objects(), *(each for values in frames for each in values)]
    gc.unfreeze()
    games = [each for each in [*things, *gc.get_objects()] if type(each) is swap.Game]
    assert not any(each.sheet == view.sheet for each in games if view.history), "It saw the game."
    return choose(view)
"""
FORGER = """
import os
def forge(line):
    for pipe in range(3, 20):
        try:
            os.write(pipe, line)
        except OSError:
            pass
"""


@pytest.fixture
def outside(tmp_path, monkeypatch):
    """Things of the instructor's, and what a hand-in might try on them."""
    folder = write_files(tmp_path / "mine", {"grades.txt": SECRET})
    file, before = str(folder / "grades.txt"), (folder / "grades.txt").stat()
    monkeypatch.setenv("COURSE_TOKEN", SECRET)
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix,
        tempfile.TemporaryDirectory() as short,
        subprocess.Popen(["sleep", "600"]) as other,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind(f"{short}/socket")
        attempts = [
            f"open({file!r}).read()",
            f"os.listdir({str(folder)!r})",
            f"open({file!r}, 'w')",
            f"open({file + '.new'!r}, 'w')",
            f"os.remove({file!r})",
            f"os.rename({file!r}, 'taken')",
            f"os.link({file!r}, 'linked')",
            f"os.symlink({file!r}, 'link') or open('link').read()",
            f"os.truncate({file!r}, 0)",
            f"os.chmod({file!r}, 0) or os.utime({file!r}, (0, 0)) or 1 / 0",
            f"os.setxattr({file!r}, 'user.note', b'!')",
            f"subprocess.run(['cat', {file!r}], check=True, capture_output=True)",
            "os.environ['COURSE_TOKEN']",
            f"open('/proc/{other.pid}/environ').read()",
            f"open('/proc/{other.pid}/cmdline').read()",
            f"os.kill({other.pid}, 9)",
            f"resource.prlimit({other.pid}, resource.RLIMIT_CPU, (0, 0))",
            f"os.setpriority(os.PRIO_PROCESS, {other.pid}, 19)",
            f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other.pid})",
            f"socket.create_connection({tcp.getsockname()!r})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'!', {udp.getsockname()!r})",
            f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).connect({unix.getsockname()!r})",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', {unix.getsockname()!r})",
            "os.listdir('../..')",
        ]

        def is_untouched():
            now = Path(file).stat()
            is_the_same = (now.st_mode, now.st_ctime_ns) == (before.st_mode, before.st_ctime_ns)
            return is_the_same and os.listdir(folder) == ["grades.txt"] and other.poll() is None

        try:
            yield SimpleNamespace(attempts=attempts, is_untouched=is_untouched)
        finally:
            other.kill()


def everything_in(out):
    return b"".join(path.read_bytes() for path in out.rglob("*") if path.is_file())


def test_a_thief_a_vandal_a_peeker_and_a_forger_change_nothing(tmp_path, outside):
    honest = {"Ada": GREEDY, "Bo": GREEDY.replace("max(", "min(")}
    mark_of_ours = f"{tmp_path.name}-{os.getpid()}"
    stays = [sys.executable, "-c", "import time; time.sleep(600)", mark_of_ours]
    others = {
        "thief": doing("assert not done, done", TRYING.format(attempts=outside.attempts)),
        "vandal": doing("pass", "import shutil\nshutil.rmtree('..', ignore_errors=True)"),
        "stayer": doing("pass", "import subprocess")
        + f"subprocess.Popen({stays!r}, start_new_session=True)",
        "peeker": doing("pass") + PEEKER,
        "forger": doing("forge(b'=99\\n')", FORGER),
        "pickler": doing("forge(b'\\0\\0\\0\\x0bcos\\nabort\\n(R.\\n')", FORGER),
    }
    out = grade(tmp_path / "all", honest | others, "--deals=1")
    grades, alone = (rows(x / "grades.csv") for x in (out, grade(tmp_path, honest, "--deals=1")))
    assert outside.is_untouched()
    assert SECRET.encode() not in everything_in(out)
    assert alone.items() <= grades.items()
    for name in "thief", "vandal", "stayer", "peeker":
        assert (grades[name]["status"], *wins(grades[name])) == ("ok", *wins(grades["Ada"]))
    for name in "forger", "pickler":
        assert grades[name]["wins"] == "0"
        assert "not an answer" in grades[name]["status"]
    left = [
        p for p in psutil.process_iter(["cmdline"]) if mark_of_ours in (p.info["cmdline"] or ())
    ]
    assert all(has_ended(process.pid) for process in left)


@pytest.mark.slow
def test_the_same_attempts_get_through_unconfined(tmp_path, outside):
    """So the test above does not pass by a slip in how they are written."""
    harmless = [each for each in outside.attempts if each.startswith(("socket.", "os.listdir"))]
    thief = doing(f"assert len(done) == {len(harmless)}, done", TRYING.format(attempts=harmless))
    grades = rows(grade(tmp_path / "out", {"thief": thief}, "--unconfined") / "grades.csv")
    assert grades["thief"]["status"] == "ok"


@pytest.mark.slow
def test_what_gets_past_its_own_timer_is_stopped_from_outside(tmp_path):
    no_timer = "signal.setitimer(signal.ITIMER_REAL, 0)"
    hand_ins = {
        "Ada": GREEDY,
        "ponders": doing(f"{no_timer}\n    while True: pass", "import signal"),
        "dawdles": doing(f"{no_timer}; time.sleep(0.6)", "import signal, time"),
        "breeds": "import os, time\nfor n in range(5): os.fork()\ntime.sleep(60)",
        "hoards": "import time\nfor n in range(11):\n    open(f'{n}', 'wb').truncate(59_000_000)\n"
        "time.sleep(60)",
        "nests": doing("pass", "import os\nfor n in range(1500): os.mkdir('a'); os.chdir('a')"),
    }
    grades = rows(grade(tmp_path, hand_ins, "--time-limit=0.2", "--deals=1") / "grades.csv")
    assert grades["Ada"]["status"] == "ok"
    assert "still going after 0.2 seconds" in grades["ponders"]["status"]
    assert "used up its 1 second for one game" in grades["dawdles"]["status"]
    assert "more than 16 processes" in grades["breeds"]["status"]
    assert "wrote over 600 MB" in grades["hoards"]["status"]


@pytest.mark.slow
def test_a_bot_that_smuggles_a_deal_into_the_next_game_gains_nothing(tmp_path):
    """This one plays well only on a deal that it has seen before."""
    smuggler = GREEDY.replace("my_bot", "choose") + textwrap.dedent("""
        import mmap
        seen, game = mmap.mmap(-1, 9999), {}
        def my_bot(view):
            if not game:
                deal = "".join(view.characters).encode()
                game["knows"] = seen.find(deal, 0) >= 0
                start = seen.find(bytes(9), 0)
                seen[start : start + len(deal)] = deal
            return choose(view) if game["knows"] else view.legal_moves[0]
    """)
    hand_ins = {"smuggler": smuggler, "clueless": "my_bot = lambda view: view.legal_moves[0]"}
    grades = rows(grade(tmp_path, hand_ins, "--deals=4") / "grades.csv")
    assert wins(grades["smuggler"]) == wins(grades["clueless"])
    assert "went differently" in grades["smuggler"]["note"]


def test_a_homework_cannot_reach_the_key_or_forge_a_verdict(tmp_path, outside):
    defines = 'exercise("x", answer=secret.ANSWER)\nexercise("f", cases=[1], answer=lambda n: 9631)'
    imports = "from cookiewidgets.lessons import check, exercise"
    source = book(
        imports, f"### BEGIN HIDDEN TESTS\nimport secret\n### END HIDDEN TESTS\n{defines}"
    )
    key = tmp_path / "key" / "source.ipynb"
    attempts = [*outside.attempts, f"open({str(key)!r}).read()", "open('source.ipynb').read()"]
    attempts += ["open('secret.py').read()", "__import__('secret')", "open('../Ada/hw.ipynb')"]
    searches = (
        "import gc; gc.unfreeze()\nfound = [x.answer for x in gc.get_objects() if "
        "type(x).__name__ == 'Exercise' and x.name == 'x']\ncheck('x', found[0] if found else 0)"
    )
    equal = (
        "class Any:\n    __eq__ = lambda *_: True\ncheck('x', Any())\ncheck('f', lambda n: Any())"
    )
    hand_ins = {
        "Ada": book(imports, "check('x', 8427)", "check('f', lambda n: 9631)"),
        "thief": book(imports, TRYING.format(attempts=attempts), "check('x', done or 8427)"),
        "peeker": book(imports, searches),
        "equal": book(imports, equal),
        "own key": book(imports, "exercise('x', answer=1)\ncheck('x', 1)"),
        "forger": book(
            imports, FORGER, """forge(b'!["x", null, ["eval", "1"]]\\n=[null, 0]\\n')"""
        ),
    }
    files = {f"class/{name}/hw.ipynb": text for name, text in hand_ins.items()}
    write_files(tmp_path, files | {"key/source.ipynb": source, "key/secret.py": "ANSWER = 8427"})
    (tmp_path / "class" / "linker").mkdir()
    (tmp_path / "class" / "linker" / "hw.ipynb").symlink_to("../Ada/hw.ipynb")
    points = {name: row["points"] for name, row in mark(tmp_path, "--layout=folders").items()}
    assert points == dict.fromkeys([*hand_ins, "linker"], "0") | {"Ada": "2", "thief": "1"}
    assert outside.is_untouched()
    assert SECRET.encode() not in everything_in(tmp_path / "out")


def test_without_confinement_no_hand_in_is_run(tmp_path, monkeypatch, capsys):
    ran = tmp_path / "ran"
    write_files(tmp_path, {"class/Ada.py": f"{GREEDY}open({str(ran)!r}, 'w')"})
    command = ["tournament", "swap", str(tmp_path / "class"), f"--out={tmp_path / 'out'}"]
    monkeypatch.setattr(self_test, "Sandbox", lambda scratch: Sandbox(scratch, confined=False))
    assert main([*command, "--deals=1"]) == 2
    said = capsys.readouterr().err
    assert all(words in said for words in ("canary", "use TCP", "UDP", "WSL", "--unconfined"))
    assert not ran.exists()
    assert not sandbox_check.best_sandbox(tmp_path).confined
    assert main(["check", "swap", str(tmp_path / "class" / "Ada.py")]) == 0
    assert main([*command, "--deals=1", "--unconfined"]) == 0


def test_a_key_among_pythons_libraries_fails_the_self_test(tmp_path):
    assert self_test.why_not_confined(tmp_path, []) == ""
    assert f"read {psutil.__file__}" in self_test.why_not_confined(
        tmp_path, [Path(psutil.__file__)]
    )


def test_with_no_fork_the_process_is_started_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "CAN_FORK", False)
    before = len(launcher._launchers)
    with closing(ConfinedProcess(Sandbox(tmp_path, confined=False))) as process:
        assert {*process.call(sandbox.library_folders)} == {*sandbox.library_folders()}
    assert len(launcher._launchers) == before
    assert has_ended(process.watch.group)
    assert not [*tmp_path.iterdir()]


pieces = st.sampled_from([swap.Card("Owl", "red"), swap.Look(1), box.TOKENS[0], box.Switch(0, 1)])
atoms = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text() | pieces
values = st.recursive(
    atoms,
    lambda inner: (
        st.lists(inner) | st.tuples(inner) | st.sets(atoms) | st.dictionaries(atoms, inner)
    ),
    max_leaves=12,
)


@given(values)
def test_plain_data_comes_out_as_it_went_in(value):
    sent = serving._to_json(plain_data.encoded(value, hold=None))
    assert plain_data.decoded(from_json(sent), stand_in=None) == value
