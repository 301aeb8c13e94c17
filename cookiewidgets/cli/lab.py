"""Copy the course to a folder of your own and open it in JupyterLab."""

import argparse
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
JUPYTER_FILES = PACKAGE / "cli" / "jupyter"
FIRST_NOTEBOOK = "00-start.ipynb"
LEFT_OUT = {"instructor", "__pycache__"}

# Like `python -m jupyterlab`, but a learner's random.py in the working folder cannot break it.
START_LAB = (
    "import sys; sys.path[:] = filter(None, sys.path); from jupyterlab.labapp import main; main()"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=Path("cookie-course"),
        help="where your copy goes; no file in it is overwritten (default: %(default)s)",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    parser.epilog = "Options after -- go to JupyterLab: cookiewidgets lab -- --port=8900"
    parser.set_defaults(passed_on=[])


def run(options: argparse.Namespace) -> int:
    folder = Path(os.path.expanduser(options.folder)).absolute()
    course = find_course()
    prepare(folder)
    copy_course(course, folder)
    return 0 if options.copy_only else open_lab(folder, options.passed_on)


def find_course() -> Path:
    """The notebooks are inside an installed package, and beside it in a checkout."""
    for course in (PACKAGE / "notebooks", PACKAGE.parent / "notebooks"):
        if (course / FIRST_NOTEBOOK).is_file():
            return course
    raise ValueError(f"The notebooks are missing from {PACKAGE}. Install cookiewidgets again.")


def prepare(folder: Path) -> None:
    """Make the folder, and be sure that a learner can save work in it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except FileExistsError:
        raise ValueError(f"{folder} is a file, not a folder. Choose another name.") from None
    except OSError as error:
        raise ValueError(
            f"Cannot write in {folder} ({error.strerror}). "
            "Name a folder of your own: cookiewidgets lab FOLDER"
        ) from None


def course_files(course: Path) -> list[Path]:
    """What a learner gets: no instructor's material, checkpoints or other hidden files."""
    names = (path.relative_to(course) for path in course.rglob("*") if path.is_file())
    return sorted(
        name
        for name in names
        if not any(part in LEFT_OUT or part.startswith(".") for part in name.parts)
    )


def copy_course(course: Path, folder: Path) -> None:
    """Copy the files that the folder lacks, and say which were kept."""
    names = course_files(course)
    kept = [name for name in names if not copy_if_new(course / name, folder / name)]
    copied = len(names) - len(kept)
    print(f"The course is in {folder} ({copied} new {'file' if copied == 1 else 'files'}).")
    for name in kept:
        print(f"Kept your {name}")
    if kept:
        print("For a fresh copy of a file, rename yours and run this again.")


def copy_if_new(source: Path, target: Path) -> bool:
    """Copy unless the name is taken. A copy that fails leaves no half of a file behind."""
    if os.path.lexists(target):
        return False
    content = source.read_bytes()
    target.parent.mkdir(parents=True, exist_ok=True)
    file = target.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        target.unlink()
        raise
    return True


def open_lab(folder: Path, lab_options: list[str]) -> int:
    """Run this Python's JupyterLab on the first notebook, until the learner stops it."""
    if find_spec("jupyterlab") is None:
        raise ValueError(
            "JupyterLab is not installed. Open the folder in another notebook program, "
            f'or install it: "{sys.executable}" -m pip install jupyterlab'
        )
    command = [sys.executable, "-c", START_LAB, f"--ServerApp.root_dir={folder}"]
    command.append(f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}")
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in lab_options:
        command.append("--allow-root")
    command += lab_options
    # That folder holds our extension, and turns off the news pop-up, which covers the table.
    environment = os.environ | {
        name: os.pathsep.join(filter(None, [os.environ.get(name), str(JUPYTER_FILES)]))
        for name in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH")
    }
    print("Opening JupyterLab. To stop it, press Ctrl-C twice.", flush=True)
    if sys.platform != "win32":
        os.execve(sys.executable, command, environment)  # It takes over, and handles Ctrl-C itself.
    return subprocess.call(command, env=environment)
