"""The CPU's paths that only large arrays, awkward values or several threads reach."""

import itertools
from collections.abc import Callable

import numpy as np
import pytest
import scipy.ndimage

import rill
from support import assert_matches, compare, run_python, sample

pytestmark = pytest.mark.cpu_only

Draw = Callable[[np.random.Generator, int], np.ndarray]

KEYS: dict[str, Draw] = {
    "even": lambda rng, n: rng.random(n, np.float32),
    "bell": lambda rng, n: rng.standard_normal(n),
    "all bits": lambda rng, n: rng.integers(-(2**63), 2**63 - 1, n),
    "few values": lambda rng, n: rng.integers(0, 100, n, np.int32),
    "one value": lambda _, n: np.full(n, 2**64 - 1, np.uint64),
    "descending": lambda _, n: np.arange(n, 0, -1),
    "half zeros": lambda rng, n: np.maximum(rng.standard_normal(n, np.float32), 0),
    "one far cluster": lambda rng, n: np.where(rng.random(n) < 0.1, 0, 1e6 + rng.random(n)),
    "long ties": lambda rng, n: (rng.integers(0, 50, n) << 40) + rng.integers(0, 1000, n),
    "short ties": lambda rng, n: (rng.integers(0, n // 4, n) << 40) + rng.integers(0, 3, n),
    "tails and nans": lambda rng, n: np.where(rng.random(n) < 0.01, np.nan, rng.standard_cauchy(n)),
}


@pytest.mark.parametrize("kind", KEYS)
@pytest.mark.parametrize("length", [16384, 150001])
def test_long_sorts_of_any_distribution(kind: str, length: int) -> None:
    keys = KEYS[kind](np.random.default_rng(0), length)
    compare(lambda xp, x: (xp.sort(x), xp.argsort(x, stable=True)), keys)
    by_key = rill.sort_by_key(rill.asarray(keys), rill.arange(length))
    assert_matches(by_key, (np.sort(keys), np.argsort(keys, stable=True)))


# From a table that every thread copies to one that none does.
@pytest.mark.parametrize("width", [1, 1000, 50000, 2000000])
def test_scattered_sums_and_bits(width: int) -> None:
    keys = np.random.default_rng(0).integers(0, width, 300007, np.int32)
    compare(lambda xp, x: xp.bincount(x), keys)
    compare(lambda xp, x: xp.intersect1d(x, x[:90000] // 2 - 5), keys)
    expected = np.full((3, width), 7)
    totals = rill.asarray(expected)
    np.add.at(expected, (slice(None), keys), keys - 9)
    rill.scatter_add(totals, rill.asarray(keys), rill.asarray(keys - 9), axis=1)
    assert_matches(totals, expected)


def test_sorting_by_key_keeps_the_bits_of_zeros_and_nans() -> None:
    keys = np.random.default_rng(0).choice(np.float32([0.0, -0.0, np.nan, -np.nan, -1, 2]), 500)
    ordered = rill.to_numpy(rill.sort_by_key(rill.asarray(keys), rill.arange(500))[0])
    assert ordered.tobytes() == keys[np.argsort(keys, stable=True)].tobytes()


def test_ascending_gathers() -> None:
    places = np.sort(np.random.default_rng(0).integers(0, 9000, 20011))
    compare(lambda _, x, where: x[where], sample(9000), places)
    almost_adjacent = np.arange(9000)
    almost_adjacent[[700, 701]] = 701, 700
    compare(lambda _, x, where: x[where], sample(9000), almost_adjacent)


@pytest.mark.parametrize(("dtype", "value"), [("int16", 258), ("complex128", 1 + 2j)])
def test_fills_that_bypass_the_cache(dtype: str, value: complex) -> None:
    def fill(_: object, x: np.ndarray) -> np.ndarray:
        x[:, 1:-2] = value
        return x

    compare(fill, np.zeros((5000, 5120 // np.dtype(dtype).itemsize + 5), dtype))


@pytest.mark.parametrize("shape", [(2000, 700), (600, 9001)])
def test_columns_reduced_in_pieces(shape: tuple[int, int]) -> None:
    values = np.random.default_rng(0).integers(0, 5000, shape, np.int32)
    x = rill.asarray(values)
    together = (rill.max(x, axis=0), rill.sum(x, axis=0), rill.argmin(x, axis=0))
    rill.eval(*together)
    assert_matches(together, (values.max(0), values.sum(0), values.argmin(0)))


def test_staged_tiles_of_several_lines() -> None:
    compare(lambda xp, x: xp.ascontiguousarray(x.T + 1), sample((131, 11, 3, 200)))


def test_regions_that_cross_every_band() -> None:
    mask = np.random.default_rng(0).random((1500, 333)) < 0.62
    assert_matches(rill.label(rill.asarray(mask))[0], scipy.ndimage.label(mask)[0])


@pytest.mark.parametrize("threads", ["1", "2", "23"])
def test_more_callers_than_the_pool_has_room_for(backend: str, threads: str) -> None:
    program = """
        from concurrent.futures import ThreadPoolExecutor
        import numpy as np
        import rill

        values = np.random.default_rng(0).permutation(200000)

        def work(offset):
            with rill.Stream():
                x = rill.asarray(values) + offset
                for _ in range(5):
                    assert int(rill.cumulative_sum(x)[-1]) == values.sum() + offset * values.size
                return int(rill.sum(rill.sort(x) == rill.arange(values.size) + offset))

        with ThreadPoolExecutor(12) as pool:
            print(set(pool.map(work, range(12))))
    """
    finished = run_python(program, backend, RILL_NUM_THREADS=threads)
    assert (finished.stdout, finished.stderr) == ("{200000}\n", "")


@pytest.mark.parametrize("key_type", ["int8", "uint16", "int32", "int64"])
@pytest.mark.parametrize("dtype", ["uint8", "float16", "float32", "complex64"])
@pytest.mark.parametrize("count", range(1, 10))
def test_choose_among_a_few_contiguous_choices(count: int, dtype: str, key_type: str) -> None:
    rng = np.random.default_rng(count)
    keys = rng.integers(0, count, (4, 777)).astype(key_type)
    keys[1].sort()
    keys[2] = count - 1
    # The first of these has a valid key in its low byte.
    keys[3, [5, 300, 600]] = np.array([256, -1, count]).astype(key_type)
    shapes = [(4, 777), (4, 1), (777,), ()]
    choices = [rng.integers(0, 250, shapes[at % 4]).astype(dtype) for at in range(count)]
    stack = np.stack([np.broadcast_to(choice, keys.shape) for choice in choices])
    expected = np.choose(keys, choices, mode="clip")
    index = rill.asarray(keys)
    assert_matches(rill.choose(index, [rill.asarray(c) for c in choices], mode="clip"), expected)
    assert_matches(rill.choose(index, rill.asarray(stack), mode="clip"), expected)


@pytest.mark.parametrize("shape", [(135, 7, 131), (200, 5, 3, 130), (129, 300), (700, 9, 140)])
def test_reversed_axes_with_several_long_lines_to_a_tile(shape: tuple[int, ...]) -> None:
    x, y = sample(shape, "float32"), sample(shape[::-1], "float32")
    compare(lambda xp, a, b: xp.permute_dims(a, tuple(range(a.ndim))[::-1]) - b, x, y)


@pytest.mark.parametrize("bins", [300_000, 1_500_000])
def test_counts_in_each_threads_copy_and_beyond_it(bins: int) -> None:
    compare(lambda xp, x: xp.bincount(x), np.random.default_rng(0).integers(0, bins, 1_000_000))


def test_choose_from_complex_numbers_that_are_aligned_only_to_their_parts() -> None:
    shifted = np.arange(131, dtype="float32")[1:].view("complex64")
    keys = np.arange(65) % 2
    chosen = rill.choose(rill.asarray(keys), [rill.from_dlpack(shifted), 0])
    assert_matches(chosen, np.where(keys == 0, shifted, 0))


def test_a_kept_plan_serves_other_offsets_and_scalars_but_no_other_layout() -> None:
    values = np.arange(600, dtype="int32")
    x = rill.asarray(values)
    for _ in range(2):
        for start, step, length, factor in itertools.product(
            (0, 3), (1, 2, 3), range(2, 9), (2, 5)
        ):
            part = slice(start, start + 4 * length * step, step)
            for axis in (0, 1):
                total = (x[part].reshape((4, length)) * factor).sum(axis=axis)
                assert_matches(total, (values[part].reshape((4, length)) * factor).sum(axis=axis))


def test_a_long_dot_product_has_the_same_bits_on_any_count_of_threads(backend):
    program = """
        import numpy as np
        import rill

        x = rill.asarray(np.random.default_rng(0).standard_normal(400000))
        print([(float(rill.linalg.norm(x[k:])), float(x[k:] @ x[:-k])) for k in range(1, 9)])
    """
    one, many = (run_python(program, backend, RILL_NUM_THREADS=count) for count in ("1", "5"))
    assert (one.stderr, one.stdout[:6]) == ("", "[(633.")
    assert one.stdout == many.stdout
