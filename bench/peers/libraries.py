"""Rill and its peers behind one interface. Each is imported only when it is made."""

import functools
import importlib
import os
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from resident import resident_growth
from workloads import Array, Workload


def fill_in_place(array: Array, index: Any, value: float) -> Array:
    array[index] = value
    return array


def numpy_like(xp: Any, **others: Callable[..., Array]) -> SimpleNamespace:
    names = ("sqrt", "log", "exp", "sum", "max", "sort")
    functions = {name: getattr(xp, name) for name in names} | {
        "dense": lambda a: xp.ascontiguousarray(a),
        "permute": lambda a, axes: xp.transpose(a, axes),
        "fill": fill_in_place,
        "choose": lambda index, choices: xp.choose(index, choices, mode="clip"),
        "cumsum": lambda a, axis: xp.cumsum(a, axis),
        "argsort": lambda a: xp.argsort(a, stable=True),
        "unique": lambda a: xp.unique(a),
        "intersect": lambda a, b: xp.intersect1d(a, b),
        "fft2": lambda z: xp.fft.fftn(z),
    }
    return SimpleNamespace(**(functions | others))


class Library:
    name: str
    functions: SimpleNamespace
    is_gpu = False

    def supports(self, workload: Workload) -> bool:
        return not workload.needs or hasattr(self.functions, workload.needs)

    def to_device(self, array: NDArray[Any]) -> Array:
        return array.copy()

    def to_host(self, array: Array) -> NDArray[Any]:
        return np.asarray(array)

    def prepare(self, workload: Workload, inputs: list[Array]) -> Callable[[], Array]:
        """Gives a function that starts the workload once."""
        return functools.partial(workload.run, self.functions, *inputs)

    def wait(self, result: Array) -> None:
        """Returns when all the work that was started has ended. The result may be a list."""

    def peak_bytes(self, workload: Workload, inputs: list[Array]) -> int:
        """Gives the most memory that a warm call holds beyond its inputs, its result included."""
        start = self.prepare(workload, inputs)
        self.wait(start())
        return self.peak_of(lambda: self.wait(start()))

    def peak_of(self, call: Callable[[], None]) -> int:
        """On the CPU this is resident memory; on a GPU, what the library's allocator hands out."""
        return resident_growth(call)

    def empty_pool(self) -> None:
        """Gives back the GPU memory that it has cached."""

    def pool_bytes(self) -> int | None:
        """The most GPU memory that it has held since, if it tells."""
        return None


class Rill(Library):
    def __init__(self, backend: str) -> None:
        self.name = f"rill {backend}"
        self.backend = backend
        self.is_gpu = backend != "cpu"
        self.rill = rill = importlib.import_module("rill")
        rill.set_backend(backend)
        self.functions = numpy_like(
            rill,
            erf=rill.erf,
            permute=rill.permute_dims,
            cumsum=lambda a, axis: rill.cumulative_sum(a, axis=axis),
            unique=rill.unique_values,
            label=lambda mask: rill.label(mask)[0],
        )

    def to_device(self, array: NDArray[Any]) -> Array:
        self.rill.set_backend(self.backend)
        return self.rill.asarray(array)

    def to_host(self, array: Array) -> NDArray[Any]:
        return np.asarray(self.rill.to_numpy(array))

    def prepare(self, workload: Workload, inputs: list[Array]) -> Callable[[], Array]:
        run = functools.partial(workload.run, self.functions)
        if workload.is_replayed:
            graph = self.rill.capture(run, *inputs)

            def replay() -> Array:
                graph.replay()
                return graph.outputs[0]

            return replay

        steps, evaluate = functools.partial(run, *inputs), self.rill.eval

        def start() -> Array:
            result = steps()
            evaluate(result)
            return result

        return start

    def wait(self, result: Array) -> None:
        self.rill.synchronize()

    def peak_bytes(self, workload: Workload, inputs: list[Array]) -> int:
        # Preparing counts too, since a graph keeps its memory from the time of capture.
        def call() -> None:
            self.wait(self.prepare(workload, inputs)())

        call()
        self.rill.trim_pool()
        return self.peak_of(call)

    def peak_of(self, call: Callable[[], None]) -> int:
        if not self.is_gpu:
            return super().peak_of(call)
        self.rill.reset_peak_bytes()
        before = self.rill.stats()["bytes_in_use"]
        call()
        return int(self.rill.stats()["peak_bytes_in_use"] - before)

    def empty_pool(self) -> None:
        if self.is_gpu:
            self.rill.set_backend(self.backend)
            self.rill.trim_pool()
            self.rill.reset_peak_bytes()

    def pool_bytes(self) -> int | None:
        stats = self.rill.stats()
        return max(stats["peak_bytes_in_use"], stats["bytes_reserved"]) if self.is_gpu else None


class NumPy(Library):
    name = "numpy"

    def __init__(self) -> None:
        special, ndimage, fft = (
            importlib.import_module(f"scipy.{name}") for name in ("special", "ndimage", "fft")
        )
        self.functions = numpy_like(
            np,
            erf=special.erf,
            label=lambda mask: ndimage.label(mask)[0],
            fft2=lambda z: fft.fft2(z, workers=-1),
        )


class CuPy(Library):
    name = "cupy"
    is_gpu = True

    def __init__(self) -> None:
        self.cupy = cupy = importlib.import_module("cupy")
        special, ndimage = (
            importlib.import_module(f"cupyx.scipy.{name}") for name in ("special", "ndimage")
        )
        self.functions = numpy_like(
            cupy,
            erf=special.erf,
            choose=lambda index, stacked: cupy.choose(index, *stacked, mode="clip"),
            argsort=cupy.argsort,
            label=lambda mask: ndimage.label(mask)[0],
        )

    def to_device(self, array: NDArray[Any]) -> Array:
        return self.cupy.asarray(array)

    def to_host(self, array: Array) -> NDArray[Any]:
        return np.asarray(array.get())

    def prepare(self, workload: Workload, inputs: list[Array]) -> Callable[[], Array]:
        if workload.name == "choose":
            # CuPy takes the choices only as one array, and its users would keep them so.
            inputs = [inputs[0], self.cupy.stack(inputs[1:])]
        return super().prepare(workload, inputs)

    def wait(self, result: Array) -> None:
        self.cupy.cuda.get_current_stream().synchronize()

    def peak_of(self, call: Callable[[], None]) -> int:
        pool = self.cupy.get_default_memory_pool()
        used = [pool.used_bytes()]

        def allocate(size: int) -> Any:
            memory = pool.malloc(size)
            used.append(pool.used_bytes())
            return memory

        with self.cupy.cuda.using_allocator(allocate):
            call()
        return int(max(used) - used[0])

    def empty_pool(self) -> None:
        self.cupy.get_default_memory_pool().free_all_blocks()

    def pool_bytes(self) -> int | None:
        return int(self.cupy.get_default_memory_pool().total_bytes())


class Torch(Library):
    def __init__(self, is_gpu: bool, compiles: bool) -> None:
        self.name = "torch.compile" if compiles else "torch"
        # Saves it two trial compilations, each of which starts another interpreter.
        os.environ.setdefault("TORCHINDUCTOR_VEC_ISA_OK", "1")
        self.torch = torch = importlib.import_module("torch")
        self.is_gpu = is_gpu
        self.device = "cuda" if is_gpu else "cpu"
        self.compiles = compiles

        def choose(index: Array, choices: tuple[Array, ...]) -> Array:
            chosen = choices[0]
            for place, choice in enumerate(choices[1:], 1):
                chosen = torch.where(index >= place, choice, chosen)
            return chosen

        def intersect(a: Array, b: Array) -> Array:
            a, b = torch.unique(a), torch.unique(b)
            return a[torch.isin(a, b, assume_unique=True)]

        self.functions = numpy_like(
            torch,
            erf=torch.erf,
            max=torch.amax,
            dense=lambda a: a.contiguous(),
            permute=torch.permute,
            choose=choose,
            sort=lambda a: torch.sort(a).values,
            intersect=intersect,
        )

    def to_device(self, array: NDArray[Any]) -> Array:
        return self.torch.tensor(array, device=self.device)

    def to_host(self, array: Array) -> NDArray[Any]:
        return np.asarray(array.cpu().numpy())

    def prepare(self, workload: Workload, inputs: list[Array]) -> Callable[[], Array]:
        run = workload.run
        if self.compiles:
            # After eight variants of one function it would fall back to eager.
            self.torch.compiler.reset()
            run = self.torch.compile(run)
        return functools.partial(run, self.functions, *inputs)

    def wait(self, result: Array) -> None:
        if self.is_gpu:
            self.torch.cuda.synchronize()

    def peak_of(self, call: Callable[[], None]) -> int:
        if not self.is_gpu:
            return super().peak_of(call)
        self.torch.cuda.reset_peak_memory_stats()
        before = self.torch.cuda.memory_allocated()
        call()
        return int(self.torch.cuda.max_memory_allocated() - before)


class Jax(Library):
    name = "jax.jit"

    def __init__(self, is_gpu: bool, has_64_bits: bool = False) -> None:
        # JAX would otherwise take most of the GPU's memory at once.
        os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
        os.environ.setdefault("JAX_PLATFORMS", "cuda" if is_gpu else "cpu")
        os.environ.setdefault("JAX_COMPILATION_CACHE_DIR", str(Path.home() / ".cache/rill-jax"))
        os.environ.setdefault("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0")
        self.is_gpu = is_gpu
        self.jax = jax = importlib.import_module("jax")
        jax.config.update("jax_enable_x64", has_64_bits)
        jax.config.update("jax_default_matmul_precision", "highest")
        self.device = jax.devices("gpu" if is_gpu else "cpu")[0]
        self.functions = numpy_like(
            importlib.import_module("jax.numpy"),
            erf=jax.lax.erf,
            dense=lambda a: a,
            fill=lambda a, index, value: a.at[index].set(value),
        )
        # The shapes of these depend on the data, which jit does not allow.
        del self.functions.unique, self.functions.intersect

    def to_device(self, array: NDArray[Any]) -> Array:
        return self.jax.device_put(array, self.device)

    def prepare(self, workload: Workload, inputs: list[Array]) -> Callable[[], Array]:
        compiled = self.jax.jit(functools.partial(workload.run, self.functions))
        return functools.partial(compiled, *inputs)

    def wait(self, result: Array) -> None:
        self.jax.block_until_ready(result)

    def peak_bytes(self, workload: Workload, inputs: list[Array]) -> int:
        if not self.is_gpu:
            return super().peak_bytes(workload, inputs)
        # Its allocator's peak cannot be reset, but the compiler lays out every buffer of a call.
        jitted = self.jax.jit(functools.partial(workload.run, self.functions))
        layout = jitted.lower(*inputs).compile().memory_analysis()
        return int(layout.output_size_in_bytes + layout.temp_size_in_bytes)


def peer_makers(is_gpu: bool) -> dict[str, Callable[[], Library]]:
    plain: type[NumPy | CuPy] = CuPy if is_gpu else NumPy
    return {
        plain.name: plain,
        "torch": lambda: Torch(is_gpu, compiles=False),
        "torch.compile": lambda: Torch(is_gpu, compiles=True),
        "jax.jit": lambda: Jax(is_gpu),
    }
