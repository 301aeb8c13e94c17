"""The manual's recipe for JupyterHub, followed by two learners on a real hub."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from cookiewidgets.screens.kept_answers import answers_in
from jupyter_hub import start_hub
from jupyter_lab import PATIENCE, Notebook
from manual import ROOT, blocks, in_shell
from player import play_swap

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="JupyterHub needs a Unix"),
]

MANUAL = ROOT / "docs/how-to/hosting.md"
LESSON = "01-cookie-swap.ipynb"
CHOICES = {"ada": "Give red Cat, take yellow Owl", "bo": "Give red Cat, take blue Owl"}
GIT = 'git() { command git -c user.name=Test -c user.email=test@example.invalid "$@"; }\n'


def log_in(context, hub, link, name):
    context.set_default_timeout(PATIENCE * 1000)
    page = context.new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(link)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(hub.password)
    page.get_by_role("button", name="Sign in").click()
    return page


def lesson_on(page, name):
    page.wait_for_url(f"**/user/{name}/lab/**")
    nb = Notebook(page)
    nb.wait_until_ready()
    nb.rerun(1)
    nb.rerun(3)
    return nb


def answer_and_play(nb, choice):
    question = nb.scroll_to(3)
    question.get_by_role("button", name=choice).click()
    expect(question.get_by_role("button", name=choice, pressed=True)).to_be_visible()
    nb.rerun(7)
    play_swap(nb.scroll_to(7), turns=1)
    nb.command("docmanager:save")


def test_two_learners_follow_one_link_and_keep_their_own_work(browser, tmp_path):
    in_shell(GIT + blocks(MANUAL, "sh")[0], tmp_path)
    published = tmp_path / "cookie-course"
    with (
        start_hub(tmp_path, [*CHOICES]) as hub,
        browser.new_context() as first,
        browser.new_context() as second,
    ):
        link = re.search(r"HUB/hub/\S+", MANUAL.read_text("utf-8"))[0]
        link = link.replace("00-start.ipynb", LESSON)
        link = link.replace("HUB", hub.url).replace("REPOSITORY", published.as_uri())
        pages = {"ada": log_in(first, hub, link, "ada"), "bo": log_in(second, hub, link, "bo")}
        for name, page in pages.items():
            answer_and_play(lesson_on(page, name), CHOICES[name])
        pages["bo"].close()

        text = (published / LESSON).read_text("utf-8")
        (published / LESSON).write_text(text.replace("Be the referee", "Be the umpire"), "utf-8")
        in_shell(GIT + "git commit --all --message=Correct", published)
        pages["ada"].goto(link)
        nb = lesson_on(pages["ada"], "ada")
        expect(nb.scroll_to(3)).to_contain_text("Ding!")

    for name, choice in CHOICES.items():
        course = hub.homes / name / "cookie-course"
        text = (course / LESSON).read_text("utf-8")
        assert answers_in(json.loads(text)["cells"][3])["illegal_move"]["choice"] == choice
        assert ("Be the umpire" in text) == (name == "ada")
        assert not [*course.rglob("instructor")]
