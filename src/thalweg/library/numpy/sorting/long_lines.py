"""Ways to order a long line, or a part of it, that beat NumPy's routine.

Each gives False, and leaves the line to that routine, where the order is NumPy's own choice.
"""

from typing import Any

import numpy as np

from thalweg.library.containers.storage import as_count
from thalweg.library.emit.element_loops import static_range
from thalweg.library.emit.highest_bit import bit_length
from thalweg.library.numpy.sorting.lines import each_line, has_own_order, rearrange
from thalweg.library.registry import define
from thalweg.runtime.system.settings import default_thread_count

# A shorter line does not repay the passes that pack it. A word must have room for a place twice.
LEAST_PACKED, MOST_PACKED = 2**10, 2**31
# Each halving is a pass more than a sort would make, and the first is on one thread.
_MOST_HALVINGS = 3
# So small a share of a line shows whether ties are common.
_SAMPLED = 16
# With fewer descents than one in so many, or fewer ascents, merging the runs is faster than sorting.
_LONG_RUN = 64


def _halvings() -> int:
    return min(default_thread_count().bit_length() - 1, _MOST_HALVINGS)


define(_halvings)(lambda context: _halvings())


def sort_in_parts(line: Any) -> bool:
    """Split the line at its median, and the halves at theirs, so that threads can sort a part each."""
    if _halvings() == 0 or has_own_order(line):
        return False

    def each_part(action: Any, parts: int) -> None:
        def one(number: Any) -> None:
            part, count = as_count(int(number)), len(line)
            start, middle = count * part // parts, count * (2 * part + 1) // (2 * parts)
            action(line[start : count * (part + 1) // parts], middle - start)

        each_line(one, 1, np.arange(parts))

    for level in static_range(_halvings()):
        each_part(lambda part, middle: rearrange("select", part, middle), 2**level)
    each_part(lambda part, _: rearrange("sort", part), 2 ** _halvings())
    return True


def _select_range(line: Any, start: int, stop: int) -> None:
    """Put in their places the elements that belong from `start` to before `stop`, of which there is at least one."""
    if stop < len(line):
        rearrange("select", line, stop - 1)
    if start > 0:
        rearrange("select", line[:stop], start)
    rearrange("sort", line[start:stop])


def sort_range(line: Any, part: Any) -> bool:
    if has_own_order(line):
        return False
    _select_range(line, *part)
    return True


def argsort_range(line: Any, order: Any, part: Any, is_stable: bool) -> bool:
    """Select the values, and then look for where they are."""
    if np.count_nonzero(line != line):
        return False
    values, (start, stop) = line.copy(), part
    _select_range(values, start, stop)
    least, most = values[start], values[stop - 1]
    end = first = np.count_nonzero(line < least)
    for at in range(len(line)):
        if (line[at] >= least) & (line[at] <= most):
            order[end] = at
            end += 1
    if not is_stable and (end - first > stop - start or _has_ties(values[start:stop])):
        return False
    rearrange("stable_argsort", line, order[first:end])
    return True


def _has_ties(ordered: Any) -> Any:
    return np.count_nonzero(~(ordered[:-1] < ordered[1:])) > 0


def _has_long_runs(line: Any) -> Any:
    descents = np.count_nonzero(line[1:] < line[:-1])
    return min(descents, len(line) - descents) < len(line) // _LONG_RUN


def sort_unstably(line: Any) -> bool:
    """In place of a stable sort, where nobody could tell."""
    if _has_long_runs(line) | has_own_order(line):
        return False
    rearrange("sort", line)
    return True


def _keys(line: Any) -> Any:
    """Unsigned integers in the order of the elements. The zeros have one key, and so have the NaNs."""
    if line.dtype.kind != "f":
        return line.astype(np.uint64) ^ np.uint64(2**63 if line.dtype.kind == "i" else 0)
    bits = (line + 0).view(f"i{line.itemsize}").astype(np.int64)
    most = np.iinfo(f"i{line.itemsize}").max
    return _keys(np.where(np.isnan(line), most, np.where(bits < 0, bits ^ most, bits)))


def argsort_packed(line: Any, order: Any, is_stable: bool) -> bool:
    """Sort words that have an element's key above its place, which is much faster than following places to keys.

    The low bits of a key may not fit. Then each run of words with the same high bits is sorted again, by the low ones.
    """
    count = len(line)
    if is_stable:
        if _has_long_runs(line):
            return False
    else:
        sample = line[: count // _SAMPLED].copy()
        rearrange("sort", sample)
        if _has_ties(sample):
            return False
    least, width = _keys(line).min(), bit_length(np.uint64(count))
    cut = max(bit_length(_keys(line).max() - least) + width, np.uint64(64)) - np.uint64(64)
    words, one = order.view(np.uint64), np.uint64(1)
    words[:] = (_keys(line) - least) >> cut << width | np.arange(count).astype(np.uint64)
    rearrange("sort", words)
    place_bits, start, is_settled = (one << width) - one, 0, True
    for stop in range(1, count + 1 if cut or not is_stable else 0):
        if stop == count or words[stop] ^ words[stop - 1] > place_bits:
            if stop - start > 1:
                run = words[as_count(start) : stop]
                for at in range(len(run)):
                    place = run[at] & place_bits
                    run[at] = ((_keys(line[place]) - least) & ((one << cut) - one)) << width | place
                rearrange("sort", run)
                for at in range(1, 0 if is_stable else len(run)):
                    is_settled &= bool(run[at] ^ run[at - 1] > place_bits)
            start = stop
    words &= place_bits
    return is_settled
