"""The least that reaches each GPU kernel of recursive and polyphase filters."""

import numpy as np
import scipy.signal

import rill


def test_each_kernel() -> None:
    x = np.random.default_rng(0).standard_normal(5000)
    x[4000] = np.nan
    for b, a in (scipy.signal.butter(3, 0.01), ([1.0], [1, *[0] * 39, 0.5])):
        signal = x if len(a) < 9 else x[:99]
        y = rill.signal.lfilter(b, a, rill.asarray(signal))
        np.testing.assert_allclose(rill.to_numpy(y), scipy.signal.lfilter(b, a, signal), 0, 1e-11)
    y = rill.signal.upfirdn(x[:9], rill.asarray(x[:99]), 3, 2)
    np.testing.assert_allclose(
        rill.to_numpy(y), scipy.signal.upfirdn(x[:9], x[:99], 3, 2), 0, 1e-14
    )
