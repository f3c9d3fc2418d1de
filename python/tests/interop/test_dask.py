"""Rill arrays as Dask chunks, on two worker processes of this machine."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose

import rill

dask = pytest.importorskip("dask")
distributed = pytest.importorskip("distributed")
rill_dask = pytest.importorskip("rill.dask")
pytestmark = pytest.mark.many_kernels

HOST = np.random.default_rng(5).standard_normal((12, 10)).astype(np.float32)

PROGRAMS = {
    "elementwise": lambda x: np.exp(-x * x) + np.where(x > 0, x, 2) / 3,
    "broadcast": lambda x: x - x[0] + HOST[1],
    "sum": lambda x: x.sum(),
    "mean": lambda x: x.mean(axis=0),
    "std": lambda x: x.std(axis=1),
    "max": lambda x: x.max(axis=1, keepdims=True),
    "argmin": lambda x: x.argmin(),
    "matmul": lambda x: x @ x.T,
    "tensordot": lambda x: np.tensordot(x, x, (0, 0)),
    "slices": lambda x: np.concatenate([x[::-2, 1:], x[3:5, :-1]]),
}


@pytest.fixture(scope="module")
def connect() -> Iterator[Callable[[str], Any]]:
    """Gives the client of a backend's cluster, which starts on first need."""
    with contextlib.ExitStack() as stack:

        @functools.cache
        def start(backend: str) -> Any:
            devices = [str(device) for device in (rill.devices(backend) * 2)[:2]]
            cluster = rill_dask.local_cluster(devices, host="127.0.0.1", dashboard_address=None)
            stack.enter_context(cluster)
            client = stack.enter_context(distributed.Client(cluster, set_as_default=False))
            placed = client.run(lambda: (os.getpid(), str(rill.current_device()))).values()
            assert len({pid for pid, _ in placed} - {os.getpid()}) == 2
            assert sorted(device for _, device in placed) == devices
            return client

        yield start


@pytest.fixture
def client(connect: Any, backend: str) -> Iterator[Any]:
    with connect(backend).as_current(), dask.config.set(scheduler=connect(backend)):
        yield connect(backend)


@pytest.fixture
def x(client: Any) -> Any:
    """Its chunks lie on both workers, so they must travel to meet."""
    halves = [
        client.persist(rill_dask.from_array(part, chunks=(3, 5)), workers=[worker])
        for part, worker in zip(np.split(HOST, 2), client.nthreads(), strict=True)
    ]
    distributed.wait(halves)
    assert all(client.has_what().values())
    return np.concatenate(halves)


def assert_matches(x: Any, wanted: Any) -> None:
    got = x.compute()
    assert isinstance(got, rill.Array)
    assert x.dtype == wanted.dtype
    assert_allclose(rill.to_numpy(got), wanted, rtol=1e-5, atol=1e-5, strict=True)


@pytest.mark.parametrize("name", PROGRAMS)
def test_results_match_numpys(x: Any, name: str) -> None:
    assert_matches(PROGRAMS[name](x), PROGRAMS[name](HOST))


def test_rechunk(x: Any) -> None:
    columns = x.rechunk((1, 10)).rechunk((12, 1))
    assert columns.blocks[0, 1].compute().shape == (12, 1)
    assert_matches(columns, HOST)


def test_chunks_are_on_the_workers_devices_until_asked_for(
    client: Any, x: Any, backend: str
) -> None:
    chunks = client.compute(list((x * 2).to_delayed().ravel()))
    assert set(client.gather(client.map(lambda chunk: chunk.device.backend, chunks))) == {backend}
    assert set(client.nbytes([chunks[0].key], summary=False).values()) == {3 * 5 * 4}
    host = rill_dask.to_numpy(x).compute()
    assert type(host) is np.ndarray
    assert_allclose(host, HOST, rtol=0)


@pytest.mark.many_kernels
def test_statistics_and_einsum(x: Any) -> None:
    assert_matches(np.nanmean(x, axis=0), np.nanmean(HOST, axis=0))
    assert_matches(np.einsum("ij,kj", x, x), HOST @ HOST.T)
