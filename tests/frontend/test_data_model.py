"""Python's data model and built-in functions, off the usual path: the answer is Python's, compiled or not."""

import abc
import collections
import dataclasses
import enum
import fractions
import functools
import itertools
import math
import subprocess
import sys
from typing import NamedTuple

import numpy as np
import pytest
from oracle import assert_same, check, check_refused, check_regions, outcome
from processes import environment

import thalweg as tw


def cases(*functions):
    return pytest.mark.parametrize("function", functions, ids=[function.__name__ for function in functions])


def agrees(function):
    got, want = (
        outcome(version, [np.array([3, 1, 2])]) for version in (tw.jit(function, target="interpreter"), function)
    )
    assert_same(got, want)


class Plain:
    def __init__(self, value=0):
        self.value = value

    def __add__(self, other):
        return "base"

    def __lt__(self, other):
        return "base"


class Derived(Plain):
    def __radd__(self, other):
        return "derived"

    def __gt__(self, other):
        return "derived"


class Loose:
    def __len__(self):
        return np.int64(2)

    def __contains__(self, item):
        return 5

    def __eq__(self, other):
        return True


class Strict:
    def __eq__(self, other):
        return True if isinstance(other, Strict) else NotImplemented

    def __iter__(self):
        yield 1


class Slotted:
    __slots__ = ("value",)


class Abstract(abc.ABC):
    @abc.abstractmethod
    def step(self): ...


@dataclasses.dataclass
class Doubling:
    value: float

    @property
    def value(self):
        return self._value

    @value.setter
    def value(self, value):
        self._value = 2 * value


EITHER = Loose | Plain


def subclass_is_asked_first(a):
    return Plain() + Derived(), Plain() < Derived(), Derived() + Plain()


def answers_are_converted(a):
    return len(Loose()), 3 in Loose()


def equal_to_none(a):
    return None == Loose(), Loose() != None, "a" == Loose(), Strict() != None, None == Strict()  # noqa: E711


def iterable_without_a_length(a):
    return len(Strict())


def classes_in_unions(a):
    return [isinstance(Plain(), kind) for kind in (Loose | Plain, EITHER, (int, (Loose, Plain)), Loose | None)]


def field_is_a_property(a):
    return Doubling(a[0]).value


def no_such_slot(a):
    Slotted().other = 1


def abstract_class(a):
    Abstract()


def arguments_without_init(a):
    Loose(1)


def right_side_assigns_the_attribute(a):
    owner = Plain(a)

    def reset():
        owner.value = a * 0
        return 1

    owner.value += reset()
    return owner.value


def alias_outlives_a_loop(a):
    first = second = np.zeros(4)
    for item in a:
        first[0] += item
    first.shape = (2, 2)
    return second


@cases(
    subclass_is_asked_first,
    answers_are_converted,
    equal_to_none,
    iterable_without_a_length,
    classes_in_unions,
    field_is_a_property,
    no_such_slot,
    abstract_class,
    arguments_without_init,
    right_side_assigns_the_attribute,
    alias_outlives_a_loop,
)
def test_objects(function):
    agrees(function)


def modular_power(a):
    return pow(2, 10, 7), pow(int(a[0]), 10, 7), pow(base=a, exp=2), pow(a[0], 2, None)


def modular_power_of_floats(a):
    return pow(2.0, 2, 7)


def enumerate_counts_in_python_ints(a):
    return [at for at, _ in enumerate((1, 2), a[0])], [at for at, _ in enumerate((item for item in a), a[0])]


def enumerate_from_a_float(a):
    return list(enumerate((1, 2), 1.5))


def comparisons_stop_early(a):
    return (1, a) == (2, a + 1), (a[0], a) == (a[1], a + 1), a[0] in (3, a)


def comparison_reaches_an_array(a):
    return (a[0], a) == (3, a + 1)


def wrong_calls_on_a_path_not_taken(a):
    return (min(), dict([(1, 2, 3)]), slice(1).other) if a[0] < 0 else 1


def default_with_several_candidates(a):
    return min(1, 2, default=0)


def pop_without_a_key(a):
    return {-1: 2}.pop()


def number_added_to_a_list(a):
    return [item for item in a if item > 1] + 1


def list_added_to_a_tuple(a):
    return (1, 2) + [item for item in a if item > 1]


def narrow_slice_bounds(a):
    return [at for at in range(130) if a[0]][np.int8(-2) :], range(300)[np.int8(-2) :]


def index_beyond_64_bits(a):
    return a[2**64]


def bounds_beyond_64_bits(a):
    return a[-(2**70) : 2**70], int(a[0]) in range(2**64)


def iterator_arguments(a):
    return list(itertools.accumulate(a, None)), [item for _, item in np.ndenumerate([1, 2])]


def count_leaves_its_start(a):
    for step in itertools.count(a):
        if step[0] > 4:
            break


def negative_choice(a):
    return list(itertools.combinations(a, -1))


def negative_repeat(a):
    return list(itertools.product(a, repeat=-1))


def text_is_no_iterator(a):
    return next("ab")


def bytes_are_numerals(a):
    return int(b"3"), float(b"2"), np.isscalar(b"a")


@cases(
    modular_power,
    modular_power_of_floats,
    enumerate_counts_in_python_ints,
    enumerate_from_a_float,
    comparisons_stop_early,
    comparison_reaches_an_array,
    wrong_calls_on_a_path_not_taken,
    default_with_several_candidates,
    pop_without_a_key,
    number_added_to_a_list,
    list_added_to_a_tuple,
    narrow_slice_bounds,
    index_beyond_64_bits,
    bounds_beyond_64_bits,
    iterator_arguments,
    count_leaves_its_start,
    negative_choice,
    negative_repeat,
    text_is_no_iterator,
    bytes_are_numerals,
)
def test_built_in_functions(function):
    agrees(function)


def names_outside_ascii(a):
    total = 0
    for ζζζζζζζζζζζζ in a:
        total += ζζζζζζζζζζζζ
    for _ζζζζζζζζζζζζζζζ in a:
        total += 1
    for ζζζζζζζζζζζζζζζζ in a:  # noqa: B007
        total += 1
    return total


def left_side_changes_the_mask(a):
    mask = 15

    def widen():
        nonlocal mask
        mask = 255
        return int(a[0])

    return (widen() * 100) & mask


def masked_bools(a):
    return (bool(a[0]) ^ True) & True


def skipped_walrus_in_a_target(a):
    at = 0
    if a[0] > 0:
        at = 1
    a[(at := 2) if a[0] < 0 else 0] = 5
    return at


def complex_zeros_meet(a):
    return math.copysign(1, (0j if a[0] < 0 else -0j).imag)


def raises_another_class(a):
    raise int


@cases(
    names_outside_ascii,
    left_side_changes_the_mask,
    masked_bools,
    skipped_walrus_in_a_target,
    complex_zeros_meet,
    raises_another_class,
)
def test_statements_and_expressions(function):
    agrees(function)


def test_vectorize_keeps_memory_order_and_gives_several_results():
    def apply(a):
        return np.vectorize(lambda item: item + 1)(a.T), np.vectorize(lambda item: (item, int(item)))(a)

    a = np.arange(6.0).reshape(2, 3)
    check(apply, a, interpret=False, stored=False)
    assert tw.jit(apply, target="interpreter")(a)[0].strides == apply(a)[0].strides


def test_a_failed_import_raises():
    def imports():
        from math import nothing  # noqa: F401

    with pytest.raises(ImportError, match="nothing"):
        tw.jit(imports, target="interpreter")()


def test_what_an_enum_reads_is_guarded():
    scale = 2

    class Unit(enum.Enum):
        METRE = 1

        def convert(self, length):
            return length * scale * self.value

        @property
        def factor(self):
            return scale

    compiled = tw.jit(lambda length: (Unit.METRE.convert(length), Unit.METRE.factor))
    assert compiled(1.0) == compiled(1.0) == (2.0, 2)
    scale = 3
    assert compiled(1.0) == (3.0, 3)
    assert compiled.cache_info().variants == 2


def test_asserts_are_skipped_as_python_skips_them():
    script = "import thalweg as tw\ndef f(x):\n    assert x < 0\n    return x\ntw.jit(f, target='interpreter')(1.0)"
    subprocess.run([sys.executable, "-B", "-O", "-c", script], check=True, env=environment())


class Scaled(collections.namedtuple("Scaled", "value")):
    def __new__(cls, value):
        return super().__new__(cls, 2 * value)


@dataclasses.dataclass
class Intercepting:
    value: float

    def __setattr__(self, name, value):
        object.__setattr__(self, name, 2 * value)


class Twice:
    def __set__(self, instance, value):
        instance.__dict__["value"] = 2 * value


class Described(Plain):
    value = Twice()


class Evasive(Plain):
    def __getattribute__(self, name):
        return 7


class Metres(float):
    pass


NO_METRES, QUARTER = Metres(0), fractions.Fraction(1, 4)


async def coroutine():
    pass


class Backwards(NamedTuple):
    first: int
    last: int

    def __iter__(self):
        return iter((self.last, self.first))


@functools.cache
def cached_list():
    return [1, 2]


def grows_after_reversal():
    items = [1, 2]
    backwards = reversed(items)
    items.append(3)
    return list(backwards)


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda: Scaled(1), "cannot make a Scaled"),
        (lambda: Intercepting(1.0), "__setattr__"),
        (lambda: Described(1.0), "descriptor"),
        (lambda: Evasive().value, "__getattribute__"),
        (lambda: bool(NO_METRES), "Metres"),
        (lambda: math.sqrt(QUARTER), "Fraction"),
        (lambda: [at + 1 for at in range(2**64, 2**64 + 2)], "64 bits"),
        (lambda: coroutine().close(), "async"),
        (lambda: list(Backwards(1, 2)), "__iter__"),
        (lambda: cached_list().append(3), "what the cache of `cached_list` holds"),
        (lambda: grows_after_reversal(), "changed size"),
    ],
)
def test_what_would_give_another_answer_is_left_to_python(function, cause):
    check_refused(cause, function)


@pytest.mark.parametrize("target", [None, "interpreter"])
def test_identity_of_arrays(target):
    def compares(a, b):
        made, other = np.zeros(3), np.zeros(3)
        return a is b, a[:] is a, made is other, made is a, made[1:] is made, np.asarray(made) is made

    def picks(a):
        made = np.zeros(3)
        return (made if a[0] > 0 else np.ones(3)) is made

    def chooses(a):
        return (a if a[0] > 0 else np.zeros(3)[1:]) is a

    compiled, ones = tw.jit(compares, target=target, strict=True), np.ones(3)
    for arguments in ((ones, ones), (ones, -ones), (-ones, ones)):
        assert compiled(*arguments) == compares(*arguments)
    check_refused("one array", picks, ones)
    for a in ones, -ones:
        check_regions(chooses, a)


@pytest.mark.parametrize("steps", [2, 3])
def test_identity_of_buffers_that_were_swapped(steps):
    def smooth(u, steps):
        source, target = u, np.empty_like(u)
        for _ in range(steps[0]):
            target[:] = source * 0.5 + 1
            source, target = target, source
        if source is not u:
            u[:] = source
        return source is u

    check_regions(smooth, np.arange(5.0), np.array([steps]))


def test_a_nan_is_found_in_a_list_that_holds_it():
    assert tw.jit(lambda v: v in [1.0, v], target="interpreter")(float("nan")) is True


@pytest.mark.parametrize("resets", [0.0, 1.0])
def test_an_attribute_that_equals_its_class_attribute_is_still_stored(resets):
    class Counter:
        count = 0

    @tw.jit
    def reset(counter, resets):
        if resets > 0:
            counter.count, counter.new = 0, resets
        return counter.count + 1

    counter = Counter()
    assert reset(counter, resets) == 1
    assert vars(counter) == ({"count": 0, "new": 1} if resets else {})
