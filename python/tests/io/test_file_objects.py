"""Open files reach librill as callbacks."""

import contextlib
import io
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, run_python

pytestmark = pytest.mark.cpu_only


class Trickle(io.RawIOBase):
    """A raw file, which may move fewer bytes than it is asked to."""

    def __init__(self) -> None:
        self.file = io.BytesIO()
        self.seek, self.tell = self.file.seek, self.file.tell

    def read(self, size: int = -1) -> bytes:
        return self.file.read(min(size, 5))

    def write(self, piece: Any) -> int:
        return self.file.write(piece[:5])


def test_a_raw_file_that_moves_a_few_bytes_at_a_time() -> None:
    raw = Trickle()
    rill.save(raw, rill.arange(7))
    assert np.load(io.BytesIO(raw.file.getvalue())).tolist() == list(range(7))
    raw.seek(0)
    assert_matches(rill.load(raw), np.arange(7))


def test_a_writer_may_keep_its_pieces_and_return_nothing() -> None:
    pieces: list[bytes] = []
    values = np.arange(3_000_000, dtype=np.int32)
    rill.save(type("Writer", (), {"write": pieces.append})(), values)
    assert max(map(len, pieces)) <= 8 << 20
    np.testing.assert_array_equal(np.load(io.BytesIO(b"".join(pieces))), values, strict=True)


@pytest.mark.parametrize("cause", [KeyError("mine"), KeyboardInterrupt()], ids=repr)
def test_what_a_file_raises_comes_back_whole(cause: BaseException) -> None:
    class Broken(io.BytesIO):
        def read(self, size: int | None = -1) -> bytes:
            if self.tell() >= 128:
                raise cause
            return super().read(size)

        def write(self, piece: Any) -> int:
            raise cause

    file = io.BytesIO()
    np.save(file, [1, 2])
    for action in (lambda: rill.load(Broken(file.getvalue())), lambda: rill.save(Broken(), [1])):
        with pytest.raises(type(cause)) as caught:
            action()
        assert caught.value is cause


@pytest.mark.parametrize(
    ("piece", "exception"), [(bytes(1000), ValueError), ("text", TypeError), (None, TypeError)]
)
def test_a_read_that_gives_nonsense(piece: object, exception: type[Exception]) -> None:
    class Odd(io.BytesIO):
        def read(self, size: int | None = -1) -> Any:
            return super().read(size) if size == 2 else piece

    with pytest.raises(exception, match=r"more bytes|to bytes"):
        rill.load(Odd(b"\x93NUMPY"))


def test_a_file_may_use_rill_and_wait_for_a_thread_that_does() -> None:
    class Busy(io.BytesIO):
        def write(self, piece: Any) -> int:
            with ThreadPoolExecutor() as pool:
                total = pool.submit(lambda: rill.arange(4).sum().item()).result(timeout=60)
            assert total == rill.arange(4).sum().item() == 6
            return super().write(piece)

    file = Busy()
    rill.save(file, rill.arange(3) * 2)
    assert np.load(io.BytesIO(file.getvalue())).tolist() == [0, 2, 4]


def test_no_temporary_file_is_needed(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    rill.savez_compressed(tmp_path / "a", x=[1, 2])
    with contextlib.closing(rill.load(tmp_path / "a.npz")) as archive:
        assert archive["x"].tolist() == [1, 2]


def test_python_exits_while_a_daemon_thread_is_inside_a_write() -> None:
    program = """
        import threading, time, rill
        inside = threading.Event()

        class Endless:
            def write(self, piece):
                while True:
                    inside.set()
                    time.sleep(0.0001)

        class Slow:
            def __del__(self, sleep=time.sleep):
                sleep(0.1)

        time.slow = Slow()
        threading.Thread(target=rill.save, args=(Endless(), [1]), daemon=True).start()
        inside.wait()
    """
    assert run_python(program, "cpu").returncode == 0
