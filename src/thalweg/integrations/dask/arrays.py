"""Dask has two classes of array: one over a graph, and with `array.query-planning` one over an expression."""

from collections.abc import Sequence
from typing import Any

import dask.array as da
import numpy as np
from dask.highlevelgraph import HighLevelGraph

ARRAYS = (da.Array, da.core.Array)
_PLANS_QUERIES = da.Array is not da.core.Array


def with_final_keys(array: Any) -> Any:
    """The same array, whose blocks have the keys `(array.name, *position)`."""
    return array if isinstance(array, da.core.Array) else array.optimize()


def array_over(name: str, tasks: dict[Any, Any], sources: Sequence[Any], chunks: Any, dtype: Any) -> Any:
    """Its blocks are the tasks `(name, *position)`."""
    graph, meta = HighLevelGraph.from_collections(name, tasks, sources), np.empty((0,) * len(chunks), dtype)
    if not _PLANS_QUERIES:
        return da.Array(graph, name, chunks, meta=meta)
    from dask.array._array_expr._collection import from_graph

    return from_graph(dict(graph), meta, chunks, [(name, *at) for at in np.ndindex(*map(len, chunks))], name)
