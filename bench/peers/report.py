"""A Markdown table and a chart of the times."""

import importlib
import statistics
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Row:
    """Milliseconds by library, and the peak of its memory in bytes if that was measured."""

    name: str
    ours: dict[str, float] = field(default_factory=dict)
    peers: dict[str, float] = field(default_factory=dict)
    peaks: dict[str, int] = field(default_factory=dict)

    @property
    def speedup(self) -> float:
        """The best peer's time over that of Rill's first backend."""
        return min(self.peers.values()) / next(iter(self.ours.values()))


@dataclass
class Growth:
    """Input bytes and milliseconds by backend, first at one size and then at a larger one."""

    name: str
    input_bytes: list[int] = field(default_factory=list)
    times: dict[str, list[float]] = field(default_factory=dict)


def markdown(headings: list[str], rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    lines.insert(1, "|---" + "|--:" * (len(headings) - 1) + "|")
    return "\n".join(lines) + "\n"


def memory_table(rows: list[Row]) -> str:
    """MiB by library. The best peer is the fastest, as in the table of times."""
    names = list(dict.fromkeys(name for row in rows for name in row.peaks))
    lines = []
    for row in rows:
        mib = {name: f"{peak / 2**20:.1f}" for name, peak in row.peaks.items()}
        best = min(row.peers, key=row.peers.__getitem__, default="")
        lines.append([row.name, *(mib.get(name, "") for name in (*names, best))])
    return markdown(["Peak MiB", *names, "Best peer"], lines)


def growth_table(rows: list[Growth]) -> str:
    headings = ["Workload", "Input MiB", "Data, times"]
    for name in rows[0].times:
        headings += [f"{name}, ms", "Larger, ms", "Time, times"]
    lines = []
    for row in rows:
        small, large = row.input_bytes
        cells = [row.name, f"{small / 2**20:.1f}", f"{large / small:.1f}"]
        for before, after in row.times.values():
            cells += [f"{before:.3g}", f"{after:.4g}", f"{after / before:.1f}"]
        lines.append(cells)
    return markdown(headings, lines)


def table(rows: list[Row]) -> str:
    names = list(dict.fromkeys(name for row in rows for name in (*row.ours, *row.peers)))
    lines = []
    for row in rows:
        times = row.ours | row.peers
        cells = [
            f"{times[name]:.{3 + (times[name] >= 999.5)}g}" if name in times else ""
            for name in names
        ]
        ratio = f"{row.speedup:.2f}" if row.peers else ""
        lines.append([row.name, *cells, ratio])
    if speedups := [row.speedup for row in rows if row.peers]:
        mean, median = statistics.geometric_mean(speedups), statistics.median(speedups)
        lines.append(["Geometric mean", *[""] * len(names), f"{mean:.2f}"])
        lines.append(["Median", *[""] * len(names), f"{median:.2f}"])
    return markdown(["Workload", *names, "Best peer / Rill"], lines)


def draw_chart(rows: list[Row], title: str, path: Path) -> None:
    rows = [row for row in reversed(rows) if row.peers]
    figure = importlib.import_module("matplotlib.figure").Figure((7, 1 + 0.24 * len(rows)))
    axes = figure.subplots()
    bars = axes.barh(
        [row.name for row in rows],
        [row.speedup - 1 for row in rows],
        left=1,
        color=["#2a7ab0" if row.speedup >= 1 else "#c4572b" for row in rows],
    )
    axes.bar_label(bars, [f"{row.speedup:.2f}" for row in rows], padding=2, fontsize=8)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(x=0.12, y=0.01)
    axes.set(title=title, xlabel="the best peer's time over Rill's")
    figure.savefig(path, bbox_inches="tight", dpi=90)
