"""Keep Dynamo, the tracer of `torch.compile`, out of our Python and all that it calls. PyTorch is never imported."""

import contextlib
import copy
import gc
import sys
import types
import weakref
from importlib.machinery import ModuleSpec
from typing import Any

_DYNAMO = "torch._dynamo"
_untraced: weakref.WeakSet[types.FunctionType] = weakref.WeakSet()


def leave_untraced(function: Any) -> None:
    """With all that it calls. A user's function needs this if native code calls it with no frame of ours between."""
    if type(function) is not types.FunctionType:
        return
    _untraced.add(function)
    with contextlib.suppress(KeyError, AttributeError):
        skip = (dynamo := sys.modules[_DYNAMO]).types.FrameAction.SKIP
        dynamo.eval_frame.set_code_exec_strategy(function.__code__, dynamo.types.FrameExecStrategy(skip, skip))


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
    # The collector does not list what `gc.freeze` has set aside.
    is_frozen = gc.get_freeze_count()
    gc.unfreeze()
    functions = [one for one in gc.get_objects() if type(one) is types.FunctionType]
    if is_frozen:
        gc.freeze()
    ours = (one for one in functions if str(one.__globals__.get("__name__")).split(".")[0] == "thalweg")
    for function in [*_untraced, *ours]:
        leave_untraced(function)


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
