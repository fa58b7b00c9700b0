"""MetPy, pysteps, Skyfield and photutils."""

import numpy as np

from benchmarks.real.inputs import call, make


def quantity(values, unit):
    return make("metpy.units:units.Quantity", values, unit)


def air(rng, *shape):
    """Pressure, temperature and dew point."""
    celsius = rng.uniform(5, 35, shape)
    dew_point = celsius - rng.uniform(1, 15, shape)
    return quantity(rng.uniform(850, 1020, shape), "hPa"), quantity(celsius, "degC"), quantity(dew_point, "degC")


def field(rng, n):
    """Smooth waves and a little noise, of about unit size."""
    y, x = np.ogrid[: 6 : n * 1j, : 6 : n * 1j]
    a, b = rng.uniform(0.5, 2.0, 2)
    return np.sin(a * x) * np.cos(b * y) + 0.1 * rng.standard_normal((n, n))


def front(rng, n=400):
    wind = (quantity(10 * field(rng, n), "m/s") for _ in "uv")
    return call(quantity(290 + 8 * field(rng, n), "K"), *wind, dx=quantity(12.0, "km"), dy=quantity(12.0, "km"))


def isentropes(rng):
    pressure = np.linspace(1000, 200, 17)
    kelvin = 288 * (pressure[:, None, None] / 1000) ** 0.19 + 2 * field(rng, 120)
    return call(quantity(np.array([296.0, 304.0, 312.0]), "K"), quantity(pressure, "hPa"), quantity(kelvin, "K"))


def stations(rng, count, side):
    """Where they are, what they measure, and the points of a grid among them."""
    places = rng.uniform(0, 100, (count, 2))
    grid = np.stack(np.meshgrid(*[np.linspace(20, 80, side)] * 2), axis=-1).reshape(-1, 2)
    return places, np.sin(places / 20).sum(axis=1), grid


def rain(rng, n, members=None):
    if members:
        return np.stack([rain(rng, n) for _ in range(members)])
    return np.maximum(4 * field(rng, n), 0.0)


def orbit(rng):
    """About the Sun, in au and days."""
    position, velocity = np.array([1.1, 0.2, 0.1]), np.array([-0.003, 0.017, 0.002])
    return call(position, velocity, 0.0, np.linspace(1.0, 3000.0, 4000), 2.959e-4)


def dates(n):
    return np.linspace(2_451_545.0, 2_462_502.0, n)


def stars(rng, side, count):
    """An image, and the stars' places in it."""
    x, y = rng.uniform(10, side - 10, (2, count))
    across, down = (np.exp(-0.125 * (np.arange(side) - centres[:, None]) ** 2) for centres in (x, y))
    return (down.T * rng.uniform(50, 500, count)) @ across + rng.uniform(0, 1, (side, side)), x, y


def star_centroids(rng):
    image, x, y = stars(rng, 512, 400)
    return call(image, np.round(x), np.round(y), box_size=9)


def star_table(rng):
    columns = {name: rng.uniform(10, 246, 150) for name in ("x_0", "y_0", "flux")}
    model = make("photutils.psf:CircularGaussianPRF", fwhm=3.0)
    return call((256, 256), model, make("astropy.table:QTable", columns), model_shape=(15, 15))


def galaxy(rng):
    y, x = np.mgrid[-400:400, -400:400]
    image = 1000 * np.exp(-np.hypot(0.8 * x + 0.6 * y, (0.8 * y - 0.6 * x) / 0.7) / 90) + rng.normal(0, 1, x.shape)
    return call(make("photutils.isophote:EllipseSample", image, 280.0, eps=0.3, position_angle=0.6, integrmode="mean"))


def elliptical_star(rng):
    y, x = np.mgrid[:1500, :1500].astype(float)
    return call(make("photutils.psf:GaussianPSF"), x, y, 900.0, 480.5, 510.2, 140.0, 90.0, 30.0)


FUNCTIONS = {
    "metpy.calc:equivalent_potential_temperature": lambda rng: call(*air(rng, 800, 800)),
    "metpy.calc:heat_index": lambda rng: call(air(rng, 500, 500)[1], quantity(rng.uniform(5, 100, (500, 500)), "%")),
    "metpy.calc:frontogenesis": front,
    "metpy.calc:smooth_n_point": lambda rng: call(quantity(5500 + 100 * field(rng, 600), "m"), 9, 8),
    "metpy.calc:isentropic_interpolation": isentropes,
    "metpy.interpolate:inverse_distance_to_points": lambda rng: call(*stations(rng, 600, 40), 12.0),
    "metpy.interpolate:natural_neighbor_to_points": lambda rng: call(*stations(rng, 80, 7)),
    "pysteps.utils.spectral:rapsd": lambda rng: call(rain(rng, 512) ** 2),
    "pysteps.verification.probscores:CRPS": lambda rng: call(rain(rng, 160, members=20), rain(rng, 160)),
    "pysteps.verification.probscores:ROC_curve": lambda rng: call(rng.random((800, 800)), rain(rng, 800), 0.5),
    "pysteps.verification.detcontscores:det_cont_fct": lambda rng: call(
        rain(rng, 1000), rain(rng, 1000), ["ME", "MAE", "RMSE", "corr_p"]
    ),
    "pysteps.postprocessing.ensemblestats:excprob": lambda rng: call(rain(rng, 340, members=20), [0.1, 1.0, 2.5]),
    "pysteps.cascade.bandpass_filters:filter_gaussian": lambda rng: call((900, 900), 8),
    "skyfield.nutationlib:iau2000a": lambda rng: call(dates(600)),
    "skyfield.keplerlib:propagate": orbit,
    "skyfield.earthlib:refract": lambda rng: call(rng.uniform(0, 89, 300_000), 10.0, 1010.0),
    "skyfield.earthlib:reverse_terra": lambda rng: call(rng.normal(0, 5e-5, (3, 200_000)), rng.uniform(0, 24, 200_000)),
    "skyfield.precessionlib:compute_precession": lambda rng: call(dates(200_000)),
    "photutils.centroids:centroid_sources": star_centroids,
    "photutils.datasets:make_model_image": star_table,
    "photutils.isophote:EllipseSample.extract": galaxy,
    "photutils.psf:GaussianPSF.evaluate": elliptical_star,
    "photutils.utils:calc_total_error": lambda rng: call(
        rng.normal(20, 15, (1400, 1400)), rng.uniform(4, 5, (1400, 1400)), 2.5
    ),
}
