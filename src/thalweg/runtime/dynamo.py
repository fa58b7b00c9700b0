"""Keep Dynamo, the tracer of `torch.compile`, out of our Python and all that it calls. PyTorch is never imported."""

import contextlib
import copy
import gc
import sys
import types
from importlib.machinery import ModuleSpec
from typing import Any

_DYNAMO = "torch._dynamo"


def hide_from_dynamo() -> None:
    """Now if it is loaded, and otherwise as soon as it is."""
    if dynamo := sys.modules.get(_DYNAMO):
        _hide(dynamo)
    else:
        sys.meta_path.insert(0, _ImportHook())


def _hide(dynamo: Any) -> None:
    # Beside a PyTorch that is too old to have these, both must still import.
    with contextlib.suppress(AttributeError):
        # A call of ours then breaks the graph, but Dynamo would still trace any function that we call in turn.
        dynamo.trace_rules.add("thalweg")
        skip = dynamo.types.FrameAction.SKIP
        with_callees = dynamo.types.FrameExecStrategy(skip, skip)
        for one in gc.get_objects():
            if type(one) is types.FunctionType and str(one.__globals__.get("__name__")).split(".")[0] == "thalweg":
                dynamo.eval_frame.set_code_exec_strategy(one.__code__, with_callees)


class _ImportHook:
    """Leaves the finding and the loading to the other finders."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name != _DYNAMO:
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _ImportHook))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec and (original := spec.loader):

            def exec_module(module: types.ModuleType) -> None:
                original.exec_module(module)
                _hide(module)

            # One loader may serve many modules.
            spec.loader = copy.copy(original)
            vars(spec.loader)["exec_module"] = exec_module
        return spec
