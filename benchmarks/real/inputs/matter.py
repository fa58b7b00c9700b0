"""Biotite, ASE, MDAnalysis and scikit-fem."""

from pkgutil import resolve_name

import numpy as np

from benchmarks.real.inputs import call, make

SKEWED_BOX = np.array([[30.0, 0.0, 0.0], [6.0, 28.0, 0.0], [4.0, 5.0, 26.0]])


def trajectory(rng, frames, atoms):
    """A random coil that trembles."""
    coil = np.cumsum(rng.normal(0, 2.2, (atoms, 3)), axis=0)
    return (coil + rng.normal(0, 0.5, (frames, atoms, 3))).astype(np.float32)


def carbons(rng, frames, atoms):
    stack = make("biotite.structure:AtomArrayStack", frames, atoms)
    stack.coord, stack.element[:], stack.res_id[:] = trajectory(rng, frames, atoms), "C", np.arange(atoms) // 4
    return stack


def models_and_reference(rng, frames, atoms):
    stack = carbons(rng, frames, atoms)
    return call(stack[0], stack)


def alignment(rng, count, length):
    letters = rng.choice(list("ACDEFGHIKLMNPQRSTVWY"), (count, length))
    present = rng.random((count, length)) > 0.05
    rows = zip(letters, present, strict=True)
    sequences = [make("biotite.sequence:ProteinSequence", "".join(row[kept])) for row, kept in rows]
    return make("biotite.sequence.align:Alignment", sequences, np.where(present, present.cumsum(axis=1) - 1, -1).T)


def crystal(rng, repeats):
    atoms = make("ase.build:bulk", "Cu", cubic=True).repeat(repeats)
    atoms.positions += rng.normal(0, 0.05, atoms.positions.shape)
    return atoms


def neighbours(rng):
    atoms = crystal(rng, 5)
    return call("ijdD", atoms.pbc, atoms.cell.array, atoms.positions, 5.0)


def forces(rng, calculator, repeats, **options):
    return call(make(calculator, **options), crystal(rng, repeats), ["energy", "forces"])


def universe(rng, frames, atoms):
    system = make("MDAnalysis:Universe.empty", atoms, trajectory=True)
    return system.load_new(trajectory(rng, frames, atoms), order="fac")


def helices(rng):
    turn = np.radians(100.0) * np.arange(30)
    ideal = np.stack([2.3 * np.cos(turn), 2.3 * np.sin(turn), 1.5 * np.arange(30)], axis=1)
    atoms = np.concatenate([ideal + np.array([0.0, 0.0, 45.0 * repeat]) for repeat in range(60)])
    return call(atoms + rng.normal(0, 0.1, atoms.shape), ref_axis=[0.0, 0.6, 0.8])


def hydrogen_bonds(rng):
    return call([set(np.flatnonzero(rng.random(200) < 0.8).tolist()) for _ in range(300)], 20)


def square(refinements):
    return make("skfem:MeshTri").refined(refinements)


def stiffness(rng):
    basis = make("skfem:Basis", square(7), make("skfem:ElementTriP2"))
    return call(resolve_name("skfem.models.poisson:laplace"), basis)


def elasticity(rng):
    element = make("skfem:ElementVector", make("skfem:ElementTetP1"))
    basis = make("skfem:Basis", make("skfem:MeshTet").refined(3), element)
    return call(make("skfem.models.elasticity:linear_elasticity", 1.2, 0.8), basis)


def finite_element_field(rng):
    basis = make("skfem:Basis", square(7), make("skfem:ElementTriP2"))
    return call(basis, rng.random(basis.N))


FUNCTIONS = {
    "biotite.structure:dihedral": lambda rng: call(*rng.normal(0, 2, (4, 200, 1000, 3)).astype(np.float32)),
    "biotite.structure:displacement": lambda rng: call(*rng.uniform(0, 30, (2, 10, 8000, 3)), box=SKEWED_BOX),
    "biotite.structure:superimpose": lambda rng: models_and_reference(rng, 300, 2000),
    "biotite.structure:gyration_radius": lambda rng: call(carbons(rng, 300, 2000)),
    "biotite.structure:lddt": lambda rng: models_and_reference(rng, 10, 1000),
    "biotite.sequence.align:score": lambda rng: call(
        alignment(rng, 20, 600), make("biotite.sequence.align:SubstitutionMatrix.std_protein_matrix"), (-10, -1)
    ),
    "ase.geometry:get_distances": lambda rng: call(rng.random((200, 3)) @ SKEWED_BOX, cell=SKEWED_BOX, pbc=True),
    "ase.geometry:get_dihedrals": lambda rng: call(*rng.standard_normal((3, 150_000, 3))),
    "ase.neighborlist:primitive_neighbor_list": neighbours,
    "ase.calculators.emt:EMT.calculate": lambda rng: forces(rng, "ase.calculators.emt:EMT", 4),
    "ase.calculators.lj:LennardJones.calculate": lambda rng: forces(
        rng, "ase.calculators.lj:LennardJones", 4, sigma=2.3, epsilon=0.4, rc=6.0
    ),
    "ase.utils.xrdebye:XrDebye.get": lambda rng: call(make("ase.utils.xrdebye:XrDebye", crystal(rng, 5), 1.54), 0.48),
    "MDAnalysis.analysis.rms:RMSF.run": lambda rng: call(
        make("MDAnalysis.analysis.rms:RMSF", universe(rng, 400, 2000).atoms)
    ),
    "MDAnalysis.analysis.msd:EinsteinMSD.run": lambda rng: call(
        make("MDAnalysis.analysis.msd:EinsteinMSD", universe(rng, 150, 150), fft=False)
    ),
    "MDAnalysis.analysis.helix_analysis:helix_analysis": helices,
    "MDAnalysis.analysis.gnm:GNMAnalysis.generate_kirchoff": lambda rng: call(
        make("MDAnalysis.analysis.gnm:GNMAnalysis", universe(rng, 1, 600), select="all")
    ),
    "MDAnalysis.lib.correlations:autocorrelation": hydrogen_bonds,
    "skfem:BilinearForm.assemble": stiffness,
    "skfem.assembly:asm": elasticity,
    "skfem:CellBasis.interpolate": finite_element_field,
    "skfem.helpers:inv": lambda rng: call(np.eye(3)[..., None, None] + rng.normal(0, 0.1, (3, 3, 50_000, 8))),
}
