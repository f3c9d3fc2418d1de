"""`where`, `initial`, `mean` and NumPy's order of arguments; and differences and packed bits."""

import numpy as np
import pytest

import rill
from support import compare, sample
from tables import NAN, cases, comparisons

KEPT = np.array([[1, 1, 0, 1, 1], [0, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 0, 1, 0, 1]], bool)


def with_nans(xp, x):
    return xp.where(xp.eye(4, 5, 1, dtype=bool), NAN, x) if x.dtype.kind != "i" else x


@comparisons(
    of_any_type={
        "totals": lambda xp, x: [
            xp.sum(x, where=KEPT),
            x.sum(1, None, None, True, 2, KEPT[0]),
            xp.prod(x, 0, initial=-2, where=KEPT),
            xp.sum(x, (), initial=1),
            xp.sum(x, where=False),
        ],
        "extremes": lambda xp, x: [
            xp.max(x, 1, initial=-1, where=KEPT),
            x.min(initial=-99),
            xp.amax(x[:0], 0, None, True, 3),
        ],
        "truths": lambda xp, x: [xp.all(x.real > 0, 0, where=KEPT), x.any(1, where=~KEPT)],
        "moments": lambda xp, x: [
            xp.mean(x, 1, where=KEPT),
            x.var(0, None, None, 1, True, where=KEPT),
            xp.std(x, 1, mean=xp.mean(x, 1, keepdims=True)),
            xp.var(x, where=KEPT, mean=1, correction=1),
        ],
        "skipping NaN": lambda xp, x: [
            xp.nansum(with_nans(xp, x), 1, initial=1, where=KEPT),
            xp.nanprod(with_nans(xp, x), 0, where=KEPT),
            xp.nanmin(with_nans(xp, x), 1, initial=0, where=KEPT),
            xp.nanmax(with_nans(xp, x), initial=-5),
            xp.nanmean(with_nans(xp, x), 1, where=KEPT),
            xp.nanvar(with_nans(xp, x), 1, ddof=1, where=KEPT),
            xp.nanstd(with_nans(xp, x), 1, mean=xp.nanmean(x, 1, keepdims=True)),
        ],
        "by position": lambda xp, x: [
            xp.sum(x, 0, None, x[0] * 0),
            xp.argmax(x, 0, xp.zeros_like(x[0], int)),
            x.cumsum(0, None, x * 0),
            xp.ptp(x, 0, None, True),
            xp.mean(a=x, axis=0),
            xp.round(x, 1, x * 0),
            xp.trapezoid(y=x, x=[0, 1, 3, 4, 7]),
        ],
        "ediff1d": lambda xp, x: [xp.ediff1d(x), xp.ediff1d(x[0], [1, 2], 3), xp.ediff1d(x[:0], 1)],
    }
)
def test_against_numpy(comparison):
    comparison()


@cases(
    everywhere={
        "masked": lambda xp, x: [xp.max(x, 1, initial=2, where=x < 5), xp.var(x, where=x > 0)],
        "packed": lambda xp, x: [xp.packbits(x > 4, 1), xp.unpackbits(x, 0, 20, "little")],
    },
    more={
        "packbits": lambda xp, x: [xp.packbits(x), xp.packbits(x, 0, "little"), xp.packbits(x[:0])],
        "unpackbits": lambda xp, x: [xp.unpackbits(x, count=n) for n in (None, 0, -3, 999)],
    },
)
def test_of_bytes(steps):
    compare(steps, sample((3, 11), "uint8"), ulps=8)


@pytest.mark.cpu_only
def test_a_mask_that_leaves_too_little():
    x, none = rill.asarray([1.0, 2.0]), [False, False]
    assert rill.isnan(rill.stack([x.mean(where=none), rill.nanvar(x, ddof=2, where=x > 0)])).all()
    assert x.var(ddof=2, where=x > 0) == rill.inf


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda xp, x: xp.min(x, where=x > 0)),
        (ValueError, lambda xp, x: xp.sum(x, where=[[True], [True]])),
        (ValueError, lambda xp, x: xp.sum(x * 1.0, initial=[1, 2])),
        (ValueError, lambda xp, x: xp.var(x, mean=xp.ones(2))),
        (TypeError, lambda xp, x: xp.mean(x, where=x)),
        (TypeError, lambda xp, x: xp.ediff1d(x, 0.5)),
        (TypeError, lambda xp, x: xp.packbits(x * 1.0)),
        (TypeError, lambda xp, x: xp.unpackbits(x)),
        (ValueError, lambda xp, x: xp.unpackbits(x.astype("uint8"), count=-25)),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp, xp.arange(3))
