"""Show the schedule's log beside the user's source."""

from collections import defaultdict

from thalweg.api.variants import Variant
from thalweg.errors import Location
from thalweg.ir.text import Printer


class Explanation:
    """Prints as text. `notes` has each line's remarks, by file and line number."""

    def __init__(self, name: str, target: str, variant: Variant) -> None:
        self._title, self._variant = f"{name} on {target}", variant
        self._lines: dict[tuple[str, int], Location] = {}
        self.notes: dict[tuple[str, int], list[str]] = defaultdict(list)
        for location, text in variant.notes:
            if location and text not in self.notes[location[:2]]:
                self._lines[location[:2]] = location
                self.notes[location[:2]].append(text)

    def __str__(self) -> str:
        interface, printer = self._variant.interface, Printer()
        lines = [self._title, *(f"  {printer.declare(parameter.definition)}" for parameter in interface.parameters)]
        if self._variant.cause:
            lines.append(f"  compiled because {self._variant.cause}")
        function = None
        for key, location in sorted(self._lines.items()):
            if function != (function := (location.file, location.function)):
                lines += ["", f"{location.function} ({location.file})"]
            lines += [
                f"{location.line:5} | {location.text.strip()}",
                *(f"      |     {text}" for text in self.notes[key]),
            ]
        return "\n".join(lines)

    __repr__ = __str__
