"""Times the workloads that compare.py replays from a capture, as plain calls from Python."""

import argparse
import dataclasses

from compare import measure
from libraries import Rill
from workloads import Sizes, all_workloads


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    library = Rill(parser.parse_args().backend)
    for workload in all_workloads(Sizes.for_device(library.is_gpu, is_odd=False)):
        if workload.is_replayed:
            plain = dataclasses.replace(workload, is_replayed=False)
            milliseconds, _ = measure(library, plain, plain.make_inputs())
            print(f"{workload.name} without capture: {milliseconds:.3g} ms")


if __name__ == "__main__":
    main()
