"""The rules that let the native entry unpack a parameter with no further look at the object."""

from collections import Counter
from collections.abc import Iterator

from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Interface, Path
from thalweg.runtime.devices import device_of_class
from thalweg.runtime.objects import describe

ARRAY_CLASSES = ("numpy.ndarray", "numpy.memmap")
_OTHER_CLASSES = {
    "bool": ("bool",),
    "int64": ("int", "numpy.longlong"),
    "uint64": ("numpy.ulonglong",),
    "float64": ("float",),
}


def _scalar_classes(dtype: DType) -> tuple[str, ...]:
    """Those whose payload is one word of this dtype."""
    return () if dtype.kind == "c" else (describe(dtype.type), *_OTHER_CLASSES.get(dtype.name, ()))


def broken_rules(interface: Interface) -> Iterator[str]:
    classes: dict[Path, str] = {}
    traits: dict[Path, tuple[str, int]] = {}
    for path, test, expected in interface.guards:
        if test == "type":
            classes.setdefault(path, expected)
        elif test == "array":
            if classes.get(path) not in ARRAY_CLASSES and device_of_class(classes.get(path, "")) == "cpu":
                yield "a guard on an array must follow one on its class"
            traits.setdefault(path, expected[:2])
        elif test == "layout" and path not in traits:
            yield "a guard on a layout must follow one on an array"
    uses = Counter(part for parameter in interface.parameters for part in parameter[:2])
    for path, definition, _ in interface.parameters:
        name = f"parameter `{definition.name}`"
        if uses[path] > 1 or uses[definition] > 1:
            yield f"{name} shares its name or its path with another"
        if isinstance(definition, Array):
            if traits.pop(path, None) != (definition.dtype.name, len(definition.shape)):
                yield f"{name} needs a guard on its dtype and rank"
        elif classes.get(path) not in _scalar_classes(definition.dtype):
            yield f"{name} needs a guard on its class, which must be a real number of dtype {definition.dtype}"
    if traits:
        yield "only a parameter may be guarded as an array"
