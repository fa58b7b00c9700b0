"""Keep a new array on the GPU from one region to the next.

A region leaves such an array in its variable as a view of the device's memory. Only private variables get one, and a
twin for a device has them fetched before each statement of Python's that names them.
"""

import contextlib
import types
from collections.abc import Container
from typing import Any

from thalweg.driver.twins.plans import TOO_LITTLE
from thalweg.driver.twins.summaries import Estimate, Need
from thalweg.errors import UnsupportedError
from thalweg.runtime.devices import DeviceView, overlapping_groups
from thalweg.runtime.staging import Staging


def fetch(cells: types.FunctionType, names: Container[str] | None = None) -> bool:
    """Bring these variables to the host, or else all, with those that share their memory. Says whether any came."""
    held: list[tuple[str, types.CellType, Any]] = []
    for name, cell in zip(cells.__code__.co_freevars, cells.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):
            if issubclass(type(cell.cell_contents), DeviceView):
                held.append((name, cell, cell.cell_contents))
    wanted = {id(view) for name, _, view in held if names is None or name in names}
    for group in overlapping_groups({id(view): view for *_, view in held}.values()) if wanted else ():
        if not wanted.isdisjoint(map(id, group)):
            arrays = dict(zip(map(id, group), Staging(group[0].home).finish(*group), strict=True))
            for _, cell, view in held:
                cell.cell_contents = arrays.get(id(view), cell.cell_contents)
    return bool(wanted)


class OnDevice:
    """A region that cannot take the variables where they are is asked again, with all of them on the host."""

    def __init__(self, region: Any) -> None:
        self._region, self.lines = region, region.lines

    def why_not(self, cells: types.FunctionType, found: Estimate, need: Need | None) -> UnsupportedError | None:
        refusal: UnsupportedError | None = self._region.why_not(cells, found, need)
        is_refused = refusal and refusal.cause != TOO_LITTLE
        return self.why_not(cells, found, need) if is_refused and fetch(cells) else refusal

    def __call__(self, cells: types.FunctionType) -> int:
        return int(self._region(cells) or (fetch(cells) and self._region(cells)))
