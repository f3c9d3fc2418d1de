"""Calls Rill's C API through ctypes alone, on each backend that works here.

python3 switch_backend.py [path/to/librill.so]
"""

import sys
from ctypes import CDLL, byref, c_bool, c_char_p, c_float, c_int32, c_int64, c_uint64, sizeof

UNAVAILABLE = 10
FLOAT32 = 12

rill = CDLL(sys.argv[1] if len(sys.argv) > 1 else "librill.so")
rill.rill_last_error.restype = c_char_p


def check(status: int) -> None:
    if status != 0:
        raise RuntimeError(rill.rill_last_error().decode())


def row_sums_of_squares() -> list[float]:
    """The square and the sum run as one kernel. None stands for the default options."""
    host = (c_float * 6)(1, 2, 3, 4, 5, 6)
    result = (c_float * 2)()
    x, squares, sums = c_uint64(), c_uint64(), c_uint64()
    try:
        check(rill.rill_from_host(byref(x), host, FLOAT32, 2, (c_int64 * 2)(2, 3), None))
        check(rill.rill_multiply(byref(squares), x, x, None))
        check(rill.rill_sum(byref(sums), squares, (c_int32 * 1)(1), 1, c_bool(False), None))
        check(rill.rill_to_host(result, c_int64(sizeof(result)), sums, None))
    finally:
        for handle in (sums, squares, x):
            rill.rill_release(handle)
    return list(result)


def main() -> None:
    count, name = c_int32(), c_char_p()
    check(rill.rill_backend_count(byref(count)))
    for index in range(count.value):
        check(rill.rill_backend_name(byref(name), index))
        backend = (name.value or b"").decode()
        status = rill.rill_set_backend(name)
        if status == UNAVAILABLE:
            print(f"{backend}: unavailable")
            continue
        check(status)
        sums = row_sums_of_squares()
        print(f"{backend}: {sums[0]:g} {sums[1]:g}")
        if sums != [14, 77]:
            sys.exit("wrong sums")


if __name__ == "__main__":
    main()
