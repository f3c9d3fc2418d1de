"""Writes a file so that a failure leaves the old one, by the rules of `rill_save_npy`."""

from __future__ import annotations

import contextlib
import os
import stat
from collections.abc import Iterator
from typing import IO

_DESCRIPTORS = "/proc/self/fd"


def _open_unnamed(folder: str, mode: int) -> int | None:
    """Such a file leaves nothing behind if the process is killed. Naming it needs /proc."""
    with contextlib.suppress(OSError):
        if os.path.exists(_DESCRIPTORS):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, mode)
    return None


def _give_name(descriptor: int, name: str) -> None:
    # Python follows the link only if it is relative to a folder.
    folder = os.open(_DESCRIPTORS, os.O_PATH)
    try:
        os.link(str(descriptor), name, src_dir_fd=folder)
    finally:
        os.close(folder)


def _copy_permissions(old: os.stat_result, descriptor: int) -> None:
    """As far as allowed. A draft starts out private, so what fails shows it to no one new."""
    kept = 0o707
    for owner in (old.st_uid, -1):
        with contextlib.suppress(OSError):
            os.fchown(descriptor, owner, old.st_gid)
            kept = 0o7777
            break
    with contextlib.suppress(OSError):
        os.fchmod(descriptor, old.st_mode & kept)


@contextlib.contextmanager
def replacing(path: str) -> Iterator[IO[bytes]]:
    """A file that takes the path's place once it is whole. A pipe or a device is written to."""
    old = None
    with contextlib.suppress(FileNotFoundError):
        old = os.stat(path)
    if old and not stat.S_ISREG(old.st_mode):
        with open(path, "wb") as file:
            yield file
        return
    if old:
        # A rename would get past the file's own protection.
        os.close(os.open(path, os.O_WRONLY))
    target = os.path.realpath(path)
    folder, mode = os.path.dirname(target), 0o600 if old else 0o666
    draft = os.path.join(folder, f".rill-{os.urandom(8).hex()}.tmp")
    unnamed = _open_unnamed(folder, mode)
    flags = os.O_CREAT | os.O_EXCL | os.O_WRONLY
    try:
        with open(os.open(draft, flags, mode) if unnamed is None else unnamed, "wb") as file:
            if old:
                _copy_permissions(old, file.fileno())
            yield file
            file.flush()
            os.fsync(file.fileno())
            if unnamed is not None:
                _give_name(unnamed, draft)
        os.replace(draft, target)
    except BaseException as error:
        if isinstance(error, OSError) and error.filename == draft:
            error.filename = path
        with contextlib.suppress(OSError):
            os.unlink(draft)
        raise
