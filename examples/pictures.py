"""Writes the pictures of the other examples."""

from __future__ import annotations

import contextlib
import os
import struct
import tempfile
import zlib
from pathlib import Path

import rill


def png(pixels: rill.Array) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    height, width, _ = pixels.shape
    header = struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    # Each row starts with its filter, which is none.
    rows = zlib.compress(rill.pad(pixels.reshape(height, -1), [(0, 0), (1, 0)]).tobytes())
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


def copy_permissions(old: os.stat_result, path: Path) -> None:
    """As far as this user may. Another group than the old one gets no access."""
    with contextlib.suppress(OSError):
        os.chown(path, -1, old.st_gid)
        os.chown(path, old.st_uid, -1)
    path.chmod(old.st_mode & (0o777 if path.stat().st_gid == old.st_gid else 0o707))


def save(path: Path, content: bytes) -> None:
    """The old picture stays until the new one is whole."""
    # A pipe takes the bytes as they come, and a read-only file refuses them.
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        path.write_bytes(content)
        return
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the name on missing contents
        if path.exists():
            copy_permissions(path.stat(), draft)
        draft.replace(path)
