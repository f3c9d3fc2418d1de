"""Generated from spec/ by tools/generate. Do not edit."""

from collections.abc import Callable

from ._array import Array

clip: Callable[..., Array]
mul_add: Callable[..., Array]
slice: Callable[..., Array]
slice_at: Callable[..., Array]
permute_dims: Callable[..., Array]
moveaxis: Callable[..., Array]
matrix_transpose: Callable[..., Array]
broadcast_to: Callable[..., Array]
flip: Callable[..., Array]
squeeze: Callable[..., Array]
expand_dims: Callable[..., Array]
diagonal: Callable[..., Array]
read_only_view: Callable[..., Array]
as_strided: Callable[..., Array]
real: Callable[..., Array]
imag: Callable[..., Array]
conj_view: Callable[..., Array]
adjoint: Callable[..., Array]
reshape: Callable[..., Array]
