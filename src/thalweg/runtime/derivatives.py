"""The steps of the functions that take derivatives. `library.derivatives` says what each means when compiled."""

from collections.abc import Callable
from typing import Any


def _only_compiled() -> Any:
    raise NotImplementedError("only compiled code takes derivatives")


def gradient(function: Callable[..., Any], argnums: Any, has_aux: bool, arguments: Any, keywords: Any) -> Any:
    """Gives what the function does, and its gradient."""
    return _only_compiled()


def tangent(function: Callable[..., Any], primals: Any, tangents: Any, has_aux: bool) -> Any:
    return _only_compiled()


def cotangent(function: Callable[..., Any], primals: Any, seed: Any, has_aux: bool) -> Any:
    return _only_compiled()


def value_on_copies(function: Callable[..., Any], primals: Any) -> Any:
    """Gives what the function does, and copies of its arguments as they were."""
    return _only_compiled()


def derivatives(function: Callable[..., Any], argnums: Any, has_aux: bool, arguments: Any, keywords: Any) -> Any:
    """The Jacobian."""
    return _only_compiled()


def with_rule(function: Callable[..., Any], forward: Any, backward: Any, fixed: Any, arguments: Any) -> Any:
    return function(*arguments)


def stop_gradient(x: Any) -> Any:
    """Return `x`, which derivatives take to be constant. It may be a tuple, list, dict or dataclass of arrays."""
    return x
