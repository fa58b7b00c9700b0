"""Find the arguments whose layout decides what a program computes or writes.

A stored graph is fitted to the strides of each call. That is wrong if it writes through a `ravel`, say.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from thalweg.frontend.state.values import Scope, View, alternatives_of
from thalweg.ir.expressions import Array, Memlet
from thalweg.ir.interface import Guard, Parameter


class _Use(NamedTuple):
    """`shared` says that `made` is either a view or a copy of the array, as its layout has it."""

    kind: Literal["observed", "shared", "written", "returned"]
    array: Array
    made: frozenset[Array] = frozenset()


def _arrays_of(value: Any) -> frozenset[Array]:
    return frozenset(one.memlet.array for one in alternatives_of(value) if isinstance(one, View))


class LayoutUses:
    def __init__(self) -> None:
        self.inherited: set[Array] = set()
        """New arrays that take their order from others."""
        self._pending: list[_Use] = []
        self._caller: Scope | None = None
        self._uses: list[_Use] = []
        self._referents: dict[Array, set[Array]] = {}

    def note(self, kind: Literal["written", "returned"], view: View) -> None:
        self._uses.append(_Use(kind, view.memlet.array))

    def note_decision(self, view: View, answer: Any = None) -> None:
        """The answer, which is a view or a copy if it is an array, depends on how the view lies."""
        made = _arrays_of(answer)
        self._pending.append(_Use("shared" if made else "observed", view.memlet.array, made))

    def watch(self, handler: Callable[[], Any], scope: Scope | None) -> Any:
        """Run a handler. What the library decides counts only if the user's own call shows it."""
        start, outer, self._caller = len(self._pending), self._caller, scope
        try:
            answer = handler()
        finally:
            self._caller = outer
        if scope and scope is not outer and scope.function.path is not None:
            shown = _arrays_of(answer)
            self._uses += [use for use in self._pending[start:] if use.kind == "observed" or use.made & shown]
        return answer

    def note_passed(self, definitions: Iterable[Any], operands: Iterable[Any]) -> None:
        for definition, operand in zip(definitions, operands, strict=False):
            if isinstance(operand, Memlet):
                self._referents.setdefault(definition, set()).add(operand.array)

    def _memory(self, *arrays: Array) -> set[Array]:
        """The arrays, and all that they may refer to."""
        found = list(arrays)
        for array in found:
            found += self._referents.get(array, set()).difference(found)
        return set(found)

    def guards(self, parameters: Iterable[Parameter]) -> Iterator[Guard]:
        paths = {p.definition: p.path for p in parameters if isinstance(p.definition, Array)}
        later: dict[str, set[Array]] = {"written": set(), "returned": set()}
        decisive: set[Array] = set()
        for kind, array, made in reversed(self._uses):
            memory = self._memory(array)
            if kind in later:
                later[kind] |= memory
            elif kind == "observed" or self._memory(array, *made) & later["written"]:
                decisive |= memory
            elif self._memory(*made) & later["returned"]:
                decisive |= memory & paths.keys()
        for array, path in paths.items():
            if array in decisive:
                yield Guard(path, "layout", "strides")
            elif len(array.shape) > 1 and decisive & self.inherited:
                yield Guard(path, "layout", "order")
