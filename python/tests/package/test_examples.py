"""The Python programs in examples/ give what the same steps give in NumPy, and what theory says."""

import importlib.util
import math
import os
import resource
import sys
import zlib
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import pytest
import scipy.ndimage
from numpy.testing import assert_allclose, assert_array_equal

import rill

pytestmark = pytest.mark.slow_on_pocl

EXAMPLES = Path(__file__).parents[3] / "examples"


def load(name: str, library: ModuleType = rill) -> Any:
    """The example, with that library wherever it says `rill`."""
    spec = importlib.util.spec_from_file_location(name, EXAMPLES / f"{name}.py")
    example = importlib.util.module_from_spec(spec)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(EXAMPLES)
        spec.loader.exec_module(example)
    example.rill = library
    return example


def run(name: str, *arguments: object) -> None:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", [name, *map(str, arguments)])
        load(name).main()


def test_kmeans_with_pca() -> None:
    def analyse(library: ModuleType, points: Any) -> tuple[Any, ...]:
        example = load("kmeans_pca", library)
        coordinates, shares = example.principal_components(library.asarray(points), 3)
        return coordinates, shares, *example.kmeans(coordinates, 4)

    # Clusters that overlap, so that it takes several rounds.
    random = np.random.default_rng(0)
    points = random.normal(size=(4, 8))[random.integers(4, size=600)] + random.normal(size=(600, 8))
    got, wanted = analyse(rill, points), analyse(np, points)
    for array, expected in zip(got, wanted, strict=True):
        assert_allclose(rill.to_numpy(array), expected, atol=1e-10, strict=True)

    coordinates, shares, labels, centers = wanted
    singular = np.linalg.svdvals(points - points.mean(axis=0))
    assert_allclose(shares, singular[:3] ** 2 / np.sum(singular**2))
    assert_allclose(np.linalg.norm(coordinates, axis=0), singular[:3])
    assert_allclose(centers, [coordinates[labels == i].mean(axis=0) for i in range(4)])


def test_shear_layers(tmp_path: Path) -> None:
    example, twin = load("shear_layers"), load("shear_layers", np)
    got = example.advance(example.shear_layers(32, math.pi / 15), 20 / 32**2, 1)
    wanted = twin.advance(twin.shear_layers(32, math.pi / 15), 20 / 32**2, 1)
    assert_allclose(rill.to_numpy(got), wanted, atol=1e-11, strict=True)

    run("shear_layers", tmp_path / "flow.png", "--size", 32, "--time", 1)
    picture = (tmp_path / "flow.png").read_bytes()
    rows = np.frombuffer(zlib.decompress(picture.partition(b"IDAT")[2]), np.uint8).reshape(32, -1)
    assert_array_equal(rows[:, 1:].reshape(32, 32, 3), twin.colors(wanted))


@pytest.mark.cpu_only
def test_a_picture_is_replaced_whole_or_not_at_all(tmp_path: Path) -> None:
    picture, link = tmp_path / "flow.png", tmp_path / "link.png"
    picture.write_bytes(b"old")
    picture.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(picture, 1234, 5678)
    old = picture.stat()
    link.symlink_to(picture)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            run("shear_layers", link, "--size", 8, "--time", 0)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert picture.read_bytes() == b"old"
    run("shear_layers", link, "--size", 8, "--time", 0)
    assert picture.read_bytes().startswith(b"\x89PNG")
    new = picture.stat()
    assert (new.st_mode, new.st_uid, new.st_gid) == (old.st_mode, old.st_uid, old.st_gid)
    assert set(tmp_path.iterdir()) == {picture, link}


@pytest.mark.cpu_only
def test_the_flow_obeys_the_equations() -> None:
    x = np.arange(32) * 2 * np.pi / 32
    y = x[:, None]
    start = np.cos(x) + 4 * np.cos(2 * y)
    carried = -6 * np.sin(x) * np.sin(2 * y)
    spread = -np.cos(x) - 16 * np.cos(2 * y)
    later = load("shear_layers").advance(rill.asarray(start), 0.1, 1e-6)
    assert_allclose((rill.to_numpy(later) - start) / 1e-6, 0.1 * spread - carried, atol=1e-4)


def test_touching_objects(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    # Three discs overlap in a chain and one has a hole, under light that fades to the left.
    discs = np.array([(30, 28, 14), (34, 54, 15), (56, 62, 11), (36, 108, 18)])
    y, x = np.ogrid[:80, :140]
    inside = np.any([np.hypot(y - row, x - column) <= radius for row, column, radius in discs], 0)
    inside[34:38, 106:110] = False
    image = 30 + x / 2 + 90 * inside + np.random.default_rng(0).normal(0, 4, inside.shape)
    assert scipy.ndimage.label(inside)[1] == 2

    example, twin = load("touching_objects"), load("touching_objects", np)
    twin.ndimage = scipy.ndimage
    labels, count = example.separated(example.foreground(rill.asarray(image), 61), 8)
    assert_array_equal(rill.to_numpy(labels), twin.separated(twin.foreground(image, 61), 8)[0])
    assert count == 4

    np.save(tmp_path / "discs.npy", image)
    run(
        "touching_objects",
        tmp_path / "discs.npy",
        tmp_path / "discs.png",
        "--widest",
        61,
        "--radius",
        8,
    )
    rows = np.loadtxt(capsys.readouterr().out.splitlines()[2:])
    rows = rows[np.argsort(rows[:, 3])]
    assert_allclose(rows[:, 2:4], discs[:, :2], atol=1)
    assert_allclose(rows[:, 1], np.pi * discs[:, 2] ** 2, rtol=0.1)
    picture = zlib.decompress((tmp_path / "discs.png").read_bytes().partition(b"IDAT")[2])
    pixels = np.frombuffer(picture, np.uint8).reshape(80, -1)[:, 1:].reshape(80, 140, 3)
    assert_array_equal(np.ptp(pixels, axis=2) > 0, rill.to_numpy(labels) > 0)


def test_option_pricing() -> None:
    example = load("option_pricing")
    shocks = rill.random.default_rng(1).standard_normal((20000, 12))
    got = example.estimates(shocks)
    wanted = load("option_pricing", np).estimates(rill.to_numpy(shocks))
    assert_allclose(list(got.values()), list(wanted.values()), rtol=1e-11)
    price, error = got["European"]
    assert abs(price - example.black_scholes()) < 3 * error < 0.3


@pytest.mark.cpu_only
def test_command_lines(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    np.save(tmp_path / "points.npy", [[0, 0], [0, 1], [9, 0], [9, 1], [9, 2]])
    run("kmeans_pca", tmp_path / "points.npy", "--clusters", 2)
    assert "[2, 3]\nsum of squared distances: 2.5\n" in capsys.readouterr().out
    run("option_pricing", "--paths", 1000)
    assert "Black-Scholes 7.1281" in capsys.readouterr().out
    for name, *arguments in [
        ("kmeans_pca", tmp_path / "missing.npy"),
        ("shear_layers", "--size", 0),
        ("touching_objects", tmp_path / "missing.npy"),
        ("option_pricing", "--steps", 0),
    ]:
        with pytest.raises(SystemExit, match="2"):
            run(name, *arguments)
