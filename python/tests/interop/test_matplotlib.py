"""Matplotlib and Pillow draw the same pixels for Rill's arrays as for NumPy's."""

import numpy as np
import pytest

import rill
from support import sample

figures = pytest.importorskip("matplotlib.figure")
agg = pytest.importorskip("matplotlib.backends.backend_agg")
pytestmark = pytest.mark.cpu_only

# Each gets the axes, rising positions, values at those, and a square matrix of that length.
PLOTS = {
    "plot": lambda ax, x, y, m: [ax.plot(x, y), ax.plot(m[:, :2]), ax.plot(x[1], y[1], "o")],
    "of lists": lambda ax, x, y, m: [ax.plot(list(y)), ax.plot(list(m[:3])), ax.bar(0, y.max())],
    "scatter": lambda ax, x, y, m: ax.scatter(x, y, s=x * 9, c=y, vmin=y.min()),
    "colours": lambda ax, x, y, m: ax.scatter(x, y, c=abs(m[:, :3]) / 2),
    "bar": lambda ax, x, y, m: ax.bar(x, y, x[1] - x[0], bottom=m[0], yerr=abs(m[1])),
    "barh": lambda ax, x, y, m: ax.barh(list("abcdefgh"), y),
    "hist": lambda ax, x, y, m: [ax.hist(y, x - 3, weights=x), ax.hist(m[:, :2]), ax.hist([x, y])],
    "hist2d": lambda ax, x, y, m: ax.hist2d(x, y, 4),
    "hexbin": lambda ax, x, y, m: ax.hexbin(x, y, gridsize=4),
    "errorbar": lambda ax, x, y, m: ax.errorbar(x, y, abs(m[:2]), y.std()),
    "fill": lambda ax, x, y, m: [ax.fill_between(x, y, where=y > -1), ax.fill(x, m[0])],
    "steps": lambda ax, x, y, m: [ax.step(x, y), ax.stairs(y[1:], x), ax.stem(x, m[0])],
    "stackplot": lambda ax, x, y, m: ax.stackplot(x, abs(m[:3])),
    "lines": lambda ax, x, y, m: [ax.axhline(y.mean()), ax.vlines(x, 0, y), ax.set_xticks(x)],
    "limits": lambda ax, x, y, m: [ax.plot(y), ax.set_xlim(x[0], x.max()), ax.set_ylim(x[:2])],
    "text": lambda ax, x, y, m: [ax.text(x[0] / 2, x[0] / 2, y[0]), ax.annotate("a", x[:2] / 4)],
    "boxes": lambda ax, x, y, m: [ax.boxplot(m[:, :3]), ax.violinplot([x, y])],
    "pie": lambda ax, x, y, m: ax.pie(x),
    "imshow": lambda ax, x, y, m: ax.figure.colorbar(ax.imshow(m, extent=x[:4])),
    "photograph": lambda ax, x, y, m: ax.imshow(abs(m[:6].reshape(4, 4, 3)) / 2),
    "pcolormesh": lambda ax, x, y, m: ax.pcolormesh(x, x, m),
    "contours": lambda ax, x, y, m: [ax.contourf(x, x, m), ax.contour(m, levels=x - 2)],
    "quiver": lambda ax, x, y, m: ax.quiver(x, x, m, m.T),
    "streamplot": lambda ax, x, y, m: ax.streamplot(x, x, m, m.T, 0.2, abs(m), m),
    "triangles": lambda ax, x, y, m: ax.tripcolor(x, y, m[0]),
    "spectrum": lambda ax, x, y, m: ax.psd(m.ravel(), NFFT=16),
    "3d surface": lambda ax, x, y, m: ax.plot_surface(m * 0 + x, m * 0 + x[:, None], m),
    "3d points": lambda ax, x, y, m: [ax.scatter(x, y, m[0], c=y), ax.plot(x, y, m[1])],
}


def pixels(name, xp):
    figure = figures.Figure((2, 2), dpi=40)
    canvas = agg.FigureCanvasAgg(figure)
    axes = figure.add_subplot(projection="3d" if name.startswith("3d") else None)
    inputs = [np.arange(1, 5, 0.5), sample(8, "float64"), sample((8, 8), "float64", 1)]
    PLOTS[name](axes, *map(xp.asarray, inputs))
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())


@pytest.mark.parametrize("name", PLOTS)
def test_a_plot(name):
    np.testing.assert_array_equal(pixels(name, rill), pixels(name, np))


@pytest.mark.parametrize(("shape", "dtype"), [((4, 5, 3), "uint8"), ((4, 5), "float32")])
def test_pillow_makes_an_image(shape, dtype):
    values = sample(shape, dtype)
    for key in (np.s_[:], np.s_[::-1, ::2]):
        image = pytest.importorskip("PIL.Image").fromarray(rill.asarray(values)[key])
        np.testing.assert_array_equal(np.asarray(image), values[key], strict=True)
