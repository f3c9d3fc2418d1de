"""Misuses every function of spec/.

It makes a valid call of each, and then spoils one argument at a time. The calls are made in a child
process, so a crash or a hang is one more failure. An operation's valid calls are its samples, and
valid_calls.py makes that of a hand-written function.
"""

import argparse
import faulthandler
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools" / "generate"))

from api import Api, Function
from caller import Caller, Library, Result
from spoils import Outcome, Spoiler
from valid_calls import valid_calls

SKIPPED = 77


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
    return f"wanted {wanted.value}"


class Worker:
    """Keeps a note of the call under way, for its parent to read if it dies."""

    def __init__(self, api: Api, options: argparse.Namespace) -> None:
        self.api, self.folder = api, Path(options.folder)
        self.patience = options.patience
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

    def caller_for(self, function: Function, valid: list[Any]) -> Caller | None:
        """On the second backend, if the first cannot do it."""
        for backends in (self.backends, self.backends[::-1]):
            caller = Caller(self.api, self.rill, backends, self.folder / "array.npy")
            result = self.call(caller, function, valid, str(valid))
            if result.status == "RILL_OK":
                return caller
            if result.status != "RILL_ERROR_UNSUPPORTED":
                break
        is_beyond_backend = len(self.backends) == 1 and result.status == "RILL_ERROR_UNSUPPORTED"
        if is_beyond_backend and function.row.by_hand:
            print(f"skipped {result.message}")
        else:
            self.report(f"{function.name}: a call that should be valid fails: {result.message}")
        return None

    def misuse(self, function: Function, valid: list[Any], spoils_options: bool) -> None:
        faulthandler.dump_traceback_later(self.patience, exit=True)
        if (caller := self.caller_for(function, valid)) is None:
            return
        bytes_before = caller.bytes_in_use()
        spoiler = Spoiler(self.api, function, valid, has_other=len(self.backends) > 1)
        for slot in function.parameters:
            if slot.type == "rill_options" and not spoils_options:
                continue
            for what, values, wanted in spoiler.calls(slot):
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
        for function in functions:
            for number, valid in enumerate(valid_calls(self.api, function)):
                self.misuse(function, valid, spoils_options=number == 0)
        print(f"made {self.calls} calls of {len(functions)} functions")


def supervise(folder: Path) -> int:
    """Starts another worker, at the next function, for each that dies."""
    (folder / "failures").touch()
    command = [sys.executable, "-B", *sys.argv, "--folder", str(folder)]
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
    parser.add_argument("--patience", type=float, default=60, help="seconds for one function")
    parser.add_argument("--folder", help=argparse.SUPPRESS)
    parser.add_argument("--after", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.folder is None:
        with tempfile.TemporaryDirectory() as folder:
            return supervise(Path(folder))
    api = Api()
    functions = [each for each in api.functions if re.search(options.only, each.name)]
    if not functions:
        sys.exit("no function matches")
    if options.after:
        del functions[: [each.name for each in functions].index(options.after) + 1]
    Worker(api, options).run(functions)
    return 0


if __name__ == "__main__":
    sys.exit(main())
