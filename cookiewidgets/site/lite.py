"""Building JupyterLite, with our extensions and a Python that needs nothing from another host."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from ..embed.runtime import Files, runtime_files, save
from .lock import lock_file, package_name
from .wheels import own_wheel, pinned_wheels, sha256

HERE = Path(__file__).parent
PYODIDE = "static/pyodide"
KERNEL = "@jupyterlite/pyodide-kernel-extension"
APPS = ["notebooks", "tree", "edit", "lab"]
FRONT_ENDS = ("anywidget", "jupyterlab-widgets")  # Their wheels carry JupyterLab extensions.
OUR_EXTENSION = HERE.parent / "cli" / "jupyter" / "labextensions" / "cookiewidgets"
SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # Ours is quicker.
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
}


def build_lite(contents: Files, output: Path, scratch: Path) -> list[str]:
    """Write the site to `output`. Returns the addresses of what its Python loads as it starts."""
    kernel, wheels = _kernel_extension(), pinned_wheels()
    with_front_ends = {n: wheel for n, wheel in wheels.items() if package_name(n) in FRONT_ENDS}
    save(with_front_ends, scratch / "front-ends")
    save(contents, scratch / "files")
    extensions = [kernel, OUR_EXTENSION, _site_extension(scratch)]
    extensions += [scratch / "front-ends" / name for name in with_front_ends]
    _run_lite(scratch, output, extensions)

    wheels = {n: wheel for n, wheel in wheels.items() if package_name(n) != "jupyterlab-widgets"}
    wheels |= own_wheel() | _kernel_wheels(kernel)
    runtime = runtime_files()
    lock = lock_file(runtime["pyodide-lock.json"], wheels)
    save({**runtime, **wheels, "pyodide-lock.json": lock}, output / PYODIDE)
    _configure(output / "jupyter-lite.json", [package_name(name) for name in wheels], lock)
    return [f"{PYODIDE}/{name}" for name in wheels]


def _kernel_extension() -> Path:
    for folder in map(Path, jupyter_path("labextensions", KERNEL)):
        if folder.is_dir():
            return folder
    raise ValueError(f"{KERNEL} is missing. Install this project again, with its [site] extra.")


def _kernel_wheels(kernel: Path) -> Files:
    found = sorted((kernel / "static" / "pypi").glob("*.whl"))
    return {p.name: p.read_bytes() for p in found if package_name(p.name) != "widgetsnbextension"}


def _site_extension(scratch: Path) -> Path:
    """It shares its modules with the front page, and its entry with our other extension."""
    folder = scratch / "extension"
    shutil.copytree(HERE / "web", folder / "static", copy_function=shutil.copyfile)
    entry = (OUR_EXTENSION / "static" / "remoteEntry.js").read_text("utf-8")
    entry = entry.replace("containers.cookiewidgets", 'containers["cookiewidgets-site"]')
    (folder / "static" / "remoteEntry.js").write_text(entry, "utf-8")
    package = json.loads((OUR_EXTENSION / "package.json").read_bytes())
    package |= {"name": "cookiewidgets-site", "description": "Runs and keeps a site's lessons."}
    (folder / "package.json").write_text(json.dumps(package))
    return folder


def _run_lite(scratch: Path, output: Path, extensions: list[Path]) -> None:
    config = {
        "output_dir": str(output),
        "apps": APPS,
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    (scratch / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": config}))
    (scratch / "overrides.json").write_text(json.dumps(SETTINGS))
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
    if run.returncode:
        raise OSError(f"JupyterLite could not build the site: {(run.stdout + run.stderr)[-800:]}")


def _configure(path: Path, packages: list[str], lock: bytes) -> None:
    """The lock file's address changes with it, so that no browser keeps an old one."""
    config: dict[str, Any] = json.loads(path.read_bytes())
    options = {"packages": packages, "lockFileURL": f"./{PYODIDE}/pyodide-lock.json?{sha256(lock)}"}
    kernel = {
        "pyodideUrl": f"./{PYODIDE}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": options,
    }
    config["jupyter-config-data"] |= {
        "appName": "cookiewidgets",
        "exposeAppInBrowser": True,
        "contentsStorageDrivers": ["asyncStorage", "memoryStorageDriver"],
        "enableMemoryStorage": True,
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
    }
    path.write_text(json.dumps(config, indent=1))
