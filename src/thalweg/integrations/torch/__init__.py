"""`torch.compile(model, backend="thalweg")`.

AOTAutograd gives a graph of ATen operators. `rewrites` brings its layers into our forms, `stages` cuts it into
functions for `jit`, and `program` runs those in order.
"""

from thalweg.errors import FallbackWarning
from thalweg.runtime.system.extras import needing

with needing("torch"):
    from thalweg.integrations.torch.entry import backend
    from thalweg.integrations.torch.reporting import Report, reports

__all__ = ["FallbackWarning", "Report", "backend", "reports"]
