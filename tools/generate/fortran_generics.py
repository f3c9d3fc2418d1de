"""Fortran's operators, elemental intrinsics and assignments, with a procedure for each type."""

from collections.abc import Iterable, Iterator

from text import NOTICE, call, source

_ARRAY = "type(rill_array)"
_SCALARS = {
    "int32": "integer(c_int32_t)",
    "int64": "integer(c_int64_t)",
    "float32": "real(c_float)",
    "float64": "real(c_double)",
    "complex64": "complex(c_float_complex)",
    "complex128": "complex(c_double_complex)",
    "bool": "logical",
}
# Fortran's name for each, and Rill's.
_UNARY = {x: x for x in ("abs", "sqrt", "exp", "log", "log10", "erf", "erfc")}
_UNARY |= {y: y for x in ("sin", "cos", "tan") for y in (x, f"a{x}", f"{x}h", f"a{x}h")}
_UNARY |= {"-": "negative", "+": "positive", ".not.": "logical_not", "conjg": "conj"}
_UNARY |= {"aimag": "imag", "aint": "trunc", "log_gamma": "lgamma"}
_BINARY = {"+": "add", "-": "subtract", "*": "multiply", "/": "quotient", "**": "pow"}
_BINARY |= {"==": "equal", "/=": "not_equal", "<": "less", "<=": "less_equal", ">": "greater"}
_BINARY |= {">=": "greater_equal", "max": "maximum", "min": "minimum", "mod": "fmod"}
_BINARY |= {"modulo": "remainder", "atan2": "atan2", "hypot": "hypot"}
_LOGICAL = {".and.": "logical_and", ".or.": "logical_or", ".neqv.": "logical_xor"}

_TRANSFERS = """\
  function upload_{name}(host) result(x)
    {host}, intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), {stored}, RILL_{upper})
  end function

  subroutine assign_{name}(x, host)
    type(rill_array), intent(inout) :: x
    {host}, intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_{name}(host))
  end subroutine

  subroutine download_{name}(host, x)
    {host}, intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, {stored})
  end subroutine"""


def continued(head: str, parts: Iterable[str], tail: str) -> str:
    return call(head, parts, tail).replace("\n", " &\n")


def module(name: str, *blocks: str) -> str:
    return source(f"! {NOTICE}\nmodule {name}\n{blocks[0]}", *blocks[1:], "end module")


def _specifics() -> Iterator[tuple[str, str, str]]:
    """The generic name, the specific one, and the text."""

    def step(generic: str, row: str, suffix: str, *types: str) -> tuple[str, str, str]:
        names = "ab"[: len(types)]
        callee = "quotient_" if row == "quotient" else f"rill_c_{row}"
        lines = [f"  function {row}_{suffix}({', '.join(names)}) result(r)"]
        lines += [f"    {x}, intent(in) :: {y}" for x, y in zip(types, names, strict=True)]
        lines += [
            f"    {_ARRAY} :: r",
            f"    call step{len(types)}_(r, {callee}, {', '.join(names)})",
        ]
        generic = generic if generic[0].isalpha() else f"operator({generic})"
        return generic, f"{row}_{suffix}", "\n".join([*lines, "  end function"])

    yield from (step(generic, row, "array", _ARRAY) for generic, row in _UNARY.items())
    for generic, row in (_BINARY | _LOGICAL).items():
        yield step(generic, row, "array", _ARRAY, "class(*)")
        for name, scalar in _SCALARS.items():
            if (name == "bool") == (generic in _LOGICAL):
                yield step(generic, row, name, scalar, _ARRAY)


def text() -> str:
    generics: dict[str, list[str]] = {}
    procedures = []
    for generic, specific, procedure in _specifics():
        generics.setdefault(generic, []).append(specific)
        procedures.append(procedure)
    for name, host in _SCALARS.items():
        generics.setdefault("rill_upload", []).append(f"upload_{name}")
        generics.setdefault("assignment(=)", []).extend([f"assign_{name}", f"download_{name}"])
        stored = "RILL_INT32" if name == "bool" else f"RILL_{name.upper()}"
        procedures.append(
            _TRANSFERS.format(name=name, host=host, upper=name.upper(), stored=stored)
        )
    interfaces = [
        f"  public :: {name}\n  interface {name}\n"
        f"{continued('    module procedure ', specifics, '')}\n  end interface"
        for name, specifics in generics.items()
    ]
    start = "  use rill_c\n  use rill_calls\n  implicit none\n  private"
    return module("rill_generics", start, *interfaces, "contains", *procedures)
