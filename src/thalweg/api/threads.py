"""How many threads compiled code may use, and the memory that it keeps."""

import operator
from typing import SupportsIndex

from thalweg.backends.llvm.runtime.services import services
from thalweg.driver.dispatch import compiling
from thalweg.runtime.devices import devices_in_use


def prange(*bounds: SupportsIndex) -> range:
    """`range`, with the promise that the trips of a loop over it are independent but for reductions."""
    return range(*bounds)


def get_num_threads() -> int:
    with compiling():
        return services().thread_count


def set_num_threads(count: int) -> None:
    """Results do not depend on it."""
    if operator.index(count) < 1:
        raise ValueError(f"the number of threads must be at least 1, not {count}")
    with compiling():
        services().thread_count = operator.index(count)


def empty_cache() -> None:
    """Give back all the memory that waits to be used again, on the host and on every device. Live arrays stay."""
    with compiling():
        runtime = services()
    runtime.trim()
    for device in devices_in_use():
        device.trim()
