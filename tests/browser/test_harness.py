"""The harness notices what other tests rely on it to notice."""

import pytest
from playwright.sync_api import Error

from chromium import open_page
from jupyter_lab import KernelError, open_notebook
from web import serving_folder

pytestmark = pytest.mark.slow

BROKEN_WIDGET = """
import anywidget

class Broken(anywidget.AnyWidget):
    _esm = '''export default { render({ el }) {
      el.innerHTML = "<button>Bake</button>";
      el.onclick = () => { throw new Error("burnt"); };
    } }'''

Broken()
"""


def test_an_error_in_a_page_fails_the_test(browser):
    with pytest.raises(AssertionError, match="burnt"), open_page(browser) as page:
        page.set_content("<script>throw new Error('burnt')</script>")


def test_the_browser_resolves_no_other_name(page, tmp_path):
    """Without that rule, this name would lead to the same server."""
    with serving_folder(tmp_path) as address:
        assert page.goto(address).ok
        with pytest.raises(Error, match="NAME_NOT_RESOLVED"):
            page.context.new_page().goto(address.replace("127.0.0.1", "other.localhost"))


def test_an_error_in_a_widget_fails_the_test(browser, lab_server):
    with (
        pytest.raises(AssertionError, match="burnt"),
        open_notebook(browser, lab_server, BROKEN_WIDGET) as nb,
    ):
        nb.output(0).get_by_role("button", name="Bake").click()
    assert lab_server.ask("kernels") == []


def test_an_error_in_a_cell_fails_the_test(notebook):
    with pytest.raises(KernelError, match="ZeroDivisionError"):
        notebook("cookies = 12", "cookies / 0")
