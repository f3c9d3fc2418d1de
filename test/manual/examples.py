"""Compiles and runs the manual's examples on the CPU. pages.py says how they are written."""

import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import ROOT, Program, programs_in, read_pages

INCLUDE = re.compile(r"^#include.*", re.MULTILINE)
FLAGS = ["-O0", "-Wall", "-Wextra", "-Werror", "-Wno-unused", "-Wno-missing-field-initializers"]
STANDARDS = {"c": "-std=c99", "cpp": "-std=c++20"}
HEADERS = {
    "c": ["rill/rill.h"],
    "cpp": ["rill/rill.hpp", "iostream"],
}
PREAMBLE = """
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

/* The kernels launched since the previous call. */
static int64_t kernels(void) {
  static int64_t seen = 0;
  const int64_t before = seen;
  rill_stats stats = {.size = sizeof stats};
  rill_get_stats(&stats, 0);
  seen = stats.kernels_launched;
  return seen - before;
}
"""
# Short examples in C ignore statuses, so any failed call fails them here, unless they look at it.
MAIN = """
int main(int argc, char** argv) {
  int (*const examples[])(void) = {%s};
  const int status = argc == 2 ? examples[atoi(argv[1])]() : 2;
#ifndef __cplusplus
  const bool reads_error[] = {%s};
  if (argc == 2 && !reads_error[atoi(argv[1])] && *rill_last_error())
    return fputs(rill_last_error(), stderr), 1;
#endif
  return status;
}
"""


def native_source(language: str, programs: list[Program]) -> str:
    """One translation unit, with a function for each program."""
    includes = [f"#include <{header}>" for header in HEADERS[language]]
    functions = []
    for number, program in enumerate(programs):
        blocks = program.blocks.items()
        text = "".join(f'#line {line} "{program.page}"\n{code}' for line, code in blocks)
        includes += INCLUDE.findall(text)
        text = INCLUDE.sub("", text)
        if program.is_whole:
            functions.append(text.replace("int main(", f"int example{number}("))
        else:
            functions.append(f"int example{number}(void) {{\n{text}return 0;\n}}")
    table = ", ".join(f"example{number}" for number in range(len(programs)))
    reads_error = ", ".join(str(int("rill_last_error_info(" in text)) for text in functions)
    return "\n".join([*includes, PREAMBLE, *functions, MAIN % (table, reads_error)])


def compile_native(source: Path, compiler: str, library: Path) -> Path:
    program = source.with_suffix("")
    command = [compiler, STANDARDS[source.suffix[1:]], *FLAGS, f"-I{ROOT / 'include'}", source]
    command += [library, f"-Wl,-rpath,{library.parent}", "-o", program]
    if subprocess.run(command, check=False).returncode != 0:
        sys.exit(f"the examples in {source.suffix[1:]} do not compile")
    return program


def python_source(program: Program) -> str:
    """Each line has the number that it has in the page."""
    text = "" if program.is_whole else "import rill"
    for line, code in program.blocks.items():
        text += "\n" * (line - 1 - text.count("\n")) + code
    return text


def passes(program: Program, command: list[str | Path], directory: Path) -> bool:
    settings = {"RILL_BACKEND": "cpu", "SCIPY_ARRAY_API": "1", "OPENBLAS_NUM_THREADS": "1"}
    run = subprocess.run(
        command, cwd=directory, env=os.environ | settings, capture_output=True, text=True
    )
    printed = [line.rstrip() for line in run.stdout.splitlines()]
    is_right = run.returncode == 0 and printed == program.output
    print(f"{'passed' if is_right else 'FAILED'}: {program}", flush=True)
    if not is_right:
        difference = difflib.unified_diff(program.output, printed, "page", "printed", lineterm="")
        print(*difference, run.stderr, f"exit status {run.returncode}", sep="\n")
    return is_right


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path, help="librill.so")
    parser.add_argument("pages", nargs="*", help="such as docs/fft.md; by default all")
    parser.add_argument("--c", default="cc", help="the C compiler")
    parser.add_argument("--cpp", default="c++", help="the C++ compiler")
    arguments = parser.parse_args()
    pages = read_pages()
    programs = [
        each for page in arguments.pages or pages for each in programs_in(page, pages[page])
    ]

    results = []
    with tempfile.TemporaryDirectory() as scratch:
        directory = Path(scratch)
        for language in STANDARDS:
            if chosen := [each for each in programs if each.language == language]:
                source = directory / f"examples_{language}.{language}"
                source.write_text(native_source(language, chosen), encoding="utf-8")
                built = compile_native(
                    source, vars(arguments)[language], arguments.library.resolve()
                )
                results += [passes(p, [built, str(n)], directory) for n, p in enumerate(chosen)]
        for program in (each for each in programs if each.language == "python"):
            script = directory / f"page_{Path(program.page).stem}.py"
            script.write_text(python_source(program), encoding="utf-8")
            results.append(passes(program, [sys.executable, script], directory))
    print(f"{sum(results)} of {len(results)} programs passed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
