"""A Markdown table and a chart of the times."""

import importlib
import statistics
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Row:
    """Milliseconds by library."""

    name: str
    ours: dict[str, float] = field(default_factory=dict)
    peers: dict[str, float] = field(default_factory=dict)

    @property
    def speedup(self) -> float:
        """The best peer's time over that of Rill's first backend."""
        return min(self.peers.values()) / next(iter(self.ours.values()))


def table(rows: list[Row]) -> str:
    names = list(dict.fromkeys(name for row in rows for name in (*row.ours, *row.peers)))
    lines = [f"| Workload | {' | '.join(names)} | Best peer / Rill |"]
    lines.append("|---" + "|--:" * (len(names) + 1) + "|")
    for row in rows:
        times = row.ours | row.peers
        cells = [f"{times[name]:.3g}" if name in times else "" for name in names]
        ratio = f"{row.speedup:.2f}" if row.peers else ""
        lines.append(f"| {row.name} | {' | '.join(cells)} | {ratio} |")
    if speedups := [row.speedup for row in rows if row.peers]:
        mean = statistics.geometric_mean(speedups)
        lines.append(f"| Geometric mean {'| ' * len(names)}| {mean:.2f} |")
    return "\n".join(lines) + "\n"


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
