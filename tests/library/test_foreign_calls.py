"""Calls of C functions from compiled code, and of compiled code from SciPy."""

import ctypes
import ctypes.util
import math

import numpy as np
import oracle
import pytest
from oracle import assert_same, floats
from processes import python, script

import thalweg as tw
from thalweg.frontend.state.table import Entry
from thalweg.ir.nodes import ForeignCall, HostCall, Map
from thalweg.ir.traversal import walk
from thalweg.library.catalogue import LIBRARY
from thalweg.library.foreign.routines import call_routine

special = pytest.importorskip("scipy.special")
LIBM, LIBC = ctypes.util.find_library("m"), ctypes.util.find_library("c")
DOUBLE, INT, SIZE, VOID = ctypes.c_double, ctypes.c_int, ctypes.c_size_t, ctypes.c_void_p


def declared(library, name, result, *parameters):
    function = getattr(library, name)
    function.restype, function.argtypes = result, parameters
    return function


libm, libc = ctypes.CDLL(LIBM), ctypes.CDLL(LIBC)
j0, ldexp = declared(libm, "j0", DOUBLE, DOUBLE), declared(libm, "ldexp", DOUBLE, DOUBLE, INT)
cosf = declared(libm, "cosf", ctypes.c_float, ctypes.c_float)
modf = declared(libm, "modf", DOUBLE, DOUBLE, ctypes.POINTER(DOUBLE))
frexp = declared(libm, "frexp", DOUBLE, DOUBLE, np.ctypeslib.ndpointer(np.int32, 1, flags="C"))
memmove, memchr = declared(libc, "memmove", VOID, VOID, VOID, SIZE), declared(libc, "memchr", VOID, VOID, INT, SIZE)


def check(function, *arguments):
    oracle.check(function, *arguments, stored=False, strict=True)


def is_threaded(function, *arguments):
    *_, program = oracle.programs(function, arguments).values()
    shared = [node for node in walk(program.body) if isinstance(node, Map) and node.schedule == "threads"]
    return any(isinstance(node, ForeignCall) for node in walk(shared))


def test_ctypes_with_numbers():
    check(lambda x, n: (j0(x[0]), libm.ldexp(3, n), ldexp(x[1], n + 2**32), cosf(x[2])), floats(3), 4)


def test_ctypes_with_pointers():
    def split(x):
        whole, powers = np.zeros(len(x)), np.zeros(len(x), np.int32)
        for k in range(len(x)):
            whole[k] = 7
            x[k] = modf(x[k], whole[k:].ctypes.data_as(ctypes.POINTER(ctypes.c_double))) + whole[k] * 2
            x[k] += frexp(x[k], powers[k:])
        memmove(x[1:].ctypes.data, whole.ctypes, 16)
        return whole, powers, x[1], memchr(powers.ctypes.data, 99, 4) is None

    check(split, floats(5) * 9)


def test_a_function_may_write_the_callers_array_through_a_pointer_of_its_own():
    def behind(x, pointer):
        x[0] = 1.5
        modf(x[0] + 3, pointer)
        return x[0]

    x = np.zeros(2)
    assert tw.jit(behind, strict=True)(x, x.ctypes.data_as(ctypes.POINTER(DOUBLE))) == 4


def test_calls_are_made_once_each_and_in_order():
    seen = []
    note = ctypes.CFUNCTYPE(None, ctypes.c_int8)(seen.append)

    @tw.jit
    def count(n):
        for k in range(n):
            note(k - 1)
            note(k - 1)
        return 1 // (n - 2)

    with pytest.raises(ZeroDivisionError):
        count(2)
    assert seen == [-1, -1, 0, 0]


def test_a_prange_shares_them_out_even_if_they_take_the_gil():
    def apply(function, x):
        for k in tw.prange(len(x)):
            x[k] = function(x[k])

    halve, x = ctypes.CFUNCTYPE(DOUBLE, DOUBLE)(lambda x: x / 2), floats(300)
    assert is_threaded(apply, halve, x)
    tw.jit(apply, strict=True)(halve, x)
    assert_same(x, floats(300) / 2)


def test_the_address_is_an_argument_and_the_prototype_a_guard():
    own = ctypes.CDLL(LIBM)
    sin, cos = (declared(own, name, DOUBLE, DOUBLE) for name in ("sin", "cos"))
    compiled = tw.jit(lambda function, x: function(x), strict=True)
    assert (compiled(sin, 0.0), compiled(cos, 0.0), compiled.cache_info().variants) == (0, 1, 1)
    cos.restype = None
    assert compiled(cos, 0.0) is None


def test_what_ctypes_must_do_itself_is_refused():
    own = ctypes.CDLL(LIBM)
    declared(own, "sin", DOUBLE, DOUBLE).errcheck = lambda *_: 5
    for cause, function in [
        ("no `argtypes`", lambda: own.ilogb(0)),
        ("`errcheck`", lambda: own.sin(1.0)),
        ("float as argument 2", lambda: ldexp(1.0, 2.0)),
        ("argument 2", lambda: modf(1.0, np.zeros(1, np.float32).ctypes.data_as(ctypes.POINTER(ctypes.c_float)))),
    ]:
        with pytest.raises(tw.UnsupportedError, match=cause):
            tw.jit(function, strict=True)()
    with pytest.raises(ctypes.ArgumentError, match="C_CONTIGUOUS"):
        tw.jit(lambda out: frexp(1.0, out), strict=True)(np.zeros(4, np.int32)[::2])
    with pytest.raises(tw.UnsupportedError, match="a graph cannot keep"):
        tw.jit(lambda x: j0(x)).graph(1.0)


def retyped(x):
    cosf.restype = ctypes.c_float
    return cosf(x[0])


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
@pytest.mark.parametrize(
    "function",
    [
        retyped,
        lambda x: x.ctypes.data % 8,
        lambda x: x.ctypes.data == x[:1].ctypes.data,
        lambda x: x.ctypes.data in (1, x.ctypes.data),
        lambda x: bool(x.ctypes.data),
        lambda x: x.ctypes.shape[0],
        lambda x: isinstance(x.ctypes.data, int),
        lambda x: (type(j0), type(x.ctypes)),
        lambda x: hasattr(j0, "restype"),
        lambda x: (j0 is libm.j0, j0 is cosf),
        lambda x: j0,
        lambda x: x.ctypes.data_as(ctypes.POINTER(DOUBLE))[1],
        lambda x: x[x.ctypes.data % 2],
    ],
)
def test_other_uses_of_addresses_are_pythons(function):
    x = floats(3)
    assert tw.jit(function)(x) == function(x)


def test_cffi():
    ffi = pytest.importorskip("cffi").FFI()
    ffi.cdef("double modf(double, double *); double ldexp(double, int); float cosf(float);")
    library = ffi.dlopen(LIBM)
    split, scale, kept = library.modf, library.ldexp, ffi.new("double *")

    def run(x, n):
        parts = split(x[0], ffi.from_buffer("double[]", x[1:])), split(x[0], ffi.cast("double *", x[2:].ctypes.data))
        return parts, split(2.5, kept), scale(x[1], n), library.cosf(x[0])

    check(run, floats(3) * 9, 3)
    assert kept[0] == 2
    with pytest.raises(OverflowError):
        tw.jit(run, strict=True)(floats(3), 2**40)


def bessel_loop(x):
    out = np.empty_like(x)
    for k in range(len(x)):
        out[k] = special.jv(1.5, x[k]) + special.sici(x[k])[1] + special.eval_legendre(3, x[k])
    return out


def test_scipys_scalars_have_its_bits():
    check(bessel_loop, np.abs(floats(4)))
    check(lambda z, x: (special.wofz(z), special.jv(1, z), special.j0(x), special.erf(z)), 1 + 2j, np.float32(2))
    assert is_threaded(bessel_loop, floats(10_000))


def test_scipys_ufuncs_on_arrays():
    def several(x, n, out):
        special.i0(x[0], out=out)
        return special.jv(n, x.T[::-1]), special.sici(x[:, :1]), special.j0(x.astype("f")), special.wofz(x[0] + 1j)

    check(several, floats(2, 260), np.arange(2), np.zeros(260))
    assert is_threaded(lambda x: special.j0(x), floats(10_000))
    assert_same(tw.jit(lambda x: special.j1(x), strict=True)(x := floats(10_000)), special.j1(x))


def test_scipys_errors_are_raised():
    compiled = tw.jit(lambda x: special.spence(x), strict=True)
    with special.errstate(domain="raise"), pytest.raises(special.SpecialFunctionError):
        compiled(-1.0)
    assert np.isnan(compiled(-1.0))


def test_a_graph_and_a_gpu_keep_the_host_call():
    compiled = tw.jit(lambda x: special.j0(x) + 1)
    assert any(isinstance(node, HostCall) for node in compiled.graph(floats(3)).nodes())
    assert "__global__" in compiled.source(floats(3), target="hip")


def test_cached_code_finds_its_functions_in_another_process(tmp_path):
    program = script(
        tmp_path,
        f"""
        import ctypes, scipy.special, thalweg as tw
        j0 = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(("j0", ctypes.CDLL({LIBM!r})))
        f = tw.jit(lambda x: j0(x) + scipy.special.i0(x), strict=True)
        print(f(0.0), f.cache_info().disk_hits)
        """,
    )
    runs = [python(program, THALWEG_CACHE_DIR=str(tmp_path / "cache")).split() for _ in range(2)]
    assert runs == [["2.0", "0"], ["2.0", "1"]]


def wave(x, rate, shift=0.5):
    return math.sqrt(x + shift) * special.j0(rate * x)


def test_a_callback_for_quad():
    from scipy.integrate import dblquad, quad

    callback = tw.low_level_callable(tw.jit(wave))
    assert quad(callback, 0, 3, args=(2,)) == quad(wave, 0, 3, args=(2,))
    assert quad(callback, 0, 3, args=(2, 1)) == quad(wave, 0, 3, args=(2, 1))
    assert dblquad(callback, 0, 1, 0, 1) == dblquad(wave, 0, 1, 0, 1)
    for start, arguments, cause in (-3, (2,), ValueError), (0, (), TypeError):
        with pytest.raises((cause, SystemError)) as caught:
            quad(callback, start, 3, args=arguments)
        assert isinstance(caught.value.__cause__ or caught.value, cause)


def spread(window):
    if window[0] > 99:
        raise ValueError(f"{window[0]} is too large")
    return np.abs(window - window[len(window) // 2]).max()


def test_a_callback_for_generic_filter():
    from scipy.ndimage import generic_filter

    callback, image = tw.low_level_callable(spread, "generic_filter"), floats(9, 8)
    for size in 1, 3:
        assert_same(generic_filter(image, callback, size), generic_filter(image, spread, size))
    with pytest.raises(ValueError, match=r"100\.0 is too large"):
        generic_filter(np.full(4, 100.0), callback, 3)
    with pytest.raises(tw.UnsupportedError, match=r"print|Python"):
        tw.low_level_callable(lambda x: print(x) or x)
    with pytest.raises(ValueError, match="`use` must be"):
        tw.low_level_callable(spread, "filter")


def _in_libm(name):
    return ctypes.cast(getattr(libm, name), VOID).value


@pytest.mark.parametrize("target", ["cpu", "interpreter"])
def test_a_composite_calls_a_routine_by_name(target, monkeypatch):
    def fraction_and_exponent(x):
        exponent = np.empty(1, np.int32)
        return call_routine(_in_libm, "frexp", x, exponent, writes=(1,), gives="float64"), exponent[0]

    monkeypatch.setitem(LIBRARY.functions, np.i0, Entry(fraction_and_exponent, is_composite=True))
    assert tw.jit(lambda x: np.i0(x[0]), strict=True, target=target)(np.array([10.0])) == (0.625, 4)
