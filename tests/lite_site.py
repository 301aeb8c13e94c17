"""A built site, served under a sub-path, and a learner's way around it."""

from playwright.sync_api import expect

from cookiewidgets.cli import main

PATIENCE = 300_000  # Milliseconds, for Python to start and a lesson to run on a busy machine.
FORGET = """from cookiewidgets.lessons import session
session.SESSIONS[:] = [session.Session()]
%reset -f"""


def build(folder, *arguments):
    assert main(["site", str(folder), *map(str, arguments)]) == 0


def lesson_address(site, name):
    return f"{site}/notebooks/index.html?path={name}"


def wait_until_run(page):
    expect(page.locator(".cookiewidgets-bar [role=status]")).to_contain_text(
        "Ready", timeout=PATIENCE
    )


def run_in_its_place(page, notebook):
    """Put another notebook's cells in the open one, and run them with every name forgotten."""
    script = """async ([notebook, code]) => {
      const { context, sessionContext } = jupyterapp.shell.currentWidget;
      await sessionContext.session.kernel.requestExecute({ code }).done;
      context.model.fromJSON({ ...notebook, metadata: context.model.toJSON().metadata });
      await jupyterapp.commands.execute("notebook:run-all-cells");
    }"""
    page.evaluate(script, [notebook, FORGET])


def saved(page):
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")


def outputs(page):
    """All that the open notebook's cells have shown, as its JSON has it."""
    cells = page.evaluate("jupyterapp.shell.currentWidget.context.model.toJSON().cells")
    return [output for cell in cells for output in cell.get("outputs", [])]
