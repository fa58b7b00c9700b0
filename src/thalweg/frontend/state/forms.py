"""What the rows of a site hold, which the evaluator learns from all that is stored in them.

The form of a column is a pattern, as where paths meet. Each of its definitions has a word, or two for a reference.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.merges import Join, Passed, parts_of
from thalweg.frontend.state.values import Placed, Site, Union, View, is_number
from thalweg.ir.expressions import Array, Value
from thalweg.ir.nodes import Definition
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, Symbol, poly

_MOST_WORDS, _MOST_ALTERNATIVES = 96, 64


def all_parts(value: Any) -> Iterator[Any]:
    """The value and all that is inside it."""
    yield value
    for part in value.alternatives if isinstance(value, Union) else parts_of(value) or ():
        yield from all_parts(part)


def _has_doubtful_array(value: Any) -> bool:
    return any(isinstance(part, View) and part.writeable is None for part in all_parts(value))


class Form(Join):
    """Nothing is in scope but what is static and no number, so the pattern serves in any evaluation."""

    def __init__(self, facts: Facts, values: Sequence[Any]) -> None:
        super().__init__(0, facts, {}, {})
        self.has_choices = False
        self.pattern = self.generalise("item", values)
        if self.tags:
            super().__init__(0, facts, {}, {})
            self.has_choices = True
            self.pattern = self.generalise("item", values)

    def _size(self, name: str, sizes: tuple[Poly, ...]) -> Poly:
        """An array that may be absent has no static size, so that no pass takes its elements to be there."""
        return poly(self._value(name)) if self.has_choices and set(sizes) != {ZERO} else super()._size(name, sizes)

    def _survives(self, symbols: Iterable[Symbol]) -> bool:
        return not any(isinstance(symbol, Value) for symbol in symbols)

    def is_in_scope(self, value: Any) -> bool:
        return not any(is_number(part) or isinstance(part, View | Union) for part in all_parts(value))

    def passed(self, facts: Facts, value: Any) -> Passed | None:
        self.facts, passed = facts, Passed()
        return passed if self.match(self.pattern, value, passed) else None


class Layout:
    """`words` has the position of each definition in a row. The references come first, for the memory pool."""

    def __init__(self, forms: dict[str, Form]) -> None:
        self.forms, self.width = forms, 0
        self.words: dict[Definition, int] = {}
        definitions = [made for form in forms.values() for made in form.definitions]
        self.references = [made for made in definitions if isinstance(made, Array)]
        for made in sorted(definitions, key=lambda made: isinstance(made, Value)):
            self.words[made] = self.width
            self.width += 2 if isinstance(made, Array) or made.dtype.kind == "c" else 1

    def parts(self) -> Iterator[Any]:
        return all_parts(tuple(form.pattern for form in self.forms.values()))


class Forms:
    """They `are_stale` once a site has learnt more after code was made for it, so that evaluation must start again."""

    def __init__(self) -> None:
        self.layouts: dict[Site, Layout] = {}
        self.are_stale = False
        self._relied_on: set[Site] = set()
        self._groups: dict[Definition, int] = {}

    def restart(self, forgets: bool) -> None:
        self._relied_on, self._groups, self.are_stale = set(), {}, False
        self.layouts = {} if forgets else self.layouts

    def layout(self, site: Site) -> Layout:
        self._relied_on.add(site)
        return self.layouts.get(site) or Layout({})

    def group(self, reference: Array) -> int:
        return self._groups.setdefault(reference, len(self._groups))

    def learn(self, facts: Facts, site: Site, column: str, value: Any) -> None:
        forms = self.layouts[site].forms if site in self.layouts else {}
        if column in forms and forms[column].passed(facts, value) is not None:
            return
        form = Form(facts, [forms[column].pattern, value] if column in forms else [value])
        layout = Layout(forms | {column: form})
        widest = max((len(part.alternatives) for part in layout.parts() if isinstance(part, Union)), default=0)
        if layout.width > _MOST_WORDS or widest > _MOST_ALTERNATIVES:
            raise UnsupportedError("the items of this container have too many parts or types", "Use arrays.")
        if _has_doubtful_array(form.pattern) and not _has_doubtful_array(value):
            raise UnsupportedError("only some of the arrays in this container are read-only", "Store copies.")
        if form.has_choices and any(isinstance(part, View) and not part.ndim for part in all_parts(form.pattern)):
            raise UnsupportedError("this container mixes arrays of no dimensions with other items", "Store numbers.")
        if site in self._reached(layout):
            raise UnsupportedError("these objects may refer to one another", "Let them hold positions in a list.")
        self.layouts[site] = layout
        self.are_stale |= site in self._relied_on

    def _reached(self, layout: Layout) -> Iterator[Site]:
        for site in {part.site for part in layout.parts() if isinstance(part, Placed)}:
            yield site
            yield from self._reached(self.layouts[site]) if site in self.layouts else ()
