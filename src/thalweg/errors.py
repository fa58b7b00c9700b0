"""Source locations, and the errors that speak of the user's program."""

from typing import Any, NamedTuple


class Location(NamedTuple):
    """A span of one line of the user's source. `text` is that line as it was compiled."""

    file: str
    line: int
    function: str
    text: str = ""
    start: int = 0
    end: int = 0

    def __str__(self) -> str:
        return f'File "{self.file}", line {self.line}, in {self.function}'

    def excerpt(self) -> str:
        """The location as a traceback shows it, with the span underlined."""
        shown = self.text.strip()
        if not shown:
            return f"  {self}"
        lines = [f"  {self}", f"    {shown}"]
        if self.end > self.start:
            indent = len(self.text) - len(self.text.lstrip())
            lines.append("    " + " " * (self.start - indent) + "^" * (self.end - self.start))
        return "\n".join(lines)


class UnsupportedError(Exception):
    """The program cannot be compiled so that it gives NumPy's answer. `callers` lead to the location."""

    __module__ = "thalweg"
    premises: Any = None
    """The interface of the calls that would be refused alike, where that is known."""

    def __init__(
        self, cause: str, remedy: str = "", location: Location | None = None, callers: tuple[Location, ...] = ()
    ) -> None:
        super().__init__(cause, remedy, location, callers)
        self.cause, self.callers = cause, callers
        self.remedy = remedy or "Do this step outside the compiled function, and pass the result in."
        self.location = location

    def __reduce__(self) -> Any:
        """A subclass may take other arguments."""
        return type(self).__new__, (type(self), *self.args), vars(self)

    def detached(self, premises: Any = None) -> "UnsupportedError":
        """A copy to keep, or to raise from the frame that keeps this. A traceback would keep the caller's arrays."""
        # `copy.copy` would bring the traceback along once Dask has taught Python to pickle those.
        kept = type(self).__new__(type(self), *self.args)
        vars(kept).update(vars(self), premises=premises or self.premises)
        return kept

    def __str__(self) -> str:
        where = [place.excerpt() for place in (*self.callers, self.location) if place]
        return "\n".join([self.cause, *where, self.remedy])


class FallbackWarning(UserWarning):
    """Something that was to be compiled runs as it would without thalweg."""

    __module__ = "thalweg"


class InternalWarning(FallbackWarning):
    """The compiler has failed, and Python runs that part of the program. The message names a file to report."""

    __module__ = "thalweg"


class InvalidGraphError(ValueError):
    """A graph, or its JSON, breaks a rule."""

    __module__ = "thalweg"


class DeviceError(RuntimeError):
    """A GPU cannot be used, or its driver has failed."""

    __module__ = "thalweg"


class RaceError(RuntimeError):
    """Two indices of a kernel touch an element in no fixed order, or only some of a group reach a barrier."""

    __module__ = "thalweg"


class InternalError(RuntimeError):
    """A fault of the compiler. The message names a file to attach to a report."""

    __module__ = "thalweg"
