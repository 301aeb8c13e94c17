"""Pyodide's lock file, for a site that has only its own wheels."""

import json
from typing import Any

from ..embed.runtime import Files
from .wheels import sha256


def package_name(wheel: str) -> str:
    return wheel.split("-")[0].lower().replace("_", "-")


def lock_file(original: bytes, wheels: Files) -> bytes:
    """Names just these wheels. The kernel loads them all as it starts, so none needs another."""
    packages = {package_name(name): _entry(name, content) for name, content in wheels.items()}
    return json.dumps({"info": json.loads(original)["info"], "packages": packages}).encode()


def _entry(wheel: str, content: bytes) -> dict[str, Any]:
    return {
        "name": package_name(wheel),
        "version": wheel.split("-")[1],
        "file_name": wheel,
        "sha256": sha256(content),
        "package_type": "package",
        "install_dir": "site",
        "unvendored_tests": False,
        "depends": [],
        "imports": [],
    }
