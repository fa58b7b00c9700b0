"""Describe what rows hold as the shapes from which `runtime.containers.rows` makes Python's objects."""

from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import records
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.forms import Layout
from thalweg.frontend.state.restarts import ONE_OBJECT
from thalweg.frontend.state.rows import Copied, Foreign, as_loaded
from thalweg.frontend.state.values import (
    Borrowed,
    Box,
    Characters,
    Encoded,
    Record,
    Rows,
    Scalar,
    Site,
    Union,
    View,
    integer,
    is_static,
    type_name,
)
from thalweg.ir.dtypes import real_dtype
from thalweg.ir.expressions import Value
from thalweg.runtime.containers.rows import MAY_BE_ARGUMENT, WRITEABLE, Shape

REARRANGED = "rearranged"
"""Noted of sets that may have another order than a new one with their items."""
MERGED = "merged"
"""Noted of sets that are filled otherwise than CPython fills them."""
_ARGUMENTS = "_most", "_factory"


def contents_shape(context: Context, kind: type, site: Site, fields: dict[str, Any]) -> tuple[Any, ...]:
    """A run-time container's first and last positions, its rows, its entries, and the arguments for its class."""
    if kind is set and context.restarts.is_noted(site, REARRANGED):
        raise UnsupportedError("Python could not give this set the order that it should have", "Return it sorted.")
    layout = context.restarts.forms.layout(site)
    item, key, value = (_column(context, layout, name) for name in ("item", "key", "value"))
    hashes = layout.words[layout.forms["hash"].definitions[0]] if "hash" in layout.forms else None
    entries = hashes, item if "_index" not in fields else key if kind is set else ("tuple", key, value)
    return (
        fields.get("_first", 0),
        fields["_end"],
        fields["_rows"],
        entries,
        *(fields[n] for n in _ARGUMENTS if n in fields),
    )


def shape_of_box(context: Context, box: Box, word: int = 0) -> Shape:
    layout, (site, names) = context.restarts.forms.layout(box.site), box.site.key
    if box.of is not None:
        inside = "record", as_loaded(context, box.of), names, *(_column(context, layout, name) for name in names)
        return "box", word, layout.width, inside
    fields = {name: layout.forms[name].pattern for name in names}
    first, end, rows, entries, *arguments = contents_shape(context, box.kind, site, fields)
    bounds, more = ([_shape(context, layout, part) for part in parts] for parts in ((first, end), arguments))
    place = layout.words[rows.words.memlet.array], context.restarts.forms.layout(site).width
    return "box", word, layout.width, ("container", box.kind.__name__, *bounds, *place, entries, *more)


def _column(context: Context, layout: Layout, name: str) -> Shape:
    return _shape(context, layout, layout.forms[name].pattern if name in layout.forms else None)


def _shape(context: Context, layout: Layout, pattern: Any) -> Shape:
    def each(parts: Any) -> tuple[Shape, ...]:
        return tuple(_shape(context, layout, part) for part in parts)

    match pattern:
        case Scalar(expr, is_python):
            (held,) = expr.symbols
            assert isinstance(held, Value)
            word, part = layout.words[held], real_dtype(held.dtype)
            if expr.dtype.kind != "c":
                return "number", word, part, expr.dtype, is_python
            return "complex", *(("number", word + at, part, real_dtype(expr.dtype), is_python) for at in range(2))
        case Union(tag, alternatives):
            assert isinstance(tag.symbol, Value)
            return "choice", layout.words[tag.symbol], *each(alternatives)
        case View(memlet, writeable):
            if any(guard.path[-1][0] == "view" for guard in context.importer.guards):
                raise UnsupportedError("compiled code cannot hand Python a container of tensors that grows")
            array = memlet.array
            flags = WRITEABLE * (writeable is not False) | MAY_BE_ARGUMENT * (pattern.merged != {"view"})
            strides = None if array.is_dense else each(map(integer, array.strides))
            return (
                "array",
                layout.words[array],
                array.dtype,
                flags,
                array.order,
                each(map(integer, array.shape)),
                strides,
            )
        case Characters(_, (View(memlet),)):
            return "string", layout.words[memlet.array], _shape(context, layout, integer(memlet.shape[0]))
        case Box():
            return shape_of_box(context, pattern, layout.words[pattern.words.memlet.array])
        case Encoded(kind, (dtype, storage)):
            return "encoded", _shape(context, layout, storage), dtype, kind.__name__
        case Copied():
            context.restarts.note(pattern.site, ONE_OBJECT)
        case Record(kind, (of, names, *values)) if not isinstance(pattern, Borrowed):
            if not (issubclass(kind, tuple) or records.is_frozen(kind)):
                context.restarts.promote(kind)
            return "record", as_loaded(context, of), names, *each(values)
        case tuple():
            return "tuple", *each(pattern)
    if isinstance(pattern, Rows) or not is_static(pattern):
        raise UnsupportedError(f"compiled code cannot hand Python a container that holds a {type_name(pattern)}")
    return "constant", as_loaded(context, pattern) if isinstance(pattern, Foreign) else pattern
