"""Let one dict or instance stand for those that several paths leave in a variable, if nothing else refers to them.

Otherwise each would be an alternative of a union, and a loop that makes a new one in each trip would never settle.
"""

import dataclasses
from collections.abc import Collection, Sequence
from typing import Any

from thalweg.frontend.state.emitter import State
from thalweg.frontend.state.merges import reachable, replaced, same
from thalweg.frontend.state.values import Container, Scope, alternatives_of


class Owners:
    """For a join between statements of the scope. `live` are its variables, and `held` is used out of their sight."""

    def __init__(self, scope: Scope | None, live: frozenset[str] | None, held: Collection[Container]) -> None:
        self._scope, self._live, self._held = scope, live or frozenset(), held
        self._merged: dict[Any, tuple[Container, tuple[Any, ...]]] = {}

    def merge(self, states: Sequence[State]) -> list[State]:
        """The states, with a new object in each variable for which that is possible."""
        self._merged = {}
        for name in sorted(self._live - self._scope.flow.captured) if self._scope else ():
            key = self._scope, name
            found = [(state, one) for state in states for one in _containers(state.get(key))]
            if len({one for _, one in found}) > 1:
                merged, keys = dataclasses.replace(found[0][1], origin=None), _keys(found[0][0].get(found[0][1]))
                if keys is not None and all(self._can_rename(state, key, merged, keys) for state, _ in found):
                    self._merged[key] = merged, keys
        return [self.renamed(state) for state in states]

    def renamed(self, state: State) -> State:
        """Another state in the same terms, as far as it can be."""
        for key, (merged, keys) in self._merged.items():
            if self._can_rename(state, key, merged, keys):
                (own,) = _containers(state[key])
                state = state | {key: replaced(state[key], own, merged), merged: state[own]}
        return state

    def _can_rename(self, state: State, key: Any, merged: Container, keys: tuple[Any, ...]) -> bool:
        match _containers(state.get(key)):
            case [own] if own.kind is merged.kind is not list and own.of is merged.of and own.origin is None:
                # Another alternative may hold it in a tuple.
                is_alone = list(reachable(state[key], state)) == [own]
                is_free = self._is_free(state, key, own) and self._is_free(state, key, merged)
                return is_alone and is_free and same(_keys(state.get(own)), keys)
        return False

    def _is_free(self, state: State, owner: Any, container: Container) -> bool:
        """Whether nothing that is still needed, but for the owner, refers to the container."""
        dead = {key for key in state if isinstance(key, tuple) and key[0] is self._scope and key[1] not in self._live}
        others = (value for key, value in state.items() if key != owner and key not in dead)
        return container not in self._held and all(container not in reachable(value, state) for value in others)


def _containers(value: Any) -> list[Container]:
    return [one for one in alternatives_of(value) if isinstance(one, Container)]


def _keys(contents: Any) -> tuple[Any, ...] | None:
    is_plain = type(contents) is tuple and all(type(pair) is tuple and len(pair) == 2 for pair in contents)
    return tuple(key for key, _ in contents) if is_plain else None
