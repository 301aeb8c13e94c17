"""The recipe that repo2docker makes of binder/. No Docker is needed to read it."""

import re
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest
import toml
from packaging.requirements import Requirement

from course import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="repo2docker needs a Unix")


@pytest.mark.slow
def test_the_recipe_copies_the_project_then_installs_it_on_python_3_12(tmp_path):
    shutil.copytree(ROOT / "binder", tmp_path / "binder")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    options = ["--no-build", "--no-run", "--user-id=1000", "--user-name=jovyan"]
    command = [sys.executable, "-m", "repo2docker", *options, tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    steps = [" src/ ${REPO_DIR}", '-r "binder/requirements.txt"', "RUN ./binder/postBuild"]
    places = [run.stdout.index(step) for step in steps]
    assert places == sorted(places)
    assert "python=3.12" in run.stdout + run.stderr


def needs_on(python):
    """What the lab extra asks for on one version of Python, by name."""
    project = toml.load(ROOT / "pyproject.toml")["project"]
    needs = map(Requirement, project["dependencies"] + project["optional-dependencies"]["lab"])
    return {
        need.name: need.specifier
        for need in needs
        if not need.marker or need.marker.evaluate({"python_version": python})
    }


@pytest.mark.slow
def test_the_lab_extra_replaces_nothing_that_binder_already_has():
    lock = files("repo2docker") / "buildpacks/conda/environment.py-3.12-linux-64.lock"
    has = dict(re.findall(r"/([\w.-]+)-(\d[\w.]*)-\w+\.(?:conda|tar)", lock.read_text()))
    shared = {name: allowed for name, allowed in needs_on("3.12").items() if name in has}
    assert {"jupyterlab", "ipywidgets"} <= set(shared)
    assert [name for name, allowed in shared.items() if has[name] not in allowed] == []


def test_neither_binder_nor_the_oldest_python_gets_a_kernel_that_can_freeze():
    binder = Requirement((ROOT / "binder/requirements.txt").read_text().splitlines()[-1])
    assert binder.name == "ipykernel"
    for allowed in (binder.specifier, needs_on("3.10")["ipykernel"]):
        assert list(allowed.filter(["6.31.0", "7.0.1", "7.1.0", "7.2.0", "7.3.0"])) == ["6.31.0"]
