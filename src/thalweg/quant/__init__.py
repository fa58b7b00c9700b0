"""Packed and quantised matrices."""

from thalweg.quant.format import Format
from thalweg.quant.layout import Layout, Section
from thalweg.quant.packing import Unpacked

__all__ = ["Format", "Layout", "Section", "Unpacked"]
