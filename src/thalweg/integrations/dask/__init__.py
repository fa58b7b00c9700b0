"""A compiled function that is called on Dask arrays gives Dask arrays."""

from thalweg.runtime.system.extras import needing

with needing("dask"):
    from thalweg.integrations.dask.calls import call, has_chunks

__all__ = ["call", "has_chunks"]
