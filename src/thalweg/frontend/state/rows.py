"""Store values of any type in rows of words and load them again, and reach the fields of a run-time container.

A static container that nothing changes is copied into the row. Any other is boxed, and the row refers to it.
"""

from dataclasses import dataclass, field
from typing import Any, NoReturn

from thalweg.errors import UnsupportedError
from thalweg.frontend.state import given
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.float_identity import note_stored
from thalweg.frontend.state.forms import all_parts
from thalweg.frontend.state.merges import parts_of, rebuilt, replaced, substitute
from thalweg.frontend.state.restarts import BOXED, ONE_OBJECT, Loan
from thalweg.frontend.state.values import (
    Box,
    Buffer,
    Container,
    Function,
    Given,
    Inline,
    Outside,
    Placed,
    Rows,
    Site,
    Text,
    Union,
    View,
    alternatives_of,
    integer,
    is_number,
    python_type,
    type_name,
)
from thalweg.ir.conditions import sizes_are_counts
from thalweg.ir.dtypes import DTYPES, INT64, UINT8, DType, real_dtype
from thalweg.ir.expressions import AXES, Array, Const, Expr, Memlet, Read, Value, apply, convert
from thalweg.ir.interface import Guard, Path
from thalweg.ir.nodes import Allocate, Fetch, Keep, Tasklet
from thalweg.ir.traversal import Substitution
from thalweg.runtime.containers import lending
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly

_LONGEST_COPIED = 8
# No container is longer, so arithmetic on its positions needs no check.
LONGEST = 2**48


class Copied(Placed):
    """A static container in a row. Its other parts are its class, if it is an instance, and its contents."""


@dataclass(frozen=True)
class Foreign:
    """An object of the caller's in a row, with the guards on the way to it."""

    path: Path | None
    identity: int
    value: Any = field(compare=False)
    guards: tuple[Guard, ...] = field(compare=False)


def as_stored(context: Context, value: Any, into: Site | None = None) -> Any:
    """Inner rows become their address and their count, since their width may yet change.

    Copied containers take a site that goes with the one that they are stored `into`, so that they share their words.
    """
    match value:
        case Rows():
            last = as_stored(context, value.of) if isinstance(value, Box) else integer(value.words.shape[0])
            return rebuilt(value, (value.site, value.words.view([0, AXES[0]], [ZERO]), last))
        case Union(tag, alternatives):
            return Union(tag, as_stored(context, alternatives, into))
        case Outside(inner, path) | Function(live=inner, path=path, scope=None):
            return _foreign(context, inner, path)
        case Container(kind, None, site, of) if site:
            restarts, shared = context.restarts, Site((into, kind))
            is_one = any(restarts.is_noted(one, ONE_OBJECT) for one in (site, shared)) or restarts.is_promoted(shared)
            if is_one or context.is_run_time(value) or len(context.contents(value)) > _LONGEST_COPIED:
                restarts.box(site)
            return Copied(kind, (site if of else shared, *as_stored(context, (of, context.contents(value)), shared)))
        case Container() | Function() | Text():
            whose = (
                "one of the caller's" if isinstance(value, Container) and value.origin else f"this {type_name(value)}"
            )
            raise UnsupportedError(f"a container that grows cannot hold {whose}", "Let it hold a position.")
    return value if (parts := parts_of(value)) is None else rebuilt(value, (as_stored(context, p, into) for p in parts))


def _foreign(context: Context, value: Any, path: Path | None) -> Foreign:
    on_the_way = (guard for guard in context.importer.guards if guard.path == (path or ())[: len(guard.path)])
    return Foreign(path, id(value), value, tuple(on_the_way))


def as_loaded(context: Context, value: Any) -> Any:
    if isinstance(value, Foreign):
        context.importer.guards += [guard for guard in value.guards if guard not in context.importer.guards]
        return context.importer.bring(value.value, value.path, "item")
    if isinstance(value, Union):
        return Union(value.tag, as_loaded(context, value.alternatives))
    if (parts := parts_of(value)) is None:
        return value
    loaded = [as_loaded(context, part) for part in parts]
    if not isinstance(value, Copied):
        return rebuilt(value, loaded[:2] if type(value) is Rows else loaded)
    context.state[made := Container(value.kind, None, value.site, loaded[1])] = loaded[2]
    return made


def _unsigned(dtype: DType) -> DType:
    return DTYPES[f"uint{8 * dtype.itemsize}"]


def _as_words(value: Expr) -> list[Expr]:
    if value.dtype.kind == "c":
        return _as_words(apply("real", value)) + _as_words(apply("imag", value))
    bits = value if value.dtype.kind in "biu" else apply("reinterpret", value, dtype=_unsigned(value.dtype))
    return [convert(bits, INT64)]


def _from_words(rows: Rows, at: Poly, word: int, dtype: DType) -> Expr:
    if dtype.kind == "c":
        return apply("complex", *(_from_words(rows, at, word + part, real_dtype(dtype)) for part in range(2)))
    bits = Read(_place(rows, at, word))
    if dtype.kind in "biu" or bits.dtype is dtype:
        return convert(bits, dtype)
    return apply("reinterpret", convert(bits, _unsigned(dtype)), dtype=dtype)


def _place(rows: Rows, at: Poly, word: int) -> Memlet:
    return rows.words.memlet.view([at, word])


def learn(context: Context, site: Site, column: str, stored: Any) -> None:
    """A stored graph has no references."""
    if context.importer.standalone and any(isinstance(part, View) for part in all_parts(stored)):
        raise UnsupportedError("in a graph, a container that grows cannot hold arrays or other containers")
    context.restarts.forms.learn(context.facts, site, column, stored)


def new_rows(context: Context, site: Site, count: Poly) -> Rows:
    layout = context.restarts.forms.layout(site)
    array, references = Array("rows", INT64, [count, poly(layout.width)]), len(layout.references)
    context.emit(Allocate(array, "zeroed" if references else "heap", references))
    context.fresh.add(array)
    return Rows(Rows, (site, View(array.whole)))


def require_own(context: Context, rows: Rows | Given) -> None:
    """The rows are about to change."""
    conversions = context.importer.conversions
    if isinstance(rows, Given):
        conversions.keep_static(path := rows.site.key[0])
        borrow(context, path, only_grows=False)
    if rows.site in map(origin_of, conversions.boxes.values()):
        context.emit(Tasklet(conversions.journal(rows.site.key).at(0, lending.CHANGED), Const(1, INT64)))


def borrow(context: Context, path: Path, only_grows: bool) -> NoReturn:
    """Start again, with a copy of this container of the caller's. One change alone is not worth that."""
    conversions, old = context.importer.conversions, context.restarts.loans.get(path)
    is_worthwhile = old or context.open_loops or context.is_in_function or context.strict
    if not is_worthwhile or context.launch or not conversions.can_lend(path, only_grows):
        raise UnsupportedError("compiled code cannot change this container of the caller's", "Work on a copy.")
    place = old.location if old else context.location
    context.restarts.loans[path] = Loan(_foreign(context, context.importer.found(path), path), place, only_grows)
    context.restarts.restart()


def to_grow(context: Context, items: Any) -> Any:
    """What takes the items that are appended to a list."""
    conversions = context.importer.conversions
    if items in conversions and items.kind is list and items not in conversions.boxes:
        borrow(context, items.origin, only_grows=not conversions.is_read(items))
    return conversions.boxes[items] if items in conversions and items.kind is list else items


def is_lent(context: Context, value: Any) -> bool:
    return isinstance(value, Box) and value in context.importer.conversions.boxes.values()


def holder(context: Context, value: Any) -> Any:
    """The box that has the fields of a container of the caller's, if there is one, and else the value itself."""
    if not isinstance(value, Container) or not (box := context.importer.conversions.boxes.get(value)):
        return value
    if context.restarts.loans[value.origin].only_grows:
        borrow(context, value.origin or (), only_grows=False)
    return box


def _count_use(context: Context, path: Path) -> None:
    if not context.strict:
        count = context.importer.conversions.journal(path).at(0, lending.USES)
        context.emit(Tasklet(count, apply("add", Read(count), Const(1, INT64))))


def store(context: Context, rows: Rows, at: Poly, column: str, value: Any) -> None:
    """The row must be there."""
    forms, stored = context.restarts.forms, as_stored(context, value, rows.site)
    require_own(context, rows)
    learn(context, rows.site, column, stored)
    if context.minds_nans and not all(map(is_number, alternatives_of(stored))):
        note_stored(context, rows.site, all_parts(stored))
    form = (layout := forms.layout(rows.site)).forms[column]
    if (passed := form.passed(context.facts, stored)) is None:
        # Alternatives of one type are one to the form.
        union = next((part for part in all_parts(value) if isinstance(part, Union)), None)
        if union is None:
            raise UnsupportedError(f"a container that grows cannot hold this {type_name(value)}", "Store a copy.")
        context.split(union, lambda one: store(context, rows, at, column, _with(value, union, one)))
        return
    for made in form.definitions:
        word, operand = layout.words[made], passed.get(made)
        if isinstance(made, Array):
            assert operand is None or isinstance(operand, Memlet)
            context.emit(Keep(_place(rows, at, word), operand, forms.group(made)))
            continue
        assert not isinstance(operand, Memlet)
        for offset, bits in enumerate(_as_words(Const(0, made.dtype) if operand is None else operand)):
            context.emit(Tasklet(_place(rows, at, word + offset), bits))


def _with(value: Any, union: Union, alternative: Any) -> Any:
    if value is union or (parts := parts_of(value)) is None:
        return alternative if value is union else value
    return rebuilt(value, (_with(part, union, alternative) for part in parts))


def load(context: Context, rows: Rows | Given, at: Poly, column: str) -> Any:
    """The row must be there, and have been set."""
    if isinstance(rows, Given):
        # A search may take as few steps as a sweep takes many, so only its calls can tell whether the copy pays.
        if context.open_loops > context.open_searches or context.is_in_function or context.strict:
            context.importer.conversions.swept.add(rows.site.key[0])
        elif context.open_searches and not context.importer.standalone:
            _count_use(context, rows.site.key[0])
        return given.read(context, dict(rows.parts[1:])[column], at)
    forms, substitution = context.restarts.forms, Substitution(renew=True)
    layout = forms.layout(rows.site)
    if column not in layout.forms:
        context.fail(IndexError, "nothing has been stored here")
    form = layout.forms[column]
    for value in (made for made in form.definitions if isinstance(made, Value)):
        substitution.bind(value, context.bind(_from_words(rows, at, layout.words[value], value.dtype), column))
    inner = {part.words.memlet.array: part for part in all_parts(form.pattern) if isinstance(part, Rows)}
    known: dict[int, View] = {}
    for made in (made for made in form.definitions if isinstance(made, Array)):
        if own := inner.get(made):
            count = ONE if isinstance(own, Box) else substitution.poly(context.as_index(own.parts[2]))
            if form.has_choices and isinstance(own, Box):
                is_there = apply("not_equal", Read(_place(rows, at, layout.words[made] + 1)), Const(0, INT64))
                count = context.polynomial(is_there)
            array = Array("rows", INT64, [count, poly(forms.layout(own.site).width)])
            known[id(own.words)] = View(array.whole)
        else:
            array = substitution.define(made)
        context.emit(Fetch(array, _place(rows, at, layout.words[made]), forms.group(made), is_rows=made in inner))
        context.facts = sizes_are_counts(context.facts, [array])
    return as_loaded(context, substitute(form.pattern, substitution, known))


def move(context: Context, target: Rows, at: Poly, source: Rows, origin: Poly) -> None:
    """Copy a row to other rows of its site, whatever it holds."""
    require_own(context, target)
    forms = context.restarts.forms
    layout = forms.layout(target.site)
    for made in layout.references:
        unknown, word = Array("moved", UINT8, [ZERO]), layout.words[made]
        context.emit(Fetch(unknown, _place(source, origin, word), forms.group(made), is_rows=True))
        context.emit(Keep(_place(target, at, word), unknown.whole, forms.group(made)))
    for word in range(2 * len(layout.references), layout.width):
        context.emit(Tasklet(_place(target, at, word), Read(_place(source, origin, word))))


def clear(context: Context, rows: Rows, at: Poly) -> None:
    """Let go of all that a row refers to."""
    forms = context.restarts.forms
    for made in (layout := forms.layout(rows.site)).references:
        context.emit(Keep(_place(rows, at, layout.words[made]), None, forms.group(made)))


def new_object(context: Context, kind: type, site: Site, fields: dict[str, Any], of: Any = None) -> Container | Box:
    """A run-time container, or a boxed instance."""
    if not context.restarts.is_promoted((site, BOXED)):
        context.state[made := Container(kind, site=site)] = Buffer(tuple(fields), tuple(fields.values()))
        return made
    own = Site((site, tuple(fields)))
    for name, value in fields.items():
        learn(context, own, name, as_stored(context, value, own))
    box = Box(kind, (own, new_rows(context, own, ONE).words, of))
    for name, value in fields.items():
        store(context, box, ZERO, name, value)
    return box


def boxed_if_needed(context: Context, instance: Any) -> Any:
    """An instance is boxed once it has been set up, and has the attributes that it will always have."""
    if not isinstance(instance, Container) or not context.restarts.is_promoted((instance.site, BOXED)):
        return instance
    box = new_object(context, instance.kind, instance.site, dict(context.state.pop(instance)), instance.of)
    context.state = {key: replaced(value, instance, box) for key, value in context.state.items()}
    return box


def are_one(context: Context, left: Any, right: Any) -> Any:
    """`is`, where one is a box. It shows in whether a word that is written in one changes in the other."""
    if not (isinstance(left, Box) and isinstance(right, Box) and left.site == right.site):
        return False
    store(context, left, ZERO, "is", False)
    store(context, right, ZERO, "is", True)
    return load(context, left, ZERO, "is")


def origin_of(value: Container | Box | Inline) -> Any:
    """The site that made it."""
    return value.site.key[0] if isinstance(value, Box) else value.site


def field_names(context: Context, value: Container | Box | Inline) -> tuple[str, ...]:
    value = holder(context, value)
    return value.site.key[1] if isinstance(value, Box) else context.buffer(value).kind  # type: ignore[no-any-return]


def field_of(context: Context, owner: Container | Box | Inline, name: str) -> Any:
    if isinstance(owner := holder(context, owner), Box):
        if name == "_rows" and is_lent(context, owner):
            _count_use(context, origin_of(owner).key)
        value = load(context, owner, ZERO, name)
    else:
        value = context.buffer(owner).parts[field_names(context, owner).index(name)]
    return as_count(context, value) if owner.of is None and python_type(value) is int else value


def as_count(context: Context, value: Any) -> Any:
    count = context.as_index(value)
    context.facts = context.facts.assume(count, LONGEST - count) if count.constant is None else context.facts
    return integer(count)


def set_field(context: Context, owner: Container | Box | Inline, name: str, value: Any) -> None:
    context.resized.append(origin_of(owner))
    if isinstance(owner := holder(context, owner), Box):
        if is_lent(context, owner):
            require_own(context, Rows(Rows, (origin_of(owner),)))
        store(context, owner, ZERO, name, value)
        return
    fields = dict(zip((held := context.buffer(owner)).kind, held.parts, strict=True))
    require_own(context, fields["_rows"])
    context.state[owner] = Buffer(held.kind, tuple((fields | {name: value}).values()))
