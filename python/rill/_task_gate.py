"""Finishes tasks before exit or fork: Python code cannot run after the one or in the other."""

from __future__ import annotations

import atexit
import contextlib
import os
import threading
from collections.abc import Iterator

from ._devices import Device, synchronize
from ._errors import UnavailableError


class _Gate:
    """Also keeps other threads from queueing more meanwhile."""

    def __init__(self) -> None:
        self._devices: set[Device] = set()
        self._exiting_thread: int | None = None
        self._open_anew()
        atexit.register(self._close_for_exit)
        os.register_at_fork(
            before=self._close_for_fork,
            after_in_parent=self._reopen,
            after_in_child=self._open_anew,
        )

    def _open_anew(self) -> None:
        self._changed = threading.Condition()
        self._submitters: list[int] = []
        self._forks = 0

    def _reopen(self) -> None:
        with self._changed:
            self._forks -= 1
            self._changed.notify_all()

    def _close_for_fork(self) -> None:
        with self._changed:
            self._forks += 1
        self._finish()

    def _close_for_exit(self) -> None:
        self._exiting_thread = threading.get_ident()
        self._finish()

    def _finish(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: set(self._submitters) <= {threading.get_ident()})
        # A stack, so that one device's failure does not keep the others from finishing.
        with contextlib.ExitStack() as stack:
            stack.enter_context(contextlib.suppress(UnavailableError))  # a driver, in a child
            for device in tuple(self._devices):
                stack.callback(synchronize, device)

    @contextlib.contextmanager
    def submitting(self, device: Device) -> Iterator[None]:
        """Surrounds the submission of a task."""
        thread = threading.get_ident()
        with self._changed:
            self._changed.wait_for(lambda: self._forks == 0 or thread in self._submitters)
            if self._exiting_thread not in (None, thread):
                raise RuntimeError("Python is exiting, so a task could no longer run")
            self._devices.add(device)
            self._submitters.append(thread)
        try:
            yield
        finally:
            with self._changed:
                self._submitters.remove(thread)
                self._changed.notify_all()
        if self._exiting_thread == thread:
            synchronize(device)


gate = _Gate()
