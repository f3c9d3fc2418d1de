"""Generated from spec/ by tools/generate. Do not edit."""

COPY_MODE = {"if_needed": 0, "always": 1, "never": 2}
