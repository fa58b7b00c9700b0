"""What the programs of `generated.stories` are given and call, and a record of all that their caller can see."""

import functools
import json
from collections import deque

import numpy as np


class Box:
    def __init__(self, x, n, array, child=None):
        self.x, self.n, self.array, self.child = x, n, array, child or self

    def bump(self, by):
        self.x += by
        self.n += 1
        return self.x

    @property
    def level(self):
        return self.x * 2

    @level.setter
    def level(self, value):
        self.n += 1
        self.x = value - 1


class Watch:
    """A context manager that notes what it sees on leaving, and may swallow an exception."""

    def __init__(self, log, box, swallows):
        self.log, self.box, self.swallows = log, box, swallows

    def __enter__(self):
        return self.box

    def __exit__(self, kind, *_):
        self.log.append((kind and kind.__name__, peek(self.box)))
        return self.swallows and kind is not None and issubclass(kind, Exception)


def peek(value):
    """The value as text, by a way that only Python can take."""
    fields = {"x": value.x, "n": value.n, "array": value.array} if isinstance(value, Box) else value
    return json.dumps(fields, default=str)


def opaque(number):
    return json.loads(json.dumps(float(number)))


def checked(number, limit):
    if number > limit:
        raise ValueError("too large")
    return number


def chatty(log, number, limit):
    if number > limit:
        log.append(peek(number))
    return number + 1


@functools.cache
def remembered(n):
    return n % 3


def arguments(aliasing, data):
    """The first seed says which of them are one object or share memory, and the second what the numbers are."""
    same, numbers = np.random.default_rng(aliasing).random(6) < 0.2, np.random.default_rng(data)
    a, b, c = (numbers.integers(-4, 5, 4).astype(float) for _ in range(3))
    x = numbers.integers(-4, 5, 10).astype(float).tolist()
    b = a if same[0] else a[::-1] if same[1] else b
    box = Box(x[0], 1, a if same[2] else c, Box(x[1], 2, b))
    other = box if same[3] else box.child if same[4] else Box(x[2], 0, c)
    items = x[3:6]
    table = {"p": x[6], "array": c, "row": items if same[5] else x[7:10]}
    return [a, b, x[9], 2, box, other, items, table]


def picture(roots, older=None):
    """Lines that say what can be reached from the roots, which of it is one object, and what shares memory.

    With `older`, the arrays from before a call, any other array is known only by its elements and their memory.
    """
    lines, seen, arrays = [], {}, []

    def walk(value, path):
        is_record = hasattr(value, "__dict__") and not callable(value) and not isinstance(value, dict)
        is_mutable = is_record or isinstance(value, list | dict | set | deque | np.ndarray)
        if isinstance(value, np.ndarray) and older is not None:
            is_mutable = any(value is array for array in older)
        if is_mutable and id(value) in seen:
            return lines.append(f"{path} is {seen[id(value)]}")
        if is_mutable:
            seen[id(value)] = path
        if isinstance(value, np.ndarray):
            shared = [name for name, other in arrays if np.shares_memory(value, other)]
            arrays.append((path, value))
            return lines.append(f"{path} = {value.dtype} {(value + 0).tolist()}, in the memory of {shared}")
        if is_record or isinstance(value, list | tuple | dict | set | deque):
            parts = vars(value) if is_record else value if isinstance(value, dict) else dict(enumerate(value))
            settings = [getattr(value, name) for name in ("maxlen", "default_factory") if hasattr(value, name)]
            lines.append(f"{path} = {type(value).__name__}{settings or ''} of {list(parts)}")
            return [walk(part, f"{path}[{key!r}]") for key, part in parts.items()]
        # A maximum of tied zeros may have either sign.
        return lines.append(f"{path} = {value + 0 if isinstance(value, float) else value!r}")

    for name, root in roots.items():
        walk(root, name)
    return lines
