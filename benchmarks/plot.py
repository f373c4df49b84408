"""Draws quality against effort, from the same measurements as the tables."""

from pathlib import Path
from statistics import fmean
from typing import Any

import crossword
import wordsearch
from harness import Bench
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from wordsearch import CROWDED, EFFORTS, SIDE

BLUE, GREY = "#1f5fa8", "#666666"
STYLE: dict[Any, object] = {
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    # Text stays text, which keeps an SVG small, and its ids stay the same between runs.
    "svg.fonttype": "none",
    "svg.hashsalt": "puzzleforge",
}


def curve(axes: Axes, title: str, quality: str, points: list[tuple[float, float]]) -> None:
    axes.plot(*zip(*points, strict=True), marker="o", markersize=4, color=BLUE, label="PuzzleForge")
    for effort, point in zip(EFFORTS, points, strict=True):
        # The middle label goes below, since two efforts can land close together.
        offset = (0, -12 if effort == "normal" else 6)
        axes.annotate(effort, point, xytext=offset, textcoords="offset points", ha="center", fontsize=8, color=BLUE)
    axes.set(title=title, xlabel="CPU ms a puzzle", ylabel=quality, xscale="log")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.tick_params(axis="x", which="minor", labelbottom=False)
    axes.margins(x=0.15, y=0.2)
    axes.grid(alpha=0.25)


def draw(bench: Bench, path: Path) -> None:
    with rc_context(STYLE):
        figure = Figure(figsize=(9, 5.2), layout="constrained")
        for place, case in enumerate(crossword.cases(bench), start=1):
            axes = figure.add_subplot(2, 3, place)
            scores = [crossword.ours(bench, case, effort) for effort in EFFORTS]
            curve(axes, f"Crossword, {case}", "Crossings", [(score.ms, score.crossings) for score in scores])
            peer = crossword.theirs(bench, case)
            axes.plot(peer.ms, peer.crossings, "s", markersize=5, color=GREY, label="genxword")
            axes.axhline(case.normal[1], color=GREY, linestyle=":", linewidth=1, label="Target at normal effort")

        axes = figure.add_subplot(2, 3, 5)
        samples = [wordsearch.sample(bench, CROWDED, effort) for effort in EFFORTS]
        points = [(sample.ms, fmean(sample.placed)) for sample in samples]
        curve(axes, f"Word search, {CROWDED} in {SIDE}×{SIDE}", "Words placed", points)
        axes.axhline(wordsearch.PLACED_TARGETS[CROWDED], color=GREY, linestyle=":", linewidth=1)

        key = figure.add_subplot(2, 3, 6)
        key.axis("off")
        key.legend(*figure.axes[0].get_legend_handles_labels(), loc="center", frameon=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(path, dpi=120, metadata={"Date": None, "Creator": None})
