"""NumPy's .npy and .npz files. Nothing in them is ever unpickled.

librill reads and writes every .npy, and replaces every file. Modules that are slow to import are
imported where they are needed.
"""

from __future__ import annotations

import contextlib
import errno
import io
import os
from collections.abc import Iterator, Mapping
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._devices import device_value
from ._typing import Array, ArrayLike, DeviceLike

if TYPE_CHECKING:
    from zipfile import ZipInfo

File: TypeAlias = "str | bytes | os.PathLike[str] | IO[bytes]"
_PATHS = (str, bytes, os.PathLike)
_MAGIC = b"\x93NUMPY"
_ENCRYPTED = 1  # among a member's flags
_MOST_BYTES = 2**63 - 1


def _load_from(source: IO[bytes], length: int, name: str, device: int) -> Array:
    """Of the source's `length` bytes, takes the header and then only what that validly asks for."""
    label = name.encode(errors="backslashreplace")
    return _core.read_npy(source.read, min(length, _MOST_BYTES), label, device)


def _save_to(target: IO[bytes], x: ArrayLike) -> None:
    def write(piece: bytes) -> int:
        """Only a raw file may take part of it. What others return may mean anything."""
        count: int | None = target.write(piece)
        if not isinstance(target, io.RawIOBase):
            return len(piece)
        if count is None:
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        return count

    _core.write_npy(write, x)


@contextlib.contextmanager
def _archive_errors(name: str) -> Iterator[None]:
    import zipfile
    import zlib

    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise ValueError(f"{name} is damaged: {error}") from error


def _check_member(member: ZipInfo) -> None:
    """zipfile unpacks other methods than NumPy's two without a bound on memory."""
    import zipfile

    if member.header_offset < 0:
        raise zipfile.BadZipFile("it begins before the archive")
    is_usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_usual or member.flag_bits & _ENCRYPTED:
        raise ValueError(f"{member.filename} is encrypted, or compressed otherwise than by deflate")


class _Attributes:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def __getattr__(self, name: str) -> Any:
        if name not in self._archive:
            raise AttributeError(f"{name} is not in the archive")
        return self._archive[name]

    def __dir__(self) -> list[str]:
        return self._archive.files


class Archive(Mapping[str, Any]):
    """The arrays of an .npz file by name, with or without ".npy". Each is read when asked for.

    A member that is another kind of file is given as bytes.

    file: A path, or a file that is open for bytes.
    device: Where its arrays go. The default is the current device.
    """

    def __init__(self, file: File, /, *, device: DeviceLike = None) -> None:
        import zipfile

        self._device = device_value(device)
        with _archive_errors("the archive"):
            self._zip = zipfile.ZipFile(os.fsdecode(file) if isinstance(file, _PATHS) else file)
        self._names = {name.removesuffix(".npy"): name for name in self._zip.namelist()}
        self._members = {name: name for name in self._zip.namelist()} | self._names

    @property
    def files(self) -> list[str]:
        """The arrays' names."""
        return list(self._names)

    @property
    def f(self) -> Any:
        """The arrays as attributes: `archive.f.x` is `archive["x"]`."""
        return _Attributes(self)

    def __getitem__(self, name: str) -> Any:
        if name not in self._members:
            raise KeyError(f"{name} is not a file in the archive")
        member = self._zip.getinfo(self._members[name])
        with _archive_errors(member.filename):
            _check_member(member)
            with self._zip.open(member) as source:
                if not member.filename.endswith(".npy"):
                    is_array = source.read(len(_MAGIC)) == _MAGIC
                    source.seek(0)
                    if not is_array:
                        return source.read()
                return _load_from(source, member.file_size, member.filename, self._device)

    def _start_of(self, name: str, count: int) -> bytes:
        member = self._zip.getinfo(self._members[name])
        with _archive_errors(member.filename):
            _check_member(member)
            with self._zip.open(member) as source:
                return source.read(count)

    def __contains__(self, name: object) -> bool:
        return name in self._members

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def close(self) -> None:
        """Closes the file."""
        self._zip.close()

    def __enter__(self) -> Archive:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<rill.Archive of {', '.join(self)}>"


def _starts_archive(file: IO[bytes]) -> bool:
    lead = file.read(2)
    if not lead:
        raise EOFError("no data is left in the file")
    return lead == b"PK"


def load(
    file: File,
    mmap_mode: str | None = None,
    allow_pickle: bool = False,
    fix_imports: bool = True,
    encoding: str = "ASCII",
    *,
    max_header_size: int | None = None,
    device: DeviceLike = None,
) -> Array | Archive:
    """The array in a .npy file, or the Archive of an .npz file. An open file must be seekable.

    The whole array is read, so `mmap_mode` may be "c", or "r" for a read-only array, but no mode
    that writes to the file. NumPy's other options change nothing: no file is ever unpickled, and a
    header may have 1 MB.

    file: A path, or a file that is open for bytes.
    device: Where the result goes. The default is the current device.
    allow_pickle: It changes nothing, and nor do `fix_imports`, `encoding` and `max_header_size`.
    """
    if mmap_mode not in (None, "r", "c", "readonly", "copyonwrite"):
        raise ValueError(
            f"mmap_mode is {mmap_mode!r}, and writes would not reach the file; load the array, "
            "change it and save it"
        )
    loaded = _load(file, device)
    if mmap_mode in ("r", "readonly") and isinstance(loaded, Array):
        return _core.read_only_view(loaded, None)
    return loaded


def _load(file: File, device: DeviceLike) -> Array | Archive:
    target = device_value(device)
    if isinstance(file, _PATHS):
        with open(file, "rb") as opened:
            is_archive = _starts_archive(opened)
        if is_archive:
            return Archive(file, device=device)
        return _core.load_npy(os.fsencode(file), target)
    start = file.tell()
    is_archive = _starts_archive(file)
    file.seek(0, os.SEEK_END)
    length = file.tell() - start
    file.seek(start)
    if is_archive:
        return Archive(file, device=device)
    return _load_from(file, length, "", target)


def _with_suffix(path: str | bytes | os.PathLike[str], suffix: str) -> str:
    return os.fsdecode(path).removesuffix(suffix) + suffix


def save(file: File, arr: ArrayLike, allow_pickle: bool = True) -> None:
    """Writes a .npy file, adding that suffix if it is missing. A failure leaves the old file.

    `allow_pickle` is NumPy's, and changes nothing: no array of Rill's needs a pickle.

    file: A path, or a file that is open for bytes.
    arr: The array.
    """
    if isinstance(file, _PATHS):
        _core.save_npy(os.fsencode(_with_suffix(file, ".npy")), arr)
    else:
        _save_to(file, arr)


def save_archive(
    file: File,
    arrays: tuple[ArrayLike, ...],
    named: dict[str, ArrayLike],
    compresses: bool,
    other_members: dict[str, bytes] | None = None,
) -> None:
    import zipfile

    numbered = {f"arr_{number}": x for number, x in enumerate(arrays)}
    if repeated := numbered.keys() & named.keys():
        raise ValueError(f"{min(repeated)} names two arrays")
    method = zipfile.ZIP_DEFLATED if compresses else zipfile.ZIP_STORED

    def write(target: IO[bytes]) -> None:
        with zipfile.ZipFile(target, "w", method) as archive:
            for name, x in (numbered | named).items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    _save_to(member, x)
            for name, contents in (other_members or {}).items():
                archive.writestr(name, contents)

    def fill(descriptor: int) -> None:
        with open(descriptor, "wb", closefd=False) as target:
            write(target)

    if isinstance(file, _PATHS):
        _core.replace_file(os.fsencode(_with_suffix(file, ".npz")), fill)
    else:
        write(file)


def _check_flag(allow_pickle: object) -> None:
    """An array of that name would otherwise be dropped without a word."""
    if not isinstance(allow_pickle, int | None) and type(allow_pickle).__name__ != "bool":
        raise TypeError(
            f"allow_pickle is a {type(allow_pickle).__name__}, and cannot name an array"
        )


def savez(file: File, *arrays: ArrayLike, allow_pickle: bool = True, **named: ArrayLike) -> None:
    """Writes an .npz file. Arrays without a name become arr_0, arr_1 and so on.

    `allow_pickle` is as for `save`, and names no array.

    file: A path, or a file that is open for bytes.
    arrays: Arrays to store without a name.
    named: Arrays to store under their keywords.
    """
    _check_flag(allow_pickle)
    save_archive(file, arrays, named, compresses=False)


def savez_compressed(
    file: File, *arrays: ArrayLike, allow_pickle: bool = True, **named: ArrayLike
) -> None:
    """`savez` with deflate.

    file: A path, or a file that is open for bytes.
    arrays: Arrays to store without a name.
    named: Arrays to store under their keywords.
    allow_pickle: It changes nothing.
    """
    _check_flag(allow_pickle)
    save_archive(file, arrays, named, compresses=True)
