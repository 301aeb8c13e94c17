"""Charts draw their data truly at every width, and carry it in a table."""

import re
from fractions import Fraction
from math import inf
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookiewidgets import box, charts
from cookiewidgets.charts.style import written

SVG = "{http://www.w3.org/2000/svg}"
WORDS = ("A <title> & more", "Turns", "Share")
HEIGHTS = st.floats(-1e9, 1e9).map(lambda y: round(y, 9)) | st.just(float("nan"))
PLACES = (
    st.integers(-(10**6), 10**6) | st.text(max_size=30) | st.floats(0, 1).map(lambda x: round(x, 6))
)
SERIES = st.dictionaries(st.text(max_size=9), st.dictionaries(PLACES, HEIGHTS), max_size=5)


def parts(chart, kind):
    return list(ElementTree.fromstring(chart.svg()).iter(SVG + kind))


def rows(chart):
    table = ElementTree.fromstring(chart.table().html())
    return [[cell.text or "" for cell in row] for row in table.iter("tr")]


def test_a_bar_is_as_tall_as_the_axis_says():
    chart = charts.Bars({"Dealt": {3: Fraction(1, 4), 1: 0.6}}, *WORDS, percent=True)
    marks = {text.text: float(text.get("y")) for text in reversed(parts(chart, "text"))}
    bars = [path.get("d") for path in parts(chart, "path") if "url" in path.get("fill", "")]
    heights = [float(re.search(r"v([\d.]+)", d)[1]) for d in bars]
    whole = (marks["0%"] - marks["50%"]) * 2
    assert [height / whole for height in heights] == pytest.approx([0.6, 0, 0.25], abs=0.001)
    assert rows(chart) == [["Turns", "Dealt"], ["1", "60%"], ["2", "0%"], ["3", "25%"]]


def test_a_long_curve_keeps_its_spike_and_says_that_its_table_is_a_sample():
    values = {n: 1 if n == 4321 else 0 for n in range(1, 10_001)}
    chart = charts.Curves({"Spike": values}, *WORDS, {"Half": 0.5}, percent=True)
    line = max((path.get("d") for path in parts(chart, "path")), key=len)
    assert len(set(line.split()[1::2])) == 2
    assert len(line.split()) < 3000
    assert [row[0] for row in rows(chart)[1:]] == ["1", *map(str, range(500, 10_001, 500))]
    assert "Share. Half: 50% (21 of 10,000 rows)" in chart._repr_html_()


def test_an_axis_of_fractions_is_not_rounded_to_whole_numbers():
    chart = charts.Curves({"Real": {0.0: 0.1, 0.5: 0.4, 1.0: 1}}, *WORDS, None, percent=True)
    assert {"0.3", "0.5", "1"} <= {text.text for text in parts(chart, "text")}


def test_the_tables_of_intervals_and_diagrams_say_what_is_drawn():
    spans = charts.Intervals({10: (0.2, 0.8), 100: (0.55, 0.7)}, *WORDS, 0.5)
    assert rows(spans)[2] == ["100", "55%", "70%", "Does not include 50%"]
    assert [row[-1] for row in rows(charts.TokenGraph(box.TOKENS, "", "DEF"))].count("Yes") == 6
    plan = rows(charts.PlanDiagram(box.TOKENS, "AAAAAAAAA", [0], ""))
    assert plan[1] == ["0", "Acorn", "token 0, Acorn over Button"]
    assert plan[2][2].startswith("could use token 0, Acorn over Button (taken); could use token 2")


@pytest.mark.parametrize(
    ("share", "shown"), [(0, "0%"), (1e-6, "0.0001%"), (0.5, "50%"), (0.99997, "99.997%")]
)
def test_an_unlikely_thing_is_not_shown_as_impossible(share, shown):
    assert written(share, percent=True) == shown


@given(SERIES, st.text(), st.booleans())
def test_any_data_makes_a_well_formed_picture(series, title, percent):
    for chart in (
        charts.Bars(series, title, "x", "y", percent),
        charts.Curves(series, title, "x", "y", None, percent),
    ):
        assert not any("nan" in path.get("d") for path in parts(chart, "path"))
        assert ElementTree.fromstring(chart._repr_html_()).find("img") is not None


def test_a_histograms_bins_each_span_as_many_steps_and_its_tail_includes_ties():
    means = [total / 28 for total in range(100, 200)]
    chart = charts.HistogramChart(means, *WORDS, {"Ours": 188 / 28}, (188 / 28, inf))
    assert len({each.share for each in chart.bins[1:-1]}) == 1
    assert all(each.shaded in (0, each.share) for each in chart.bins)
    assert [name for name, _ in chart.key()] == ["Ours", "12% of them"]


@given(st.lists(st.floats(-1e6, 1e6).map(lambda x: round(x, 6)), min_size=1), st.integers(-9, 9))
def test_a_histogram_holds_every_value_once(values, mark):
    chart = charts.HistogramChart(values, *WORDS, {"Mark": mark}, (mark, inf))
    assert sum(each.share for each in chart.bins) == pytest.approx(1)
    shaded = sum(value >= mark for value in values) / len(values)
    assert sum(each.shaded for each in chart.bins) == pytest.approx(shaded)
    assert len(chart.bins) <= 26
    assert not any("nan" in path.get("d") for path in parts(chart, "path"))


def test_training_shows_the_latest_cloud_and_the_curve_so_far():
    history = [
        [(0.0, {"a": 0, "b": 0}), (0.2, {"a": 1, "b": 0})],
        [(0.4, {"a": 1, "b": 2}), (0.8, {"a": 5, "b": -1})],
    ]
    plot = charts.Training(history, "a", "b", kept=1)
    assert rows(plot.cloud)[1:] == [["80%", "5", "-1"], ["40%", "1", "2"]]
    assert rows(plot.curve)[1:] == [["1", "10%", "20%"], ["2", "60%", "80%"]]
    assert len(list(ElementTree.fromstring(plot._repr_html_()).iter("img"))) == 2
    with pytest.raises(ValueError, match=r"No weight is called 'c'. There are a and b"):
        charts.Training(history, "a", "c", kept=1)


def test_bad_data_is_named():
    with pytest.raises(ValueError, match="at least one value"):
        charts.HistogramChart([], *WORDS, None, None)
    with pytest.raises(TypeError, match="number for 2 in 'Mine', not None"):
        charts.Bars({"Mine": {2: None}}, *WORDS, True)
    with pytest.raises(TypeError, match="each series by name"):
        charts.Curves({1: 0.5}, *WORDS, None, True)
    with pytest.raises(ValueError, match=r"from 0.7 down to 0.2"):
        charts.Intervals({1: (0.7, 0.2)}, *WORDS, 0.5)
