"""Python's operators, sent to whichever of Python and NumPy would handle them."""

import functools
import itertools
import operator
import sys
import types
from collections.abc import Iterable
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import records
from thalweg.frontend.evaluation.iteration import DICT_VIEWS, unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.restarts import ONE_OBJECT
from thalweg.frontend.state.rows import are_one
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import (
    ONE_PASS,
    Box,
    Characters,
    Container,
    Outside,
    Scalar,
    Structure,
    View,
    is_named_tuple,
    is_number,
    is_python_number,
    is_static,
    python_scalar,
    python_type,
    type_name,
)
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import FALSE, TRUE, Const, Expr, apply, compare, from_poly
from thalweg.library.containers import dicts, matching, sequences, sets, strings
from thalweg.library.containers.storage import is_constant
from thalweg.library.numbers.arithmetic import arithmetic, statically
from thalweg.library.numpy.elementwise.ufuncs import call_ufunc
from thalweg.library.python import list_methods
from thalweg.library.python.built_ins import static_key
from thalweg.library.python.text import text_of
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import product

# A list that is repeated more often is built by a loop.
_LONGEST_REPEATED = 12
_MOST_STATIC_BITS = 2**16
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
_UFUNCS = {
    "add": np.add, "sub": np.subtract, "mul": np.multiply, "truediv": np.divide, "floordiv": np.floor_divide,
    "mod": np.remainder, "pow": np.power, "lshift": np.left_shift, "rshift": np.right_shift, "and_": np.bitwise_and,
    "or_": np.bitwise_or, "xor": np.bitwise_xor, "eq": np.equal, "ne": np.not_equal, "lt": np.less,
    "le": np.less_equal, "gt": np.greater, "ge": np.greater_equal, "neg": np.negative, "pos": np.positive,
    "invert": np.invert, "abs": np.absolute,
}  # fmt: skip


def _is_collection(value: Any) -> bool:
    return python_type(value) in (tuple, list)


def _is_vast(name: str, left: Any, right: Any = 0) -> bool:
    """Whether an integer could take minutes to work out, on a path that may never run."""
    are_integers = type(left) is type(right) is int
    return name in ("pow", "lshift") and are_integers and abs(left) > (name == "pow") and right > _MOST_STATIC_BITS


def _equal_fields(is_one: bool, mine: Any, theirs: Any, is_negated: bool) -> Any:
    """Since Python 3.13 a dataclass answers with what its last comparison gave, and not as a tuple would."""
    same = True
    if not is_one:
        for left, right in zip(mine, theirs, strict=True):
            same = same and left == right
    return not same if is_negated else same


def _equal_by_method(method: Any, other: Any, is_negated: bool, if_declined: bool) -> Any:
    answer = method(other)
    if isinstance(answer, types.NotImplementedType):
        return if_declined
    return not answer if is_negated else answer


def _equal_to_none_or_text(context: Context, name: str, left: Any, right: Any) -> Any:
    """Only an instance of the user's own class can equal None, or a string, without being one."""
    instance, other = (left, right) if records.is_instance(context, left) else (right, left)
    for method in (name, "eq") if records.is_instance(context, instance) else ():
        if records.has_written_method(python_type(instance), f"__{method}__"):
            bound = records.member(context, instance, f"__{method}__")
            return context.inline(_equal_by_method, bound, other, method != name, name == "ne")
    return name == "ne"


def _operate(name: str, context: Context, *values: Any) -> Any:
    if len(values) != _UFUNCS[name].nin:
        context.fail(TypeError, f"{name} expected {_UFUNCS[name].nin} arguments, got {len(values)}")
    if name == "or_":
        # The user's classes make a union as those of the library do.
        values = tuple(v.value if isinstance(v, Outside) and isinstance(v.value, type) else v for v in values)
    values = tuple(unroll(context, value) if is_named_tuple(value) else value for value in values)
    if name in _COMPARISONS and python_type(values[0]) is python_type(values[1]):
        method = "__eq__" if name == "ne" else f"__{name}__"
        compared: tuple[Any, ...] = tuple(records.compared_fields(context, value, method) for value in values)
        if compared[0] is not None and method == "__eq__" and sys.version_info >= (3, 13):
            return context.inline(_equal_fields, values[0] is values[1], *compared, name == "ne")
        values = values if compared[0] is None else compared
    if python_type(values[0]) is complex and python_type(values[-1]) is np.float64 and name[0] not in "lg":
        # To Python's complex a float64 is a float, so NumPy is never asked.
        values = (values[0], python_scalar(values[-1].expr))
    if is_static(values) and not _is_vast(name, *values):
        return statically(context, getattr(operator, name), *values)
    if any(isinstance(value, Characters) for value in values) and name != "mod":
        return strings.operate(context, name, *values)
    if name in ("add", "mod") and python_type(values[0]) is str:
        return text_of(getattr(operator, name), context, *values)
    if any(records.is_opaque(context, value) for value in values) or (
        any(isinstance(value, Outside) for value in values) and None not in values
    ):
        raise NoLoweringError("this operator on a Python object")
    if any(value is None or isinstance(value, str) for value in values):
        if name in ("eq", "ne") and not any(isinstance(value, View) for value in values):
            return _equal_to_none_or_text(context, name, *values)
        if name not in ("eq", "ne", "mod", "mul"):
            context.fail(TypeError, f"unsupported operand types: {' and '.join(map(type_name, values))}")
    if all(map(is_python_number, values)):
        return arithmetic(context, _UFUNCS[name].__name__, *values)
    kinds = set(map(python_type, values))
    if kinds == {set} and len(values) == 2:
        return context.inline(sets.operate, name, *values)
    if len(values) == 2 and all(issubclass(kind, dict) for kind in kinds) and name in ("eq", "ne", "or_"):
        return _on_dicts(context, name, *values)
    if any(map(_is_collection, values)) and not any(isinstance(value, View) for value in values):
        return _on_collections(context, name, *values)
    if not any(issubclass(python_type(value), ARRAYS) for value in values):
        raise NoLoweringError(f"this operator on a {type_name(values[0])}")
    if name == "pow" and isinstance(values[0], View) and values[0].dtype is BOOL and python_type(values[1]) is int:
        return context.inline(_power_of_bools, *values)
    return call_ufunc(context, _UFUNCS[name], *values)


def _on_dicts(context: Context, name: str, left: Any, right: Any) -> Any:
    if name != "or_":
        return context.call(operator.eq, context.inline(dicts.are_equal, left, right), name == "eq")
    if python_type(left) is not dict or python_type(right) is not dict:
        raise NoLoweringError("`|` on this kind of dict")
    return context.inline(dicts.merged, left, right)


def _power_of_bools(base: Any, exponent: int) -> Any:
    """NumPy's short cut for a square has another dtype than its power."""
    return np.square(base) if exponent == 2 else np.power(base, exponent)


def _first_difference(test: Any, left: Any, right: Any) -> Any:
    for mine, theirs in zip(left, right):  # noqa: B905
        if mine != theirs:
            matching.require_distinct(mine, theirs)
            return test(mine, theirs)
    return test(len(left), len(right))


def _repeated(items: list[Any], count: int) -> list[Any]:
    if is_constant(len(items)) and len(items) == 1:
        return list(itertools.repeat(items[0], count))
    return [item for _ in range(count) for item in items]


def _on_collections(context: Context, name: str, left: Any, right: Any = None) -> Any:
    if name == "mul":
        items, count = (left, right) if _is_collection(left) else (right, left)
        sample = context.assumptions.sample(from_poly(size := context.as_index(count)))
        is_long = sample is None or size.constant is None or sample > _LONGEST_REPEATED
        if python_type(items) is list and (is_long or context.is_run_time(items)):
            return context.inline(_repeated, items, count)
        made = unroll(context, items) * context.static_integer(count, "the number of repeats")
        return made if isinstance(items, tuple) else context.container(list, made)
    if name in ("lt", "le", "gt", "ge") and python_type(left) is python_type(right):
        return context.inline(_first_difference, getattr(operator, name), left, right)
    if name in ("eq", "ne") and python_type(left) is not python_type(right):
        if all(_is_collection(value) or is_python_number(value) for value in (left, right)):
            return name == "ne"
    if (
        name in ("eq", "ne")
        and python_type(left) is python_type(right)
        and any(map(context.is_run_time, (left, right)))
    ):
        return context.call(operator.eq, context.inline(sequences.are_equal, left, right), name == "eq")
    if name in ("add", "eq", "ne") and python_type(left) is python_type(right):
        mine, theirs = unroll(context, left), unroll(context, right)
        if name == "add":
            return mine + theirs if isinstance(left, tuple) else context.container(list, mine + theirs)
        equal = _matches(context, zip(mine, theirs, strict=True), every=True) if len(mine) == len(theirs) else FALSE
        return python_scalar(equal if name == "eq" else apply("invert", equal))
    raise UnsupportedError("this operator is not supported for tuples and lists", "Convert them with np.array.")


@define(matching.matches)
def _match_in_a_search(context: Context, left: Any, right: Any) -> Any:
    if type(left) is type(right) is tuple and len(left) == len(right):
        return python_scalar(_matches(context, zip(left, right, strict=True), every=True, minds_nans=False))
    return python_scalar(_match(context, left, right, minds_nans=False))


def _match(context: Context, left: Any, right: Any, minds_nans: bool = True) -> Expr:
    """Equality of the items of collections, for which being one object is enough."""
    if left is right and not isinstance(left, Scalar):
        return TRUE
    if minds_nans:
        context.call(matching.require_distinct, left, right)
    return context.truth(context.call(operator.eq, left, right))


def _compares_harmlessly(value: Any) -> bool:
    if isinstance(value, tuple):
        return all(map(_compares_harmlessly, value))
    return is_number(value) or is_static(value)


def _matches(context: Context, pairs: Iterable[tuple[Any, Any]], every: bool, minds_nans: bool = True) -> Expr:
    """Whether every pair matches, or else any. One that may raise, or run a method, waits for those before it."""
    so_far: Expr = Const(every, BOOL)
    decided, row = Const(not every, BOOL), "bitwise_and" if every else "bitwise_or"
    for pair in pairs:
        if not _compares_harmlessly(pair):
            arms = (lambda: python_scalar(_match(context, *pair, minds_nans)), lambda: not every)  # noqa: B023
            so_far = context.truth(context.branch(so_far, *(arms if every else arms[::-1])))
        elif (match := _match(context, *pair, minds_nans)) is decided:
            return decided
        else:
            so_far = apply(row, so_far, match)
    return so_far


def _operate_in_place(name: str, context: Context, target: Any, value: Any) -> Any:
    if isinstance(target, View):
        return call_ufunc(context, _UFUNCS[name], target, value, out=target)
    if isinstance(target, Characters) or (isinstance(target, str) and isinstance(value, Characters)):
        raise UnsupportedError("only Python grows a string in place", "Append to a list, and join that.")
    if python_type(target) is dict and name == "or_":
        context.call(dict.update, target, value)
        return target
    if python_type(target) is set is python_type(value):
        return context.inline(sets.operate_in_place, name, target, value)
    # An array takes the operator over from a list.
    if python_type(target) is list and name in ("add", "mul") and not isinstance(value, View):
        if name == "add":
            context.call(list.extend, target, value)
        else:
            if context.is_run_time(repeated := _operate(name, context, target, value)):
                context.promote(target)
            context.set_contents(target, unroll(context, repeated))
        return target
    return _operate(name, context, target, value)


for _name in _UFUNCS:
    define(getattr(operator, _name), passes_on=_name in ("add", "mod"))(functools.partial(_operate, _name))
    if _in_place := getattr(operator, "i" + _name.rstrip("_"), None):
        define(_in_place, passes_on=_name == "add")(functools.partial(_operate_in_place, _name))
define(abs)(functools.partial(_operate, "abs"))


@define(pow)
def power(context: Context, base: Any, exp: Any, mod: Any = None) -> Any:
    if mod is not None:
        raise NoLoweringError("pow() with a modulus")
    return context.call(operator.pow, base, exp)


@define(bool, operator.truth)
def truth(context: Context, value: Any = False) -> Any:
    if isinstance(value, View):
        is_single = compare("equal", product(value.shape), 1)
        context.check(is_single, ValueError, "the truth value of an array is ambiguous unless it has one element")
        value = context.load(value.memlet.view([0] * value.ndim))
    if isinstance(value, Scalar):
        return python_scalar(
            value.expr if value.dtype is BOOL else apply("not_equal", value.expr, Const(0, value.dtype))
        )
    if records.is_instance(context, value):
        if hasattr(python_type(value), "__bool__"):
            raise NoLoweringError(f"the truth of a {type_name(value)}")
        return truth(context, context.call(len, value)) if hasattr(python_type(value), "__len__") else True
    if isinstance(value, Container) or python_type(value) in (range, *DICT_VIEWS.values()):
        return truth(context, context.call(len, value))
    return bool(value)


def _one_array(context: Context, left: View, right: View) -> bool:
    """`is` for two views that are not one."""
    if left.origin and right.origin:
        return context.importer.are_one(left.origin, right.origin)
    plain = [view.memlet.array in context.fresh or view.memlet.array.serial < 0 for view in (left, right)]
    if (left.origin and not plain[1]) or (right.origin and not plain[0]):
        raise NoLoweringError("`is` between arrays")
    are_alike = left.dtype is right.dtype and left.ndim == right.ndim
    if are_alike and (not all(plain) or left == right):
        raise UnsupportedError("compiled code cannot tell whether these are one array", "Keep a flag that says so.")
    return False


@define(operator.is_, passes_on=True)
def identical(context: Context, left: Any, right: Any) -> Any:
    if python_type(left) is not python_type(right):
        return False
    if python_type(left) is bool:
        return _operate("eq", context, left, right)
    if left is right and not is_number(left):
        return True
    if isinstance(left, View) and isinstance(right, View):
        return _one_array(context, left, right)
    if isinstance(left, Box) or isinstance(right, Box):
        return are_one(context, left, right)
    for container in (value for value in (left, right) if isinstance(value, Container)):
        context.restarts.note(container.site, ONE_OBJECT)
    if (
        isinstance(left, Outside | Container)
        and isinstance(right, Outside | Container)
        and None in (getattr(left, "origin", 0), getattr(right, "origin", 0))
    ):
        return False
    if isinstance(left, Outside) and isinstance(left.value, type):
        return left.value is getattr(right, "value", right)
    if is_static((left, right)) and not isinstance(left, int | float | str | tuple):
        return False
    raise UnsupportedError(f"`is` between two {type_name(left)}s is not supported in compiled code", "Compare values.")


@define(operator.contains)
def contains(context: Context, collection: Any, item: Any) -> Any:
    if is_static((collection, item)):
        return statically(context, operator.contains, collection, item)
    if isinstance(collection, View):
        return truth(context, context.call(np.any, call_ufunc(context, np.equal, collection, item)))
    if isinstance(collection, Structure) and collection.kind is range and python_type(item) is int:
        return context.inline(_in_range, item, *collection.parts)
    if isinstance(collection, str) and isinstance(item, Characters):
        return context.inline(strings.contains, collection, item)
    if isinstance(collection, str):
        raise NoLoweringError("a search for a string that is known only at run time")
    if isinstance(collection, Structure) and collection.kind is DICT_VIEWS["keys"]:
        return context.call(operator.contains, collection.parts[0], item)
    if python_type(collection) is dict:
        item = (
            static_key(context, collection, item) if is_number(item) or isinstance(item, tuple | Characters) else item
        )
    elif python_type(collection) in (*ONE_PASS, *DICT_VIEWS.values()):
        return context.inline(list_methods.contains, collection, item)
    candidates = unroll(context, collection)
    if any(candidate is item for candidate in candidates) and is_number(item):
        return True  # Python asks for identity first, so even a NaN is found.
    if is_static((candidates, item)):
        return statically(context, operator.contains, candidates, item)
    return python_scalar(_matches(context, ((candidate, item) for candidate in candidates), every=False))


def _in_range(item: int, start: int, stop: int, step: int) -> bool:
    return (start <= item < stop if step > 0 else stop < item <= start) and (item - start) % step == 0
