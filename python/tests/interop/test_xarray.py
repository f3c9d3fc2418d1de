"""xarray keeps Rill's arrays, and gets NumPy's answers with them."""

import numpy as np
import pytest

import rill
from support import assert_matches, sample

xr = pytest.importorskip("xarray")
pytestmark = pytest.mark.many_kernels

STEPS = {
    "arithmetic": lambda a: [
        np.exp(a) - a.mean("t"),
        a.dot(a, "x"),
        a.std("x"),
        a.cumsum("t"),
        a.T,
    ],
    "selection": lambda a: [a.isel(t=[3, 1]), a.sel(t=slice(1, 3)), a.sortby("kind")],
    "where": lambda a: [a.where(a > 0), a.where(a.t > 1, 0), xr.where(a > 0, 1, a), a.fillna(0)],
    "where with drop": lambda a: [a.where(a.t > 1, drop=True), a.dropna("t")],
    "shift": lambda a: [a.shift(t=2), a.shift(x=-1, fill_value=0), a.roll(t=1), a.diff("t")],
    "pad": lambda a: [a.pad(t=(1, 2)), a.pad(x=1, mode="edge"), a.pad(x=1, constant_values=(1, 2))],
    "rolling": lambda a: [
        a.rolling(t=3).mean(),
        a.rolling(t=3, center=True, min_periods=1).max(),
        a.rolling(t=2, x=2).sum(),
        a.rolling(t=3).std(),
        a.rolling(t=2).construct("window"),
        a.coarsen(x=2).mean(),
    ],
    "weighted": lambda a: [
        a.weighted(abs(a[0])).mean("x"),
        a.weighted(a.t + 1).sum("t"),
        a.weighted(a.t + 1).std("t"),
    ],
    "groupby": lambda a: [
        a.groupby("kind").mean(),
        a.groupby("kind") - a.groupby("kind").min(),
        a.groupby("kind").map(lambda part: part - part.max()),
        a.groupby_bins("t", 2).sum(),
    ],
    "joins": lambda a: [xr.concat([a, a], "x"), a.reindex(t=[1, 9]), a + a[1:], a.stack(z=a.dims)],
    "statistics": lambda a: [
        a.median("t"),
        a.quantile([0.2, 0.7], "x"),
        a.argmax("x"),
        a.count("t"),
    ],
    "datasets": lambda a: [xr.Dataset({"a": a, "b": a * 2}).mean("t").to_dataarray()],
}


@pytest.mark.parametrize("name", STEPS)
def test_a_step(name):
    values = sample((6, 4), "float64")
    values[2, 1] = np.nan
    coords = {"t": np.arange(6), "kind": ("t", list("abacba"))}
    ours, theirs = (xr.DataArray(x, coords, ("t", "x")) for x in (rill.asarray(values), values))
    for actual, expected in zip(STEPS[name](ours), STEPS[name](theirs), strict=True):
        assert_matches(actual.data, expected.data, ulps=16)
        assert actual.dims == expected.dims and actual.coords.equals(expected.coords)
