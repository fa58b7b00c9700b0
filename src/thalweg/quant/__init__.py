"""Packed and quantised matrices, their products, and their files."""

from thalweg.quant.files import load, load_gguf, save
from thalweg.quant.format import Format
from thalweg.quant.layout import Layout, Section
from thalweg.quant.packing import Unpacked
from thalweg.quant.product import matmul
from thalweg.quant.schemes import quantize
from thalweg.quant.weights import Weights

__all__ = ["Format", "Layout", "Section", "Unpacked", "Weights", "load", "load_gguf", "matmul", "quantize", "save"]
