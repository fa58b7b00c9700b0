"""Programs that spend their time in Fourier and cosine transforms."""

import numpy as np
import scipy.fft
import scipy.signal


def welch_spectrum(frames, window):
    """The mean power at each frequency, in decibels."""
    spectra = np.fft.rfft(frames * window, axis=-1)
    power = spectra.real**2 + spectra.imag**2
    return 10 * np.log10(power.mean(axis=0))


def periodic_poisson(density, spacing):
    """The potential of a charge density in a periodic box."""
    n = density.shape[0]
    k = 2 * np.pi * np.fft.fftfreq(n, spacing)
    kz = 2 * np.pi * np.fft.rfftfreq(n, spacing)
    squares = k[:, None, None] ** 2 + k[None, :, None] ** 2 + kz**2
    squares[0, 0, 0] = np.inf
    return np.fft.irfftn(np.fft.rfftn(density) / squares, density.shape, axes=(0, 1, 2))


def viscous_burgers(u, viscosity, dt, steps):
    """A pseudo-spectral solver with an integrating factor."""
    n = len(u)
    k = np.arange(n // 2 + 1)
    decay = np.exp(-viscosity * dt * k**2)
    slope = -0.5j * dt * k
    spectrum = np.fft.rfft(u)
    for _ in range(steps):
        u = np.fft.irfft(spectrum, n)
        spectrum = decay * (spectrum + slope * np.fft.rfft(u * u))
    return np.fft.irfft(spectrum, n)


def shrink_blocks(image, threshold):
    """Remove noise by shrinking the cosine coefficients of each block of 8 by 8 pixels."""
    height, width = image.shape
    blocks = image.reshape(height // 8, 8, width // 8, 8)
    coefficients = scipy.fft.dctn(blocks, axes=(1, 3), norm="ortho")
    shrunk = np.sign(coefficients) * np.maximum(np.abs(coefficients) - threshold, 0)
    return scipy.fft.idctn(shrunk, axes=(1, 3), norm="ortho").reshape(height, width)


def _frames(rng, large):
    count, length = (8192, 1024) if large else (64, 256)
    return rng.normal(size=(count, length)), np.hanning(length)


def _density(rng, large):
    return rng.normal(size=(128 if large else 16,) * 3), 0.1


def _wave(rng, large):
    n, steps = (2048, 2000) if large else (128, 20)
    return np.sin(2 * np.pi * np.arange(n) / n) + 0.01 * rng.normal(size=n), 0.05, 1e-4, steps


def _image(rng, large):
    return rng.random((1536, 2048) if large else (64, 96)), 0.1


PROGRAMS = {welch_spectrum: _frames, periodic_poisson: _density, viscous_burgers: _wave, shrink_blocks: _image}


def operands(rng, count):
    side = max(round(count**0.5), 2)

    def waves(*shape):
        return rng.normal(size=shape) + 1j * rng.normal(size=shape)

    return {
        "x": rng.normal(size=count),
        "z": waves(count),
        "half": waves(count // 2 + 1),
        "single": rng.normal(size=count).astype(np.float32),
        "awkward": waves(count + 7),
        "taps": rng.normal(size=max(count // 100, 3)),
        "image": rng.normal(size=(side, side)),
        "field": waves(side, side),
        "halves": waves(side, side // 2 + 1),
    }


_OF_BOTH = """
    fft(z) ifft(z) fft(x) fft(awkward) rfft(x) rfft(single) irfft(half) hfft(half) ihfft(x) fft(field) fft(field,axis=0)
    rfft(image) fft2(field) fft2(image) ifft2(field) rfft2(image) irfft2(halves) fftn(field) ifftn(field) rfftn(image)
    irfftn(halves) fftshift(x) ifftshift(x) fftfreq(len(x)) rfftfreq(len(x))
"""
_OF_SCIPY = "hfft2(halves) ihfft2(image) hfftn(halves) ihfftn(image) dctn(image) idctn(image) dstn(image) idstn(image)"
ALONE = [
    *(f"{module}.fft.{call}" for module in ("np", "scipy") for call in _OF_BOTH.split()),
    *(f"scipy.fft.{call}" for call in _OF_SCIPY.split()),
    *(f"scipy.fft.{name}(x, {kind})" for name in ("dct", "idct", "dst", "idst") for kind in (1, 2, 3, 4)),
    "scipy.fft.next_fast_len(len(awkward))",
    "scipy.signal.fftconvolve(x, taps)",
    "scipy.signal.fftconvolve(image, image[:9, :9], 'same')",
]
