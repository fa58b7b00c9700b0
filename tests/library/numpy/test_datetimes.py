"""`datetime64` and `timedelta64`, with mixed units and NaT."""

import numpy as np
import pytest
from oracle import assert_same, check, check_refused, function_from, outcome

import thalweg as tw

NAT = -(2**63)
SOME = np.array([0, -1, NAT, 86399, -86401, 1700000123, 59, 7 - 10**9])
OTHERS = np.array([7, NAT, 3, 0, -5, -2, NAT, 100000])
START = np.datetime64("2000-01-01")
ARGUMENTS = {
    "t": SOME.astype("M8[s]"),
    "days": OTHERS.astype("M8[D]"),
    "months": OTHERS.astype("M8[M]"),
    "d": SOME.astype("m8[ms]"),
    "e": OTHERS.astype("m8[h]"),
    "k": OTHERS.clip(-9, None),
    "x": np.array([0.5, np.nan, 2, np.inf, 0, -1.7, 3, -4]),
    "s": np.datetime64("2021-03-04T05:06"),
    "u": np.timedelta64(-90, "m"),
    "nat": np.datetime64("NaT", "s"),
    "edge": np.array([NAT + 1, -NAT - 1, -5], "M8[ns]"),
}
CASES = """
    return t + d, d + t, t - days, d - e, t + 1, t - k, days - months, months + e, t - s, s + u, s - START, nat + u
    return 3 * e, e * k, x * e, e / k, e // 2, e / x, e / 0, u * 0.3, d / e, d // e, d % e, u / u, u % e[1], -e, abs(e)
    return t < days, t <= t, t == t, t != t, s >= t, e > 0, nat == nat, nat != nat, s > nat, np.isnat(t), np.isnat(s)
    return np.minimum(t, days), np.maximum(t, days), np.fmin(d, e), np.fmax(d, e), np.maximum(s, nat), max(t[3:])
    return t.min(), t.max(), t[3:].max(), np.max(t.reshape(4, 2), 1), t.argmin(), t.argmax(), np.ptp(t[3:])
    return e.sum(), e[2:6].sum(), e[2:].cumsum(), e.reshape(4, 2).mean(1), np.diff(t), np.diff(e, 2, prepend=u)
    return np.where(k > 0, t, days), np.where(np.isnat(t), s, t), np.concatenate([t, days]), t[k > 0], t[k % 8], t[1]
    o = t[[7, 4, 1, 0, 5, 2, 2]]; return np.searchsorted(o, t), o.searchsorted(days, "right"), np.searchsorted(o, s)
    return t.astype("M8[D]"), t.astype("M8[7h]"), t.astype("M8[ms]"), months.astype("M8[W]"), s.astype("M8[Y]")
    return e.astype(float), t.astype("i8"), k.astype("M8[D]"), x.astype("m8[s]"), t.view("i8"), k.view("m8[s]")
    t[0] = edge[0]; return edge.astype("M8[s]"), edge.astype("M8[M]"), np.datetime64(edge[0], "s")
    t[0] = s; t[1] = "2020-02-03"; t[2] = 5; t[4:6] = days[2:4]; e[k > 0] = u; t += u; d *= 2; t[7] -= u; k[:] = e
    return np.zeros_like(t), np.full(2, "NaT", "M8[D]"), np.array(["2020", "2021-03"], "datetime64"), np.array([s, nat])
    return np.timedelta64(k[0], "s"), np.datetime64(len(k), "Y"), np.timedelta64(u, "h"), bool(u), t.dtype, t.shape
    return np.int64(u), np.float64(s), np.int64(e), np.dtype(">M8[s]"), np.dtype("U3")
    return t[9]
    return t[:0].max()
    return np.isnat(k)
""".strip().splitlines()


def case(body):
    function = function_from(f"def f({', '.join(ARGUMENTS)}):\n    {body.strip()}\n", np=np, START=START)
    return function, lambda: tuple(value.copy() for value in ARGUMENTS.values())


@pytest.mark.parametrize("body", CASES)
def test_as_numpy(body):
    function, make = case(body)
    assert_same(outcome(tw.jit(function, strict=True), make()), outcome(function, make()))


@pytest.mark.parametrize(
    "body", ["return t + t", "return int(u)", "return np.array([u], int)", "return np.datetime64('now') > s"]
)
def test_the_rest_is_left_to_python(body):
    function, make = case(body)
    check_refused("no native form", function, make=make)


def test_the_calendar():
    def there_and_back(days):
        return days.astype("M8[M]"), days.astype("M8[Y]"), days.astype("M8[M]").astype("M8[D]")

    days = np.arange(-800_000, 150_000).astype("M8[D]")
    assert_same(tw.jit(there_and_back, strict=True)(days), there_and_back(days))


def sessions(times, gap):
    starts, count, busy = np.zeros_like(times), 0, np.timedelta64(0)
    for i in range(1, len(times)):
        if (pause := times[i] - times[i - 1]) > gap:
            starts[count] = times[i]
            count += 1
        elif not np.isnat(pause):
            busy += pause
    return starts[:count], busy, times - START


def test_every_pass_and_a_stored_graph():
    check(sessions, np.tile(ARGUMENTS["t"], 3)[::-1], np.timedelta64(1, "m"), strict=True)


def test_guards_tell_units_apart():
    def later(t, step):
        return t + step

    compiled = tw.jit(later, strict=True)
    for dtype, unit in [
        ("M8[s]", "s"),
        ("M8[1000ms]", "s"),
        ("M8[s]", "h"),
        ("m8[s]", "s"),
        ("i8", "s"),
        ("M8[s]", "s"),
    ]:
        arguments = SOME.astype(dtype), np.timedelta64(len(dtype), unit)
        assert repr(compiled(*arguments)) == repr(later(*arguments))
    stored = tw.compile(compiled.graph(*arguments))
    with pytest.raises(TypeError, match="datetime64"):
        stored(SOME.astype("M8[D]"), arguments[1])
