"""Save and load weights as safetensors, and read them from GGUF. What is loaded is mapped, and read-only."""

import contextlib
import dataclasses
import importlib
import json
import os
import zlib
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np

from thalweg.ir.dtypes import DTYPES
from thalweg.quant.format import Format
from thalweg.quant.packing import as_bytes
from thalweg.quant.weights import Weights
from thalweg.runtime.system.extras import needing
from thalweg.runtime.system.files import replacing

KEY, VERSION = "thalweg.weights", 1

_DTYPE_NAMES = {
    "BOOL": "bool",
    "BF16": "bfloat16",
    "F8_E4M3": "float8_e4m3fn",
    "F8_E5M2": "float8_e5m2",
    "C64": "complex64",
}
_DTYPE_NAMES |= {
    f"{kind[0].upper()}{bits}": f"{kind}{bits}" for kind in ("int", "uint", "float") for bits in (8, 16, 32, 64)
}
_LONGEST_HEADER = 10**8

Loaded = dict[str, Any]


def _library(name: str) -> Any:
    with needing("quant"):
        return importlib.import_module(name)


@contextlib.contextmanager
def _naming(what: str) -> Iterator[None]:
    """Whatever goes wrong inside is a fault of the file."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError) as error:
        reason = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise ValueError(f"{what}: {reason}") from None


def save(path: str | os.PathLike[str], tensors: Mapping[str, Any]) -> None:
    """Write weights and plain arrays, by name. If that fails, a file that was there is left whole."""
    stored, notes = {}, {}
    for name, value in tensors.items():
        with _naming(f"tensor {name!r} cannot be saved"):
            array = np.asarray(value.data if isinstance(value, Weights) else value, order="C")
            if not isinstance(name, str) or name == "__metadata__" or array.dtype.name not in _DTYPE_NAMES.values():
                raise ValueError(f"safetensors takes no such name, or no {array.dtype}")
            stored[name] = array = array.astype(DTYPES[array.dtype.name], copy=False)
            notes[name] = {"crc32": zlib.crc32(as_bytes(array).data)}
            if isinstance(value, Weights):
                value.require_finite()
                notes[name] |= {"format": dataclasses.asdict(value.format), "shape": value.shape}  # type: ignore[dict-item]
    with replacing(path) as draft:
        metadata = {KEY: json.dumps({"version": VERSION, "tensors": notes})}
        _library("safetensors.numpy").save_file(stored, draft, metadata)


def load(path: str | os.PathLike[str]) -> Loaded:
    """What `save` wrote, or the arrays of any other safetensors file."""
    with open(path, "rb") as file, _naming(f"{path} is not a safetensors file"):
        length = int.from_bytes(file.read(8), "little")
        if not 0 < length <= min(_LONGEST_HEADER, os.fstat(file.fileno()).st_size - 8):
            raise ValueError("it does not start with a whole header")
        # The library gives only copies, so the header is read for where each tensor lies.
        header, data = json.loads(file.read(length)), np.asarray(np.memmap(file, np.uint8, "r"))[8 + length :]
        own = json.loads((header.pop("__metadata__", None) or {}).get(KEY, '{"version": 1, "tensors": null}'))
        version, notes = int(own["version"]), own.get("tensors")
    if version > VERSION:
        raise ValueError(f"{path} has format version {version}, and this thalweg reads up to {VERSION}: upgrade it")
    loaded = {}
    for name in sorted({*header, *(notes if isinstance(notes, dict) else ())}):
        with _naming(f"tensor {name!r} of {path} cannot be read"):
            loaded[name] = _tensor(data, header[name], None if notes is None else notes[name])
    return loaded


def _tensor(data: Any, entry: Any, note: Any) -> Any:
    start, stop = entry["data_offsets"]
    if not 0 <= start <= stop <= len(data):
        raise ValueError("the file ends before it does")
    if note is not None and zlib.crc32(data[start:stop].data) != note["crc32"]:
        raise ValueError("its bytes do not match their checksum")
    if note is None or "format" not in note:
        return data[start:stop].view(DTYPES[_DTYPE_NAMES[entry["dtype"]]]).reshape(entry["shape"])
    (weights := Weights(data[start:stop], Format(**note["format"]), note["shape"])).require_finite()
    return weights


def load_gguf(path: str | os.PathLike[str], names: Collection[str] | None = None) -> Loaded:
    """All tensors, or those named. A matrix in a type that `Format.gguf` knows is `Weights`, and the rest are arrays.

    A quantised tensor with more axes is a list of matrices.
    """
    gguf, loaded = _library("gguf"), Loaded()
    names = [names] if isinstance(names, str) else names

    class Reader(gguf.GGUFReader):  # type: ignore[misc, name-defined]
        """The library's errors do not name a tensor, so it is given one at a time."""

        def _get(self, offset: int, dtype: Any, count: int = 1, *rest: Any, **options: Any) -> Any:
            """The library would go on reading nothing, for as long as a damaged count says."""
            if int(offset) + np.dtype(dtype).itemsize * int(count) > len(self.data):
                raise ValueError("the file ends too early")
            return super()._get(offset, dtype, count, *rest, **options)

        def _build_tensors(self, start: int, fields: list[Any]) -> None:
            if self.byte_order != "I":
                raise ValueError("its byte order is not this processor's")
            for field in (field for field in fields if names is None or field.name in names):
                with _naming(f"tensor {field.name!r}"):
                    super()._build_tensors(start, [field])
                    loaded[field.name] = _gguf_tensor(self.tensors[-1])

    with _naming(f"{path} cannot be read as GGUF"):
        Reader(path)
    for missing in (name for name in names or () if name not in loaded):
        raise KeyError(f"{path} has no tensor {missing!r}")
    return loaded


def _gguf_tensor(found: Any) -> Any:
    kind, shape = found.tensor_type.name, [int(size) for size in found.shape[::-1]]
    data = as_bytes(np.asarray(found.data))
    if len(shape) > 2 and not data.size:
        raise ValueError(f"its shape {tuple(shape)} has no elements")
    if kind in _DTYPE_NAMES and (len(shape) != 2 or kind not in ("F16", "BF16")):
        array = data.view(DTYPES[_DTYPE_NAMES[kind]]).reshape(shape)
        if len(shape) > 1 and not np.isfinite(array).all():
            raise ValueError("it holds NaN or infinity")
        return array

    def matrices(data: Any, shape: list[int]) -> Any:
        if len(shape) > 2:
            return [matrices(part, shape[1:]) for part in np.split(data, shape[0])]
        (weights := Weights(data, Format.gguf(kind), (1, *shape)[-2:])).require_finite()  # type: ignore[arg-type]
        return weights if len(shape) == 2 else weights.dequantize()[0]

    return matrices(data, shape)
