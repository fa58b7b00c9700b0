"""Change a list, a dict or a set of the caller's: copy it in at the start, and write it back however the program ends.

The copy is a box that lies in a journal (`runtime.containers.lending`), where Python finds it after a failure too. A
list that is only appended to is not copied in.
"""

from collections.abc import Iterator
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.results import HEAP, recipe_of
from thalweg.frontend.evaluation.row_shapes import MERGED, shape_of_box
from thalweg.frontend.state import rows
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.float_identity import minding_nans
from thalweg.frontend.state.table import RunTime
from thalweg.frontend.state.values import Box, Container, Site, View
from thalweg.ir.interface import Result, called
from thalweg.runtime.containers import lending
from thalweg.symbolic.polynomial import ZERO


def copy_in(context: Context) -> None:
    """All that an earlier evaluation found to be changed."""
    conversions = context.importer.conversions
    for path, loan in context.restarts.loans.items():
        given, context.location = rows.as_loaded(context, loan.container), loan.location
        if given not in conversions:
            raise UnsupportedError("compiled code cannot copy the items of this container", "Pass an array.")
        fields = {"_finger": 0} if given.kind is set else conversions.settings(given)
        own = context.call(RunTime, given.kind, Site(path), **fields)
        if conversions.has_items(given) and not loan.only_grows:
            with minding_nans(context, not conversions.is_lent_heap(path)):
                context.inline(_fill, own, given)
        if given.kind is set:
            context.restarts.note(Site(path), MERGED)
        held = context.state.pop(own)
        box = Box(given.kind, (Site((Site(path), held.kind)), View(conversions.journal(path).whole), None))
        for name, value in zip(held.kind, held.parts, strict=True):
            rows.learn(context, box.site, name, rows.as_stored(context, value))
        for name, value in zip(held.kind, held.parts, strict=True):
            rows.store(context, box, ZERO, name, value)
        conversions.boxes[given] = box
        context.importer.note_change(path)


def _fill(own: Any, given: Any) -> None:
    if isinstance(own, dict):
        for key, value in given.items():
            own[key] = value
    elif isinstance(own, set):
        for key in given:
            own.add(key)
    else:
        own.extend(given)


def settlements(context: Context) -> Iterator[Result]:
    """What is to be done at each exit."""
    conversions = context.importer.conversions
    for container, box in conversions.boxes.items():
        yield _giving_back(context, container, box)
    for path, journal in conversions.accounts():
        loan = context.restarts.loans.get(path)
        copied = Result("literal", ()) if loan and loan.only_grows else Result("object", path)
        yield called(lending.charge, Result("object", journal), Result("literal", journal[0][1]), copied)


def _giving_back(context: Context, container: Container, box: Box) -> Result:
    path, loan = container.origin or (), context.restarts.loans[container.origin]
    context.location = loan.location
    *outer, (name, _, first, end, word, width, entries, *_) = shape_of_box(context, box)
    as_list = *outer, (name, "list", first, end, word, width, entries)
    return called(
        lending.give_back,
        Result("object", context.importer.conversions.journal_path(path)),
        Result("object", path),
        Result("literal") if loan.only_grows else Result("object", (*path, ("copy", None))),
        recipe_of(context, as_list),
        Result("literal", len(context.restarts.forms.layout(box.site).references)),
        HEAP,
    )
