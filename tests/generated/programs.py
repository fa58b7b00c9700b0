"""A Hypothesis strategy for NumPy programs, each the source of a module with `program` and `arguments`.

Each statement is run as it is written. So the next is written for known shapes and dtypes, and one that warns, or
whose answer is not unique, is dropped.
"""

import contextlib
import itertools
import warnings
from typing import NamedTuple

import numpy as np
from generated import inputs
from generated.formulas import COMPARISONS, REAL_DTYPES, Formulas
from hypothesis import strategies

_SMALL_SIZES = (0, 1, 2, 3, 3, 4, 5, 5, 6, 7, 8, 9, 9, 11, 13, 17, 19, 33)
# Past the thresholds for threads, for sweeps in bands, for panels of a product and for blocks of a sum.
_LARGE_SIZES = ((67, 131), (100, 259), (300, 37), (2100, 9), (5, 4200), (130, 130))
_MOST_SCALAR_TRIPS = 3000
_LONGEST = 900


class Case(NamedTuple):
    """A large case is too slow for the interpreter. A symbolic one is compiled for any sizes.

    `later_setups` make the arguments of further calls, which have other sizes and layouts.
    """

    setup: tuple[str, ...]
    parameters: tuple[str, ...]
    body: tuple[str, ...]
    results: tuple[str, ...]
    is_large: bool
    is_symbolic: bool
    later_setups: tuple[tuple[str, ...], ...] = ()

    @property
    def source(self):
        names = ", ".join(self.parameters)
        lines = ["import numpy as np", "from generated.inputs import data, unaligned"]
        for number, setup in enumerate((self.setup, *self.later_setups)):
            lines += [f"def arguments{number or ''}():", *_indent([*setup, f"return [{names}]"])]
        lines.append(f"def program({names}):")
        return "\n".join([*lines, *_indent([*self.body, f"return [{', '.join(self.results)}]"]), ""])

    def __repr__(self):
        return f"# large: {self.is_large}, symbolic: {self.is_symbolic}\n{self.source}"


def _indent(lines):
    return ["    " + line for line in lines]


def run_strictly(setup, body):
    """The variables after the lines have run. A warning, or an answer that is not unique, raises."""
    variables = {}
    exec("\n".join(setup), vars(inputs).copy(), variables)
    variables.pop("_", None)
    with warnings.catch_warnings(action="error"):
        exec("\n".join(body), {"np": inputs.UnambiguousNumPy()}, variables)
    return variables


class _Writer(Formulas):
    def __init__(self, rng):
        self.is_large = rng.random() < 0.2
        super().__init__(rng, rng.choice(_LARGE_SIZES) if self.is_large else rng.choices(_SMALL_SIZES, k=2))
        self.serials, self.trips, self.loops = itertools.count(), 1, 0
        self.own_memory = set()

    def fresh(self, stem):
        return f"{stem}{next(self.serials)}"

    def argument(self, name, dtype):
        """An array in some layout, or a view of an earlier one."""
        if self.variables and self.chance(0.35) and (view := self.view(self.shape())):
            self.own_memory.discard(name)
            return f"{name} = {view}"
        self.own_memory.add(name)
        first, second = self.sizes
        shape = self.pick(*[(first, second)] * 5, (first,), (second,), (second, first), (3, first, second))
        return self.laid_out(name, dtype, shape, 0.35, bool(self.variables))

    def laid_out(self, name, dtype, shape, odd_share, may_repeat):
        seed, gaps = self.rng.randrange(100), ", with_nan=True" * self.chance(0.05)

        def made(*sizes):
            return f"data({seed}, '{dtype}', {', '.join(map(str, sizes))}{gaps})"

        layouts = [
            f"{made(*shape[::-1])}.T",
            f"{made(*shape)}[::-1]",
            f"{made(*shape[:-1], 3 * shape[-1])}[..., ::{self.pick(3, -3)}]",
            f"{made(*shape[:-1], shape[-1] + 3)}[..., 1:-2]",
            f"unaligned({made(*shape)})",
        ]
        layouts += [f"np.broadcast_to({made(shape[-1])}, {shape})"] if may_repeat else []
        return f"{name} = {self.pick(*layouts) if self.chance(odd_share) else made(*shape)}"

    def simple(self, line):
        """The line, once it has given its variables their samples."""
        exec(line, {"np": np}, self.variables)
        return [line]

    def define_array(self):
        shape = self.shape()
        value = self.view(shape) if self.chance(0.2) else self.tensor(shape, self.pick(1, 2, 2))
        return self.simple(f"{self.fresh('t')} = {value or self.filled(shape)}")

    def define_number(self):
        return self.simple(f"{self.fresh('s')} = {self.pick(self.scalar(), self.scalar(1), self.integer(), '0.0')}")

    def write_view(self):
        shape = self.shape()
        return self.write(self.view(shape, writeable=True), self.tensor(shape, self.pick(0, 1, 1, 2), self.chance(0.3)))

    def write(self, target, value):
        place, source = self.sample(target), self.sample(value)
        if not isinstance(source, np.ndarray):
            value = self.like(f"np.{place.dtype.name}(0)", value)
        elif not np.can_cast(source.dtype, place.dtype, "same_kind"):
            value = self.cast(value, place.dtype)
        elif place.ndim == 1 and place.strides != source.strides[-1:] and np.may_share_memory(place, source):
            # The one case in which NumPy does not read all of the right side first.
            value += ".copy()"
        updates = {"b": ["|=", "^="], "c": ["+=", "-="]}.get(place.dtype.kind, ["+=", "+=", "-=", "*="])
        target += "" if target.endswith("]") else "[...]"
        return self.simple(f"{target} {self.pick(*updates) if self.chance(0.4) else '='} {value}")

    def write_selection(self):
        """Under a mask, or at indices that may repeat."""
        shape = self.shape()
        target = self.view(shape, writeable=True)
        value = self.like(f"np.{self.sample(target).dtype.name}(0)", self.scalar(1))
        mask = f"{self.tensor(shape, 1)} {self.pick(*COMPARISONS)} {self.scalar(0)}"
        places = f"{self.cast(self.tensor(shape[:1], 0), 'int64')} % {shape[0] or 1}"
        return self.simple(f"{target}[{self.pick(mask, places)}] {self.pick('=', '+=')} {value}")

    def masked_statements(self):
        """Selections under one mask that are combined, kept, reduced and written back, with anything in between."""
        shape = self.shape()
        axes = shape[: self.pick(1, len(shape), len(shape))]
        mask, lines = f"{self.tensor(axes, self.pick(0, 0, 1))} {self.pick(*COMPARISONS)} {self.scalar(0)}", []
        if self.chance(0.7):
            lines, mask = self.simple(f"{(name := self.fresh('m'))} = {mask}"), name
        if self.chance(0.2):
            mask = f"np.nonzero({mask})"
        held = []

        def selected():
            if held and self.chance(0.5):
                return self.pick(*held)
            if axes != shape and self.chance(0.3):
                return f"{self.tensor(axes, 0)}[{mask}][..., {', '.join(['None'] * (len(shape) - 1))}]"
            return f"{self.tensor(shape, self.pick(0, 0, 1))}[{mask}]"

        def formula():
            other = self.pick(selected, selected, lambda: self.scalar(0))
            return self.operation(selected, other) if self.chance(0.7) else selected()

        def hold():
            value = formula()
            held.append(self.fresh("t"))
            return self.simple(f"{held[-1]} = {value}")

        def change_held():
            return self.write(self.pick(*held) + self.pick("", "", "[::-1]", "[..., :]"), formula()) if held else []

        def write_back():
            target = self.view(shape, writeable=True)
            # NumPy goes on reading a mask while it writes over it.
            if np.may_share_memory(self.sample(target), self.sample(mask)):
                raise inputs.AmbiguousError
            return self.write(f"{target}[{mask}]", formula())

        def reduce():
            value = formula()
            if self.sample(value).ndim > 1:
                value = f"np.max({value}.real, {tuple(range(1, len(shape)))})"
            forms = [f"np.max({value}.real, initial=0)", f"np.min({value}.real)", f"len({value})"]
            forms += [f"np.sum({self.cast(value, 'int64')})", f"np.any({value})"]
            return self.simple(f"{self.fresh('kept')} = {self.pick(*forms)}")

        def flip():
            return self.simple(f"{mask}[::2] ^= True") if mask.isidentifier() else []

        for _ in range(self.pick(0, 1, 2, 3)):
            lines += self.pick(hold, hold, change_held, write_back, reduce, flip, self.write_view)()
        return lines + self.pick(write_back, write_back, reduce)()

    def write_element(self):
        return self.write(self.element(writeable=True), self.scalar())

    def rewrite_element(self):
        """Write an element twice, with something between that may read it or write it under another name."""
        target = self.element(writeable=True)
        lines = self.write(target, self.scalar(0))
        name = target.partition("[")[0]
        sharing = [other for other in self.arrays() if np.shares_memory(self.variables[other], self.variables[name])]
        other = self.pick(*sharing)
        between = self.pick(f"np.sum({other})", f"np.max({other})", f"{other}[-1].copy()", target)
        lines += self.simple(f"{self.fresh('kept')} = {between}") if self.chance(0.7) else self.statement(1)
        return lines + self.write(target, self.pick(self.scalar(0), f"({target} + 1)"))

    def update_number(self):
        name = self.pick(*(name for name in self.numbers() if name not in self.counters and name[0] != "w"))
        term = self.like(name, self.scalar(1))
        forms = [f"{name} += {term}"] * 3 + [f"{name} = {term}", f"{name} = np.maximum({name}, {term})"]
        if type(self.variables[name]) is int:
            forms = [f"{name} += 1", f"{name} = ({name} * 3 + {term}) % 101", f"{name} = {self.integer()} % 7"]
        return self.simple(self.pick(*forms))

    def rebind(self):
        """Give an array's name to another of the same dtype and shape, so that control flow carries references."""
        name = self.pick(*self.arrays(writeable=True))
        array = self.variables[name]
        twins = [n for n in self.arrays() if n != name and _is_twin(self.variables[n], array)]
        if twins and self.chance(0.6):
            other = self.pick(*twins)
            return self.simple(self.pick(f"{name}, {other} = {other}, {name}", f"{name} = {other}"))
        if self.chance(0.3):
            return self.simple(f"{name} = {name}[{self.pick('::-1', '..., ::-1', '1:')}]")
        return self.simple(f"{name} = {self.cast(self.tensor(array.shape, 1), array.dtype)}")

    def relaid(self, name):
        """The array, or a new one like it, with the same shape and perhaps another layout."""
        array = self.variables[name]
        forms = ["{}.copy()", "np.asfortranarray({})", "{}.T.copy().T", "np.ascontiguousarray({})", "{}[::-1]"]
        forms += ["np.repeat({}.T, 2, axis=0)[::2].T", "np.zeros_like({})", "np.array({}, order='F')"]
        forms += ["{}.T"] * 3 * (array.shape == array.shape[::-1])
        forms += ["np.moveaxis(np.moveaxis({}, 0, -1).copy(), -1, 0)"] * 3 * (array.ndim > 2)
        return self.pick(*forms).format(name)

    def mixed_layouts(self):
        """An array whose layout depends on the path, and a write that reaches what is made of it only in some."""
        source = self.pick(*(name for name in self.arrays() if self.variables[name].ndim > 1))
        name, made, counter = self.fresh("t"), self.fresh("kept"), self.fresh("i")
        lines = self.simple(f"{name} = {self.pick(source, self.relaid(source))}")
        turned = f"{name}.T" if self.chance(0.3) else self.relaid(name)
        ways = [
            [f"if {self.condition(0)}:", f"    {name} = {turned}"],
            [f"{name} = {turned} if {self.condition(0)} else {self.relaid(source)}"],
            [f"{name} = ({name}, {turned}, {self.relaid(source)})[{self.integer()} % 3]"],
            [f"for {counter} in range({self.integer()} % 4):", f"    {name} = {turned}"],
            [
                f"{made} = {turned}",
                f"for {counter} in range({self.integer()} % 4):",
                f"    {name}, {made} = {made}, {name}",
            ],
        ]
        lines += (way := self.pick(*ways))
        self.simple("\n".join(way))
        self.variables.pop(counter, None)
        dtype = self.variables[name].dtype.name
        forms = ["np.zeros_like({0})", "{0}.copy('K')", f"{{0}}.astype(np.{dtype})", "np.maximum({0}, {0}[::-1])"]
        forms += ["np.where({0} == {0}[:1], {0}, {0}[0:1])", "np.roll({0}, 1, axis=0)", "np.concatenate(({0}, {0}))"]
        lines += self.simple(f"{made} = {self.pick(*forms).format(name)}")
        flats = ["{}.reshape(-1)", "{}.ravel()", "{}.T.ravel()", "{}.ravel('K')", "{}.reshape(-1, order='F')"]
        flats += ["np.ascontiguousarray({})", "np.asarray({}, order='F')", f"{{}}.astype(np.{dtype}, 'C', copy=False)"]
        target = self.pick(made, made, name) if self.variables[source].flags.writeable else made
        return lines + self.simple(f"{self.pick(*flats).format(target)}[::{self.pick(2, 3)}] = 1")

    def sweep(self):
        """A stencil that is updated in place, or through a temporary."""
        name = self.pick(*self.arrays(writeable=True))
        shape, margin = self.variables[name].shape, self.pick(1, 1, 2)

        def shifted(source):
            starts = (self.rng.randint(0, 2 * margin) for _ in shape)
            return f"{source}[{', '.join(f'{at}:{at - 2 * margin or None}' for at in starts)}]"

        lines, source = [], name
        if self.chance(0.5):
            source = self.fresh("u")
            lines = self.simple(f"{source} = {self.operation(lambda: name, lambda: self.tensor(shape, 1, True))}")
        lines += self.write(shifted(name), f"({' + '.join(shifted(source) for _ in range(self.pick(2, 3, 4)))})")
        if source != name:
            del self.variables[source]
        return lines

    def block(self, depth, ending=()):
        known = set(self.variables)
        lines = [line for _ in range(self.pick(1, 1, 2, 2, 3)) for line in self.statement(depth - 1)]
        self.variables = {name: value for name, value in self.variables.items() if name in known}
        return _indent([*lines, *ending])

    def repeated(self, depth, trips):
        self.trips, self.loops = (before := self.trips) * max(trips, 1), self.loops + 1
        try:
            if self.trips > _MOST_SCALAR_TRIPS:
                raise inputs.AmbiguousError
            return self.block(depth)
        finally:
            self.trips, self.loops = before, self.loops - 1

    def for_loop(self, depth):
        name, array = self.fresh("i"), self.pick(*self.arrays())
        axis = self.rng.randrange(self.variables[array].ndim)
        size = f"{array}.shape[{axis}]"
        forms = [size] * 5 + [f"1, {size} - 1", f"{size} - 2", f"{size} - 1, -1, -1", f"0, {size}, 2", "2", "3"]
        bounds = self.pick(*forms)
        trips = self.sample(f"range({bounds})")
        if self.chance(0.3 if self.counters else 0.05):
            bounds, trips = f"{self.integer()} % 4", range(3)
            if self.counters and self.chance(0.6):
                outer = self.pick(*self.counters)
                bounds = self.pick(outer, f"{outer}, {size}")
                trips = range(max(*self.counters[outer], self.sample(size) * ("," in bounds), 0))
        self.counters[name], self.variables[name] = trips, next(iter(trips), 0)
        try:
            return [f"for {name} in range({bounds}):", *self.repeated(depth, len(trips))]
        finally:
            del self.counters[name], self.variables[name]

    def while_loop(self, depth):
        name = self.fresh("w")
        lines = self.simple(f"{name} = 0")
        test = f"{name} < {self.pick('3', '5', f'{self.integer()} % 5')}"
        test += f" and {self.condition(0)}" if self.chance(0.5) else ""
        return [*lines, f"while {test}:", f"    {name} += 1", *self.repeated(depth, 5)]

    def branch(self, depth):
        lines = [f"if {self.condition()}:"]
        if self.loops and self.chance(0.55):
            ending = [self.pick("break", "break", "continue")]
            return lines + (self.block(depth, ending) if self.chance(0.4) else _indent(ending))
        return lines + self.block(depth) + (["else:", *self.block(depth)] if self.chance(0.5) else [])

    def lane_loop(self, depth):
        """A loop whose trips write only their own element, so that its control flow is run under masks."""
        name, total, result = self.fresh("i"), self.fresh("s"), self.fresh("kept")
        trips = range(min(self.pick(*self.sizes), 300))
        outside, start = self.variables, self.pick("0.0", "0.0", "0", "np.float32(1)", "np.int32(1)")
        self.variables = {key: _frozen(value) for key, value in outside.items() if isinstance(value, np.ndarray)}
        self.variables[name], self.counters[name] = 0, trips
        self.trips = max(len(trips), 1)

        def search(depth):
            """A loop that each lane leaves when its own total has gone far enough."""
            loop = self.pick(self.for_loop, self.while_loop)(depth - 2)
            step = f"{total} += {self.like(total, f'(np.abs({self.element()}.real) + {name} % 3)')}"
            leave = [f"if {total} > {self.pick(2, 5, 9)}:", f"    {self.pick('break', 'break', 'continue')}"]
            return [*loop, *_indent([step, *leave, step])]

        try:
            body = self.simple(f"{total} = {start}")
            dtype = np.asarray(self.variables[total]).dtype
            for _ in range(self.pick(1, 2)):
                body += self.pick(self.for_loop, self.while_loop, self.branch, search, search)(depth)
        finally:
            self.variables, self.trips = outside, 1
            del self.counters[name]
        head = self.simple(f"{result} = np.zeros({len(trips)}, np.{dtype})")
        return [*head, f"for {name} in range({len(trips)}):", *_indent([*body, f"{result}[{name}] = {total}"])]

    def statement(self, depth):
        if not self.arrays(writeable=True):
            simple = [self.update_number] * 9 + [self.define_number]
        elif self.trips > (10 if self.is_large else 40):
            simple = [self.write_element] * 3 + [self.update_number, self.define_number]
        else:
            simple = [self.define_array, self.write_view] * 3 + [self.rebind] * (1 + 2 * (depth < 3))
            simple += [self.write_element] * (1 + 5 * bool(self.counters))
            simple += [self.sweep, self.write_selection, self.rewrite_element, self.define_number, self.update_number]
            simple += [self.masked_statements, self.mixed_layouts] * 2
        compound = [self.for_loop] * 3 + [self.while_loop] + [self.branch] * (1 + 3 * bool(self.loops))
        compound += [self.lane_loop] * 2 if depth == 3 else []
        if self.loops and self.chance(0.12):
            return [f"if {self.condition(0)}:", f"    {self.pick('break', 'break', 'continue')}"]
        return self.pick(*compound)(depth) if depth and self.chance(0.35) else self.pick(*simple)()

    def case(self):
        setup, dtype = [], self.pick(*REAL_DTYPES, "complex128")
        for name in "abc"[: self.pick(1, 2, 2, 3, 3)]:
            while True:
                try:
                    line = self.argument(name, dtype if self.chance(0.7) else self.pick(*REAL_DTYPES))
                    self.variables = run_strictly([*setup, line], [])
                    break
                except (IndexError, ValueError):
                    continue
            setup.append(line)
        setup += [f"n = {self.rng.randint(-2, 6)}", f"x = {self.pick(0.5, -1.5, 2.0)}"]
        self.variables = run_strictly(setup, [])
        names, body, wanted = list(self.variables), [], self.pick(1, 2, 3, 3, 4, 5)
        parameters = tuple(names)
        for _ in range(40):
            self.variables = {name: value for name, value in run_strictly(setup, body).items() if name in names}
            try:
                with warnings.catch_warnings(action="error"):
                    lines = self.statement(3)
            except (
                ArithmeticError,
                AttributeError,
                LookupError,
                TypeError,
                ValueError,
                Warning,
                inputs.AmbiguousError,
            ):
                continue
            if sum(map(len, body + lines)) > _LONGEST:
                continue
            try:
                run_strictly(setup, body + lines)
            except (IndexError, ValueError) as error:
                if "bounds" not in str(error) and "broadcast" not in str(error):
                    continue
                body += lines
                break
            except (ArithmeticError, TypeError, Warning, inputs.AmbiguousError):
                continue
            body, names, wanted = body + lines, list(self.variables), wanted - 1
            if not wanted:
                break
        kept = [name for name in names if name.startswith("kept")]
        # A variable that is not returned is a temporary, which the schedule may fuse away.
        results = tuple(name for name in names if name in (names[-1], *kept) or self.chance(0.4))
        later = filter(None, (self.later_setup(setup, body) for _ in range(self.pick(1, 1, 2))))
        return Case(tuple(setup), parameters, tuple(body), results, self.is_large, self.chance(0.5), tuple(later))

    def later_setup(self, setup, body):
        """Other arguments that the program takes: in other layouts, and of other sizes if it allows them."""
        first = run_strictly(setup, [])
        for growth in (self.pick(-1, 1, 2, 7), self.pick(-2, 1, 3), 0, 0):
            sizes = {size: max(size + growth, 0) for size in self.sizes}
            lines = []
            for line, (name, value) in zip(setup, first.items(), strict=True):
                if name in self.own_memory:
                    shape = tuple(sizes.get(size, size) for size in value.shape)
                    line = self.laid_out(name, value.dtype.name, shape, 0.6, not value.flags.writeable)
                lines.append(line)
            with contextlib.suppress(ArithmeticError, LookupError, ValueError, Warning, inputs.AmbiguousError):
                run_strictly(lines, body)
                return tuple(lines)
        return None


def _is_twin(one, other):
    return (one.shape, one.dtype, one.flags.writeable) == (other.shape, other.dtype, other.flags.writeable)


def _frozen(array):
    view = array.view()
    view.flags.writeable = False
    return view


def cases():
    return strategies.randoms(use_true_random=True).map(lambda rng: _Writer(rng).case())
