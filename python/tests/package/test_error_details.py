"""Exceptions carry their facts as data, and no wording decides what they are."""

import errno
import io
import os
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import rill

pytestmark = pytest.mark.cpu_only


def raised(exception: type[BaseException], action: Callable[[], object]) -> Any:
    with pytest.raises(exception) as caught:
        action()
    return caught.value


def facts(error: Any) -> tuple[object, ...]:
    return error.details.kind, error.details.operation, error.details.value, error.details.limit


def test_an_axis_error_has_numpys_attributes() -> None:
    for xp in (np, rill):
        x = xp.ones((2, 3))
        for action in (lambda x=x: x.sum(-3), lambda x=x: x.swapaxes(0, -3)):
            error = raised(np.exceptions.AxisError, action)
            assert (error.axis, error.ndim) == (-3, 2)
    assert raised(rill.AxisError, lambda: x.sum((0, 0))).axis is None


def test_an_os_error_has_its_number_and_its_file(tmp_path: Path) -> None:
    folder = tmp_path / os.fsdecode(b"no rill_folder \xff: Permission denied")
    for save, path in ((rill.save, folder / "a.npy"), (rill.savez, folder / "a.npz")):
        error = raised(FileNotFoundError, lambda save=save, path=path: save(path, [1]))
        assert (error.errno, error.filename) == (errno.ENOENT, str(path))


def test_indices_and_their_bounds() -> None:
    x = rill.arange(4)
    for action, operation in (
        (lambda: x[9], "get_element"),
        (lambda: x[[1, 9]], "get_item"),
        (lambda: rill.take(x, 9), "take"),
        (lambda: (rill.take(x, rill.asarray([4]) + 5) + 1).tolist(), "take"),
    ):
        assert facts(raised(IndexError, action)) == ("index_out_of_range", operation, 9, 4)


def test_bytes_that_were_needed() -> None:
    for make in (rill.empty, rill.zeros):
        error = raised(MemoryError, lambda make=make: make(2**50, rill.uint8))
        assert (error.details.kind, error.details.value) == ("allocation_refused", 2**50)
    file = io.BytesIO()
    np.save(file, np.arange(10))
    error = raised(ValueError, lambda: rill.load(io.BytesIO(file.getvalue()[:-3])))
    assert facts(error) == ("truncated", "read_npy", 80, 77)


def test_the_matrix_that_failed_survives_a_pickle() -> None:
    x = np.ones((2, 3, 1, 1))
    x[1, 1] = 0
    error = raised(np.linalg.LinAlgError, lambda: rill.linalg.inv(x))
    details = pickle.loads(pickle.dumps(error)).details
    assert (details.status, details.kind, details.batch_index) == ("linalg", "singular", 4)


def test_only_factorisations_call_a_vector_a_linalg_error() -> None:
    for function in (rill.linalg.matrix_norm, rill.linalg.trace):
        assert type(raised(ValueError, lambda f=function: f(rill.ones(3)))) is ValueError
    error = raised(np.linalg.LinAlgError, lambda: rill.linalg.qr(rill.ones(3)))
    assert (error.details.status, error.details.batch_index) == ("shape", None)
    assert type(raised(ValueError, lambda: rill.linalg.solve(rill.eye(2), [1.0]))) is ValueError


@pytest.mark.parametrize("name", ["task", "two\nlines", "n" * 300])
def test_a_tasks_cause_is_found_whatever_its_name(name: str) -> None:
    causes = [KeyError("first"), KeyError("second")]
    x = rill.zeros(2)
    for cause, label in zip(causes, (name, "failed"), strict=True):

        def broken(frame: rill.TaskFrame, cause: KeyError = cause) -> None:
            raise cause

        rill.submit_task(broken, updates=[x], name=label)
    error = raised(RuntimeError, rill.synchronize)
    assert error.__cause__ is causes[0]
    assert error.details.task[:200] == name.replace("\n", "?")[:200]
