"""Joins of many pieces, and of large ones."""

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
