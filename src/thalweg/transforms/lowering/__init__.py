"""Replace nodes and operators by the simpler ones that a backend has."""
