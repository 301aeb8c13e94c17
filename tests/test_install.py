"""The product as a stranger gets it: a fresh clone, the README's way in, and the tutorial."""

import os
import subprocess
import sys

import pytest

from manual import ROOT, blocks, in_shell, serve_until

TRY_EVERYTHING = """
from pathlib import Path
import cookiewidgets as cw

home = Path(cw.__file__).parent
assert "site-packages" in home.parts and (home / "py.typed").exists()
for table in (cw.CookieSwap(pace=None), cw.CookieBox(pace=None)):
    table.play(table.game.view(0).legal_moves[0])
    assert "cw-frame" in table._esm and "cw-frame" in table._css
assert cw.check_bot(cw.swap.Game, cw.swap.bots.greedy_bot).ok
"""

pytestmark = [
    pytest.mark.slow,
    pytest.mark.timeout(900),
    pytest.mark.skipif(
        not os.environ.get("CI"),
        reason="Installing afresh is slow. To try it: CI=true make test-all",
    ),
]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """These tests go in order, and each installs into the clone's .venv what the last did not."""
    folder = tmp_path_factory.mktemp("stranger") / "clone"
    run("git", "clone", ROOT, folder, cwd=ROOT)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIP_COMPILE", "false")
        patch.delenv("MAKEFLAGS", raising=False)
        patch.delenv("VENV", raising=False)
        yield folder


def test_the_readme_s_command_opens_the_lessons(clone):
    (command,) = blocks(ROOT / "README.md", "sh")
    options = "ARGS=-- --no-browser --ip=127.0.0.1 --port=0", f"PYTHON={sys.executable}"
    serve_until("is running at", [*command.split(), f"--directory={clone}", *options])
    assert (clone / "cookie-course/00-start.ipynb").is_file()


def test_a_wheel_from_the_git_url_has_the_course_the_tables_and_pages(clone, tmp_path):
    python, command = clone / ".venv/bin/python", clone / ".venv/bin/cookiewidgets"
    run(python, "-m", "pip", "uninstall", "--yes", "cookiewidgets", cwd=tmp_path)
    run(python, "-m", "pip", "wheel", "--no-deps", f"git+{clone.as_uri()}", cwd=tmp_path)
    (wheel,) = tmp_path.glob("cookiewidgets-*.whl")
    run(python, "-m", "pip", "install", f"{wheel}[lab]", cwd=tmp_path)

    run(python, "-c", TRY_EVERYTHING, cwd=tmp_path)
    run(command, "embed", "swap", "-o", "swap.html", "--runtime", "pyodide/", cwd=tmp_path)
    run(command, "print", "box", "-o", "box.html", cwd=tmp_path)
    run(command, "lab", "course", "--copy-only", cwd=tmp_path)
    lessons = sorted((tmp_path / "course").rglob("*.ipynb"))
    assert [path.name for path in lessons] == sorted(p.name for p in ROOT.glob("notebooks/*.ipynb"))
    run(command, "new", "mine", "--lessons", "3", cwd=tmp_path)
    run(command, "lab", "--copy-only", cwd=tmp_path / "mine")
    assert (tmp_path / "mine" / "cookie-course" / "homework" / "hw1.ipynb").is_file()
    assert not list(tmp_path.rglob("guide.md"))
    run(python, "-m", "nbconvert", "--to=html", "--execute", lessons[0], lessons[7], cwd=tmp_path)


def test_the_tutorial_goes_as_it_says(clone):
    page, course = ROOT / "docs/tutorial.md", clone.parent / "stats101"
    install, new, site, mark, mark_again, grade, room = blocks(page, "sh")

    def typed(commands):
        return in_shell(f"source {clone}/.venv/bin/activate\n{commands}", course)

    in_shell(install + new, clone)
    (course / "course.toml").write_text(blocks(page, "toml")[0], "utf-8")
    typed(site)
    assert "Stats 101" in (course / "public/index.html").read_text("utf-8")
    assert blocks(page, "text")[0] in typed(mark)
    decisions = course / "marks/adjustments.csv"
    decisions.write_bytes(decisions.read_bytes().replace(b"total,,,17,10,", b"total,ok,,17,10,"))
    assert "attention" not in typed(mark_again)
    assert ",10,17," in (course / "marks/marks.csv").read_text("utf-8")
    assert "Checked 9 hand-ins. 5 need your attention" in typed(grade)
    assert (course / "results/leaderboard.html").read_text("utf-8").count('class="rank"') == 6
    assert "Join: " in typed(room)
