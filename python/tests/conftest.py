"""Runs each test on each backend.

RILL_TEST_BACKENDS=cpu,opencl chooses the backends, and makes a missing one a failure. A test marked
`cpu_only` is about the binding alone. One marked `many_kernels` would keep a GPU's compiler busy,
and runs there only with RILL_TEST_THOROUGH=1. One marked `large` needs PoCL's optimiser, which
CTest turns off for the rest. One marked `slow_on_pocl` runs on GPUs and the CPU backend, but on
PoCL only with RILL_TEST_THOROUGH=1, and so do those of SLOW_TOPICS.
"""

import os
from collections.abc import Iterator

import hypothesis
import pytest

import rill

# SciPy reads this as it is imported, and then computes in the library of the arrays it is given.
os.environ["SCIPY_ARRAY_API"] = "1"

REQUIRED = [name for name in os.environ.get("RILL_TEST_BACKENDS", "").split(",") if name]
THOROUGH = os.environ.get("RILL_TEST_THOROUGH") == "1"
ALL_SKIPPED = 77
# The C++ suites and the audit run on PoCL what a backend does for these.
SLOW_TOPICS = {"image", "index", "linalg", "math", "random", "reduce", "shape", "sort", "view"}
# NumPy's and SciPy's idle BLAS threads would spin, and starve the ones under test.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=500 if THOROUGH else 60,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--backend", help="test this backend alone")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "cpu_only: does not depend on the backend")
    config.addinivalue_line("markers", "many_kernels: off the CPU only with RILL_TEST_THOROUGH=1")
    config.addinivalue_line("markers", "large: computes for longer than it compiles")
    config.addinivalue_line("markers", "slow_on_pocl: there only with RILL_TEST_THOROUGH=1")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    only = metafunc.config.getoption("backend")
    names = [only] if only else REQUIRED or ["cpu", "opencl", "cuda"]
    metafunc.parametrize("backend", names, indirect=True)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    marks = ["cpu_only"] if THOROUGH else ["cpu_only", "many_kernels"]

    def is_left_out(item: pytest.Function) -> bool:
        is_marked = any(item.get_closest_marker(mark) for mark in marks)
        return is_marked and item.callspec.params["backend"] != "cpu"

    config.hook.pytest_deselected(items=[item for item in items if is_left_out(item)])
    items[:] = [item for item in items if not is_left_out(item)]


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.exitstatus == 0 and "skipped" in reporter.stats and "passed" not in reporter.stats:
        session.exitstatus = ALL_SKIPPED


@pytest.fixture(autouse=True)
def backend(request: pytest.FixtureRequest) -> Iterator[str]:
    """The name of the backend that new arrays go to."""
    name: str = request.param
    if REQUIRED and name not in REQUIRED:
        pytest.skip(f"RILL_TEST_BACKENDS leaves out {name}")
    try:
        rill.set_backend(name)
    except rill.UnavailableError as error:
        if REQUIRED:
            raise
        pytest.skip(str(error))
    is_pocl = name == "opencl" and not rill.current_device().is_gpu
    topic = request.path.parent.name
    is_slow = topic in SLOW_TOPICS or request.node.get_closest_marker("slow_on_pocl")
    if is_pocl and is_slow and not THOROUGH:
        pytest.skip("slow on PoCL; needs RILL_TEST_THOROUGH=1")
    yield name
    rill.synchronize(name)
