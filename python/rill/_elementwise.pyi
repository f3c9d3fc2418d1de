from typing import Protocol, Unpack

from ._typing import Array, ArrayLike, DTypeLike, Options

class _Unary(Protocol):
    def __call__(
        self, x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]
    ) -> Array: ...

class _Binary(Protocol):
    def __call__(
        self,
        x1: ArrayLike,
        x2: ArrayLike,
        /,
        *,
        dtype: DTypeLike | None = None,
        **options: Unpack[Options],
    ) -> Array: ...

class _Ternary(Protocol):
    def __call__(
        self,
        condition: ArrayLike,
        x1: ArrayLike,
        x2: ArrayLike,
        /,
        *,
        dtype: DTypeLike | None = None,
        **options: Unpack[Options],
    ) -> Array: ...

add: _Binary
subtract: _Binary
multiply: _Binary
divide: _Binary
floor_divide: _Binary
remainder: _Binary
pow: _Binary
negative: _Unary
positive: _Unary
abs: _Unary
sign: _Unary
square: _Unary
reciprocal: _Unary
conj: _Unary
maximum: _Binary
minimum: _Binary
ceil: _Unary
floor: _Unary
trunc: _Unary
round: _Unary
copysign: _Binary
nextafter: _Binary
sqrt: _Unary
rsqrt: _Unary
cbrt: _Unary
hypot: _Binary
exp: _Unary
expm1: _Unary
log: _Unary
log1p: _Unary
log2: _Unary
log10: _Unary
logaddexp: _Binary
sigmoid: _Unary
erf: _Unary
erfc: _Unary
lgamma: _Unary
sin: _Unary
cos: _Unary
tan: _Unary
asin: _Unary
acos: _Unary
atan: _Unary
atan2: _Binary
sinh: _Unary
cosh: _Unary
tanh: _Unary
asinh: _Unary
acosh: _Unary
atanh: _Unary
equal: _Binary
not_equal: _Binary
less: _Binary
less_equal: _Binary
greater: _Binary
greater_equal: _Binary
isnan: _Unary
isinf: _Unary
isfinite: _Unary
signbit: _Unary
logical_and: _Binary
logical_or: _Binary
logical_xor: _Binary
logical_not: _Unary
bitwise_and: _Binary
bitwise_or: _Binary
bitwise_xor: _Binary
bitwise_invert: _Unary
bitwise_left_shift: _Binary
bitwise_right_shift: _Binary
where: _Ternary
complex: _Binary
