"""statsmodels, lifelines, emcee, SALib, mlxtend and cma."""

import numpy as np

from benchmarks.real.inputs import call, make


def series(rng, n):
    return np.convolve(rng.standard_normal(n + 3), [1.0, 0.6, 0.3, 0.1], "valid")


def kernel_regression(rng):
    x = rng.uniform(0, 5, (400, 2))
    y = np.sin(x[:, 0]) + 0.3 * x[:, 1] + 0.2 * rng.standard_normal(len(x))
    return call(make("statsmodels.nonparametric.kernel_regression:KernelReg", y, x, "cc", bw=[0.4, 0.6]))


def patients(rng, n):
    """Days until the event, whether it was seen, and the covariates."""
    covariates = rng.standard_normal((n, 4))
    days = np.ceil(rng.exponential(400 * np.exp(-covariates @ [0.5, -0.3, 0.2, 0.0])))
    return days, rng.random(n) < 0.7, covariates


def hazard_gradient(rng):
    days, seen, covariates = patients(rng, 8000)
    model = make("statsmodels.duration.hazard_regression:PHReg", days, covariates, seen, ties="efron")
    return call(model, np.array([0.4, -0.2, 0.1, 0.05]))


def concordance(rng):
    days, seen, covariates = patients(rng, 4000)
    return call(days, -covariates[:, 0], seen)


def survival_fit(rng, fitter, n, **options):
    days, seen, covariates = patients(rng, n)
    table = make("pandas:DataFrame", covariates, columns=["age", "dose", "weight", "stage"])
    return call(make(f"lifelines:{fitter}", **options), table.assign(days=days, seen=seen), "days", "seen")


def visits(rng):
    """An event is known only to lie between two visits."""
    left = np.floor(rng.exponential(12, 100))
    return call(left, left + rng.integers(1, 6, left.size), tol=1e-4)


def log_density(x):
    return -0.5 * np.sum((x[1:] - 0.5 * x[:-1]) ** 2) - 0.5 * x[0] ** 2


def ensemble(rng):
    return call(make("emcee:EnsembleSampler", 32, 5, log_density), rng.standard_normal((32, 5)), 100)


def proposal(rng, move, walkers):
    current, *others = rng.standard_normal((4, walkers, 8))
    return call(make(f"emcee.moves:{move}"), current, others, np.random.RandomState(0))


def problem(factors):
    return {"num_vars": factors, "names": [f"x{at}" for at in range(factors)], "bounds": [[0.0, 1.0]] * factors}


def response(x):
    return np.sin(3 * x) @ np.linspace(1, 2, x.shape[1]) + x[:, 0] * x[:, 1]


def sobol_indices(rng):
    x = make("SALib.sample.sobol:sample", problem(6), 512, seed=1)
    return call(problem(6), response(x), seed=1)


def elementary_effects(rng):
    x = make("SALib.sample.morris:sample", problem(20), 300, seed=1)
    return call(problem(20), x, response(x), num_resamples=1000, seed=1)


def blobs(rng, n, classes):
    labels = rng.integers(0, classes, n)
    return rng.standard_normal((classes, 8))[labels] + rng.standard_normal((n, 8)), labels


def baskets(rng, n):
    bought = rng.random((n, 30)) < np.linspace(0.05, 0.5, 30)
    return make("pandas:DataFrame", bought, columns=[f"item {at}" for at in range(30)])


def classifier(rng, name, n, classes, **options):
    return call(make(f"mlxtend.classifier:{name}", random_seed=1, **options), *blobs(rng, n, classes))


def rosenbrock(x):
    return float(np.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2))


def generation(rng):
    options = {"seed": 1, "verbose": -9, "popsize": 1600}
    strategy = make("cma:CMAEvolutionStrategy", rng.standard_normal(60), 0.5, options)
    candidates = strategy.ask()
    return call(strategy, candidates, [rosenbrock(x) for x in candidates])


FUNCTIONS = {
    "statsmodels.tsa.stattools:levinson_durbin": lambda rng: call(series(rng, 5000), nlags=400),
    "statsmodels.tsa.stattools:pacf_burg": lambda rng: call(series(rng, 100_000), nlags=100),
    "statsmodels.tsa.stattools:bds": lambda rng: call(series(rng, 1200), max_dim=4),
    "statsmodels.nonparametric.kernel_regression:KernelReg.fit": kernel_regression,
    "statsmodels.nonparametric.kde:kdensity": lambda rng: call(series(rng, 1500), result_object=False),
    "statsmodels.duration.hazard_regression:PHReg.efron_gradient": hazard_gradient,
    "statsmodels.stats.dist_dependence_measures:distance_statistics": lambda rng: call(*rng.random((2, 1200, 2))),
    "lifelines.utils:concordance_index": concordance,
    "lifelines:CoxPHFitter.fit": lambda rng: survival_fit(rng, "CoxPHFitter", 500),
    "lifelines:AalenAdditiveFitter.fit": lambda rng: survival_fit(rng, "AalenAdditiveFitter", 600, coef_penalizer=0.5),
    "lifelines.fitters.npmle:npmle": visits,
    "emcee.autocorr:integrated_time": lambda rng: call(
        series(rng, 2000 * 32 * 6).reshape(32, 6, -1).transpose(2, 0, 1)
    ),
    "emcee:EnsembleSampler.run_mcmc": ensemble,
    "emcee.moves:DESnookerMove.get_proposal": lambda rng: proposal(rng, "DESnookerMove", 2000),
    "SALib.analyze.sobol:analyze": sobol_indices,
    "SALib.analyze.morris:analyze": elementary_effects,
    "SALib.sample.morris:sample": lambda rng: call(problem(10), 40, optimal_trajectories=6, seed=1),
    "SALib.sample.sobol_sequence:sample": lambda rng: call(4096, 10),
    "SALib.test_functions.Sobol_G:evaluate": lambda rng: call(rng.random((5000, 8))),
    "mlxtend.cluster:Kmeans.fit": lambda rng: call(
        make("mlxtend.cluster:Kmeans", 5, max_iter=5, random_seed=1), blobs(rng, 1200, 5)[0]
    ),
    "mlxtend.classifier:Perceptron.fit": lambda rng: classifier(rng, "Perceptron", 600, 2, epochs=5),
    "mlxtend.classifier:MultiLayerPerceptron.fit": lambda rng: classifier(
        rng, "MultiLayerPerceptron", 1000, 4, eta=0.01, epochs=15, minibatches=20
    ),
    "mlxtend.frequent_patterns:apriori": lambda rng: call(baskets(rng, 3000), min_support=0.03),
    "mlxtend.evaluate:permutation_test": lambda rng: call(
        series(rng, 100), series(rng, 120) + 0.2, method="approximate", num_rounds=3000, seed=1
    ),
    "cma:CMAEvolutionStrategy.tell": generation,
    "cma.bbobbenchmarks:compute_rotation": lambda rng: call(7, 160),
    "cma.bbobbenchmarks:monotoneTFosc": lambda rng: call(5 * rng.standard_normal((10_000, 40))),
}
