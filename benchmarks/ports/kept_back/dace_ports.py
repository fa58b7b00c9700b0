"""DaCe's ports."""

SHAPES = {
    "shallow_water": {"height": "N, N", "u": "N, N + 1", "v": "N + 1, N"},
    "spline_curvatures": {"knots values": "M, N"},
    "great_circle": {"latitude_a longitude_a latitude_b longitude_b": "N"},
    "lennard_jones": {"x y z": "N"},
    "back_substitution": {"upper": "N, N", "b": "N, M"},
    "primal_dual_step": {"a": "M, N", "x cost": "N", "y bound": "M"},
    "propagate_covariance": {"transition state noise": "N, N"},
}
