"""pandas gives the same for Rill's masks, indices, scalars and columns as for NumPy's."""

import subprocess
import sys

import numpy as np
import pytest

import rill
from support import sample

pd = pytest.importorskip("pandas")
pytestmark = pytest.mark.cpu_only


def written(frame, indexer, key, value):
    (getattr(frame, indexer) if indexer else frame)[key] = value
    return frame


# Each gets a frame of four rows, a float for each row, and some of the rows' positions.
STEPS = {
    "mask": lambda df, x, i: [df[x > 0], df.loc[x > 0, "a"], df.iloc[x > 0], df.a[x > 0]],
    "mask of numbered columns": lambda df, x, i: pd.DataFrame(np.eye(4))[x > 0],
    "mask of an index": lambda df, x, i: df.index[x > 0],
    "joined masks": lambda df, x, i: [df[(df.a > 0) & (x > 0)], df[(x > 0) | (df.a > 0)]],
    "where": lambda df, x, i: [df.a.where(x > 0, x), df.a.mask(x > 0, x[0])],
    "indices": lambda df, x, i: [df.iloc[i], df.loc[i], df.a[i], df.take(i), df.iloc[i, i]],
    "labels": lambda df, x, i: [df.index[i], df.drop(i), df.reindex(i), df.b.isin(i)],
    "scalar operand": lambda df, x, i: [df.a * x[0], x[0] - df.a, df + x.max(), df.a > x[0]],
    "scalar option": lambda df, x, i: [df.a.shift().fillna(x[0]), df.a.clip(x.min(), x.max())],
    "array operand": lambda df, x, i: [df.a * x, x - df.a, df.a > x, df.mul(x, axis=0)],
    "masked write": lambda df, x, i: written(df, "loc", (x > 0, "a"), x[0]),
    "indexed write": lambda df, x, i: written(df, "loc", (i, "a"), x[:2]),
    "element write": lambda df, x, i: written(df, "at", (1, "a"), x[0]),
    "mask as a key": lambda df, x, i: written(df, None, x > 0, 0),
    "mask of elements": lambda df, x, i: written(df, None, x[:, None] > x[:3], 0),
    "positions": lambda df, x, i: [df.iloc[i[0]], df.a.iloc[i[0]], df.iloc[i[1] : i[0], i[0]]],
    "one element": lambda df, x, i: [df.iat[i[0], 1], df.at[i[0], "a"], df.a[i[0]], df.loc[i[0]]],
    "one label": lambda df, x, i: [df.columns[i[0]], df.index[i[0]], df.stack().index[i[0]]],
    "written position": lambda df, x, i: written(df, "iloc", (i[0], 0), x[0]),
    "frame operand": lambda df, x, i: [df > x[0], df.le(x[0]), df == x[:3], df - x[:3]],
    "groups": lambda df, x, i: [df.groupby(x > 0).sum(), df.a.groupby(by=[x > 0, df.b]).max()],
    "new index": lambda df, x, i: df.set_index(x),
    "scalars": lambda df, x, i: [pd.Series([None, *x]), pd.DataFrame([{"x": x[0], "i": i[0]}])],
    "new column": lambda df, x, i: written(df, None, "d", x),
    "scalar column": lambda df, x, i: written(df, None, "d", x[0]),
    "series": lambda df, x, i: [pd.Series(x), pd.Series(x[:2], i), pd.Series(x[0], range(2))],
    "frames": lambda df, x, i: [pd.DataFrame({"x": x}), pd.DataFrame(x.reshape(2, 2), columns=i)],
    "frame of a vector": lambda df, x, i: pd.DataFrame(x),
    "functions": lambda df, x, i: [pd.Series(pd.cut(x, 2).codes), pd.Series(pd.unique(i))],
}


def assert_same(actual, expected):
    if isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_same(*pair)
    elif isinstance(expected, pd.DataFrame):
        pd.testing.assert_frame_equal(actual, expected, check_exact=True)
    elif isinstance(expected, pd.Series):
        pd.testing.assert_series_equal(actual, expected, check_exact=True)
    elif isinstance(expected, pd.Index):
        pd.testing.assert_index_equal(actual, expected)
    else:
        assert (type(actual), actual) == (type(expected), expected)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", STEPS)
def test_a_step(name):
    def result(xp):
        frame = pd.DataFrame({"a": sample(4, "float64"), "b": [3, 2, 1, 0], "c": 0.5})
        return STEPS[name](frame, xp.asarray([1.5, -2, -0.25, 3]), xp.asarray([2, 0]))

    assert_same(result(rill), result(np))


@pytest.mark.parametrize("imports", ["pandas, rill", "rill, pandas"])
def test_either_may_be_imported_first(imports):
    check = "assert pandas.Series([5, 6]).iloc[rill.arange(2).argmax()] == 6"
    subprocess.run([sys.executable, "-c", f"import {imports}; {check}"], check=True)


def test_a_chained_assignment_still_warns():
    frame = pd.DataFrame({"a": [1, 2]})
    with pytest.warns(Warning, match="(?i)chained"):
        frame["a"][0] = 5
