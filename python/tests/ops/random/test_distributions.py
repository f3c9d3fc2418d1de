"""The distributions that are drawn on the device, against SciPy's, with fixed seeds."""

import math

import numpy as np
import pytest
from scipy import special, stats

import rill
from support import assert_matches

COUNT = 40_000


def rng(seed=1):
    return rill.random.default_rng(seed)


def assert_follows(values, cdf):
    """A chi-square test, with narrow bins in the tails. It suits counts and reals alike."""
    values = np.sort(np.asarray(values))
    assert not np.isnan(values).any()
    levels = np.r_[0.001, 0.005, np.linspace(0.03, 0.97, 24), 0.995, 0.999]
    edges = np.unique(np.quantile(values, levels, method="lower"))
    if values.dtype.kind == "f":  # what underflows is not exactly 0
        edges = edges[abs(edges) > np.finfo(values.dtype).tiny]
    found = np.diff(np.r_[0, np.searchsorted(values, edges, "right"), len(values)])
    wanted = np.diff(np.r_[0, cdf(edges), 1]) * len(values)
    possible = wanted > 1e-6
    assert not found[~possible].any()
    misfit = ((found - wanted)[possible] ** 2 / wanted[possible]).sum()
    assert stats.chi2.sf(misfit, possible.sum() - 1) > 1e-4


def normal_limit(mean, variance):
    return stats.norm(float(mean), math.sqrt(variance)).cdf


def zipf_within_int64(a):
    def up_to(k):
        return special.zeta(a, 1) - special.zeta(a, k + 1.0)

    return lambda k: up_to(k) / up_to(2.0**63)


def wrapped(cdf, start):
    return lambda x: cdf(x) - cdf(start)


CASES = [
    ("beta", (2, 5), stats.beta(2, 5).cdf),
    ("beta", (0.02, 0.4), stats.beta(0.02, 0.4).cdf),
    ("beta", (1e12, 3e12), normal_limit(0.25, 0.25 * 0.75 / 4e12)),
    ("binomial", (1, 0.5), stats.binom(1, 0.5).cdf),
    ("binomial", (19, 0.52), stats.binom(19, 0.52).cdf),
    ("binomial", (100, 0.1), stats.binom(100, 0.1).cdf),
    ("binomial", (5000, 0.9), stats.binom(5000, 0.9).cdf),
    ("binomial", (10**18, 2e-17), stats.poisson(20).cdf),
    ("binomial", (2**63 - 1, 0.75), normal_limit(0.75 * 2**63, 0.1875 * 2**63)),
    ("chisquare", (3,), stats.chi2(3).cdf),
    ("exponential", (2.5,), stats.expon(0, 2.5).cdf),
    ("f", (3, 7), stats.f(3, 7).cdf),
    ("f", (0.1, 0.2), stats.f(0.1, 0.2).cdf),
    ("gamma", (0.01, 2), stats.gamma(0.01, 0, 2).cdf),
    ("gamma", (1, 2), stats.gamma(1, 0, 2).cdf),
    ("gamma", (300, 2), stats.gamma(300, 0, 2).cdf),
    ("gamma", (1e20, 1), normal_limit(1e20, 1e20)),
    ("geometric", (0.3,), stats.geom(0.3).cdf),
    ("geometric", (1e-17,), stats.expon(0, 1e17).cdf),
    ("gumbel", (1, 2), stats.gumbel_r(1, 2).cdf),
    ("hypergeometric", (3, 9, 2), stats.hypergeom(12, 3, 2).cdf),
    ("hypergeometric", (600, 300, 700), stats.hypergeom(900, 600, 700).cdf),
    ("hypergeometric", (10**15, 3 * 10**15, 30), stats.binom(30, 0.25).cdf),
    ("laplace", (1, 2), stats.laplace(1, 2).cdf),
    ("logistic", (1, 2), stats.logistic(1, 2).cdf),
    ("lognormal", (1, 0.5), stats.lognorm(0.5, 0, math.e).cdf),
    ("logseries", (0.3,), stats.logser(0.3).cdf),
    ("logseries", (0.999,), stats.logser(0.999).cdf),
    ("negative_binomial", (0.5, 0.1), stats.nbinom(0.5, 0.1).cdf),
    ("noncentral_chisquare", (0.5, 3), stats.ncx2(0.5, 3).cdf),
    ("noncentral_chisquare", (3, 1e22), normal_limit(1e22, 4e22)),
    ("noncentral_f", (3, 7, 40), stats.ncf(3, 7, 40).cdf),
    ("pareto", (3,), stats.lomax(3).cdf),
    ("poisson", (0.01,), stats.poisson(0.01).cdf),
    ("poisson", (9.9,), stats.poisson(9.9).cdf),
    ("poisson", (10,), stats.poisson(10).cdf),
    ("poisson", (1234.5,), stats.poisson(1234.5).cdf),
    ("poisson", (9e18,), normal_limit(9e18, 9e18)),
    ("power", (0.3,), stats.powerlaw(0.3).cdf),
    ("rayleigh", (2,), stats.rayleigh(0, 2).cdf),
    ("standard_cauchy", (), stats.cauchy.cdf),
    ("standard_exponential", (), stats.expon.cdf),
    ("standard_gamma", (2.5,), stats.gamma(2.5).cdf),
    ("standard_t", (0.1,), stats.t(0.1).cdf),
    ("standard_t", (4,), stats.t(4).cdf),
    ("triangular", (-1, 0, 3), stats.triang(0.25, -1, 4).cdf),
    ("triangular", (0, 2, 2), stats.triang(1, 0, 2).cdf),
    ("vonmises", (0, 0), stats.uniform(-math.pi, 2 * math.pi).cdf),
    ("vonmises", (9, 2), wrapped(stats.vonmises(2, 9).cdf, -math.pi)),
    ("vonmises", (0, 1e40), normal_limit(0, 1e-40)),
    ("wald", (2, 3), stats.invgauss(2 / 3, 0, 3).cdf),
    ("wald", (1e12, 1e-6), stats.levy(0, 1e-6).cdf),
    ("weibull", (0.7,), stats.weibull_min(0.7).cdf),
    ("zipf", (2.5,), zipf_within_int64(2.5)),
    ("zipf", (1.001,), zipf_within_int64(1.001)),
]
# The others are composed from these, or from plain steps.
REJECTING = ["binomial", "gamma", "hypergeometric", "poisson", "vonmises", "zipf"]


@pytest.mark.parametrize(
    ("name", "parameters", "cdf"),
    [
        pytest.param(
            *case,
            id=f"{case[0]}{case[1]}",
            marks=[] if case[0] in REJECTING else [pytest.mark.many_kernels],
        )
        for case in CASES
    ],
)
def test_values_follow_their_distribution(name, parameters, cdf):
    assert_follows(getattr(rng(), name)(*parameters, size=COUNT), cdf)


@pytest.mark.cpu_only
@pytest.mark.parametrize(("name", "parameters"), {x[0]: x[1] for x in reversed(CASES)}.items())
def test_types_and_shapes_are_numpys(name, parameters):
    def draws(xp):
        columns = [xp.full((3, 1), x) for x in parameters[:1]]
        arrays = [*columns, *([x, x] for x in parameters[1:])]
        draw = getattr(xp.random, name)
        return (
            draw(*parameters),
            draw(*parameters, size=(0, 2)),
            draw(*arrays, size=(3, 2)),
            draw(*arrays),
        )

    for got, wanted in zip(draws(rill), draws(np), strict=True):
        if isinstance(wanted, np.ndarray):
            assert (type(got), got.shape, got.dtype) == (rill.ndarray, wanted.shape, wanted.dtype)
        else:
            assert type(got) is type(wanted)
    spread = [rill.full(5, x) for x in parameters]
    assert (
        getattr(rng(), name)(*spread, size=5).tolist()
        == getattr(rng(), name)(*parameters, size=5).tolist()
    )


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        *[("binomial", x) for x in [(0, 0.5), (7, 0), (7, 1), (2**63 - 1, 1), (7.0, 1)]],
        *[("hypergeometric", x) for x in [(0, 5, 3), (5, 0, 3), (4, 5, 9), (4, 5, 0)]],
        *[(x, (0,)) for x in ["exponential", "gamma", "poisson", "rayleigh", "weibull"]],
        *[(x, (math.nan,)) for x in ["chisquare", "exponential", "gamma", "standard_t"]],
        *[("geometric", (1,)), ("geometric", (1e-300,)), ("logseries", (0,)), ("zipf", (1e300,))],
        *[("negative_binomial", (3, 1)), ("laplace", (2, 0)), ("vonmises", (0, math.nan))],
        *[("dirichlet", ([0, 0],)), ("dirichlet", ([0, 0.01],)), ("multinomial", (5, [0.3]))],
        *[("multinomial", (5, [0, 1, 0])), ("multivariate_hypergeometric", ([2, 0, 3], 5))],
    ],
)
def test_parameters_that_leave_no_choice(name, parameters):
    wanted = getattr(np.random.default_rng(0), name)(*parameters, size=9)
    assert_matches(getattr(rng(), name)(*parameters, size=9), wanted)


@pytest.mark.cpu_only
@pytest.mark.parametrize("form", [lambda x: x, lambda x: [x]], ids=["number", "array"])
@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        *[(x, (-1,)) for x in ["exponential", "gamma", "poisson", "rayleigh", "weibull"]],
        *[(x, (0,)) for x in ["chisquare", "geometric", "pareto", "power", "standard_t"]],
        *[(x, (1, 0)) for x in ["beta", "f", "negative_binomial", "wald"]],
        *[(x, (1, -1)) for x in ["gamma", "gumbel", "laplace", "logistic", "lognormal"]],
        *[(x, (1, -1)) for x in ["binomial", "noncentral_chisquare", "vonmises"]],
        *[(x, (math.nan,)) for x in ["geometric", "logseries", "poisson", "zipf"]],
        *[("binomial", (-1, 0.5)), ("binomial", (3, 1.5)), ("noncentral_f", (1, 1, -1))],
        *[("poisson", (1e19,)), ("negative_binomial", (2**62, 0.1)), ("logseries", (1,))],
        *[("triangular", x) for x in [(1, 0, 2), (0, 3, 2), (1, 1, 1)]],
        *[("hypergeometric", (2, 3, 6)), ("hypergeometric", (-1, 3, 1)), ("zipf", (1,))],
        ("integers", (3, 3)),
    ],
)
def test_bad_parameters_are_refused_as_in_numpy(name, parameters, form):
    ours = rng()
    for generator in (np.random.default_rng(0), ours):
        with pytest.raises(ValueError):
            getattr(generator, name)(*map(form, parameters))
    assert ours.state == (1, 0)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    "call",
    [
        lambda g: g.gamma([1, 2], size=3),
        lambda g: g.gamma([1, 2], [1, 2, 3]),
        lambda g: g.dirichlet([1, -1]),
        lambda g: g.dirichlet([[1, 1]]),
        lambda g: g.multinomial(3, [0.7, 0.7, 0]),
        lambda g: g.multinomial(3, [-0.1, 1]),
        lambda g: g.multinomial(-1, [0.5, 0.5]),
        lambda g: g.multinomial(3, []),
        lambda g: g.multivariate_hypergeometric([1, 2], 4),
        lambda g: g.multivariate_normal([0, 0], np.eye(3)),
        lambda g: g.multivariate_normal([0, 0], [[1, 2], [2, 1]], check_valid="raise"),
        lambda g: g.multivariate_normal([0, 0], [[1, 2], [2, 1]], method="cholesky"),
        lambda g: g.integers([0], [257], dtype="uint8"),
        lambda g: g.integers([-1], [5], dtype="uint8"),
        lambda g: g.choice(0),
        lambda g: g.choice(2.5),
        lambda g: g.choice([], 1),
        lambda g: g.choice(3, 4, replace=False),
        lambda g: g.choice(3, 2, replace=False, p=[1, 0, 0]),
        lambda g: g.choice(2, p=[0.5, 0.6]),
        lambda g: g.choice(2, p=[1.5, -0.5]),
        lambda g: g.choice(2, p=[math.nan, 1]),
        lambda g: g.choice(3, p=[0.5, 0.5]),
    ],
)
def test_bad_calls_are_refused_as_in_numpy(call):
    ours = rng()
    for generator in (np.random.default_rng(0), ours):
        with pytest.raises(ValueError):
            call(generator)
    assert ours.state == (1, 0)


@pytest.mark.many_kernels
def test_a_replay_draws_afresh_and_checks_its_parameters():
    rates, captured, plain = rill.full(50, 20.0), rng(), rng()
    graph = rill.capture(lambda rates: (captured.poisson(rates),), rates)
    for _ in range(2):
        graph.replay()
        assert graph.outputs[0].tolist() == plain.poisson(rates).tolist()
    rates[3] = -1
    graph.replay()
    with pytest.raises(ValueError, match="parameter is outside"):
        graph.outputs[0].tolist()


@pytest.mark.many_kernels
def test_single_precision():
    for values, cdf in [
        (rng().standard_exponential(COUNT, "float32"), stats.expon.cdf),
        (rng().standard_gamma(3, out=rill.empty(COUNT, "float32")), stats.gamma(3).cdf),
        (rng().standard_gamma(3, COUNT, "float32"), stats.gamma(3).cdf),
    ]:
        assert values.dtype == rill.float32
        assert_follows(values, cdf)


@pytest.mark.many_kernels
@pytest.mark.parametrize("tiny", [1e-5, 1e-310])
def test_tiny_shapes_still_choose_a_corner(tiny):
    for values in (
        rng().beta(tiny, 3 * tiny, COUNT),
        rng().dirichlet([tiny, 3 * tiny], COUNT)[:, 0],
    ):
        assert rill.isfinite(values).all()
        assert_follows(rill.round(values).astype(int), stats.bernoulli(0.25).cdf)


@pytest.mark.many_kernels
def test_dirichlet():
    alpha = np.array([0.2, 3, 40])
    values = np.asarray(rng().dirichlet(alpha, COUNT))
    np.testing.assert_allclose(values.sum(1), 1)
    for column, own in zip(values.T, alpha, strict=True):
        assert_follows(column, stats.beta(own, alpha.sum() - own).cdf)


@pytest.mark.many_kernels
def test_multinomial():
    chances, trials = np.array([[0.1, 0.2, 0, 0.3, 0.4], [0.5, 0.1, 0.1, 0.1, 0.2]]), [7, 900]
    values = np.asarray(rng().multinomial(trials, chances, (COUNT // 4, 2)))
    assert (values.sum(-1) == trials).all() and not values[:, 0, 2].any()
    for row, n in enumerate(trials):
        for classes in ([0], [4], [1, 3], [2, 4]):
            chance = chances[row, classes].sum()
            assert_follows(values[:, row, classes].sum(-1), stats.binom(n, chance).cdf)


@pytest.mark.many_kernels
def test_multivariate_hypergeometric():
    values = np.asarray(rng().multivariate_hypergeometric([5, 30, 15], 20, COUNT))
    assert (values.sum(1) == 20).all()
    for column, own in zip(values.T, [5, 30, 15], strict=True):
        assert_follows(column, stats.hypergeom(50, own, 20).cdf)


@pytest.mark.many_kernels
def test_multivariate_normal():
    mean, singular = np.array([1, -2, 3]), np.array([[2, 1, 3], [1, 4, 5], [3, 5, 8]])
    values = np.asarray(rng().multivariate_normal(mean, singular, COUNT, check_valid="raise"))
    for way in np.array([[1, 0, 0], [0, 0, 1], [1, -1, 0], [2, 1, 1]]):
        assert_follows(values @ way, normal_limit(way @ mean, way @ singular @ way))
    np.testing.assert_allclose(values @ [1, 1, -1], -4, atol=1e-6)
    with pytest.warns(RuntimeWarning, match="positive-semidefinite"):
        assert rng().multivariate_normal([0, 0], [[1, 2], [2, 1]]).shape == (2,)
