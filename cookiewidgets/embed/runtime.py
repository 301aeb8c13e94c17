"""Getting Pyodide, the Python that runs in a page. It is pinned, checked by hash and cached."""

import hashlib
import http.client
import os
import shutil
import ssl
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path

import truststore

from ..play.files import write_whole

VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"  # The same bytes as its npm package.
SETTING = "COOKIEWIDGETS_PYODIDE"
MOST_BYTES = 20_000_000  # For one file.
PATIENCE = 20  # Seconds of silence from a server.

Files = dict[str, bytes]


def runtime_files() -> Files:
    """The runtime, from the cache, or else from the first source that gives the right bytes."""
    folder = cache_folder()
    try:
        return _checked(_from_folder(folder))
    except (OSError, ValueError):
        files = _fetch()
    try:
        save(files, folder)
    except OSError as error:
        _tell(f"Pyodide could not be cached ({error}).\n")
    return files


def save(files: Files, folder: Path) -> None:
    """Put the runtime's files in a folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)


def cache_folder() -> Path:
    """Where this version is kept between runs."""
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "cookiewidgets" / f"pyodide-{VERSION}"


def _sources() -> dict[str, Callable[[], Files]]:
    if place := os.environ.get(SETTING):
        online = place.startswith(("http://", "https://"))
        return {place: partial(_from_url, place) if online else partial(_from_folder, Path(place))}
    # Where there is npm, it knows the local proxy or mirror.
    with_npm = {"npm": _from_npm} if shutil.which("npm") else {}
    return {**with_npm, CDN: partial(_from_url, CDN)}


def _fetch() -> Files:
    failures = []
    for name, source in _sources().items():
        _tell(f"Downloading Python for the browser from {name} (Pyodide {VERSION}, 14 MB, once)\n")
        try:
            return _checked(source())
        except (OSError, ValueError, http.client.HTTPException) as error:
            failures.append(f"{name}: {error}")
    raise OSError(
        f"Could not get Pyodide {VERSION} ({'; '.join(failures)}). Connect to the internet and "
        "try again. Or run `cookiewidgets runtime FOLDER` on a computer that is online, bring the "
        f"folder here, and set {SETTING} to it. Or make a small page with --runtime URL."
    )


def _checked(files: Files) -> Files:
    for name, expected in SHA256.items():
        if hashlib.sha256(files[name]).hexdigest() != expected:
            raise ValueError(f"{name} has the wrong hash, so it is damaged or is another version")
    return files


def _from_folder(folder: Path) -> Files:
    return {name: (folder / name).read_bytes() for name in SHA256}


def _from_url(base: str) -> Files:
    return {name: download(f"{base.rstrip('/')}/{name}", name) for name in SHA256}


def download(url: str, name: str, most_bytes: int = MOST_BYTES) -> bytes:
    """It trusts what the system trusts, since python.org's Python for macOS trusts nothing."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    content = bytearray()
    with urllib.request.urlopen(url, timeout=PATIENCE, context=context) as reply:
        while len(content) <= most_bytes and (chunk := reply.read(500_000)):
            content += chunk
            _tell(f"\r  {name}: {len(content) / 1e6:.1f} MB")
    _tell("\n")
    return bytes(content)


def _from_npm() -> Files:
    npm = shutil.which("npm") or "npm"
    command = [npm, "pack", f"pyodide@{VERSION}", "--silent", "--fetch-retries=0"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=180)
            with tarfile.open(Path(scratch) / f"pyodide-{VERSION}.tgz") as package:
                members = {name: package.extractfile(f"package/{name}") for name in SHA256}
                return {name: file.read() if file else b"" for name, file in members.items()}
        except (subprocess.SubprocessError, tarfile.TarError, KeyError):
            raise OSError("npm pack failed") from None


def _tell(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
