"""A generator's selections, orders, integers and seeds."""

import collections
import itertools
import pickle

import numpy as np
import pytest
from scipy import stats

import rill


def rng(seed=1):
    return rill.random.default_rng(seed)


def assert_frequencies(outcomes, chances):
    found = collections.Counter(outcomes)
    assert set(found) <= set(chances)
    wanted = np.array(list(chances.values())) * found.total()
    assert stats.chisquare([found[x] for x in chances], wanted).pvalue > 1e-4


@pytest.mark.many_kernels
def test_choice_with_replacement():
    assert_frequencies(rng().choice([3, 5], 5000).tolist(), {3: 0.5, 5: 0.5})
    drawn = rng().choice(5, 20_000, p=[0, 0.1, 0, 0.9, 0])
    assert_frequencies(drawn.tolist(), {1: 0.1, 3: 0.9})


@pytest.mark.cpu_only
def test_a_weighted_choice_without_replacement_takes_one_after_another():
    p, generator = [0.1, 0.3, 0, 0.6], rng()
    drawn = (tuple(generator.choice(4, 2, False, p).tolist()) for _ in range(1500))
    pairs = itertools.permutations([0, 1, 3], 2)
    assert_frequencies(drawn, {(a, b): p[a] * p[b] / (1 - p[a]) for a, b in pairs})


@pytest.mark.parametrize(("count", "size"), [(50_000, 6000), (10**18, 500)])
def test_a_few_of_many_are_the_first_of_a_shuffle(count, size):
    targets = rng().integers(rill.arange(size), count).tolist()
    moved = {}
    for place, target in enumerate(targets):
        moved[place], moved[target] = moved.get(target, target), moved.get(place, place)
    assert rng().choice(count, size, replace=False).tolist() == [moved[i] for i in range(size)]


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    "call",
    [
        lambda xp, g: g.choice(5),
        lambda xp, g: g.choice(5, ()),
        lambda xp, g: g.choice(0, (0, 2)),
        lambda xp, g: g.choice([1.5, 2.5]),
        lambda xp, g: g.choice(["a", "b"]),
        lambda xp, g: g.choice(["a", "b"], (2, 3), p=[0.5, 0.5]),
        lambda xp, g: g.choice(xp.arange(4.0)),
        lambda xp, g: g.choice([[1, 2, 3], [4, 5, 6]]),
        lambda xp, g: g.choice(xp.ones((2, 6, 3), "int8"), (2, 2), False, axis=-2),
        lambda xp, g: g.choice(3, 0, False, [0.5, 0.25, 0.25]),
        lambda xp, g: g.permutation(["a", "b"]),
        lambda xp, g: g.permuted([[1, 2, 3], [4, 5, 6]]),
        lambda xp, g: g.integers([[1], [2]], xp.asarray([5, 6, 7]), dtype="uint8"),
        lambda xp, g: g.integers(1e3, size=2),
        lambda xp, g: g.multinomial([[3], [4]], [[0.5, 0.5]] * 3),
        lambda xp, g: g.multinomial(3, [0.2] * 5, 0),
        lambda xp, g: g.dirichlet([1, 2], (2, 3)),
        lambda xp, g: g.multivariate_normal([0, 0], xp.eye(2), (4, 3)),
    ],
)
def test_types_and_shapes_are_numpys(call):
    got, wanted = call(rill, rng()), call(np, np.random.default_rng(1))
    assert isinstance(wanted, np.ndarray) or isinstance(got, type(wanted))
    assert (np.shape(got), np.asarray(got).dtype) == (np.shape(wanted), np.asarray(wanted).dtype)


@pytest.mark.many_kernels
def test_shuffle_works_in_place_on_arrays_and_lists():
    order = rng().permutation(9).tolist()
    ours, theirs, items = rill.arange(18).reshape(2, 9), np.arange(18).reshape(2, 9), list(range(9))
    for x, axis in [(ours, 1), (theirs, -1), (items, 0)]:
        assert rng().shuffle(x, axis) is None
    assert ours.tolist() == theirs.tolist() == [order, [9 + i for i in order]] and items == order
    assert rng().choice(9, 9, replace=False).tolist() == order


@pytest.mark.many_kernels
def test_permuted_orders_each_line_on_its_own():
    x = rill.tile(rill.arange(3)[:, None], (1, 6000))
    assert rng().permuted(x, axis=0, out=x) is x
    orders = dict.fromkeys(itertools.permutations(range(3)), 1 / 6)
    assert_frequencies(map(tuple, x.T.tolist()), orders)
    whole = rng().permuted(rill.arange(12).reshape(3, 4))
    assert whole.reshape(-1).tolist() == rng().permutation(12).tolist()


@pytest.mark.many_kernels
@pytest.mark.parametrize(
    ("low", "high", "dtype"),
    [(-3, 9, "int8"), (0, 1, "bool"), (-(2**63), 2**63 - 1, "int64"), (5, 2**64 - 1, "uint64")],
)
def test_arrays_as_bounds_give_what_numbers_do(low, high, dtype):
    wanted = rng().integers(low, high, 50, dtype, endpoint=True).tolist()
    lows, highs = rill.full(50, low, dtype), rill.full(50, high, dtype)
    for bounds in [(lows, high), (low, highs), (lows, highs)]:
        assert rng().integers(*bounds, dtype=dtype, endpoint=True).tolist() == wanted


@pytest.mark.cpu_only
def test_seeds_of_every_kind_repeat_and_differ():
    def seeds():
        sequence, bits = np.random.SeedSequence(5), rill.random.PCG64(5)
        return [5, 2**64, [5, 6], rill.asarray([5, 7]), sequence, bits, np.random.RandomState(5)]

    first, second = ([rng(seed).bytes(11) for seed in seeds()] for _ in range(2))
    assert first == second and len(set(first)) == len(first) and len(first[0]) == 11
    assert rng(np.uint64(5)).state == rng(rill.asarray(5)).state == (5, 0)
    for bad, error in [(-1, ValueError), ([1, -1], ValueError), (1.5, TypeError)]:
        with pytest.raises(error):
            rng(bad)


@pytest.mark.cpu_only
def test_spawn_never_repeats_a_child():
    parent = rng()
    children = parent.spawn(2)
    children += pickle.loads(pickle.dumps(parent)).spawn(1)
    assert [x.state for x in children] == [x.state for x in rng().spawn(3)]
    assert len({x.state for x in [parent, *children, *children[0].spawn(2)]}) == 6
