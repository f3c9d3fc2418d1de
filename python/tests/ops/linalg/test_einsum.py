"""einsum against NumPy's, and how it runs."""

from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import rill
from support import DTYPES, assert_matches, compare, sample


def whole(shape: Any, dtype: str = "float32", seed: int = 0) -> np.ndarray:
    """Small whole numbers, whose sums are exact in any order."""
    values = sample(shape, dtype, seed)
    return np.asarray(values.round() if values.dtype.kind in "fc" else values)


def check(subscripts: str, *shapes: Any, dtype: str = "float32") -> None:
    operands = [whole(shape, dtype, seed) for seed, shape in enumerate(shapes)]
    compare(lambda xp, *arrays: xp.einsum(subscripts, *arrays), *operands)


def test_each_way_of_running() -> None:
    check("bij,bjk->kbi", (2, 5, 6), (2, 6, 7))
    check("i,ij,j", 5, (5, 6), 6)
    check("iij->j", (4, 4, 3))


@pytest.mark.many_kernels
@pytest.mark.parametrize(
    ("subscripts", "shapes"),
    [
        ("ii", [(4, 4)]),
        ("ba", [(2, 3)]),
        ("aB,c", [(2, 3), 4]),
        (" i j , j k -> i k ", [(5, 6), (6, 7)]),
        ("", [()]),
        (",i,->i", [(), 3, ()]),
        ("...", [(2, 3)]),
        ("i...i", [(3, 2, 4, 3)]),
        ("...ij,...jk", [(2, 1, 5, 6), (3, 6, 7)]),
        ("i...j,j...->...i", [(5, 2, 6), (6, 3, 1)]),
        ("ij,jk->...ik", [(5, 1), (6, 7)]),
        ("ij,jk", [(5, 0), (0, 7)]),
        ("ij,jk", [(0, 5), (5, 7)]),
        ("i,i", [0, 1]),
        ("i,i", [65537, 65537]),
        ("ij,jk,kl,li", [(5, 6), (6, 7), (7, 8), (8, 5)]),
        ("abcd,ai,bj,ck,dl->ijkl", [(3, 4, 5, 6), (3, 2), (4, 3), (5, 2), (6, 3)]),
        ("ia,ja,ka->ijk", [(5, 4), (6, 4), (7, 4)]),
        (",".join(["i"] * 30) + "->i", [50] * 30),
    ],
)
def test_forms(subscripts: str, shapes: list[Any]) -> None:
    check(subscripts, *shapes, dtype="float64")


@pytest.mark.many_kernels
@pytest.mark.parametrize("dtype", DTYPES)
def test_types(dtype: str) -> None:
    check("ij->i", (3, 200), dtype=dtype)
    check("ijx,kj->ki", (5, 6, 2), (7, 6), dtype=dtype)
    check("ij,jk,kl", (4, 3), (3, 4), (4, 4), dtype=dtype)
    compare(lambda xp, a, b: xp.einsum("ij,j", a, b), whole((3, 4), dtype), whole(4, "int16"))


@st.composite
def contractions(draw: st.DrawFn) -> tuple[str, list[np.ndarray]]:
    lengths = {label: draw(st.sampled_from([1, 2, 3, 5])) for label in "abcdE"}
    terms = draw(st.lists(st.text("abcdE", max_size=4), min_size=1, max_size=5))
    operands = []
    for seed, term in enumerate(terms):
        broadcast = draw(st.sampled_from("abcdEvwxyz"))
        shape = [1 if label == broadcast else lengths[label] for label in term]
        operands.append(whole(tuple(shape), "complex128", seed))
    used = draw(st.permutations(sorted(set("".join(terms)))))
    output = draw(st.sampled_from(["", *("->" + "".join(used[:n]) for n in range(5))]))
    return ",".join(terms) + output, operands


@pytest.mark.many_kernels
@given(contractions(), st.sampled_from([rill.asarray, rill.flip, rill.conj_view, rill.negative]))
def test_random_contractions(case: tuple[str, list[np.ndarray]], form: Any) -> None:
    subscripts, operands = case
    arrays = [form(x) for x in operands]
    wanted = np.einsum(subscripts, *map(rill.to_numpy, arrays))
    assert_matches(rill.einsum(subscripts, *arrays), wanted)


@pytest.mark.many_kernels
def test_lists_of_labels_and_options() -> None:
    a, b = whole((2, 5, 6)), whole((6, 7), "int8")
    compare(lambda xp, a, b: xp.einsum(a, [..., 30, 1], b, [1, 2]), a, b)
    compare(lambda xp, a, b: xp.einsum(a, [3, 0, 1], b, [1, 2], [2, 0], dtype="f8"), a, b)
    x = rill.asarray(whole((6, 6)))
    assert np.einsum("ij,kj", x, x, out=x, optimize=True) is x
    assert_matches(x, whole((6, 6)) @ whole((6, 6)).T)


@pytest.mark.cpu_only
def test_a_diagonal_is_a_view() -> None:
    x = rill.zeros((2, 2))
    rill.einsum("ii->i", x)[:] = 1
    assert x.tolist() == [[1, 0], [0, 1]]


@pytest.mark.cpu_only
def test_halves_round_once() -> None:
    x = np.full((8, 8), 200, "float16")
    got = rill.einsum("ij,jk,kl", x, x, np.full_like(x, 2**-12))
    assert_matches(got, np.full((8, 8), 64 * 200**2 / 2**12, "float16"))


@pytest.mark.cpu_only
def test_a_long_chain_stays_small_and_a_sum_of_products_fuses() -> None:
    x, v = rill.asarray(np.eye(300)), rill.asarray(np.arange(300.0))
    rill.synchronize()
    rill.reset_peak_bytes()
    before = rill.stats()
    assert_matches(rill.einsum("ab,cd,bc,ef,de,f", x, x, x, x, x, v), np.arange(300.0))
    assert rill.stats()["peak_bytes_in_use"] - before["bytes_in_use"] < x.nbytes
    start = rill.stats()["kernels_launched"]
    assert float(rill.einsum("i,ij,j", v, x * 2, v)) == 2 * sum(i * i for i in range(300))
    assert rill.stats()["kernels_launched"] == start + 1


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("subscripts", "words"),
    [
        ("ij", "terms is 1, and the number of operands is 2"),
        ("ij,j,k", "terms is 3"),
        ("i1,j", "position 1"),
        ("ij,é", "position 3"),
        ("i..j,j", "position 1"),
        ("ij,j->i->", "position 7"),
        ("ij,j->i,j", "position 7"),
        ("...i...,j", "'...' twice"),
        ("i,j", r"operand 0 has shape \(2, 3\), and the number of its letters is 1"),
        ("ij,...jk", r"operand 1 has shape \(3,\)"),
        ("ij,i", "'i' has both length 2 and length 3"),
        ("ii,j", "'i' has both length 2 and length 3"),
        ("...j,...", "an axis of '...' has both"),
        ("ij,j->k", "'k' is in the output and in no operand"),
        ("ij,j->ii", "'i' is in the output twice"),
        ("...j,j->", "the output has no '...'"),
    ],
)
def test_bad_subscripts(subscripts: str, words: str) -> None:
    with pytest.raises(ValueError, match=words):
        rill.einsum(subscripts, rill.ones((2, 3)), rill.ones(3))


@pytest.mark.cpu_only
def test_other_bad_input() -> None:
    x = rill.ones(3)
    for arguments in [(), ("i",), (x,), (x, [52]), ("i\0j", x)]:
        with pytest.raises(ValueError):
            rill.einsum(*arguments)
    with pytest.raises(TypeError, match="int32"):
        rill.einsum("i", x, dtype="int32")
