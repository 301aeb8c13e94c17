"""What a site's folder says of itself, so that the next build can add to it."""

import html
import json
import os
import re
from pathlib import Path
from typing import Any

from ..course import load
from ..course.handouts import Handouts
from ..course.notebook import as_bytes
from ..course.students_copy.making import students_book
from ..course.weeks import OURS
from .contents import Contents, is_notebook, weeks_of

MANIFEST = "cookiewidgets-site.json"
FORMAT = 2


def read_manifest(folder: Path) -> dict[str, Any]:
    """That of an earlier site in this folder. Any other folder must be empty, or new."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. The site's folder comes first, then any notebooks.")
    if not (folder / MANIFEST).is_file():
        if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise ValueError(f"{folder} holds other files, and is not a site. Name a new folder.")
        return {"files": []}
    manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    if manifest["format"] > FORMAT:
        raise ValueError(f"{folder} was written by a newer cookiewidgets. Install that one.")
    inside = [n for n in manifest["files"] if not os.path.isabs(n) and ".." not in Path(n).parts]
    return manifest | {"files": inside}


def write_manifest(folder: Path, files: list[str], contents: Contents) -> None:
    names = {"of_course": [*contents.of_course], "added": [*contents.added]}
    manifest = {"format": FORMAT, **vars(contents), **names, "files": files}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=0))


def published_before(folder: Path) -> Contents:
    manifest = read_manifest(folder)
    if not manifest["files"]:
        return Contents("")
    if manifest["format"] == 1:
        manifest |= _from_the_front_page(folder, manifest["files"])
    of_course, added = (_read(folder, manifest[part], manifest) for part in ("of_course", "added"))
    weeks = [
        week | {"files": [name for name in week["files"] if name in of_course | added]}
        for week in manifest["weeks"]
    ]
    return Contents(manifest["title"], weeks, of_course, added, manifest["own_course"])


def _read(folder: Path, names: list[str], manifest: dict[str, Any]) -> Handouts:
    """A notebook is held to today's rule for what is secret."""
    files = {}
    for name in names:
        if f"files/{name}" in manifest["files"] and (path := folder / "files" / name).is_file():
            files[name] = path.read_bytes()
            try:
                if is_notebook(name) and manifest["format"] == 1:
                    files[name] = as_bytes(students_book(json.loads(files[name])))
            except ValueError as error:
                raise ValueError(f"{path}: {error} To start the site again, add --fresh.") from None
    return files


def _from_the_front_page(folder: Path, files: list[str]) -> dict[str, Any]:
    """Format 1 lists only files. Its front page has paths if it held the built-in course."""
    index = folder / "index.html"
    page = index.read_text("utf-8") if index.is_file() else ""
    title = re.search("<h1>(.*)</h1>", page)
    found = re.search('<script id="course"[^>]*>(.*)</script>', page)
    course = json.loads(found[1]) if found else {"lessons": [], "paths": {}}
    names = [each["file"] for each in course["lessons"]]
    names += [name.removeprefix("files/") for name in files if name.startswith("files/")]
    is_ours = bool(course["paths"])
    return {
        "title": html.unescape(title[1]) if title else "",
        "weeks": weeks_of(load(OURS)) if is_ours else [],
        "of_course": names if is_ours else [],
        "added": [] if is_ours else names,
        "own_course": False,
    }
