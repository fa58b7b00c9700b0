"""The decorators that make a ufunc of a function of scalars, and a generalised ufunc of one that fills arrays."""

from __future__ import annotations

import functools
import inspect
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from thalweg.api.jit import JitFunction, jit
from thalweg.driver.dispatch import CacheInfo
from thalweg.driver.explanation import Explanation
from thalweg.driver.sources import pickled, remember_source, twin_of
from thalweg.runtime.objects import describe
from thalweg.runtime.tensors import is_tensor
from thalweg.runtime.ufuncs import CoreRule, Cores, ElementRule

_PLAIN = frozenset([np.ndarray, int, float, bool, complex, list, tuple, type(None)])
_CORE = r"\((?:\w+(?:,\w+)*)?,?\)"
_OPERANDS = rf"{_CORE}(?:,{_CORE})*"
_TYPE = r"(\w+)(\[[:1,]*\])?"
_OTHER_NAMES = {"boolean": "bool", "float_": "float64"}
Signature = str | Sequence[Any]


class Ufunc:
    """Broadcasts and chooses dtypes as a `numpy.ufunc` does. Compiled code that calls it inlines it."""

    def __init__(self, rule: ElementRule | CoreRule, remake: Callable[..., Any], options: dict[str, Any]) -> None:
        self.rule, self._remake, self._options = rule, remake, options
        self._function: Any = _function_of(rule.kernel)
        functools.update_wrapper(self, self._function, updated=())
        self.twin = twin_of(self._function)
        remember_source(self._function)
        cores = [f"({','.join(core)})" for core in rule.cores] if isinstance(rule, CoreRule) else []
        self.signature = f"{','.join(cores[: rule.nin])}->{','.join(cores[rule.nin :])}" if cores else None
        self.nin, self.nargs = rule.nin, len(cores) or rule.nin + 1
        self.nout, self.identity = self.nargs - self.nin, rule.identity if isinstance(rule, ElementRule) else None
        codes = ("".join(np.dtype(name).char for name in loop) for loop in rule.loops)
        self.types = [f"{code[: rule.nin]}->{code[rule.nin :]}" for code in codes]
        self.ntypes = len(self.types)
        self._methods: dict[str, JitFunction] = {}

    def __repr__(self) -> str:
        return f"<thalweg ufunc of {self._function.__qualname__}>"

    def __reduce__(self) -> Any:
        if inspect.isfunction(self.rule.kernel):
            return pickled(self, self._function, self._remake)
        return self._remake, (self.rule.kernel,)

    def _compiled(self, method: str) -> JitFunction:
        if method not in self._methods:
            if not hasattr(self.rule, method):
                raise TypeError(f"a generalised ufunc has no `{method}`")
            self._methods[method] = _jit_method(self.rule, method, self._function, self._options)
        return self._methods[method]

    def _run(self, method: str, /, *arguments: Any, **keywords: Any) -> Any:
        """An operand of another class may take the call over, as Dask's and xarray's do, or wrap its result."""
        out = keywords.get("out")
        outs = out if isinstance(out, tuple) else (out,)
        others = [x for x in (*arguments, *outs) if type(x) not in _PLAIN and not is_tensor(x)]
        usual = np.ndarray.__array_ufunc__
        if takers := [x for x in others if getattr(type(x), "__array_ufunc__", usual) is not usual]:
            for taker in (x for x in takers if x.__array_ufunc__ is not None):
                named = keywords if out is None else keywords | {"out": outs}
                if (answer := taker.__array_ufunc__(self, method, *arguments, **named)) is not NotImplemented:
                    return answer
            raise TypeError(f"{self.rule.name} is not defined for a {type(takers[0]).__name__}")
        wrappers = [x for x in others if isinstance(x, np.ndarray)]
        if not wrappers or method != "__call__" or self.signature or out is not None or len(arguments) != self.nin:
            return self._compiled(method)(*arguments, **keywords)
        result = self._compiled(method)(
            *(np.asarray(x) if isinstance(x, np.ndarray) else x for x in arguments), **keywords
        )
        wrapper: Any = max(wrappers, key=lambda x: x.__array_priority__)
        return wrapper.__array_wrap__(np.asarray(result), (self, arguments, 0), not result.ndim)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._run("__call__", *arguments, **keywords)

    reduce = functools.partialmethod(_run, "reduce")
    accumulate = functools.partialmethod(_run, "accumulate")
    outer = functools.partialmethod(_run, "outer")
    at = functools.partialmethod(_run, "at")

    def explain(self, /, *arguments: Any, **keywords: Any) -> Explanation:
        return self._compiled("__call__").explain(*arguments, **keywords)

    def cache_info(self) -> CacheInfo:
        counts = (self._compiled(method).cache_info() for method in {"__call__", *self._methods})
        return CacheInfo(*map(sum, zip(*counts, strict=True)))


def _function_of(kernel: Any) -> Any:
    function = inspect.unwrap(kernel, stop=inspect.isfunction)
    if not inspect.isfunction(function):
        raise TypeError(f"a ufunc is made of a function that was written in Python, not {kernel!r}")
    return function


def _jit_method(rule: Any, method: str, function: Any, options: dict[str, Any]) -> JitFunction:
    def call(*arguments: Any, **keywords: Any) -> Any:
        return getattr(rule, method)(*arguments, **keywords)

    call.__qualname__ = function.__qualname__
    compiled = jit(call, **options)
    outer = compiled.python_function
    # The name keeps each ufunc's variants on a shelf of their own in the disk cache.
    outer.__code__ = outer.__code__.replace(co_qualname=f"{describe(function.__code__)} {method}")
    outer.stands_for = function
    return compiled


def _operands(signature: Signature, count: int, has_result: bool) -> list[tuple[str, bool]]:
    """The dtype of each input and then each output, and whether it is spelled as an array."""
    parts: Sequence[Any] = signature
    if isinstance(signature, str):
        text = signature.replace(" ", "")
        if match := re.fullmatch(r"(\w*)\((.*)\)", text):
            parts = [*(part[0] for part in re.finditer(_TYPE, match[2])), *([match[1]] if has_result else [])]
        else:
            parts = text.replace("->", "")
    found = []
    for part in parts:
        match = re.fullmatch(_TYPE, part) if isinstance(part, str) else None
        try:
            dtype = np.dtype(_OTHER_NAMES.get(match[1], match[1]) if match else part)
        except TypeError:
            raise TypeError(f"{part!r}, in the signature {signature!r}, is not a dtype") from None
        found.append((dtype.name, bool(match and match[2])))
    if len(found) != count:
        raise TypeError(f"the signature {signature!r} has {len(found)} dtypes, and the ufunc has {count} operands")
    return found


def _listed(signatures: Signature | Sequence[Signature]) -> list[Signature]:
    return [signatures] if isinstance(signatures, str) else list(signatures)


def vectorize(
    signatures: Any = (),
    /,
    *,
    identity: Any = None,
    target: str | None = None,
    strict: bool = False,
    fastmath: bool = False,
) -> Any:
    """Make a ufunc of a function of scalars.

    A signature is as in "float32(float32, int64)" or "fl->f", or lists the dtypes of the inputs and then the result.
    With none, the function is given the operands' own dtypes. `identity` is what `reduce` makes of no elements, and the
    other options are those of `jit`.
    """
    options = {"target": target, "strict": strict, "fastmath": fastmath}
    if callable(signatures):
        return vectorize((), identity=identity, **options)(signatures)  # type: ignore[arg-type]
    return functools.partial(_element_ufunc, _listed(signatures), identity, options)


def _element_ufunc(signatures: list[Signature], identity: Any, options: dict[str, Any], kernel: Any) -> Ufunc:
    function = _function_of(kernel)
    if not (nin := function.__code__.co_argcount):
        raise TypeError(f"`{function.__name__}` needs a positional parameter for each input of the ufunc")
    loops = tuple(tuple(name for name, _ in _operands(one, nin + 1, True)) for one in signatures)
    rule = ElementRule(kernel, function.__name__, nin, loops, None if identity is None else np.asarray(identity).item())
    return Ufunc(rule, functools.partial(_element_ufunc, signatures, identity, options), options)


def guvectorize(
    signatures: Any,
    layout: str | None = None,
    /,
    *,
    target: str | None = None,
    strict: bool = False,
    fastmath: bool = False,
) -> Callable[[Callable[..., Any]], Ufunc]:
    """Make a generalised ufunc of a function that takes its inputs and then the outputs, which it fills.

    The layout names each operand's core dimensions, as in "(n),()->(n)". The signatures before it may be left out. One
    is as in "void(float32[:], int64, float32[:])", or lists the dtypes. The options are those of `jit`.
    """
    signatures, layout = ((), signatures) if layout is None else (signatures, layout)
    match = (
        re.fullmatch(rf"({_OPERANDS})(?:->({_OPERANDS})?)?", "".join(layout.split()))
        if isinstance(layout, str)
        else None
    )
    if not match:
        raise ValueError(f"{layout!r} is not a layout such as '(m,n),(n)->(m)'")
    inputs, outputs = (
        tuple(tuple(re.findall(r"\w+", core)) for core in re.findall(_CORE, side or "")) for side in match.groups()
    )
    options = {"target": target, "strict": strict, "fastmath": fastmath}
    return functools.partial(_core_ufunc, _listed(signatures), len(inputs), inputs + outputs, options)


def _core_ufunc(signatures: list[Signature], nin: int, cores: Cores, options: dict[str, Any], kernel: Any) -> Ufunc:
    function = _function_of(kernel)
    if function.__code__.co_argcount != len(cores):
        raise TypeError(f"`{function.__name__}` needs a parameter for each of the layout's {len(cores)} operands")
    parsed = [_operands(one, len(cores), False) for one in signatures]
    boxed = tuple(at >= nin or any(operands[at][1] for operands in parsed) for at in range(len(cores)))
    loops = tuple(tuple(name for name, _ in operands) for operands in parsed)
    rule = CoreRule(kernel, function.__name__, nin, loops, cores, boxed)
    return Ufunc(rule, functools.partial(_core_ufunc, signatures, nin, cores, options), options)
