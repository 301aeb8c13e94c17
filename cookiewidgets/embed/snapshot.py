"""Saving Pyodide's memory once it has started and done its imports, so that no browser need.

Deno runs Pyodide for that. Without it there is no snapshot, and a browser starts from nothing.
"""

import gzip
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from .runtime import VERSION, Files, cache_folder, runtime_files, save

PROGRAM = ("take_snapshot.mjs", "start.js")
MOST_KEPT = 8
SECONDS = 600


@dataclass(frozen=True)
class WarmStart:
    """A Python in which `archive` was unpacked to `folder`, and the code in `imports` has run."""

    archive: bytes
    folder: str
    imports: str

    @cached_property
    def name(self) -> str:
        """It changes with all that goes into the snapshot, so a stale one is never asked for."""
        digest = hashlib.sha256(b"".join([VERSION.encode(), *self._job().values()]))
        return f"snapshot-{digest.hexdigest()[:16]}.bin"

    def files(self) -> Files:
        """The snapshot, gzipped, under its name. It is left out where none can be taken."""
        kept = cache_folder().with_name("snapshots") / self.name
        with suppress(OSError):
            return {self.name: kept.read_bytes()}
        if not find_spec("deno"):
            return {}
        try:
            files = {self.name: self._take()}
        except (OSError, subprocess.SubprocessError) as error:
            print(f"Python will start more slowly, with no snapshot: {error}", file=sys.stderr)
            return {}
        with suppress(OSError):
            save(files, kept.parent)
            for old in sorted(kept.parent.glob("*.bin"), key=os.path.getmtime)[:-MOST_KEPT]:
                old.unlink()
        return files

    def _job(self) -> Files:
        job = json.dumps({"folder": self.folder, "imports": self.imports}).encode()
        program = {name: Path(__file__).with_name(name).read_bytes() for name in PROGRAM}
        return {**program, "job.json": job, "archive.zip": self.archive}

    def _take(self) -> bytes:
        runtime = runtime_files()
        print("Preparing Python, so that pages load faster", file=sys.stderr)
        alone = ["--no-config", "--no-remote", "--no-npm", "--no-prompt", "--no-code-cache"]
        allowed = ["--allow-read=.", "--allow-write=."]
        command = [import_module("deno").find_deno_bin(), "run", *alone, *allowed, PROGRAM[0]]
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder = Path(name).resolve()
            save(runtime | self._job(), folder)
            settings = {"DENO_DIR": name, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1", "TZ": "UTC"}
            run = subprocess.run(
                command,
                cwd=folder,
                env=os.environ | settings,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=SECONDS,
                check=False,
            )
            if run.returncode:
                raise OSError(f"Deno said {run.stderr.decode(errors='replace').strip()[:600]}")
            return gzip.compress((folder / "memory").read_bytes(), 6, mtime=0)
