"""Show the schedule's log beside the user's source."""

import inspect
import linecache
from collections import defaultdict
from collections.abc import Iterable, Iterator
from types import CodeType
from typing import Any

from thalweg.driver.rendering import Rendered
from thalweg.driver.variants import Native, Variant
from thalweg.errors import Location
from thalweg.ir.interface import is_journal
from thalweg.ir.text import Printer
from thalweg.schedule.plan import Note

_SETBACKS = ("not ", "host call", "runs in order", "runs one", "checks ", "goes through", "Python")


class Explanation(Rendered):
    """`notes` has each line's remarks, by file and line number."""

    def __init__(self, heading: list[str], notes: Iterable[Note], code: CodeType) -> None:
        self._heading, self._code = heading, code
        self._places: dict[tuple[str, str], dict[int, Location]] = defaultdict(dict)
        self.notes: dict[tuple[str, int], list[str]] = defaultdict(list)
        for location, text in notes:
            if location and text not in self.notes[location[:2]]:
                self._places[location.file, location.function][location.line] = location
                self.notes[location[:2]].append(text)

    @staticmethod
    def of_variant(name: str, variant: Variant, code: CodeType) -> "Explanation":
        native, printer = variant.code, Printer()
        place = "interpreter" if not isinstance(native, Native) else native.on_device and native.on_device.device
        parameters = [printer.declare(p.definition) for p in variant.interface.parameters if not is_journal(p.path)]
        cause = [f"compiled because {variant.cause}"] if variant.cause else []
        return Explanation([f"{name} on {place or 'cpu'}", *parameters, *cause], variant.notes, code)

    def _source(self, file: str, function: str) -> Iterator[tuple[int, str]]:
        """The whole function that was called, or a helper from its first remark to its last."""
        noted, lines = self._places[file, function], linecache.getlines(file)
        if any(lines[number - 1 : number] and lines[number - 1].rstrip() != at.text for number, at in noted.items()):
            lines = []
        first, last = min(noted), max(noted)
        if lines and (file, function) == (self._code.co_filename, self._code.co_name):
            first = min(first, self._code.co_firstlineno)
            last = max(last, first + len(inspect.getblock(lines[first - 1 :])) - 1)
        for number in range(first, last + 1):
            if number in noted or number <= len(lines):
                yield number, noted[number].text if number in noted else lines[number - 1].rstrip()

    def __rich__(self) -> Any:
        from rich.text import Text

        page = Text.assemble((self._heading[0], "bold"), *(f"\n  {line}" for line in self._heading[1:]))
        for file, function in self._places:
            page.append(f"\n\n{function} ({file})", "bold")
            for number, text in self._source(file, function):
                page.append(f"\n{number:5} | ", "dim").append(text)
                indent = " " * (len(text) - len(text.lstrip()))
                for note in self.notes[file, number] if number in self._places[file, function] else ():
                    colour = "dark_orange3" if note.startswith(_SETBACKS) else "green"
                    page.append("\n      | ", "dim").append(f"{indent}  ^ {note}", colour)
        return page
