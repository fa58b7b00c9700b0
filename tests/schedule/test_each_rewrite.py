"""Each rewrite fires on its plain case and declines a near miss, and both give NumPy's answer.

A function's last parameter, `miss`, turns it into the near miss.
"""

import copy

import numpy as np
import pytest
from generated.eager import compare_eagerly
from generated.nests import REWRITES, rewrites_in
from oracle import floats, integers

CASES = {}
TUNING = 1


def case(rewrites, *arguments, exact=True):
    def register(function):
        CASES[function.__name__] = function, set(rewrites.split(", ")), arguments, exact
        return function

    return register


@case("time tiles", floats(60, 5), floats(60, 5, seed=1))
def stencil_in_time(a, b, miss):
    for _ in range(12):
        b[1:-1] = (a[2:] + a[:-2]) * 0.5
        a[1:-1] = (b[2:] + (b[:1:-1] if miss else b[:-2])) * 0.5


@case("time tiles, rotation", floats(60, 5), floats(60, 5, seed=1))
def buffers_in_turn(a, b, miss):
    for t in range(13):
        b[1:-1] = (a[2:] + a[:-2]) * 0.5
        a, b = b, a
        if miss and t == 5:
            break


@case("sweep, ring", floats(120, 5))
def stencil_in_place(a, miss):
    a[1:-1] += a[2:] + (a[:1:-1] if miss else a[:-2])


@case("interchange, privatise", floats(12, 14), floats(12, 14, seed=1))
def solve_along_rows(a, b, miss):
    p = np.empty_like(a)
    for _ in range(10):
        b[:] = a[::-1] * 0.5
        p[:, 0] = 0.5
        for j in range(1, 14):
            p[:, j] = b[:, j] / (3 + (p[::-1, j - 1] if miss else p[:, j - 1]) ** 2)
        for j in range(12, -1, -1):
            a[:, j] = (a[::-1, j + 1] if miss else a[:, j + 1]) * p[:, j] + 1


@case("strips", floats(80, 70))
def solve_down_columns(a, miss):
    for i in range(1, 80):
        a[i] = (a[i - 1, ::-1] if miss else a[i - 1]) * 0.5 + a[i]


@case("promote", floats(30))
def total_in_memory(a, miss):
    for i in range(0 if miss else 1, 30):
        a[0] = a[0] * 0.5 + a[i]


@case("neighbours", floats(30), floats(30, seed=1))
def recursive_filter(a, b, miss):
    for i in range(1, 30):
        a[i] = a[i - 1] * 0.5 + b[i]
        if miss:
            a[i // 2] = 1


@case("fixed point", floats(20))
def escape_time(c, miss):
    z, n = c * 0.5, np.zeros(20, np.int64)
    for t in range(12):
        live = np.abs(z) < (t if miss else 2)
        n[live] = t
        z[live] = z[live] * 1.5 + c[live]
    return n


@case("product", floats(14, 14), floats(14, 14, seed=1), floats(14, 14, seed=2))
def shortest_paths(a, b, c, miss):
    for i in range(14):
        for j in range(14):
            for k in range(14):
                c[i, j] = min(c[i, j], (c if miss else a)[i, k] + b[j, k])


@case("triangle", floats(14, 12), exact=False)
def gram_matrix(a, miss):
    return a @ (a[::-1] if miss else a).T


@case("jam", floats(13, 40), floats(40), exact=False)
def matrix_by_vector(a, x, miss):
    out = np.zeros(13)
    for i in range(13):
        stop = 20 + i if miss else 40
        out[i] = a[i, :stop] @ x[:stop]
    return out


@case("by rows", floats(40, 20), exact=False)
def sums_of_columns(a, miss):
    out = np.zeros(20)
    for j in range(20):
        out[j] = a[: 20 + j if miss else 40, j].max()
    return out


@case("shared pass", floats(40, 20), floats(20), exact=False)
def there_and_back(a, x, miss):
    y = a @ x
    return (y[::-1] if miss else y) @ a


@case("tally", integers(500, low=0, high=5))
def count_keys(keys, miss):
    bins = np.ones(5, np.int64)
    for key in keys:
        bins[key] += bins[0] & 7 if miss else 1
    return bins


@case("push", floats(20, 20) / 9, floats(20), exact=False)
def solve_by_columns(a, x, miss):
    for i in range(20):
        x[i] -= a[:i, i] @ x[:i]
        if miss:
            x[0] += 1


@case("pivots", floats(14, 14) / 9, exact=False)
def factorise_by_rows(a, miss):
    for i in range(14):
        for j in range(i):
            a[i, j] = (a[i, j] - a[i, :j] @ a[j, :j]) / (2 + a[i - 1 if miss else j, j])


@case("elimination", floats(14, 14) / 9)
def eliminate(a, miss):
    for k in range(14):
        for i in range(k + 1, 14):
            a[i, k] /= 2 + a[k, k]
            a[i, k + 1 :] -= a[i, k] * a[0 if miss else k, k + 1 :]
        if miss:
            a[0] = a[13]


@case("snapshot", floats(14, 14))
def paths_through_each_node(a, miss):
    for k in range(14):
        a[:] = np.minimum(a, a[:, k, None] * 0.5 + (a.T if miss else a[k]) * 0.5)


@case("diagonals", floats(12, 14))
def gauss_seidel(a, miss):
    for _ in range(10):
        for i in range(1, 11):
            for j in range(1, 13):
                a[i, j] = (a[i, j - 1] + a[i - 1, j] + a[11 if miss else i + 1, j] + a[1 if miss else i, j + 1]) / 4


@case("tile diagonals", integers(20, 20), integers(20, 20, seed=1))
def alignment(a, b, miss):
    for i in range(1, 20):
        for j in range(1, 19):
            a[i, j] = max(a[i - 1, j + 1 if miss else j], a[i, j - 1], a[i - 1, j - 1] + b[i, j])


@case("bit tables", integers(20, dtype=np.uint8))
def checksum(data, miss):
    state = 0xFFFF
    for byte in data:
        state ^= int(byte)
        for _ in range(8):
            state = ((state >> 1) + 0x8408 if miss else (state >> 1) ^ 0x8408) if state & 1 else state >> 1
    return state


@case("buffers", floats(20), np.array([7]))
def rebind(a, steps, miss):
    u = a if miss else a * 2
    for _ in range(steps[0]):
        u = u * u * 0.1 + 1
    u += 1
    return u


@case("repeats", floats(40), exact=False)
def total_twice(a, miss):
    first = np.sum(a * a + 1)
    if miss:
        a[3] = 7
    return first, np.sum(a * a + 1)


@case("hoist", floats(30), floats(30, seed=1))
def steady_table(a, b, miss):
    for t in range(20):
        table = np.sqrt(np.abs(a if miss else b)) / 3
        a[t] = table[t] * a[t + 1] + table[t + 1] - table[29 - t] + table[0] * table[1]


@case("contraction", floats(12, 14), floats(12, 14, seed=1), exact=False)
def sum_of_products(a, b, miss):
    terms = a * b
    return terms.sum(axis=0), terms if miss else 0


@case("second buffer", floats(60, 12))
def diffuse_in_place(a, miss):
    for t in range(13):
        a[1:-1, 1:-2] += 0.1 * ((a[:1:-1, 1:-2] if miss and t else a[2:, 1:-2]) + a[:-2, 2:-1])
        a[0] = a[1]


@case("substitution", floats(30, 30) / 30, floats(30), exact=False)
def forward_substitution(lower, x, miss):
    for i in range(30):
        x[i] -= lower[i, :i] @ x[:i]
        if miss:
            x[0] += 0.01


@case("counted", floats(40))
def count_up(x, miss):
    at = 0
    while at < len(x):
        x[at] *= 2
        at += 1 + (miss and x[at] > 0)


@case("diagonal", floats(12, 12))
def relax_through_each_row(d, miss):
    for k in range(12):
        for i in range(12):
            d[i] = np.minimum(d[i], d[i, k] + (d[i - 1] + d[k] if miss else d[k]))


@case("extreme", floats(70))
def largest(x, miss):
    best = -np.inf
    for value in x:
        if value > best:
            best = value + 0.5 * best if miss else value
    return best


@case("clock", floats(70), floats(70, seed=1))
def ramp(x, y, miss):
    level = 0.0
    for i in range(70):
        y[i] = level / (3 + x[i] ** 2) / (2 + level * level) / 7
        level += y[i] if miss else 0.25


@case("terms ahead", floats(70))
def sum_of_roots(x, miss):
    total = 0.0
    for i in range(70):
        total += np.sqrt(np.abs(x[i] + total if miss else x[i]))
    return total


@case("interleaved rows", floats(7, 40))
def running_table(a, miss):
    for i in range(1, 7):
        for j in range(1, 40):
            a[i, j] += a[i, j - 1] + (a[i - 1, -j] if miss else a[i - 1, j])


@case("rows in lanes", floats(27, 40), floats(40))
def warping_table(a, x, miss):
    for i in range(1, 27):
        for j in range(1, 40):
            a[i, j] = abs(x[i] - x[j]) + min(a[i, j - 1], a[i - 1, j], a[i, j] if miss else a[i - 1, j - 1])


@case("column strips", floats(40, 30, 3), floats(40, 30, 3, seed=1))
def wide_stencil(a, b, miss):
    for _ in range(6):
        b[1:-1, 1:-1] = (a[2:, 1:-1] + a[1:-1, :-2]) * 0.5
        a[1:-1, 1:-1] = (b[:-2, 2:] + (b[1:-1, :1:-1] if miss else b[1:-1, 2:])) * 0.5


@case("staging", floats(20, 20) / 20, floats(20, 37), exact=False)
def multiply_in_place(lower, b, miss):
    for i in range(1 if miss else 0, 20):
        for j in range(37):
            b[i, j] += np.dot(lower[:, i], b[:, j])


@pytest.mark.parametrize("miss", [False, True])
@pytest.mark.parametrize("name", CASES)
def test_a_rewrite_fires_only_where_it_is_legal(name, miss):
    function, rewrites, arguments, exact = CASES[name]
    variant = (lambda *given: function(*given, True)) if miss else (lambda *given: function(*given, False))
    fired = rewrites_in(compare_eagerly(variant, lambda: copy.deepcopy(arguments), TUNING, exact, interpret=False))
    assert rewrites & fired == (set() if miss else rewrites)


def test_each_rewrite_has_a_case():
    assert set().union(*(rewrites for _, rewrites, _, _ in CASES.values())) == REWRITES.keys()
