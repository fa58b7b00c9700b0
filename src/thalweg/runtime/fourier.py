"""What compiled code and the native Fourier transform agree on. The backend makes its routines, when first needed.

prepare(job, n, kind, side_by_side, is_shared)     gives the bytes that `memory` must have, and fills in the job
begin(job, memory)                                 makes the plan, unless it is cached
run(job, memory, scratch, phase, part, parts, count, *source, *target, unused, scale)

`run` transforms `count` lines. Each side is an address, the bytes between elements and between lines, and the number
of the first line. The target may be the source. A line that `is_shared` is done in phases, each in parts that may run
at once.
"""

import enum

ROUTINES = "thalweg.backends.llvm.fourier.routines:address_of"
JOB_WORDS = 24
SCRATCH_BYTES, PHASES = 0, 1
"""The words of a job that its owner reads."""
ALL_PHASES = -1


class Kind(enum.IntFlag):
    INVERSE = 1
    HALF = 2  # One side is real, and the other is half of a spectrum.
    REAL_SOURCE = 4
    COSINE = 8  # With HALF: half the cosine transform of type 2, or that of type 3. Both sides are real.
    ORTHOGONAL = 16  # The first cosine is weighted so as to be as long as the others.
