"""Write random expressions over the variables of a program that has been run up to this point."""

import numpy as np

REAL_DTYPES = ["float64"] * 5 + ["float32"] * 3 + ["int64"] * 3 + "int32 int16 int8 uint8 uint32 bool float16".split()
COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]


class Formulas:
    """`variables` has a sample of each name in scope, and `counters` the range of each loop variable."""

    def __init__(self, rng, sizes):
        self.rng, self.sizes = rng, sizes
        self.variables, self.counters = {}, {}

    def chance(self, probability):
        return self.rng.random() < probability

    def pick(self, *options):
        return self.rng.choice(options)

    def sample(self, text):
        return eval(text, {"np": np}, self.variables)

    def kind(self, text):
        return np.asarray(self.sample(text)).dtype.kind

    def arrays(self, writeable=False):
        found = {name: value for name, value in self.variables.items() if isinstance(value, np.ndarray)}
        return [name for name, value in found.items() if value.flags.writeable or not writeable]

    def numbers(self):
        return [name for name, value in self.variables.items() if np.isscalar(value)]

    def shape(self):
        """That of an array, with its border or its rank changed at times."""
        shape = list(self.variables[self.pick(*self.arrays())].shape)
        if len(shape) > 1 and self.chance(0.5 if self.counters else 0.15):
            del shape[self.rng.randrange(len(shape))]
        border = self.pick(0, 0, 0, 0, 1, 2, 2, 4)
        shape = [size - border if size > border else size for size in shape]
        return tuple(size // 2 if self.chance(0.05) else size for size in shape)

    def position(self, size):
        """An index into an axis of this size."""
        if self.counters and self.chance(0.9):
            for _ in range(4):
                name, offset = self.pick(*self.counters, next(reversed(self.counters))), self.pick(0, 0, 0, 0, 1, -1, 2)
                trips = self.counters[name]
                if self.chance(0.1) and 2 * max(trips, default=0) + offset < size:
                    return f"2 * {name} + {offset}"
                if size and self.chance(0.1):
                    moved = f"{name} + {self.pick(1, -1, 2, -3, 13)}"
                    return self.pick(
                        f"({moved}) % {size}", f"max(min({moved}, {size - 1}), 0)", f"{name} // 2 % {size}"
                    )
                if max(trips, default=0) + offset < size:
                    return f"-1 - {name}" if self.chance(0.08) else f"{name} + {offset}" if offset else name
        if self.counters and self.chance(0.04):
            return self.integer()
        if size and self.chance(0.25):
            return f"{self.integer()} % {size}"
        return str(self.rng.randrange(-size, size) if size else 0)

    def integer(self):
        whole = [name for name in self.numbers() if type(self.variables[name]) is int]
        if self.chance(0.5) and self.kind(element := self.element()) in "iub":
            return f"int({element})"
        name = self.pick(*whole, *self.counters, "3")
        return self.pick(name, name, f"({name} * 3 + 1)", f"({name} // 2)", f"({name} - {self.pick(*whole, '2')})")

    def span(self, wanted, size):
        """A slice of `wanted` elements."""
        if not wanted:
            return self.pick("1:1", ":0", f"{size}:") if size else ":"
        step = self.pick(*(s for s in (1, 1, 1, 1, 1, 1, 1, -1, 2, -2, 3) if (wanted - 1) * abs(s) < size))
        reach = (wanted - 1) * abs(step) + 1
        before = self.rng.randint(0, size - reach)
        after = size - reach - before
        for name, trips in self.counters.items():
            if step == 1 and self.chance(0.3) and trips and 0 <= min(trips) and max(trips) + wanted <= size:
                return f"{name}:{name} + {wanted}"
        if step < 0:
            return f"{-1 - after if after else ''}:{before - 1 if before else ''}:{step}"
        return f"{before or ''}:{-after or ''}" + (f":{step}" if step > 1 else "")

    def view(self, shape, writeable=False, broadcast=False):
        """A view of some array that has this shape, or that broadcasts to it. None if there is none."""
        for _ in range(8):
            text = self.pick(*self.arrays(writeable))
            if self.variables[text].ndim > 1 and self.chance(0.15):
                text += ".T"
            elif self.variables[text].ndim > 1 and len(shape) == 1 and self.chance(0.2):
                text += ".reshape(-1)"
            sizes, parts = list(self.sample(text).shape), []
            for at, wanted in enumerate(shape):
                while len(sizes) > len(shape) - at and (sizes[0] < wanted or self.chance(0.5)):
                    parts.append(self.position(sizes.pop(0)))
                is_spare = len(sizes) < len(shape) - at and self.chance(0.5)
                if sizes and sizes[0] >= wanted and not (broadcast and is_spare):
                    parts.append(self.span(wanted, sizes.pop(0)))
                elif broadcast or wanted == 1:
                    parts.append("None")
                else:
                    break
            else:
                parts += map(self.position, sizes)
                return text if set(parts) <= {":"} else f"{text}[{', '.join(parts)}]"
        return None

    def element(self, writeable=False):
        name = self.pick(*self.arrays(writeable))
        return f"{name}[{', '.join(map(self.position, self.variables[name].shape)) or '()'}]"

    def scalar(self, depth=2):
        if depth > 0 and self.chance(0.65):
            if self.chance(0.12):
                return self.reduction((), depth - 1)
            if self.chance(0.1):
                chosen = self.scalar(depth - 1)
                return f"({chosen} if {self.condition(0)} else {self.like(chosen, self.scalar(depth - 1))})"
            return self.operation(lambda: self.scalar(depth - 1), lambda: self.scalar(depth - 1))
        if self.chance(0.6):
            return self.element()
        return self.pick(*self.numbers(), *self.numbers(), "1", "2", "0.5", "3")

    def like(self, model, text):
        """The number in the type of the model."""
        wanted, value = self.sample(model), self.sample(text)
        if type(wanted) is type(value):
            return text
        if self.kind(text) == "c" and self.kind(model) != "c":
            text = f"{text}.real"
        if self.kind(text) == "f" and self.kind(model) in "iu":
            text = f"np.int64({text})"
        return f"{'np.' * isinstance(wanted, np.generic)}{type(wanted).__name__}({text})"

    def condition(self, depth=1):
        if depth and self.chance(0.2):
            return f"({self.condition(0)} {self.pick('and', 'or', 'and not')} {self.condition(0)})"
        if self.counters and self.chance(0.25):
            return f"{self.integer()} {self.pick('% 2 ==', '% 3 !=', '>', '<')} {self.pick(0, 1, 1, 4)}"
        return f"{self.scalar(depth)} {self.pick(*COMPARISONS)} {self.scalar(0)}"

    def operation(self, first, other):
        """An element-wise operation that is exact to the bit."""
        left = first()
        kind = self.kind(left)
        if self.chance(0.2):
            forms = {"b": ["np.logical_not({})"], "f": ["np.floor({})", "np.sqrt(np.abs({}))", "np.sign({})", "(-{})"]}
            forms |= {"c": ["np.conjugate({})", "np.real({})", "np.imag({})"]}
            return self.pick(*forms.get(kind, ["(~{})", "(-{})", "np.abs({})", "({} >> 1)", "np.square({})"])).format(
                left
            )
        right = other()
        kinds = {kind, self.kind(right)}
        forms = ["({} + {})", "({} + {})", "({} - {})"] if kinds != {"b"} else []
        if "c" not in kinds:
            forms += ["({} * {})", "({} * {})", "np.maximum({}, {})", "np.minimum({}, {})"]
            forms += [f"({{}} {self.pick(*COMPARISONS)} {{}})"]
        if kinds <= set("biu"):
            forms += [f"({{}} {self.pick('&', '|', '^')} {{}})"]
        if self.chance(0.3) and kinds <= set("iuf"):
            forms += [f"({{}} {self.pick('/', '//', '%')} (np.abs({{}}) + 1))"] * 2
        return self.pick(*forms).format(*((left, right) if self.chance(0.7) else (right, left)))

    def tensor(self, shape, depth=2, broadcast=False):
        if not shape:
            return self.scalar(depth)
        if broadcast and self.chance(0.2):
            return self.scalar(0)
        if depth <= 0 or self.chance(0.15):
            return self.view(shape, broadcast=broadcast) or self.filled(shape)

        def first():
            return self.tensor(shape, depth - 1, broadcast)

        def other():
            return self.tensor(shape, depth - 1, True)

        match self.pick(
            *["operation"] * 7, "where", "cast", "reduction", "reduction", "product", "stencil", *["move"] * 2
        ):
            case "where":
                return f"np.where({other()} {self.pick(*COMPARISONS)} {self.scalar(0)}, {first()}, {other()})"
            case "cast":
                return self.cast(self.tensor(shape, depth - 1), self.pick(*REAL_DTYPES))
            case "reduction" if len(shape) < 3:
                return self.reduction(shape, depth - 1)
            case "product":
                return self.product(shape, depth - 1)
            case "stencil":
                return self.stencil(shape, depth - 1)
            case "move":
                return self.move(shape, depth - 1)
        return self.operation(first, other)

    def move(self, shape, depth):
        """An operation that takes elements from other positions. Sorting is a call into NumPy."""
        source, axis = self.tensor(shape, depth), self.rng.randrange(len(shape))
        places = f"{self.cast(self.tensor(shape[:1], 0), 'int64')} % {shape[0] or 1}"
        return self.pick(
            f"{source}[{places}]",
            f"np.roll({source}, {self.integer()}, axis={axis})",
            f"np.concatenate(({source}[1:], {self.tensor(shape, 0)}[:1]))",
            f"np.roll({source}, {self.pick(1, -1, 2, -9, 20)}, axis=-1)",
            self.padded(source, shape),
            self.joined(shape, axis, depth),
            self.regrouped(source, shape, axis),
            f"np.{self.pick('triu', 'tril')}({source}, {self.integer()})" if len(shape) > 1 else f"{source}[::-1]",
            f"np.cumsum({source}, axis={axis})",
            f"np.sort({source}, axis={axis})",
            f"{source}.T.copy().reshape({shape})",
        )

    def padded(self, source, shape):
        widths = [(self.pick(0, 1, 1, 2, 11), self.pick(0, 1, 1, 3, 40)) if size else (0, 0) for size in shape]
        firsts = [self.rng.randint(0, sum(pair)) for pair in widths]
        window = ", ".join(f"{at}:{at - sum(pair) or ''}" for at, pair in zip(firsts, widths, strict=True))
        return (
            f"np.pad({source}, {widths}, {self.pick('constant', 'edge', 'wrap', 'reflect', 'symmetric')!r})[{window}]"
        )

    def joined(self, shape, axis, depth):
        if 1 < shape[axis] < 5 and len(shape) > 1:
            parts = (self.tensor(shape[:axis] + shape[axis + 1 :], depth) for _ in range(shape[axis]))
            return f"np.stack(({', '.join(parts)}), axis={axis})"
        first = self.pick(min(1, shape[axis]), self.rng.randint(0, shape[axis]))
        parts = (self.tensor((*shape[:axis], n, *shape[axis + 1 :]), depth) for n in (first, shape[axis] - first))
        return f"np.concatenate(({', '.join(parts)}), axis={axis})"

    def regrouped(self, source, shape, axis):
        """The index along one axis is divided."""
        count, leading = self.pick(2, 3, 4, 9), ":, " * axis
        copies = tuple(count if at == axis else 1 for at in range(len(shape)))
        part = f"{source}[{leading}:{-(-shape[axis] // count)}]"
        whole = self.pick(f"np.repeat({part}, {count}, axis={axis})", f"np.tile({part}, {copies})")
        return f"{whole}[{leading}:{shape[axis]}]" if shape[axis] % count else whole

    def filled(self, shape):
        if self.chance(0.5):
            return f"np.full({shape}, {self.pick(1, 2.5, -1)})"
        return f"(np.arange({int(np.prod(shape))}) % 5).reshape({shape})"

    def cast(self, text, dtype):
        """Floats become integers through int64, where NumPy defines the result."""
        source, target = self.sample(text).dtype, np.dtype(dtype)
        if source.kind == "c" and target.kind != "c":
            return self.cast(f"{text}.real", dtype)
        if source.kind == "f" and target.kind in "iu" and target != np.int64:
            text += ".astype(np.int64)"
        return f"{text}.astype(np.{target.name})"

    def depth_of_sum(self):
        return self.pick(*self.sizes, *self.sizes, 2, 3)

    def reduction(self, shape, depth):
        function = self.pick("sum", "sum", "sum", "sum", "max", "min", "any", "all")
        if not shape:
            if self.chance(0.2):
                return self.product((), depth)
            return f"np.{function}({self.tensor(self.shape() or (2,), depth)})"
        axis = self.rng.randint(0, len(shape))
        size = self.depth_of_sum() if np.prod(shape) < 1000 else 3
        return f"np.{function}({self.tensor((*shape[:axis], size, *shape[axis:]), depth)}, axis={axis})"

    def product(self, shape, depth):
        size = self.depth_of_sum()
        if len(shape) == 1:
            shapes = self.pick([(*shape, size), (size,)], [(size,), (size, *shape)])
        else:
            shapes = [(*shape[:-1], size), (*shape[: -2 if self.chance(0.5) else 0], size, *shape[-1:])]
        return f"np.matmul({', '.join(self.tensor(each, depth) for each in shapes)})"

    def stencil(self, shape, depth):
        """Neighbouring elements of one array, added up."""
        margin = self.pick(1, 2, 2, 4)
        source = self.view(tuple(size + margin for size in shape))
        if source is None:
            return self.tensor(shape, depth)
        starts = [[self.rng.randint(0, margin) for _ in shape] for _ in range(self.pick(2, 3, 4))]
        views = (", ".join(f"{at or ''}:{at - margin or ''}" for at in row) for row in starts)
        return f"({' + '.join(f'{source}[{view}]' for view in views)})"
