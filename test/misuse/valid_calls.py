"""Valid calls: an operation's samples, or usual values for a hand-written function."""

from typing import Any

from api import Api, Function, Slot
from values import Handle, Made, Returns, array, scalar

from sample_values import Sampled, sample_calls

RESULT_ROOM = 512
BY_TYPE = {
    "rill_options": {},
    "rill_traced_function": Made.TRACED_FUNCTION,
    "rill_linear_operator": {"rows": 2, "columns": 2, "data": array("float32", 2, 2)},
    "rill_solver_settings": {"rtol": 1e-5, "maxiter": 4},
    "rill_solver": 0,  # conjugate gradients, which always call their monitor
    "rill_task_frame": Made.FRAME,
    "rill_kernel_parameter": [{"name": b"x", "role": 1}, {"name": b"y", "role": 2}],
    "char": Made.BACKEND,
    "void": Made.MEMORY,
}
# Where the type says too little. A string is the name of a constant.
BY_NAME = {
    **dict.fromkeys(["rank", "ndim", "count"], 2),
    **dict.fromkeys(["reserved", "offset", "byte_offset", "flags", "index", "length"], 0),
    **dict.fromkeys(["id", "device_id"], 0),
    **dict.fromkeys(["context", "manager_ctx"], None),
    "capacity": 4096,
    "shape": [2, 2],
    "strides": [2, 1],
    "path": Made.PATH,
    "native": Made.NATIVE_STREAM,
    "read": Made.READ,
    "write": Made.WRITE,
    "dtype": "RILL_FLOAT32",
    "code": "RILL_DLPACK_FLOAT",
    "bits": 32,
    **dict.fromkeys(["values", "b", "v0"], array("float32", 2)),
    "x0": Handle("rill_array", shape=(2,), values=(3,)),  # not yet the solution
    "ncv": 2,
    "initial": array("float32"),
    "kind": "RILL_ITEM_ARRAY",  # no other item reads the handle
    "array": array("int64", 2),
}


def usual_value(api: Api, slot: Slot) -> Any:
    if slot.name in BY_NAME and (slot.name, slot.type) != ("b", "rill_dtype"):
        value = BY_NAME[slot.name]
        return api.constants[value] if isinstance(value, str) else value
    if slot.type in BY_TYPE:
        return BY_TYPE[slot.type]
    if slot.type in api.callbacks:
        return Returns(0)
    is_sized = api.is_sized(slot.type)
    if slot.stars and slot.is_const and not is_sized:
        return [usual_value(api, slot.pointee())] * 2
    if slot.type in api.structs:
        return {field.name: usual_value(api, field) for field in api.structs[slot.type][is_sized:]}
    if slot.type in api.handles:
        return Handle("rill_array" if slot.type == "rill_handle" else slot.type)
    return 1


def sampled_value(api: Api, slot: Slot, value: Any) -> Any:
    if value is None:
        return None if slot.stars else 0
    if isinstance(value, list):
        return [sampled_value(api, slot.pointee(), item) for item in value]
    if isinstance(value, Sampled):
        return Handle("rill_array", value.dtype, value.shape, value.values)
    if slot.type in api.handles:
        return scalar(value) if slot.type == "rill_array" else Handle(slot.type)
    if isinstance(value, str):
        return value.encode() if slot.type == "char" else api.enums[slot.type].values[value]
    return value


def sampled_call(api: Api, function: Function, sample: dict[str, Any]) -> list[Any]:
    given = {"capacity": RESULT_ROOM, "options": {}} | sample
    for argument in function.row.arguments:
        if argument.counted_by and not given.get(argument.count):
            given[argument.count] = len(sample[argument.name] or [])
    return [
        Made.OUTPUT if api.is_output(slot) else sampled_value(api, slot, given[slot.name])
        for slot in function.parameters
    ]


def valid_calls(api: Api, function: Function) -> list[list[Any]]:
    if samples := sample_calls(function.row):
        return [sampled_call(api, function, sample) for sample in samples]
    return [[Made.OUTPUT if api.is_output(x) else usual_value(api, x) for x in function.parameters]]
