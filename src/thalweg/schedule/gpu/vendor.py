"""Hand a large, plain matrix product to the vendor's library."""

from typing import cast

from thalweg.ir.dtypes import INT32, limits
from thalweg.ir.expressions import AXES, Apply, Expr, Memlet, Read, all_of, compare
from thalweg.ir.interface import Result
from thalweg.ir.nodes import HostCall, Map, Tasklet
from thalweg.symbolic.polynomial import ZERO, poly
from thalweg.transforms.products.recognition import Product

MULTIPLY = "thalweg.backends.gpu.cublas.multiply"
# Below this in any size, the way through Python costs more than the library gains.
_LEAST_SIZE = 256


def _as_matrix(element: Memlet, down: Map, across: Map, others: Map) -> Memlet | None:
    if others.index in element.symbols or element.part:
        return None
    places = {level.index: level.start + axis for level, axis in zip((down, across), AXES, strict=False)}
    view = Memlet(element.array, tuple(i.substitute(places) for i in element.indices), (down.extent, across.extent))
    return view if view.is_strided and poly(view.dtype.itemsize) in view.strides() else None


def as_vendor_call(found: Product) -> tuple[Expr, HostCall] | None:
    """The call, and the test of sizes and strides that it needs."""
    rows, columns, depth = found[:3]
    if not isinstance(depth, Map) or found.before or found.is_triangular or len(found.totals) > 1:
        return None
    match depth.body, found.after, [*found.lefts.values()], [*found.rights.values()], found.updates[0]:
        case _, (Tasklet(Memlet() as target, total),), [Read(left)], [Read(right)], Apply("multiply_add", operands):
            is_plain = total is depth.results[0] and {*operands} == {*found.lefts, *found.rights, *found.totals}
        case _:
            return None
    views = [_as_matrix(left, rows, depth, columns), _as_matrix(right, depth, columns, rows)]
    views.append(_as_matrix(target, rows, columns, depth))
    if not is_plain or None in views:
        return None
    tests = [compare("less_equal", _LEAST_SIZE, level.extent) for level in (rows, columns, depth)]
    tests += (compare("less_equal", level.extent, limits(INT32)[1]) for level in (rows, columns, depth))
    for view in (matrices := cast(list[Memlet], views)):
        size = view.dtype.itemsize
        fast = view.strides().index(poly(size))
        stride = view.strides()[1 - fast]
        tests += compare("less_equal", view.shape[fast] * size, stride), compare("equal", stride % size, ZERO)
        tests.append(compare("less_equal", stride, limits(INT32)[1]))
    given = Result("tuple", None, tuple(Result("array", at) for at in range(3)))
    arguments = Result("tuple", None, (given, Result("dict")))
    return all_of(*tests), HostCall(MULTIPLY, tuple(matrices), arguments, writes=True, location=depth.location)
