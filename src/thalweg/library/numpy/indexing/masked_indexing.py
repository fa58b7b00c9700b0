"""Read, write and reduce what one mask selects: in a predicated loop if that can be, else through a list of places."""

from collections.abc import Callable
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.expressions import Const, Expr, Read, Value, apply
from thalweg.ir.operators import identity
from thalweg.library.emit.broadcasting import result_order, stretch
from thalweg.library.emit.element_loops import element, in_order, in_parallel, repeat, snapshot, store, supplier, when
from thalweg.library.emit.history import has_distinct_elements, marked
from thalweg.library.emit.predication import Masked, Packing, Recipe, Row, recipe_for
from thalweg.library.numpy.indexing.masks import count_true, places_of
from thalweg.symbolic.polynomial import ZERO, Poly


def _order(masked: Masked, axes: range) -> list[int]:
    """Some of the view's axes from slow to fast in memory, counted from the first of them."""
    return [axis - axes.start for axis in result_order([masked.view.memlet], masked.view.shape) if axis in axes]


def _free_order(masked: Masked) -> list[int]:
    return _order(masked, range(masked.mask.ndim, masked.view.ndim))


def read_selected(context: Context, masked: Masked) -> View:
    """The selected axis is the slowest in memory, wherever it stands, as it is in NumPy."""
    places, order = places_of(context, masked.mask), _free_order(masked)
    layout = [masked.place, *(axis + (axis >= masked.place) for axis in order)]
    result = context.allocate(masked.view.dtype, masked.spliced(places.total, masked.free), layout)
    with marked(context) as mark, context.parallel(places.total) as rank:
        mark.note, row = Packing(masked, result.memlet), masked.row(places.coordinates(context, rank))
        with in_parallel(context, masked.free, order) as free:
            store(context, result, masked.spliced(rank, free), Read(row.view(free)))
    return result


def _choose(context: Context, is_true: Expr, value: Callable[[], Expr], other: Expr, is_cheap: bool) -> Expr:
    """A cheap value is computed whether or not it is wanted, which leaves one formula."""
    if is_cheap:
        return apply("where", is_true, value(), other)
    otherwise = Scalar(context.bind(other))
    chosen: Scalar = context.branch(context.bind(is_true), lambda: Scalar(context.bind(value())), lambda: otherwise)
    return chosen.expr


def _may_write_all(context: Context, masked: Masked) -> bool:
    """Whether an element that is not selected may be stored again, so that the array can live in a register."""
    return not masked.free and not masked.view.memlet.part and masked.view.memlet.array in context.fresh


def fill_selected(context: Context, masked: Masked, source: Expr | View) -> None:
    """The same values go to each place that the mask picks, so nothing needs counting."""
    view, mask, supply = masked.view, snapshot(context, masked.mask), supplier(context, source, masked.free)

    def trip(positions: list[Poly], _: Any) -> None:
        is_true, free = Read(mask.memlet.view(positions[: mask.ndim])), positions[mask.ndim :]
        if _may_write_all(context, masked):
            store(context, view, positions, apply("where", is_true, supply(free), Read(view.memlet.view(positions))))
        else:
            when(context, context.bind(is_true), lambda: store(context, view, positions, supply(free)))

    in_order(context, view.shape, trip, axes=_order(masked, range(view.ndim)))


def assign_selected(context: Context, masked: Masked, source: View) -> None:
    """The source is a private copy, which may differ from row to row."""
    count = count_true(context, masked.mask)
    source = stretch(context, source, masked.spliced(count, masked.free))
    if recipe := recipe_for(context, source, count, masked):
        _assign_by_recipe(context, masked, recipe)
    else:
        _assign_through_places(context, masked, source)


def _assign_by_recipe(context: Context, masked: Masked, recipe: Recipe) -> None:
    mask = snapshot(context, masked.mask)

    def trip(positions: list[Poly], _: Any) -> None:
        is_true, target = Read(mask.memlet.view(positions)), masked.row(positions)
        if _may_write_all(context, masked):
            value = _choose(
                context, is_true, lambda: Row(context, recipe, positions).value(), Read(target), recipe.is_cheap
            )
            store(context, masked.view, positions, value)
        else:
            when(context, context.bind(is_true), lambda: Row(context, recipe, positions).copy_to(target))

    in_order(context, mask.shape, trip)


def _assign_through_places(context: Context, masked: Masked, source: View) -> None:
    places = places_of(context, masked.mask)

    def copy_row(rank: Poly, _: Any = ()) -> None:
        row = View(masked.row(places.coordinates(context, rank)))

        def copy(free: list[Poly], _: Any) -> None:
            store(context, row, free, element(context, source, masked.spliced(rank, free)).expr)

        in_order(context, masked.free, copy, axes=_free_order(masked))

    if has_distinct_elements(context, masked.view.memlet):
        with context.parallel(places.total) as rank:
            copy_row(rank)
    else:
        repeat(context, ZERO, places.total, copy_row)


def dense_terms(context: Context, operator: str, view: View) -> View | None:
    """For a selection of one axis, terms in the shape of its mask whose reduction is the same."""
    # To multiply by 1 + 0j changes an infinity.
    if view.ndim != 1 or not isinstance(view.shape[0].symbol, Value) or (view.dtype.kind == "c" and operator != "add"):
        return None
    if view.shape[0].symbol.serial < 0 or not (recipe := recipe_for(context, view, view.shape[0])):
        return None
    mask, neutral = recipe.mask, Const(identity(operator, view.dtype), view.dtype)
    terms = context.allocate(view.dtype, mask.shape, order := result_order([mask.memlet], mask.shape))
    with in_parallel(context, mask.shape, order) as positions:
        is_true = Read(mask.memlet.view(positions))
        term = _choose(context, is_true, lambda: Row(context, recipe, positions).value(), neutral, recipe.is_cheap)
        store(context, terms, positions, term)
    return terms
