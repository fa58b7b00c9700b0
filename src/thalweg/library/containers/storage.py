"""What the containers' composites may do with rows. Nothing here checks its bounds."""

from typing import Any

from thalweg.frontend.state import rows as memory
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import RUN_TIME, RunTime
from thalweg.frontend.state.values import Rows, Site, View, integer, is_static
from thalweg.ir.expressions import AXES
from thalweg.library.emit.arrays import copy_into
from thalweg.library.registry import define
from thalweg.runtime.traces import apart
from thalweg.symbolic.polynomial import ZERO, Poly, poly

_ROWS = (Rows,)


def is_constant(value: Any) -> bool:
    """Whether the value is known when the call is compiled."""
    return False


def as_count(number: int) -> int:
    """The number, which is a length or a position."""
    return number


def scratch(count: int, role: str) -> Any:
    """Rows of a site of their own."""


define(is_constant)(lambda context, value: is_static(value))
define(as_count)(memory.as_count)
define(scratch)(lambda context, count, role: memory.new_rows(context, context.site(role), context.as_index(count)))


@define(method="__len__", of=_ROWS)
def capacity(context: Context, rows: Rows) -> Any:
    memory.require_own(context, rows)
    return memory.as_count(context, integer(rows.words.shape[0]))


@define(method="blank", of=_ROWS)
def blank(context: Context, rows: Rows, count: Any, role: str = "") -> Rows:
    """More of the same site, or of one that goes with it."""
    memory.require_own(context, rows)
    return memory.new_rows(context, Site((rows.site, role)) if role else rows.site, context.as_index(count))


@define(method="__getitem__", of=_ROWS)
def read(context: Context, rows: Rows, place: tuple[Any, str]) -> Any:
    return memory.load(context, rows, context.as_index(place[0]), place[1])


@define(method="set", of=_ROWS, takes_unions=True, passes_on=True)
def write_row(context: Context, rows: Rows, at: Any, column: str, value: Any) -> None:
    context.split(rows, lambda one: memory.store(context, one, context.as_index(at), column, value))


@define(method="move", of=_ROWS)
def move(context: Context, rows: Rows, at: Any, source: Rows, origin: Any) -> None:
    memory.move(context, rows, context.as_index(at), source, context.as_index(origin))


@define(method="clear", of=_ROWS)
def clear(context: Context, rows: Rows, first: Any, end: Any) -> None:
    """Let go of what these rows refer to."""
    if context.restarts.forms.layout(rows.site).references:
        start = context.as_index(first)
        context.loop("row", start, context.as_index(end), lambda at: memory.clear(context, rows, at))


@define(method="copy", of=_ROWS)
def copy(context: Context, rows: Rows, at: Any, source: Rows, origin: Any, count: Any) -> None:
    """So many rows, to where they do not overlap."""
    memory.require_own(context, rows)
    layout = context.restarts.forms.layout(rows.site)
    first, start, size = map(context.as_index, (at, origin, count))
    if layout.references or context.restarts.forms.are_stale:
        context.loop("row", size * 0, size, lambda k: memory.move(context, rows, first + k, source, start + k))
        return

    if layout.width:
        _set_apart(context, _flat(rows, first, size), _flat(source, start, size))


@define(method="zero", of=_ROWS)
def zero(context: Context, rows: Rows) -> None:
    """Rows that hold no references."""
    words = _flat(rows, ZERO, rows.words.shape[0])
    copy_into(context, words, 0) if words.shape[0].constant is not None else _set_apart(context, words, 0)


def _flat(rows: Rows, first: Poly, count: Poly) -> View:
    width = rows.words.shape[1].constant or 1
    return rows.words.view([first + poly(AXES[0]) // width, poly(AXES[0]) % width], [count * rows.words.shape[1]])


def _set_apart(context: Context, target: View, source: Any) -> None:
    """One function serves all sites."""
    context.call(apart, context.importer.own_function(_set_words, None), target, source)


def _set_words(target: Any, source: Any) -> None:
    _assign(target, source)


def _assign(target: Any, source: Any) -> None:
    target[:] = source


@define(_assign)
def _assign_unchecked(context: Context, target: View, source: Any) -> None:
    copy_into(context, target, source.view(AXES[:1], target.shape) if isinstance(source, View) else source)


@define(method="shift", of=_ROWS, composite=True)
def shift(rows: Any, at: int, origin: int, count: int) -> None:
    """So many rows, to where they may overlap."""
    if at < origin:
        for k in range(count):
            rows.move(at + k, rows, origin + k)
    else:
        for k in range(count):
            rows.move(at + count - 1 - k, rows, origin + count - 1 - k)


@define(RunTime, passes_on=True)
def make(context: Context, kind: type, site: Site, *arguments: Any, **fields: Any) -> Any:
    return context.call(
        context.library.member(context.library.methods, RUN_TIME[kind], "__new__"), kind, site, *arguments, **fields
    )
