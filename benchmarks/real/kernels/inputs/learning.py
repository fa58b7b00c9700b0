"""Scanpy, dcor, hyppo, pyts, SHAP, fast_hdbscan, ranx and numpy-groupies."""

from pkgutil import resolve_name

import numpy as np

from benchmarks.real.inputs import call, make
from benchmarks.real.kernels.inputs import typed


def neighbour_graph(rng, cells, neighbours):
    """The parts of a CSR matrix."""
    entries = cells * neighbours
    starts = np.arange(0, entries + 1, neighbours, dtype=np.int32)
    return rng.random(entries), rng.integers(0, cells, entries, np.int32), starts


def gene_counts(rng, cells, genes):
    counts = rng.poisson(rng.gamma(0.3, 1.0, genes), (cells, genes))
    return make("scipy.sparse:csr_matrix", counts.astype(np.float32))


def top_genes(rng):
    counts = gene_counts(rng, 1500, 2000)
    return call(counts.data, counts.indptr, np.array([50, 100, 200]))


def gene_moments(rng):
    counts = gene_counts(rng, 4000, 2000)
    return call(counts.data, counts.indices, counts.indptr, major_len=4000, minor_len=2000, n_threads=4)


def related(rng, shape):
    x = rng.standard_normal(shape)
    return x, x**2 + rng.standard_normal(shape)


def distances(points):
    return np.linalg.norm(points[:, None] - points, axis=-1)


def random_convolutions(rng):
    lengths, dilations = rng.choice([7, 9, 11], 100), 2 ** rng.integers(0, 4, 100)
    weights = rng.standard_normal((100, 11)) * (np.arange(11) < lengths[:, None])
    paddings = (lengths - 1) * dilations // 2 * rng.integers(0, 2, 100)
    return call(rng.standard_normal((30, 200)), weights, lengths, rng.uniform(-1, 1, 100), dilations, paddings)


def gray_code_walk(rng, features=14):
    steps = np.arange(1, 2**features)
    flipped = np.concatenate([[2**31 - 1], features - 1 - np.log2(steps & -steps).astype(np.intp)])
    outputs, weights = rng.standard_normal((2**features, 3)), rng.random(features)
    mask = np.zeros(features, bool)
    return call(np.zeros((features, 3)), mask, np.arange(features), outputs, weights, flipped, 2**31 - 1)


def image_partition(rng, side=56):
    queue = typed().List([(0, 0, side, 0, side, 0, 3, -1, False)])
    return call(0, side, 0, side, 0, 3, side, 3, side * side * 3, np.zeros((side * side * 3 - 1, 4)), queue)


def blobs(rng, count):
    return rng.random((20, 4))[rng.integers(0, 20, count)] + rng.normal(0, 0.05, (count, 4))


def kd_tree(rng, count):
    """Built by scikit-learn, in the types that fast_hdbscan builds its own in."""
    data, order, nodes, bounds = make("sklearn.neighbors:KDTree", blobs(rng, count)).get_arrays()
    types = {"idx_start": np.intp, "idx_end": np.intp, "radius": np.float32, "is_leaf": bool}
    fields = [nodes[name].astype(dtype) for name, dtype in types.items()]
    tree = resolve_name("fast_hdbscan.numba_kdtree:NumbaKDTree")
    return tree(data.astype(np.float32), order.copy(), *fields, bounds.astype(np.float32))


def nearest_neighbours(rng):
    tree = kd_tree(rng, 5000)
    return call(tree, tree.data, k=10)


def rankings(rng, queries=2000):
    """For each query, rows of a document and its relevance; and rows of a document and its score, best first."""
    judged, found = [], []
    for count in rng.integers(5, 60, queries):
        judged.append(np.column_stack([rng.permutation(400)[:count], np.sort(rng.integers(1, 4, count))[::-1]]) * 1.0)
        found.append(np.column_stack([rng.permutation(400)[:100], np.sort(rng.random(100))[::-1]]))
    return typed().List(judged), typed().List(found)


def typed_dict(pairs):
    table = typed().Dict()
    for key, value in pairs:
        table[key] = value
    return table


def search_runs(rng):
    def scores():
        return typed_dict((f"doc_{document}", rng.random()) for document in rng.permutation(200)[:100])

    runs = [typed_dict((f"query_{query}", scores()) for query in range(50)) for _ in range(3)]
    return call(typed().List(runs))


KERNELS = {
    "scanpy.metrics._gearys_c:_gearys_c_mtx": lambda rng: call(
        *neighbour_graph(rng, 10_000, 15), rng.random((60, 10_000), np.float32)
    ),
    "scanpy.preprocessing._qc:top_segment_proportions_sparse_csr": top_genes,
    "scanpy.preprocessing._utils:sparse_mean_var_minor_axis": gene_moments,
    "dcor._fast_dcov_avl:_distance_covariance_sqr_terms_avl_impl_compiled": lambda rng: call(
        *related(rng, 20_000), True
    ),
    "dcor._fast_dcov_avl:_rowwise_distance_covariance_sqr_avl_generic": lambda rng: call(*related(rng, (40, 1000))),
    "dcor._fast_dcov_mergesort:_distance_covariance_sqr_terms_mergesort_impl_compiled": lambda rng: call(
        *related(rng, 20_000), True
    ),
    "hyppo.independence.dcorr:_fast_1d_dcov": lambda rng: call(*related(rng, (20_000, 1))),
    "hyppo.independence.hhg:_pearson_stat": lambda rng: call(*map(distances, related(rng, (150, 3)))),
    "hyppo.ksample.friedman_rafsky:MST": lambda rng: call(rng.standard_normal((5, 300)), rng.integers(0, 2, 300)),
    "pyts.image._mtf:_markov_transition_field": lambda rng: call(
        rng.integers(0, 8, (40, 250)), rng.random((40, 8, 8)), 40, 250, 8
    ),
    "pyts.metrics._dtw:_accumulated_cost_matrix_no_region": lambda rng: call(rng.random((1200, 1200))),
    "pyts.transformation._rocket:apply_all_kernels": random_convolutions,
    "shap.explainers._exact:_compute_grey_code_row_values": gray_code_walk,
    "shap.maskers._image:_jit_build_partition_tree": image_partition,
    "shap.utils._clustering:delta_minimization_order": lambda rng: call(rng.random((300, 30)) < 0.5),
    "fast_hdbscan.boruvka:parallel_boruvka": lambda rng: call(kd_tree(rng, 4000), 4, 10, np.zeros(1, np.float32), True),
    "fast_hdbscan.cluster_trees:condense_tree": lambda rng: call(
        make("scipy.cluster.hierarchy:single", blobs(rng, 8000)), 10
    ),
    "fast_hdbscan.numba_kdtree:parallel_tree_query": nearest_neighbours,
    "ranx.fusion.comb_sum:_comb_sum_parallel": search_runs,
    "ranx.metrics.average_precision:_average_precision_parallel": lambda rng: call(*rankings(rng), 0, 1),
    "ranx.metrics.ndcg:_ndcg_parallel": lambda rng: call(*rankings(rng), 0, 1, True),
    "numpy_groupies.npg_numba.labeling:factorize": lambda rng: call(rng.integers(0, 5000, 10**6) * 1_000_003),
    "numpy_groupies.npg_numba:aggregate": lambda rng: call(
        rng.integers(0, 5000, 2 * 10**6), rng.random(2 * 10**6), "var"
    ),
    "numpy_groupies.npg_numba:step_indices": lambda rng: call(np.cumsum(rng.random(3 * 10**6) < 0.05)),
}
