"""A chart in a real JupyterLab, in a notebook that nobody has trusted."""

import nbformat
import pytest

from cookiewidgets import charts

LAYOUTS_SHOWN = """async (image) => {
  const frame = document.createElement("iframe");
  frame.style = `border:0;width:${image.width}px;height:${image.height}px`;
  const svg = await (await fetch(image.src)).blob();
  frame.src = URL.createObjectURL(svg);
  await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
  return [...frame.contentDocument.querySelectorAll("svg svg")]
    .filter((layout) => frame.contentWindow.getComputedStyle(layout).display !== "none")
    .map((layout) => layout.viewBox.baseVal.width);
}"""


@pytest.mark.slow
def test_an_untrusted_chart_fits_a_phone_and_keeps_its_numbers(notebook):
    chart = charts.Bars({"Dealt": {1: 0.75, 2: 0.25}}, "Costs $5 or $6", "Turns", "Share", True)
    html = chart._repr_html_() + "<script>window.trusted = true</script>"
    output = nbformat.v4.new_output("display_data", {"text/html": html})
    cell = nbformat.v4.new_code_cell("plot", outputs=[output])
    nb = notebook(cell, viewport=(390, 664), theme="dark", run=False)
    image = nb.output(0).get_by_role("img", name="Costs $5 or $6")
    size = image.bounding_box()
    assert not nb.page.evaluate("window.trusted")
    assert size["height"] > 300
    (width,) = image.evaluate(LAYOUTS_SHOWN)
    assert 0.95 * width <= size["width"] < 390
    nb.output(0).get_by_text("Show the numbers").click()
    assert nb.output(0).get_by_role("row", name="1 75%").is_visible()
