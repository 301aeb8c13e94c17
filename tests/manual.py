"""The manual's examples, and a shell in which its commands run as a reader would type them.

In that shell, `cookiewidgets` runs this file. It keeps a server on loopback and stops it once it is
up, and it grades on few deals unless the example says how many.
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SERVERS = {
    "room": (["--port=0"], "Host: "),
    "lab": (["--", "--no-browser", "--ip=127.0.0.1", "--port=0"], "is running at"),
    "site": ([], "Open http://127.0.0.1"),
}
"""The options to add to each, and what it says once it is up."""


def blocks(page, language):
    """A block under a comment needs more than the test extra. `make test-learning` runs that."""
    pattern = rf"(?ms)(?<!-->\n)^ *```{language}\n(.*?)^ *```"
    return re.findall(pattern, page.read_text("utf-8"))


def in_shell(script, folder):
    """Run the lines until one fails, and return what they printed."""
    done = subprocess.run(
        ["bash", "-exc", f'cookiewidgets() {{ python "{__file__}" "$@"; }}\n{script}'],
        cwd=folder,
        env=os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def serve_until(words, command):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        private = dict.fromkeys(["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR"], home)
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(
            command, env=os.environ | private, start_new_session=True, **output
        ) as server:
            for line in server.stdout:
                print(line, end="")
                if words in line:
                    os.killpg(server.pid, signal.SIGTERM)
                    server.communicate()
                    return
    sys.exit(f"It never said: {words}")


def as_a_reader(name, *options):
    command = ["cookiewidgets", name, *(each.replace("0.0.0.0", "127.0.0.1") for each in options)]
    if (name in ("room", "lab") and "--copy-only" not in options) or "--serve" in options:
        added, words = SERVERS[name]
        serve_until(words, command + added)
    else:
        few_deals = ["--deals=2"] if name == "tournament" and "--deals" not in options else []
        os.execvp(command[0], command + few_deals)


if __name__ == "__main__":
    as_a_reader(*sys.argv[1:])
