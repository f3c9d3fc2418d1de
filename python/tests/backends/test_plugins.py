"""Plugins from other versions, and files that are no working plugin."""

import subprocess
from pathlib import Path

import pytest

from support import loaded_library, run_python

pytestmark = pytest.mark.cpu_only

INCLUDE = Path(__file__).resolve().parents[3] / "include"
# The CPU's plugin, with CHANGE made to its table.
SOURCE = """
#include <dlfcn.h>
#include <rill/plugin.h>
#include <string.h>

static rill_plugin changed;
static rill_status (*describe)(int32_t, rill_plugin_device_info*);
void undefined_function(void);
static const char* say_nothing(void) { return NULL; }
static const char* say_why(void) { return "the fan has stopped"; }
static rill_status refuse() { return RILL_ERROR_BACKEND; }
static rill_status do_nothing() { return RILL_OK; }
static rill_status describe_without_sort(int32_t index, rill_plugin_device_info* info) {
  const rill_status status = describe(index, info);
  info->primitives &= ~(1U << RILL_PRIMITIVE_SORT);
  return status;
}

const rill_plugin* rill_plugin_entry(void) {
  const rill_plugin* (*entry)(void) = dlsym(dlopen(CPU, RTLD_NOW), "rill_plugin_entry");
  rill_plugin* table = &changed;
  *table = *entry();
  describe = table->device_describe;
  CHANGE;
  return table;
}
"""
# Each change, and words of the reason for which the plugin is then skipped.
FAULTS = {
    "newer": ("table->abi = 1000", "has plugin ABI 1000, and this librill has 2; install"),
    # A table of Rill 0.1.0 starts with its size, its ABI, its revision and its count of operations.
    "released": (
        "static uint64_t old[] = {336, 1, 2 | 80ULL << 32}; return (void*)old",
        "has plugin ABI 1, and this librill has 2; install",
    ),
    "reordered": ('table->operations = "add/2 sum/2 "', "sum/2 where librill lists subtract/2"),
    "fewer": ('table->operations = "add/2 "', "no more where librill lists subtract/2"),
    "unlisted": ("table->operations = NULL", "no more where librill lists add/2"),
    "tableless": ("return NULL", "is not a Rill plugin"),
    "stump": ("table->run_program = NULL", "lacks a function"),
    "gap": ("table->memory_free = NULL", "lacks a function"),
    "unlinked": ("undefined_function()", "undefined_function"),
    "failing": ("table->initialize = (void*)refuse; table->last_error = say_why", "the fan"),
    "mute": ("table->initialize = (void*)refuse; table->last_error = say_nothing", "no reason"),
    "deviceless": ("table->initialize = (void*)do_nothing", "no device"),
    "nameless": ("table->device_describe = (void*)do_nothing", "no name"),
}


def build_plugin(folder: Path, name: str, change: str, *flags: str) -> Path:
    path = folder / f"librill-{name}.so"
    definitions = [f'-DCPU="{loaded_library("librill-cpu")}"', f"-DCHANGE={change}"]
    command = ["cc", "-shared", "-fPIC", f"-I{INCLUDE}", *definitions, *flags, "-xc", "-"]
    subprocess.run([*command, "-o", path], input=SOURCE, text=True, check=True)
    return path


def test_what_is_no_working_plugin_is_skipped_with_its_reason(tmp_path: Path) -> None:
    reasons = {name: reason for name, (_, reason) in FAULTS.items()}
    for name, (change, _) in FAULTS.items():
        build_plugin(tmp_path, name, change)
    library = build_plugin(tmp_path, "library", "", "-Drill_plugin_entry=other").read_bytes()
    # These two come before the CPU when the default is chosen.
    (tmp_path / "librill-cuda.so").write_bytes(library[:5000])
    (tmp_path / "librill-opencl.so").write_text("no library at all\n" * 10)
    (tmp_path / "librill-folder.so").mkdir()
    reasons |= {"library": "is not a Rill plugin", "cuda": "is truncated"}
    reasons |= {"opencl": "ELF header", "folder": "directory"}
    program = f"""
        import rill
        print(rill.backends(), rill.arange(4).sum().device)
        for name in {list(reasons)}:
            try:
                rill.set_backend(name)
            except rill.UnavailableError as error:
                print(error)
    """
    run = run_python(program, "", RILL_PLUGIN_PATH=str(tmp_path))
    assert run.returncode == 0, run.stderr
    first, *messages = run.stdout.splitlines()
    assert first == "['cpu'] cpu:0"
    for (name, reason), message in zip(reasons.items(), messages, strict=True):
        assert f"backend {name} is unavailable" in message
        assert reason in message


def test_a_plugin_may_lack_what_is_optional(tmp_path: Path) -> None:
    optional = "offsetof(rill_plugin, run_primitive)"
    clear = f"memset((char*)table + {optional}, 0, sizeof *table - {optional})"
    build_plugin(tmp_path, "least", clear)
    build_plugin(tmp_path, "sortless", "table->device_describe = describe_without_sort")
    program = """
        import rill
        x = rill.asarray([3.0, 1.0, 2.0])
        with rill.Stream():
            print(float((x * x).sum()))
        for action in (
            lambda: rill.sort(x).tolist(),
            lambda: len(rill.fft.fft(x)),
            lambda: len(rill.capture(rill.negative, x).outputs),
            lambda: rill.submit_task(id, reads=[x]),
            lambda: rill.capture(rill.sort, x),
        ):
            try:
                print(action())
            except NotImplementedError:
                print("unsupported")
    """
    for name, expected in (
        ("least", ["14.0", *["unsupported"] * 5]),
        ("sortless", ["14.0", "unsupported", "3", "1", "None", "unsupported"]),
    ):
        run = run_python(program, name, RILL_PLUGIN_PATH=str(tmp_path))
        assert (run.returncode, run.stdout.splitlines()) == (0, expected), run.stderr
