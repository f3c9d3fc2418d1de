"""Times sparse products and conjugate gradients beside CuPy's, or SciPy's on the CPU.

Both sides take turns on the same inputs, in float64 with int32 indices, and their results must
agree. A figure is the median of five rounds.
"""

import argparse
import importlib
import math
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import rill
import rill.sparse

ROUNDS = 5
ENTRIES_PER_NODE = 16


def laplacian(side: int) -> Any:
    """The five-point stencil on a square grid."""
    count = side * side
    across = rill.where(rill.arange(1, count) % side == 0, 0.0, -1.0)
    diagonals = [-1.0, across, 4.0, across, -1.0]
    offsets = [-side, -1, 0, 1, side]
    return rill.sparse.diags_array(diagonals, offsets=offsets, shape=(count, count), format="csr")


def power_law_graph(entries: int) -> Any:
    """Both ends of each edge are drawn with a chance that falls as rank^(-2/3), so the degrees
    follow a power law of exponent 2.5. The nodes are in random order."""
    rng = rill.random.default_rng(0)
    nodes = entries // ENTRIES_PER_NODE
    names = rng.permutation(nodes).astype("int32")
    ends = tuple(names[(rng.random(entries) ** 3 * nodes).astype("int64")] for _ in range(2))
    return rill.sparse.csr_array((rng.random(entries), ends), shape=(nodes, nodes))


class Peer:
    def __init__(self, is_gpu: bool) -> None:
        self.name = "cupyx.scipy" if is_gpu else "scipy"
        self.sparse = importlib.import_module(f"{self.name}.sparse")
        self.linalg = importlib.import_module(f"{self.name}.sparse.linalg")
        self.cupy = importlib.import_module("cupy") if is_gpu else None

    def array(self, x: rill.Array) -> Any:
        if not self.cupy:
            return rill.to_numpy(x)
        if not str(x.device).startswith("cuda"):
            return self.cupy.asarray(rill.to_numpy(x))
        # Rill cannot remember a check of memory that it has shared, so the peer borrows a copy.
        borrowed = self.cupy.from_dlpack(x.copy())
        own = borrowed.copy()
        self.finish(own)
        return own

    def matrix(self, a: Any) -> Any:
        arrays = tuple(map(self.array, (a.data, a.indices, a.indptr)))
        return self.sparse.csr_matrix(arrays, shape=a.shape)

    def finish(self, _: object) -> None:
        if self.cupy:
            self.cupy.cuda.Device().synchronize()

    def distance(self, ours: rill.Array, theirs: Any) -> float:
        return float(abs(self.array(ours) - theirs).max() / abs(theirs).max())


def finish(x: rill.Array) -> None:
    rill.eval(x)
    rill.synchronize()


def seconds(call: Callable[[], Any], wait: Callable[[Any], None], repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        result = call()
    wait(result)
    return (time.perf_counter() - start) / repeats


def row(name: str, peer: Peer, ours: Any, theirs: Any, repeats: int, tolerance: float) -> bool:
    distance = peer.distance(ours(), theirs())
    rounds = [
        (seconds(ours, finish, repeats), seconds(theirs, peer.finish, repeats))
        for _ in range(ROUNDS)
    ]
    own, other = (1e3 * statistics.median(times) for times in zip(*rounds, strict=True))
    agrees = distance <= tolerance
    verdict = f"{other / own:.2f}x" if agrees else f"differs by {distance:.1e}"
    print(f"| {name} | {own:.3f} | {other:.3f} | {verdict} |", flush=True)
    return agrees


def product(name: str, a: Any, peer: Peer) -> bool:
    x = rill.random.default_rng(1).random(a.shape[1])
    b, y = peer.matrix(a), peer.array(x)
    longest = int(rill.diff(a.indptr).max())
    title = f"{name} times a vector: {a.nnz:,} entries, up to {longest:,} in a row"
    return row(title, peer, lambda: a @ x, lambda: b @ y, 20 if peer.cupy else 1, 1e-12)


def conjugate_gradients(unknowns: int, steps: int, peer: Peer) -> bool:
    """To the default tolerance, or for so many steps if those end first."""
    a = laplacian(round(math.sqrt(unknowns)))
    b = rill.random.default_rng(2).random(a.shape[0])
    c, d = peer.matrix(a), peer.array(b)
    has_converged = rill.sparse.linalg.cg(a, b, maxiter=steps)[1] == 0
    return row(
        f"cg: {a.shape[0]:,} unknowns, " + ("to 1e-5" if has_converged else f"{steps} steps"),
        peer,
        lambda: rill.sparse.linalg.cg(a, b, maxiter=steps)[0],
        lambda: peer.linalg.cg(c, d, maxiter=steps)[0],
        1,
        1e-6,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend", nargs="?", help="by default, the one that Rill chooses")
    parser.add_argument("--scale", type=float, default=1, help="of the three large problems")
    arguments = parser.parse_args()
    if arguments.backend:
        rill.set_backend(arguments.backend)
    peer = Peer(rill.current_device().is_gpu)
    entries, unknowns = round(50e6 * arguments.scale), round(10e6 * arguments.scale)
    print(f"| On {rill.current_device()} | Rill, ms | {peer.name}, ms | Speed |\n|---|--:|--:|--:|")
    agreements = [
        product("Laplacian", laplacian(round(math.sqrt(entries / 5))), peer),
        product("Power-law graph", power_law_graph(entries), peer),
        conjugate_gradients(100_000, 2000, peer),
        conjugate_gradients(unknowns, 200 if peer.cupy else 10, peer),
    ]
    return int(not all(agreements))


if __name__ == "__main__":
    sys.exit(main())
