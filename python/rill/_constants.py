"""Generated from spec/ by tools/generate. Do not edit."""

GRID_INDEXING = {"xy": 0, "ij": 1}
PAD_MODE = {"constant": 0, "edge": 1, "reflect": 2, "symmetric": 3, "wrap": 4}
COMBINER = {"sum": 1, "prod": 2, "min": 3, "max": 4}
COPY_MODE = {"if_needed": 0, "always": 1, "never": 2}
RAVEL_ORDER = {"C": 0, "F": 1, "A": 2, "K": 3}
