"""Each family writes the body of one kind of nest. A random offset, bound or extra line often makes it a near miss."""

import math
import random


class Draft:
    """The arguments of a nest, as source, and about how many elements it computes.

    The text of the nest follows from `seed` alone. Its sizes, and how its arguments lie, each have a seed of their own.
    """

    def __init__(self, seed, sizes_seed, layouts_seed):
        self.rng, self._sizes, self._layouts = map(random.Random, (seed, sizes_seed, layouts_seed))
        self.arguments, self._pools, self.is_exact, self.work = {}, {}, True, 0
        self._overlap = self._layouts.choice([0, 0, 0.8])

    def pick(self, *choices):
        return self.rng.choice(choices)

    def chance(self, probability):
        return self.rng.random() < probability

    def rarely(self, usual, *others):
        return self.pick(*others) if self.chance(0.15) else usual

    def size(self, least=5, most=20):
        return self._sizes.randint(*(0, 4) if self._sizes.random() < 0.15 else (least, most))

    def number(self, name, value):
        self.arguments[name] = str(value)

    def array(self, name, *shape, maker="floats", options=""):
        """In some layout. It may lie in a pool with others: on the same elements, shifted a little, or far along."""
        layout = self._layouts.choice([".T", "[::-1]", *[""] * 10])
        sizes = shape[::-1] if layout == ".T" else shape
        if self._layouts.random() < self._overlap:
            count, row = math.prod(sizes), math.prod(sizes[1:])
            start = self._layouts.choice([0, 0, 1, 2, row, row + 1, count // 2, max(count - 1, 0)])
            pool, length = self._pools.get((maker, options), (f"pool{len(self._pools)}", 0))
            self._pools[maker, options] = pool, max(length, start + count)
            self.arguments[name] = f"{pool}[{start}:{start + count}].reshape({tuple(sizes)}){layout}"
        else:
            self.arguments[name] = f"{maker}({', '.join(map(str, sizes))}, seed={len(self.arguments)}{options}){layout}"

    def source(self, name):
        """A function that makes the arguments."""
        lines = [f"{pool} = {maker}({size}{options})" for (maker, options), (pool, size) in self._pools.items()]
        lines += [f"{argument} = {value}" for argument, value in self.arguments.items()]
        return [f"def {name}():", *(f"    {line}" for line in (*lines, f"return [{', '.join(self.arguments)}]"))]

    def arrays(self, names, *shape, **options):
        for name in names:
            self.array(name, *shape, **options)

    def interruption(self, index, array):
        """Usually nothing, or else a line that ties a trip to the whole of an array or ends the loop."""
        lines = [f"if {index} == 2: break", f"if {index} == 1: continue", f"if {index} == 3: return {array}"]
        lines += [f"assert {index} < 4", f"{array}[...] = {array}[::-1] * 0.5", f"{array} -= {array}.max() * 0.1"]
        return [self.pick(*lines)] * self.chance(0.15)


def _loop(header, *lines):
    return [f"for {header}:", *(f"    {line}" for line in lines)]


def _statements(draft, rank, names, reach, scale):
    def window(moves=True):
        offsets = (draft.rng.randint(-reach, reach) * (moves and draft.chance(0.7)) for _ in range(rank))
        return ", ".join(f"{reach + offset}:{offset - reach or ''}" for offset in offsets)

    def formula(*extra):
        terms = [f"{draft.pick(*names)}[{window()}]" for _ in range(draft.pick(2, 2, 3))]
        return f"({draft.pick(' + ', ' - ').join([*terms, *extra])}) * {scale}"

    for _ in range(draft.pick(1, 2, 2, 3)):
        target, other = draft.pick(*names), draft.pick(*names)
        inside, kind = f"{target}[{window(draft.chance(0.2))}]", draft.pick("store", "store", "update", "temporary")
        if kind == "temporary":
            yield f"w = {other} * {draft.pick(*names)} * 0.25"
            yield f"{inside} = {formula(f'w[{window()}]', f'w[{window()}]')}"
        else:
            yield f"{inside} {'=' if kind == 'store' else '-='} {formula()}"
        if rank > 1 and draft.chance(0.1):
            yield f"for d in range(min({target}.shape[:2])): {target}[d, d] += {scale}"
        if draft.chance(0.35):
            lead = ":, " * draft.rng.randrange(rank)
            edge, source = draft.pick((0, 1), (-1, -2), (0, 0), (2, 3), (0, -2))
            yield f"{target}[{lead}{edge}] = {draft.pick(f'{other}[{lead}{source}]', scale)}"
            if draft.chance(0.4):
                yield f"{target}[{lead}{~edge}] = {draft.pick(f'{other}[{lead}{~source}]', scale)}"


def _fields(draft):
    rank = draft.pick(1, 2, 2, 3)
    shape = [draft.size(24, 70), *(draft.rng.randint(3, 7 - rank + 2) for _ in range(rank - 1))]
    if rank > 1 and draft.chance(0.4):
        shape[draft.pick(1, -1)] = draft.size(10, 40)
    draft.arrays(names := "abc"[: draft.pick(1, 2, 2, 3)], *shape)
    draft.work = 3 * math.prod(shape)
    return rank, names, draft.pick(1, 1, 2) if rank < 3 else 1


def stencil_in_time(draft):
    rank, names, reach = _fields(draft)
    draft.number("steps", steps := draft.rarely(draft.rng.randint(2, 7), 0, 1, -1))
    draft.array("f", draft.rarely(8, 3))
    draft.work *= steps
    body = list(_statements(draft, rank, names, reach, draft.pick("0.3", "0.3", "f[t]", "(0.1 * t)")))
    body += ["a, b = b, a"] * (len(names) > 1 and draft.chance(0.1))
    for line in draft.interruption("t", "a"):
        body.insert(draft.rng.randint(0, len(body)), line)
    return [*_loop(f"t in range({draft.pick('steps', '1, steps', 'steps, 0, -1')})", *body), "return a"]


def stencil_chain(draft):
    rank, names, reach = _fields(draft)
    draft.number("flag", draft.pick(0, 1))
    body = ["p = a[1:] - a[:-1] * 0.5", "q = np.sqrt(np.abs(p[1:] * p[:-1])) / 3"]
    body += [*draft.rarely([], ["if flag: return a"], ["p[0] = 1"], ["q[-1] = p[0]"])]
    body += [
        f"{draft.pick(*names)}[2:-2] {draft.pick('=', '+=')} q[2:] + q[:-2] - q[1:-1] * p[{draft.pick('1:-2', '3:')}]"
    ]
    body += draft.rarely([], ["if flag: return a"])
    body += _statements(draft, rank, names, reach, "0.3") if draft.chance(0.5) else []
    return [*body, f"return {draft.rarely('a', 'p', 'q')}"]


def rebinding(draft):
    draft.arrays("ab", *(shape := [draft.size(8, 40), *[4] * draft.chance(0.5)]))
    draft.number("steps", steps := draft.pick(0, 1, 2, 3, 5))
    draft.work = 2 * steps * math.prod(shape)
    step = draft.pick(
        ["u = u * 0.5 + v"],
        ["u, v = u * 0.5 - v, u"],
        ["v, u = u, u * 0.5 - v"],
        ["v = v - u * 0.1", "u = u + v * 0.1"],
        ["w = u.copy()", "w[1:-1] = (u[2:] + u[:-2]) * 0.5 - v[1:-1]", draft.pick("u = w", "u, v = w, u", "u = v = w")],
        ["u = u[::-1] * 0.5 + v"],
        ["u += 1", "u = u * v"],
    )
    starts = f"u, v = {draft.pick('a', 'a * 2', 'a.copy()')}, {draft.pick('b', 'b + 1', 'a')}"
    kept, count = draft.rarely("k = b", "k = u", "k = u[1:]", "k = v = u"), draft.pick("steps", "steps", 1, 2, 3)
    loop = _loop(f"t in range({count})", *step, *draft.interruption("t", "u"))
    return [starts, kept, *loop, *draft.rarely([], ["u += 1"]), f"return u, {draft.pick('v', 'k', 'v, k')}"]


def recurrence(draft):
    rank = draft.pick(2, 2, 3)
    shape, axis = [draft.size(4, 26 - 6 * rank) for _ in range(rank)], draft.rng.randrange(rank)
    draft.arrays("ab", *shape)
    draft.work = 8 * math.prod(shape)

    def at(index):
        return f"[{':, ' * axis}{index}]"

    before = draft.rarely(at("j - 1"), at("j - 2"), at("j - 1") + "[::-1]", at("0"))
    forward = [f"p{at('j')} = b{at('j')} / (3 + p{before} ** 2)", f"a{at('j')} -= a{before} * p{at('j')}"]
    backward = [f"a{at('j')} = a{at('j + 1')} * p{at('j')} + {draft.pick('b' + at('j'), 's', 'j')}"]
    body = draft.rarely([f"p{at(0)} = 0.5"], [], [f"p{at(0)} += 0.5"])
    body += _loop(f"j in range({draft.rarely(1, 2)}, n)", *forward, *draft.interruption("j", "b"))
    body += _loop("j in range(n - 2, -1, -1)", *backward, *draft.rarely([], ["s = s * 0.5 + 1"]))
    body = draft.pick(body, body + body, *[_loop("t in range(2)", "b[:] = a[::-1, ::-1] * 0.5", *body)] * 2)
    return [
        f"n, s, p = a.shape[{axis}], 0.25, np.zeros_like(a)",
        *body,
        f"return s, {draft.rarely('a', 'p', 'p' + at(-1))}",
    ]


def alternating_directions(draft):
    n = draft.size(5, 12)
    draft.arrays("ab", n, n)
    draft.number("steps", steps := draft.rarely(draft.pick(2, 3), 0, 1))
    draft.work = 8 * n * n * steps

    def sweep(source, target, is_first):
        place = ("{}[1:-1, {}]" if draft.rarely(is_first, not is_first) else "{}[{}, 1:-1]").format
        start = f"p[1:-1, 0] {'=' if is_first else draft.rarely('=', '*=')} {place(source, 1)}"
        rows = "1:-1" if is_first else draft.rarely("1:-1", "-2:0:-1")
        forward = f"p[1:-1, j] = {place(source, 'j')} / (3 + p[{rows}, j - 1] ** 2)"
        backward = f"{place(target, 'j')} = {place(target, 'j + 1')} * p[1:-1, j] + 1"
        yield from [start] if is_first else draft.rarely([start], [])
        yield from (*_loop("j in range(1, n - 1)", forward), *_loop("j in range(n - 2, 0, -1)", backward))

    seen = draft.rarely([], ["a[1:-1, 0] = p[1:-1, 0]"])
    loop = _loop("t in range(steps)", *sweep("a", "b", True), *sweep("b", "a", False), *seen)
    return ["n, p = len(a), np.empty_like(a)", *loop]


def triangular(draft):
    n = draft.size(6, 14)
    draft.arrays("ab", n, n)
    draft.arrays("xy", n)
    draft.is_exact, draft.work = False, n**3
    low, top = draft.rarely("", "1", "2"), draft.rarely("i", "i + 1", "i + 2", "max(i - 1, 0)")
    part, row = f"{low}:{top}", draft.rarely("i", "i - 1", "0")
    lower = f"a[i, j] = (a[i, j] - 0.1 * (a[i, {low}:j] @ {draft.pick(f'a[{low}:j, j]', f'a[j, {low}:j]')}))"
    lower += f" / (2 + {draft.rarely('a[j, j]', 'a[i - 1, j]', 'a[j + 1, j]', 'a[j, i]')} ** 2)"
    upper = _loop("j in range(i, n)", "a[i, j] -= 0.1 * (a[i, :i] @ a[:i, j])")
    body = draft.pick(
        [f"x[{row}] = y[i] - 0.1 * ({draft.pick(f'a[i, {part}]', f'a[{part}, i]', f'a[{part}, i]')} @ x[{part}])"],
        [f"x[i] -= 0.1 * (a[{part}, i] @ x[{part}])", draft.pick("y[i] = x[i]", "x[0] += 0.1", "a[i] *= 0.5")],
        [*_loop(f"j in range({low or 0}, i)", lower), *draft.pick(upper, ["a[i, i] -= 0.1 * (a[i, :i] @ a[i, :i])"])],
        [*_loop("j in range(i)", lower), *upper],
        [
            f"a[i, {part}] *= 0.5",
            *_loop("k in range(n)", f"a[i, {part}] += 0.1 * b[i, k] * {draft.rarely('b', 'a')}[{part}, k]"),
        ],
        [f"a[i, i:] = b[:, {row}] @ b[:, i:]", *draft.pick([], ["a[i:, i] = a[i, i:]"])],
        _loop("j in range(n)", f"b[i, j] += 0.1 * np.dot(a[i + 1:, i], b[i + 1:, {draft.rarely('j', 'j - 1')}])"),
        [
            "x[i] = a[:, i] @ a[:, i]",
            *_loop("j in range(i + 1, n)", "a[:, j] -= a[:, i] * (a[:, i] @ a[:, j]) / (1 + x[i])"),
        ],
        ["a[i + 1:, i] /= 9 + a[i, i] ** 2", f"a[i + 1:, i + 1:] -= np.outer(a[i + 1:, i], a[{row}, i + 1:])"],
    )
    header = f"i in range({draft.rarely('n', '1, n', '3, n - 2', 'n - 1, -1, -1', 'n + 1')})"
    return ["n = len(x)", *_loop(header, *body, *draft.interruption("i", "x"))]


def product(draft):
    m, n, k = (
        [draft.size(3, draft.pick(14, 60))] * 3
        if (is_square := draft.chance(0.3))
        else [draft.size(3, draft.pick(14, 60)) for _ in range(3)]
    )
    draft.is_exact = draft.chance(0.6)
    options = "" if draft.is_exact else draft.pick("", ", dtype=np.float32")
    for name, shape in {"a": (m, k), "b": (k, n), "c": (m, n)}.items():
        draft.array(name, *shape, options=options)
    draft.work, left = m * n * k, draft.rarely("a", "c") if is_square else "a"
    update = draft.pick(
        "c[i, j] += 0.01 * {} * {}", "c[i, j] = min(c[i, j], {} + {})", "c[i, j] = c[i, j] * 0.5 + abs({} - {}) / 9"
    )
    columns = draft.pick("n", "n", "1, n - 1", "min(i + 1, n)", "i, n", *["i", "i + 1", "i + 2, n"] * is_square)
    i, j, depth = (
        "i in range(m)",
        f"j in range({columns})",
        f"k in range({draft.rarely('p', '2, p', 'p - 4', 'min(i, p)')})",
    )
    first, second, third = draft.pick((i, j, depth), (i, depth, j))
    total = ["s = 0.0", *_loop(depth, f"s += {left}[i, k] * b[k, j]"), "c[i, j] = s * 0.01 - c[i, j]"]
    loops = [
        _loop(first, *_loop(second, *_loop(third, update.format(f"{left}[i, k]", "b[k, j]")))),
        _loop(i, *_loop(j, *total)),
        _loop("k in range(p)", f"c[:] = np.minimum(c, {left}[:, k, None] + {'c' if left == 'c' else 'b'}[k])"),
    ]
    whole = [
        "c[:] = 0.5 * c + (a * 2) @ b",
        "return a @ a.T + 1",
        "return b.T @ b",
        "c[1:] = a[:-1] @ b",
        "return (a @ b) @ c.T",
    ]
    whole += [
        "return (a[:, :, None] + b).min(axis=1)",
        "return (a[:, None, :] * b.T).sum(axis=2)",
        "c += np.maximum(a @ b, 0)",
    ]
    return ["(m, p), n = a.shape, b.shape[1]", *(draft.pick(*loops) if draft.is_exact else [draft.pick(*whole)])]


def windows(draft):
    height, width, side, inputs, outputs = (
        draft.size(4, 8),
        draft.size(4, 9),
        *(draft.pick(1, 2, 3) for _ in range(2)),
        draft.size(2, 9),
    )
    draft.array("x", 2, height, width, inputs)
    draft.array("w", side, side, inputs, outputs)
    draft.is_exact, draft.work = False, 2 * height * width * side * side * inputs * outputs
    window = "x[:, i:i + k, j:j + k, :, None]"
    value = draft.pick(f"np.sum({window} * w[None], axis=(1, 2, 3))", f"np.max({window} + w, axis=(1, 2, 3))")
    store = f"out[:, i, {draft.rarely('j', 'j // 2', '0')}] {draft.pick('=', '+=')} {value}"
    return [
        "k = len(w)",
        "out = np.zeros((2, x.shape[1] - k + 1, x.shape[2] - k + 1, w.shape[3]))",
        *_loop("i in range(out.shape[1])", *_loop("j in range(out.shape[2])", store)),
        f"return {draft.pick('out', 'np.maximum(out, 0)')}",
    ]


def matrix_and_vectors(draft):
    m, n = [draft.size(6, 40)] * 2 if draft.chance(0.3) else (draft.size(6, 40), draft.size(4, 24))
    draft.arrays("ab", m, n)
    draft.array("x", n)
    draft.array("y", m)
    draft.is_exact, draft.work = False, 4 * m * n
    lines = [
        "x += (a @ x) @ a * 0.01",
        "y[:] = a @ x * 0.1",
        "x[:] = y @ a * 0.1",
        "r = r + y @ b",
        "a += np.outer(y, x) * 0.1",
    ]
    lines += [
        "r = (a @ x) @ a",
        "a -= a.sum(axis=0) * 0.1",
        "r = a.max(axis=0) - (a * a).sum(axis=0)",
        "y += b @ r * 0.1",
    ]
    lines += [
        "b[:] = a[::-1] * 0.5",
        "r = r * a.sum() + a[1:].sum() - a.sum()",
        "r = ((a - a.sum(axis=0) / 9) ** 2).sum(axis=0)",
    ]
    steady = [f"w = np.sqrt(np.abs({draft.rarely('b[0]', 'x')})) / 3"]
    steady += _loop("j in range(len(x))", "x[j] += w[j] * w[0] - w[-1 - j] * w[1]")
    lines += [
        "\n".join(_loop("t in range(len(y) - 4)", *steady)),
        "r = r * (a * b + 1).sum() - (a * b + 1).sum()",
    ]
    return ["r = x * 2", *draft.rng.choices(lines, k=draft.pick(1, 2, 3)), "return r"]


def tally(draft):
    n, bins = draft.size(20, 90), draft.pick(2, 5, 7)
    draft.array("k", n, maker="integers", options=f", low={draft.rarely(0, -2)}, high={bins + draft.rarely(0, 1)}")
    draft.array("v", n, maker="integers")
    draft.array("w", n)
    draft.is_exact, draft.work = False, 3 * n
    update = draft.pick(
        "h[k[i]] += v[i]", "h[k[i]] = max(h[k[i]], v[i])", "if w[i] > 0: h[k[i]] += 1", "h[k[i]] ^= v[i]"
    )
    more = draft.rarely(
        [], ["h[0] += h[k[i]]"], ["v[i] = h[k[i]]"], ["h[k[i]] *= 3"], ["h[1] += 1"], ["if h[0] > 9: break"]
    )
    whole = draft.pick(f"np.bincount(k, w, minlength={bins})", "np.bincount(k)", f"np.histogram(w, {bins}, (-2, 2))[0]")
    body = _loop(f"i in range({draft.rarely('len(k)', '3, len(k) - 2')})", update, *more)
    return [f"h = np.full({bins}, 3)", *body, f"return h, {draft.pick('w', whole)}"]


def dynamic_program(draft):
    is_float = draft.chance(0.5)
    draft.arrays("ab", m := draft.size(10, 20), n := draft.size(11, 20), maker="floats" if is_float else "integers")
    draft.work = m * n
    near = [
        "i - 1, j",
        "i, j - 1",
        "i - 1, j - 1",
        draft.pick("i - 1, j + 1", "i + 1, j - 1", "i, j - 2", "i + 1, j + 1"),
    ]
    one, two = (f"a[{place}]" for place in draft.rng.sample(near, 2))
    three = f"a[{draft.rarely('i - 1, j - 1', 'i - 1, j + 2', 'i - 1, -1 - j', '0, 0')}]"
    cell = f"a[i, j] = max({one}, {two} - 1, {three} + b[i, j])"
    rows = _loop("i in range(1, a.shape[0] - 1)", *_loop("j in range(2, a.shape[1] - 2)", cell))
    if draft.chance(0.4):
        change = draft.pick("abs(a[i, j] - old)", "abs(a[i, j] - old)", "(a[i, j] - old) * 0")
        tracked = draft.pick(
            f"s = max(s, {change})", f"if {change} > s: s = {change}", "k += a[i, j] != old", f"s += {change}",
            "if a[i, j] > old: k = 1", "if a[i, j] > old: k = j", f"s = max(s, {change}); b[i, j] = s",
        )  # fmt: skip
        cells = _loop("j in range(2, a.shape[1] - 2)", "old = a[i, j]", cell, tracked)
        return ["s, k = 0.0, 0", *_loop("i in range(1, a.shape[0] - 1)", *cells), "return s, k"]
    relax = [f"a[i, 1:-1] += a[i - 1, :-2] + a[i + {draft.rarely(1, -1, 0)}, 2:] + a[i, 2:]"]
    relax += _loop("j in range(1, a.shape[1] - 1)", "a[i, j] += a[i, j - 1]", "a[i, j] /= 5")
    if is_float and draft.chance(0.6):
        draft.number("steps", steps := draft.pick(0, 3, 4, 11))
        draft.work *= steps
        return _loop("t in range(steps)", *draft.pick(rows, *[_loop("i in range(1, len(a) - 1)", *relax)] * 3))
    return rows


def alignment(draft):
    """A table whose cells follow from those before them, and from two sequences."""
    options = {"maker": draft.pick("floats", "integers")}
    draft.arrays("tc", m := draft.size(9, 40), n := draft.size(9, 30), **options)
    draft.array("x", m, **options)
    draft.array("y", n, **options)
    draft.work, way = 3 * m * n, draft.pick("-", "-", "+")
    near = [
        f"i {way} 1, j",
        "i, j - 1",
        f"i {way} 1, j - 1",
        draft.rarely("i, j - 2", "i, j", f"i {way} 2, j - 1", "0, j"),
    ]
    one, two, three = (f"t[{place}]" for place in draft.rng.sample(near, 3))
    term = draft.pick("c[i, j]", "abs(x[i] - y[j])", "(x[i] > y[j])", "j", "1")
    cell = draft.pick(
        [f"t[i, j] = min({one} + 1, {two} + 1, {three} + {term})"],
        [f"t[i, j] = {term} + max({one}, {two})"],
        ["if x[i] < y[j]:", f"    t[i, j] = {one} + 1", "else:", f"    t[i, j] = max({two}, {three})"],
    )
    rows = "i in range(2, len(t))" if way == "-" else "i in range(len(t) - 3, -1, -1)"
    headers = draft.rng.sample([rows, "j in range(2, t.shape[1])"], 2)
    return _loop(headers[0], *_loop(headers[1], *cell))


def under_a_mask(draft):
    draft.arrays("cd", *(shape := [draft.size(5, 30), *[3] * draft.chance(0.4)]))
    draft.number("steps", steps := draft.pick(0, 1, 6, 12))
    draft.work = 3 * steps * math.prod(shape)
    test = draft.rarely("np.abs(z) < 2", "np.abs(z) < t * 0.5", "np.abs(z) < d + 2", "np.abs(z[::-1]) < 2")
    count = draft.pick("n[live] = t", "n += live", "n[live] += 1", draft.rarely("pass", "n += 1", "d *= 0.5"))
    step = draft.pick("z[live] = z[live] * 1.5 + c[live]", "z = np.where(live, z * 1.5 + c, z)")
    loop = _loop("t in range(steps)", f"live = {test}", count, step, *draft.interruption("t", "z"))
    return ["z, n = c * 0.5, np.zeros(c.shape, np.int64)", *loop, "return z, n"]


def elimination(draft):
    draft.arrays("ab", n := draft.size(6, 14), n)
    draft.work, pivot, low = n**3, draft.rarely("k", "k - 1", "0"), draft.rarely("k + 1", "k", "k + 2", "1")
    # Without the copy, NumPy's answer for an overlapping row and column would depend on its order of elements.
    saved = draft.rarely("a[k] = r", "b[k] = a[:, k].copy()", "b[k] = a[k - 1]")
    scaled = [f"r = a[{pivot}] / (9 + a[k, k] ** 2)", saved]
    body = draft.pick(
        [f"a[:] = np.minimum(a, a[:, k, None] * 0.5 + {draft.rarely('a', 'b')}[{pivot}] * 0.5)"],
        [*scaled, f"a[{low}:] -= np.outer(a[{low}:, k], r)"],
        [*scaled, *_loop(f"i in range({low}, n)", f"a[i] -= a[{draft.rarely('i', 'i - 1')}, k] * r")],
        [*scaled, *_loop("i in range(n)", "if i != k:", "    a[i] -= a[i, k] * r")],
        _loop(f"i in range({low}, n)", "a[i, k] /= 9 + a[k, k] ** 2", f"a[i, k + 1:] -= a[i, k] * a[{pivot}, k + 1:]"),
    )
    return ["n = len(a)", *_loop(f"k in range({draft.rarely('n', 'n - 1', '2, n')})", *body)]


def buffers_in_turn(draft):
    draft.arrays("abc", *(shape := [draft.size(30, 60), *[4] * draft.chance(0.5)]))
    draft.number("steps", steps := draft.pick(0, 1, 4, 5, 8, 9))
    draft.work, formula = (
        2 * steps * math.prod(shape),
        f"(u[2:] + u[:-2]) * 0.4 - {draft.pick('v', 'w', 'a')}[1:-1] * 0.1",
    )
    fresh = [f"z = {draft.pick('u.copy()', 'np.zeros_like(u)')}", f"z[1:-1] = {formula}"]
    step = draft.pick(
        [f"v[1:-1] = {formula}", draft.pick("u, v = v, u", "u, v, w = v, w, u")],
        [*fresh, draft.pick("u = z", "u, v = z, u", "u, v, w = z, w, v", "u, v, w = z, u, v")],
    )
    starts = f"u, v, w = {draft.pick('a', 'a * 2')}, {draft.rarely('b', 'a')}, c"
    return [starts, *_loop("t in range(steps)", *step), *draft.pick([], ["v += 1"]), "return u, v, w"]


def checksum(draft):
    dtype = draft.pick("uint8", "uint16", "uint32", "uint64", "int16", "int32", "int64")
    draft.array("d", draft.size(), maker="integers", options=f", dtype=np.{dtype}")
    mask, bit = draft.rng.randrange(128), draft.pick(1, 1, 4, 64)
    moved = draft.pick("s >> 1", "s << 1", "s >> 3", "s // 2", draft.rarely("s * 2", "s + 1", "s // 3", "~s >> 1"))
    step = draft.pick(
        [f"if s & {bit}:", f"    s = ({moved}) ^ {mask}", "else:", f"    s = {moved}"],
        [f"s = ({moved}) ^ ((s & 1) << 6) ^ {draft.rarely(mask, 'd[i]', '(s & (s >> 1))')}"],
    )
    inner = _loop(f"_ in range({draft.pick(4, 8, 8, 11)})", *step)
    return [f"s = np.{dtype}(93)", *_loop("i in range(len(d))", "s ^= d[i]", *inner), "return s"]


def clocked(draft):
    """A time loop with a clock, whose rows may wrap round."""
    shape = [draft.size(16, 50), *[draft.rng.randint(3, 5)] * draft.chance(0.6)]
    draft.arrays("ab", *shape)
    draft.number("steps", steps := draft.pick(0, 1, 4, 7, 9, 10))
    draft.work, scale = 4 * steps * math.prod(shape), draft.pick("0.3", "0.3", "(0.1 * s)")
    up, down = draft.pick(1, 1, 2), draft.pick(0, 1, 1, 2)

    def rolled(name):
        return f"(np.roll({name}, {up}, 0) - np.roll({name}, -{down}, 0)) * {scale}"

    wrapped = f"b[i] = (a[i - {up}] + a[(i + {down}) % len(a)]) * {scale}"
    step = draft.pick(
        [f"a += {rolled('a')}"],
        [f"a = a * 0.5 + {rolled('a')}"],
        [f"b[:] = {rolled('a')}", f"a[{draft.pick(':', '1:-1')}] = ({rolled('b')})[{{}}]"],
        [*_loop("i in range(len(a))", wrapped), draft.pick("a, b = b, a", "a[:] = b", "a += b")],
        ["old = a.copy()", *_loop("i in range(1, len(a) - 1)", f"a[i] = (old[i - 1] + old[i + 1]) * {scale}")],
        [f"a[1:-1] += (a[2:] - a[:-2]) * {scale}", f"a[{draft.pick(0, -1, 3)}] = s"],
    )
    step = [line.format("1:-1" if line.startswith("a[1:-1]") else ":") for line in step]
    tick = draft.rarely("s += 0.25", "s = s * 0.5 + 1.25", "s += 0.25 + abs(a.flat[0]) * 0.01")
    exits = draft.rarely([], ["if s > 1.6: raise ValueError"], ["if s > 1.3: break"], ["if s > 1.1: return b, s"])
    body = draft.rarely([*exits, *step, tick], [tick, *exits, *step], [*step, tick, *exits], [*step, *exits, tick])
    header = draft.pick("for t in range(steps):", "while s < min(0.25 * steps, 2.3):")
    return ["s = 0.0", header, *(f"    {line}" for line in body), "return a, s"]


def scalar_triangles(draft):
    """Factorisations and paths in scalar loops, with tests at the diagonal and checks that may fail."""
    draft.arrays("ab", n := draft.size(6, 14), n)
    draft.arrays("xy", n)
    draft.number("bad", draft.pick(-1, -1, 2, 5, 7))
    draft.work, check = n**3, draft.pick([], ["if i == bad: raise ValueError"], ["assert a[i, i] < 1.5 or bad < 0"])
    total = ["s = 0.0", *_loop(f"k in range({draft.pick('j', 'min(i, j)')})", "s += 0.1 * a[i, k] * {}")]
    total[-1] = total[-1].format(draft.pick("a[j, k]", "a[k, j]"))
    diagonal = [f"if {draft.pick('i == j', 'j >= i', 'i <= j + 1')}:", "    a[i, j] -= s"]
    diagonal += ["else:", "    a[i, j] = (a[i, j] - s) / (2 + a[j, j] ** 2)"]
    path = f"a[j, k] = min(a[j, k], 0.5 * a[j, {draft.rarely('i', '0')}] + 0.6 * a[i, k])"
    row = _loop("k in range(i, n)", "a[j, k] -= f * a[i, k]")
    body = draft.pick(
        [*_loop(f"j in range({draft.pick('i + 1', 'n')})", *total, *diagonal), *check],
        [*_loop("j in range(i)", *total, diagonal[-1].strip()), *check, draft.rarely("x[i] = a[i, i]", "a[0] *= 0.5")],
        ["s = y[i]", *_loop("j in range(i)", "s -= 0.1 * a[i, j] * x[j]"), *check, "x[i] = s"],
        [*_loop("j in range(i)", "x[i] -= 0.1 * a[i, j] * x[j]"), *check, "x[i] /= 2"],
        [*_loop("j in range(n)", *_loop("k in range(n)", path)), *check],
        [*check, *_loop("j in range(i + 1, n)", "f = a[j, i] / (9 + a[i, i] ** 2)", *row)],
    )
    return ["n = len(x)", *_loop(f"i in range({draft.rarely('n', '1, n', '3, n - 2')})", *body)]


def scalar_sweep(draft):
    """One long loop, in any spelling, that carries something or may fail."""
    draft.arrays("xy", n := draft.size(34, 90))
    draft.array("h", 7, maker="integers")
    draft.number("first", draft.pick(0, 0, 3, "np.int32(2)", "np.int64(1)", -2, 200))
    draft.work, term = 9 * n, draft.pick("x[i]", "abs(x[i])", "x[i] * 0.0", "np.sqrt(x[i])", "min(x[i], 0.0) * y[i]")
    body = draft.pick(
        [f"s = {draft.pick('max', 'min')}({draft.rarely(f's, {term}', f'{term}, s')})"],
        [f"if {term} {draft.pick('>', '<', '>=')} s:", f"    s = {term}", f"    k = {draft.pick('1', 'i')}"],
        ["y[i] = s / (3 + x[i] ** 2) / (2 + s * s) / 7", draft.pick("s += 0.25", "s = s * 0.5 + x[i]", "s += y[i]")],
        [f"h[int((x[i] + {draft.pick(4, 4, 1, -5)}) / {draft.pick(1.3, 1.3, 0.9)})] += 1"],
        [f"k = int({term} / 0.7)", "y[i] = y[i - 1] * 0.5 + k"],
        ["if x[i] > 0:", "    y[i] = y[i - 1] * 0.5", "else:", "    y[i] = x[i] - y[i]"],
    )
    step, indented = draft.pick(1, 1, 2), [f"    {line}" for line in body]
    loop = draft.pick(
        _loop("i in range(len(x))", *body),
        ["i = first", f"while i {draft.pick('<', '<', '<=')} len(x) - 1:", *indented, f"    i += {step}"],
        ["i = len(x) - 1", "while i >= first:", *indented, f"    i -= {step}"],
        ["i = 0", "while True:", "    if i >= len(x): break", *indented, "    i += 1"],
    )
    return [f"i, k, s = 0, 0, {draft.pick('0.0', '-np.inf', 'np.inf', 'x[0]', '-0.0')}", *loop, "return i, k, s"]


FAMILIES = (
    *[clocked, scalar_triangles, scalar_sweep] * 2,
    *[stencil_in_time, triangular, product] * 2,
    stencil_chain,
    rebinding,
    alternating_directions,
    recurrence,
    windows,
    matrix_and_vectors,
    tally,
    elimination,
    buffers_in_turn,
    checksum,
    dynamic_program,
    alignment,
    under_a_mask,
)
