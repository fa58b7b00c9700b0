"""Show a report as plain text, in colour on a terminal, and in a notebook."""

import io
from typing import Any

_WIDTH = 160


class Rendered:
    """A subclass gives `__rich__`. The user's own text goes in as `rich.text.Text`, and so is never markup."""

    def __rich__(self) -> Any:
        raise NotImplementedError

    def show(self) -> None:
        """Print it, in colour if that is to a terminal."""
        from rich.console import Console

        Console().print(self)

    def _recorded(self) -> Any:
        from rich.console import Console

        console = Console(file=io.StringIO(), record=True, width=_WIDTH, force_jupyter=False)
        console.print(self, soft_wrap=True)
        return console

    def __str__(self) -> str:
        return "\n".join(line.rstrip() for line in self._recorded().export_text().splitlines())

    __repr__ = __str__

    def _repr_html_(self) -> str:
        return str(
            self._recorded().export_html(inline_styles=True, code_format='<pre style="overflow-x:auto">{code}</pre>')
        )
