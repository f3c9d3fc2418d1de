"""What `stats` says about joined steps, replays, and the reasons why programs ran."""

import numpy as np
import pytest

import rill


@pytest.fixture
def x():
    values = rill.asarray(np.arange(12.0))
    rill.synchronize()
    return values


def changes(action):
    before = rill.stats()
    action()
    counts = {name: count - before[name] for name, count in rill.stats().items()}
    told = ("programs_for_", "steps_joined", "kernels_replayed")
    return {name: count for name, count in counts.items() if count and name.startswith(told)}


def test_a_value_that_is_asked_for(x):
    assert changes(lambda: rill.eval(x * 2 + 1)) == {"programs_for_values": 1, "steps_joined": 2}


def test_a_reduction():
    x = rill.ones(40_000)
    rill.eval(x)
    assert changes(lambda: (x * x).sum()) == {"programs_for_reductions": 1, "steps_joined": 2}


def test_a_write_and_what_reads_the_old_values(x):
    doubled = x * 2
    assert changes(lambda: x.fill(0)) == {"programs_for_writes": 2, "steps_joined": 1}
    assert doubled[5] == 10


def test_a_synchronisation(x):
    doubled = x * 2
    assert changes(rill.synchronize) == {"programs_for_synchronization": 1, "steps_joined": 1}
    assert doubled[5] == 10


@pytest.mark.cpu_only
def test_an_expression_that_outgrows_a_kernel(x):
    assert changes(lambda: sum(x * k for k in range(60)))["programs_for_size"] == 1


@pytest.mark.cpu_only
def test_released_arrays():
    def total_of_released_arrays():
        total = 0
        for _ in range(8):
            term = rill.ones(3 << 20)
            rill.eval(term)
            total = total + term

    assert changes(total_of_released_arrays)["programs_for_memory"] >= 1


@pytest.mark.cpu_only
def test_memory_that_other_code_can_write():
    shared = rill.from_dlpack(np.ones(5))
    assert changes(lambda: shared * 2) == {"programs_for_sharing": 1, "steps_joined": 1}


def test_a_replay(x):
    graph = rill.capture(lambda a: a * 2 + 1, x)
    assert changes(graph.replay) == {"kernels_replayed": 1}
