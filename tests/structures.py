"""Look at what a pass makes: of a function through the pipeline, or of a few nodes that a test lays out."""

import textwrap

from oracle import programs

from thalweg.ir.dtypes import FLOAT64
from thalweg.ir.expressions import Array, Memlet, Read, Value
from thalweg.ir.interface import Interface, Parameter
from thalweg.ir.nodes import Loop, Map, Program, Stage, Tasklet
from thalweg.ir.text import Printer
from thalweg.ir.traversal import bodies, schedule_of, walk
from thalweg.symbolic.polynomial import poly
from thalweg.target import Processor

_SSE2 = frozenset("64bit cmov cx8 sse sse2".split())
_AVX2 = _SSE2 | set("sse3 ssse3 sse4.1 sse4.2 crc32 popcnt avx avx2 fma f16c".split())
PROCESSORS = {
    "sse2": Processor("x86_64-unknown-linux-gnu", "x86-64", _SSE2, 2),
    "avx2": Processor("x86_64-unknown-linux-gnu", "haswell", _AVX2, 4),
    "avx512": Processor(
        "x86_64-unknown-linux-gnu",
        "skylake-avx512",
        _AVX2 | {"avx512f", "avx512bw", "avx512dq", "avx512vl"},
        8,
    ),
    "neon": Processor("aarch64-unknown-linux-gnu", "neoverse-n1", frozenset({"neon"}), 3),
}


def scheduled(function, *arguments, symbolic=False, processor="avx2", after=None):
    """The program after the named pass or the last, for a processor that does not depend on the host."""
    found = programs(function, arguments, symbolic, PROCESSORS[processor])
    return found[after] if after else list(found.values())[-1]


def nodes_of(program, kind, **fields):
    found = (node for node in walk(program.body) if isinstance(node, kind))
    return [node for node in found if all(getattr(node, name) == value for name, value in fields.items())]


def array(name, *shape, dtype=FLOAT64):
    return Array(name, dtype, [poly(size) for size in shape], early=True)


def read(source, *index):
    return Read(source.at(*index))


def store(target, *index, value):
    return Tasklet(target.at(*index), value)


def each(stop, make_body, start=0, kind=Map, name="i"):
    index = Value(name)
    return kind(index, poly(start), poly(stop), tuple(make_body(poly(index))))


def in_order(stop, make_body, start=0, name="i"):
    return each(stop, make_body, start, Loop, name)


def program_of(parameters, *body, overlapping=()):
    made = (Parameter((("argument", at),), p, 0 if p in overlapping else None) for at, p in enumerate(parameters))
    return Program("test", Interface((), (), tuple(made)), body, stage=Stage.LOOPS)


def assert_text(program, expected):
    assert textwrap.dedent("\n".join(Printer().body(program.body, program))) == textwrap.dedent(expected).strip()


def nests(body, around=()):
    """The levels around each store and each vector, outermost first: "loop", "threads" and at last "lanes"."""
    found = set()
    for node in body:
        levels = around
        if isinstance(node, Map | Loop):
            levels += ("threads" if schedule_of(node) == "threads" else "loop",)
        elif isinstance(node, Tasklet) and (node.value.lanes > 1 or isinstance(node.target, Memlet)):
            found.add(" ".join(levels + ("lanes",) * (node.value.lanes > 1)))
        found.update(*(nests(inner, levels) for inner in bodies(node)))
    return found
