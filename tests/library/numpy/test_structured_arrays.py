"""Structured arrays, by field and by element. Results must also share memory, and lie in it, as NumPy's do."""

import numpy as np
import pytest
from oracle import assert_same, check, check_refused, check_regions, function_from, outcome
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Allocate, Loop, Map, Pick

PACKED = np.dtype([("x", "f8"), ("k", "i1"), ("y", "f4"), ("ok", "?")])
ALIGNED = np.dtype(PACKED.descr, align=True)
NESTED = np.dtype(
    [
        ("v", "f8", 3),
        ("at", [("u", "f4"), ("w", "i8")]),
        ("s", [("q", "i2"), ("z", "c16")], 2),
        ("name", "U3"),
        ("t", "M8[s]"),
    ]
)


def filled(array):
    for at, name in enumerate(array.dtype.names):
        if (field := array[name]).dtype.names:
            filled(field)
        else:
            field[...] = ((np.arange(field.size) * 7 + at * 3) % 11 - 2).reshape(field.shape).astype(field.dtype)
    return array


def records(dtype, *shape):
    return filled(np.zeros(shape, dtype))


def read_only(array):
    array.flags.writeable = False
    return array


TABLE = records(PACKED, 4)
ARGUMENTS = {
    "a": lambda: records(PACKED, 6),
    "b": lambda: records(ALIGNED, 12)[::-2],
    "r": lambda: records(NESTED, 4).view(np.recarray),
    "g": lambda: records(PACKED, 4, 3).T,
    "frozen": lambda: read_only(records(PACKED, 3)),
    "one": lambda: records(PACKED, 3)[1],
    "ix": lambda: np.array([4, 0, 4, -1]),
}


def layouts(function, arguments):
    """What `assert_same` leaves out."""
    found = outcome(function, arguments)
    arrays = (
        []
        if isinstance(found, Exception)
        else [one for part in found for one in part if isinstance(one, np.ndarray | np.void)]
    )
    steps = [[step for size, step in zip(one.shape, one.strides, strict=True) if size > 1] for one in arrays]
    sharing = [(one is other, np.shares_memory(one, other)) for one in arrays for other in arrays]
    return found, (steps, sharing, [(str(one.dtype), one.flags.writeable) for one in arrays])


def natively(function, make):
    (got, lying), (want, expected) = layouts(tw.jit(function, strict=True), make()), layouts(function, make())
    assert_same(got, want)
    assert lying == expected


CASES = """
    return a, a["x"], a[2]["y"], a[-1], a[1:4], b["ok"], a[2][-1], len(a[0]), a.strides, a.nbytes, a.dtype, TABLE[1]
    return r.at, r.at.u, r[0].at.w, r[1].v, r[2]["s"][1]["q"], r.s.z, r.t, r[0].t, r[ix % 4], r.copy(), np.asarray(r)
    return a[ix], b[ix], a[a["ok"]], b[b["x"] > 2]["k"], g[:, ix], g[g["ok"]], a[["x", "y"]]
    return g.T, g[1], g[1, 2], g[None], g.ravel(), g.T.ravel(), g.T.reshape(2, 6), g["x"].ravel(), g.flat[5], g["x"] + 1
    return g.copy(), np.copy(g), b.astype(PACKED), np.concatenate([a, a[::2]]), np.array([a[0], a[2]]), a[0].copy()
    return np.zeros((2, 3), ALIGNED, "F"), np.ones(2, "f8,i4"), np.zeros_like(g), np.zeros_like(r), np.full(2, a[1])
    o = np.empty(len(a), [("p", "f8"), ("q", np.int32, 2)]); o["p"] = a["x"]; o["q"] = 2; return o, o["q"], o[1], o
    o = np.recarray(3, PACKED); o[:] = 1; o[0].x = 4; o.k += 2; return o, np.array([(1, 2, ix[0], True)], PACKED)
    a["x"] += a["y"]; a["y"][1:] = a["x"][:-1]; a["x"].ravel()[0] = 77; one["k"] += 1; return one,
    a[0] = (1.5, 2, 3, False); a[1] = a[4]; a[2] = 0; a[3:5] = (9, 8, 7, 1); b[0] = a[3]; return ()
    a[0], a[1] = a[1], a[0]; a[1:] = a[:-1]; b[::-1] = b; a[["x", "y"]] = a[["y", "x"]]; return ()
    a[ix] = b[:4]; b[b["ok"]] = 0; a[["x", "y"]][1] = a[["x", "y"]][3]; g.flat[1] = (1, 2, 3, 4); return ()
    r[0] = r[2]; r[1].v += r[3].v; r[1].at = (1, 2); r.s[0] = r.s[1]; r[3]["v"] = (1, 2, 3); r[0].t += 5; return ()
    x, k, y, ok = a[2]; return x, k, y, ok, sum(p["y"] for p in reversed(a)), max(a, key=lambda p: p["y"])
    x = g if ix[0] else g.copy(); x["x"] = 3; p = a[0] if ix[1] else g[1, 1]; p["k"] = 9; return x, p
    return frozen["x"], frozen[0], frozen.copy()
    frozen[0]["x"] = 1
    a[0] = (1.5, ix[0] * 100, 3, False)
    a[0] = (1, 2)
    a[ix + 9] = a[0]
    a[a["ok"]] = a[:2]
    a["missing"]
    a[0].x
    a[0, 0]
""".strip().splitlines()


def case(body):
    function = function_from(f"def f({', '.join(ARGUMENTS)}):\n    {body.strip()}\n", **globals())
    return function, lambda: tuple(make() for make in ARGUMENTS.values())


@pytest.mark.parametrize("body", CASES)
def test_as_numpy(body):
    natively(*case(body))


@pytest.mark.parametrize(
    "body", ["return a == a", "return r.name", "return np.full_like(a, 300)", "return a.view(np.uint8)"]
)
def test_the_rest_is_left_to_python(body):
    function, make = case(body)
    check_refused("records or times|not supported|no compiled form", function, make=make)


def rotate(a):
    a[0] = a[1]
    return a.copy(), a[2]


def test_a_refusal_holds_for_its_own_dtype_alone():
    for dtype in ({"names": [], "formats": [], "itemsize": 4}, "f8,O", ("i4", "i2,i2")):
        with pytest.warns(tw.FallbackWarning, match="not supported"):
            assert repr(tw.jit(rotate)(np.ones(3, dtype))) == repr(rotate(np.ones(3, dtype)))
    for dtype in (">f8,S3", [("a", ("i4", "i2,i2"))]):
        assert repr((compiled := tw.jit(rotate))(np.ones(3, dtype))) == repr(rotate(np.ones(3, dtype)))
        assert compiled.cache_info().variants == 1


def sink(parcel, dt):
    parcel["x"] -= parcel["y"] * dt


def settle(parcels, dt):
    for k in range(len(parcels)):
        if parcels[k]["ok"]:
            sink(parcels[k], dt)


def sift(parcels):
    kept, count, best = np.zeros(len(parcels), parcels.dtype), 0, parcels[0]
    for parcel in parcels:
        best = parcel if parcel["y"] > best["y"] else best
        if parcel["x"] > 0:
            kept[count] = parcel
            count += 1
    best["k"] = count
    return kept, kept[kept["ok"]], best


def walk_down(parcels, at):
    if at >= len(parcels):
        return 0.0
    parcels[at]["x"] += 1
    return parcels[at]["x"] + walk_down(parcels, at + 1) + walk_down(parcels[1:], at + 2)


def swap_buffers(parcels, steps):
    now, then = parcels, parcels.copy()
    for _ in range(steps):
        then["x"][1:] = now["x"][:-1] + now["y"][1:]
        now, then = then, now
    return now


@pytest.mark.parametrize(
    ("function", "others"), [(settle, (0.5,)), (sift, ()), (walk_down, (33,)), (swap_buffers, (2,))]
)
def test_every_pass(function, others):
    check(function, records(PACKED, 37), *others, stored=False, strict=True)


def test_an_argument_may_overlap_a_field_of_another():
    def shift(parcels, other):
        for i in range(1, len(parcels)):
            parcels[i]["x"] = other[i - 1] + 1

    def between(target, source):
        for i in range(len(target)):
            target[i]["p"] = source[i]["q"] + 1

    compiled, pairs = tw.jit(shift, strict=True), np.dtype("f8,f8")
    pairs.names = "p", "q"
    for pick in (lambda a: a.copy()["x"], lambda a: a["x"], lambda a: a["x"][::-1]):
        got, want = (outcome(f, (a := records(PACKED, 99), pick(a))) for f in (compiled, shift))
        assert_same(got, want)
    natively(lambda *both: between(*both) or (), lambda: ((x := np.arange(203.0))[3:].view(pairs), x[:-3].view(pairs)))
    sliding = np.lib.stride_tricks.as_strided
    natively(lambda a: between(a, a) or (), lambda: (sliding(np.arange(200.0).view(pairs)[60:], (99,), (-8,)),))


def test_two_fields_are_apart():
    def lag(parcels):
        for i in range(1, len(parcels)):
            parcels[i]["x"] = parcels[i - 1]["y"] + parcels["y"][i]
        parcels["y"] += parcels["x"][::-1]

    program = scheduled(lag, records(PACKED, 99), after="promote")
    assert len(nodes_of(program, Pick)) == 2
    assert nodes_of(program, Map) and not nodes_of(program, Loop) and not nodes_of(program, Allocate)


def test_guards_tell_dtypes_apart():
    def first(a):
        return a[0], a["x"][0]

    compiled, renamed = tw.jit(first, strict=True), np.dtype("f8,f8")
    renamed.names = "x", "y"
    arrays = [records(PACKED, 3), records(ALIGNED, 3), records(np.dtype((np.record, PACKED)), 3), records(renamed, 3)]
    for array in [*arrays, arrays[0].view(np.recarray), records(np.dtype(PACKED.descr), 3)]:
        assert_same(compiled(array), first(array))
    renamed.names = "y", "x"
    assert_same(compiled(arrays[-1]), first(arrays[-1]))
    assert compiled.cache_info().variants == 6


def test_the_disk_cache():
    def doubled(a):
        return np.concatenate([a, a]), a[1]

    tw.jit(doubled, strict=True)(records(NESTED, 3))
    again = tw.jit(doubled, strict=True)
    assert_same(again(records(NESTED, 3)), doubled(records(NESTED, 3)))
    assert (again.cache_info().compiles, again.cache_info().disk_hits) == (0, 1)


def test_records_pass_between_regions():
    def interrupted(parcels):
        made = np.zeros(len(parcels), parcels.dtype)
        last = made[-1]
        made["x"] = parcels["x"] * 2
        made.sort(order="x")
        for parcel in parcels:
            last["y"] += parcel["y"]
        return made

    assert "compiled" in str(check_regions(interrupted, records(PACKED, 9)).explain(records(PACKED, 9)))


def test_a_kept_graph_and_a_device_refuse_records():
    with pytest.raises(tw.UnsupportedError, match="cannot hold records"):
        tw.jit(settle).graph(records(PACKED, 3), 0.5)
    with pytest.raises(tw.UnsupportedError, match="on the CPU alone"):
        tw.jit(settle, target="hip", strict=True)(records(PACKED, 3), 0.5)


def test_a_nested_field_that_is_renamed_in_place():
    array = np.array([((1.0, 2.0),)], [("at", [("x", "f8"), ("y", "f8")])])
    compiled = tw.jit(lambda a: a["at"]["x"].sum(), strict=True)
    assert compiled(array) == 1.0
    array.dtype["at"].names = "y", "x"
    assert compiled(array) == 2.0


def test_records_in_a_list_that_grows_are_views():
    array = np.array([(at, at % 3) for at in range(300)], [("x", "f8"), ("k", "i4")])
    chosen = tw.jit(lambda a: [record for record in a if record["k"] == 1], strict=True)(array)
    assert chosen == list(array[1::3])
    chosen[1]["x"] = -1.0
    assert array["x"][4] == -1.0
