import io
import zipfile
from pathlib import Path

import numpy as np
import pytest

import rill
from support import DTYPES, assert_matches, sample


@pytest.mark.parametrize("dtype", DTYPES)
def test_npy_both_ways(dtype: str, tmp_path: Path) -> None:
    values = sample((3, 4), dtype)
    np.save(tmp_path / "theirs", values)
    rill.save(tmp_path / "ours", rill.load(tmp_path / "theirs.npy"))
    np.testing.assert_array_equal(np.load(tmp_path / "ours.npy"), values, strict=True)


@pytest.mark.parametrize("name", ["savez", "savez_compressed"])
def test_npz_both_ways(name: str, tmp_path: Path) -> None:
    first, second = sample(5), np.zeros((100, 100), np.int32)
    getattr(np, name)(tmp_path / "theirs", first, b=second)
    with rill.load(tmp_path / "theirs.npz") as archive:
        assert sorted(archive) == ["arr_0", "b"]
        getattr(rill, name)(tmp_path / "ours", archive["arr_0"], b=archive["b"])
    with np.load(tmp_path / "ours.npz") as ours:
        np.testing.assert_array_equal(ours["arr_0"], first, strict=True)
        np.testing.assert_array_equal(ours["b"], second, strict=True)
    assert ((tmp_path / "ours.npz").stat().st_size < second.nbytes) == ("compressed" in name)


@pytest.mark.cpu_only
def test_several_arrays_in_one_open_file() -> None:
    file = io.BytesIO()
    rill.save(file, rill.arange(3))
    np.save(file, sample((2, 3)).T)
    file.seek(0)
    assert_matches([rill.load(file), rill.load(file)], [np.arange(3), sample((2, 3)).T])


@pytest.mark.cpu_only
def test_objects_are_refused(tmp_path: Path) -> None:
    np.savez(tmp_path / "objects", a=np.array([{}], object))
    with rill.load(tmp_path / "objects.npz") as archive, pytest.raises(ValueError, match=r"a\.npy"):
        archive["a"]


@pytest.mark.cpu_only
def test_damaged_and_missing_files(tmp_path: Path) -> None:
    file = io.BytesIO()
    np.save(file, np.arange(10))
    with zipfile.ZipFile(tmp_path / "short.npz", "w") as archive:
        archive.writestr("a.npy", file.getvalue()[:-1])
    with rill.load(tmp_path / "short.npz") as short, pytest.raises(ValueError, match="79"):
        short["a"]
    with pytest.raises(ValueError, match="damaged"):
        rill.load(io.BytesIO(b"PK and no more"))
    with pytest.raises(FileNotFoundError):
        rill.load(tmp_path / "absent.npy")


@pytest.mark.cpu_only
def test_a_failed_save_keeps_the_old_archive(tmp_path: Path) -> None:
    rill.savez(tmp_path / "kept", a=[1, 2])
    with pytest.raises(TypeError):
        rill.savez(tmp_path / "kept", a=[3], b=rill.ones(1, rill.bfloat16))
    with np.load(tmp_path / "kept.npz") as kept:
        assert kept["a"].tolist() == [1, 2]
    assert [path.name for path in tmp_path.iterdir()] == ["kept.npz"]
