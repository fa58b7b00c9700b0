"""Many tiny complex products, and FFT stages made of reshapes and transposes."""

import numpy as np

from benchmarks.program import inputs_of


def _complex_normal(rng, *shape):
    return rng.standard_normal(shape) + 1j * rng.standard_normal(shape)


def self_energy(green, coupling, phonon, neighbours, sigma):
    """Electron-phonon scattering between neighbouring atoms, each with a few orbitals."""
    energies, atoms = green.shape[:2]
    for energy in range(energies):
        for mode in range(min(phonon.shape[0], energy + 1)):
            for atom in range(atoms):
                for bond in range(neighbours.shape[1]):
                    incoming = green[energy - mode, neighbours[atom, bond]] @ coupling[atom, bond]
                    sigma[energy, atom] += incoming @ (coupling[atom, bond] * phonon[mode, atom, bond])


@inputs_of(
    self_energy,
    lambda energies, modes, atoms, orbitals: 64 * (energies - (modes - 1) / 2) * modes * atoms * orbitals**3,
    tiny=(3, 2, 3, 2),
    small=(4, 2, 4, 3),
    cache=(12, 4, 16, 3),
    memory=(32, 8, 48, 4),
)
def _self_energy(rng, energies, modes, atoms, orbitals):
    return (
        _complex_normal(rng, energies, atoms, orbitals, orbitals),
        _complex_normal(rng, atoms, 4, orbitals, orbitals),
        _complex_normal(rng, modes, atoms, 4),
        rng.integers(0, atoms, (atoms, 4)),
        np.zeros((energies, atoms, orbitals, orbitals), dtype=complex),
    )


def fft_stages(signal, radix, stages):
    """Stockham's self-sorting transform of radix ** stages points."""
    digits = np.arange(radix)
    butterfly = np.exp(-2j * np.pi * np.outer(digits, digits) / radix)
    y = signal
    done = 1
    for _ in range(stages):
        rest = signal.size // (done * radix)
        twiddles = np.exp(-2j * np.pi * np.outer(digits, np.arange(done)) / (done * radix))
        turned = y.reshape(done, radix, rest).transpose(1, 0, 2) * twiddles[:, :, np.newaxis]
        y = (butterfly @ turned.reshape(radix, done * rest)).reshape(signal.size)
        done *= radix
    return y


@inputs_of(
    fft_stages,
    lambda radix, stages: radix**stages * stages * (6 + 8 * radix),
    tiny=(2, 4),
    small=(2, 10),
    cache=(2, 16),
    memory=(2, 20),
)
def _fft_stages(rng, radix, stages):
    return _complex_normal(rng, radix**stages), radix, stages
