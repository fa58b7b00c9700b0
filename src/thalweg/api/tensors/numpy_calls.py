"""What each of NumPy's functions does with tensors: join a formula, or run at once.

Element-wise functions and reductions wait. The rest run at once, in NumPy itself on the CPU, where there is nothing
to fuse and so no reason to compile, and through `jit` on a GPU.
"""

import contextlib
import functools
import math
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, cast

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from thalweg.api.tensors import formulas
from thalweg.api.tensors.formulas import Lazy
from thalweg.api.tensors.patterns import FLOAT, Shape, broadcast, common_device, opaque, template_of
from thalweg.errors import UnsupportedError
from thalweg.ir.dtypes import canonical, is_ml_float
from thalweg.runtime.pending import PENDING, settle
from thalweg.runtime.staging import Staging
from thalweg.runtime.tensors import VERSIONED, count_write, is_tensor
from thalweg.runtime.traces import Hole, Template

_REDUCTIONS = {getattr(np, name) for name in "sum prod max min amax amin mean var std any all argmax argmin".split()}
_REDUCTIONS.add(np.count_nonzero)
_ELEMENTWISE = {np.where, np.clip, np.round, np.astype, np.isclose, np.angle, np.sinc}
# These give a formula whose operands are their positional arguments, so that a call's form leads to its template.
_SIMPLE, _SIMPLE_OPTIONS = {*_REDUCTIONS, np.where, np.clip}, frozenset((bool, int, type(None)))
_MOST_TEMPLATES = 1024
_templates: dict[Any, Template] = {}
_PRODUCT = Template(np.asarray, Template(operator.matmul, Hole(0), Hole(1)))
_GATHER, _SCATTER = Template(operator.getitem, Hole(0), Hole(1)), Template(operator.setitem, Hole(0), Hole(1), Hole(2))
_ASSIGNMENT = Template(operator.setitem, Hole(0), ..., Hole(1))
_ABOUT_TYPES = {np.shape, np.ndim, np.size, np.result_type, np.can_cast, np.iscomplexobj, np.isrealobj}
_UFUNC_REDUCTIONS: dict[Any, Any] = {np.add: np.sum, np.multiply: np.prod, np.maximum: np.max, np.minimum: np.min}
_HOLD_NO_MEMORY = (int, float, complex, str, slice, range, type(None), type(...), np.generic, np.dtype)

_quietly: Any = np.errstate(all="ignore")(operator.call)


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """The same tuples, lists and dicts, with all else changed."""
    if type(value) is dict:
        return {key: mapped(item, change) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return getattr(value, "_make", type(value))([mapped(item, change) for item in value])
    return change(value)


def parts_of(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple | list | dict):
        yield from (part for item in (value.values() if isinstance(value, dict) else value) for part in parts_of(item))
    else:
        yield value


def _first_tensor(value: Any) -> Any:
    return next((part for part in parts_of(value) if isinstance(part, Lazy)), None)


def as_operand(value: Any, beside: Any) -> Any:
    """A number, a tensor or a plain array, or NotImplemented. A list goes to the device of the tensor `beside`."""
    if isinstance(value, np.ndarray):
        if type(value) not in (np.ndarray, np.memmap) or canonical(value.dtype) is None:
            return NotImplemented
        return np.asarray(value) if value.ndim else value[()]
    if isinstance(value, np.generic):
        return NotImplemented if canonical(value.dtype) is None else value
    if isinstance(value, Lazy) or type(value) in (bool, int, float, complex):
        return value
    if isinstance(value, int | float | complex):
        return np.asarray(value)[()]
    if is_tensor(value):
        return beside._borrow(value)
    is_numbers = isinstance(value, list | tuple | range) and _fits_a_tensor(array := np.asarray(value))
    return beside._beside(array) if is_numbers else NotImplemented


def with_object(operation: Any, tensor: Any, other: Any, is_reflected: bool = False) -> Any:
    """For what no tensor can hold, such as None. An object may opt out of NumPy's operators, and so of ours."""
    if getattr(type(other), "__array_ufunc__", True) is None:
        return NotImplemented
    own = tensor.download()[() if tensor._term[0].is_scalar else ...]
    answer = _quietly(operation, other, own) if is_reflected else _quietly(operation, own, other)
    return tensor._beside(answer) if _fits_a_tensor(answer) else answer


def update_with_object(operation: Any, tensor: Any, other: Any) -> Any:
    """The same for an operator that works in place."""
    answer = _quietly(operation, own := tensor.download(), other)
    return tensor.upload(own) if answer is own else answer


def may_raise(function: Any, operands: Sequence[Any]) -> bool:
    """Of the element-wise functions, only a power of integers has an error that depends on the data."""
    return (
        function is np.power
        and all(getattr(o, "dtype", np.dtype(type(o))).kind in "biu" for o in operands)
        and (getattr(operands[1], "dtype", np.dtype(bool)).kind == "i")
    )


def into(target: Shape, *shapes: Shape) -> Shape:
    if broadcast(target, *shapes) != target:
        raise ValueError(f"an output of shape {target} cannot take a result of shape {broadcast(target, *shapes)}")
    return target


def elementwise(function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    """NotImplemented if this form of the call cannot be part of a formula."""
    first, options = _first_tensor((arguments, keywords)), dict(keywords)
    out = options.pop("out", None)
    out = out[0] if isinstance(out, tuple) else out

    def converted(value: Any) -> Any:
        is_option = value is None or isinstance(value, np.dtype | type | str)
        return value if is_option else as_operand(value, first)

    given, options = list(map(converted, arguments)), {name: converted(value) for name, value in options.items()}
    if any(value is NotImplemented for value in (*given, *options.values())) or "where" in options:
        return NotImplemented
    if out is None:
        template, operands = template_of(function, given, options, function is np.round)
        made = formulas.record(template, operands, may_raise=may_raise(function, given))
        return NotImplemented if made is None else made
    if not isinstance(target := as_operand(out, first), Lazy | np.ndarray):
        return NotImplemented
    template, operands = template_of(function, given, options, function is np.round, target)
    formulas.write(template, target, operands[1:], into, may_raise(function, given))
    return out


def _reduced(axis: Any, keeps: bool, shape: Shape, *_: Shape) -> Shape:
    axes = range(len(shape)) if axis is None else normalize_axis_tuple(axis, len(shape))
    return tuple(1 if at in axes else size for at, size in enumerate(shape) if keeps or at not in axes)


def _reduction(function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    options = {"ddof" if name == "correction" else name: v for name, v in keywords.items() if v is not None}
    options = mapped(options | dict(zip(["axis"], arguments[1:], strict=False)), _as_int)
    if not 0 < len(arguments) <= 2 or not options.keys() <= {"axis", "keepdims", "dtype", "ddof"}:
        return NotImplemented
    template, operands = template_of(function, arguments[:1], options, ints_are_literal=True)
    if not isinstance(arguments[0], Lazy) or not all(type(operand) is float for operand in operands[1:]):
        return NotImplemented
    if not arguments[0].shape and options.get("axis") is not None:  # type: ignore[attr-defined]
        return NotImplemented
    made = formulas.record(
        template, operands, functools.partial(_reduced, options.get("axis"), bool(options.get("keepdims")))
    )
    return NotImplemented if made is None else made


def _as_int(value: Any) -> Any:
    return int(value) if isinstance(value, np.integer) else value


def call_ufunc(ufunc: np.ufunc, method: str, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    made = NotImplemented
    if method == "__call__" and ufunc.nout == 1 and ufunc.signature is None:
        made = elementwise(ufunc, arguments, keywords)
    elif method == "__call__" and ufunc is np.matmul and not keywords:
        made = product(*arguments)
    elif method == "reduce" and ufunc in _UFUNC_REDUCTIONS and (ufunc.identity is not None or "dtype" not in keywords):
        # `np.max` and `np.min` take no dtype.
        made = _reduction(_UFUNC_REDUCTIONS[ufunc], arguments, keywords | {"axis": keywords.get("axis", 0)})
    return (
        at_once(ufunc if method == "__call__" else getattr(ufunc, method), arguments, keywords)
        if made is NotImplemented
        else made
    )


def product(left: Any, right: Any) -> Any:
    """It runs at once, since it costs too much to risk computing twice."""
    first = _first_tensor((left, right))
    operands = as_operand(left, first), as_operand(right, first)
    if any(operand is NotImplemented for operand in operands):
        return NotImplemented
    common_device([getattr(operand, "device", None) for operand in operands])
    return first.over(formulas.run_now(_PRODUCT, operands))._as_scalar()


def call_function(function: Any, arguments: Sequence[Any], keywords: dict[str, Any], kind: type[Lazy]) -> Any:
    form: Any = None
    if function in _SIMPLE and _SIMPLE_OPTIONS.issuperset(map(type, keywords.values())):
        form = function, len(arguments), *keywords.items(), *map(type, keywords.values())
        if (made := formulas.quickly(_templates.get(form), arguments, kind)) is not None:
            return made
    made = NotImplemented
    if function in _ABOUT_TYPES:
        arguments, keywords = mapped((arguments, keywords), _hollow)
        return function(*arguments, **keywords)
    if function in _REDUCTIONS:
        made = _reduction(function, arguments, keywords)
    elif function in _ELEMENTWISE and (function is not np.where or len(arguments) == 3):
        # Without a copy, the result might be the operand itself.
        is_plain = keywords.get("copy", True) and len(arguments) <= 2 + (function in (np.where, np.clip))
        if is_plain and not _is_identity(function, arguments):
            made = elementwise(function, arguments, keywords)
    if made is NotImplemented:
        return at_once(function, arguments, keywords)
    # None and the bools are part of a template, which then fits no call with a number in their place.
    if form and len(_templates) < _MOST_TEMPLATES and not any(type(a) in (bool, type(None)) for a in arguments):
        if len((pattern := made._term[0]).operands) == len(arguments):
            _templates[form] = pattern.template
    return made


def _is_identity(function: Any, arguments: Sequence[Any]) -> bool:
    """NumPy may round an integer array to that same array."""
    return function is np.round and not (arguments and np.result_type(arguments[0]).kind in "fc")


def _hollow(value: Any) -> Any:
    return (
        np.broadcast_to(np.empty((), value._term[0].dtype), value._term[0].shape) if isinstance(value, Lazy) else value
    )


def at_once(function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    """The function may write its arguments, or give views of them."""
    if PENDING:
        settle()
    owners: list[Any] = []
    others: list[Any] = []
    given = _as_views(arguments, owners, others)
    named = dict(zip(keywords, _as_views(keywords.values(), owners, others), strict=True)) if keywords else {}
    tensors: list[Any] = [owner for owner in owners if isinstance(owner, Lazy)]
    if not tensors:
        raise TypeError(f"{function.__name__} takes tensors alone or in tuples and lists, and not as `like`")
    for tensor in tensors:
        if tensor._term[0].device != "cpu" or is_ml_float(tensor._term[0].dtype):
            device = common_device([each.device for each in tensors])
            with contextlib.suppress(UnsupportedError):
                return _compiled(function, arguments, keywords, tensors[0])
            if device != "cpu":
                return _on_downloads(function, arguments, keywords, tensors)
            break
    answer = _on_loans(function, given, named, tensors) if others else _quietly(function, *given, **named)
    for written in parts_of(_written(function, given, named, answer)) if VERSIONED else ():
        count_write(written)
    # NumPy may answer with a view of another library's array or of a buffer, which others can write.
    return _as_tensors(answer, owners, type(tensors[0]), [True] if others else [])


def _written(function: Any, given: list[Any], named: dict[str, Any], answer: Any) -> list[Any]:
    """The arguments that a call has changed. Wherever `out` stands among the positional ones, it is the answer."""
    outputs = [named.get("out"), *(value for value in given[1:] if value is answer)]
    # A function that gives nothing, as `np.copyto` and `np.add.at` do, has written its first argument.
    is_in_place = answer is None or named.get("overwrite_input")
    if function is np.nan_to_num:
        is_in_place = not named.get("copy", given[1] if len(given) > 1 else True)
    return [outputs, given[:1] or named] if is_in_place else outputs


def _on_loans(function: Any, given: list[Any], named: dict[str, Any], tensors: list[Any]) -> Any:
    """A callback or another library may keep the view that it is handed, so it gets a loan in its place."""
    lent = {id(tensor._view): tensor._lend() for tensor in tensors}
    own = {id(lent[id(tensor._view)]): tensor._view for tensor in tensors}
    given, named = mapped((given, named), lambda part: lent.get(id(part), part))
    return mapped(_quietly(function, *given, **named), lambda part: own.get(id(part), part))


def _as_views(values: Iterable[Any], owners: list[Any], others: list[Any]) -> list[Any]:
    """Each tensor becomes its view. Tensors and ndarrays go to `owners`, and what may hold memory to `others`."""
    made = []
    for value in values:
        if isinstance(value, Lazy):
            owners.append(value)
            # Nothing is pending, so a formula that is left has failed, and raises here.
            value = value._complete() if value._term[0].template else value._view
        elif isinstance(value, np.ndarray):
            owners.append(value)
            if type(value) is not np.ndarray:
                others.append(value)
        elif isinstance(value, (tuple, list)):
            value = getattr(value, "_make", type(value))(_as_views(value, owners, others))
        elif type(value) is dict:
            value = dict(zip(value, _as_views(value.values(), owners, others), strict=True))
        elif not issubclass(value if isinstance(value, type) else type(value), _HOLD_NO_MEMORY):
            others.append(value)
        made.append(value)
    return made


def _fits_a_tensor(value: Any) -> bool:
    return (type(value) is np.ndarray or isinstance(value, np.generic)) and canonical(value.dtype) is not None


def _as_tensors(answer: Any, owners: list[Any], kind: type[Lazy], loans: list[Any]) -> Any:
    """NumPy's answer for the views of `owners`. Its new arrays may be views of each other, and so share `loans`."""
    if not _fits_a_tensor(answer):
        if isinstance(answer, (tuple, list)) or type(answer) is dict:
            return mapped(answer, lambda part: _as_tensors(part, owners, kind, loans))
        # With loans, NumPy was handed none of our own views.
        for owner in () if loans else owners:
            if isinstance(owner, Lazy) and isinstance(answer, np.ndarray) and np.may_share_memory(answer, owner._view):
                owner._give_away()
        return answer
    if isinstance(answer, np.generic):
        return kind.over(np.asarray(answer))._as_scalar()
    for owner in owners:
        if answer is getattr(owner, "_view", owner):
            return owner
    return kind.over(answer, loans) if answer.base is None else kind.among(answer, owners, loans)


def _on_downloads(function: Any, arguments: Sequence[Any], keywords: dict[str, Any], tensors: list[Any]) -> Any:
    """The copies are read-only, since a write to one would be lost. A view of one becomes a view of its tensor."""
    staging = Staging(tensors[0]._home)
    copies = list(map(_frozen, staging.before_call((), *(tensor._complete() for tensor in tensors))))
    arrays = dict(zip(map(id, tensors), copies, strict=True))

    def on_device(part: Any) -> Any:
        if not _fits_a_tensor(part):
            return part
        for tensor, copy in zip(tensors, copies, strict=True):
            if np.may_share_memory(part, copy):
                view = staging.adopt(part)
                view.flags.writeable = tensor._view.flags.writeable
                return tensor._viewed(view)
        return tensors[0]._beside(part)

    given, named = mapped((arguments, keywords), lambda part: arrays[id(part)] if isinstance(part, Lazy) else part)
    return mapped(_quietly(function, *given, **named), on_device)


def _frozen(array: Any) -> Any:
    array.flags.writeable = False
    return array


def _compiled(function: Any, arguments: Sequence[Any], keywords: dict[str, Any], first: Any) -> Any:
    template, operands = template_of(function, arguments, keywords)
    compiled, given = opaque(template, (FLOAT,) * len(operands)).function_for(operands)
    return mapped(compiled(*given), lambda part: first._beside(part) if isinstance(part, np.generic) else part)


def _positions(index: Any, tensor: Any) -> tuple[Any, ...]:
    """Each array among the parts of an index goes to the tensor's device."""
    parts = index if isinstance(index, tuple) else (index,)
    if tensor.device == "cpu":
        return parts
    return tuple(
        tensor._beside(np.asarray(part, None if np.size(part) else np.intp))
        if isinstance(part, list | np.ndarray)
        else part
        for part in parts
    )


def _selected(tensor: Any, mask: Any) -> Shape | None:
    """The shape that a mask picks, if the index is one."""
    if not (isinstance(mask, Lazy) and (pattern := mask._term[0]).dtype == np.bool_ and pattern.shape):
        return None
    if pattern.shape != tensor.shape[: len(pattern.shape)]:
        raise IndexError(f"a mask of shape {pattern.shape} does not fit a tensor of shape {tensor.shape}")
    with formulas.keeping_young():
        view = mask._complete()
        count = int(np.count_nonzero(view if pattern.device == "cpu" else cast(Any, mask)))
    return count, *tensor.shape[len(pattern.shape) :]


def gather(tensor: Any, index: Any) -> Any:
    """For an index that gives a copy."""
    if (shape := _selected(tensor, index)) is None:
        return at_once(operator.getitem, (tensor, _positions(index, tensor)), {})
    return formulas.record(_GATHER, (tensor, index), lambda *_: shape, key=shape)


def _assigned(target: Shape, value: Shape) -> Shape:
    extra = max(len(value) - len(target), 0)
    if math.prod(value[:extra]) != 1 or any(n not in (1, m) for n, m in zip(value[::-1], target[::-1], strict=False)):
        raise ValueError(f"could not broadcast input array from shape {value} into shape {target}")
    return target


def assign(target: Any, value: Any) -> None:
    """`value` is a formula."""
    formulas.write(_ASSIGNMENT, target, [value], _assigned)


def scatter(tensor: Any, index: Any, value: Any) -> None:
    """For an index that is not basic. `value` is a NumPy scalar or a tensor."""
    if (shape := _selected(tensor, index)) is None or np.ndim(value) > len(shape):
        at_once(operator.setitem, (tensor, _positions(index, tensor), value), {})
        return
    if math.prod(_assigned(shape, np.shape(value))):
        formulas.write(_SCATTER, tensor, [index, value], lambda target, *_: target)
