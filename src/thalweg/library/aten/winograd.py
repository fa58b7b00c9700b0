"""3 x 3 convolution by Winograd's minimal filtering (Lavin and Gray, 2016), in tiles of 2 x 2 or 4 x 4 results.

A tile of side m takes (m + 2)**2 products for each pair of channels, in place of 9 * m**2. It is used only on request:
terms that should cancel leave their rounding errors, or NaN if they are infinite, in other results of the tile.
"""

import math
from typing import Any

import numpy as np

from thalweg.library.aten.pointwise import multiply_add
from thalweg.library.aten.products import BLOCK, times_blocks
from thalweg.library.emit.element_loops import for_each, static_range

# In the time of one multiply-add: reading a filter's element from memory, arranging one, and transforming a value.
_FETCH, _ARRANGE, _TRANSFORM = 18, 60, 40
_LEAST_CHANNELS = 16


def tile_count(out: Any, tile: int) -> int:
    return int(out[0] * math.ceil(out[2] / tile) * math.ceil(out[3] / tile))


def best_tile(out: Any, channels: int, is_frozen: bool) -> int:
    """For a result of this shape. 0 is the direct method."""

    def cost(tile: int) -> float:
        points, rows = ((tile + 2) ** 2, tile_count(out, tile)) if tile else (9, tile_count(out, 1))
        products = channels * out[1] * (math.hypot(rows, _FETCH) + _ARRANGE * (not is_frozen))
        return float(points * (products + _TRANSFORM * rows * (channels + out[1]) * bool(tile)))

    return min((0, 2, 4), key=cost) if min(channels, out[1]) >= _LEAST_CHANNELS else 0


def _of_filter(g: Any, tile: int) -> Any:
    if tile == 2:
        return g[0], (g[0] + g[2] + g[1]) / 2, (g[0] + g[2] - g[1]) / 2, g[2]
    ends, weighted = g[0] + g[2], g[0] / 24 + g[2] / 6
    return g[0] / 4, (ends + g[1]) / -6, (ends - g[1]) / -6, weighted + g[1] / 12, weighted - g[1] / 12, g[2]


def _of_inputs(d: Any, tile: int) -> Any:
    if tile == 2:
        return d[0] - d[2], d[1] + d[2], d[2] - d[1], d[1] - d[3]
    even, odd = multiply_add(-4, d[2], d[4]), multiply_add(-4, d[1], d[3])
    near_even, near_odd = d[4] - d[2], d[3] - d[1]
    first, last = multiply_add(4, d[0] - d[2], near_even), multiply_add(-4, near_odd, d[5] - d[3])
    near = multiply_add(2, near_odd, near_even), multiply_add(-2, near_odd, near_even)
    return first, even + odd, even - odd, *near, last


def _of_sums(m: Any, tile: int) -> Any:
    if tile == 2:
        return m[0] + m[1] + m[2], m[1] - m[2] - m[3]
    even, odd, far_even, far_odd = m[1] + m[2], m[1] - m[2], m[3] + m[4], m[3] - m[4]
    middle = multiply_add(2, far_odd, odd), multiply_add(4, far_even, even)
    return m[0] + even + far_even, *middle, multiply_add(8, far_odd, odd) + m[5]


def _both_ways(transform: Any, rows: Any, tile: int) -> Any:
    """Along each row and then each column. The result is listed column by column."""
    return [transform(column, tile) for column in zip(*[transform(row, tile) for row in rows], strict=True)]


def transformed_filters(w: Any, tile: int) -> Any:
    """A matrix of (inputs, outputs) for each point of a tile."""
    taps = np.ascontiguousarray(w.transpose(2, 3, 1, 0))
    columns = _both_ways(_of_filter, [[taps[y, x] for x in static_range(3)] for y in static_range(3)], tile)
    return np.stack([point for column in columns for point in column])


def convolve(x: Any, filters: Any, outputs: int, padding: Any, tile: int, band: int, finish: Any) -> Any:
    (count, _, _, channels), side = x.shape, tile + 2
    height, width = (size + 2 * edge - 2 for size, edge in zip(x.shape[1:3], padding, strict=True))
    down, across = (height + tile - 1) // tile, (width + tile - 1) // tile
    ends = padding[0] + down * tile - height, padding[1] + across * tile - width
    x = np.ascontiguousarray(np.pad(x, [(0, 0), *zip(padding, ends, strict=True), (0, 0)]))
    out, tiles = np.empty((count, height, width, outputs), x.dtype), count * down * across
    bands, band = ((tiles + band - 1) // band, band) if band else (1, tiles)

    def corner(at: int) -> tuple[int, int, int]:
        at = min(at, tiles - 1)
        return at // across // down, at // across % down * tile, at % across * tile

    def one_band(number: int) -> None:
        # The spare block keeps a tile's points out of each other's sets in the cache.
        points, sums = (np.empty((band, side * side, size + BLOCK), x.dtype) for size in (channels, outputs))

        def scatter(at: int, channel: int) -> None:
            n, top, left = corner(number * band + at)
            inputs = [[x[n, top + y, left + z, channel] for z in static_range(side)] for y in static_range(side)]
            for point, value in enumerate(
                [value for column in _both_ways(_of_inputs, inputs, tile) for value in column]
            ):
                points[at, point, channel] = value

        def multiply(point: int) -> None:
            sums[:, point, :outputs] = times_blocks(points[:, point, :channels], filters[point], outputs)

        def gather(at: int, channel: int) -> None:
            n, top, left = corner(number * band + at)
            columns = [[sums[at, z * side + y, channel] for y in static_range(side)] for z in static_range(side)]
            for y, values in enumerate(_both_ways(_of_sums, columns, tile)):
                for z, value in enumerate(values):
                    if top + y < height and left + z < width:
                        out[n, top + y, left + z, channel] = finish(value, channel)

        for_each(scatter, band, channels)
        for_each(multiply, side * side)
        for_each(gather, min(band, tiles - number * band), outputs)

    for_each(one_band, bands)
    return out
