import numpy as np
import pytest

import thalweg as tw


def shifts(x, y):
    i = tw.index()
    left = x[i - 1]
    y[i] = left + 1


def sums(x, y):
    y[0] += x[tw.index()]


def peeks(x, y):
    tw.atomic_add(y, 0, 1)
    x[tw.index()] = y[0]


def writes_rows(x, y):
    i = tw.index()
    y[i : i + 2] = i


def lacks_a_barrier(x, y):
    tile, own = tw.shared(4), tw.local_index()
    tile[own] = x[tw.index()]
    y[tw.index()] = tile[3 - own]


def lacks_the_second_barrier(x, y):
    tile, own = tw.shared(4), tw.local_index()
    for k in range(2):
        tile[own] = x[tw.index()] + k
        tw.barrier()
        y[tw.index()] += tile[0]


def crosses_groups(x, y):
    y[tw.index()] = x[tw.index()]
    tw.barrier()
    x[tw.index()] = y[7 - tw.index()]


RACES = {
    sums: ("y[0] +=", "y[0] +="),
    peeks: ("atomic_add", "= y[0]"),
    writes_rows: ("y[i : i + 2]", "index 6 writes", "index 7 writes"),
    lacks_a_barrier: ("tile[own] =", "= tile[3 - own]"),
    lacks_the_second_barrier: ("tile[own] =", "+= tile[0]", "every index of group 1 reads"),
    crosses_groups: ("y[tw.index()] =", "= y[7 - tw.index()]"),
}


@pytest.mark.parametrize("body", RACES, ids=lambda body: body.__name__)
def test_a_race_is_reported_with_both_lines(body):
    group = 4 if body not in (sums, peeks, writes_rows) else None
    with pytest.raises(tw.RaceError, match="a data race on") as caught:
        tw.kernel(body, group=group, target="interpreter")[8](np.arange(8.0), np.zeros(9))
    assert all(part in str(caught.value) for part in RACES[body]) and str(caught.value).count("test_races.py") == 2


def test_arguments_that_overlap_can_race():
    kernel, x = tw.kernel(shifts, target="interpreter"), np.arange(8.0)
    kernel[8](x, x.copy())
    with pytest.raises(tw.RaceError, match=r"(?s)left = x\[i - 1\].*y\[i\] = left"):
        kernel[8](x, x[:])


def test_equal_stores_local_arrays_and_later_launches_do_not_race():
    @tw.kernel
    def flags(flag, x):
        own = np.full(3, x[tw.index()])
        if own.sum() > 3:
            flag[0] = True
        x[tw.index()] += 1

    @tw.jit(target="interpreter")
    def twice(flag, x):
        flags[len(x)](flag, x)
        flags[len(x)](flag, x[::-1])

    twice(flag := np.zeros(1, bool), x := np.arange(6.0))
    assert flag[0] and x[0] == 2
