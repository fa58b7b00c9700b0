"""What a user's ufunc means, in plain NumPy. Compiled code evaluates the same text, but for the loops over operands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

Loops = tuple[tuple[str, ...], ...]
"""The names of the dtypes of the inputs and then the outputs, for each signature."""
Cores = tuple[tuple[str, ...], ...]
"""The names of each operand's core dimensions."""

_WEAK = (int, float, complex)
_RANK_OF_KIND = {"b": 0, "u": 1, "i": 1, "f": 2, "c": 3}


def loop_for(name: str, loops: Loops, kinds: tuple[Any, ...], dtype: Any) -> tuple[Any, ...]:
    """The dtypes of the first signature that holds the inputs. With none, they are the inputs' own, and `dtype`.

    A kind is a dtype, or the class of a Python number, which is weak beside an array of its own sort or a wider one.
    """
    own = tuple(map(np.dtype, kinds))
    dtype = None if dtype is None else np.dtype(dtype)
    if not loops:
        return *own, dtype
    ranks = [_RANK_OF_KIND.get(one.kind, _RANK_OF_KIND["f"]) for one in own]
    widest = max((rank for rank, kind in zip(ranks, kinds, strict=True) if not isinstance(kind, type)), default=-1)

    def fits(at: int, wanted: np.dtype[Any]) -> bool:
        if isinstance(kinds[at], type) and ranks[at] <= widest:
            return ranks[at] <= _RANK_OF_KIND.get(wanted.kind, _RANK_OF_KIND["f"])
        return np.can_cast(own[at], wanted, casting)

    casting: Any
    for casting in ("safe",) if dtype is None else ("safe", "same_kind"):  # noqa: B007
        for loop in (tuple(map(np.dtype, names)) for names in loops):
            if all(map(fits, range(len(own)), loop)) and (dtype is None or loop[-1] == dtype):
                return loop
    raise TypeError(
        f"no signature of `{name}` takes ({', '.join(map(str, own))})" + f" and gives {dtype}" * (dtype is not None)
    )


def kinds_of(operands: Sequence[Any]) -> tuple[Any, ...]:
    return tuple([type(x) if type(x) in _WEAK else np.asarray(x).dtype for x in operands])


def over_elements(kernel: Callable[..., Any], loop: tuple[Any, ...], *operands: Any) -> Any:
    """Apply a function of scalars. If the loop has no dtype for the result, that is the one that holds every answer."""
    arrays = np.broadcast_arrays(*map(np.asarray, operands, loop))
    answers = [kernel(*(array[at] for array in arrays)) for at in np.ndindex(arrays[0].shape)]
    samples = {type(answer): answer for answer in answers}.values()
    for answer in (answer for answer in samples if not isinstance(answer, int | float | complex | np.generic)):
        raise TypeError(f"a vectorized function must return a number, not a {type(answer).__name__}")
    result = np.empty_like(arrays[0], np.result_type(*samples or arrays) if loop[-1] is None else loop[-1])
    for at, answer in zip(np.ndindex(result.shape), answers, strict=True):
        result[at] = np.asarray(answer).astype(result.dtype)
    return result[()]


def over_cores(kernel: Callable[..., Any], shape: tuple[int, ...], ranks: tuple[int, ...], *arrays: Any) -> None:
    """Call it for each position in the shape, with the last `ranks` axes of each array there. The others broadcast."""
    wholes = [shape + array.shape[array.ndim - rank :] for array, rank in zip(arrays, ranks, strict=True)]
    views = [x if x.shape == whole else np.broadcast_to(x, whole) for x, whole in zip(arrays, wholes, strict=True)]
    for at in np.ndindex(shape):
        kernel(*(view[at] for view in views))


def _outputs(name: str, arguments: tuple[Any, ...], nin: int, nout: int, out: Any) -> tuple[Any, ...]:
    """They may follow the inputs, or be named."""
    if len(arguments) < nin or len(arguments) > nin + nout * (out is None):
        raise TypeError(f"{name}() takes {nin} inputs and {nout} outputs, but was given {len(arguments)} arguments")
    if out is None:
        given = arguments[nin:] + (None,) * (nin + nout - len(arguments))
    else:
        given = out if isinstance(out, tuple) else (out,)
    if len(given) != nout:
        raise ValueError(f"`out` of {name}() must have one entry for each of its {nout} outputs")
    for one in given:
        if one is not None and not isinstance(one, np.ndarray):
            raise TypeError(f"an output of {name}() must be an array")
    return given


def _deliver(result: Any, out: Any, casting: Any = "same_kind") -> Any:
    if out is None:
        return result[()] if isinstance(result, np.ndarray) and result.ndim == 0 else result
    if np.ndim(result) > out.ndim:
        raise ValueError("the output has fewer dimensions than an operand")
    if not np.can_cast(result.dtype, out.dtype, casting):
        raise TypeError(f"cannot cast the output from {result.dtype} to {out.dtype} by the rule '{casting}'")
    out[...] = result.astype(out.dtype, copy=False)
    return out


@dataclass(frozen=True)
class ElementRule:
    """A function of scalars, as a ufunc."""

    kernel: Callable[..., Any]
    name: str
    nin: int
    loops: Loops
    identity: Any

    def _apply(self, operands: Sequence[Any], dtype: Any = None) -> Any:
        return over_elements(self.kernel, loop_for(self.name, self.loops, kinds_of(operands), dtype), *operands)

    def __call__(
        self, *arguments: Any, out: Any = None, where: Any = True, dtype: Any = None, casting: Any = "same_kind"
    ) -> Any:
        (out,), operands = _outputs(self.name, arguments, self.nin, 1, out), arguments[: self.nin]
        if where is True:
            return _deliver(self._apply(operands, dtype), out, casting)
        if out is None:
            raise TypeError(f"{self.name}() needs `out` to go with `where`")
        mask = np.broadcast_to(np.asarray(where, bool), out.shape)
        chosen = self._apply([x if type(x) in _WEAK else np.broadcast_to(x, out.shape)[mask] for x in operands], dtype)
        out[mask] = _deliver(chosen, np.empty(np.shape(chosen), out.dtype), casting)
        return out

    def _running(self, method: str, array: Any, dtype: Any) -> Any:
        """The dtype of a running result."""
        if self.nin != 2:
            raise ValueError(f"{method} needs a function of two inputs, and `{self.name}` has {self.nin}")
        none = np.empty(0, array.dtype)
        return self._apply((none, none)).dtype if dtype is None else np.dtype(dtype)

    def reduce(
        self, array: Any, axis: Any = 0, dtype: Any = None, out: Any = None, keepdims: bool = False, initial: Any = None
    ) -> Any:
        array = np.asarray(array)
        dtype = self._running("reduce", array, dtype)
        axes = tuple(range(array.ndim)) if axis is None else axis if isinstance(axis, tuple) else (axis,)
        rank = array.ndim - len(axes)
        moved = np.moveaxis(array, axes, tuple(range(rank, array.ndim)))
        length = 1
        for size in moved.shape[rank:]:
            length *= size
        lanes, result = moved.reshape((*moved.shape[:rank], length)), np.empty(moved.shape[:rank], dtype)

        def fold(lane: Any, place: Any) -> None:
            total = dtype.type(lane[0] if initial is None else initial)
            for at in range(1 if initial is None else 0, len(lane)):
                total = self._apply((total, lane[at])).astype(dtype)
            place[0] = total

        if length > 0 or initial is not None:
            over_cores(fold, result.shape, (1, 1), lanes, result[..., None])
        elif self.identity is None:
            raise ValueError(f"`{self.name}` has no identity, and so cannot reduce an axis with no elements")
        else:
            result[...] = self.identity
        (out,) = _outputs(self.name, (), 0, 1, out)
        return _deliver(np.expand_dims(result, axes) if keepdims else result, out, "unsafe")

    def accumulate(self, array: Any, axis: int = 0, dtype: Any = None, out: Any = None) -> Any:
        array = np.asarray(array)
        result = array.astype(self._running("accumulate", array, dtype))

        def scan(lane: Any, running: Any) -> None:
            for at in range(1, len(lane)):
                running[at] = self._apply((running[at - 1], lane[at])).astype(running.dtype)

        lanes = np.moveaxis(array, axis, -1)
        over_cores(scan, lanes.shape[:-1], (1, 1), lanes, np.moveaxis(result, axis, -1))
        return _deliver(result, _outputs(self.name, (), 0, 1, out)[0], "unsafe")

    def outer(self, left: Any, right: Any, **options: Any) -> Any:
        left, right = np.asarray(left), np.asarray(right)
        return self(left.reshape(left.shape + (1,) * right.ndim), right, **options)

    def at(self, array: Any, indices: Any, *others: Any) -> None:
        if len(others) != self.nin - 1:
            raise TypeError(f"`at` of {self.name} takes an array, indices and {self.nin - 1} more operands")
        places = np.asarray(np.arange(array.size).reshape(array.shape)[indices])
        columns = [x if type(x) in _WEAK else np.broadcast_to(x, places.shape).ravel() for x in others]
        for at, place in enumerate(places.ravel()):
            terms = [x if type(x) in _WEAK else x[at] for x in columns]
            array.flat[place] = self._apply((array.flat[place], *terms)).astype(array.dtype)


@dataclass(frozen=True)
class CoreRule:
    """A function that fills its last arguments, as a generalised ufunc.

    `boxed` says of each operand whether it is given as an array of one element if it has no core dimension.
    """

    kernel: Callable[..., Any]
    name: str
    nin: int
    loops: Loops
    cores: Cores
    boxed: tuple[bool, ...]

    def _axes(self, axis: Any, axes: Any, keepdims: bool) -> list[tuple[int, ...]]:
        """Where each operand has its core dimensions. With `keepdims`, an output has those of the inputs."""
        ranks = [len(core) for core in self.cores]
        if keepdims:
            if max(ranks[self.nin :]) > 0 or min(ranks[: self.nin]) != max(ranks):
                raise TypeError(f"keepdims needs inputs of one core rank and outputs of none, unlike `{self.name}`")
            ranks = [ranks[0]] * len(ranks)
        if axis is not None:
            names = [name for core in self.cores for name in core]
            if axes is not None or max(ranks) != 1 or names.count(names[0]) != len(names):
                raise TypeError(f"`axis` needs a single shared core dimension and no `axes`, unlike `{self.name}`")
            return [(axis,) * rank for rank in ranks]
        given = [] if axes is None else [one if isinstance(one, tuple) else (one,) for one in axes]
        given = given + [tuple(range(-rank, 0)) for rank in ranks[len(given) :]]
        if [len(one) for one in given] != ranks:
            raise ValueError(f"`axes` must name the core dimensions of each operand of `{self.name}`")
        return given

    def _sizes(self, arrays: list[Any]) -> dict[str, Any]:
        sizes = {name: int(name) for core in self.cores for name in core if name.isdigit()}
        for at, array in enumerate(arrays):
            if array is not None:
                for name, size in zip(self.cores[at], array.shape[array.ndim - len(self.cores[at]) :]):  # noqa: B905
                    if name not in sizes:
                        sizes[name] = size
                    elif sizes[name] != size:
                        raise ValueError(f"operand {at} of `{self.name}` has {size} for `{name}`, not {sizes[name]}")
        for core in self.cores:
            for name in core:
                if name not in sizes:
                    raise ValueError(f"no input of `{self.name}` has the dimension `{name}`, so it needs `out`")
        return sizes

    def _cores_last(self, at: int, array: Any, axes: tuple[int, ...]) -> Any:
        if array.ndim < len(axes):
            raise ValueError(f"operand {at} of `{self.name}` needs {len(axes)} dimensions, and has {array.ndim}")
        moved = np.moveaxis(array, axes, tuple(range(-len(axes), 0)))
        return moved if len(axes) == len(self.cores[at]) else np.squeeze(moved, tuple(range(-len(axes), 0)))

    def __call__(
        self,
        *arguments: Any,
        out: Any = None,
        axis: Any = None,
        axes: Any = None,
        keepdims: bool = False,
        dtype: Any = None,
        casting: Any = "same_kind",
    ) -> Any:
        nin, cores = self.nin, self.cores
        outs, places = _outputs(self.name, arguments, nin, len(cores) - nin, out), self._axes(axis, axes, keepdims)
        loop = loop_for(self.name, self.loops, kinds_of(arguments[:nin]), dtype)
        given = [np.asarray(x, loop[at]) for at, x in enumerate(arguments[:nin])] + list(outs)
        arrays = [None if x is None else self._cores_last(at, x, places[at]) for at, x in enumerate(given)]
        sizes = self._sizes(arrays)
        loops = [x.shape[: x.ndim - len(cores[at])] for at, x in enumerate(arrays) if x is not None]
        shape = np.broadcast_shapes(*loops)
        work: list[Any] = arrays[:nin]
        for at, target in enumerate(arrays[nin:], nin):
            if self.loops or dtype is not None:
                own = loop[at if self.loops else -1]
            else:
                own = np.result_type(*loop[:nin]) if target is None else target.dtype
            work.append(np.empty(shape + tuple([sizes[name] for name in cores[at]]), own))
            if target is not None:
                # The kernel may leave some elements as they are, and the inputs may share this memory.
                work[at][...] = target
        boxes = [not core and self.boxed[at] for at, core in enumerate(cores)]
        ranks = tuple([len(core) + boxes[at] for at, core in enumerate(cores)])
        over_cores(self.kernel, shape, ranks, *[x[..., None] if boxes[at] else x for at, x in enumerate(work)])
        results = []
        for at, target in enumerate(arrays[nin:], nin):
            last = tuple(range(-len(places[at]), 0))
            if target is None:
                kept = np.expand_dims(work[at], last) if keepdims else work[at]
                results.append(_deliver(np.moveaxis(kept, last, places[at]), None))
            else:
                _deliver(work[at], target, casting)
                results.append(given[at])
        return results[0] if len(results) == 1 else tuple(results) if results else None
