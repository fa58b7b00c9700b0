"""The complete table. Each module adds to it as it is imported."""

from thalweg.library.aten import attention, convolution, movement, pointwise, pooling, products, reductions
from thalweg.library.aten.table import ATEN

__all__ = ["ATEN", "attention", "convolution", "movement", "pointwise", "pooling", "products", "reductions"]
