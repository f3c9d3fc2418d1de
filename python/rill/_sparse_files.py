"""Sparse arrays in SciPy's .npz files."""

from __future__ import annotations

import io
from typing import Any

import numpy

import rill

from ._files import Archive, File, save_archive
from ._sparse_base import as_sparse, class_of, issparse


def save_npz(file: File, matrix: Any, compressed: bool = True) -> None:
    """Writes a file that SciPy reads too. A failure leaves the old file.

    file: A path, which gains ".npz" if that is missing, or a file that is open for bytes.
    matrix: The sparse array or matrix.
    compressed: Whether to compress the file.
    """
    if not issparse(matrix := as_sparse(matrix)):
        raise TypeError(f"a {type(matrix).__name__} is not a sparse array")
    if matrix.format != "coo":
        arrays = {"indices": matrix.indices, "indptr": matrix.indptr}
    elif matrix.ndim == 2:
        arrays = {"row": matrix.row, "col": matrix.col}
    else:
        arrays = {"coords": matrix.col[None]}
    arrays |= {"shape": matrix.shape, "data": matrix.data}
    arrays |= {"_is_array": True} if matrix._is_array else {}
    numpy.save(word := io.BytesIO(), matrix.format.encode())
    save_archive(file, (), arrays, compressed, {"format.npy": word.getvalue()})


def load_npz(file: File) -> Any:
    """Reads a sparse array or matrix that SciPy or Rill saved as CSR, CSC or COO, and checks it.

    file: A path, or a file that is open for bytes.
    """
    with Archive(file) as archive:
        if "format" not in archive:
            raise ValueError(f"The file {file!r} does not contain a sparse array or matrix.")
        word = numpy.load(io.BytesIO(archive._start_of("format", 1024))).item()
        format = word.decode("ascii") if isinstance(word, bytes) else str(word)
        try:
            kind = class_of(format, bool(archive.get("_is_array")))
            if format != "coo":
                places = archive["indices"], archive["indptr"]
            elif "coords" in archive:
                places = (tuple(archive["coords"]),)  # type: ignore[assignment]
            else:
                places = ((archive["row"], archive["col"]),)  # type: ignore[assignment]
            return kind((archive["data"], *places), shape=rill.to_numpy(archive["shape"]))
        except KeyError as error:
            raise ValueError(f"The file {file!r} is damaged: {error}") from error
