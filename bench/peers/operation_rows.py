"""The rows that operations.py measures, as CSV files and as a summary."""

import csv
import statistics
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from operation_inputs import Setting
from report import markdown

MOST_GROWTH = 15
MOST_MEMORY = 2
# Below this, a peak is mostly fixed workspace.
LEAST_PEAK_BYTES = 2**20

SAME = "is the same"
AS_NUMPY = "is NumPy's and not the peer's"
DIFFERS = "differs"
HEADINGS = [
    *("operation", "call", "type", "shape", "data", "size"),
    *("seconds", "peak", "first_seconds", "peer_seconds", "peer_peak", "peer_first_seconds"),
    "result",
]


@dataclass
class Measure:
    seconds: float
    peak_bytes: int
    first_seconds: float
    """Of the first call, which compiles."""


@dataclass
class Row:
    operation: str
    call: str
    setting: Setting
    ours: Measure
    peer: Measure
    verdict: str

    @property
    def speedup(self) -> float:
        return self.peer.seconds / self.ours.seconds


def described(call: str, setting: Setting) -> str:
    return f"`{call}`, {', '.join(map(str, astuple(setting)))}"


def start_file(path: Path) -> None:
    path.write_text(",".join(HEADINGS) + "\n")


def append_row(path: Path, row: Row) -> None:
    figures = (*astuple(row.setting), *astuple(row.ours), *astuple(row.peer))
    with path.open("a", newline="") as file:
        csv.writer(file).writerow([row.operation, row.call, *figures, row.verdict])


def read_rows(path: Path) -> list[Row]:
    def measure(seconds: str, peak: str, first_seconds: str) -> Measure:
        return Measure(float(seconds), int(peak), float(first_seconds))

    with path.open(newline="") as file:
        lines = list(csv.reader(file))[1:]
    return [
        Row(
            x[0],
            x[1],
            Setting(x[2], x[3], x[4], int(x[5])),
            measure(*x[6:9]),
            measure(*x[9:12]),
            x[12],
        )
        for x in lines
    ]


def listing(title: str, figure: str, rows: list[tuple[float, Row]], total: int) -> str:
    """Each call once, with the first of its rows."""
    by_call: dict[str, list[tuple[float, Row]]] = {}
    for value, row in rows:
        by_call.setdefault(row.call, []).append((value, row))
    lines = [
        [
            f"`{row.call}`",
            *map(str, astuple(row.setting)),
            f"{1e3 * row.ours.seconds:.3g}",
            f"{value:.2f}",
            str(1 + len(others)),
        ]
        for (value, row), *others in by_call.values()
    ]
    headings = ["Call", "Type", "Shape", "Data", "Size", "Rill, ms", figure, "Rows"]
    return f"\n{title}: {len(rows)} of {total}\n" + (
        "\n" + markdown(headings, lines) if lines else ""
    )


def summary(rows: list[Row], target: float) -> str:
    def worst_first(pairs: list[tuple[float, Row]], sign: int) -> list[tuple[float, Row]]:
        return sorted(pairs, key=lambda pair: sign * pair[0])

    text = ""
    for size in sorted({row.setting.size for row in rows}):
        speedups = [row.speedup for row in rows if row.setting.size == size]
        text += (
            f"Size {size}: {len(speedups)} rows, median {statistics.median(speedups):.2f}, "
            f"{sum(speedup < target for speedup in speedups)} under {target}\n"
        )
    slow = [(row.speedup, row) for row in rows if row.speedup < target]
    text += listing(f"Rows under {target}", "Peer / Rill", worst_first(slow, 1), len(rows))
    larger = {(row.call, replace(row.setting, size=row.setting.size // 10)): row for row in rows}
    pairs = [(row, larger[key]) for row in rows if (key := (row.call, row.setting)) in larger]
    growths = [(large.ours.seconds / small.ours.seconds, large) for small, large in pairs]
    steep = [pair for pair in growths if pair[0] > MOST_GROWTH]
    text += listing(f"Growth over {MOST_GROWTH}", "Growth", worst_first(steep, -1), len(pairs))
    peaks = [
        (row.ours.peak_bytes / max(row.peer.peak_bytes, LEAST_PEAK_BYTES), row) for row in rows
    ]
    high = [pair for pair in peaks if pair[0] > MOST_MEMORY]
    title = f"Peaks over {MOST_MEMORY} times the peer's"
    text += listing(title, "Rill / peer", worst_first(high, -1), len(rows))
    return text + "".join(
        f"\nThe result {row.verdict}: {described(row.call, row.setting)}"
        for row in rows
        if row.verdict != SAME
    )
