"""Lists the backends and their devices, and why any is unavailable, as rill-info does."""

import sys

from ._configuration import reason_of, show_config
from ._devices import current_device


def main(arguments: list[str]) -> int:
    """Returns the exit status."""
    if arguments:
        print("usage: python -m rill", file=sys.stderr)
        print(
            "Lists Rill's backends and devices. Fails if there is no default device.",
            file=sys.stderr,
        )
        return 0 if arguments[0] in ("-h", "--help") else 2
    show_config()
    try:
        print(f"default: {current_device()}")
    except (RuntimeError, ValueError) as error:
        print(f"rill: {reason_of(error)}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
