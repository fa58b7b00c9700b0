"""Call llama.cpp's own products, in the libraries of the folder that GGML_LIBRARIES names."""

import ctypes
import os
from collections.abc import Callable
from ctypes import c_bool, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import numpy as np

_SILENCE = ctypes.CFUNCTYPE(None)(lambda: None)


class _Parameters(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("buffer", c_void_p), ("describes_only", c_bool))


class Ggml:
    def __init__(self, threads: int) -> None:
        if "GGML_LIBRARIES" not in os.environ:
            raise ImportError("GGML_LIBRARIES does not name the folder of libggml-cpu.so")
        self.library = ctypes.CDLL(str(Path(os.environ["GGML_LIBRARIES"], "libggml-cpu.so")))
        self.call("log_set", _SILENCE, None)
        self.backend = self.call("backend_cpu_init")
        self.call("backend_cpu_set_n_threads", self.backend, threads)

    def call(self, name: str, *arguments: Any) -> c_void_p:
        function = getattr(self.library, f"ggml_{name}")
        function.restype = c_void_p
        return c_void_p(function(*(c_int64(a) if isinstance(a, int) else a for a in arguments)))

    def _context(self) -> c_void_p:
        return self.call("init", _Parameters(2**20, None, True))

    def _fill(self, tensor: c_void_p, array: Any) -> None:
        self.call("backend_tensor_set", tensor, array.ctypes.data, 0, array.nbytes)

    def weights(self, data: Any, kind: int, shape: tuple[int, int]) -> c_void_p:
        """In the interleaved layout that llama.cpp gives a model's weights, where it has one for this processor."""
        context, device = self._context(), self.call("backend_get_device", self.backend)
        tensor = self.call("new_tensor_2d", context, int(kind), *shape[::-1])
        find = self.call(
            "backend_reg_get_proc_address", self.call("backend_cpu_reg"), b"ggml_backend_dev_get_extra_bufts"
        )
        extras = ctypes.CFUNCTYPE(ctypes.POINTER(c_void_p), c_void_p)(find.value or 0)(device)
        for place in filter(None, extras[:1]):
            self.call("backend_alloc_ctx_tensors_from_buft", context, place)
            rows = self.call("new_tensor_2d", other := self._context(), 0, shape[1], 1)
            if (self.call("backend_dev_supports_op", device, self.call("mul_mat", other, tensor, rows)).value or 0) & 1:
                break
        else:
            tensor = self.call("new_tensor_2d", context := self._context(), int(kind), *shape[::-1])
            self.call("backend_alloc_ctx_tensors", context, self.backend)
        self._fill(tensor, data)
        return tensor

    def products(self, x: Any, weights: list[c_void_p], outputs: int) -> Callable[[], Any]:
        """One graph multiplies by all the weights, and the call gives the last result."""
        context, out = self._context(), np.empty((len(x), outputs), np.float32)
        given, graph = self.call("new_tensor_2d", context, 0, *x.shape[::-1]), self.call("new_graph", context)
        for own in weights:
            self.call("build_forward_expand", graph, result := self.call("mul_mat", context, own, given))
        self.call("backend_alloc_ctx_tensors", context, self.backend)
        self._fill(given, x)

        def run() -> Any:
            self.call("backend_graph_compute", self.backend, graph)
            self.call("backend_tensor_get", result, out.ctypes.data, 0, out.nbytes)
            return out

        return run
