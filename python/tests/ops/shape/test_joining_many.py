"""Joins of many pieces, and the large rearrangements that are made of copies."""

import pytest

from support import compare, sample

pytestmark = pytest.mark.many_kernels


@pytest.mark.parametrize("dtype", ["bool", "float32", "complex128"])
@pytest.mark.parametrize("axis", [0, 1, 2])
def test_many_pieces_of_every_layout(axis, dtype):
    def steps(xp, x):
        kinds = [
            x[0],
            x[1].T,
            x[2, ::-1],
            x[:4, :, 1],
            xp.broadcast_to(x[3, 0], (4, 4)),
            x[4].conj(),
        ]
        pieces = kinds * 25 + [x[5] != 0, xp.ones((4, 4), dtype), *x]
        return xp.stack(pieces, axis), xp.concat(
            [*pieces, x[0, :0] if axis % 2 == 0 else x[0, :, :0]], axis % 2
        )

    compare(steps, sample((9, 4, 4), dtype))


@pytest.mark.parametrize("shape", [(3, 50001), (50001, 3)])
def test_pieces_that_cross_tiles(shape):
    def steps(xp, x):
        return [xp.concat([x, x[:, 1:], x[:, ::2]], 1), xp.concat([x, x[1:]]), xp.dstack([x, x])]

    compare(steps, sample(shape, "float32"))


@pytest.mark.parametrize("shape", [(5000,), (70, 3, 31)])
def test_large_rolls_borders_and_resizes(shape):
    def steps(xp, x):
        rolls = [xp.roll(x, -7), xp.roll(x + 1, (3, 9), (0, -1)), xp.roll(x, 0, 0)]
        modes = ["edge", "reflect", "symmetric", "wrap"]
        widths = [(8, 1), (0, 1), (2, 3)][: x.ndim]
        sizes = [(0,), (11, 3), (3, x.size), (2 * x.size + 5,)]
        return rolls + [xp.pad(x, widths, m) for m in modes] + [xp.resize(x.T, s) for s in sizes]

    compare(steps, sample(shape, "int16"))


def test_bits_packed_from_any_offset():
    def steps(xp, x):
        parts = [x[:8], x[3:19], x[8:21], x[:20].reshape(2, 10), x[:16] != x[1:17]]
        return [
            xp.packbits(part, -1, bitorder=order) for part in parts for order in ("big", "little")
        ]

    compare(steps, sample(21, "bool"))
