import copy
import pickle

import numpy as np
import pytest
from kernel_oracle import check_kernel
from oracle import floats, integers

import thalweg as tw
from thalweg.ir.dtypes import DTYPES


@tw.kernel
def escape(out, c, limit):
    i = tw.index()
    z, n = 0j, 0
    while n < limit and abs(z) <= 2:
        z, n = z * z + c[i], n + 1
    out[i] = n


def points(count):
    return floats(count) * 0.7 + 0.7j * floats(count, seed=1)


def test_a_loop_goes_on_for_each_index_as_long_as_it_needs(targets):
    out, _, _ = check_kernel(escape, 37, np.zeros(37, np.int32), points(37), 20, targets=targets)
    assert len(set(out)) > 3


def test_a_kernel_is_vectorised_and_threaded():
    explanation = str(escape[5000].explain(np.zeros(5000, np.int32), points(5000), 200))
    assert "vectorised" in explanation and "shared between threads" in explanation and "def escape" in explanation


def test_every_kind_of_exit_nests(targets):
    def first_above(row, limit):
        for k in range(len(row)):
            if row[k] < 0:
                continue
            if row[k] > limit:
                return k
        return -1

    @tw.kernel
    def wander(out, seen, x):
        i, j = tw.index()
        found, total = False, np.int16(0)
        for k in range(j, x.shape[1]):
            if x[i, k] % 7 == 0:
                continue
            elif x[i, k] % 11 == 0:
                found = True
                break
            while total > 20:
                total //= 2
                if total == 13:
                    return
            total += x[i, k]
        else:
            total = np.int16(first_above(x[i], j * 5))
        out[i, j], seen[i, j] = total, found

    x = integers(5, 19, dtype=np.int16)
    check_kernel(wander, (5, 19), np.full((5, 19), 99, np.int8), np.zeros((5, 19), bool), x, targets=targets)


def test_an_index_that_is_off_neither_loads_nor_raises(targets):
    @tw.kernel
    def guarded(out, x, where):
        i = tw.index()
        if i >= len(where):
            return
        if 0 <= (k := int(where[i])) < len(x) and k != 3:
            out[i] = x[k] + 60 // (k - 3)

    where = np.array([0, 2**40, 3, -(2**50), 5, 1, 3, 7, 8] * 3)
    check_kernel(guarded, 40, np.zeros(27), floats(8), where, targets=targets)


@pytest.mark.parametrize("bad", [9, -10])
def test_gathers_and_scatters_are_checked(targets, bad):
    @tw.kernel
    def permute(out, x, source, target):
        i = tw.index()
        out[target[i]] = x[source[i]]

    order, wrong = np.arange(9, dtype=np.int32) - 4, np.array([0, 1, 2, 3, 4, bad, 6, 7, 8], np.int32)
    check_kernel(permute, 9, np.zeros(9), floats(9), order, order[::-1].copy(), targets=targets)
    for pair in ((wrong, order), (order, wrong)):
        assert isinstance(check_kernel(permute, 9, np.zeros(9), floats(9), *pair, targets=targets), IndexError)
    with pytest.raises(IndexError, match=rf"(?s)index {bad} is out of bounds.*out\[target\[i\]\] = "):
        permute[9](np.zeros(9), floats(9), wrong, order)


def test_local_arrays(targets):
    @tw.kernel
    def nearest_three(out, x):
        i = tw.index()
        best, place = np.full(3, np.inf), np.zeros(2)
        for value in x:
            distance, k = abs(value - x[i]), 2
            if distance < best[2]:
                while k > 0 and best[k - 1] > distance:
                    best[k] = best[k - 1]
                    k -= 1
                best[k] = distance
                place = place[::-1] * 0.5 + np.array([value, 1.0])
        out[i, :3], out[i, 3:] = best, place

    arguments = np.zeros((21, 5)), floats(21)
    check_kernel(nearest_three, 21, *arguments, targets=targets)
    assert "vectorised" in str(nearest_three[21].explain(*arguments).notes.popitem())


def test_mixed_widths(targets):
    @tw.kernel
    def mixed(out, small, half, brain, wide):
        i = tw.index()
        if small[i] * small[i] > 20:
            out[i] = half[i] * small[i] + wide[i]
        else:
            out[i] = tw.ops.relu(brain[i]) * np.float32(small[i] >> 1)

    narrow = floats(45, dtype=np.float16), floats(45).astype(DTYPES["bfloat16"])
    check_kernel(mixed, 45, np.zeros(45), integers(45, dtype=np.int8), *narrow, integers(45), targets=targets)


@tw.kernel
def number(out, scale=1, *, offset=0):
    i, j, k = tw.index()
    _, columns, depth = tw.grid_size()
    out[i, j, k] = ((i * columns + j) * depth + k) * scale + offset


def test_grids_defaults_and_keywords():
    for shape in (2, 3, 4), (3, 1, 17), (0, 2, 2), (5, 4, 9):
        number[shape](out := np.zeros(shape, int), offset=np.int32(7))
        np.testing.assert_array_equal(out.ravel(), np.arange(out.size) + 7)


def test_new_sizes_stop_compiling():
    kernel = tw.kernel(escape.kernel_body)
    for count in range(10, 30):
        kernel[count](np.zeros(count, np.int32), points(count), count)
    assert kernel.cache_info().variants == 2


def test_a_compiled_function_launches_kernels(targets):
    @tw.kernel
    def smooth(out, x):
        i = tw.index()
        out[i] = x[i] if i in (0, len(x) - 1) else (x[i - 1] + x[i + 1]) / 2

    def relax(x, steps):
        x, other = x * 2, np.empty_like(x)
        for _ in range(steps):
            smooth[len(x)](other, x)
            x, other = other, x
        return x + 1

    for target in (*targets, "interpreter"):
        np.testing.assert_array_equal(tw.jit(relax, target=target)(floats(50), 5), relax(floats(50), 5))


def test_tensors(device):
    out = tw.zeros(50, np.int32, device)
    escape[50](out, tw.tensor(points(50), device), 30)
    escape[50](want := np.zeros(50, np.int32), points(50), 30)
    np.testing.assert_array_equal(out.download(), want)


def test_a_kernel_pickles():
    assert pickle.loads(pickle.dumps(escape)) is escape and copy.deepcopy(escape) is escape


def test_bad_launches_name_their_cause():
    out = np.zeros((2, 2, 2), int)
    with pytest.raises(TypeError, match=r"needs its grid, as in number\[n\]"):
        number(out)
    with pytest.raises(ValueError, match="negative size, such as -2"):
        number[2, -2, 2](out)
    with pytest.raises(TypeError, match="'float' object cannot be interpreted as an integer"):
        number[2, 2.0, 2](out)
    with pytest.raises(TypeError, match="missing a required argument: 'out'"):
        number[2, 2, 2]()
    with pytest.raises(RuntimeError, match="only inside a kernel"):
        tw.jit(lambda: tw.index())()
    with pytest.raises(RuntimeError, match="only inside a kernel"):
        tw.index()
    with pytest.raises(ValueError, match="from 1 to 1024"):
        tw.kernel(number, group=(64, 64))


def test_what_a_kernel_cannot_do_is_refused():
    def returns(x, items):
        return x[tw.index()]

    def prints(x, items):
        print(x[tw.index()])

    def assigns(x, items):
        items[0] = x[tw.index()]

    def launches(x, items):
        escape[1](x, x, 1)

    causes = {returns: "returns a value", prints: "as print needs", assigns: "changes a list", launches: "another"}
    for body, cause in causes.items():
        with pytest.raises(tw.UnsupportedError, match=cause):
            tw.kernel(body)[3](np.zeros(3), [1.0])


def test_a_body_that_always_raises_does_so_only_if_it_runs(targets):
    @tw.kernel
    def relative(out, x):
        out[tw.index()] = x[tw.index()] - x[0]

    @tw.kernel(group=4)
    def by_rows(out, x):
        out[tw.index()] = tw.group_sum(x[tw.index()])

    check_kernel(relative, 0, np.zeros(0), np.zeros(0), targets=targets)
    check_kernel(by_rows, 0, np.zeros(0), np.zeros((0, 3)), targets=targets)
    assert isinstance(check_kernel(relative, (2, 4), np.zeros(8), np.zeros(8), targets=targets), IndexError)
    assert isinstance(check_kernel(by_rows, 8, np.zeros(8), np.zeros((8, 3)), targets=targets), TypeError)
