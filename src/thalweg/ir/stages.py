"""The decorator by which a pass says what stage of a program it needs."""

import functools
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from thalweg.ir.nodes import Program, Stage
from thalweg.ir.traversal import changed

_Rest = ParamSpec("_Rest")
_Pass = Callable[Concatenate[Program, _Rest], Program]


def needs(*stages: Stage, gives: Stage | None = None) -> Callable[[_Pass[_Rest]], _Pass[_Rest]]:
    """The pass takes a program at one of these stages, and leaves it there unless it `gives` another."""

    def decorate(rewrite: _Pass[_Rest]) -> _Pass[_Rest]:
        @functools.wraps(rewrite)
        def checked(program: Program, /, *arguments: _Rest.args, **keywords: _Rest.kwargs) -> Program:
            if program.stage not in stages:
                raise AssertionError(f"{rewrite.__name__} cannot take a program at the stage {program.stage.name}")
            made = rewrite(program, *arguments, **keywords)
            return changed(made, stage=gives) if gives else made

        return checked

    return decorate
