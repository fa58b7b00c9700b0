"""How a sweep is run."""

from dataclasses import dataclass
from typing import NamedTuple


class Effort(NamedTuple):
    """How many inputs of each random kind: `random`, and `bulk` more that only NumPy judges. At most `precise` inputs
    go to mpmath or to Python's numbers where NumPy can judge the rest."""

    random: int
    bulk: int
    precise: int


@dataclass(frozen=True)
class Settings:
    """`batch` is the most signatures in one kernel, and `timeout` the seconds that one batch may take."""

    quick: bool = False
    seed: int = 0
    batch: int = 8
    jobs: int = 1
    timeout: float = 300

    def __post_init__(self) -> None:
        for name, least in (("seed", 0), ("batch", 1), ("jobs", 1)):
            if not isinstance(value := getattr(self, name), int) or value < least:
                raise ValueError(f"{name} must be an integer of at least {least}, not {value!r}")
        if not self.timeout > 0:
            raise ValueError(f"timeout must be a positive number of seconds, not {self.timeout!r}")

    @property
    def effort(self) -> Effort:
        return Effort(64, 0, 64) if self.quick else Effort(512, 8192, 2048)
