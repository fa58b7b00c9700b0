"""`thalweg.ops` as a user calls it: on plain arrays, and inside compiled code."""

import inspect
import itertools
import pickle
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from floating import edge_values
from oracle import assert_same, check, floats, integers, outcome
from processes import python, script

import thalweg as tw
from thalweg import ops
from thalweg.ir.public_operators import PUBLIC_OPERATORS
from thalweg.ops import leaky_relu as renamed

INTEGERS = [np.dtype(f"{kind}{size}") for kind in "iu" for size in (1, 2, 4, 8)]
NARROW = [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]
OWN = [name for name, operator in PUBLIC_OPERATORS.items() if not operator.ufunc]
LARGE = 2**16 + 3


def pairs(dtype):
    return [side.ravel() for side in np.meshgrid(*[edge_values(np.dtype(dtype))] * 2)]


def both_ways(function, *arguments, **keywords):
    """The plain result, which compiled code must match to the bit."""
    plain = function(*arguments, **keywords)
    assert_same(tw.jit(function, strict=True)(*arguments, **keywords), plain)
    return plain


def test_every_operator_has_a_name_a_signature_and_a_docstring():
    wanted = """
        cast saturating_cast reinterpret to_mask to_logical add_saturate sub_saturate shift_right_logical and_not fma
        fms fnma fnms reciprocal_approx rsqrt_approx rsqrt erf erfc gamma lgamma relu leaky_relu hard_sigmoid add exp
        abs fmax logaddexp frexp gcd exp10 sinpi cospi elu sigmoid gelu silu
    """
    assert set(wanted.split()) <= set(dir(ops)) == set(PUBLIC_OPERATORS)
    for name in dir(ops):
        function = getattr(ops, name)
        assert function.__name__ == name and function.__doc__ and "out" in inspect.signature(function).parameters
        assert pickle.loads(pickle.dumps(function)) is function
    assert str(inspect.signature(ops.leaky_relu)) == "(x, negative_slope=0.01, *, out=None)"
    assert str(inspect.signature(ops.rsqrt_approx)) == "(x, bits=11, *, out=None)"
    with pytest.raises(AttributeError, match="no operator 'narrow'"):
        _ = ops.narrow


@pytest.mark.parametrize("name", OWN)
def test_an_operator_agrees_with_itself_compiled_on_arrays_and_scalars(name):
    function, row = getattr(ops, name), PUBLIC_OPERATORS[name].rows[0]
    dtype = np.float32 if "f" in row.kinds else np.int32 if "i" in row.kinds else bool
    operands = [(20 * np.abs(floats(37, seed=at)) % 9).astype(dtype) for at in range(row.arity)]
    target = {"dtype": np.uint32} if row.rule == "conversion" else {}

    def program(*operands):
        return function(*operands, **target), function(*[operand[3] for operand in operands], **target)

    assert_same(tw.jit(program, strict=True)(*operands), program(*operands))


@pytest.mark.parametrize("dtype", INTEGERS, ids=str)
def test_integer_operators_match_python_integers(dtype):
    def program(a, b):
        return (
            ops.add_saturate(a, b),
            ops.sub_saturate(a, b),
            ops.shift_right_logical(a, b),
            ops.and_not(a, b),
            ops.fnms(a, b, a),
        )

    info, (a, b) = np.iinfo(dtype), pairs(dtype)
    span = 2**info.bits
    for x, y, *got in zip(*(side.tolist() for side in (a, b, *both_ways(program, a, b))), strict=True):
        clamped = [min(max(exact, info.min), info.max) for exact in (x + y, x - y)]
        wrapping = [x % span >> y if 0 <= y < info.bits else 0, x & ~y, -x * y - x]
        assert got == [*clamped, *((exact - info.min) % span + info.min for exact in wrapping)], (x, y)


@pytest.mark.parametrize("dtype", [*NARROW, np.float32, np.float64], ids=lambda kind: kind.__name__)
def test_fused_operators_round_once(dtype):
    def program(a, b, c):
        return ops.fma(a, b, c), ops.fms(a, b, c), ops.fnma(a, b, c), ops.fnms(a, b, c)

    # The product lies halfway between two floats, and only the addend, which may be tiny, says which way to go.
    info = ml_dtypes.finfo(dtype)
    a = (1 + float(info.eps) * np.array([1, 1, 3, 3])).astype(dtype) * dtype(64)
    b, c = np.full(4, 1.5, dtype), info.smallest_subnormal * np.array([1, -1, 1, -1], dtype)
    for got, (p, q) in zip(both_ways(program, a, b, c), itertools.product((1, -1), repeat=2), strict=True):
        for x, y, z, result in zip(*(map(Fraction, side.astype(float)) for side in (a, b, c, got)), strict=True):
            last_place = Fraction(float(info.eps)) * (64 if x * y < 128 else 128)
            assert result == round((p * x * y + q * z) / last_place) * last_place


@pytest.mark.parametrize("dtype", [*INTEGERS, *NARROW, np.float32, np.float64], ids=lambda kind: np.dtype(kind).name)
def test_masks_set_and_see_every_bit(dtype):
    def program(condition, x):
        constant = ops.to_mask(True, dtype)
        return ops.to_mask(condition, dtype), np.full(2, constant), ops.to_logical(x)

    size = np.dtype(dtype).itemsize
    x = np.array([0, *(1 << bit for bit in range(8 * size))], f"u{size}").view(dtype)
    arguments = np.array([True, False]), x
    stored = tw.compile(tw.Graph.from_json(tw.jit(program).graph(*arguments).to_json()))
    for run in (program, tw.jit(program), stored):
        mask, constant, logical = run(*arguments)
        assert mask.dtype == dtype and mask.tobytes() == b"\xff" * size + bytes(size)
        assert constant.tobytes() == b"\xff" * 2 * size
        assert logical.tolist() == [False] + [True] * 8 * size


def test_bits_of_bools_and_complex_numbers():
    def program(z, n, flags):
        return ops.reinterpret(z, "u8"), ops.reinterpret(n, "c8"), ops.reinterpret(flags, "i1"), ops.to_logical(z)

    z = np.array([0, complex(0, -0.0), 1.5 - 2j], np.complex64)
    arguments = z, z.view(np.float64).copy(), np.array([True, False])
    assert_same(program(*arguments), (z.view("u8"), z, np.int8([1, 0]), np.array([False, True, True])))
    assert not np.shares_memory(ops.reinterpret(z, z.dtype), z)
    check(program, *arguments, strict=True)


def test_rectifiers_follow_their_formulas():
    def program(x):
        return ops.relu(x), ops.leaky_relu(x), ops.leaky_relu(x, negative_slope=0.5), ops.hard_sigmoid(x)

    x = np.array([-np.inf, -4, -1.5, 0, 1.5, 4, np.inf, np.nan])
    want = (
        [0, 0, 0, 0, 1.5, 4, np.inf, np.nan],
        [-np.inf, -0.04, -0.015, 0, 1.5, 4, np.inf, np.nan],
        [-np.inf, -2, -0.75, 0, 1.5, 4, np.inf, np.nan],
        [0, 0, 0.25, 0.5, 0.75, 1, 1, np.nan],
    )
    assert_same(program(x), tuple(map(np.array, want)))
    check(program, x, strict=True)


def test_a_parameter_keeps_its_digits_beside_a_narrow_float():
    x = -np.arange(1, 200).astype(ml_dtypes.bfloat16)
    want = (x.astype(np.float32) * np.float32(0.01)).astype(x.dtype)
    assert_same(both_ways(ops.leaky_relu, x), want)
    assert_same(both_ways(lambda x: ops.leaky_relu(x, out=np.empty(199)), x), want.astype(float))


@pytest.mark.parametrize(
    ("program", "dtype"),
    [
        (lambda: ops.fma(np.ones(2, "f4"), 2.5, 1), "f4"),
        (lambda: ops.fma(np.ones(2, "f4"), np.float64(2), 1), "f8"),
        (lambda: ops.fma(np.ones(2, "i1"), 2, 1), "i1"),
        (lambda: ops.fma(np.ones(2, "i1"), 2, 0.5), "f8"),
        (lambda: ops.fma([[1], [2]], (1.0, 2.0, 3.0), True), "f8"),
        (lambda: ops.fma(1, 2, 3), "i8"),
        (lambda: ops.rsqrt(np.ones(2, "i1")), "f2"),
        (lambda: ops.rsqrt(np.ones(2, "i2")), "f4"),
        (lambda: ops.rsqrt(4), "f8"),
        (lambda: ops.relu(np.ones(2, bool)), "i1"),
        (lambda: ops.relu(np.array(-2.0, "f4")), "f4"),
        (lambda: ops.add_saturate(np.ones(2, "u1"), np.ones(2, "i1")), "i2"),
        (lambda: ops.add_saturate(np.ones(2, "u1"), 255), "u1"),
        (lambda: ops.and_not(np.ones(2, bool), False), "?"),
        (lambda: ops.to_mask([True, False]), "i1"),
        (lambda: ops.cast(2**63, float), "f8"),
        (lambda: ops.cast(np.zeros((0, 3)), "bfloat16"), "bfloat16"),
        (lambda: ops.saturating_cast(300, np.uint8), "u1"),
        (lambda: ops.exp2(3), "f8"),
        (lambda: ops.power(np.full(3, 2, "f4"), 3), "f4"),
        (lambda: ops.add.reduce(np.ones(3, "i1")), "i8"),
    ],
)
def test_operands_promote_as_in_a_ufunc(program, dtype):
    assert program().dtype == dtype
    check(program, strict=True)


@pytest.mark.parametrize(
    ("program", "error", "words"),
    [
        (lambda x: ops.add_saturate(x, 1), TypeError, "add_saturate takes integers, not float64 and int"),
        (lambda x: ops.add_saturate(x.astype("u1"), 256), OverflowError, "256"),
        (lambda x: ops.and_not(x.astype("u8"), x.astype("i8")), TypeError, "promote to float64"),
        (lambda x: ops.relu(x * 1j), TypeError, "not complex128"),
        (lambda x: ops.to_mask(x), TypeError, "takes bool"),
        (lambda x: ops.reinterpret(x, "f4"), TypeError, "width differs"),
        (lambda x: ops.cast(x), TypeError, "missing a required argument: 'dtype'"),
        (lambda x: ops.cast(x, None), TypeError, "needs a dtype"),
        (lambda x: ops.cast(x, "U3"), TypeError, "does not support"),
        (lambda x: ops.rsqrt_approx(x, bits=9), ValueError, "must be 11 or 8, not 9"),
        (lambda x: ops.relu(x, slope=1), TypeError, "unexpected keyword"),
        (lambda x: ops.relu(x, out=x.astype(int)), TypeError, "same_kind"),
        (lambda x: ops.relu(x, out=x[:2]), ValueError, "shape"),
        (lambda x: ops.relu(x, out=1.0), TypeError, "must be an array"),
        (lambda x: ops.relu(x, out=np.broadcast_to(1.0, 3)), ValueError, "read-only"),
        (lambda x: ops.fma(x, x[:2], 1), ValueError, "broadcast"),
        (lambda x: ops.exp(x, out=x.astype(int)), TypeError, "same_kind"),
    ],
)
def test_bad_arguments_raise_alike_in_plain_and_compiled_code(program, error, words):
    for run in (program, tw.jit(program)):
        with pytest.raises(error, match=words):
            run(np.ones(3))


def test_a_subclass_that_changes_meaning_is_not_stripped():
    masked = np.ma.masked_array([1.0, -1.0], [False, True])
    assert ops.exp(masked).mask.tolist() == [False, True]
    with pytest.raises(TypeError, match="MaskedArray"):
        ops.relu(masked)


@pytest.mark.parametrize("size", [5, LARGE], ids=["small", "large"])
def test_any_layout_and_any_overlap_of_the_output(size):
    x = integers(size, 2).astype(np.float32)
    swapped = x.astype(x.dtype.newbyteorder())
    unaligned = np.frombuffer(b"\0" + x.tobytes(), x.dtype, offset=1)
    for a, b in ((x, x), (x.T, 2), (x[::-1, 0], x[:, 1]), (x, x[0]), (swapped, x), (unaligned, np.array(3, "f4"))):
        got, want = ops.fma(a, b, 1), a * b + 1
        assert_same(got, want)
        assert got.strides == want.strides
    for source, target in ((np.s_[:], np.s_[:]), (np.s_[:-1], np.s_[1:]), (np.s_[::-1], np.s_[:]), (0, np.s_[:])):
        got, want = x.copy(), x.copy()
        out = got[target]
        assert ops.fma(got[source], 2, 1, out=out) is out
        want[target] = want[source] * 2 + 1
        assert_same(got, want)
    assert_same(ops.relu(x, out=np.empty(x.shape)), np.where(x < 0, 0, x).astype(float))
    assert_same(ops.relu(-1, out=np.ones(size)), np.zeros(size))


def test_an_inexact_result_does_not_depend_on_size_or_layout():
    x = np.abs(floats(LARGE, dtype=np.float32))
    for function in (ops.exp, ops.rsqrt_approx):
        whole = function(x)
        assert_same((function(x[:99:3]), function(x[7]), tw.jit(function)(x)), (whole[:99:3], whole[7], whole))


def test_ufuncs_keep_the_rest_of_numpys_interface():
    def program(x):
        out = np.zeros(9)
        ops.multiply(x, 2, out=out, where=x > 0)
        return out, ops.frexp(x), ops.abs(x), ops.maximum.accumulate(x), ops.exp2(np.rint(x), dtype="f4")

    x = floats(9)
    want = np.where(x > 0, 2 * x, 0), np.frexp(x), abs(x), np.maximum.accumulate(x), np.exp2(x.round(), dtype="f4")
    assert_same(outcome(program, (x,))[0], want)
    check(program, x, strict=True)


def test_compiled_code_finds_an_operator_however_it_is_named():
    table = {"activation": ops.relu}

    def program(x, passed, bits, slope, items):
        import thalweg.ops
        from thalweg import ops as inner
        from thalweg.ops import relu

        named = renamed(x, slope), tw.ops.relu(x), thalweg.ops.relu(x), inner.relu(x), relu(x), passed(x)
        return *named, table["activation"](x), ops.rsqrt_approx(x * x, bits), ops.relu(items)

    compiled, x = tw.jit(program), floats(9)
    for rest in ((ops.relu, 8, 0.1, [1.0, -1.0]), (ops.hard_sigmoid, 11, 0.3, [-1.0] * 300), (ops.relu, 8, 2.0, [])):
        assert_same(compiled(x, *rest), program(x, *rest))


def test_an_operand_may_be_a_list_that_grows_or_a_number_whose_type_changes():
    def program(x):
        kept, total = [], 0
        for value in x:
            total = ops.relu(ops.fma(value, 2, total))
            if value > 0:
                kept.append(value)
        return ops.hard_sigmoid(kept), total

    compiled, x = tw.jit(program), floats(9, dtype=np.float32)
    for given in (x, -np.abs(x), x[:0]):
        assert_same(compiled(given), program(given))


def test_ops_loads_on_first_use_and_then_from_the_disk_cache(tmp_path):
    program = script(
        tmp_path,
        """
        @tw.jit
        def f(x):
            return tw.ops.relu(x)

        assert "thalweg.ops" not in sys.modules
        print(f(np.array([-1.0, 2.0])), f.cache_info().disk_hits, tw.ops.rsqrt([4, 16]), "ml_dtypes" in sys.modules)
        """,
    )
    assert python(program, THALWEG_CACHE_DIR=tmp_path) == "[0. 2.] 0 [0.5  0.25] False\n"
    assert python(program, THALWEG_CACHE_DIR=tmp_path) == "[0. 2.] 1 [0.5  0.25] False\n"
