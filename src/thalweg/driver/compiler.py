"""Run the compiler from end to end. It is imported on first need, so that a cached call never loads it."""

import dataclasses
import inspect
import types
from collections.abc import Callable, Set
from typing import Any

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.effects import effects_of
from thalweg.analysis.growth import outgrowing_in
from thalweg.analysis.python_time import python_time
from thalweg.backends.llvm.codegen.kernel import emit_kernel
from thalweg.backends.llvm.codegen.profiling import Counters
from thalweg.backends.llvm.machine import object_file
from thalweg.driver.binding import bind
from thalweg.driver.internal_errors import watched
from thalweg.driver.placement import (
    place,
    refuse_records_and_times,
    with_arrays_for_host_calls,
    with_tensors_for_results,
)
from thalweg.driver.sources import SNAPSHOTS
from thalweg.driver.variants import DeviceCode, Earlier, Native, Observer, Sizes, Variant, symbolic_sizes
from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.evaluation.regions import Span
from thalweg.frontend.evaluation.write_back import COMMIT
from thalweg.frontend.state.importer import Varies
from thalweg.frontend.translation import translate
from thalweg.ir.interface import Formal, Path, is_journal, is_loan, is_state
from thalweg.ir.marks import as_mark
from thalweg.ir.nodes import Block, Definition, ForeignCall, FunctionCall, HostCall, Loop, Map, Program
from thalweg.ir.traversal import changed, walk, walk_program
from thalweg.library.catalogue import LIBRARY
from thalweg.runtime.host import is_listed_pure
from thalweg.runtime.objects import Call
from thalweg.schedule.pipeline import stages
from thalweg.schedule.plan import Plan
from thalweg.target import GPU, host
from thalweg.transforms.calls.link import link
from thalweg.transforms.kernels.barrier_fission import split_at_barriers

# In nanoseconds: a few hundred host calls with little between them.
_BEARABLE_LOSS = 200_000


def specialise(
    call: Call,
    earlier: Earlier,
    strict: bool,
    sizes_vary: Callable[[Path], bool],
    span: Span | None = None,
    target: str | None = None,
) -> tuple[Program, Sizes]:
    """The program for calls like this one, as general as the earlier variants show that it must be."""
    sizes: Sizes = {}

    def varies(path: Path, sample: tuple[int, ...]) -> tuple[bool, ...]:
        answer = (True,) * len(sample) if sizes_vary(path) else symbolic_sizes(earlier, path, sample)
        sizes[path] = tuple(None if symbolic else size for symbolic, size in zip(answer, sample, strict=True))
        return answer

    with watched(call.function.__qualname__):
        return _translated(call, varies, target, strict=strict, span=span), sizes


def _foreign_calls(program: Program) -> list[ForeignCall]:
    return [node for node in walk_program(program) if isinstance(node, ForeignCall)]


def _differentiated(program: Program) -> Program:
    """What the frontend has made, with its barriers and its marks dealt with."""
    program = split_at_barriers(program)
    if not any(map(as_mark, walk_program(program))):
        return program
    from thalweg.schedule.derivatives import differentiate

    return differentiate(program)


def _translated(call: Call, varies: Varies, target: str | None, **options: Any) -> Program:
    """A GPU makes no foreign calls, and so leaves the libraries' routines to host calls, and draws to Python."""
    program = _differentiated(translate(call, LIBRARY, varies, SNAPSHOTS, **options))
    draws = any(is_state(parameter.path) for parameter in program.interface.parameters)
    if (draws or _foreign_calls(program)) and place(program.interface, target).target not in ("cpu", "interpreter"):
        library = dataclasses.replace(LIBRARY, calls_routines=False)
        program = _differentiated(translate(call, library, varies, SNAPSHOTS, **options))
        for node in _foreign_calls(program):
            raise UnsupportedError(f"a GPU cannot call the C function `{node.function}`", location=node.location)
    return program


def rebuild(call: Call, like: Variant, options: dict[str, Any], counters: Counters) -> Variant:
    """The same variant again, with counters."""

    def varies(path: Path, sample: tuple[int, ...]) -> tuple[bool, ...]:
        return tuple(size is None for size in like.sizes.get(path, sample))

    program = _translated(call, varies, options["target"], strict=options["strict"])
    return build(program, options["target"], fastmath=options["fastmath"], counters=counters)


def _is_literal(value: Any) -> bool:
    return all(map(_is_literal, value)) if type(value) is tuple else type(value) in (type(None), bool, int, float, str)


def export(function: types.FunctionType, bound: inspect.BoundArguments, sizes_vary: bool = True) -> Program:
    """A standalone program, whose arguments are the function's own."""
    formals: list[Formal] = []
    has_gap = False
    for name, formal in bound.signature.parameters.items():
        default = (formal.default,) if _is_literal(formal.default) else ()
        # A default that a graph cannot hold is part of the graph, unless this call passes another. An argument
        # in its position must not then be taken for the next one.
        if not (default or formal.default is formal.empty or name in bound.arguments):
            has_gap = True
        elif not has_gap or formal.kind is formal.VAR_KEYWORD:
            formals.append(Formal(name, formal.kind.name, default))
        elif formal.kind in (formal.POSITIONAL_OR_KEYWORD, formal.KEYWORD_ONLY):
            formals.append(Formal(name, "KEYWORD_ONLY", default))
    bound.apply_defaults()
    call = Call(function, [bound.arguments[formal.name] for formal in formals])
    return _differentiated(
        translate(call, LIBRARY, lambda _, sample: (sizes_vary,) * len(sample), SNAPSHOTS, tuple(formals))
    )


def is_trivial(program: Program) -> bool:
    return not any(isinstance(node, Block | Loop | Map | FunctionCall) for node in walk(program.body))


def loses_to_python(program: Program, call: Call) -> bool:
    calls_host = effects_of(program.body).calls_host
    return calls_host and python_time(program, bind(program.interface, frozenset(), call)) < -_BEARABLE_LOSS


def with_needed_guards(program: Program) -> tuple[Program, frozenset[Path]]:
    """The program, and the arrays that it may write."""
    program = link(program)
    found, aliases, interface = effects_of(program.body), aliases_of(program), program.interface
    targets = [*found.writes, *(aliases.kept if found.writes_unknown else ())]
    reached = ({root for array in arrays for root in aliases.roots(array)} for arrays in (targets, found.passes))
    written, passed = (frozenset(p.path for p in interface.parameters if p.definition in roots) for roots in reached)
    guards = []
    for guard in interface.guards:
        # Whether an array is writeable matters only if it is written, or is handed on.
        if guard.test == "array" and guard.expected[2] and guard.path not in written and guard.path not in passed:
            guard = guard._replace(expected=(*guard.expected[:2], None))
        elif guard.test == "array" and guard.path in written and not (found.calls_host or aliases.kept):
            guard = guard._replace(expected=(*guard.expected[:2], True))
        guards.append(guard)
    return changed(program, interface=interface._replace(guards=tuple(guards))), written


def build(
    program: Program,
    target: str | None,
    sizes: Sizes | None = None,
    cause: str = "",
    fastmath: bool = False,
    observe: Observer | None = None,
    counters: Counters | None = None,
    hides_later_trips: bool = False,
    private: Set[Path] = frozenset(),
) -> Variant:
    """`private` are the cells in which a region may leave arrays on a device."""
    program, written = with_needed_guards(with_arrays_for_host_calls(program))
    placement = place(interface := program.interface, target)
    kind = placement.target.partition(":")[0]
    refuse_records_and_times(program, kind)
    plan = Plan(host() if kind in ("cpu", "interpreter") else GPU, fastmath, kind == "cuda", hides_later_trips)
    for location, text in program.remarks:
        plan.note(location, text)
    for call in (calls := [node for node in walk(program.body) if isinstance(node, HostCall)]):
        name = call.function.lstrip(".").removeprefix("builtins.")
        plan.note(
            call.location, "stored at once, in case what follows fails" if name == COMMIT else f"host call: {name}"
        )
    is_pure = not _reads_own_writes(program, written) and all(is_listed_pure(call.function) for call in calls)
    is_pure &= all(node.is_pure for node in _foreign_calls(program))
    growing: list[Location] = []
    code: Native | Program = (program := with_tensors_for_results(program))
    if kind != "interpreter":
        with watched(program.name) as progress:
            passes = dict(stages(program, plan, progress.starts))
            *_, scheduled = passes.values()
            growing += () if is_pure else outgrowing_in(scheduled)
            progress.starts("generate code", scheduled)
            if kind == "cpu":
                assembly, layout = emit_kernel(scheduled, _definitions(scheduled, written), plan.processor, counters)
                code = Native(assembly, object_file(assembly, plan.processor), layout)
            else:
                from thalweg.schedule.gpu.crossings import overwritten_arrays, with_crossings

                overwritten = overwritten_arrays(passes["inline"])
                crossed = with_crossings(scheduled, placement.on_host, written, overwritten, placement.stays, private)
                code = _for_device(crossed, aliases_of(scheduled), placement.target, written, counters)
        # What an observer raises is its own, and no fault of the compiler.
        if observe:
            observe(scheduled)
    return Variant(
        interface, written, code, tuple(plan.notes), sizes or {}, cause, program.name, is_pure, tuple(growing)
    )


def _reads_own_writes(program: Program, written: frozenset[Path]) -> bool:
    """If not, Python can run a call from its start after part of the program has run."""
    written = frozenset(path for path in written if not is_loan(path) and not is_state(path))
    targets = [p.definition for p in program.interface.parameters if p.path in written]
    reads = effects_of(program.body).reads
    return any(map(is_journal, written)) or aliases_of(program).any_share(targets, reads)  # type: ignore[arg-type]


def schedule(program: Program) -> Program:
    """For this processor."""
    with watched(program.name) as progress:
        return list(stages(program, Plan(host()), progress.starts))[-1][1]


def _definitions(program: Program, paths: frozenset[Path]) -> set[Definition]:
    return {parameter.definition for parameter in program.interface.parameters if parameter.path in paths}


def _for_device(
    program: Program, aliases: Aliases, device: str, written: frozenset[Path], counters: Counters | None
) -> Native:
    from thalweg.backends.gpu.host import emit_program

    dialect, targets = device.partition(":")[0], _definitions(program, written)
    assembly, layout, source, constants = emit_program(program, targets, aliases, dialect, host(), counters)
    on_device = DeviceCode(device, str(source), source.names, constants)
    return Native(assembly, object_file(assembly, host()), layout, on_device)
