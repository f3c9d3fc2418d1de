"""The user's own kernels. Each has a host function too, so the tests hold on every backend."""

import gc
import weakref

import numpy as np
import pytest

import rill
from support import DTYPES, assert_matches, sample

slow = pytest.mark.slow_on_pocl


def axpy():
    return rill.Kernel(
        "axpy",
        "const i64 i = rill_index();\nz[i] = a * x[i] + y[i];",
        inputs={"x": "int32", "y": None},
        scalars={"a": "int32"},
        outputs=["z"],
        host=lambda x, y, a, z: np.add(a * x, y, out=z),
    )


def needs_a_compiler(backend):
    if backend == "cpu":
        pytest.skip("the CPU backend compiles nothing")


def test_a_kernel_is_ordered_by_its_reads_and_writes():
    kernel, a, b = axpy(), sample(1000, "int32"), sample(1000, "int32", 1)
    x, y = rill.asarray(a), rill.asarray(b)
    before = y + y
    z = kernel(x + x, y, 3)
    assert kernel(z, x, -1, out=y, stream=rill.Stream()) is y
    x[...] = z
    assert_matches([before, z, y], [b + b, 6 * a + b, -5 * a - b])
    assert_matches(kernel(x[1:], x[:-1], 0), (6 * a + b)[:-1])
    assert_matches(kernel(x[:0], y[:0], 1), a[:0])


@slow
def test_views_and_overlaps_mean_what_they_say():
    kernel, a = axpy(), sample((30, 30), "int32")
    x = rill.asarray(a)
    kernel(x.T, x[::-1], 2, out=x)
    a = 2 * a.T + a[::-1]
    kernel(x[:, 1:], x[:, 1:], x[0, 0], out=x[:, :-1])
    a[:, :-1] = (a[0, 0] + 1) * a[:, 1:]
    assert_matches(x, a)


@slow
def test_a_strided_kernel_gets_views_as_they_are():
    def host(x, y, facts):
        y[...] = x
        facts[...] = x.ndim, x.size, x.shape[1], x.strides[0] // x.itemsize

    kernel = rill.Kernel(
        "gather",
        """
        y[rill_offset(y, rill_index())] = x[rill_offset(x, rill_index())];
        if (rill_index() > 0) return;
        facts[0] = x_rank, facts[1] = x_size, facts[2] = x_shape[1], facts[3] = x_strides[0];
        """,
        inputs=["x"],
        outputs={"y": None, "facts": "int64"},
        host=host,
        strided=True,
    )
    a = sample((4, 5, 6))
    y, facts = rill.zeros((3, 5, 4), "float32"), rill.empty(4, "int64")
    kernel(rill.asarray(a)[::-1, :, ::2], out=(y.T, facts), items=60)
    assert_matches([y.T, facts], [a[::-1, :, ::2], np.array([3, 60, 5, -30])])


@slow
@pytest.mark.parametrize("dtype", DTYPES)
def test_arrays_and_scalars_of_every_type(dtype):
    def host(x, value, y, z):
        y[...], z[...] = x, value

    source = "y[rill_index()] = x[rill_index()]; z[rill_index()] = value;"
    kernel = rill.Kernel(
        "pass_on", source, inputs=["x"], scalars={"value": dtype}, outputs=["y", "z"], host=host
    )
    a = sample(7, dtype, 3)
    assert_matches(kernel(rill.asarray(a)[2:], a[1].item()), [a[2:], np.full(5, a[1])])


@slow
def test_halves_convert_in_the_body():
    source = "y[rill_index()] = rill_to_f16(3 * rill_from_f16(x[rill_index()]));"
    kernel = rill.Kernel(
        "triple", source, inputs=["x"], outputs=["y"], host=lambda x, y: np.multiply(x, 3, out=y)
    )
    a = sample(50, "float16")
    assert_matches(kernel(rill.asarray(a)), 3 * a)


@slow
def test_groups_share_memory_and_run_whole():
    kernel = rill.Kernel(
        "total",
        """
        RILL_SHARED i32 terms[rill_group_size()];
        terms[rill_item()] = rill_index() < rill_item_count() ? twice(x[rill_index()]) : 0;
        rill_barrier();
        i32 sum = 0;
        for (int i = 0; i < rill_group_size(); ++i) sum += terms[i];
        if (rill_item() == rill_group_size() - 1) rill_atomic_add(result, sum);
        """,
        header="RILL_FUNCTION x_type twice(x_type v) { return 2 * v; }",
        inputs=["x"],
        updates=["result"],
        host=lambda x, result: np.add(result, 2 * x.sum(dtype="int32"), out=result),
    )
    a, result = sample(1000, "int32"), rill.full((), 5, "int32")
    assert kernel(rill.asarray(a), result, items=1000, group_size=64) is None
    assert int(result) == 5 + 2 * a.sum()


@slow
def test_each_backend_takes_its_own_source(backend):
    kernel = rill.Kernel(
        "which",
        "y[rill_index()] = -1;",
        cuda="y[blockIdx.x * blockDim.x + threadIdx.x] = 1;",
        opencl="y[get_global_id(0)] = 2;",
        outputs={"y": "int16"},
        host=lambda y: y.fill(3),
    )
    wanted = {"cuda": 1, "opencl": 2, "cpu": 3}[backend]
    assert_matches(kernel(shape=(20, 15)), np.full((20, 15), wanted, "int16"))


def test_a_kernel_without_code_for_the_device_says_so(backend):
    codes = {"cuda": "y[0] = 1;", "opencl": "y[0] = 1;", "host": lambda y: None}
    del codes["host" if backend == "cpu" else backend]
    with pytest.raises(NotImplementedError, match=r"kernel lacking has no (host function|source)"):
        rill.Kernel("lacking", outputs={"y": "int32"}, **codes)(shape=1)


def test_a_kernel_is_compiled_once_and_replays():
    x = rill.asarray(np.ones(5, "int32"))
    y = axpy()(x, x, 1)
    compiled = rill.stats()["kernels_compiled"]
    for a in range(100):
        y = axpy()(x, y, a)
    assert rill.to_numpy(y).tolist() == [4952] * 5
    assert rill.stats()["kernels_compiled"] == compiled
    graph = rill.capture(lambda: axpy()(x, y, 2))
    y[...] = x
    assert rill.to_numpy(graph.replay()[0]).tolist() == [3] * 5


def test_a_compile_error_shows_the_line_and_loses_nothing(backend):
    needs_a_compiler(backend)
    y = rill.asarray(np.arange(3))
    broken = rill.Kernel("broken", "y[0] = 1;\n  y[ rill_item()] = no;\ny[2] = 3;", outputs=["y"])
    with pytest.raises(ValueError, match=r"broken\.body, line 2: y\[ rill_item\(\)\] = no;"):
        broken(out=y)
    helped = rill.Kernel("helped", ";", header="\n\nnonsense f();", outputs=["y"])
    with pytest.raises(ValueError, match=r"helped\.header, line 3: nonsense f"):
        helped(out=y)
    assert_matches(y, np.arange(3))


def test_arguments_are_checked():
    kernel, x = axpy(), rill.asarray(np.arange(4, dtype="int32"))
    other = rill.asarray(np.zeros(4))
    for error, words, arguments, keywords in [
        (TypeError, "takes 3 arguments, and got 2", (x, x), {}),
        (TypeError, "x is float64, and kernel axpy takes int32", (other, x, 1), {}),
        (TypeError, "a is float64, and kernel axpy takes int32", (x, x, 1.5), {}),
        (OverflowError, "int32", (x, x, 2**40), {}),
        (TypeError, "expected a rill.Array", (x, [1, 2, 3, 4], 1), {}),
        (ValueError, r"a has shape \(4,\)", (x, x, x), {}),
        (ValueError, "needs a count of items", (x, x[1:], 1), {}),
        (ValueError, "z ", (x, x, 1), {"out": rill.broadcast_to(x[:1], (4,))}),
        (TypeError, "1 outputs, and out has 2", (x, x, 1), {"out": (x, x)}),
        (ValueError, "negative", (x, x, 1), {"items": -1}),
        (ValueError, "group_size", (x, x, 1), {"group_size": 4096}),
    ]:
        with pytest.raises(error, match=words):
            kernel(*arguments, **keywords)
    with pytest.raises(ValueError, match="p and q may overlap"):
        rill.Kernel("both", ";", outputs=["p", "q"])(out=(x[1:], x[:-1]))
    assert_matches(x, np.arange(4, dtype="int32"))


@pytest.mark.cpu_only
def test_names_stay_names():
    for name in ["", "1x", "_x", "x y", "x,y", "x;", "x\n", "x\0", 'x"', "é", "x" * 65]:
        with pytest.raises(ValueError, match="name"):
            rill.Kernel(name, ";", outputs=["y"])
        with pytest.raises(ValueError, match="name"):
            rill.Kernel("k", ";", outputs=[name])
    for name in [
        "int",
        "global",
        "class",
        "f32",
        "rill",
        "rill_index",
        "RILL_GLOBAL",
        "y",
        "y_size",
    ]:
        with pytest.raises(ValueError, match=f'called "?{name}'):
            rill.Kernel("k", ";", inputs=[name], outputs=["y"])
    with pytest.raises(TypeError, match="not a list"):
        rill.Kernel("k", ";", outputs="y")
    with pytest.raises(ValueError, match="no output"):
        rill.Kernel("k", ";", inputs=["x"])
    with pytest.raises(ValueError, match="no source"):
        rill.Kernel("k", outputs=["y"])
    with pytest.raises(ValueError, match="limit is 64"):
        rill.Kernel("k", ";", outputs=[f"y{i}" for i in range(65)])


@pytest.mark.cpu_only
def test_a_host_function_reports_its_failure_and_is_released():
    def host(x, y):
        x[0] = 1

    y = rill.Kernel("failing", inputs=["x"], outputs=["y"], host=host)(rill.zeros(3))
    with pytest.raises(RuntimeError, match="failing") as caught:
        rill.to_numpy(y)
    assert "read-only" in str(caught.value.__cause__)
    alive = weakref.ref(host)
    del host, caught, y
    rill.synchronize()
    gc.collect()
    assert alive() is None
