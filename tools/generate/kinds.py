"""The kinds of argument, and what each is in every layer.

In the templates, {name} is the argument's name, {count} that of its list's count, and {slot} its
place in the Python extension's table.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Kind:
    c: str
    """The C type, or for a list that of its elements."""
    entry: str
    """Turns the C argument into what the operation takes."""
    ops: str
    cpp: str
    to_c: str
    """Turns the C++ argument into the C one."""
    python: str
    binding: str
    """How the extension reads it: a constant of python/src/operation.hpp."""
    is_handle: bool = False
    """It is looked up before the options are read, since it says where the call runs."""
    is_list: bool = False
    header: str = ""
    """The header that declares what the operation takes, if ops/common.hpp does not."""


def _plain(c: str, python: str, binding: str, entry: str = "{name}") -> Kind:
    return Kind(c, entry, c, c, "{name}", python, binding)


def _handle(c: str, lookup: str, ops: str, cpp: str, python: str, binding: str) -> Kind:
    entry = f'call.{lookup}({{name}}, "{{name}}")'
    return Kind(c, entry, ops, cpp, "{name}.handle()", python, binding, is_handle=True)


def _array(lookup: str, cpp: str, binding: str, python: str = "ArrayLike") -> Kind:
    return _handle("rill_array", lookup, "const Array&", f"const {cpp}&", python, binding)


def _numbers(c: str, python: str, binding: str) -> Kind:
    entry = 'list_argument({name}, {count}, "{name}")'
    cpp, sequence = f"const std::vector<{c}>&", f"{python} | Sequence[{python}]"
    return Kind(c, entry, f"Numbers<{c}>", cpp, "{name}.data()", sequence, binding, is_list=True)


def _arrays(binding: str) -> Kind:
    entry = 'call.arrays({name}, {count}, "{name}")'
    cpp, to_c = "const std::vector<Array>&", "detail::handles_of({name}).data()"
    ops, python = "std::span<const Array>", "Sequence[ArrayLike]"
    return Kind("rill_array", entry, ops, cpp, to_c, python, binding, True, True)


KINDS = {
    "array": _array("array", "Array", "Array"),
    # A number is a weak scalar here, and takes the precision of the arrays that it meets.
    "operand": _array("array", "Operand", "Operand"),
    # Integers. Python checks at the call those that it uploads.
    "indices": _array("array", "Operand", "Indices"),
    # The result may share its memory.
    "viewed": _array("viewed", "Array", "Viewed"),
    # The operation writes it.
    "target": _array("target", "Array", "Target", "Array"),
    "arrays": _arrays("Arrays"),
    "operands": _arrays("Operands"),
    "viewed_arrays": _arrays("ViewedArrays"),
    # The draw lasts until the result is delivered, and is undone if the call fails.
    "generator": replace(
        _handle("rill_generator", "generator", "Draw&", "const Handle&", "HasHandle", "Generator"),
        entry='Draw(call.generator({name}, "{name}"))',
        header="ops/random/draw.hpp",
    ),
    "axis": _plain("int32_t", "int", "Int32"),
    "int32": _plain("int32_t", "int", "Int32"),
    "int64": _plain("int64_t", "int", "Int64"),
    "real": _plain("double", "float", "Real"),
    "flag": _plain("bool", "bool", "Flag"),
    "dtype": replace(
        _plain("rill_dtype", "DTypeLike", "Dtype", 'dtype_argument({name}, "{name}")'), cpp="DType"
    ),
    "text": replace(
        _plain("const char*", "str", "Text", '&required({name}, "{name}")'),
        cpp="const std::string&",
        to_c="{name}.c_str()",
    ),
    # NULL and 0 is all axes.
    "axes": replace(
        _numbers("int32_t", "int", "Int32s"),
        entry='axes_argument({name}, {count}, "{name}")',
        ops="const AxisList&",
        cpp="const Axes&",
        python="Axes",
    ),
    "shape": replace(
        _numbers("int64_t", "int", "Shape"),
        entry="shape_argument({count}, {name})",
        ops="const Dims&",
        cpp="const Shape&",
        python="Shape",
    ),
    "int32s": _numbers("int32_t", "int", "Int32s"),
    "int64s": _numbers("int64_t", "int", "Int64s"),
    "reals": _numbers("double", "float", "Reals"),
    "bytes": _numbers("uint8_t", "bool", "Bytes"),
}


def optional(kind: Kind) -> Kind:
    """The same, where a handle of 0, NULL, {} or None leaves it out."""
    if kind is KINDS["axes"]:
        return kind
    entry = kind.entry.replace("call.array(", "call.optional_array(")
    to_c = "detail::data_or_null({name})" if kind.to_c == "{name}.data()" else kind.to_c
    return replace(kind, entry=entry, to_c=to_c, python=f"{kind.python} | None")


def one_of(c: str, cpp: str | None, values: dict[str, int]) -> Kind:
    """The kind for a type of named constants."""
    first, last = min(values.values()), max(values.values())
    entry = f'constant_argument({{name}}, {first}, {last}, "{{name}}", "{c}")'
    python = f"Literal[{', '.join(f'{chr(34)}{name}{chr(34)}' for name in values)}]"
    if cpp is None:  # flags, which may be joined
        entry = f'constant_argument({{name}}, 0, {sum(values.values())}, "{{name}}", "{c}")'
    return Kind(c, entry, c, cpp or c, "{name}", python if cpp else "int", "Int32")


def several_of(c: str, cpp: str | None) -> Kind:
    """The kind for a list of such constants, whose range the operation checks."""
    to_c = f"reinterpret_cast<const {c}*>({{name}}.data())"
    return replace(_numbers(c, "int", "Int32s"), cpp=f"const std::vector<{cpp or c}>&", to_c=to_c)


def verbatim(c: str) -> Kind:
    """For a function whose entry point is written by hand."""
    python = {"int64_t": "int", "const char*": "str", "rill_device": "DeviceLike"}.get(c, c)
    return Kind(c, "", "", "", "", python, "")
