"""Text and raw data are read and written as NumPy does it."""

import gzip
import io
import pickle
from pathlib import Path

import numpy as np
import pytest

import rill
from support import DTYPES, assert_matches, sample

TABLE = ["# x, y, z", "1,2.5,3", "", "4,-5e3,6 # a remark"]
GAPS = ["a;b", "1;", ";4"]
READS = {
    "loadtxt": lambda xp: xp.loadtxt(TABLE, delimiter=","),
    "by position": lambda xp: xp.loadtxt(TABLE, "f4", "#", ","),
    "columns": lambda xp: xp.loadtxt(TABLE, int, delimiter=",", usecols=xp.asarray([2, 0])),
    "unpack": lambda xp: list(xp.loadtxt(TABLE, delimiter=",", unpack=True)),
    "fields": lambda xp: xp.loadtxt(TABLE, "i2,f4,u1", delimiter=",", unpack=True),
    "one number": lambda xp: xp.loadtxt(io.StringIO("7")),
    "converters": lambda xp: xp.loadtxt(["1,5 2,5"], converters=lambda x: x.replace(",", ".")),
    "genfromtxt": lambda xp: xp.genfromtxt(GAPS, delimiter=";", skip_header=1),
    "filled": lambda xp: xp.genfromtxt(GAPS[1:], int, delimiter=";", filling_values=-1),
    "fromstring": lambda xp: xp.fromstring("1, 2, 3", int, sep=","),
    "fromiter": lambda xp: xp.fromiter((n * n for n in range(9)), "u1", 4),
    "of scalars": lambda xp: xp.fromiter(iter(xp.asarray([1.5, 2])), float),
    "of an array": lambda xp: xp.fromiter(xp.asarray([1.5, 2]), int),
    "of rows": lambda xp: xp.fromiter([(1, 2), (3, 4)], (int, 2)),
    "frombuffer": lambda xp: xp.frombuffer(bytes(range(9)), "u2", 3, offset=1),
    "like": lambda xp: np.loadtxt(TABLE, delimiter=",", like=xp.ones(1)),
}


@pytest.mark.parametrize("name", READS)
def test_a_read_gives_numpys_array(name):
    assert_matches(READS[name](rill), READS[name](np))


@pytest.mark.parametrize("dtype", DTYPES)
def test_raw_files(dtype, tmp_path: Path):
    values, path = sample((3, 4), dtype), tmp_path / "raw"
    rill.asarray(values).tofile(path)
    assert path.read_bytes() == values.tobytes()
    with path.open("rb") as file:
        assert_matches(rill.fromfile(file, dtype, 5), values.ravel()[:5])
        assert_matches(rill.fromfile(file, dtype), values.ravel()[5:])


def test_another_byte_order_is_converted():
    assert_matches(rill.frombuffer(b"\0\1\1\0", ">u2"), np.array([1, 256], "u2"))


@pytest.mark.parametrize("savetxt", [rill.savetxt, np.savetxt])
def test_text_is_written_as_numpy_writes_it(savetxt, tmp_path: Path):
    values, path, wanted = sample((2, 3)), tmp_path / "a.txt.gz", io.BytesIO()
    np.savetxt(wanted, values, "%.9g", ";", header="a b c")
    for given in (rill.asarray(values), list(rill.asarray(values))):
        savetxt(path, given, "%.9g", ";", header="a b c")
        assert gzip.decompress(path.read_bytes()) == wanted.getvalue()
    assert_matches(rill.loadtxt(path, "f4", delimiter=";"), values)


def test_separated_text(tmp_path: Path):
    rill.asarray([[1, 2], [3, 4]]).T.tofile(tmp_path / "a", ",", "%02d")
    assert (tmp_path / "a").read_text() == "01,03,02,04"
    assert rill.fromfile(tmp_path / "a", int, sep=",").tolist() == [1, 3, 2, 4]


def test_numpy_saves_rills_arrays_beside_its_own(tmp_path: Path):
    values = sample((2, 3))
    np.save(tmp_path / "a", rill.asarray(values))
    assert_matches(rill.load(tmp_path / "a.npy"), values)
    for savez in (np.savez, np.savez_compressed):
        savez(tmp_path / "b", rill.asarray(values), names=np.array(["x", "y"]))
        with np.load(tmp_path / "b.npz") as loaded:
            np.testing.assert_array_equal(loaded["arr_0"], values, strict=True)
            assert loaded["names"].tolist() == ["x", "y"]


def test_dump_and_dumps_give_pickles(tmp_path: Path):
    values, opened = sample(3), io.BytesIO()
    x = rill.asarray(values)
    x.dump(tmp_path / "a")
    x.dump(opened)
    for data in (x.dumps(), opened.getvalue(), (tmp_path / "a").read_bytes()):
        assert_matches(pickle.loads(data), values)


def test_a_write_that_would_not_reach_the_source_is_refused(tmp_path: Path):
    np.save(tmp_path / "a.npy", [1, 2])
    for x in (rill.frombuffer(bytearray(2), "u1"), rill.load(tmp_path / "a.npy", "r")):
        with pytest.raises(ValueError, match="read-only"):
            x[1:][0] = 5
    private = rill.load(tmp_path / "a.npy", "c")
    private[0] = 5
    assert (private.tolist(), np.load(tmp_path / "a.npy").tolist()) == ([5, 2], [1, 2])


@pytest.mark.parametrize(
    "write", [rill.savetxt, lambda path, x: x.tofile(path), lambda path, x: x.dump(path)]
)
def test_an_array_that_failed_leaves_the_old_file(write, tmp_path: Path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(IndexError):
        write(tmp_path / "a", rill.ones(3)[rill.arange(3) * 2])
    assert (tmp_path / "a").read_text() == "old"


@pytest.mark.cpu_only
def test_bad_input():
    with pytest.raises(ValueError, match="could not convert string 'a' to float64 at row 0"):
        rill.loadtxt(GAPS, delimiter=";")
    numbers = iter([1, 2])
    with pytest.raises((ValueError, rill.UnavailableError)):
        rill.fromiter(numbers, int, device="cpu:9")
    assert list(numbers) == [1, 2]
