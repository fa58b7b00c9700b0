"""How many threads compiled code may use."""

import operator

from thalweg.api.dispatch import compiling
from thalweg.backends.llvm.services import services


def get_num_threads() -> int:
    with compiling():
        return services().thread_count


def set_num_threads(count: int) -> None:
    """Results do not depend on it."""
    if operator.index(count) < 1:
        raise ValueError(f"the number of threads must be at least 1, not {count}")
    with compiling():
        services().thread_count = operator.index(count)
