"""A real nginx on loopback, set up as the manual says."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from manual import ROOT, blocks

MANUAL = ROOT / "docs/how-to/room.md"
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=room -keyout key.pem -out cert.pem"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def proxying(folder, port, room_port):
    """Serves the room at /room on this port, over HTTPS with a certificate of its own."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program and not os.environ.get("CI"):
        pytest.skip("This needs nginx. On Debian: apt-get install nginx-light")
    (location,) = blocks(MANUAL, "nginx")
    paths = " ".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY)
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    tls = f"ssl; ssl_certificate {folder}/cert.pem; ssl_certificate_key {folder}/key.pem"
    server = (
        f"server {{ listen 127.0.0.1:{port} {tls}; {location.replace('8750', str(room_port))} }}"
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}} "
        f"http {{ access_log off; {paths} {server} }}"
    )
    command = [program, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"]
    with subprocess.Popen(command) as nginx:
        try:
            while not (folder / "nginx.pid").exists():
                assert nginx.poll() is None, (folder / "nginx.log").read_text()
                time.sleep(0.05)
            yield
        finally:
            nginx.terminate()
