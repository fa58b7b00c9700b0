"""What `options=` may say."""

from collections.abc import Mapping
from typing import Any, NamedTuple

PRECISIONS: dict[str, dict[str, Any]] = {
    "float32": {},
    "bfloat16": {"element": "bfloat16"},
    "int8": {"element": "int8"},
    "int4": {"element": "int4", "group": 32, "symmetric": False},
}


class Options(NamedTuple):
    freezing: bool = False
    precision: str = "float32"
    winograd: bool = False


def read_options(given: Mapping[str, Any]) -> Options:
    if unknown := given.keys() - Options._fields:
        raise ValueError(f"thalweg has no option {min(unknown)!r}: its options are {', '.join(Options._fields)}")
    if (precision := given.get("precision", "float32")) not in tuple(PRECISIONS):
        raise ValueError(f"the precision is one of {', '.join(map(repr, PRECISIONS))}, not {precision!r}")
    options = Options(freezing=precision != "float32")._replace(**given)
    for name, value in ("freezing", options.freezing), ("winograd", options.winograd):
        if not isinstance(value, bool):
            raise ValueError(f"{name} is True or False, not {value!r}")
    if precision != "float32" and not options.freezing:
        raise ValueError(f"{precision} weights are packed once, so they need freezing")
    return options
