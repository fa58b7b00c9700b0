"""The table through which a library tells the evaluator what functions, operators and methods mean."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from thalweg.errors import UnsupportedError

_F = TypeVar("_F", bound=Callable[..., Any])


class NoLoweringError(UnsupportedError):
    """A handler has no graph for this form of the call, which becomes a host call unless that is refused."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} has no native form")


class Entry(NamedTuple):
    """A handler is called with the context and the arguments. A composite is inlined, as a user's helper is."""

    function: Callable[..., Any]
    is_composite: bool = False


@dataclass
class Library:
    """Python's operators are listed as the functions of `operator`. Members go by the class that has them.

    `modules` are taken to be constant, and no function of theirs is inlined.
    """

    modules: frozenset[str]
    functions: dict[Any, Entry] = field(default_factory=dict)
    methods: dict[tuple[type, str], Entry] = field(default_factory=dict)
    attributes: dict[tuple[type, str], Entry] = field(default_factory=dict)

    def owns(self, value: Any) -> bool:
        """Whether this module, or the module that defines this object, is one of `modules`."""
        name = getattr(value, "__module__", None) or getattr(value, "__name__", None)
        if getattr(value, "__package__", None) is None and not getattr(value, "__module__", None):
            name = type(value).__module__
        return isinstance(name, str) and name.partition(".")[0] in self.modules

    def find(self, function: Any) -> Entry | None:
        return self.functions.get(function) if isinstance(function, Hashable) else None

    @staticmethod
    def member(members: dict[tuple[type, str], Entry], kind: type, name: str) -> Entry | None:
        return next((members[base, name] for base in kind.__mro__ if (base, name) in members), None)

    def define(
        self, *functions: Any, method: str = "", attribute: str = "", of: tuple[type, ...] = (), composite: bool = False
    ) -> Callable[[_F], _F]:
        """Register the meaning of some functions, and of a method or an attribute of the classes `of`."""

        def register(meaning: _F) -> _F:
            entry = Entry(meaning, composite)
            self.functions |= dict.fromkeys(functions, entry)
            self.methods |= {(kind, name): entry for kind in of for name in method.split()}
            self.attributes |= {(kind, name): entry for kind in of for name in attribute.split()}
            return meaning

        return register
