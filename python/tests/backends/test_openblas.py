"""Which OpenBLAS the CPU backend takes, and how it shares a process with others."""

import importlib.util

import pytest

from support import run_python

pytestmark = pytest.mark.cpu_only

WORK = """
import os, warnings
import numpy as np, scipy.linalg, threadpoolctl

def threads():
    pools = threadpoolctl.threadpool_info()
    return {x["filepath"]: x["num_threads"] for x in pools if x["user_api"] == "blas"}

theirs = threads()
import rill

a = np.random.default_rng(0).normal(size=(250, 250))
expected = np.linalg.eigvalsh(a), scipy.linalg.inv(a), a @ a

def check():
    found = rill.linalg.eigvalsh(a), rill.linalg.inv(a), rill.matmul(a, a)
    for one, other in zip(found, expected):
        np.testing.assert_allclose(rill.to_numpy(one), other, atol=1e-9)

check()
warnings.simplefilter("ignore")
if os.fork() == 0:
    check()
    raise SystemExit
assert os.wait()[1] == 0
check()
assert threads().items() > theirs.items()
print(*(threads().keys() - theirs.keys()))
"""


@pytest.mark.parametrize("is_packaged", [True, False])
def test_it_leaves_numpys_and_scipys_copies_alone(is_packaged: bool) -> None:
    if is_packaged and importlib.util.find_spec("scipy_openblas32") is None:
        pytest.skip("needs scipy-openblas32")
    choice = "del os.environ['RILL_OPENBLAS']" if is_packaged else ""
    run = run_python(
        f"import os\n{choice}{WORK}", "cpu", RILL_OPENBLAS="", OPENBLAS_NUM_THREADS="2"
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert ("scipy_openblas32" in run.stdout) == is_packaged


@pytest.mark.parametrize(
    ("file", "reason"),
    [("absent.so", "did not load: absent.so"), ("libm.so.6", "libm.so.6 has no")],
)
def test_a_wrong_file_fails_only_the_calls_that_need_it(file: str, reason: str) -> None:
    program = """
        import rill

        x = rill.eye(100)
        for attempt in (lambda: x @ x, lambda: rill.linalg.inv(x)):
            try:
                attempt()
            except rill.UnavailableError as error:
                print(error)
        assert float((x[:3, :3] @ x[:3, :3]).sum()) == 3
    """
    run = run_python(program, "cpu", RILL_OPENBLAS=file)
    assert (run.returncode, run.stderr, run.stdout.count(reason)) == (0, "", 2)
