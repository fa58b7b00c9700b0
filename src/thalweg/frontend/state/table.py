"""The table through which a library tells the evaluator what functions, operators and methods mean."""

import sys
import types
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from thalweg.errors import UnsupportedError
from thalweg.runtime.objects import home_of, is_standard

_F = TypeVar("_F", bound=Callable[..., Any])


class NoLoweringError(UnsupportedError):
    """A handler has no graph for this form of the call, which is refused unless it can be a host call."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} has no native form")


class RunTime:
    """The library lists what can be done with a container that is not static under a class like this one.

    A call of this class, with a Python class, a site and the arguments for that class, makes such a container.
    """


class RunTimeSequence(RunTime):
    """It is read by position."""


class RunTimeTable(RunTime):
    """A hash table. A call of this class, with one and `keys`, `values` or `items`, gives a generator of those."""


RunTimeList, RunTimeDeque = (type(name, (RunTimeSequence,), {}) for name in ("list", "deque"))
RunTimeSet, RunTimeDict = (type(name, (RunTimeTable,), {}) for name in ("set", "dict"))
RunTimeDefaultDict, RunTimeCounter = (type(name, (RunTimeDict,), {}) for name in ("defaultdict", "Counter"))
RUN_TIME: dict[type, type] = {
    list: RunTimeList, deque: RunTimeDeque, set: RunTimeSet, dict: RunTimeDict, defaultdict: RunTimeDefaultDict,
    Counter: RunTimeCounter,
}  # fmt: skip


class RunTimeString:
    """The class under which the library lists what can be done with `Characters`."""


class LookUp:
    """What the library lists the reading of a tuple of like numbers under, at an index that is in range."""


class SpmdKernel:
    """The class under which the library lists what can be done with a kernel. Its parts are its body and group."""


ITEMS = "_<items>"
"""The method under which the library lists how to find the `Series` of a structure. No program can name it."""


class Entry(NamedTuple):
    """A handler is called with the context and the arguments. A composite is inlined, as a user's helper is.

    A handler is called once for each type that an argument may have, in branches of their own, unless it
    `takes_unions`. It is given no object that the evaluator does not model, unless it only `passes_on` such a one.
    """

    function: Callable[..., Any]
    is_composite: bool = False
    takes_unions: bool = False
    passes_on: bool = False


def _is_hashable(value: Any) -> bool:
    """Its class cannot tell: the hash of a frozen dataclass or a weak reference is that of what it holds."""
    try:
        hash(value)
    except TypeError:
        return False
    return True


@dataclass
class Library:
    """Python's operators are listed as the functions of `operator`. Members go by the class that has them.

    `modules` are taken to be constant, and no function of theirs is inlined. A function may be listed by its dotted
    name, so that its module need not be imported. `fallback` makes a host call or refuses, given the context, the
    function, the arguments and the keywords. `objects` says, by the dotted name of a class, what one of its instances
    is to the evaluator: given the context, the object, its path and its name, it guards what it reads and gives that.
    `select` is given what `fallback` is and the function's entry, and gives the entry that serves for that call.
    Of the functions of `modules`, only those that `take_strings` are given one that is known only at run time.
    A library that `calls_routines` may make foreign calls of its own, which only a CPU can run.
    `in_part` has, for some entries, one that may leave undone what the subscripts that follow the call do not reach.
    It is given those indices as a first argument. What `differentiable` lists comes first where a derivative is taken.
    """

    modules: frozenset[str]
    functions: dict[Any, Entry] = field(default_factory=dict)
    methods: dict[tuple[type, str], Entry] = field(default_factory=dict)
    attributes: dict[tuple[type, str], Entry] = field(default_factory=dict)
    named: dict[str, dict[str, Entry]] = field(default_factory=dict)
    fallback: Callable[..., Any] = print
    select: Callable[..., Entry] = lambda *call: call[-1]
    objects: dict[str, Callable[..., Any]] = field(default_factory=dict)
    take_strings: set[Any] = field(default_factory=set)
    calls_routines: bool = True
    in_part: dict[Entry, Entry] = field(default_factory=dict)
    differentiable: "Library | None" = None

    def owns(self, value: Any) -> bool:
        """Whether this module, or the module that defines this object, is one of `modules`."""
        if isinstance(value, types.ModuleType | types.FunctionType):
            name = value.__name__ if isinstance(value, types.ModuleType) else home_of(value)
        else:
            name = getattr(value, "__module__", None) or type(value).__module__
        if not isinstance(name, str) or (top := name.partition(".")[0]).lstrip("_") not in self.modules:
            return False
        return top not in sys.stdlib_module_names or is_standard(top)

    def find(self, function: Any) -> Entry | None:
        if not callable(function) or not _is_hashable(function):
            return None
        for module in self.named.keys() & sys.modules.keys():
            if not self.owns(sys.modules[module]) and module in sys.stdlib_module_names:
                continue
            members = vars(sys.modules[module])
            if members.keys().isdisjoint(self.named[module]):
                continue  # Another thread is still importing it.
            self.functions |= {
                members[name]: entry for name, entry in self.named.pop(module).items() if name in members
            }
        if isinstance(function, types.MethodDescriptorType):
            return self.functions.get(function) or self.member(self.methods, function.__objclass__, function.__name__)
        return self.functions.get(function)

    def importer_of(self, value: Any) -> Callable[..., Any] | None:
        names = (f"{base.__module__}.{base.__qualname__}" for base in type(value).__mro__)
        return next((self.objects[name] for name in names if name in self.objects), None)

    def imports(self, *classes: str) -> Callable[[_F], _F]:
        """Register what the instances of these classes, and of their subclasses, are to the evaluator."""

        def register(meaning: _F) -> _F:
            self.objects |= dict.fromkeys(classes, meaning)
            return meaning

        return register

    def has_members(self, kind: type) -> bool:
        return any(owner is kind for owner, _ in (*self.methods, *self.attributes))

    @staticmethod
    def member(members: dict[tuple[type, str], Entry], kind: type, name: str) -> Entry | None:
        return next((members[base, name] for base in kind.__mro__ if (base, name) in members), None)

    def define(
        self,
        *functions: Any,
        method: str = "",
        attribute: str = "",
        of: tuple[type, ...] = (),
        composite: bool = False,
        takes_unions: bool = False,
        passes_on: bool = False,
    ) -> Callable[[_F], _F]:
        """Register the meaning of some functions, and of a method or an attribute of the classes `of`."""

        def register(meaning: _F) -> _F:
            entry = Entry(meaning, composite, takes_unions, passes_on)
            for function in functions:
                if isinstance(function, str):
                    module, _, name = function.rpartition(".")
                    self.named.setdefault(module, {})[name] = entry
                else:
                    self.functions[function] = entry
            self.methods |= {(kind, name): entry for kind in of for name in method.split()}
            self.attributes |= {(kind, name): entry for kind in of for name in attribute.split()}
            return meaning

        return register
