"""Counts and measures the bright objects of an image, even those that touch, and colours them.

python examples/touching_objects.py [IMAGE] [PICTURE.png] [--widest PIXELS] [--radius PIXELS]
"""

from __future__ import annotations

import argparse
import importlib
from pathlib import Path

from pictures import png, save

import rill
from rill import ndimage


def otsu_level(image: rill.Array) -> rill.Array:
    """The level that splits the values into the two classes whose means are best told apart."""
    counts, edges = rill.histogram(image, 256)
    shares = rill.cumsum(counts) / image.size
    moments = rill.cumsum(counts * edges[1:]) / image.size
    spread = (moments[-1] * shares - moments) ** 2 / rill.maximum(shares * (1 - shares), 1e-12)
    return edges[1:][spread.argmax()]


def foreground(image: rill.Array, widest: int) -> rill.Array:
    """What stands out from the uneven light, with no holes and no specks."""
    level = ndimage.white_tophat(ndimage.gaussian_filter(image, 1), widest)
    # Somewhat below the level, so that the dull parts of an object stay with it.
    filled: rill.Array = ndimage.binary_fill_holes(level > 0.7 * otsu_level(level))
    return ndimage.binary_opening(filled, iterations=2)


def separated(mask: rill.Array, radius: int) -> tuple[rill.Array, int]:
    """A label for each object. Each starts at a summit of the distance to the background, and they
    grow downhill together, so that they meet at the necks."""
    depth = ndimage.gaussian_filter(ndimage.distance_transform_edt(mask), 1)
    summits = (depth == ndimage.maximum_filter(depth, 2 * radius + 1)) & (depth > radius)
    labels, count = ndimage.label(ndimage.binary_dilation(summits, iterations=2) & mask)
    for level in range(int(depth.max()), -1, -1):
        while True:
            nearby = ndimage.maximum_filter(labels, 3)
            is_reached = mask & (depth >= level) & (labels == 0) & (nearby > 0)
            if not is_reached.any():
                break
            labels = rill.where(is_reached, nearby, labels)
    return labels, count


def table(image: rill.Array, labels: rill.Array, count: int) -> str:
    index = rill.arange(1, count + 1)
    areas = ndimage.sum_labels(labels > 0, labels, index).tolist()
    centres = ndimage.center_of_mass(labels > 0, labels, index)
    means = ndimage.mean(image, labels, index).tolist()
    lines = [f"{'label':>6}{'area':>8}{'row':>9}{'column':>9}{'mean':>10}"]
    for label, (area, (row, column), mean) in enumerate(zip(areas, centres, means, strict=True), 1):
        lines.append(f"{label:6}{area:8.0f}{row:9.1f}{column:9.1f}{mean:10.4g}")
    return "\n".join(lines)


def colors(image: rill.Array, labels: rill.Array) -> rill.Array:
    """Red, green and blue bytes: the image in grey, and each object tinted and outlined."""
    grey = ((image - image.min()) / rill.maximum(rill.ptp(image), 1e-300))[:, :, None]
    # Steps of the golden angle keep the hues of neighbouring labels apart.
    tint = 0.5 + 0.5 * rill.cos(2.4 * labels[:, :, None] + rill.asarray([0, 2.094, 4.189]))
    is_edge = (ndimage.morphological_gradient(labels, 3) > 0)[:, :, None]
    inside = rill.where(is_edge, tint, (grey + tint) / 2)
    return rill.round(255 * rill.where(labels[:, :, None] > 0, inside, grey)).astype(rill.uint8)


def read_grey(path: Path | None) -> rill.Array:
    if path is None:
        pixels = importlib.import_module("skimage.data").coins()
    elif path.suffix == ".npy":
        pixels = rill.load(path)
    else:
        pixels = importlib.import_module("matplotlib.image").imread(path)
    image = rill.asarray(pixels).astype(rill.float64)
    image = image[:, :, :3].mean(axis=2) if image.ndim == 3 else image
    if image.ndim != 2 or image.size == 0 or not rill.isfinite(image).all():
        raise ValueError(f"{path} is not an image of finite numbers")
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "image",
        nargs="?",
        type=Path,
        help=".npy, or what Matplotlib reads; default: skimage's coins",
    )
    parser.add_argument("picture", nargs="?", type=Path, default="touching_objects.png")
    parser.add_argument("--widest", type=int, default=81, help="more pixels than any object spans")
    parser.add_argument(
        "--radius", type=int, default=10, help="fewer than the smallest one's radius"
    )
    given = parser.parse_args()
    if given.widest < 1 or given.radius < 1:
        parser.error("--widest and --radius must be 1 or more")
    if not given.picture.parent.is_dir():
        parser.error(f"{given.picture.parent} is not a directory")
    try:
        image = read_grey(given.image)
    except ImportError as error:
        parser.error(f"{error}; install it, or give a .npy file")
    except (OSError, ValueError, SyntaxError) as error:  # the last is Pillow's for a broken PNG
        parser.error(str(error))

    labels, count = separated(foreground(image, given.widest), given.radius)
    save(given.picture, png(colors(image, labels)))
    print(f"{count} objects, found on {labels.device}; see {given.picture}")
    print(table(image, labels, count))


if __name__ == "__main__":
    main()
