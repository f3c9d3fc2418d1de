"""The generated part of the Rust package: the C API as it is, and a safe form of each operation."""

from collections.abc import Iterator

import bindings
from bindings import form, may_be_absent
from c_api import parameters
from spec import Argument, Function, Spec, Type
from text import NOTICE, call, camel, source, wrapped

_TYPES = {"bool": "bool", "char": "c_char", "float": "f32", "double": "f64", "void": "c_void"}
_TYPES |= {f"{x}int{n}_t": f"{x or 'i'}{n}" for x in ("", "u") for n in (8, 16, 32, 64)}
_KEYWORDS = {"box", "fn", "loop", "match", "mod", "move", "ref", "type", "use", "where"}


def _name(name: str) -> str:
    return f"r#{name}" if name in _KEYWORDS else name.lower()


def _c_type(text: str, spec: Spec) -> str:
    found = bindings.c_type(text, spec)
    pointers = ["*mut "] * found.stars
    if found.is_const:
        pointers[-1:] = ["*const "]
    return "".join(pointers) + _TYPES.get(found.base, found.base)


def _doc(doc: str, meanings: list[tuple[str, str]], indent: str = "") -> str:
    start = f"{indent}/// "
    listed = [
        y for name, x in meanings if x for y in wrapped(f"* {name}: {x}", start, start + "  ")
    ]
    return "\n".join(wrapped(doc, start, start) + [start.rstrip()] * bool(listed) + listed)


def _raw(spec: Spec) -> Iterator[str]:
    yield "use std::ffi::{c_char, c_void};"
    yield "\n".join(f"pub const {name}: i32 = {x};" for name, x in bindings.constants(spec))
    for kind in bindings.structs(spec):
        fields = "".join(
            f"    pub {_name(x.name)}: {_c_type(x.declared, spec)},\n" for x in kind.fields
        )
        yield f"#[repr(C)]\n#[derive(Clone, Copy)]\npub struct rill_{kind.name} {{\n{fields}}}"
    declared = [
        call(
            f"    pub fn rill_{function.name}(",
            (f"{_name(name)}: {_c_type(text, spec)}" for text, name in parameters(function)),
            f") -> {_c_type(function.returns, spec)};".replace(" -> c_void;", ";"),
        )
        for function in spec.functions
    ]
    yield "\n".join(['extern "C" {', *declared, "}"])


def _member(name: str) -> str:
    return camel(name.removeprefix("dtype_"))


def _enumeration(kind: Type, name: str) -> str:
    members = "".join(f"    {_member(member)} = {x},\n" for member, x in kind.values.items())
    derived = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n#[repr(i32)]"
    return f"{_doc(kind.doc, [])}\n{derived}\npub enum {name} {{\n{members}}}"


def _parameter(argument: Argument) -> str:
    known = {
        "array": "&Array",
        "operand": "&dyn Operand" if may_be_absent(argument) else "impl Operand",
        "constant": (argument.constants and argument.constants.cpp) or "i32",
        "flag": "bool",
        "text": "&str",
        "dtype": "DType",
        "generator": "&Generator",
    }
    spelled = known.get(form(argument)) or _TYPES[argument.kind.c]
    spelled = f"&[{spelled}]" if argument.kind.is_list else spelled
    return f"{_name(argument.name)}: {f'Option<{spelled}>' if may_be_absent(argument) else spelled}"


def _preparations(function: Function) -> Iterator[str]:
    for argument in function.arguments:
        name, kind = _name(argument.name), form(argument)
        given = name if may_be_absent(argument) else f"Some({name})"
        if argument.kind.is_list:
            casts = {"array": "x.handle()", "constant": "*x as i32", "flag": "u8::from(*x)"}
            yield f"let {name} = List::new({given}, |x| {casts.get(kind, '*x')})?;"
        elif kind == "operand" and may_be_absent(argument):
            yield f"let {name} = {name}.map(Operand::to_array).transpose()?;"
        elif kind == "operand":
            yield f"let {name} = {name}.to_array()?;"
        elif kind == "text":
            yield f"let {name} = c_string({name})?;"
    for argument in bindings.lists(function):
        if required := bindings.required_length(function, argument):
            helper, *names = required
            length = f"{helper}({', '.join(f'&{_name(x)}' for x in names)})" if names else helper
            if helper in ("", "longest"):
                length = f"i64::from({_count(names) if helper else _name(names[0])})"
            yield f'{_name(argument.name)}.expect({length}, "{function.name}: {argument.name}")?;'


def _count(names: list[str]) -> str:
    first, *others = (f"{_name(name)}.count()" for name in names)
    return first + "".join(f".max({x})" for x in others)


def _value(argument: Argument) -> str:
    name, kind = _name(argument.name), form(argument)
    if argument.kind.is_list or kind == "text":
        return f"{name}.as_ptr()"
    if argument.kind.is_handle:
        return (
            f"{name}.as_ref().map_or(0, |x| x.handle())"
            if may_be_absent(argument)
            else f"{name}.handle()"
        )
    is_enum = kind == "dtype" or (argument.constants and argument.constants.cpp)
    return f"{name} as i32" if is_enum else name


def _operation(function: Function) -> str:
    count = len(function.results)
    passed = list(bindings.c_arguments(function, _value, lambda x: _count([y.name for y in x])))
    if function.gives_list:
        room = "".join(f".max({_name(x.name)}.count())" for x in bindings.lists(function))
        returned, head = "Vec<Array>", f"produce_list(sys::RILL_MAX_RANK{room}, |made_|"
        results = ["made_.as_mut_ptr()", *["made_.len() as _"] * bool(function.capacity)]
    else:
        returned = "Array" if count == 1 else f"[Array; {count}]" if count else "()"
        head = ["check(", "produce(|made_|", "produce_several(|made_|"][min(count, 2)]
        results = ["made_"] if count == 1 else [f"&mut made_[{i}]" for i in range(count)]
    c_call = call(
        f"            sys::rill_{function.name}(", [*results, *passed, "&options_.to_c()"], ")"
    )
    lines = [f"        {line}" for line in (*_preparations(function), f"{head} unsafe {{")]
    head = f"    {_name(function.name)}(options_; "
    return "\n".join(
        [
            "operation! {",
            _doc(function.doc, bindings.meanings(function), "    "),
            call(head, map(_parameter, function.arguments), f") -> {returned} {{"),
            *lines,
            f"{c_call}\n        }})\n    }}\n}}",
        ]
    )


def files(spec: Spec) -> Iterator[tuple[str, str]]:
    yield "bindings/rust/src/sys.rs", source(f"// {NOTICE}", *_raw(spec))
    uses = "use crate::calls::*;\nuse crate::{sys, Array, Generator, Operand, Options, Result};"
    dtypes = [f"DType::{_member(name)}" for name in spec.type("dtype").values]
    table = call(f"pub(crate) const DTYPES: [DType; {len(dtypes)}] = [", dtypes, "];")
    named = [_enumeration(spec.type("dtype"), "DType"), table]
    named += [_enumeration(kind, kind.cpp) for kind in spec.types if kind.cpp]
    operations = map(_operation, spec.operations)
    yield "bindings/rust/src/operations.rs", source(f"// {NOTICE}", uses, *named, *operations)
