"""Each library's products with packed weights. A contender packs a matrix anew for each set that it is asked for."""

import functools
import os
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from benchmarks.quantised.ggml import Ggml

GROUP = 32
Call = Callable[[], Any]


class Packed(NamedTuple):
    """`bind` takes the activations and gives a call for each set. `nbytes` is what a call must read of one."""

    bind: Callable[[Any], list[Call]]
    nbytes: int


def _threads() -> int:
    return len(os.sched_getaffinity(0))


def thalweg(w: Any, element: str, sets: int, activations: str | None = None) -> Packed:
    from thalweg import quant

    options: Any = {"group": GROUP, "scale_type": "float16"} if element == "int4" else {}
    copies = [quant.quantize(w, element, **options) for _ in range(sets)]
    return Packed(
        lambda x: [functools.partial(quant.matmul, x, q, activations=activations) for q in copies], copies[0].nbytes
    )


def _rounded(w: Any, width: int, largest: int) -> tuple[Any, Any]:
    groups = w.reshape(len(w), -1, width)
    scales = np.abs(groups).max(axis=2) / largest
    return np.rint(groups / scales[..., None]).astype(np.int8).reshape(w.shape), scales


def onnx_runtime(w: Any, element: str, sets: int) -> Packed:
    """MatMulNBits at accuracy level 4, which has int8 activations. One graph holds all the sets."""
    import onnxruntime
    from onnx import TensorProto, helper, numpy_helper

    (outputs, inputs), bits = w.shape, int(element.removeprefix("int"))
    width = GROUP if bits == 4 else 128
    codes, scales = _rounded(w, width, 2 ** (bits - 1) - 1)
    codes = (codes.astype(np.int16) + 2 ** (bits - 1)).astype(np.uint8)
    codes = (codes[:, ::2] | codes[:, 1::2] << 4 if bits == 4 else codes).reshape(outputs, inputs // width, -1)
    sizes = {"K": inputs, "N": outputs, "bits": bits, "block_size": width, "accuracy_level": 4}
    names = [(f"w{at}", f"s{at}", f"y{at}") for at in range(sets)]
    graph = helper.make_graph(
        [helper.make_node("MatMulNBits", ["x", *own[:2]], own[2:], domain="com.microsoft", **sizes) for own in names],
        "products",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, ["rows", inputs])],
        [helper.make_tensor_value_info(own[2], TensorProto.FLOAT, None) for own in names],
        # Sets that are equal would be stored once.
        [
            numpy_helper.from_array(np.roll(part, shift, 0), name)
            for shift, own in enumerate(names)
            for name, part in zip(own[:2], (codes, scales.ravel()), strict=True)
        ],
    )
    domains = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _threads()
    model = helper.make_model(graph, opset_imports=domains, ir_version=10)
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return Packed(lambda x: [lambda: session.run(None, {"x": x})[0]], codes.nbytes + scales.nbytes)


def pytorch(w: Any, element: str, sets: int) -> Packed:
    """The activations are bfloat16. With float32 these operators are over ten times slower."""
    import torch

    torch.set_num_threads(_threads())
    dtype, operator = torch.bfloat16, torch.nn.functional.linear
    rest: Any = ()
    if element == "int4":
        codes, scales = _rounded(w, GROUP, 7)
        packed = torch.ops.aten._convert_weight_to_int4pack_for_cpu(torch.from_numpy(codes).int() + 8, 1)
        terms = torch.from_numpy(np.stack([scales.T, 0 * scales.T], axis=2)).to(dtype).contiguous()
        operator, rest = torch.ops.aten._weight_int4pack_mm_for_cpu, (GROUP, terms)
    elif element == "int8":
        codes, scales = _rounded(w, w.shape[1], 127)
        packed, terms = torch.from_numpy(codes), torch.from_numpy(scales.ravel()).to(dtype)
        operator, rest = torch.ops.aten._weight_int8pack_mm, (terms,)
    else:
        packed = torch.from_numpy(w).bfloat16()
    copies = [(packed.clone(), *(p.clone() if torch.is_tensor(p) else p for p in rest)) for _ in range(sets)]

    def bind(x: Any) -> list[Call]:
        given = torch.from_numpy(x).to(dtype)
        return [lambda own=own: operator(given, *own).float() for own in copies]  # type: ignore[misc]

    return Packed(bind, sum(part.nbytes for part in copies[0] if torch.is_tensor(part)))


def llama_cpp(w: Any, element: str, sets: int) -> Packed:
    import gguf

    kind = gguf.GGMLQuantizationType[{"int4": "Q4_0", "int8": "Q8_0", "bfloat16": "BF16"}[element]]
    ggml, data = Ggml(_threads()), gguf.quantize(w, kind)
    copies = [ggml.weights(data, kind, w.shape) for _ in range(sets)]
    return Packed(lambda x: [ggml.products(x, copies, len(w))], data.nbytes)


_INTEGERS = ("int4", "int8")
CONTENDERS: dict[str, tuple[Callable[[Any, str, int], Packed], tuple[str, ...]]] = {
    "thalweg": (thalweg, (*_INTEGERS, "bfloat16")),
    "thalweg, by row": (functools.partial(thalweg, activations="row"), ("int8",)),
    "ONNX Runtime": (onnx_runtime, _INTEGERS),
    "PyTorch": (pytorch, (*_INTEGERS, "bfloat16")),
    "llama.cpp": (llama_cpp, (*_INTEGERS, "bfloat16")),
}
