"""What is installed, and which devices work."""

from __future__ import annotations

from . import _core
from ._devices import Device, known_backends


def reason_of(error: Exception) -> str:
    """The C API's own message."""
    details = vars(error).get("details")
    return str(details.message if details else error)


def _print_device(label: str) -> None:
    try:
        device = Device(label)
    except (RuntimeError, ValueError) as error:
        print(f"  {label}  unavailable: {reason_of(error)}")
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
        print(f"{backend}: unavailable\n  {reason_of(error)}")
        return
    print(f"{backend}: {count} {'device' if count == 1 else 'devices'}")
    for index in range(count):
        _print_device(f"{backend}:{index}")


def show_config() -> None:
    """Prints Rill's version, and each backend with its devices or with why it is unavailable."""
    print("Rill", ".".join(map(str, _core.version())))
    for backend in known_backends():
        _print_backend(backend)
