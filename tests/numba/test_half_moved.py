"""Our functions and Numba's call each other."""

import heapq

import numba
import numba.experimental
import numba.extending
import numpy as np
import pytest
from numba.core.errors import TypingError
from processes import finish, start

import thalweg as tw
import thalweg.numba as ours


def _rise(a):
    return a[1, 0] - 0.5 * a[-1, 2]


def _weighted(a, weights, gain):
    total = 0
    for k in range(-1, 2):
        total += a[k] * weights[k + 1]
    return total * gain + a[-1:2].max()


@pytest.mark.parametrize("module", [numba, ours])
def test_stencils(module):
    grid, line = np.arange(20, dtype=np.float32).reshape(4, 5) ** 2, np.arange(7) ** 2
    options = {"neighborhood": ((-1, 1),), "standard_indexing": ("weights",), "cval": 7}
    rise, weighted = module.stencil(_rise), module.stencil(**options)(_weighted)
    wanted = numba.stencil(_rise)(grid), numba.stencil(**options)(_weighted)(line, line[:3], 2)

    def both(grid, line):
        return rise(grid), weighted(line, line[:3], 2)

    for version in (tw.jit(both, strict=True), ours.njit(both, strict=True), both):
        for got, right in zip(version(grid, line), wanted, strict=True):
            np.testing.assert_array_equal(got, right, strict=True)


def test_a_stencil_says_what_it_lacks():
    with pytest.raises(ValueError, match="neighborhood"):
        ours.stencil(_weighted)(np.ones(4), np.ones(3), 1)


def _scramble(word):
    word = word * 2654435761
    return word / 3


_helper = None


def _through_helper(word):
    return _helper(word)


@pytest.mark.parametrize("module", [numba, ours])
def test_a_changed_signature_or_option_is_noticed_in_memory_and_on_disk(module, monkeypatch):
    kept = tw.jit(_through_helper, strict=True)
    settings = [((), {}), (("int32(int64)",), {}), (("int8(int64)",), {}), ((), {"locals": {"word": numba.int16}})]
    answers = set()
    for signature, options in settings:
        wanted = numba.njit(*signature, **options)(_scramble)(1)
        monkeypatch.setitem(globals(), "_helper", module.njit(*signature, **options)(_scramble))
        assert kept(1) == wanted
        assert (fresh := tw.jit(_through_helper, strict=True))(1) == wanted and fresh.cache_info().disk_hits == 1
        assert ours.njit(*signature, **options)(_scramble)(1) == wanted
        answers.add(wanted)
    assert len(answers) == len(settings)


@numba.extending.register_jitable
def _wrapping(x):
    return x * x


@ours.njit("int64(int64)")
def _factorial(n):
    return 1 if n < 2 else n * _factorial(n - 1)


def test_a_jitable_helper_has_the_rules_of_its_caller():
    assert ours.njit(lambda x: _wrapping(x), strict=True)(2**32 + 1) == 2**33 + 1
    assert tw.jit(lambda x: _wrapping(x))(2**32 + 1) == (2**32 + 1) ** 2


def test_jit_of_a_dispatcher_keeps_its_rules():
    assert tw.jit(ours.njit("int8(int64)")(lambda x: x * x))(20) == 400 - 512


def test_signatures_that_differ_in_a_list_do_not_convert_the_result():
    first = ours.njit(["f4(ListType(f4))", "f8(ListType(f8))"])(lambda items: items[0])
    assert first(ours.typed.List([0.1])) == 0.1


def test_numba_calls_our_dispatcher_and_both_wrap_in_a_recursion():
    assert _factorial(30) == numba.njit(lambda n: _factorial(n))(30) == -8764578968847253504


@tw.jit
def _shifted(x, by=0.1, twice=False):
    x[0] = 5
    y = x[1] * by
    return (x + y + y if twice else x + y), y


def test_numba_calls_a_function_of_ours_which_keeps_its_meaning():
    def caller(x):
        return _shifted(x), _shifted(x, x[2], twice=True)

    got = numba.njit(caller)(mine := np.array([1, 0.3, 0.7], np.float32))
    for (array, number), (right_array, right_number) in zip(got, caller(mine.copy()), strict=True):
        np.testing.assert_array_equal(array, right_array, strict=True)
        assert number == right_number
    assert mine[0] == 5
    assert numba.njit(lambda f, x: f(x)[1])(_shifted, mine) == got[0][1]
    with pytest.raises(TypingError, match="but not unicode_type"):
        numba.njit(lambda: _shifted("text"))()


@numba.extending.intrinsic
def _bits_set(typing, word):
    return word(word), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


def _halved(x):
    pass


@numba.extending.overload(_halved)
def _(x):
    return lambda x: x // 2


@numba.experimental.jitclass([("count", numba.int8)])
class _Counter:
    def __init__(self, count):
        self.count = count


@ours.njit
def _inner(x):
    items = ours.typed.List.empty_list(ours.int64)
    items.append(_bits_set(x) + ours.get_thread_id())
    return items[0]


@pytest.mark.parametrize(
    ("function", "wanted", "cause"),
    [
        (lambda x: _inner(x), 4, "`_bits_set`, which is an @intrinsic"),
        (lambda x: _halved(x), 150, "`_halved`, which has an @overload"),
        (lambda x: _Counter(x).count, 44, "`_Counter`, which is a @jitclass"),
    ],
)
def test_numba_runs_what_only_it_can(function, wanted, cause):
    with pytest.warns(tw.FallbackWarning, match=f"is run by Numba: it uses {cause}"):
        assert (compiled := ours.njit(function))(300) == compiled(300) == wanted


def test_numba_runs_a_refused_call_on_its_own_containers():
    def smallest(heap):
        with ours.objmode():
            pass
        return heapq.heappop(heap)

    with pytest.warns(tw.FallbackWarning, match="is run by Numba: it uses one of Numba's typed containers"):
        assert ours.njit(smallest)(numba.typed.List([1, 2])) == 1


def test_object_mode_has_pythons_rules_and_converts_its_results():
    def digits(x):
        with ours.objmode(count="int8"):
            count = len(str(x**100))
        return count, x**100

    with pytest.warns(tw.FallbackWarning):
        assert ours.njit(digits)(1001) == (301 - 256, numba.njit(lambda x: x**100)(1001))


_PROGRAM = """
import importlib, pickle, sys
import numpy as np
import numba
import numba.extending
from numba import float32, int64, njit, prange, types
from numba.core.errors import NumbaError, TypingError
from numba.extending import intrinsic, is_jitted, register_jitable
from numba.typed import List

@register_jitable
def square(x):
    return x * x

@njit(types.UniTuple(int64, 2)(int64[::1]), cache=True, strict=True)
def total(x):
    items, s = List.empty_list(types.float64[:]), 0
    for i in prange(len(x)):
        s += square(x[i])
    for k in numba.literal_unroll((1, 2.5)):
        items.append(np.zeros(2, float32) + k)
    return s, items[1][0]

@intrinsic
def bits_set(typing, word):
    return word(word), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])

assert is_jitted(total) and issubclass(TypingError, NumbaError) and not numba.config.DISABLE_JIT
assert importlib.import_module("numba.typed").List is List and isinstance(List([1]), List)
assert pickle.loads(pickle.dumps(total)) is total and total.py_func.__name__ == "total"
print(sys.argv[1:], total(np.array([2**32 + 1])), total.cache_info().compiles)
try:
    print(njit(lambda x: bits_set(x))(7))
except Exception as error:
    print(error)
"""


def test_a_program_runs_with_ours_swapped_in(tmp_path):
    (tmp_path / "program.py").write_text(_PROGRAM)
    output = finish(start("-m", "thalweg.numba", "program.py", "-x", cwd=tmp_path))
    assert output.startswith("['-x'] (8589934593, 2) 1\n3\n")


def test_it_needs_no_numba_and_then_names_what_it_cannot_run(tmp_path):
    (tmp_path / "program.py").write_text(_PROGRAM)
    (tmp_path / "numba.py").write_text("raise ImportError")
    output = finish(start("-m", "thalweg.numba", "-m", "program", "-x", cwd=tmp_path))
    assert output.startswith("['-x'] (8589934593, 2) 1\n")
    assert "`bits_set` is made by @numba.core.extending.intrinsic, and Numba is not installed" in output
