"""Compares librill and the C headers with the baselines beside this file.

Usage: abi.py check|record|release LIBRILL. Record after a check has passed, to freeze what has been
added to the C API. Release also notes the plugin ABI, whose next change must raise its version.

The library gives its symbols and their versions. For the types, the headers are turned into an
outline: a small library with a variable for each function, field and constant. abidiff then sees a
changed offset or value as a changed type, which it would not for a header that no code uses.
"""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent.parent / "include"
HEADERS = "#include <rill/rill.h>\n"
PLUGIN_HEADERS = ["plugin.h", "primitive.h", "primitives/*.h", "program.h", "operations.def"]
# The outline has the size of each struct that may not grow.
GROWTH = "[suppress_type]\ntype_kind = struct\nhas_data_member_inserted_at = end\n"
BRIEF = ["--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-elf-needed"]
SKIPPED = 77


def field_names(body: str) -> list[str]:
    names = []
    for declaration in body.split(";")[:-1]:
        callback = re.match(r"[^(]*\(\*(\w+)\)", declaration)
        plain = re.sub(r"\[.*?\]", "", declaration)
        names += [callback[1]] if callback else re.findall(r"(\w+)\s*(?:,|$)", plain)
    return names


def outline_source(include: Path) -> str:
    command = ["cc", "-E", "-P", f"-I{include}", "-xc", "-"]
    text = subprocess.check_output(command, input=HEADERS, text=True)
    lines = []
    for name in re.findall(r'visibility\("default"\)\)\)[^(]*?(rill_\w+)\s*\(', text):
        lines.append(f"__typeof__({name})* function_{name};")
    for body, struct in re.findall(r"typedef struct rill_\w+ \{(.*?)\} (\w+);", text, re.DOTALL):
        fields = field_names(body)
        if fields[0] != "size":
            lines.append(f"char size_{struct}[sizeof({struct})];")
        for field in fields:
            lines.append(f"__typeof__((({struct}*)0)->{field}) field_{struct}_{field};")
            lines.append(f"char offset_{struct}_{field}[offsetof({struct}, {field}) + 1];")
    for name in dict.fromkeys(re.findall(r"\bRILL_\w+", text)):
        lines.append(f"char constant_{name}[{name} + 1000];")
    return HEADERS + "\n".join(lines)


def build_outline(include: Path, scratch: Path) -> Path:
    (scratch / "outline.c").write_text(outline_source(include))
    command = ["cc", "-g", "-shared", f"-I{include}", "outline.c", "-o", "outline.so"]
    subprocess.run(command, cwd=scratch, check=True)
    return scratch / "outline.so"


def breaks(baseline: Path, library: Path, scratch: Path) -> str:
    """abidiff's report, which is empty if the library has only additions."""
    (scratch / "growth").write_text(GROWTH)
    command = ["abidiff", "--no-added-syms", "--suppr", scratch / "growth", baseline, library]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if run.returncode == 0 else f"{run.stdout}{run.stderr}status {run.returncode}\n"


def plugin_abi(include: Path) -> str:
    """Its version, and a digest of its headers without their comments and spaces."""
    paths = [path for name in PLUGIN_HEADERS for path in sorted((include / "rill").glob(name))]
    code = re.sub(r"/\*.*?\*/|\s", "", "".join(map(Path.read_text, paths)), flags=re.DOTALL)
    (version,) = re.findall(r"RILL_PLUGIN_ABI=(\d+)", code)
    return f"{version} {hashlib.sha256(code.encode()).hexdigest()}\n"


def plugin_breaks(released: str, include: Path) -> str:
    current = plugin_abi(include)
    if current == released or int(current.split()[0]) > int(released.split()[0]):
        return ""
    return "the plugin ABI has changed since the last release; raise RILL_PLUGIN_ABI\n"


GROWN_OPTIONS = {"} rill_options;": "int64_t added; } rill_options;"}
# Edits to a header, and whether each is a break. They show that the check can fail.
TRIALS = [
    ("types.h", GROWN_OPTIONS, False),
    ("types.h", GROWN_OPTIONS | {"int32_t reserved": "float reserved"}, True),
    ("types.h", {"RILL_INT8 = 2": "RILL_INT8 = 20"}, True),
    ("types.h", {"(int64_t* bytes, rill_dtype": "(int32_t* bytes, rill_dtype"}, True),
    ("types.h", {"rill_retain": "rill_keep"}, True),
]
# The same for a release that had today's plugin ABI.
PLUGIN_TRIALS = [
    ("plugin.h", {"#endif": "/* A comment. */\n#endif"}, False),
    ("plugin.h", {"} rill_plugin;": "void* added; } rill_plugin;"}, True),
    ("plugin.h", {"} rill_plugin;": "void* added; } rill_plugin;", "ABI = ": "ABI = 1"}, False),
    ("program.h", {"} rill_operand;": "int64_t added; } rill_operand;"}, True),
    ("operations.def", {"(add, 2": "(add, 3"}, True),
]


def misjudged(trials: list, find_breaks: Callable[[Path], str], scratch: Path) -> str:
    report = ""
    for header, edits, is_break in trials:
        include = shutil.copytree(INCLUDE, scratch / "include", dirs_exist_ok=True)
        path = include / "rill" / header
        for old, new in edits.items():
            assert old in path.read_text(), f"{header} no longer has {old}"
            path.write_text(path.read_text().replace(old, new))
        found = find_breaks(include)
        if bool(found) != is_break:
            report += f"the check misjudged {edits} in {header}\n{found}"
    return report


def main(action: str, librill: Path, scratch: Path) -> int:
    if not shutil.which("abidiff"):
        print("skipped: abidiff is not installed")
        return SKIPPED
    # Without debugging information, so that every build type gives the same.
    subprocess.run(["strip", "-g", librill, "-o", scratch / "librill.so"], check=True)
    libraries = {
        HERE / "librill.abi": scratch / "librill.so",
        HERE / "headers.abi": build_outline(INCLUDE, scratch),
    }
    if action == "release":
        (HERE / "plugin.abi").write_text(plugin_abi(INCLUDE))
    if action != "check":
        for baseline, library in libraries.items():
            command = ["abidw", *BRIEF, "--type-id-style", "hash", "--out-file", baseline, library]
            subprocess.run(command, check=True)
        return 0
    report = "".join(breaks(baseline, library, scratch) for baseline, library in libraries.items())
    report += plugin_breaks((HERE / "plugin.abi").read_text(), INCLUDE)

    def api_breaks(include: Path) -> str:
        return breaks(HERE / "headers.abi", build_outline(include, scratch), scratch)

    report = report or misjudged(TRIALS, api_breaks, scratch)
    report += misjudged(PLUGIN_TRIALS, partial(plugin_breaks, plugin_abi(INCLUDE)), scratch)
    print(report or "compatible")
    return 1 if report else 0


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in ("check", "record", "release"):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as directory:
        sys.exit(main(sys.argv[1], Path(sys.argv[2]), Path(directory)))
