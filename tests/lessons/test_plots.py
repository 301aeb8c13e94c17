"""Plots draw their data, and can be told apart without color."""

from fractions import Fraction

from cookiewidgets.lessons import plots

LABELS = {"title": "Costs $5 <or> $6", "x": "Turns", "y": "Share"}
SERIES = {"Dealt": {3: 0.25, 1: 0.75}, "Counted": {1: Fraction(1, 2), 3: Fraction(1, 2)}}


def test_bars_keep_their_places_and_differ_in_pattern():
    dealt, counted = plots.bars(SERIES, **LABELS).axes[0].containers
    assert [bar.get_height() for bar in dealt] == [0.75, 0, 0.25]
    assert dealt[0].get_hatch() != counted[0].get_hatch()


def test_curves_differ_in_dash_and_are_described():
    plot = plots.curves(SERIES, **LABELS)
    (axes,) = plot.axes
    assert len({line.get_linestyle() for line in axes.lines}) == 2
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Turns", "Share")
    assert 'alt="Costs $5 &lt;or&gt; $6"' in plot._repr_html_()


def test_intervals_mark_those_that_leave_out_the_level():
    plot = plots.intervals({10: (0.2, 0.8), 100: (0.55, 0.7), 200: (0.4, 0.6)}, **LABELS)
    holding, missing = plot.axes[0].containers
    assert [list(group[0].get_xdata()) for group in (holding, missing)] == [[0, 2], [1]]


def test_the_graph_picks_out_the_carriers():
    lines = plots.token_graph(kinds="DEF", title="").axes[0].lines
    assert [line.get_linestyle() for line in lines].count("-") == 6
