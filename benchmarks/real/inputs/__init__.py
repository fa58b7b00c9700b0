"""Made-up arguments. A module's `FUNCTIONS` maps where a function lives to the maker of its arguments.

A method is named by its class, and its first argument is the instance. Packages are imported only when a maker runs.
The order decides which functions are kept back, so add at the end of the last module, and remove nothing.
"""

from pkgutil import resolve_name


def call(*arguments, **keywords):
    return arguments, keywords


def make(name, /, *arguments, **keywords):
    """Call what lives at "module:name"."""
    return resolve_name(name)(*arguments, **keywords)
