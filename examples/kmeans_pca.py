"""Projects points onto their principal components, and clusters them there with k-means.

python examples/kmeans_pca.py [POINTS.npy] [--clusters K] [--components C]
"""

import argparse

import rill


def made_up_points(count: int, features: int, clusters: int) -> rill.Array:
    """Noisy copies of a few random points."""
    random = rill.random.default_rng(0)
    centers = random.normal(0, 2, (clusters, features))
    return centers[random.integers(clusters, size=count)] + random.normal(0, 1, (count, features))


def principal_components(points: rill.Array, count: int) -> tuple[rill.Array, rill.Array]:
    """The points' coordinates along the axes of most variance, and each axis's share of it."""
    variances, axes = rill.linalg.eigh(rill.atleast_2d(rill.cov(points, rowvar=False)))
    axes = axes[:, ::-1][:, :count]
    # An eigenvector's sign is arbitrary, so make its largest entry positive.
    largest = rill.take_along_axis(axes, abs(axes).argmax(axis=0, keepdims=True), axis=0)
    coordinates = (points - points.mean(axis=0)) @ (axes * rill.sign(largest))
    return coordinates, variances[::-1][:count] / variances.sum()


def squared_distances(points: rill.Array, centers: rill.Array) -> rill.Array:
    """From each point to each center. The differences fuse into the sum, and take no memory."""
    return ((points[:, None] - centers) ** 2).sum(axis=2)


def spread_out(points: rill.Array, count: int) -> rill.Array:
    """The first point, and then again and again the one that is farthest from those taken."""
    centers = points[:1]
    for _ in range(count - 1):
        farthest = squared_distances(points, centers).min(axis=1).argmax(keepdims=True)
        centers = rill.vstack([centers, points[farthest]])
    return centers


def kmeans(points: rill.Array, count: int, rounds: int = 300) -> tuple[rill.Array, rill.Array]:
    """Lloyd's algorithm: each point's cluster, and the clusters' centers."""
    centers = spread_out(points, count)
    labels = squared_distances(points, centers).argmin(axis=1)
    for _ in range(rounds):
        members = (labels[:, None] == rill.arange(count)).astype(points.dtype)
        sizes = members.sum(axis=0)[:, None]
        totals = rill.einsum("pc,pf->cf", members, points)
        centers = rill.where(sizes > 0, totals / rill.maximum(sizes, 1), centers)
        earlier, labels = labels, squared_distances(points, centers).argmin(axis=1)
        if rill.array_equal(labels, earlier):
            break
    return labels, centers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("points", nargs="?", help="a .npy file with a row for each point")
    parser.add_argument("--clusters", type=int, default=6)
    parser.add_argument("--components", type=int, default=5)
    given = parser.parse_args()
    if min(given.clusters, given.components) < 1:
        parser.error("--clusters and --components must be positive")
    try:
        points = rill.load(given.points) if given.points else made_up_points(200_000, 32, 6)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not isinstance(points, rill.Array) or points.ndim != 2 or points.dtype.kind == "c":
        parser.error(f"{given.points} is not one real matrix")
    if len(points) < 2 or points.size == 0 or not rill.isfinite(points).all():
        parser.error(f"{given.points} needs two points or more, with finite coordinates")

    coordinates, shares = principal_components(points.astype(rill.float64), given.components)
    labels, centers = kmeans(coordinates, given.clusters)
    print(f"{len(points)} points on {points.device}")
    print(f"{len(shares)} components hold {float(shares.sum()):.2%} of the variance")
    print("points in each cluster:", rill.bincount(labels, minlength=given.clusters).tolist())
    print(f"sum of squared distances: {float(((coordinates - centers[labels]) ** 2).sum()):.6g}")


if __name__ == "__main__":
    main()
