"""Misuses every function that the headers declare.

It searches for a valid call of each, and then spoils one argument at a time. The calls are made in
a child process, so a crash or a hang is one more failure. If it finds no valid call of a new
function, add a candidate to values.py.
"""

import argparse
import faulthandler
import heapq
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from caller import Caller, Library, Result
from declarations import Api, Function, preprocess
from spoils import Outcome, Spoiler
from values import Made, array, candidates, is_output

MOST_TRIES = 3000
PATIENCE_SECONDS = 60
SKIPPED = 77


def search(api: Api, function: Function, call: Callable[[list[Any]], Result]) -> list[Any] | None:
    """Changes one argument at a time. New errors, and the arguments that they name, come first."""
    choices = [
        [Made.OUTPUT] if is_output(api, slot) else candidates(api, slot)
        for slot in function.parameters
    ]
    frontier = [(0, 0, (0,) * len(choices))]
    tried: set[tuple[int, ...]] = set()
    errors: Counter[str] = Counter()
    while frontier and len(tried) < MOST_TRIES:
        if (picks := heapq.heappop(frontier)[-1]) in tried:
            continue
        tried.add(picks)
        values = [each[pick] for each, pick in zip(choices, picks, strict=True)]
        if (result := call(values)).status == "RILL_OK":
            return values
        errors[result.message] += 1
        words = re.findall(r"\w+", result.message)
        for index, slot in enumerate(function.parameters):
            cost = errors[result.message] + (slot.name not in words)
            for pick in range(len(choices[index])):
                changed = (*picks[:index], pick, *picks[index + 1 :])
                heapq.heappush(frontier, (cost, len(changed) - changed.count(0), changed))
    return None


def complaint(function: Function, result: Result, wanted: Outcome) -> str | None:
    if result.status == "RILL_OK":
        return None if wanted in (Outcome.EITHER, Outcome.SUCCESS) else f"wanted {wanted.value}"
    if result.status in ("RILL_ERROR_INTERNAL", "RILL_ERROR_BACKEND"):
        return "it was not checked"
    if not re.match(rf"{function.name}: \S", result.message):
        return "the message does not name the function"
    if result.has_written:
        return "it failed, yet wrote a result"
    if wanted in (Outcome.EITHER, Outcome.REFUSAL) or result.status == wanted.value:
        return None
    if wanted is not Outcome.SUCCESS and "takes no options" in result.message:
        return None
    return f"wanted {wanted.value}"


class Worker:
    """Keeps a note of the call under way, for its parent to read if it dies."""

    def __init__(self, api: Api, options: argparse.Namespace) -> None:
        self.api, self.folder = api, Path(options.folder)
        self.rill = Library(api, options.library)
        self.backends = [name for name in options.backends if self.is_available(name)]
        if self.backends[:1] != options.backends[:1]:
            sys.exit(SKIPPED)
        self.note = os.open(self.folder / "note", os.O_WRONLY | os.O_CREAT)
        self.calls = 0

    def is_available(self, backend: str) -> bool:
        if self.rill.raw.rill_set_backend(backend.encode()) == 0:
            return True
        if backend in os.environ.get("RILL_TEST_BACKENDS", "").split(","):
            raise RuntimeError(self.rill.message())
        print(f"skipped what needs {backend}: {self.rill.message()}")
        return False

    def report(self, text: str) -> None:
        with open(self.folder / "failures", "a") as failures:
            print(text[:500], file=failures)

    def call(self, caller: Caller, function: Function, values: list[Any], what: str) -> Result:
        self.calls += 1
        os.pwrite(self.note, json.dumps([function.name, what[:300]]).ljust(400).encode(), 0)
        return caller.call(function, values)

    def find_valid_call(self, function: Function) -> tuple[Caller, list[Any]] | None:
        """On the second backend, if the first cannot do it."""
        results: list[Result] = []

        def attempt(values: list[Any]) -> Result:
            results.append(self.call(caller, function, values, str(values)))
            return results[-1]

        for backends in (self.backends, self.backends[::-1]):
            caller = Caller(self.api, self.rill, backends, bytes(self.folder / "array.npy"))
            if (values := search(self.api, function, attempt)) is not None:
                return caller, values
        if len(self.backends) == 1 and results[0].status == "RILL_ERROR_UNSUPPORTED":
            print(f"skipped {results[0].message}")
        else:
            self.report(f"{function.name}: found no valid call; the first: {results[0].message}")
        return None

    def misuse(self, function: Function) -> None:
        faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
        if (found := self.find_valid_call(function)) is None:
            return
        caller, valid = found
        bytes_before = caller.bytes_in_use()
        spoiler = Spoiler(self.api, function, valid, has_other=len(self.backends) > 1)
        for index, slot in enumerate(function.parameters):
            for path, part, value, wanted in spoiler.of_parameter(slot, valid[index]):
                what = f"{path} = {part!r:.120}"
                values = [*valid[:index], value, *valid[index + 1 :]]
                result = self.call(caller, function, values, what)
                if fault := complaint(function, result, wanted):
                    self.report(
                        f"{function.name}, {what}: {fault}; {result.status} {result.message}"
                    )
        if (again := self.call(caller, function, valid, "the valid call")).status != "RILL_OK":
            self.report(f"{function.name}: the valid call now fails: {again.message}")
        if leaked := caller.bytes_in_use() - bytes_before:
            self.report(f"{function.name}: {leaked} bytes leaked")

    def run(self, functions: list[Function]) -> None:
        caller = Caller(self.api, self.rill, self.backends, b"")
        with caller.undo:
            saved = caller.make_handle(array("FLOAT32", 2, 2))
            self.rill.save_npy(bytes(self.folder / "array.npy"), saved, None)
        for function in functions:
            self.misuse(function)
        print(f"made {self.calls} calls of {len(functions)} functions")


def supervise(options: argparse.Namespace, folder: Path) -> int:
    """Starts another worker, at the next function, for each that dies."""
    (folder / "api.i").write_text(preprocess(options.compiler))
    (folder / "failures").touch()
    command = [sys.executable, *sys.argv, "--folder", str(folder)]
    resume: list[str] = []
    while status := subprocess.run(command + resume, check=False).returncode:
        if status == SKIPPED or not (folder / "note").exists():
            return status
        name, what = json.loads((folder / "note").read_text())
        (folder / "note").unlink()
        with open(folder / "failures", "a") as failures:
            print(f"{name}, {what}: the process ended with status {status}", file=failures)
        resume = ["--after", name]
    print(text := (folder / "failures").read_text(), end="")
    return 1 if text else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of librill.so")
    parser.add_argument("--backends", nargs="+", default=["cpu", "opencl"], help="one or two")
    parser.add_argument("--only", default="", help="a pattern for the names of functions")
    parser.add_argument("--compiler", default="cc")
    parser.add_argument("--folder", help=argparse.SUPPRESS)
    parser.add_argument("--after", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.folder is None:
        with tempfile.TemporaryDirectory() as folder:
            return supervise(options, Path(folder))
    api = Api((Path(options.folder) / "api.i").read_text())
    functions = [each for each in api.functions if re.search(options.only, each.name)]
    if not functions:
        sys.exit("no function matches")
    if options.after:
        del functions[: [each.name for each in functions].index(options.after) + 1]
    Worker(api, options).run(functions)
    return 0


if __name__ == "__main__":
    sys.exit(main())
