"""Have NumPy, SciPy or Python itself do what has no graph, in the middle of the program.

The dtypes and ranks of the answer are found by probing, and checked on every call. Its sizes are fresh symbols,
except for families of functions whose sizes follow from those of their arguments.
"""

from __future__ import annotations

import functools
import itertools
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Context
from thalweg.frontend.forms import Form, widen
from thalweg.frontend.host import call_host
from thalweg.frontend.iteration import DICT_VIEWS
from thalweg.frontend.table import HostMethod
from thalweg.frontend.values import ONE_PASS, Container, Handle, Union, View, is_static, python_type, type_name
from thalweg.ir.dtypes import COMPLEX64, canonical
from thalweg.ir.expressions import compare, from_poly
from thalweg.library.arrays import require_writeable
from thalweg.library.probing import STYLES, StandIns, call_harmlessly, form_of_object
from thalweg.library.python_numbers import statically
from thalweg.library.registry import LIBRARY, define
from thalweg.library.run_time_lists import item_forms
from thalweg.runtime.host import find, is_listed_pure
from thalweg.runtime.objects import describe
from thalweg.symbolic.polynomial import Poly, poly

# Probing these would touch files or change settings.
_REFUSED = """
    fromfile tofile dump genfromtxt fromregex memmap setflags printoptions
    wavfile mmread mmwrite test info sleep input exec eval compile exit quit breakpoint help globals locals vars
    id iter next setattr delattr setbufsize errstate dict tuple super
"""
_REFUSED_PREFIXES = ("save", "load", "set_", "seterr", "open", "show_")
# The method `resize` moves an array's memory, where the function makes a new array.
_REFUSED_NAMES = (".resize", "scipy.io", "scipy.datasets")
# These take all that an iterator gives, so a list of it serves as well.
_READ_TO_THE_END = "join fsum Counter nlargest nsmallest"
_PYTHON_PURE = ("builtins.", "math.", "cmath.", "operator.", "statistics.", "bisect.bisect")
# The sizes of these answers follow from those of the arguments, whatever the data.
_STEADY_SIZES: tuple[str, ...] = (
    "numpy.fft.",
    "scipy.fft.",
    "scipy.special.",
    "numpy.random.",
    "numpy.sort",
    "numpy.argsort",
    ".argsort",
)
_STEADY_SIZES += ("numpy.median", "numpy.percentile", "numpy.quantile", "numpy.partition", "numpy.argpartition")
_STEADY_SIZES += tuple(f"scipy.signal.{name}" for name in ("filtfilt", "sosfiltfilt", "savgol_filter", "hilbert"))
_MATRIX_FUNCTIONS = "solve inv pinv cholesky eig eigh eigvals eigvalsh svd svdvals qr det slogdet expm solve_triangular"
_MAY_TURN_COMPLEX = ("eig", "eigvals", "roots", "polyroots", "poly", "real_if_close", "sqrtm", "logm")
# A size up to this stands for itself. Larger ones are replaced, by other numbers in each of two probes.
_SMALL = 16
_FORMULAS: tuple[Callable[[Any], Any], ...] = (lambda n: n, lambda n: n // 2 + 1, lambda n: 2 * n - 2)


class _RejectedError(UnsupportedError):
    """The function raised on the stand-ins."""


def public_name(function: Any) -> str:
    """A name by which another process finds the same function."""
    if isinstance(function, HostMethod | types.MethodDescriptorType):
        return "." + getattr(function, "name", getattr(function, "__name__", ""))
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    name = f"{owner.__name__}.{name}" if isinstance(owner, np.ufunc) else name
    if isinstance(function, types.MethodType) and "scipy.stats" in sys.modules:
        # A distribution is an instance, and its methods are what users call.
        distributions = vars(sys.modules["scipy.stats"]).items()
        name = next((f"{key}.{name}" for key, value in distributions if value is owner), name)
    home = (getattr(function, "__module__", None) or type(owner or function).__module__).lstrip("_").split(".")
    for module in [*(".".join(home[:depth]) for depth in range(1, len(home) + 1)), "scipy.special"]:
        found = functools.reduce(lambda at, part: getattr(at, part, None), name.split("."), sys.modules.get(module))
        if found == function and LIBRARY.owns(sys.modules[module]):
            return f"{module}.{name}"
    raise UnsupportedError(f"{describe(function)} is not supported in compiled code")


def _options(context: Context, value: Any) -> list[Any]:
    """What a union may be, or the forms that a run-time list may hold."""
    if not isinstance(value, Union):
        return list(item_forms(context, value))
    return sorted(
        value.alternatives, key=lambda one: (type_name(one), one.memlet.order if isinstance(one, View) else ())
    )


class _Sizes:
    """Chooses small numbers to stand for the call's sizes and integers, keeping their order and their equalities."""

    def __init__(self, context: Context, arguments: Any) -> None:
        self.context = context
        self.samples: dict[Poly, int | None] = {}
        stand_ins = StandIns(context, self._note, "ones", functools.partial(_options, context))
        stand_ins.make(arguments)
        self.of_objects = stand_ins.object_sizes
        self.large = sorted({n for size, n in self.samples.items() if n is not None and n > _SMALL})
        self.unknown = [size for size, n in self.samples.items() if n is None]

    def _note(self, size: Poly) -> int:
        sample = self.context.assumptions.sample(from_poly(size))
        self.samples[size] = None if sample is None else int(sample)
        return 1

    def scaled(self, step: int) -> Callable[[Poly], int]:
        def stand_in(size: Poly) -> int:
            sample = self.samples[size]
            if sample is not None and sample <= _SMALL:
                return sample
            place = self.large.index(sample) if sample is not None else len(self.large) + self.unknown.index(size)
            return _SMALL + step * (place + 1)

        return stand_in

    def choices(self) -> Iterator[Callable[[Poly], int]]:
        """A size that is known only at run time may have to equal another, or to be small."""
        yield self.scaled(1)
        known = [self.scaled(1)(size) for size, sample in self.samples.items() if sample is not None and sample > 1]
        for guess in dict.fromkeys([_SMALL + 1, *known, *self.of_objects, 3, 2]) if self.unknown else ():
            yield lambda size, guess=guess: guess if size in self.unknown else self.scaled(1)(size)  # type: ignore[misc]
        if self.large:
            yield lambda size: 3 if (sample := self.samples[size]) is None else sample
        if self.large or self.unknown:
            # Multiples of 16, as a view of bytes as any wider dtype needs.
            yield self.scaled(_SMALL)

    def can_predict(self, needs_order: bool) -> bool:
        """Guard what the stand-ins took for granted, if that is all that a prediction would rest on."""
        if self.of_objects:
            return False
        known = sorted(((n, size) for size, n in self.samples.items() if n is not None), key=lambda pair: pair[0])
        if (needs_order and self.unknown) or any(n <= _SMALL and size.constant is None for n, size in known):
            return False
        for (low, left), (high, right) in itertools.pairwise(
            [(_SMALL, poly(_SMALL)), *(p for p in known if p[0] > _SMALL)]
        ):
            if low == high or needs_order:
                self.context.specialise(compare("equal" if low == high else "less", left, right))
        return True

    def predict(self, form: Form, answers: list[Any]) -> Form:
        if form.kind == "tuple":
            return form._replace(
                items=tuple(self.predict(item, [a[at] for a in answers]) for at, item in enumerate(form.items))
            )
        shape: list[Poly | None] = []
        for axis in range(len(form.shape)):
            found = [answer.shape[axis] for answer in answers]
            options = [
                (formula(size), [formula(self.scaled(step)(size)) for step in (1, 5)])
                for formula in _FORMULAS
                for size in self.samples
            ]
            shape.append(
                next((size for size, given in [(poly(found[0]), found[:1] * 2), *options] if given == found), None)
            )
        return form._replace(shape=tuple(shape))


def _fillings(context: Context, arguments: Any) -> list[Callable[[Any], list[Form]]]:
    """What the call's run-time lists may hold: every form, one alone, or nothing."""
    lists: list[Any] = []
    StandIns(context, lambda _: 1, "ones", lambda items: lists.append(items) or []).make(arguments)  # type: ignore[func-returns-value]
    most = max((len(_options(context, items)) for items in lists), default=0)
    parts = [
        slice(None),
        *([slice(at, at + 1) for at in range(most)] if most > 1 else []),
        *([slice(0)] if lists else []),
    ]
    return [lambda items, part=part: _options(context, items)[part] for part in parts]  # type: ignore[misc]


def _probe(context: Context, name: str, given: Any, size: Any, style: str, filling: Any) -> tuple[Any, bool]:
    """The answer, and whether it shares memory with an argument."""
    stand_ins = StandIns(context, size, style, filling)
    arguments, keywords = stand_ins.make(given)
    before = stand_ins.traces()
    try:
        answer = call_harmlessly(name, arguments, dict(keywords))
    except Exception as error:
        raise _RejectedError(
            f"{name.lstrip('.')} raised {type(error).__name__} when its result's type was sought: {error}"
        ) from None
    _follow_collections(context, name, stand_ins, before)
    arrays = [
        part for part in (answer if isinstance(answer, tuple | list) else [answer]) if isinstance(part, np.ndarray)
    ]
    return answer, any(np.may_share_memory(part, other) for part in arrays for other in stand_ins.arrays)


def _follow_collections(context: Context, name: str, stand_ins: StandIns, before: list[tuple[int, list[int]]]) -> None:
    """A static list reaches Python as a copy, so one that the function keeps or changes must be a real list."""
    after, values = stand_ins.traces(), [value for value, _ in stand_ins.collections]
    for (value, made), old, new in zip(stand_ins.collections, before, after, strict=True):
        if python_type(value) is dict:
            if old[1] != new[1]:
                raise UnsupportedError(f"{name.lstrip('.')} changes a dict, which compiled code does not follow")
        elif isinstance(value, Handle) and old[1] != new[1]:
            site = value.held.site
            context.lessons.learn(site, [form_of_object(context, item, (site, "item"), False) for item in made])
        elif old != new and not isinstance(value, Handle):
            # With other data the function might have picked any of them.
            _make_real(context, values)


def _make_real(context: Context, values: Iterable[Any]) -> None:
    if sites := {value.site for value in values if isinstance(value, Container) and value.kind is list}:
        context.lessons.promote(*sites)


def _forms(context: Context, name: str, given: Any, is_steady: bool, is_second_choice: bool) -> tuple[list[Form], bool]:
    sizes, site, forms, shares = _Sizes(context, given), context.site(name), [], False
    refusals: list[UnsupportedError] = []
    is_matrix = ".linalg." in name and name.rpartition(".")[2] in _MATRIX_FUNCTIONS.split()
    for filling in (fillings := _fillings(context, given)):
        for (attempt, size), style in itertools.product(enumerate(sizes.choices()), STYLES):
            try:
                answer, is_view = _probe(context, name, given, size, style, filling)
                form = form_of_object(context, answer, site, not is_view)
                if (is_steady or is_matrix) and not attempt and len(fillings) == 1 and sizes.can_predict(is_matrix):
                    form = sizes.predict(
                        form, [answer, _probe(context, name, given, sizes.scaled(5), style, filling)[0]]
                    )
            except UnsupportedError as refusal:
                refusals.append(refusal)
                continue
            forms.append(form)
            shares |= is_view
            # A size that had to be guessed may decide the rank, as it does for `cross`, so each guess is tried.
            if not attempt:
                break
    if not forms:
        if isinstance(refusals[0], _RejectedError) and not is_second_choice:
            # The real arguments may well be at fault, and then the function's own exception is the right answer.
            call_host(context, name, given[0], dict(given[1]), writes=True)
            context.fail(UnsupportedError, refusals[0].cause)
        raise refusals[0]
    if name.rpartition(".")[2] in _MAY_TURN_COMPLEX or "emath" in name or "scimath" in name:
        forms = [_with_kind(form, is_complex) for form in forms for is_complex in (False, True)] + forms
    return widen(forms), shares


def _with_kind(form: Form, is_complex: bool) -> Form:
    if form.dtype is None or form.dtype.kind not in "fc":
        return form._replace(items=tuple(_with_kind(item, is_complex) for item in form.items))
    return form._replace(
        dtype=canonical(np.result_type(form.dtype, COMPLEX64) if is_complex else np.finfo(form.dtype).dtype)
    )


def call_in_python(
    context: Context,
    function: Any,
    arguments: tuple[Any, ...],
    keywords: dict[str, Any],
    is_second_choice: bool = False,
) -> Any:
    """`is_second_choice` says that a handler has refused the call for a reason that is worth more to the user."""
    name, owner = public_name(function), python_type(arguments[0]) if arguments else None
    last = name.rpartition(".")[2]
    if last in _REFUSED.split() or last.startswith(_REFUSED_PREFIXES) or name.startswith(_REFUSED_NAMES):
        raise UnsupportedError(f"{name.lstrip('.')} is not supported in compiled code")
    if last in _READ_TO_THE_END.split() or name.startswith("statistics."):
        arguments = tuple(
            context.call(list, a) if python_type(a) in (*ONE_PASS, *DICT_VIEWS.values()) else a for a in arguments
        )
    is_python = name.startswith(_PYTHON_PURE) or (name[0] == "." and owner in (str, int, float))
    if is_python and is_static((arguments, tuple(keywords.values()))):
        answer = statically(context, find(name), *arguments, **keywords)
        return context.new_list(answer) if type(answer) is list else context.importer.bring(answer, None, last)
    is_random = name.startswith(("numpy.random.", "random.")) or (
        name[0] == "." and owner in (np.random.Generator, np.random.RandomState)
    )
    if context.strict and not (name[0] == "." and owner is str):
        raise UnsupportedError(
            f"{name.lstrip('.')} has no native form here, and strict=True refuses a host call", "Leave out strict=True."
        )
    changes_first = last in ("shuffle", "setitem", "delitem", "insort_left", "insort_right") or (
        name.startswith("operator.i") and last not in ("invert", "index")
    )
    if (changes_first or name[0] == ".") and owner in (list, dict) and not isinstance(arguments[0], Handle):
        if owner is dict or not changes_first:
            raise UnsupportedError(f"{name.lstrip('.')} of a {owner.__name__} is not supported here")
        context.lessons.promote(arguments[0].site)
    if last == "shuffle":
        _make_real(context, arguments)
    is_steady = is_random or isinstance(function, np.ufunc) or name.startswith(_STEADY_SIZES)
    forms, shares = _forms(
        context, name, (arguments, tuple(keywords.items())), is_steady and "out" not in keywords, is_second_choice
    )
    is_pure = (is_listed_pure(name) or is_python or is_random) and not changes_first
    writes = (
        not is_pure
        or any(key == "out" or key.startswith("overwrite") for key in keywords)
        # An answer that is an argument may have been passed as `out`, by position.
        or (shares and not is_python)
    )
    for target in (arguments[0] if changes_first else None, keywords.get("out")):
        if isinstance(target, View) and target.writeable is None:
            require_writeable(context, target)
    aliases = writes or shares or (is_python and any(form.kind in ("array", "frozen", "tuple") for form in forms))
    return call_host(context, name, arguments, keywords, forms, writes, aliases)


LIBRARY.fallback = call_in_python


@define(print, takes_unions=True)
def show(context: Context, *values: Any, **options: Any) -> None:
    call_host(context, "builtins.print", values, options)


@define("warnings.warn")
def warn(context: Context, *arguments: Any, **options: Any) -> None:
    call_host(context, "warnings.warn", arguments, options)


@define(np.errstate)
def error_state(context: Context, **settings: Any) -> Any:
    if any(setting not in ("ignore", "warn", None) for setting in settings.values()):
        raise UnsupportedError("compiled code raises no floating-point errors", "Test the result with np.isfinite.")
    return np.errstate
