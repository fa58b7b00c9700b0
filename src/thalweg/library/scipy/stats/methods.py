"""What a law is to the evaluator, frozen or not, and what its methods give for any point and any parameters."""

import functools
import inspect
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Outside, Sealed
from thalweg.ir.interface import Path
from thalweg.library.registry import LIBRARY, define
from thalweg.library.scipy.kernels import fields_of, require
from thalweg.library.scipy.stats.laws import LAWS

_DENSITIES = ("pdf", "logpdf", "pmf", "logpmf")
_METHODS = (*_DENSITIES, "cdf", "logcdf", "sf", "logsf", "ppf", "isf")
_PARAMETER = functools.partial(inspect.Parameter, kind=inspect.Parameter.POSITIONAL_OR_KEYWORD)


class Distribution:
    """The class of a structure of a law's name and its settings: the ends of the support, and what a bad call gives."""

    def __call__(self) -> None:
        """That it is here tells `callable` the answer."""


class FrozenDistribution:
    """Its third part has the shapes, the location, and the scale unless the law is discrete."""


def _is_patched(context: Context, law: Any, path: Path | None) -> bool:
    """Whether the instance hides a method of its class, as it does under `mock.patch.object`."""
    context.importer.guard(path and (*path, ("field", "__dict__")), "keys", tuple(vars(law)))
    return any(callable(getattr(type(law), member, None)) for member in vars(law))


@LIBRARY.imports(
    *(f"scipy.stats._{'discrete' if law.is_discrete else 'continuous'}_distns.{name}_gen" for name, law in LAWS.items())
)
def _bring(context: Context, value: Any, path: Path | None, name: str) -> Any:
    settings, law = fields_of(context, value, path, name, "a b badvalue"), type(value).__name__.removesuffix("_gen")
    if law not in LAWS or _is_patched(context, value, path):
        return Outside(value, path)
    return Sealed(Distribution, (law, settings))


@LIBRARY.imports(*(f"scipy.stats._distn_infrastructure.rv_{kind}_frozen" for kind in ("continuous", "discrete")))
def _bring_frozen(context: Context, value: Any, path: Path | None, name: str) -> Any:
    law, arguments, keywords = fields_of(context, value, path, name, "dist args kwds")
    if not isinstance(law, Sealed) or _is_patched(context, value, path):
        return Outside(value, path)
    return _frozen(context, law, *arguments, **dict(context.contents(keywords)))


@define(method="__call__ freeze", of=(Distribution,), passes_on=True)
def _frozen(context: Context, law: Sealed, /, *arguments: Any, **keywords: Any) -> Sealed:
    name, settings = context.chosen(law.parts)
    formals = [*map(_PARAMETER, LAWS[name].shapes), _PARAMETER("loc", default=0), _PARAMETER("scale", default=1)]
    try:
        bound = inspect.Signature(formals[:-1] if LAWS[name].is_discrete else formals).bind(*arguments, **keywords)
    except TypeError as error:
        raise NoLoweringError(f"these parameters of scipy.stats.{name} ({error})") from None
    bound.apply_defaults()
    return Sealed(FrozenDistribution, (name, settings, bound.args))


def _evaluate(method: str, context: Context, law: Sealed, x: Any, /, *arguments: Any, **keywords: Any) -> Any:
    if law.kind is Distribution:
        law = _frozen(context, law, *arguments, **keywords)
    elif arguments or keywords:
        raise NoLoweringError("parameters for a law that is frozen")
    name, settings, parameters = context.chosen(law.parts)
    shapes, functions, is_discrete = LAWS[name]
    relative = method.removeprefix("log") if method.startswith("log") else f"log{method}"
    listed = relative if method in _DENSITIES and method not in functions else method
    if listed not in functions:
        raise NoLoweringError(f"scipy.stats.{name}.{method}")
    own = tuple(context.importer.bring(functions.get(part), None, part) for part in (listed, "allows", "highest"))
    return context.inline(_anywhere, method, listed, is_discrete, own, settings, x, parameters, len(shapes))


for _method in _METHODS:
    define(method=_method, of=(Distribution, FrozenDistribution), passes_on=True)(functools.partial(_evaluate, _method))


def _operand(given: Any) -> Any:
    value = np.asarray(given)
    require(value.dtype.char in "iIlLqQfd", "a law of this dtype")
    return value if value.ndim else value[()]


def _anywhere(
    method: str, listed: str, is_discrete: bool, own: Any, settings: Any, given: Any, parameters: Any, count: int
) -> Any:
    (standard, allows, highest), (low, high, bad) = own, settings
    x, operands = _operand(given), [_operand(parameter) for parameter in parameters]
    shapes, loc, scale = operands[:count], operands[count], 1 if is_discrete else operands[-1]
    is_good = np.bool_(True) & (scale > 0)
    for shape in shapes:
        is_good = is_good & (shape > 0 if allows is None else allows(*shapes))
    high = high if highest is None else highest(*shapes)

    def inside(point: Any, is_inside: Any) -> Any:
        if shapes and not listed.startswith("log"):
            # The loops that take shapes may be slow or warn on what SciPy never gives them, but not on NaN.
            point = np.where(is_good & is_inside, point, np.nan)
        value = standard(point, *shapes)
        value = value if listed == method else np.exp(value) if listed.startswith("log") else np.log(value)
        return np.clip(value, 0, 1) if is_discrete and method in ("pmf", "cdf", "sf") else value

    never, always = (-np.inf, 0.0) if method.startswith("log") else (0.0, 1.0)
    if method in ("ppf", "isf"):
        is_inside, first, last = (x > 0) & (x < 1), np.float64(low - is_discrete), np.float64(0) + high
        first, last = (first, last) if method == "ppf" else (last, first)
        outside = np.where(x == 0, first * scale + loc, np.where(x == 1, last * scale + loc, bad))
        value, is_good = inside(x, is_inside) * scale + loc, is_good & (loc == loc)
    else:
        x = x - loc if is_discrete else ((x - loc) / scale).astype(np.float64)
        if method in _DENSITIES:
            is_inside = (x >= low) & (x <= high) & (np.floor(x) == x if is_discrete else True)
            value, outside = inside(x, is_inside), never
            if not is_discrete:
                value = value / scale if method == "pdf" else value - np.log(scale)
        else:
            is_inside = (x >= low if is_discrete else x > low) & (x < high)
            value, outside = inside(x, is_inside), np.where((x >= high) == method.endswith("cdf"), always, never)
        is_good = is_good & (x == x)
    result = np.where(is_good, np.where(is_inside, value, outside), bad).astype(np.float64, order="C", copy=False)
    return result if result.ndim else result[()]
