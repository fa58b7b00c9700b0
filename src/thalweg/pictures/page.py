"""One HTML file that shows a graph before and after scheduling."""

import html
from importlib import resources
from string import Template


def as_page(name: str, before: str, after: str) -> str:
    """`before` and `after` are SVG."""
    template = Template(resources.files(__package__).joinpath("page.html").read_text("utf-8"))
    return template.substitute(name=html.escape(name), before=before, after=after)


def as_frame(page: str) -> str:
    """For a notebook, whose own page its script cannot then reach."""
    style = "width:100%;height:600px;border:0"
    return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{html.escape(page)}"></iframe>'
