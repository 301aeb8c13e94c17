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


@pytest.mark.slow
def test_installing_replaces_nothing_that_binder_already_has():
    lock = files("repo2docker") / "buildpacks/conda/environment.py-3.12-linux-64.lock"
    has = dict(re.findall(r"/([\w.-]+)-(\d[\w.]*)-\w+\.(?:conda|tar)", lock.read_text()))
    project = toml.load(ROOT / "pyproject.toml")["project"]
    needs = map(Requirement, project["dependencies"] + project["optional-dependencies"]["lab"])
    shared = [need for need in needs if need.name in has]
    assert {"jupyterlab", "ipywidgets"} <= {need.name for need in shared}
    assert [need for need in shared if has[need.name] not in need.specifier] == []
