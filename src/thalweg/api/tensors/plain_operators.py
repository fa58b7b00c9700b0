"""Make the functions of `thalweg.ops`, and run them on plain arrays.

No result depends on the size of an array. An exact row gives the same whichever way it runs, so its reference serves
until an array is large enough to repay a compile. An inexact row always runs as compiled code.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from thalweg.api.tensors.formulas import Lazy
from thalweg.api.tensors.numpy_calls import elementwise
from thalweg.driver.function import CompiledFunction, jit_for_any_size
from thalweg.ir.dtypes import DType, canonical, kind_of
from thalweg.ir.operators import Operator
from thalweg.ir.public_operators import Loop, PublicOperator, kinds_in_words

_FEWEST_COMPILED = 2**16
# Operands that are not contiguous reach compiled code in copies of this many elements, which stay in the cache.
_BUFFERED = 2**14
_WEAK = (int, float, complex)
_ARRAYS = (np.ndarray, np.memmap)
_UFUNC_METHODS = ("reduce", "accumulate", "reduceat", "outer", "at")


def make_function(operator: PublicOperator) -> Callable[..., Any]:
    call = _call_ufunc if operator.ufunc else _call_row

    def function(*arguments: Any, **keywords: Any) -> Any:
        if any(isinstance(value, Lazy) for value in (*arguments, *keywords.values())):
            return (
                operator.ufunc(*arguments, **keywords)
                if operator.ufunc
                else _on_tensors(operator, function, arguments, keywords)
            )
        with np.errstate(all="ignore"):
            return call(operator, function, arguments, keywords)

    function.__module__, function.__doc__ = "thalweg.ops", _documentation(operator)
    function.__name__ = function.__qualname__ = operator.name
    methods = {name: getattr(operator.ufunc, name) for name in _UFUNC_METHODS if operator.ufunc}
    vars(function).update(methods, __signature__=operator.signature)
    return function


def _on_tensors(operator: PublicOperator, function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    operands, options, target, out = operator.bind(arguments, keywords)
    options |= {"out": out} | ({} if target is None else {"dtype": target})
    if (made := elementwise(function, operands, options)) is NotImplemented:
        raise TypeError(f"{operator.name} cannot take these operands with a tensor")
    return made


def accuracy_in_words(row: Operator) -> str:
    if row.relative:
        return f"relative error 2^{np.log2(row.relative):g}"
    floor = f" of max(abs(result), {row.ulp_floor:g})" if row.ulp_floor else ""
    return f"{row.ulp} ULP{floor}" if row.ulp else "exact"


def _documentation(operator: PublicOperator) -> str:
    summary = f"NumPy's `{operator.ufunc.__name__}`, with its arguments." if operator.ufunc else operator.rows[0].doc
    paragraphs = [summary]
    for row in operator.rows:
        lines = [f"With {name}={value!r}:" for name, value in row.options.items()]
        lines += [] if operator.ufunc or row.doc == summary else [row.doc]
        lines += [f"Computes in: {kinds_in_words(row.kinds)}", f"Accuracy: {accuracy_in_words(row)}"]
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)


def _operand(value: Any) -> Any:
    return value if type(value) in _WEAK else np.asarray(value)


def _kind(value: Any) -> Any:
    return type(value) if type(value) in _WEAK else _native(value.dtype)


def _native(dtype: DType) -> DType:
    return dtype if dtype.isnative else dtype.newbyteorder()


def _call_ufunc(operator: PublicOperator, function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    """Compiled code takes the plain form of an inexact row on real floats, and NumPy takes the rest."""
    ufunc = operator.ufunc
    assert ufunc
    operands, outputs = arguments[: ufunc.nin], [*arguments[ufunc.nin :], *map(_only, keywords.values())]
    is_plain = all(
        type(value) in (*_ARRAYS, *_WEAK, list, tuple) or isinstance(value, np.generic) for value in operands
    )
    is_plain &= len(operands) == ufunc.nin and keywords.keys() <= {"out"} and len(outputs) <= 1
    is_plain &= all(out is None or (type(out) in _ARRAYS and canonical(out.dtype)) for out in outputs)
    if is_plain and not all(row.is_exact for row in operator.rows):
        operands, out = list(map(_operand, operands)), next(iter(outputs), None)
        kinds = list(map(_kind, operands))
        kinds = list(map(np.dtype, kinds)) if all(isinstance(kind, type) for kind in kinds) else kinds
        if all(isinstance(kind, type) or canonical(kind) for kind in kinds):
            dtype = canonical(ufunc.resolve_dtypes((*kinds, None if out is None else out.dtype))[-1])
            if dtype is not None and kind_of(dtype) == "f":
                return _run(Loop(operator.rows[0], dtype, dtype, dtype), function, operands, {}, out)
    return ufunc(*arguments, **keywords)


def _only(out: Any) -> Any:
    return out[0] if isinstance(out, tuple) and len(out) == 1 else out


def _call_row(operator: PublicOperator, function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    operands, options, target, out = operator.bind(arguments, keywords)
    out = _only(out)
    for value in (*operands, out):
        if isinstance(value, np.ndarray) and type(value) not in _ARRAYS:
            raise TypeError(f"{operator.name} does not take a {type(value).__name__}: pass np.asarray of it")
    operands = list(map(_operand if len(operands) > 1 else np.asarray, operands))
    loop = operator.loop(list(map(_kind, operands)), options, target)
    if out is not None:
        if not isinstance(out, np.ndarray):
            raise TypeError("output must be an array")
        operator.require_output(loop.result, _native(out.dtype))
    options = dict(loop.row.options) | ({"dtype": loop.result} if loop.row.rule == "conversion" else {})
    return _run(loop, function, operands, options, out)


def _run(loop: Loop, function: Any, operands: list[Any], options: dict[str, Any], out: Any) -> Any:
    """NumPy's iterator does here what it does in a ufunc: it broadcasts, allocates and handles overlap."""
    # A Python int that does not fit raises here.
    scalars = {at: np.array(value, loop.working) for at, value in enumerate(operands) if not np.ndim(value)}
    arrays = [value for at, value in enumerate(operands) if at not in scalars]
    if out is not None and not out.flags.writeable:
        raise ValueError("output array is read-only")
    dtypes = [*(_native(array.dtype) for array in arrays), loop.result]
    each = ["contig", "aligned", "overlap_assume_elementwise"]
    uses: Any = [*[["readonly", *each]] * len(arrays), ["writeonly", "allocate", "no_broadcast", "no_subtype", *each]]
    iterator: Any = np.nditer(
        [*arrays, np.empty((), loop.result) if out is None and not arrays else out],
        ["external_loop", "buffered", "grow_inner", "zerosize_ok", "copy_if_overlap"],
        uses,
        dtypes,
        casting="unsafe",
        buffersize=_BUFFERED,
    )
    is_compiled = iterator.itersize >= _FEWEST_COMPILED or not loop.row.is_exact_on(loop.working)
    # Scalars stay as they are, so that they promote in compiled code as they have here.
    given = [value[()] if isinstance(value, np.ndarray) and not value.ndim else value for value in operands]
    with iterator:
        for pieces in iterator:
            *inputs, output = pieces if arrays else (pieces,)
            values = [given[at] if at in scalars else inputs.pop(0) for at in range(len(operands))]
            if is_compiled:
                _kernel(function, tuple(dtypes))(*values, out=output, **options)
            else:
                values = [scalars.get(at, value).astype(loop.working, copy=False) for at, value in enumerate(values)]
                output[...] = loop.row.evaluate(np.broadcast_arrays(*values, output)[:-1], loop.computed)
        result = iterator.operands[-1]
    return out if out is not None else result if arrays else result[()]


@functools.cache
def _kernel(function: Any, dtypes: tuple[DType, ...]) -> CompiledFunction:
    return jit_for_any_size(function, f"{function.__name__} of {', '.join(dtype.name for dtype in dtypes)}")
