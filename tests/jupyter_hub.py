"""A real JupyterHub on loopback, whose users each get a folder and a JupyterLab."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from cookiewidgets.cli.lab import JUPYTER_FILES
from jupyter_lab import PATIENCE

SERVER_OPTIONS = [
    "--allow-root",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


@dataclass(frozen=True)
class Hub:
    url: str
    password: str
    homes: Path


def free_addresses(count):
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"http://127.0.0.1:{each.getsockname()[1]}" for each in sockets]


def settings(hub, users, inside, proxy):
    return {
        "JupyterHub": {
            "bind_url": hub.url,
            "hub_bind_url": inside,
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "ConfigurableHTTPProxy": {"api_url": proxy},
        "Authenticator": {"allowed_users": users, "allow_all": False},
        "DummyAuthenticator": {"password": hub.password},
        "SimpleLocalProcessSpawner": {"home_dir_template": str(hub.homes / "{username}")},
        "Spawner": {
            "ip": "127.0.0.1",
            "args": SERVER_OPTIONS,
            "env_keep": ["PATH", "PYTHONPATH"],
            # An editable install has a copy of our extension that may be out of date.
            "environment": {"JUPYTER_PATH": str(JUPYTER_FILES)},
            "http_timeout": PATIENCE,
        },
    }


@contextmanager
def start_hub(folder, users):
    """Stopping the hub also stops its proxy and its users' servers."""
    public, inside, proxy = free_addresses(3)
    hub = Hub(public, secrets.token_hex(16), folder / "homes")
    config, log = folder / "hub.json", folder / "hub.log"
    config.write_text(json.dumps(settings(hub, users, inside, proxy)))
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "jupyterhub", "--config", config],
            cwd=folder,
            env=environment | {"PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while b"JupyterHub is now running" not in log.read_bytes():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterHub did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.1)
        yield hub
    finally:
        process.terminate()
        process.wait(timeout=PATIENCE)
