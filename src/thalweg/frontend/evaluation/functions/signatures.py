"""What passes into a function of the graph and out of it: values, and the containers and variables that they reach."""

from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.results import changes_outside
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.merges import Join, kind_of_value, leaves, mapped, parts_of, reachable
from thalweg.frontend.state.values import UNBOUND, Container, Function, Outside, Scalar, Union, View
from thalweg.ir.dtypes import INT64
from thalweg.symbolic.polynomial import Poly


def signature_of(value: Any) -> Any:
    """What is static in the value, in a form that is the same when evaluation starts again."""
    match value:
        case View():
            return value.dtype, tuple(size.constant for size in value.shape)
        case Scalar():
            return kind_of_value(value)
        case Function():
            return value.definition
        case Outside():
            return id(value.value)
        case Container() | Union():
            return type(value)
    parts = parts_of(value)
    return (type(value), repr(value)) if parts is None else tuple(map(signature_of, parts))


class StandIns:
    """The containers that a function knows the caller's by, so that it serves for any that hold like things."""

    def __init__(self) -> None:
        self._made: dict[tuple[Any, ...], Container] = {}

    def like(self, container: Container, position: int) -> Container:
        origin = None if container.origin is None else ()
        key = position, container.kind, origin, container.site, container.of
        return self._made.setdefault(key, Container(*key[1:]))


class Bundle:
    """`names` has, for each key of the state that is passed, the key that it has in the function.

    With `opens_outside`, the caller's own lists and dicts are read whole, and passed by their contents too.
    """

    def __init__(self, context: Context, stand_ins: StandIns, opens_outside: bool) -> None:
        self.context, self._stand_ins, self._opens_outside = context, stand_ins, opens_outside
        self.names: dict[Any, Any] = {key: key for key in changes_outside(context)}

    def pack(self, value: Any) -> tuple[Any, ...]:
        """The value, and then what each key holds, all in the function's terms."""
        context, held, keys = self.context, [value], list(self.names)
        for part in held:
            keys += filter(self._add, reachable(part, context.state))
            for key in keys[len(held) - 1 :]:
                is_unread = isinstance(key, Container) and key not in context.state
                held.append(context.contents(key) if is_unread else context.state.get(key, UNBOUND))
        return mapped(tuple(held), self._renamed)  # type: ignore[no-any-return]

    def _add(self, key: Any) -> bool:
        if key in self.names:
            return False
        if not isinstance(key, Container):
            if is_shared := key[1] in key[0].flow.captured:
                self.names[key] = key
            return is_shared
        if key.origin is not None and (not self._opens_outside or key in self.context.importer.conversions):
            return False
        self.names[key] = self._stand_ins.like(key, len(self.names))
        return True

    def _renamed(self, part: Any) -> Any:
        if isinstance(part, Function) and any(isinstance(one, Container) for one in leaves(_defaults(part))):
            raise UnsupportedError(f"`{part.name}` has a list or a dict as a default")
        return self.names.get(part, part) if isinstance(part, Container) else part


def _defaults(function: Function) -> tuple[Any, ...]:
    return tuple((function.defaults or {}).values())


class Parameters(Join):
    """A pattern for the arguments of calls. What only depends on the program's own parameters needs none.

    With `takes_data`, arrays and floats always have one, as other calls will pass others.
    """

    def __init__(self, context: Context, takes_data: bool) -> None:
        super().__init__(0, context.assumptions.known(), {}, {})
        self._takes_data = takes_data

    def is_in_scope(self, value: Any) -> bool:
        is_data = isinstance(value, View) or (
            isinstance(value, Scalar) and value.dtype is not INT64 and value.expr.symbols
        )
        return not (self._takes_data and is_data) and super().is_in_scope(value)

    def _stride(self, name: str, strides: tuple[Poly, ...]) -> Poly:
        is_fixed = len(set(strides)) == 1 and self._survives(strides[0].symbols)
        return strides[0] if is_fixed else super()._stride(name, strides)
