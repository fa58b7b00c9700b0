"""Fit a graph's interface to the arrays of a call: their class, their strides, and whether they share memory.

Memlets index an array's own axes, so a body means the same whatever the strides of its parameters are, for as long
as each view that leaves a body can still be said with the strides that receive it. A `layout` guard marks an array
whose layout decided which body was made.
"""

import contextlib
from typing import Any

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.effects import effects_of
from thalweg.driver import compiler
from thalweg.driver.binding import MismatchError, OverlapError, StrideError, bind, pass_guards
from thalweg.errors import InvalidGraphError
from thalweg.ir.expressions import Array, Value
from thalweg.ir.interface import Guard, Parameter, Path
from thalweg.ir.nodes import Atomic, Block, FunctionCall, HostCall, Program, Raise, Tasklet
from thalweg.ir.traversal import Substitution, changed, walk_program
from thalweg.ir.validation.interface_rules import ARRAY_CLASSES
from thalweg.ir.validation.validator import validate
from thalweg.runtime.objects import Call, describe, has_order, resolve
from thalweg.runtime.tensors import is_tensor
from thalweg.symbolic.polynomial import Symbol, poly
from thalweg.transforms.calls.inline import with_only_recursion
from thalweg.transforms.calls.link import link


def _with(program: Program, **fields: Any) -> Program:
    return changed(program, interface=program.interface._replace(**fields))


def for_any_caller(program: Program) -> Program:
    """An array must be writeable if the body writes it, whatever the graph says, and otherwise need not be."""
    program = link(program)
    every, aliases = list(walk_program(program)), aliases_of(program)
    stored = effects_of(node for node in every if isinstance(node, Block | Tasklet | Atomic | FunctionCall)).writes
    roots = {root for array in stored for root in aliases.roots(array)}
    written = {parameter.path for parameter in program.interface.parameters if parameter.definition in roots}
    # A write to an array that was read-only became a raise, and Python can see the flag for itself.
    may_tell = {False: any(isinstance(node, Raise | HostCall) for node in every)}
    may_tell[True] = any(isinstance(node, HostCall) for node in every)

    def fitted(guard: Guard) -> Guard:
        if guard.test != "array":
            return guard
        dtype, rank, writeable = guard.expected
        writeable = True if guard.path in written else writeable if may_tell.get(writeable) else None
        return guard._replace(expected=(dtype, rank, writeable))

    return _with(program, guards=tuple(map(fitted, program.interface.guards)))


def for_call(program: Program, call: Call) -> Program:
    """The program with an interface that takes this call. Raises MismatchError if there is none."""
    program = _for_classes(program, call)
    pass_guards(program.interface, call)
    try:
        return _taking(program, call)
    except MismatchError as mismatch:
        misfit = mismatch
    try:
        if all(_keeps_order(program, guard, call) for guard in program.interface.guards):
            validate(relaid := _taking(_for_strides(with_only_recursion(program), call), call))
            return relaid
    except StrideError as remaining:
        misfit = remaining
    except InvalidGraphError:
        pass
    remedy = "The graph depends on how its arrays lie in memory, so pass a copy in the layout that it was made for."
    raise MismatchError(f"{misfit}. {remedy}", misfit.kind)


def _keeps_order(program: Program, guard: Guard, call: Call) -> bool:
    if guard[1:] != ("layout", "order"):
        return True
    array = next(p.definition for p in program.interface.parameters if p.path == guard.path)
    assert isinstance(array, Array)
    return has_order(resolve(guard.path, call), array.order, array.repeating)


def _for_classes(program: Program, call: Call) -> Program:
    """An array may be of another class, or be the view of a tensor."""
    guards: list[Guard] = []
    views: dict[Path, Path] = {}
    for guard in program.interface.guards:
        guards.append(
            guard._replace(path=views.get(guard.path, guard.path)) if guard.test in ("array", "layout") else guard
        )
        if guard.test == "type" and guard.expected in ARRAY_CLASSES:
            with contextlib.suppress(LookupError, AttributeError, TypeError, ValueError):
                found = resolve(guard.path, call)
                if is_tensor(found) or describe(type(found)) in ARRAY_CLASSES:
                    guards[-1] = guard._replace(expected=describe(type(found)))
                if is_tensor(found):
                    views[guard.path] = path = (*guard.path, ("view", None))
                    guards.append(Guard(path, "type", describe(type(resolve(path, call)))))
    parameters = tuple(p._replace(path=views.get(p.path, p.path)) for p in program.interface.parameters)
    return _with(program, guards=tuple(guards), parameters=parameters)


def _taking(program: Program, call: Call) -> Program:
    """The program, with its arrays marked as sharing memory if they do. Raises MismatchError for any other misfit."""
    guarded, written = compiler.with_needed_guards(program)
    try:
        bind(guarded.interface, written, call)
    except OverlapError:
        return with_overlap(program)
    return program


def with_overlap(program: Program) -> Program:
    sharing = (p._replace(overlap=0) if isinstance(p.definition, Array) else p for p in program.interface.parameters)
    return _with(program, parameters=tuple(sharing))


def _for_strides(program: Program, call: Call) -> Program:
    """Each array is dense in the order that it has in this call, or else has strides of any value."""
    interface, substitution = program.interface, Substitution()
    arrays = {p.definition: p.path for p in interface.parameters if isinstance(p.definition, Array)}
    fixed = {guard.path for guard in interface.guards if guard[1:] == ("layout", "strides")}
    kept = {symbol for array in arrays for size in array.shape for symbol in size.symbols}
    kept |= {p.definition for p in interface.parameters if isinstance(p.definition, Value)}
    dropped: set[Symbol] = set()
    for array, path in arrays.items():
        substitution.arrays[array] = relaid = array if path in fixed else _laid_out_as(array, resolve(path, call))
        for old, new in zip(array.strides, relaid.strides, strict=True):
            if old is not new and old.symbol and old.symbol not in kept | dropped:
                dropped.add(old.symbol)
                substitution.polynomials[old.symbol] = new
    spare_group = 1 + max((p.overlap or 0 for p in interface.parameters), default=0)

    def fitted(position: int, parameter: Parameter) -> Parameter:
        if not isinstance(parameter.definition, Array):
            return parameter
        array = substitution.arrays[parameter.definition]
        may_repeat = parameter.overlap is None and not array.is_dense
        return Parameter(parameter.path, array, spare_group + position if may_repeat else parameter.overlap)

    parameters = tuple(fitted(*pair) for pair in enumerate(interface.parameters))
    assumptions = tuple(assumption for assumption in interface.assumptions if dropped.isdisjoint(assumption.symbols))
    return changed(_with(program, parameters=parameters, assumptions=assumptions), body=substitution.body(program.body))


def _laid_out_as(array: Array, value: Any) -> Array:
    if value.flags.c_contiguous:
        return Array(array.name, array.dtype, array.shape, early=True)
    order = sorted(range(value.ndim), key=lambda axis: -abs(value.strides[axis]))
    free = [poly(Value(f"{array.name}_s{axis}", early=True)) for axis in range(value.ndim)]
    strides = None if value.transpose(order).flags.c_contiguous else free
    return Array(array.name, array.dtype, array.shape, strides, order, early=True)
