"""Finishes tasks before exit or fork: Python code cannot run after the one or in the other."""

from __future__ import annotations

import atexit
import contextlib
import os
import threading
from collections.abc import Iterator

from ._devices import Device
from ._errors import UnavailableError
from ._generated_rill import synchronize


class _Gate:
    """Also keeps other threads from queueing more meanwhile."""

    def __init__(self) -> None:
        self.submissions = 0
        self._devices: set[Device] = set()
        self._exiting_thread: int | None = None
        self.task_threads: set[int] = set()  # those that are inside a task's function
        self._open_anew()
        atexit.register(self._close_for_exit)  # the first task may come from an exit handler

    def _register(self) -> None:
        """Hooks run newest first, and a task may need what an older one locks or removes."""
        atexit.register(self._close_for_exit)
        os.register_at_fork(
            before=self._close_for_fork,
            after_in_parent=self._reopen,
            after_in_child=self._open_anew,
        )

    def _open_anew(self) -> None:
        self._changed = threading.Condition()
        self._submitters: list[int] = []
        self._forkers: list[int] = []

    def _reopen(self) -> None:
        with self._changed:
            # The hooks may have been registered in the middle of this fork.
            self._forkers = [each for each in self._forkers if each != threading.get_ident()]
            self._changed.notify_all()

    def _close_for_fork(self) -> None:
        if threading.get_ident() in self.task_threads:
            return  # it would wait for itself
        with self._changed:
            self._forkers.append(threading.get_ident())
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
        """Surrounds the submission of a task, or the replay of one."""
        thread = threading.get_ident()
        with self._changed:
            if thread not in self._submitters and thread not in self._forkers:
                self._changed.wait_for(lambda: not self._forkers)
            if self._exiting_thread not in (None, thread):
                raise RuntimeError("Python is exiting, so a task could no longer run")
            if not self._devices:
                self._register()
            self._devices.add(device)
            self._submitters.append(thread)
            self.submissions += 1
        try:
            yield
        finally:
            with self._changed:
                self._submitters.remove(thread)
                self._changed.notify_all()
        if thread == self._exiting_thread or thread in self._forkers:
            synchronize(device)


gate = _Gate()
