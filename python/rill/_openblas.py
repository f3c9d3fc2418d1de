"""Gives the CPU backend PyPI's OpenBLAS, which is newer than most systems'."""

import importlib.util
import os


def prefer_packaged() -> None:
    """Names it to the backend, unless the user has named another or it is not installed."""
    # Importing the package would load it for the whole process, in place of SciPy's own copy.
    package = importlib.util.find_spec("scipy_openblas32")
    if package is not None and package.origin is not None:
        library = os.path.join(os.path.dirname(package.origin), "lib", "libscipy_openblas.so")
        if os.path.exists(library):
            os.environ.setdefault("RILL_OPENBLAS", library)
