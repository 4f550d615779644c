"""Draws how many times as fast each reference is as each peer."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure


def plot(ratios: list[tuple[str, float, float | None]], path: Path) -> None:
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "tokenworks"})
    figure = Figure(figsize=(9, 1.2 + 0.3 * len(ratios)), layout="constrained")
    axes = figure.subplots()
    labels = [label.replace("`", "") for label, _, _ in ratios]
    colours = ["#2b6cb0" if ratio >= 1 else "#c0562b" for _, ratio, _ in ratios]
    axes.barh(labels, [ratio - 1 for _, ratio, _ in ratios], left=1, color=colours)
    goals = [(goal, row) for row, (_, _, goal) in enumerate(ratios) if goal]
    axes.scatter(
        [x for x, _ in goals], [y for _, y in goals], 150, "black", marker="|", label="goal"
    )
    axes.axvline(1, color="grey")
    axes.set(xscale="log", xlabel="The peer's CPU time divided by the reference's")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.invert_yaxis()
    axes.legend(loc="lower right")
    figure.savefig(path, metadata={"Date": None})
