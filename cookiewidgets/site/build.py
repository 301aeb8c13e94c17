"""Writing a whole site: JupyterLite, the notebooks, the two games and the front page."""

import json
import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from html import escape
from pathlib import Path
from string import Template

from .. import art
from ..embed import write_page
from .contents import publish
from .lite import PYODIDE, build_lite

MANIFEST = "cookiewidgets-site.json"


def build_site(
    folder: Path, files: Sequence[Path], title: str, paths: Mapping[str, Sequence[str]]
) -> None:
    """Write the site, or bring up to date one that is there. `paths` names routes through it."""
    earlier = _written_before(folder)
    contents, lessons = publish(files)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch, output = Path(name) / "lite", Path(name) / "site"
        preload = build_lite(contents, output, scratch)
        for game in ("swap", "box"):
            write_page(game, output / f"{game}.html", runtime=PYODIDE)
        preload += _scripts_of_a_lesson(output)
        course = {"lessons": [*map(asdict, lessons)], "paths": paths, "preload": preload}
        (output / "index.html").write_text(_front_page(title, course), "utf-8")
        (output / ".nojekyll").touch()  # Or GitHub Pages would leave out some files.
        _replace(folder, earlier, output)


def _scripts_of_a_lesson(output: Path) -> list[str]:
    patterns = ("build/notebooks/*.js", "build/jlab_core*.js", "extensions/**/comlink.worker*.js")
    return [path.relative_to(output).as_posix() for each in patterns for path in output.glob(each)]


def _front_page(title: str, course: Mapping[str, object]) -> str:
    template = Template(Path(__file__).with_name("front.html").read_text("utf-8"))
    cards = art.cards_picture(["red-Owl", "yellow-Bee", "green-Frog", "blue-Whale"], tray=False)
    return template.substitute(
        title=escape(title),
        cards=art.image_tag(cards, ""),
        course=json.dumps(course).replace("<", "\\u003c"),  # So that no text can close it.
    )


def _written_before(folder: Path) -> list[str]:
    """The files of an earlier site in this folder. Any other folder must be empty, or new."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. The site's folder comes first, then any notebooks.")
    if (folder / MANIFEST).is_file():
        names: list[str] = json.loads((folder / MANIFEST).read_bytes())["files"]
        return [name for name in names if not os.path.isabs(name) and ".." not in Path(name).parts]
    if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise ValueError(f"{folder} holds other files, and is not a site. Name a new folder.")
    return []


def _replace(folder: Path, earlier: list[str], site: Path) -> None:
    """Only a site's own files are replaced or removed, so a CNAME or a .git stays."""
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    folder.mkdir(parents=True, exist_ok=True)
    _list_files(folder, sorted({*earlier, *names}))  # In case the copying is cut short.
    shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for name in set(earlier) - set(names):
        (folder / name).unlink(missing_ok=True)
    _list_files(folder, names)


def _list_files(folder: Path, names: list[str]) -> None:
    (folder / MANIFEST).write_text(json.dumps({"format": 1, "files": names}, indent=0))
