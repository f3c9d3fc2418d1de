"""Times calls that need an algorithm of their own on a GPU beside CuPy, and checks the results."""

import argparse
import importlib
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from libraries import CuPy, Library, NumPy, Rill
from report import markdown

CALLS = {
    "copies": ["to_device(host)", "to_host(x)", "to_device(host[: n // 10])", "to_host(tenth)"],
    "matrices": [
        "xp.linalg.inv(threes)",
        "xp.linalg.det(threes)",
        "xp.linalg.solve(threes, threes[..., :1])",
        "xp.linalg.inv(eights)",
    ],
    "joins": [
        "xp.concatenate(rows)",
        "xp.stack(rows, 1)",
        "xp.hstack(pieces)",
        "xp.stack([x, x], 1)",
        "xp.repeat(x, counts)",
    ],
    "sums": [
        "xp.bincount(few, x)",
        "xp.bincount(many, x)",
        "xp.bincount(skewed, x)",
        "added(few, narrow, 100)",
        "added(many, narrow, n)",
        "added(skewed, narrow, n)",
    ],
    "selection": [
        "xp.median(x)",
        "xp.median(narrow)",
        "xp.median(few)",
        "xp.median(x.reshape(100, -1), 1)",
        "xp.quantile(x, 0.9)",
        "xp.partition(x, n // 3)[n // 3]",
        "xp.argpartition(x, n // 3)[n // 3]",
    ],
}
MOST_CALLS = 9
MOST_SECONDS = 0.2


def host_inputs(n: int) -> dict[str, Callable[[], Any]]:
    rng = np.random.default_rng(0)
    x = rng.random(n)

    def matrices(side: int, count: int) -> Any:
        return x[: count * side**2].reshape(count, side, side) + side * np.eye(side)[::-1]

    return {
        "x": lambda: x,
        "tenth": lambda: x[: n // 10],
        "narrow": lambda: x.astype("float32"),
        "threes": lambda: matrices(3, n // 32),
        "eights": lambda: matrices(8, n // 256),
        "rows": lambda: list(x[: 512 * 64].reshape(512, 64)),
        "pieces": lambda: np.split(x[: n // 10], 2500),
        "counts": lambda: rng.integers(0, 3, n),
        "few": lambda: rng.integers(0, 100, n),
        "many": lambda: rng.integers(0, n, n),
        "skewed": lambda: (n ** (rng.random(n) ** 4) - 1).astype("int64"),
    }


def namespace(library: Library, xp: Any, host: Any) -> dict[str, Any]:
    def added(places: Any, values: Any, length: int) -> Any:
        totals = xp.zeros(length, values.dtype)
        xp.add.at(totals, places, values)
        return totals

    copies = {"to_device": library.to_device, "to_host": library.to_host}
    return {"xp": xp, "n": host.size, "host": host, "added": added, **copies}


def measure(library: Library, text: str, names: dict[str, Any]) -> tuple[float, Any]:
    """Gives the median milliseconds of a call that is waited for, and its result."""
    code = compile(text, "call", "eval")

    def timed() -> tuple[float, Any]:
        begin = time.perf_counter()
        result = eval(code, names)
        if isinstance(library, Rill) and not isinstance(result, np.ndarray):
            library.rill.eval(result)
        library.wait(result)
        return time.perf_counter() - begin, result

    result = timed()[1]
    times: list[float] = []
    while len(times) < MOST_CALLS and sum(times) < MOST_SECONDS:
        times.append(timed()[0])
    is_on_host = isinstance(result, np.ndarray | np.generic)
    return 1e3 * statistics.median(times), result if is_on_host else library.to_host(result)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    parser.add_argument("--only", nargs="+", choices=CALLS, default=list(CALLS))
    parser.add_argument("--size", type=int, default=25_000_000, help="a multiple of 25,000")
    parser.add_argument("--numpy", action="store_true", help="in place of CuPy")
    options = parser.parse_args()
    makers = host_inputs(options.size)
    libraries = [Rill(options.backend), NumPy() if options.numpy else CuPy()]
    spaces = [
        namespace(library, importlib.import_module(library.name.split()[0]), makers["x"]())
        for library in libraries
    ]
    lines = []
    for text in (text for group in options.only for text in CALLS[group]):
        for name in set(compile(text, "call", "eval").co_names) & set(makers) - set(spaces[0]):
            value = makers[name]()
            for library, names in zip(libraries, spaces, strict=True):
                place = library.to_device
                names[name] = list(map(place, value)) if isinstance(value, list) else place(value)
        (ours, result), (theirs, expected) = map(measure, libraries, [text] * 2, spaces)
        # The peers add float32 one by one, in float32.
        tolerance = 0.05 if "added" in text else 1e-9
        agrees = np.array_equal(result, expected) or np.allclose(result, expected, tolerance, 1e-12)
        figures = [f"{ours:.3g}", f"{theirs:.3g}", f"{theirs / ours:.2f}"]
        lines.append([f"`{text}`", *figures, "same" if agrees else "DIFFERENT"])
    print(markdown(["Call", "Rill, ms", "Peer, ms", "Peer / Rill", "Result"], lines))
    return 0 if all(line[-1] == "same" for line in lines) else 1


if __name__ == "__main__":
    sys.exit(main())
