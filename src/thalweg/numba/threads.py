"""The thread functions. Those that compiled code may call are objects, so that Numba too can find their types."""

from typing import Any

from thalweg.api import threads
from thalweg.runtime.numba import peers


class _AlsoNumbas:
    __name__ = ""

    @property
    def _numba_type_(self) -> Any:
        return peers.numba_type_of(getattr(peers.installed(), self.__name__))


class ThreadCount(_AlsoNumbas):
    __name__ = "get_num_threads"

    @property
    def count(self) -> int:
        return threads.get_num_threads()

    def __call__(self) -> int:
        return self.count


class ThreadId(_AlsoNumbas):
    __name__ = "get_thread_id"

    def __call__(self) -> int:
        return 0


get_num_threads, get_thread_id = ThreadCount(), ThreadId()


def set_num_threads(n: int) -> None:
    """Also for what Numba runs."""
    threads.set_num_threads(n)
    if numba := peers.loaded(""):
        numba.set_num_threads(min(n, numba.config.NUMBA_NUM_THREADS))
