"""pysheds, UXarray, xclim and PoreSpy."""

import numpy as np

from benchmarks.real.inputs import call, make


def smooth_noise(rng, shape, scale):
    field = make("scipy.ndimage:gaussian_filter", rng.standard_normal(shape), scale)
    return field / field.std()


def terrain(rng, side):
    return 500 + 40 * smooth_noise(rng, (side, side), 8) + rng.random((side, side))


def drainage(rng, side=1000):
    """Each cell drains to one of the three below it, and those of the last row to themselves."""
    rows, columns = np.indices((side, side))
    receivers = (rows + 1) * side + np.clip(columns + rng.integers(-1, 2, (side, side)), 0, side - 1)
    receivers[-1] = np.arange(side * side - side, side * side)
    donors = np.bincount(receivers.ravel(), minlength=side * side).astype(np.uint8)
    return call(np.ones((side, side)), receivers, donors, np.flatnonzero(donors == 0))


def sphere_mesh(rng, nodes):
    """The coordinates, each triangle's nodes, and how many those are."""
    points = rng.standard_normal((nodes, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    faces = make("scipy.spatial:ConvexHull", points).simplices.astype(np.intp)
    return *points.T.copy(), faces, np.full(len(faces), 3)


def rain(rng, shape):
    return rng.exponential(6.0, shape) * (rng.random(shape) < 0.3)


def fire_weather(rng, n=200_000):
    wind, humidity, yesterday = rng.uniform(0, 40, n), rng.uniform(10, 100, n), rng.uniform(40, 95, n)
    return call(rng.normal(18, 6, n), rain(rng, n), wind, humidity, yesterday)


def drought(rng, shape=(300, 3650)):
    return call(rain(rng, shape), rng.normal(25, 5, shape), rng.uniform(400, 1200, shape[0]), np.zeros(shape[0]))


def pores(rng, side):
    return smooth_noise(rng, (side,) * 3, 2) > 0


def trapping(rng, side=40):
    space = pores(rng, side)
    space[[0, -1]] = space[:, [0, -1]] = space[:, :, [0, -1]] = False
    sequence = rng.integers(1, 2000, space.shape) * space
    outlets = np.zeros_like(space)
    outlets[-2] = space[-2]
    return call(sequence, outlets | ~space, ~outlets, np.flatnonzero(outlets), "min")


def invasion(rng, side=40):
    space = pores(rng, side)
    inlets = np.zeros_like(space)
    inlets[0] = True
    pressure = 1 / np.maximum(make("scipy.ndimage:distance_transform_edt", space), 1)
    return call(space, inlets, pressure, np.zeros(space.size, np.int64), space.size, "min")


KERNELS = {
    "pysheds._sgrid:_d8_accumulation_iter_numba": drainage,
    "pysheds._sgrid:_dinf_flowdir_numba": lambda rng: call(terrain(rng, 300), 30.0, 30.0, np.nan, -1.0, -2.0),
    "pysheds._sgrid:_priority_flood": lambda rng: call(terrain(rng, 150), np.zeros((150, 150), bool)),
    "uxarray.grid.area:_get_all_face_area_from_coords": lambda rng: call(*sphere_mesh(rng, 10_000)),
    "uxarray.grid.connectivity:_build_edge_node_connectivity": lambda rng: call(*sphere_mesh(rng, 40_000)[3:], 40_000),
    "uxarray.grid.coordinates:_construct_face_centroids": lambda rng: call(*sphere_mesh(rng, 30_000)),
    "xclim.compute.fire._cffwis:_fine_fuel_moisture_code": fire_weather,
    "xclim.compute.fire._ffdi:_keetch_byram_drought_index": drought,
    "xclim.compute.run_length:_cumsum_reset_np": lambda rng: call(
        (rng.random((40, 50, 730)) < 0.7).astype(np.uint16), "last", np.uint16(1)
    ),
    "porespy.filters._displacement:_trapped_regions_inner_loop": trapping,
    "porespy.simulations._injection:_qbip_inner_loop": invasion,
    "porespy.tools._sphere_insertions:_insert_disks_at_points": lambda rng: call(
        np.zeros((100,) * 3, np.int64), rng.integers(0, 100, (3, 1000)), rng.integers(2, 8, 1000), 1
    ),
}
