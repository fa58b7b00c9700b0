"""Each contender makes a function of no arguments that runs a model on an input."""

import os
import tempfile
from collections.abc import Callable
from typing import Any

import torch

Run = Callable[[], Any]


def eager(model: Any, x: Any) -> Run:
    return lambda: model(x)


def thalweg(model: Any, x: Any, **options: Any) -> Run:
    return eager(torch.compile(model, backend="thalweg", options={"freezing": True, **options}), x)


def inductor(model: Any, x: Any) -> Run:
    torch._inductor.config.freezing = True
    return eager(torch.compile(model), x)


def onnx_runtime(model: Any, x: Any) -> Run:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    with tempfile.TemporaryDirectory() as folder:
        torch.onnx.export(model, (x,), file := os.path.join(folder, "model.onnx"), input_names=["x"], verbose=False)
        session = onnxruntime.InferenceSession(file, options)
    return lambda: torch.from_numpy(session.run(None, {"x": x.numpy()})[0])


CONTENDERS = {function.__name__: function for function in (thalweg, eager, inductor, onnx_runtime)}
