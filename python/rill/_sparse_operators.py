"""Linear operators: what the iterative solvers need of a matrix."""

from __future__ import annotations

import functools
import warnings
from collections.abc import Callable
from types import GenericAlias
from typing import Any

import numpy

import rill

from ._sparse_arguments import beside, is_integer, is_number, shape_of
from ._sparse_base import as_sparse, issparse
from ._typing import Array, DTypeLike

Product = Callable[[Any], Any]


class LinearOperator:
    """A matrix that is known by its products, whose functions take and give Rill's arrays.

    Give the functions, or derive a class that defines `_matvec` or `_matmat`, and for the adjoint
    `_rmatvec`, `_rmatmat` or `_adjoint`. Operators have `+`, `-`, `@`, `*`, `**`, `T` and `H`.

    shape: The numbers of rows and columns.
    matvec: Multiplies a vector by the matrix.
    rmatvec: Multiplies a vector by its conjugate transpose.
    matmat: Multiplies a dense matrix by it. By default `matvec` takes each column.
    dtype: Its type. By default that is what `matvec` gives for a vector of int8.
    rmatmat: Multiplies a dense matrix by its conjugate transpose.
    """

    ndim = 2
    __array_ufunc__ = None
    __class_getitem__: Any = classmethod(GenericAlias)
    args: tuple[Any, ...] = ()
    dtype: Any

    def __new__(cls, *args: Any, **keywords: Any) -> Any:
        made = super().__new__(_GivenOperator if cls is LinearOperator else cls)
        if not (made._defines("_matvec") or made._defines("_matmat")):
            message = (
                "LinearOperator subclass should implement at least one of _matvec and _matmat."
            )
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        return made

    def __init__(self, dtype: DTypeLike | None, shape: Any) -> None:
        self.dtype = None if dtype is None else numpy.dtype(dtype)
        self.shape = shape_of(tuple(shape), (2,))

    def _defines(self, method: str) -> bool:
        return getattr(type(self), method) is not getattr(LinearOperator, method)

    def _init_dtype(self) -> None:
        if self.dtype is None:
            try:
                self.dtype = self.matvec(rill.zeros(self.shape[1], "int8")).dtype
            except OverflowError:
                self.dtype = numpy.dtype(int)

    def _matvec(self, x: Array) -> Any:
        return self.matmat(x.reshape(-1, 1))

    def _matmat(self, X: Any) -> Any:
        return rill.hstack([self.matvec(column.reshape(-1, 1)) for column in X.T])

    def _rmatvec(self, x: Array) -> Any:
        if self._defines("_adjoint"):
            return self.H.matvec(x)
        if self._defines("_rmatmat"):
            return self._rmatmat(x.reshape(-1, 1))
        raise NotImplementedError("rmatvec is not defined")

    def _rmatmat(self, X: Any) -> Any:
        if self._defines("_adjoint"):
            return self.H.matmat(X)
        return rill.hstack([self.rmatvec(column.reshape(-1, 1)) for column in X.T])

    def _adjoint(self) -> LinearOperator:
        return self._derived(True, self._rmatvec, self._matvec, self._rmatmat, self._matmat)

    def _transpose(self) -> LinearOperator:
        def conjugated(product: Product) -> Product:
            return lambda x: rill.conj(product(x.conj()))

        products = (self._rmatvec, self._matvec, self._rmatmat, self._matmat)
        return self._derived(True, *map(conjugated, products))

    def _derived(self, is_flipped: bool, *products: Product) -> LinearOperator:
        return _composed((self,), self.shape[::-1] if is_flipped else self.shape, *products)

    def _of_vector(self, product: Product, x: Any, rows: int, columns: int) -> Array:
        x = rill.asarray(x)
        if x.shape not in ((columns,), (columns, 1)):
            raise ValueError(f"dimension mismatch: {self.shape}, {x.shape}")
        return beside(product(x), x).reshape(rows, *x.shape[1:])

    def _of_matrix(self, product: Product, X: Any, columns: int) -> Any:
        X = as_sparse(X)
        X = X if issparse(X) else rill.asarray(X)
        if X.ndim != 2 or X.shape[0] != columns:
            raise ValueError(f"dimension mismatch: {self.shape}, {X.shape}")
        if not issparse(X):
            return beside(product(X), X)
        try:
            return product(X)
        except (TypeError, ValueError) as error:
            raise TypeError("wrap the sparse matrix in aslinearoperator first") from error

    def matvec(self, x: Any) -> Array:
        """The product with a vector, or with one column."""
        return self._of_vector(self._matvec, x, *self.shape)

    def rmatvec(self, x: Any) -> Array:
        """The product of the conjugate transpose with a vector, or with one column."""
        return self._of_vector(self._rmatvec, x, *self.shape[::-1])

    def matmat(self, X: Any) -> Any:
        """The product with a matrix."""
        return self._of_matrix(self._matmat, X, self.shape[1])

    def rmatmat(self, X: Any) -> Any:
        """The product of the conjugate transpose with a matrix."""
        return self._of_matrix(self._rmatmat, X, self.shape[0])

    def adjoint(self) -> LinearOperator:
        """The conjugate transpose, which is also `H`."""
        return self._adjoint()

    def transpose(self) -> LinearOperator:
        """The transpose, which is also `T`."""
        return self._transpose()

    H = property(adjoint)
    T = property(transpose)

    def dot(self, x: Any) -> Any:
        """The product with an operator, a number, a vector or a matrix."""
        if isinstance(x, LinearOperator):
            return _chained([self, x], (self, x))
        if is_number(x):
            return _scaled(self, x)
        x = as_sparse(x)
        x = x if issparse(x) else rill.asarray(x)
        return self.matvec(x) if x.shape[1:] in ((), (1,)) else self.matmat(x)

    __mul__ = dot

    def __rmul__(self, x: Any) -> Any:
        if is_number(x):
            return _scaled(self, x)
        x = as_sparse(x)
        return self.T.dot((x if issparse(x) else rill.asarray(x)).T).T

    def __matmul__(self, x: Any) -> Any:
        return self.dot(_no_number(x))

    __call__ = __matmul__

    def __rmatmul__(self, x: Any) -> Any:
        return self.__rmul__(_no_number(x))

    def __truediv__(self, x: Any) -> LinearOperator:
        if not is_number(x):
            raise ValueError("Can only divide a linear operator by a scalar.")
        return _scaled(self, 1.0 / x)

    def __neg__(self) -> LinearOperator:
        return _scaled(self, -1)

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, LinearOperator):
            return NotImplemented
        if self.shape != other.shape:
            raise ValueError(f"cannot add {self} and {other}: shape mismatch")

        def summed(name: str) -> Product:
            return lambda x: getattr(self, name)(x) + getattr(other, name)(x)

        return _composed((self, other), self.shape, *map(summed, _PRODUCTS))

    def __sub__(self, other: Any) -> Any:
        return self.__add__(-other)

    def __pow__(self, p: Any) -> Any:
        if not is_number(p):
            return NotImplemented
        if self.shape[0] != self.shape[1] or not is_integer(p) or p < 0:
            raise ValueError("a square operator and a non-negative integer power are expected")
        return _chained([self] * p, (self, p)) if p else self._derived(False, *[rill.copy] * 4)

    def __repr__(self) -> str:
        dtype = "unspecified dtype" if self.dtype is None else f"dtype={self.dtype}"
        name = "LinearOperator" if type(self).__module__ == __name__ else type(self).__name__
        return f"<{self.shape[0]}x{self.shape[1]} {name} with {dtype}>"


_PRODUCTS = ("matvec", "rmatvec", "matmat", "rmatmat")


class _GivenOperator(LinearOperator):
    def __init__(
        self,
        shape: Any,
        matvec: Product | None,
        rmatvec: Product | None = None,
        matmat: Product | None = None,
        dtype: DTypeLike | None = None,
        rmatmat: Product | None = None,
    ) -> None:
        super().__init__(dtype, shape)
        self._products = dict(zip(_PRODUCTS, (matvec, rmatvec, matmat, rmatmat), strict=True))
        self._init_dtype()

    def _given(self, name: str, x: Array) -> Any:
        if (product := self._products[name]) is None:
            raise NotImplementedError(f"{name} is not defined")
        return product(x)

    def _matvec(self, x: Array) -> Any:
        return self._given("matvec", x)

    def _rmatvec(self, x: Array) -> Any:
        return self._given("rmatvec", x)

    def _matmat(self, X: Any) -> Any:
        return (self._products["matmat"] or super()._matmat)(X)

    def _rmatmat(self, X: Any) -> Any:
        return (self._products["rmatmat"] or super()._rmatmat)(X)


class MatrixOperator(LinearOperator):
    """The solvers multiply by its matrix with no call of Python."""

    def __init__(self, A: Any) -> None:
        super().__init__(A.dtype, A.shape)
        self.A, self.args = A, (A,)

    def _matvec(self, x: Any) -> Any:
        return self.A @ x

    def _matmat(self, X: Any) -> Any:
        return self.A @ X

    def _adjoint(self) -> LinearOperator:
        return MatrixOperator(self.A.T.conj() if self.dtype.kind == "c" else self.A.T)

    def _transpose(self) -> LinearOperator:
        return MatrixOperator(self.A.T)


def _no_number(x: Any) -> Any:
    if is_number(x):
        raise ValueError("Scalar operands are not allowed, use '*' instead")
    return x


def _composed(args: tuple[Any, ...], shape: Any, *products: Product) -> LinearOperator:
    """The products are in the order of `_PRODUCTS`."""
    types = [x.dtype for x in args if getattr(x, "dtype", None) is not None]
    matvec, rmatvec, matmat, rmatmat = products
    dtype = numpy.result_type(*types) if types else None
    made = _GivenOperator(shape, matvec, rmatvec, matmat, dtype, rmatmat)
    made.args = args
    return made


def _scaled(a: LinearOperator, factor: Any) -> LinearOperator:
    def scaled(name: str) -> Product:
        return lambda x: (factor.conjugate() if name[0] == "r" else factor) * getattr(a, name)(x)

    made = _composed((a, factor), a.shape, *map(scaled, _PRODUCTS))
    made.dtype = numpy.result_type(made.dtype, getattr(factor, "dtype", type(factor)))
    return made


def _chained(factors: list[LinearOperator], args: tuple[Any, ...]) -> LinearOperator:
    if factors[0].shape[1] != factors[-1].shape[0]:
        raise ValueError(f"cannot multiply {factors[0]} and {factors[-1]}: shape mismatch")

    def chained(name: str) -> Product:
        order = factors if name[0] == "r" else factors[::-1]
        return lambda x: functools.reduce(lambda y, a: getattr(a, name)(y), order, x)

    shape = (factors[0].shape[0], factors[-1].shape[1])
    return _composed(args, shape, *map(chained, _PRODUCTS))


def aslinearoperator(A: Any) -> LinearOperator:
    """`A` as a `LinearOperator`.

    A: A sparse or dense matrix, an operator, or an object with `shape` and `matvec`. One of SciPy's
        operators computes on the host, to which each vector is then copied.
    """
    A = as_sparse(A)
    if isinstance(A, LinearOperator):
        return A
    if isinstance(A, Array | numpy.ndarray):
        if A.ndim > 2:
            raise ValueError("array must have ndim <= 2")
        return MatrixOperator(rill.atleast_2d(rill.asarray(A)))
    if issparse(A):
        return MatrixOperator(A)
    if not (hasattr(A, "shape") and hasattr(A, "matvec")):
        raise TypeError(f"a {type(A).__name__} is not a matrix or a linear operator")
    products: Any = {name: getattr(A, name, None) for name in _PRODUCTS}
    return _GivenOperator(A.shape, dtype=getattr(A, "dtype", None), **products)


def described(a: LinearOperator) -> tuple[Any, ...]:
    """As the extension's solvers take it."""
    if not isinstance(a, MatrixOperator):
        a._init_dtype()
        return (*a.shape, None, None, None, a.matvec, a.rmatvec, a.dtype)
    arrays = a.A._compressed("csr")[:3] if issparse(a.A) else (a.A, None, None)
    return (*a.shape, *arrays, None, None, None)
