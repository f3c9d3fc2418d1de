"""Lists the backends and their devices, and why any is unavailable, as rill-info does."""

import sys

from . import __version__, _core
from ._devices import Device, current_device, known_backends


def _reason(error: Exception) -> str:
    """The C API's own message."""
    details = vars(error).get("details")
    return str(details.message if details else error)


def _print_device(label: str) -> None:
    try:
        device = Device(label)
    except (RuntimeError, ValueError) as error:
        print(f"  {label}  unavailable: {_reason(error)}")
        return
    precision = "float64" if device.has_float64 else "no float64"
    print(f"  {label}  {device.name}")
    print(
        f"    {'GPU' if device.is_gpu else 'CPU'}, {device.compute_units} compute units, "
        f"{device.memory_bytes / 2**30:.1f} GiB, {precision}"
    )
    print(f"    {device.driver}")


def _print_backend(backend: str) -> None:
    try:
        count = _core.device_count(backend)
    except (RuntimeError, ValueError) as error:
        print(f"{backend}: unavailable\n  {_reason(error)}")
        return
    print(f"{backend}: {count} {'device' if count == 1 else 'devices'}")
    for index in range(count):
        _print_device(f"{backend}:{index}")


def main(arguments: list[str]) -> int:
    """Returns the exit status."""
    if arguments:
        print("usage: python -m rill", file=sys.stderr)
        print(
            "Lists Rill's backends and devices. Fails if there is no default device.",
            file=sys.stderr,
        )
        return 0 if arguments[0] in ("-h", "--help") else 2
    print(f"Rill {__version__}")
    for backend in known_backends():
        _print_backend(backend)
    try:
        print(f"default: {current_device()}")
    except (RuntimeError, ValueError) as error:
        print(f"rill: {_reason(error)}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
