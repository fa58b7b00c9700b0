"""Expand `Nonzero`: pack the mask into words, add up their bits, and let threads list the bits that are set."""

from collections.abc import Sequence

from thalweg.errors import Location
from thalweg.ir.dtypes import BOOL, FLOAT64, INT64, UINT64
from thalweg.ir.expressions import Array, Const, Expr, Memlet, Read, Value, apply, compare, convert, from_poly
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Nonzero, Operand, Reduction, Tasklet, Yield
from thalweg.ir.traversal import changed, inside_out
from thalweg.library.emit.element_loops import unravelled
from thalweg.library.emit.ordered_nests import Space, element_of
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, maximum, minimum, poly, product

_WORD = 64


def expand_nonzero(node: Nonzero, mask: Operand, table: Memlet) -> Body:
    """A count that is not the mask's gives rows that mean nothing, but no fault."""
    places, shape = Array("places", INT64, table.shape[:1]), node.shape[: node.rank]
    ranks = Space(places.shape, [0], node.location)
    cleared = ranks.nest((Tasklet(places.at(*ranks.at), Const(0, INT64)),))
    filled = fill_table(table, places, [maximum(size, 1) for size in shape], node.location)
    return Allocate(places), *cleared, *list_places(mask, shape, places, node.location), *filled


def coordinates(places: Array, rank: Poly, shape: Sequence[Poly]) -> tuple[Tasklet, list[Poly]]:
    """If another thread changed the mask, the list may hold anything. So it is clamped, and needs no check."""
    listed, place = convert(Read(places.at(rank)), INT64), Value("place")
    inside = apply("minimum", apply("maximum", listed, Const(0, INT64)), from_poly(product(shape) - 1))
    return Tasklet(place, inside), unravelled(poly(place), tuple(shape))


def fill_table(table: Memlet, places: Array, shape: Sequence[Poly], location: Location | None) -> Body:
    ranks = Space(places.shape, [0], location)
    place, position = coordinates(places, ranks.at[0], shape)
    body: Body = place, *(Tasklet(table.view([*ranks.at, axis]), from_poly(at)) for axis, at in enumerate(position))
    if table.shape[1] is ONE:
        body = (Tasklet(table.view([*ranks.at, 0]), convert(Read(places.at(*ranks.at)), INT64)),)
    return located(ranks.nest(body), location)


def located(body: Body, location: Location | None) -> Body:
    return inside_out(body, lambda node: [changed(node, location=node.location or location)])


def list_places(mask: Operand, shape: Sequence[Poly], places: Array, location: Location | None) -> Body:
    """Fill `places` with the position in C order of each true element. Only a set bit takes any time."""
    copy, size, every = Array("mask", BOOL, shape), product(shape), Space(shape, range(len(shape)), location)
    words, starts = (Array("words", dtype, [ceil_divide(size, _WORD)]) for dtype in (UINT64, INT64))
    # The copy lies in C order, and the schedule drops it where that costs no division.
    copied = every.nest((Tasklet(copy.at(*every.at), element_of(mask, every.at)),))
    allocated = (Allocate(array) for array in (copy, words, starts))
    body = *allocated, *copied, _pack(copy, words), _add_up(words, starts), _list_bits(words, starts, places)
    return located(body, location)


def _pack(mask: Array, words: Array) -> Map:
    """A word for each run of elements, with the first in its lowest bit."""
    word, bit, bits = Value("i"), Value("j"), Value("bits", UINT64)
    first, own = poly(word) * _WORD, apply("left_shift", Const(1, UINT64), convert(bit, UINT64))
    term = apply("where", Read(mask.at(*unravelled(first + bit, mask.shape))), own, Const(0, UINT64))
    length = minimum(product(mask.shape) - first, _WORD)
    run = Map(bit, ZERO, length, (Yield((term,)),), (Reduction("bitwise_or"),), (bits,))
    return Map(word, ZERO, words.shape[0], (run, Tasklet(words.at(word), bits)))


def _ones(bits: Expr) -> Expr:
    return convert(apply("bitwise_count", bits), INT64)


def _add_up(words: Array, starts: Array) -> Loop:
    word, total = Value("k"), Value("running")
    trip = Tasklet(starts.at(word), total), Yield((apply("add", total, _ones(Read(words.at(word)))),))
    return Loop(word, ZERO, words.shape[0], trip, (total,), (Const(0, INT64),), (total.renewed(),))


def _list_bits(words: Array, starts: Array, places: Array) -> Map:
    word, start, ones, lane, rank = map(Value, ("i", "start", "ones", "j", "k"))
    bits, left = Value("bits", UINT64), Value("running", UINT64)

    def put(offset: Value, bit: Expr) -> Tasklet:
        place = apply("add", from_poly(poly(word) * _WORD), bit)
        return Tasklet(places.at(poly(start) + offset), convert(place, places.dtype))

    # Another thread may have changed the mask since it was counted.
    count = minimum(ones, places.shape[0] - start)
    # Which bit is the lowest that is set is read from the exponent of a float.
    rest = apply("bitwise_and", left, apply("subtract", left, Const(1, UINT64)))
    power = convert(apply("reinterpret", apply("bitwise_xor", left, rest), dtype=INT64), FLOAT64)
    exponent = apply("right_shift", apply("reinterpret", power, dtype=INT64), Const(52, INT64))
    lowest = apply("subtract", apply("bitwise_and", exponent, Const(0x7FF, INT64)), Const(1023, INT64))
    some = Loop(rank, ZERO, count, (put(rank, lowest), Yield((rest,))), (left,), (bits,), (left.renewed(),))
    listing = Branch(compare("equal", count, _WORD), (Map(lane, ZERO, poly(_WORD), (put(lane, lane),)),), (some,))
    loads = Tasklet(bits, Read(words.at(word))), Tasklet(start, Read(starts.at(word))), Tasklet(ones, _ones(bits))
    return Map(word, ZERO, words.shape[0], (*loads, listing))
