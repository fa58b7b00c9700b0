"""Users' ufuncs. Their rules are evaluated as they are written, and each loop of theirs is a `prange`."""

import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

from thalweg.frontend.evaluation.prange.loops import promised_loop, promised_nest
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.pending_nodes import Region
from thalweg.frontend.state.values import Scalar, View, alternatives_of, is_number, type_name
from thalweg.ir.expressions import AXES, Array, Expr, convert
from thalweg.ir.interface import Path
from thalweg.ir.nodes import Allocate
from thalweg.library.emit.arrays import as_operand, operand_in
from thalweg.library.emit.broadcasting import are_equal, common_shape, result_order, stretch
from thalweg.library.emit.element_loops import element, store
from thalweg.library.emit.scalars import cast
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numpy.elementwise.ufuncs import result_dtype
from thalweg.library.registry import LIBRARY, define
from thalweg.runtime import ufuncs
from thalweg.symbolic.polynomial import ONE, Poly


@LIBRARY.imports("thalweg.api.ufuncs.Ufunc")
def _ufunc(context: Context, ufunc: Any, path: Path | None, name: str) -> Any:
    return context.importer.follow(ufunc, path, ("field", "rule"), name=name)


@LIBRARY.imports(*(f"{ufuncs.__name__}.{kind.__name__}" for kind in (ufuncs.ElementRule, ufuncs.CoreRule)))
def _rule(context: Context, rule: Any, path: Path | None, name: str) -> Any:
    """It is made again as one of the library's own objects, so that its methods need no guards."""
    importer = context.importer
    kernel = importer.follow(rule, path, ("field", "kernel"), name=name)
    settings = (importer.fixed(rule, path, field.name) for field in dataclasses.fields(rule)[1:])
    return context.call(
        importer.bring(type(rule), None, name), kernel, *(importer.bring(s, None, name) for s in settings)
    )


@define(ufuncs.loop_for)
def _loop_for(context: Context, *arguments: Any) -> Any:
    return statically(context, ufuncs.loop_for, *arguments)


@define(ufuncs.over_elements, passes_on=True)
def over_elements(context: Context, kernel: Any, loop: tuple[Any, ...], *arguments: Any) -> Any:
    dtypes, wanted = list(map(supported_dtype, loop[:-1])), None if loop[-1] is None else supported_dtype(loop[-1])
    values = [as_operand(context, argument) for argument in arguments]
    operands = [x if isinstance(x, View) else operand_in(context, x, to) for x, to in zip(values, dtypes, strict=True)]

    def answer(inputs: Sequence[Any]) -> Expr:
        found = context.call(kernel, *(Scalar(convert(x, dtype)) for x, dtype in zip(inputs, dtypes, strict=True)))

        def number(one: Any) -> Any:
            if not is_number(one):
                context.fail(TypeError, f"a vectorized function must return a number, not a {type_name(one)}")
            return Scalar(
                cast(one, result_dtype(*filter(is_number, alternatives_of(found))) if wanted is None else wanted)
            )

        return context.split(found, number).expr  # type: ignore[no-any-return]

    if not (shape := common_shape(context, (x.shape for x in operands if isinstance(x, View)))):
        return Scalar(answer(operands))
    operands = [stretch(context, x, shape, checked=True) if isinstance(x, View) else x for x in operands]
    order = result_order((x.memlet for x in operands if isinstance(x, View)), shape)
    results: list[View] = []

    def trip(positions: list[Poly]) -> None:
        value = answer([element(context, x, positions).expr if isinstance(x, View) else x for x in operands])
        results[:] = [View(Array("t", value.dtype, shape, order=order).whole)]
        context.fresh.add(results[0].memlet.array)
        store(context, results[0], positions, value)

    # Only the body tells the dtype, and the array is allocated before it.
    context.region.append(allocation := Region())
    promised_nest(context, shape, order, trip)
    if not results:
        # It always raises, or there are no elements, and then a trip that is taken back tells the dtype.
        if wanted is None:
            with context.tentative() as take_back:
                promised_loop(context, ONE, lambda index: trip([index] * len(shape)))
                take_back()
        dtype = results[0].dtype if results else result_dtype(*values) if wanted is None else wanted
        return context.allocate(dtype, shape, order)
    allocation.append(Allocate(results[0].memlet.array, location=context.location))
    if len(shape) > 1:
        context.layout_uses.inherited.add(results[0].memlet.array)
    return results[0]


@define(ufuncs.over_cores, passes_on=True)
def over_cores(context: Context, kernel: Any, sizes: tuple[Any, ...], ranks: tuple[int, ...], *arrays: View) -> None:
    shape = tuple(map(context.as_index, sizes))

    def whole(array: View, rank: int) -> View:
        view = stretch(context, array, shape + array.shape[array.ndim - rank :], checked=True)
        is_same = view.ndim == array.ndim and all(map(functools.partial(are_equal, context), view.shape, array.shape))
        return view if is_same else View(view.memlet, writeable=False)

    def core(positions: list[Poly], view: View) -> Any:
        part = view.view([*positions, *AXES[: view.ndim - len(shape)]], view.shape[len(shape) :])
        return part if part.ndim else context.load(part.memlet)

    views = list(map(whole, arrays, ranks))
    promised_nest(
        context, shape, range(len(shape)), lambda at: context.call(kernel, *map(functools.partial(core, at), views))
    )
