"""Write a random program over lists, deques, heaps, dicts and sets.

A kind of value is a name, or a tuple of a container's name and the kinds that it holds. In a template, `$c` is the
container, `$o` one of the same kind, `$v` an item, `$k` a key, `$i` a position, `$s` a slice and `$n` a small count.
`use($v)` reads an item into the totals. A template that starts with `guard ? ` raises unless the guard holds.
"""

import random
import re

_HEADER = """import heapq
from collections import Counter, defaultdict, deque

import numpy as np
from generated.containers.records import Bag, Point, Span


def make():
"""
_KEYS = ["int"] * 5 + ["pair", "pair", "str", "str", "int64", "float", "Span"]
_ORDERED = [*_KEYS, "float64", "entry", "entry", "Point"]
_ITEMS = [*_ORDERED, "bool", "array", "array", "Bag", *[("list", "int")] * 3, ("list", "float")]
_VALUES = [*_ITEMS, "int", "float", ("set", "int"), ("dict", "int", "int")]
_NUMBERS = {"int", "float", "int64", "float64"}


def _templates(text):
    return [line.strip().replace("; ", "\n") for line in text.strip().splitlines()]


_SEQUENCE = _templates("""
    $c.append($v)
    $c.append($v)
    $c.append($v)
    $c.extend([$v, $v])
    $c.extend($v for _ in range($n))
    len($c) < 20 ? $c.extend($o)
    $c.insert($i, $v)
    $c ? use($c.pop())
    $c ? use($c[$n % len($c)])
    $c ? use($c[-1])
    len($c) > 3 ? use($c[$i])
    len($c) > 3 ? $c[$i] = $v
    len($c) > 3 ? del $c[$i]
    len($c) > 1 ? $c[0], $c[-1] = $c[-1], $c[0]
    $c ? $c.append($c[0])
    $c.reverse()
    len($c) > 5 ? $c.clear()
    $c = $o.copy()
    total += len($c)
""")
_SEARCHABLE = _templates("""
    total += $v in $c
    total += $c.count($v)
    item = $v; item in $c ? total += $c.index(item)
    item = $v; item in $c ? $c.remove(item)
    total += $c == $o
    total += $c < $o
    $c ? use(min($c))
    $c ? use(max($c))
""")
_LIST = _templates("""
    len($c) > 3 ? use($c.pop($i))
    $c ? use($c.pop(0))
    $c[$s] = [$v, $v]
    $c[$n:$n] = $o[:2]
    $c[:] = $c[$s]
    $c[::2] = [$v for _ in $c[::2]]
    del $c[$s]
    $c = $o[$s]
    $c = $o[:4] + [$v]
    $c += [$v]
    len($c) < 6 ? $c *= $n
    $c = [$v] * $n
    $c = [item for at, item in enumerate($o) if at % 3 != $n]
    $c = list(reversed($o))
    $c = [*$o[:3], $v]
""")
_SORTABLE = _templates("""
    $c.sort()
    $c.sort(reverse=True)
    $c = sorted($o)
    $c.sort(key=lambda item: number(item) % 3)
    $c ? use(max($c, key=lambda item: number(item) % 3))
""")
_OF_NUMBERS = _templates("""
    mass += sum($c)
    mass += float(np.array($c).sum())
    $c ? $c[-1] += $v
    total += any($c) + all(item > 0 for item in $c)
""")
_DEQUE = _templates("""
    $c.appendleft($v)
    $c.appendleft($v)
    $c ? use($c.popleft())
    $c ? use($c.popleft())
    $c.extendleft([$v, $v])
    $c.rotate($i)
""")
_HEAP = _templates("""
    heapq.heappush($c, $v)
    heapq.heappush($c, $v)
    heapq.heappush($c, $v)
    $c ? use(heapq.heappop($c))
    $c ? use(heapq.heappop($c))
    $c ? use($c[0])
    use(heapq.heappushpop($c, $v))
    $c ? use(heapq.heapreplace($c, $v))
    $c.append($v); heapq.heapify($c)
    $c = heapq.nsmallest($n, $o)
""")
_MAPPING = _templates("""
    $c[$k] = $v
    $c[$k] = $v
    $c[$k] = $v
    key = $k; key in $c ? use($c[key])
    key = $k; key in $c ? del $c[key]
    key = $k; key in $c ? use($c.pop(key))
    use($c.get($k, $v))
    found = $c.get($k); found is not None ? use(found)
    use($c.pop($k, $v))
    use($c.setdefault($k, $v))
    $c ? use($c.popitem()[1])
    $c.update($o)
    $c.update({$k: $v, $k: $v})
    $c = $o.copy()
    len($c) > 4 ? $c.clear()
    total += len($c)
    total += $k not in $c
""")
_DICT = _templates("""
    $c = {$k: $v for _ in range($n)}
    $c = {key: value for key, value in $o.items() if key != $k}
    $c = $o | $c
    $c = dict(zip([$k, $k], [$v, $v]))
    $c ? del $c[next(iter($c))]
""")
_TALLY = _templates("""
    key = $k; $c[key] = $c.get(key, 0) + $v
    key = $k; key in $c ? $c[key] += $v
    mass += sum($c.values())
    $c ? use($c[max($c, key=$c.get)])
    total += $c == $o
""")
_COUNTER = _templates("""
    $c[$k] += 1
    $c[$k] += 1
    $c[$k] -= $n
    total += $c[$k]
    $c.update([$k, $k, $k])
    $c.subtract([$k])
    total += $c.total()
    $c ? total += $c.most_common(1)[0][1]
    $c = $c + $o
    $c = $c - $o
""")
_SET = _templates("""
    $c.add($v)
    $c.add($v)
    $c.add($v)
    $c.discard($v)
    item = $v; item in $c ? $c.remove(item)
    total += $v in $c
    total += len($c)
    $c.update([$v, $v])
    $c |= $o
    $c -= {$v}
    $c = $c & $o
    $c = $c ^ $o
    $c = $o.union({$v})
    $c = $o.copy()
    $c = {$v for _ in range($n)}
    total += len($c - $o)
    total += ($c <= $o) + 2 * $c.isdisjoint($o) + 4 * ($c == $o)
    $c ? use(min($c))
    $c ? use($c.pop())
    len($c) > 4 ? $c.clear()
""")


def _operations(kind):
    name, item = kind[0], kind[-1]
    is_ordered, is_number = item in _ORDERED or item[0] == "list", item in _NUMBERS
    match name:
        case "list":
            return _SEQUENCE + _LIST + (_SEARCHABLE + _SORTABLE) * is_ordered + _OF_NUMBERS * is_number
        case "deque":
            return _SEQUENCE + _DEQUE * 2 + _SEARCHABLE * is_ordered
        case "dict":
            return _MAPPING + _DICT + _TALLY * is_number
        case "defaultdict":
            return _MAPPING + ["$c[$k] += $v" if is_number else "$c[$k].append($n)", "use($c[$k])"] * 6
    return {"heap": _HEAP, "Counter": _MAPPING + _COUNTER * 2, "set": _SET}[name]


def _number(kind, text):
    """An expression that depends on a value of this kind."""
    if isinstance(kind, tuple):
        return f"len({text})" if kind[0] == "dict" else f"sum({text})"
    forms = {"str": "len({})", "array": "{}.sum()", "Point": "{}.label", "Span": "{}.stop", "Bag": "{}.count"}
    return (forms | {"pair": "{}[0]", "entry": "{}[1]"}).get(kind, "{}").format(text)


def _indented(lines):
    return [f"    {line}" for line in lines]


class _Writer:
    def __init__(self, rng):
        self.rng, self.helpers, self.count = rng, [], 0
        self.containers, self.integers = {}, ["n"]
        self.mixes_types = rng.random() < 0.1

    def pick(self, *choices):
        return self.rng.choice(choices)

    def fresh(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def container_kind(self):
        name, key = (
            self.pick(*["list"] * 5, "deque", "heap", *["dict"] * 3, "set", "set", "defaultdict", "Counter"),
            self.pick(*_KEYS),
        )
        held = {
            "heap": [self.pick(*_ORDERED)],
            "dict": [key, self.pick(*_VALUES)],
            "set": [key],
            "defaultdict": [key, self.pick("int", "float", ("list", "int"))],
            "Counter": [key, "int"],
        }
        return name, *held.get(name, [self.pick(*_ITEMS)])

    def integer(self):
        a, b = self.pick(*self.integers), self.pick(*self.integers)
        return self.pick(
            a, a, str(self.rng.randrange(6)), f"({a} + {b}) % 7", f"{a} * 5 % 11 - 3", f"int(xs[{a} % len(xs)])"
        )

    def value(self, kind):
        if isinstance(kind, tuple):
            names = [name for name, each in self.containers.items() if each == kind]
            return self.pick(*names) if names and self.rng.random() < 0.5 else self.display(kind)
        if self.mixes_types and kind in _NUMBERS and self.rng.random() < 0.3:
            kind = self.pick(*sorted(_NUMBERS))
        a, b = self.integer(), self.integer()
        at = f"({a}) % len(xs)"
        forms = {
            "int": [a],
            "bool": [f"({a} > {b})"],
            "float": [f"({a}) * 0.25", f"float(ws[{at}])", "1.5"],
            "int64": [f"xs[{at}]"],
            "float64": [f"ws[{at}]"],
            "str": [f"('a', 'bc', '', 'déf')[({a}) % 4]", f"'acgtac'[({a}) % 6]", "'bc'"],
            "pair": [f"(({a}) % 3, {b})"],
            "entry": [f"(float(ws[{at}]), {b})"],
            "array": [f"np.full(({a}) % 4, 0.5)", f"ws[:{at}]", f"ws * ({a})"],
            "Point": [f"Point(({a}) * 0.5, {b})"],
            "Span": [f"Span(({a}) % 3, {b})"],
            "Bag": [f"Bag({a})"],
        }
        return self.pick(*forms[kind])

    def display(self, kind, least=0):
        """An expression that makes a new container."""
        name, *held = kind

        def item():
            return ": ".join(map(self.value, held[:1] if name == "Counter" else held))

        items = ", ".join(item() for _ in range(self.pick(least, least, 2, 4)))
        if self.rng.random() < 0.3:
            self.integers.append(index := self.fresh("j"))
            items = f"{item()} for {index} in range({self.pick('n', 'len(xs)')})"
            self.integers.pop()
        match name:
            case "list":
                return f"[{items}]"
            case "heap":
                return f"sorted([{items}])" if items else "[]"
            case "deque":
                return f"deque([{items}]{self.pick('', '', ', maxlen=5')})" if items else "deque()"
            case "Counter":
                return f"Counter([{items}])" if items else "Counter()"
            case "defaultdict":
                factory = held[1][0] if isinstance(held[1], tuple) else held[1]
                return f"defaultdict({factory}, {{{items}}})" if least else f"defaultdict({factory})"
        return "set()" if name == "set" and not items else f"{{{items}}}"

    def use(self, kind, text):
        """Read an item, and perhaps change it or keep it."""
        item = self.fresh("v")
        lines = [f"{item} = {text}", f"total = (total * 3 + int({_number(kind, item)})) % 1009"]
        homes = [name for name, each in self.containers.items() if each == ("list", kind)]
        changes = [f"if len({home}) < 30: {home}.append({item})" for home in homes]
        if isinstance(kind, tuple):
            return lines + self.operation(item, kind, may_rebind=False)
        changes += {"array": [f"{item} += 1.0"], "Point": [f"{item}.label += 1"], "Bag": [f"{item}.put(n)"]}.get(
            kind, []
        )
        return lines + ([self.pick(*changes)] if changes and self.rng.random() < 0.6 else [])

    def operation(self, name, kind, may_rebind=True):
        template = self.pick(*(each for each in _operations(kind) if may_rebind or "$c = " not in each))
        template = re.sub(r"\b(item|key|found)\b(?!=)", lambda match: f"{match[1]}{self.count}", template)
        self.count += 1
        other = self.pick(name, *(each for each, its in self.containers.items() if its == kind))
        fillers = {
            "c": lambda: name,
            "o": lambda: other,
            "v": lambda: self.value(kind[-1]),
            "k": lambda: self.value(kind[1]),
            "n": lambda: self.pick("2", f"(({self.integer()}) % 4)"),
            "i": lambda: self.pick("0", "-2", f"({self.integer()}) % 8 - 4"),
            "s": lambda: self.pick("1:", ":-1", "1:3", ":n", "n:2", "-2:", "n % 3 : n", "::-1", "1::2", ":"),
        }
        lines = []
        for line in re.sub(r"\$(\w)", lambda match: fillers[match[1]](), template).splitlines():
            guard, _, line = re.sub(r"number\((\w+)\)", lambda m: _number(kind[-1], m[1]), line).rpartition(" ? ")
            done = self.use(kind[-1], line[4:-1]) if line.startswith("use(") else [line]
            is_needed = re.match(r"len\(\w+\) < ", guard)
            lines += [f"if {guard}:", *_indented(done)] if is_needed or (guard and self.rng.random() < 0.9) else done
        return lines

    def block(self, depth, most=3):
        return [line for _ in range(self.rng.randint(1, most)) for line in self.statement(depth)]

    def counted(self, head, index, depth):
        self.integers.append(index)
        body = self.block(depth + 1)
        if self.rng.random() < 0.2:
            body = [f"if {self.integer()} == 3:", f"    {self.pick('break', 'continue')}", *body]
        self.integers.pop()
        return [*head, *_indented(body)]

    def loop_over(self, name, kind, depth):
        first, second = self.fresh("e"), self.fresh("e")
        if len(kind) == 3:
            heads = {
                f"{first}, {second} in {name}.items()": [(kind[1], first), (kind[2], second)],
                f"{first} in {self.pick(name, name, f'sorted({name})', f'list({name})')}": [(kind[1], first)],
                f"{first} in {name}.values()": [(kind[2], first)],
            }
        else:
            heads = {f"{first} in {name}": [(kind[1], first)]}
            if kind[0] == "set":
                heads[f"{first} in sorted({name})"] = [(kind[1], first)]
            else:
                heads[f"{first} in reversed({name})"] = [(kind[1], first)]
                heads[f"{second}, {first} in enumerate({name})"] = [(kind[1], first), ("int", second)]
                heads[f"{first}, {second} in zip({name}, xs)"] = [(kind[1], first), ("int64", second)]
        head = self.pick(*heads)
        body = [line for each in heads[head] for line in self.use(*each)]
        return [f"for {head}:", *_indented(body + (self.block(depth + 1, 1) if self.rng.random() < 0.4 else []))]

    def helper(self, name, kind):
        """A call of a new function, which changes the container and may give back another."""
        outer, function = (self.containers, self.integers), self.fresh("helper")
        self.containers, self.integers = {"own": kind}, ["n"]
        body, gives_container = self.block(1, 2), self.rng.random() < 0.4
        self.containers, self.integers = outer
        body = ["total, mass = 0, 0.0", *body, "return own" if gives_container else "return total + int(mass)"]
        self.helpers += [f"def {function}(own, xs, ws, n):", *_indented(body), ""]
        call = f"{function}({name}, xs, ws, ({self.integer()}) % 6)"
        return [f"{name} = {call}" if gives_container else f"total += {call}"]

    def statement(self, depth):
        name = self.pick(*self.containers)
        kind, index = self.containers[name], self.fresh("i")
        shapes = ["operation"] * (6 + 5 * depth) + [
            "range",
            "range",
            "data",
            "over",
            "over",
            "drain",
            "if",
            "try",
            "helper",
            "private",
        ] * (depth < 3)
        match self.pick(*shapes):
            case "range":
                return self.counted(
                    [f"for {index} in range({self.pick('n', 'len(xs)', 'xs[0]', 'xs[0]', '3')}):"], index, depth
                )
            case "data":
                return self.counted([f"for x{index} in xs:", f"    {index} = int(x{index})"], index, depth)
            case "over":
                return self.loop_over(name, kind, depth)
            case "drain":
                take = {"deque": "{}.popleft()", "heap": "heapq.heappop({})"}.get(kind[0], "{}.pop()")
                take = "{}.popitem()[1]" if len(kind) == 3 else take
                return [
                    f"while len({name}) > {self.pick(0, 1, 'n')}:",
                    *_indented(self.use(kind[-1], take.format(name))),
                ]
            case "if":
                test = self.pick(name, f"len({name}) > n", f"{self.integer()} > 2")
                other = ["else:", *_indented(self.block(depth + 1, 2))] if self.rng.random() < 0.5 else []
                return [f"if {test}:", *_indented(self.block(depth + 1, 2)), *other]
            case "try":
                caught = self.pick("(IndexError, KeyError, ValueError)", "LookupError")
                return ["try:", *_indented(self.block(depth + 1, 2)), f"except {caught}:", "    total += 100"]
            case "helper":
                return self.helper(name, kind)
            case "private":
                kind = self.pick(kind, self.container_kind())
                lines = [f"{(name := self.fresh('p'))} = {self.value(kind)}"]
                self.containers[name] = kind
                lines += self.operation(name, kind) + self.block(depth + 1, 2)
                del self.containers[name]
                return [*lines, f"total += len({name})"]
        return self.operation(name, kind)


def program(seed):
    """The source of a module whose `make()` gives the program, and the maker of the containers that it is passed."""
    writer, given, made = _Writer(random.Random(seed)), {}, []
    kinds = [writer.container_kind()]
    for _ in range(writer.pick(0, 1, 1, 2)):
        nested = [kind[-1] for kind in kinds if isinstance(kind[-1], tuple)]
        kinds.append(writer.pick(kinds[0], ("list", kinds[0][-1]), writer.container_kind(), *nested * 2))
    for name, kind in zip("abc", reversed(kinds), strict=False):
        if not made and writer.rng.random() < 0.3:
            given[name] = writer.value(kind) if given else writer.display(kind, least=1)
        else:
            made.append(f"{name} = {writer.value(kind)}")
        writer.containers[name] = kind
    filling = writer.counted(["for i0 in range(len(xs)):"], "i0", 1)
    body = ["total, mass = 0, 0.0", *made, *filling, *writer.block(0)]
    results = [f"    {name}," for name in writer.containers if writer.rng.random() < 0.7]
    lines = [
        "def given(xs, ws, n):",
        *(f"    {name} = {text}" for name, text in given.items()),
        f"    return [{', '.join(given)}]",
        "",
        *writer.helpers,
        f"def program({', '.join(['xs', 'ws', 'n', *given])}):",
        *_indented([*body, "return (", "    total,", "    mass,", *results, ")"]),
        "",
        "return program, given",
    ]
    return _HEADER + "".join(f"{line.rstrip()}\n" for line in _indented(lines))
