"""The functions of `thalweg.random` are their own definitions. They are inlined with no guards on their helpers."""

import functools
import importlib
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.library.registry import define


def _inline(name: str, context: Context, /, *arguments: Any, **keywords: Any) -> Any:
    return context.inline(getattr(importlib.import_module("thalweg.random"), name), *arguments, **keywords)


for _name in ("bits", "normal", "philox", "threefry", "uniform"):
    define(f"thalweg.random.{_name}")(functools.partial(_inline, _name))
