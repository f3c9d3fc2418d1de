"""Lets processes prepare work on one device together, and time it one at a time."""

import fcntl
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Two bytes of one file are locked. Those who want the device alone share the second, which keeps
# the others from starting more work first.
_DEVICE, _QUEUE = 0, 1


class Turns:
    def __init__(self) -> None:
        path = Path(tempfile.gettempdir(), f"rill-bench-{os.getuid()}.lock")
        self.file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)

    @contextmanager
    def _locked(self, byte: int, how: int) -> Iterator[None]:
        fcntl.lockf(self.file, how, 1, byte)
        try:
            yield
        finally:
            fcntl.lockf(self.file, fcntl.LOCK_UN, 1, byte)

    @contextmanager
    def together(self) -> Iterator[None]:
        with self._locked(_QUEUE, fcntl.LOCK_EX):
            pass
        with self._locked(_DEVICE, fcntl.LOCK_SH):
            yield

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._locked(_QUEUE, fcntl.LOCK_SH), self._locked(_DEVICE, fcntl.LOCK_EX):
            yield

    def is_awaited(self) -> bool:
        """Whether another process is waiting to have the device alone."""
        try:
            with self._locked(_QUEUE, fcntl.LOCK_EX | fcntl.LOCK_NB):
                return False
        except (BlockingIOError, PermissionError):
            return True
