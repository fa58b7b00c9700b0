"""MNE, pyRiemann, pyroomacoustics, control and pykalman."""

from pkgutil import resolve_name

import numpy as np

from benchmarks.real.inputs import call, make


def mixture(rng, channels, samples):
    return (np.eye(channels) + rng.normal(0, 0.2, (channels, channels))) @ rng.laplace(0, 0.7, (channels, samples))


def covariances(rng, count, channels):
    """Of sources that are mixed alike in every trial."""
    mixing = np.linalg.qr(rng.standard_normal((channels, channels)))[0]
    trials = mixing @ (rng.uniform(0.5, 2.0, (count, channels, 1)) * rng.standard_normal((count, channels, 200)))
    return trials @ trials.mT / 200


def speech(rng, n):
    """Bursts of a tone in noise, at 16 kHz."""
    seconds = np.arange(n) / 16_000
    return np.sin(1400 * seconds) * (np.sin(12 * seconds) > 0) + 0.1 * rng.standard_normal(n)


def spectra(rng, frames, bins, microphones):
    shape = frames, bins, microphones
    sources = (rng.standard_normal(shape) + 1j * rng.standard_normal(shape)) * rng.gamma(2, 1, (frames, 1, microphones))
    return sources @ (np.eye(microphones) + 0.3)


def direction_finder(rng):
    ring = make("pyroomacoustics:circular_2D_array", [0.0, 0.0], 6, 0.0, 0.05)
    finder = make("pyroomacoustics.doa:SRP", ring, 16_000, 256, n_grid=720)
    return call(finder, spectra(rng, 100, 129, 6).transpose(2, 1, 0))


def plant(rng, states):
    # A result is named after the count of systems that were ever made.
    resolve_name("control:InputOutputSystem")._idCounter = 0
    dynamics = rng.normal(0, 0.3, (states, states)) - 2 * np.eye(states)
    return make("control:ss", dynamics, rng.random((states, 2)), rng.random((2, states)), 0, name="plant")


def pendulum(time, state, torque, parameters):
    return np.array([state[0] + 0.01 * state[1], state[1] + 0.01 * (torque[0] - np.sin(state[0]) - 0.2 * state[1])])


def driven_pendulum(rng):
    system = make("control:nlsys", pendulum, None, inputs=1, states=2, dt=0.01, name="pendulum")
    return call(system, 0.01 * np.arange(1500), rng.standard_normal(1500), [0.5, 0.0])


def saturation(x):
    return min(max(x, -1.0), 1.0)


def tracking(rng, steps, kind="pykalman:KalmanFilter", **keywords):
    """A target in a plane, of which only the position is seen."""
    transition = np.eye(4) + 0.1 * np.eye(4, k=2)
    model = make(kind, transition, np.eye(2, 4), 0.1 * np.eye(4), np.eye(2))
    return call(model, np.cumsum(rng.standard_normal((steps, 2)), axis=0), **keywords)


def drift(state, noise):
    return state + 0.1 * np.sin(state[::-1]) + noise


def sighting(state, noise):
    return state + noise


def unscented(rng):
    model = make("pykalman:UnscentedKalmanFilter", drift, sighting, 0.1 * np.eye(2), np.eye(2))
    return call(model, np.cumsum(rng.normal(0, 0.3, (60, 2)), axis=0))


FUNCTIONS = {
    "mne.time_frequency:tfr_array_morlet": lambda rng: call(
        rng.standard_normal((8, 8, 500)), 250.0, np.arange(8.0, 40.0, 2.0), n_cycles=4.0, output="avg_power"
    ),
    "mne.time_frequency:psd_array_multitaper": lambda rng: call(
        mixture(rng, 64, 2000), 250.0, adaptive=True, verbose=False
    ),
    "mne.preprocessing:infomax": lambda rng: call(mixture(rng, 8, 2000).T, max_iter=3, rng=1, verbose=False),
    "mne.preprocessing:peak_finder": lambda rng: call(speech(rng, 150_000), verbose=False),
    "mne.stats:f_mway_rm": lambda rng: call(rng.standard_normal((20, 6, 8000)), [2, 3]),
    "mne.stats:bootstrap_confidence_interval": lambda rng: call(rng.standard_normal((60, 300)), rng=1),
    "mne.transforms:rot_to_quat": lambda rng: call(
        make("scipy.spatial.transform:Rotation.from_rotvec", rng.standard_normal((4000, 3))).as_matrix()
    ),
    "pyriemann.geometry.ajd:rjd": lambda rng: call(covariances(rng, 30, 12)),
    "pyriemann.geometry.ajd:ajd_pham": lambda rng: call(covariances(rng, 30, 16)),
    "pyriemann.geometry.covariance:covariance_mest": lambda rng: call(mixture(rng, 8, 80_000), "tyl", tol=1e-6),
    "pyriemann.geometry.distance:pairwise_distance": lambda rng: call(covariances(rng, 50, 6), metric="kullback"),
    "pyroomacoustics.bss:auxiva": lambda rng: call(spectra(rng, 100, 257, 2), n_iter=20),
    "pyroomacoustics.bss:ilrma": lambda rng: call(spectra(rng, 100, 257, 2), n_iter=15),
    "pyroomacoustics.denoise:apply_spectral_sub": lambda rng: call(speech(rng, 24_000)),
    "pyroomacoustics.doa:SRP.locate_sources": direction_finder,
    "pyroomacoustics:fractional_delay_filter_bank": lambda rng: call(rng.uniform(0, 40, 10_000)),
    "control:forced_response": lambda rng: call(plant(rng, 8), 0.01 * np.arange(10_000), rng.random((2, 10_000))),
    "control:input_output_response": driven_pendulum,
    "control:frequency_response": lambda rng: call(plant(rng, 8), np.logspace(-2, 2, 3000)),
    "control:describing_function": lambda rng: call(saturation, np.linspace(0.1, 10.0, 800)),
    "pykalman:KalmanFilter.smooth": lambda rng: tracking(rng, 200),
    "pykalman:KalmanFilter.em": lambda rng: tracking(rng, 60, n_iter=3),
    "pykalman:UnscentedKalmanFilter.filter": unscented,
    "pykalman.sqrt:BiermanKalmanFilter.filter": lambda rng: tracking(rng, 150, "pykalman.sqrt:BiermanKalmanFilter"),
}
