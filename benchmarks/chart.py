"""Draw thalweg's speed over NumPy and over the fastest peer, for each program and size."""

from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from benchmarks.report import grouped, groups_of, mean
from benchmarks.results import Comparison, Results
from benchmarks.tables import ratio

MEASURES = {"NumPy": Comparison.over_numpy, "the fastest peer": Comparison.over_fastest}
MARKERS = {"small": ("o", "#e69f00"), "cache": ("s", "#009e73"), "memory": ("D", "#0072b2")}
INCHES_PER_PROGRAM = 0.19


def draw_chart(results: Results, path: Path) -> None:
    groups = groups_of(results)
    heights = [3 + len({row.program for row in rows}) for rows in groups.values()]
    figure = Figure(figsize=(10, 1 + INCHES_PER_PROGRAM * sum(heights)), layout="constrained")
    grid = figure.subplots(len(groups), len(MEASURES), sharex="col", sharey="row", squeeze=False, height_ratios=heights)
    for (title, rows), panels in zip(groups.items(), grid, strict=True):
        for rival, axes in zip(MEASURES, panels, strict=True):
            _draw_panel(axes, title, rows, rival)
    figure.legend(
        *grid[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=len(MARKERS), frameon=False
    )
    if results.peers_from:
        figure.suptitle("For tuning only: the peers' times are those of an earlier run")
    # Text stays text, and the same results give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "thalweg"}):
        figure.savefig(path, metadata={"Date": None})


def _draw_panel(axes: Axes, title: str, rows: list[Comparison], rival: str) -> None:
    measure, names = MEASURES[rival], list(dict.fromkeys(row.program for row in rows))
    for size, part in grouped(rows, lambda row: row.size).items():
        known = [row for row in part if measure(row)]
        marker, colour = MARKERS[size]
        places = [names.index(row.program) for row in known]
        axes.scatter([measure(row) for row in known], places, s=16, marker=marker, color=colour, label=size, zorder=3)
    for part in list(grouped(rows, lambda row: row.kind).values())[::2]:
        places = [names.index(row.program) for row in part]
        axes.axhspan(min(places) - 0.5, max(places) + 0.5, color="0.94", linewidth=0)
    axes.axvline(1, color="0.3", linewidth=1)
    if middle := mean(map(measure, rows)):
        axes.axvline(middle, color="0.3", linewidth=1, linestyle="--")
    axes.set_title(f"{title}: {ratio(middle)} over {rival}", fontsize=10)
    axes.set_xscale("log")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}x"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.tick_params(labelsize=8)
    axes.grid(axis="x", color="0.85", linewidth=0.5)
