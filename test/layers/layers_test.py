"""Shows, on small trees of its own, that layers.py tells a wrong include from a right one."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

# A file, how it names another, and where that one is.
RIGHT = [
    ("src/core/schedule/a.cpp", '"core/graph/b.hpp"', "src/core/graph/b.hpp"),
    ("src/ops/sort/a.cpp", '"ops/reduce.hpp"', "src/ops/reduce.hpp"),
    ("src/api/generated/a.cpp", '"io/npy/b.hpp"', "src/io/npy/b.hpp"),
    ("src/backend/cpu/a.cpp", '"common/b.hpp"', "src/backend/common/b.hpp"),
    ("src/backend/cpu/a.cpp", "<rill/plugin.h>", "include/rill/plugin.h"),
    ("python/src/a.cpp", "<rill/rill.h>", "include/rill/rill.h"),
]
WRONG = [
    ("src/core/graph/a.cpp", '"core/schedule/b.hpp"', "src/core/schedule/b.hpp"),
    ("src/core/base/a.hpp", '"../runtime/b.hpp"', "src/core/runtime/b.hpp"),
    ("src/io/a.cpp", "<ops/common.hpp>", "src/ops/common.hpp"),
    ("src/ops/reduce.hpp", '"ops/sort/b.hpp"', "src/ops/sort/b.hpp"),
    ("src/ops/image/a.cpp", '"api/call.hpp"', "src/api/call.hpp"),
    ("src/backend/cuda/a.cu", '"cpu/b.hpp"', "src/backend/cpu/b.hpp"),
    ("src/backend/cpu/a.cpp", "<rill/array.h>", "include/rill/array.h"),
    ("include/rill/array.h", "<rill/cpp/array.hpp>", "include/rill/cpp/array.hpp"),
    ("python/src/a.cpp", "<rill/plugin.h>", "include/rill/plugin.h"),
    ("python/src/a.cpp", "<rill/rill.hpp>", "include/rill/rill.hpp"),
]


def check(files: dict[str, str]) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        command = [sys.executable, Path(__file__).with_name("layers.py"), root]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    return run.returncode, run.stderr.strip()


class Layers(unittest.TestCase):
    def test_right_includes_pass(self) -> None:
        for file, name, included in RIGHT:
            self.assertEqual(check({file: f"#include {name}", included: ""}), (0, ""))

    def test_wrong_includes_fail(self) -> None:
        for file, name, included in WRONG:
            found = check({file: f"// A file.\n#include {name}", included: ""})
            self.assertEqual(found, (1, f"{file} may not include {included}"))

    def test_a_new_folder_needs_a_place_in_the_table(self) -> None:
        found = check({"src/ops/new/a.cpp": ""})
        self.assertEqual(found, (1, "src/ops/new/a.cpp is in no folder of the table"))

    def test_a_tree_without_sources_fails(self) -> None:
        self.assertEqual(check({})[0], 1)


if __name__ == "__main__":
    unittest.main()
