import math
import pickle
import tracemalloc
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from processes import python

from benchmarks import comparison as benchmark
from thalweg.testing import ComparisonError, Limits, assert_close, compare, mismatches
from thalweg.testing.elements import tiles

NARROW = ["bfloat16", "float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e8m0fnu", "float6_e2m3fn", "int4"]
DTYPES = [*map(np.dtype, "f2 f4 f8 i1 u1 i2 i4 i8 u8".split()), *(np.dtype(getattr(ml_dtypes, n)) for n in NARROW)]


def exact_steps(actual, expected, info):
    """From the values alone: each binade holds as many as the subnormal range does."""

    def rank(value):
        exponent = max(math.frexp(value)[1] - 1, info.minexp) if value else info.minexp
        steps = abs(Fraction(value)) / Fraction(2) ** (exponent - info.nmant) + (exponent - info.minexp << info.nmant)
        return int(steps) if value > 0 else -int(steps)

    return abs(rank(actual) - rank(expected))


def is_mismatch(actual, expected, dtype, atol=None, rtol=None, ulp=None, bits=None):
    if not (math.isfinite(actual) and math.isfinite(expected)):
        return actual != expected and not (math.isnan(actual) and math.isnan(expected))
    error = abs(Fraction(actual) - Fraction(expected))
    if "int" in dtype.name:
        steps, precision = int(error), ml_dtypes.iinfo(dtype).bits
    else:
        steps, precision = exact_steps(actual, expected, ml_dtypes.finfo(dtype)), ml_dtypes.finfo(dtype).nmant + 1
    sized = (atol, rtol) != (None, None) or (ulp, bits) == (None, None)
    return (
        (sized and error > (atol or 0) and error > Fraction(rtol or 0) * abs(Fraction(expected)))
        or (ulp is not None and steps > ulp)
        or (bits is not None and precision - steps.bit_length() < bits)
        or (bits is not None and "int" not in dtype.name and min(actual, expected) < 0 < max(actual, expected))
    )


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_the_rules_against_rational_arithmetic(dtype):
    rng, unsigned = np.random.default_rng(1), f"u{dtype.itemsize}"
    top = 2 ** (ml_dtypes.iinfo if "int" in dtype.name else ml_dtypes.finfo)(dtype).bits - 1
    bits = rng.integers(0, top, 600, unsigned, endpoint=True)
    bits[:40] = np.tile(np.array([0, 1, top // 2, top // 2 + 1, top], unsigned), 8)
    other = (bits + rng.integers(-5, 6, 600).astype(unsigned)) & top
    other[::3] = rng.permutation(bits[::3])
    actual, expected = other.view(dtype), bits.view(dtype)
    with np.errstate(invalid="ignore"):
        pairs = list(zip(actual.astype(object), expected.astype(object), strict=True))
    for limits in (
        {},
        {"atol": 2.5},
        {"rtol": 0.125},
        {"atol": 0.1, "rtol": 2**-20},
        {"ulp": 2},
        {"ulp": 2**62},
        {"bits": 1},
        {"ulp": 3, "atol": 1, "bits": 1},
    ):
        wrong = {at for at, pair in enumerate(pairs) if is_mismatch(*pair, dtype, **limits)}
        report = compare(actual, expected, **limits)
        assert report.count == len(wrong), limits
        assert set(np.flatnonzero(mismatches(actual, expected, **limits))) == wrong
        assert {mismatch.index[0] for mismatch in report.worst} <= wrong
        right = [at for at in range(600) if at not in wrong]
        assert compare(actual[right], expected[right], **limits)


@pytest.mark.parametrize("dtype", [np.dtype("f4"), np.dtype("f8")], ids=str)
def test_errors_on_the_edge_of_a_limit(dtype):
    least, tenth = np.finfo(dtype).smallest_subnormal, dtype.type(0.1)
    for actual, expected, limits in [
        (tenth, 0, {"atol": 0.1}),
        (np.nextafter(tenth, 0), 0, {"atol": 0.1}),
        (7 * least, 6 * least, {"rtol": 0.1}),
        (11 * least, 10 * least, {"rtol": 0.125}),
        (9, 8, {"rtol": 0.125}),
        (9, 8, {"rtol": 0.125 - 1e-12}),
        (1e30, 1e-30, {"rtol": 1e50}),
    ]:
        actual, expected = np.full(99, actual, dtype), np.full(99, expected, dtype)
        wrong = is_mismatch(float(actual[0]), float(expected[0]), dtype, **limits)
        assert compare(actual, expected, **limits).count == 99 * wrong, (actual[0], limits)


LAYOUTS = {
    "C": np.ascontiguousarray,
    "F": np.asfortranarray,
    "reversed": lambda x: np.flip(np.flip(x).copy()),
    "strided": lambda x: np.repeat(x, 2, -1)[..., ::2],
    "rolled": lambda x: np.moveaxis(np.moveaxis(x, 0, -1).copy(), -1, 0),
    "swapped": lambda x: x.astype(x.dtype.newbyteorder()),
    "unaligned": lambda x: np.frombuffer(b"\0" + x.tobytes(), x.dtype, offset=1).reshape(x.shape),
}


@pytest.mark.parametrize("shape", [(9000,), (131, 150), (4000, 2), (3, 70, 5, 21)])
@pytest.mark.parametrize("share", [0.002, 0.5, 1])
@pytest.mark.parametrize("noise", [0, 0.25])
def test_count_worst_and_map_in_every_layout(shape, share, noise, monkeypatch):
    monkeypatch.setattr(tiles, "TILE_SIZE", 2000)
    rng = np.random.default_rng(2)
    errors = np.where(rng.random(shape) < share, 1 + rng.permutation(math.prod(shape)).reshape(shape), noise)
    expected = rng.integers(-9, 9, shape).astype(np.float32)
    actual, wrong = (expected + errors).astype(np.float32), np.argwhere(errors >= 1)
    worst = sorted(map(tuple, wrong.tolist()), key=lambda index: -errors[index])[:10]
    for first, second in [*((name, "C") for name in LAYOUTS), *(("F", name) for name in LAYOUTS)]:
        report = compare(LAYOUTS[first](actual), LAYOUTS[second](expected), atol=0.5)
        assert (report.count, report.max_error) == (len(wrong), errors.max())
        assert [found[:4] for found in report.worst] == [(at, actual[at], expected[at], errors[at]) for at in worst]
        assert (mismatches(LAYOUTS[first](actual), LAYOUTS[second](expected), atol=0.5) == (errors >= 1)).all()
        cells = np.zeros_like(report.map.counts)
        np.add.at(cells, tuple((wrong[:, report.map.axes] // report.map.cell).T), 1)
        assert (report.map.counts == cells).all()


def test_the_text_of_a_report():
    expected = np.full((3, 4), 2, np.float32)
    actual = expected.copy()
    actual[1, 2], actual[2, 0] = 3, np.nan
    with pytest.raises(ComparisonError) as raised:
        assert_close(actual, expected, rtol=0.01)
    assert str(pickle.loads(pickle.dumps(raised.value))).splitlines() == [
        "2 of 12 elements mismatch (rtol=0.01)",
        "worst:",
        "  [2, 0]: nan is not 2.0 (error inf, relative inf, inf ULP)",
        "  [1, 2]: 3.0 is not 2.0 (error 1, relative 0.5, 4.1943e+06 ULP)",
        "map (axis 0 down, axis 1 across; in each cell of 1 x 1, x is some wrong and # all):",
        "  0 ....",
        "  1 ..#.",
        "  2 #...",
    ]
    assert raised.value.report.count == 2


def test_the_worst_is_the_farthest_beyond_its_limit():
    actual, expected = np.array([1100.0, 2.0]), np.array([1000.0, 1.0])
    orders = [compare(actual, expected, **limits).worst[0].index for limits in ({}, {"rtol": 0.01}, {"ulp": 1})]
    assert orders == [(0,), (1,), (1,)]


def test_the_limits_are_not_added_up():
    assert compare(2.5, 2.0, atol=0.5, rtol=0.25)
    assert not compare(2.75, 2.0, atol=0.5, rtol=0.25)


def test_integer_errors_are_exact():
    low, high = np.int64(-(2**63)), np.int64(2**63 - 1)
    assert compare(low, high).worst[0][:4] == ((), low, high, 2**64 - 1)
    assert compare(low, high, atol=2**64 - 1)
    assert not compare(low, high, atol=2**64 - 2)
    assert compare(low + 1, low, rtol=1e-18)
    assert not compare([-1, 2**63 + 1], [-1, 2**63])


@pytest.mark.parametrize("dtype", [np.complex64, np.complex128, np.clongdouble])
def test_complex_numbers(dtype):
    def passes(actual, expected, **limits):
        return compare(np.array([actual], dtype), np.array([expected], dtype), **limits).ok

    assert passes(3 + 4j, 0, atol=5) and not passes(3 + 4j, 0, atol=4.9)
    assert passes(3 + 5j, 3 + 4j, rtol=0.21) and not passes(3 + 5j, 3 + 4j, rtol=0.19)
    near = 1 + 1j * (1 + 2 * np.finfo(dtype).eps)
    assert passes(near, 1 + 1j, ulp=2) and not passes(near, 1 + 1j, ulp=1)
    assert not passes(complex(np.inf, 1), complex(np.inf, 2), rtol=1)
    assert passes(complex(1, -0.0), 1) and not passes(complex(1, -0.0), 1, signed_zeros=True)
    huge = np.finfo(dtype).max
    assert not passes(huge + 0.5j * huge, huge + 1j * huge, rtol=0.01)


def test_the_signs_of_zeros_count_on_request():
    assert compare(-0.0, 0.0) and compare(-0.0, 0.0, ulp=0) and compare(-0.0, 5e-324, ulp=1)
    assert not compare(-0.0, 0.0, signed_zeros=True, atol=1)
    assert compare([np.nan, -0.0], [-np.nan, -0.0], signed_zeros=True)


def test_a_wider_reference_gives_fractions_of_an_ulp():
    actual, expected = np.float32([1, np.inf, 0, np.nan]), np.array([1 + 0.75 * 2**-23, 1e39, 1e-60, np.nan])
    assert compare(actual, expected, ulp=0.75, wider_reference=True).max_ulp == 0.75
    assert compare(actual, expected, ulp=0.7, wider_reference=True).count == 1
    assert compare(np.float32(0.1), 0.1, wider_reference=True)
    assert not compare(np.float32(np.inf), 3e38, ulp=1e30, wider_reference=True)
    assert not compare(expected, actual, ulp=9, wider_reference=True)
    assert not compare(np.zeros((), ml_dtypes.float4_e2m1fn), np.nan, wider_reference=True)
    assert not compare(np.int32(1), np.int64(1), wider_reference=True)


@pytest.mark.parametrize(
    "values",
    [
        np.array([True, False]),
        np.array(["one", "two"]),
        np.array(["2020-01-01", "NaT"], "datetime64[ns]"),
        np.array([2**70, np.nan], object),
        np.array([np.arange(3), np.array([np.nan, 1])], object),
        np.array([(1, [2, np.nan]), (1, [3, np.nan])], [("a", "i1"), ("b", "f4", 2)]),
    ],
    ids=lambda values: values.dtype.kind,
)
def test_other_dtypes(values):
    assert compare(values.copy(), values)
    report = compare(values[::-1], values)
    assert report.count == 2 and "[1]" in str(report)


def test_empty_arrays_and_floating_point_traps():
    assert compare(np.zeros((0, 3)), np.zeros((0, 3)))
    assert not compare(np.zeros((0, 3)), np.zeros((3, 0)))
    with np.errstate(all="raise"):
        assert compare([1e308, np.inf, 1], [-1e308, np.inf, 0], rtol=1e-320).count == 2


@pytest.mark.parametrize("region", [np.s_[1:3, 2:], (range(1, 3), range(2, 5)), [(1, 3), (2, 5)], np.s_[-3:-1, 2:9]])
@pytest.mark.parametrize("fill", [0, 0.1, np.nan])
def test_outside_the_region_the_fill_must_hold_whatever_the_budget(region, fill):
    expected, clean = np.ones((4, 5), np.float32), np.full((4, 5), fill, np.float32)
    clean[1:3, 2:] = 1
    options = {"region": region, "fill": fill, "atol": 5, "budget": 20}
    assert compare(clean, expected, **options).size == 6
    for index in np.ndindex(4, 5):
        actual = clean.copy()
        actual[index] = 2
        found = [(wrong.index, wrong.part) for wrong in compare(actual, expected, **options).worst]
        assert found == ([] if clean[index] == 1 else [(index, "outside")])


def test_a_budget_as_a_count_and_as_a_rate():
    actual, expected = np.arange(100) + (np.arange(100) < 29), np.arange(100)
    verdicts = [compare(actual, expected, budget=budget, cap=1).ok for budget in (29, 28, 0.29, 0.289, 1, 1.0, 0)]
    assert verdicts == [True, False, True, False, False, True, False]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"atol": -1}, ValueError, "atol must be finite and not negative"),
        ({"rtol": np.nan}, ValueError, "rtol must be finite"),
        ({"ulp": "2"}, TypeError, "ulp must be a number"),
        ({"bits": 9}, ValueError, "more than the 8 bits"),
        ({"bits": 1.5}, TypeError, "bits must be an integer"),
        ({"budget": 2.5, "cap": 1}, ValueError, "rate from 0 to 1"),
        ({"budget": 1, "cap": np.inf}, ValueError, "cap must be finite"),
        ({"cap": Limits(ulp=1)}, ValueError, "no budget"),
        ({"region": np.s_[0:1]}, ValueError, "1 axes and the array has 2"),
        ({"region": np.s_[::2, :]}, ValueError, "step"),
        ({"region": ((0, 3), (0, 1))}, ValueError, "spans 0:3 on axis 0"),
        ({"region": (0, 1)}, TypeError, "for each axis"),
        ({"region": np.s_[..., :1], "fill": 300}, ValueError, "cannot hold fill=300"),
        ({"region": np.ones((2, 2), bool)}, TypeError, "no mask"),
        ({"shape": (2, 2)}, TypeError, "no format"),
    ],
)
def test_bad_options_are_named(options, error, message):
    with pytest.raises(error, match=message):
        compare(np.zeros((2, 2), np.int8), np.zeros((2, 2), np.int8), **options)


def test_what_cannot_be_compared_is_refused():
    with pytest.raises(TypeError, match="masked"):
        compare(np.ma.array([1], mask=True), [1])
    with pytest.raises(TypeError, match="only be compared exactly"):
        compare(["a"], ["a"], atol=1)


@pytest.mark.parametrize("layout", benchmark.LAYOUTS)
def test_memory_does_not_grow_with_the_arrays(layout):
    expected = np.random.default_rng(0).standard_normal((2500, 2400), np.float32)
    for make in benchmark.RESULTS.values():
        actual, reference = benchmark.LAYOUTS[layout](make(expected), expected)
        tracemalloc.start()
        compare(actual, reference, rtol=1e-4, ulp=1000, budget=5)
        compare(actual, reference, region=(..., slice(1)))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        # Less than one mask of the whole would take.
        assert peak < expected.size


def test_the_benchmark_runs(capsys):
    benchmark.main(["--size", "100", "--dtypes", "float32"])
    assert capsys.readouterr().out.count("| float32 |") == len(benchmark.LAYOUTS) * len(benchmark.RESULTS)


def test_the_packages_load_on_first_use(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys, thalweg\n"
        "assert not {'thalweg.testing', 'thalweg.quant'} & set(sys.modules)\n"
        "print(thalweg.testing.compare(1.0, 1.0).ok, thalweg.quant.Format('bfloat16').nbytes((2, 2)))\n"
        "assert 'ml_dtypes' not in sys.modules\n"
    )
    assert python(script).split() == ["True", "8"]


def test_a_difference_that_overflows_is_still_measured():
    big = np.full(3, 1.7e308)
    for scale in 1, 1 + 1j:
        assert compare(big * scale, -big * scale, rtol=2.01) and not compare(big * scale, -big * scale, rtol=1.99)
    assert compare(big * (0.5 + 0.5j), big * (1 + 1j), rtol=0.51)
    assert not compare(big, -big, atol=1e308) and not compare(big * np.inf, -big, rtol=1e300)
    report = compare(big, -big, ulp=2**64)
    assert report and report.max_ulp == 2 * int(big.view(np.int64)[0])
    assert compare(big, -big.astype(np.longdouble), rtol=3, wider_reference=True)
