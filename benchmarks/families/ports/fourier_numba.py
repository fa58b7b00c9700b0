"""The programs of `fourier` for Numba, whose transforms are rocket-fft's."""

import numba
import numpy as np
import scipy.fft


@numba.njit(parallel=True)
def welch_spectrum(frames, window):
    count, length = frames.shape
    total = np.zeros(length // 2 + 1)
    for block in numba.prange((count + 15) // 16):
        spectra = np.fft.rfft(frames[16 * block : 16 * block + 16] * window)
        power = np.zeros(length // 2 + 1)
        for row in range(len(spectra)):
            for k in range(len(power)):
                power[k] += spectra[row, k].real ** 2 + spectra[row, k].imag ** 2
        total += power
    return 10 * np.log10(total / count)


@numba.njit(parallel=True)
def periodic_poisson(density, spacing):
    n = density.shape[0]
    k = 2 * np.pi * np.fft.fftfreq(n, spacing)
    kz = 2 * np.pi * np.fft.rfftfreq(n, spacing)
    spectrum = scipy.fft.rfftn(density, workers=-1)
    for i in numba.prange(n):
        for j in range(n):
            for m in range(len(kz)):
                square = k[i] ** 2 + k[j] ** 2 + kz[m] ** 2
                spectrum[i, j, m] *= 1 / square if square else 0.0
    return scipy.fft.irfftn(spectrum, density.shape, workers=-1)


@numba.njit
def viscous_burgers(u, viscosity, dt, steps):
    n = len(u)
    k = np.arange(n // 2 + 1)
    decay = np.exp(-viscosity * dt * k**2)
    slope = -0.5j * dt * k
    spectrum = np.fft.rfft(u)
    for _ in range(steps):
        u = np.fft.irfft(spectrum, n)
        spectrum = decay * (spectrum + slope * np.fft.rfft(u * u))
    return np.fft.irfft(spectrum, n)


@numba.njit(parallel=True)
def shrink_blocks(image, threshold):
    height, width = image.shape
    blocks = image.reshape(height // 8, 8, width // 8, 8)
    coefficients = scipy.fft.dctn(blocks, axes=(1, 3), norm="ortho", workers=-1)
    shrunk = np.sign(coefficients) * np.maximum(np.abs(coefficients) - threshold, 0)
    return scipy.fft.idctn(shrunk, axes=(1, 3), norm="ortho", workers=-1).reshape(height, width)
