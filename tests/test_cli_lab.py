"""`cookiewidgets lab`, and what every subcommand shares."""

import errno
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from cookiewidgets.cli import lab, main, parse
from jupyter_lab import Lab, serving

COMMAND = [sys.executable, "-m", "cookiewidgets"]
FOR_LEARNERS = ["00-start.ipynb", "01-odds.ipynb", "bots/mine.py"]
NOT_FOR_LEARNERS = ["instructor/answers.ipynb", ".ipynb_checkpoints/a.ipynb", "bots/__pycache__/a"]


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A small installed course, and an empty working folder."""
    package = tmp_path / "installed" / "cookiewidgets"
    for name in FOR_LEARNERS + NOT_FOR_LEARNERS:
        path = package / "notebooks" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(name)
    monkeypatch.setattr(lab, "PACKAGE", package)
    monkeypatch.chdir(tmp_path)
    return package / "notebooks"


def contents(folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def refusal(capsys, *arguments):
    assert main(["lab", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_copies_only_what_is_for_learners(course, capsys):
    assert main(["lab", "--copy-only"]) == 0
    assert contents("cookie-course") == {name: name for name in FOR_LEARNERS}
    assert "3 new files" in capsys.readouterr().out


def test_finds_the_course_beside_the_package_in_a_checkout(course):
    course.rename(course.parent.parent / "notebooks")
    assert main(["lab", "week 1/café", "--copy-only"]) == 0
    assert sorted(contents("week 1/café")) == FOR_LEARNERS


def test_keeps_a_learners_work_and_restores_what_is_missing(course, capsys):
    main(["lab", "mine", "--copy-only"])
    Path("mine/00-start.ipynb").write_text("my answers")
    Path("mine/01-odds.ipynb").unlink()
    assert main(["lab", "mine", "--copy-only"]) == 0
    assert contents("mine")["00-start.ipynb"] == "my answers"
    assert contents("mine")["01-odds.ipynb"] == "01-odds.ipynb"
    assert "Kept your 00-start.ipynb" in capsys.readouterr().out


def test_refuses_a_file_as_the_folder(course, capsys):
    Path("notes").write_text("mine")
    assert "is a file, not a folder" in refusal(capsys, "notes", "--copy-only")
    assert "Cannot write in" in refusal(capsys, "notes/course", "--copy-only")
    assert Path("notes").read_text() == "mine"


def test_refuses_a_folder_where_work_cannot_be_saved(course, capsys, monkeypatch):
    def deny(**_):  # permissions alone would not stop root
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(lab.tempfile, "TemporaryFile", deny)
    assert "(Permission denied). Name a folder of your own" in refusal(capsys, "--copy-only")


def test_says_when_the_notebooks_are_missing(course, capsys):
    (course / "00-start.ipynb").unlink()
    assert "Install cookiewidgets again" in refusal(capsys, "--copy-only")


def test_copies_and_says_how_to_get_a_missing_jupyterlab(course, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    assert "-m pip install jupyterlab" in refusal(capsys)
    assert sorted(contents("cookie-course")) == FOR_LEARNERS


def test_an_option_of_jupyterlab_s_is_told_where_to_go(capsys):
    with pytest.raises(SystemExit):
        main(["lab", "--no-browser"])
    assert "--no-browser. Options for JupyterLab go after --" in capsys.readouterr().err


def test_ctrl_c_is_quiet(course, capsys, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(lab, "copy_course", interrupt)
    assert main(["lab"]) == 130
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("folder", [[], ["mine"]])
def test_options_after_two_dashes_are_passed_on(folder):
    options = parse(["lab", *folder, "--", "--port", "8900", "--copy-only", "--help"])
    assert options.passed_on == ["--port", "8900", "--copy-only", "--help"]
    assert options.folder == Path(*folder or ["cookie-course"])
    assert not options.copy_only


@pytest.mark.parametrize(
    ("arguments", "expected"), [([], "lab +Copy the course"), (["--version"], r"^cookiewidgets \S")]
)
def test_the_command_introduces_itself(arguments, expected):
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, check=True)
    assert re.search(expected, done.stdout)


def test_opens_jupyterlab_on_the_first_notebook(tmp_path):
    folder = tmp_path / "my course"
    command = [*COMMAND, "lab", str(folder), "--", "--no-browser", "--ip=127.0.0.1", "--port=0"]
    with serving(command, tmp_path) as server:
        running = Lab(f"http://127.0.0.1:{server['port']}", server["token"], folder)
        assert running.ask("contents/00-start.ipynb")["content"]["cells"]
        assert Path(server["root_dir"]) == folder
        (launcher,) = tmp_path.glob("runtime/jpserver-*-open.html")
        assert "/lab/tree/00-start.ipynb" in launcher.read_text()
        with build_opener(ProxyHandler({})).open(
            f"{running.url}/lab?token={running.token}"
        ) as page:
            assert "apputils-extension:announcements" in page.read().decode()


def test_a_learners_module_cannot_hide_one_that_jupyterlab_needs(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('imported the homework')")
    command = [sys.executable, "-c", lab.START_LAB, "--version"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert re.match(r"\d+\.\d+", done.stdout)
