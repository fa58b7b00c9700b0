"""Every threshold of the schedule for a CPU, with its reason. None changes the bits of a result.

Work and the sizes of code are in the units of `analysis.cost`, and memory is in bytes.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # Threads
    threaded_work: int = 40_000  # With less, a second thread costs more than it saves.
    few_iterations: int = 32  # So few fill no vectors, and share out unevenly.
    cheap_body: int = 12  # Such a body costs less than fetching its data from another core.
    most_staged: int = 2**20  # A user's loop may have more trips than memory has room for terms.
    most_scratch: int = 2**23  # Each thread has its own copy of a trip's temporaries.
    most_atomic_totals: int = 8  # More would not stay in registers.
    work_per_bin: int = 32  # Work that pays for clearing and adding one element of a private copy.
    most_bins: int = 2**22  # Larger copies leave the caches.
    runs_per_core: int = 8  # Spare runs even out the threads' loads.

    # Lanes
    loop_overhead: int = 2  # A trip's count and jump.
    vector_overhead: int = 6  # Starting a vector loop, and its last vector.
    reduction_overhead: int = 12  # Combining the lanes of a total.
    latency: int = 10  # A scalar loop that carries a float waits for each trip's result.
    table_update: int = 20  # A gather from a table waits until the scatter before it is done.
    least_shared_gathers: int = 3  # So many loads at one index pay for a test of whether it is consecutive.
    field_cost: int = 2  # A field of a record moves a lane at a time.
    masked_field_cost: int = 6  # In a branch that takes a loop over the lanes that are on.
    most_lanes: int = 64  # A mask has 64 bits.
    small_body: int = 14  # Such a body runs on four vectors at once, to hide latency.
    medium_body: int = 400  # One up to this size runs on two. A larger would spill.
    deep_chain: int = 32  # So long a chain leaves the processor idle unless it has four to work on.
    most_strided_lanes: int = 8  # The ways of the first-level cache.
    largest_private: int = 2**17  # Each lane has its own copy, and all should stay in the cache.
    least_visits: int = 12  # So many walks down a column pay for a copy of it.

    # Recurrences
    cached_terms: int = 512  # A block of terms that stays in the first-level cache.
    shared_terms: int = 2**14  # A block of terms that is worth threads.
    least_moved: int = 10  # Less work in a trip hides behind its recurrence anyway.
    staging_cost: int = 5  # A store and a load of each value that is passed on.
    clock_ticks: int = 3072  # Steps for one run of a clock. Two or three buffers come round in it.
    largest_split: int = 150  # A cut at the diagonal makes three copies of the body.
    least_search: int = 512  # A shorter search for an extreme is left to the lanes of a map around it.
    rows_per_task: int = 12  # Rows that share their loads of each finished row.
    most_tasks: int = 8  # More would make the serial part of a block the larger one.
    least_blocked_rows: int = 48  # Fewer are mostly the blocks on the diagonal.
    least_blocked_bytes: int = 2**15  # Less stays in the first-level cache.
    sums_per_block: int = 64  # Rows of a substitution that fill each thread's lanes.
    least_pushed: int = 4  # Fewer terms fill no vector.
    steps_per_block: int = 8  # So many pivot rows stay in the cache beside a row.
    diagonal_lanes: int = 8  # Sweeps side by side. Each is one more stream of rows.
    fewest_on_a_diagonal: int = 2  # Two sweeps already hide each other's waits.
    table_lanes: int = 16  # The most rows of a table in the lanes. Two vectors hide the wait for each diagonal.
    least_for_diagonals: int = 24  # A smaller table is mostly the ramps at the ends of its rows.
    most_diagonal_gathers: int = 1  # With more, interleaved scalars are as fast.
    chains: int = 4  # Interleaved rows. The neighbours of more would not stay in registers.
    largest_chained: int = 60  # A larger body keeps the processor busy by itself.
    shortest_chain: int = 24  # A shorter row is mostly the ramps at its ends.
    tile_height: int = 64  # With the width, a tile of a table is worth a thread.
    tile_width: int = 256  # A tile's row is long enough for the prefetchers.

    # Time tiling
    work_per_spare_band: int = 4_000_000  # With so much, spare bands even out the loads.
    sweep_group_bytes: int = 8192  # A statement takes so much at a time, for the sake of short rows.
    most_steps: int = 128  # More steps to a sweep save no more.
    few_steps: int = 4  # Twice so many are worth a sweep in the last cache.
    least_near_steps: int = 3  # If whole rows leave a core's own cache room for fewer, sweeps go in strips.
    steps_in_strips: int = 4  # More would make the strips so narrow that their edges count.
    least_strip_columns: int = 16  # Likewise.
    rows_per_wedge_row: int = 6  # A wedge then has a small share of a band's work.
    most_work_per_byte: int = 16  # With more, arithmetic sets the pace and not memory.
    longest_sweep: int = 24  # Each statement of a sweep is tested against all the others.
    cheap_step: int = 64  # A second buffer saves a copy, which counts only beside a short formula.

    # Stencils
    stencil_rows: int = 4  # Rows in step. More would save few loads.
    least_shared_rows: int = 2  # Fewer shared loads do not pay for the copies of the body.
    largest_stencil: int = 100  # The rows of a larger body are bound by arithmetic.

    # Products
    most_tile_rows: int = 12  # The totals of more would not stay in registers.
    most_block_rows: int = 144  # A block's left factor stays in the second-level cache.
    task_rows: int = 576  # Each task packs the right factor anew, which then costs a few per cent.
    task_columns: int = 1024  # Likewise for the left factor.
    most_columns_unpacked: int = 128  # A left factor that meets no more is not worth a copy.
    least_symmetric_size: int = 48  # In a smaller triangle most tiles lie on the diagonal.
    operations_to_prefetch: int = 4  # With so much to decode for each load, memory idles.
    most_dots: int = 4  # Dot products in step. Each has four totals in registers.
    shortest_dot: int = 32  # A shorter one is mostly the sum of its lanes.
    largest_dot: int = 8  # With a larger term, shared loads are a small part.
    most_passes: int = 4  # Passes over memory that run as one.
    largest_pass: int = 120  # A larger one is not bound by memory.
    most_jammed_rows: int = 8  # More rows in step would spill.
    largest_jammed: int = 1200  # The code of all the rows in step.

    # Sums down columns
    least_panel_columns: int = 128  # The totals of fewer stay in registers as it is.
    least_panel_rows: int = 64  # The cache holds the lines of fewer from column to column.
    widest_panel: int = 2048  # Its totals stay in the first-level cache.
    panel_alignment: int = 32  # Whole vectors, and no line that two threads write.
    long_rows_per_group: int = 8  # The streams that the prefetchers follow at once.
    panel_group_bytes: int = 16384  # A group of short rows stays in the first-level cache.
    steps_per_tally: int = 512  # So many labels are computed in lanes, and then counted.
    least_tallied: int = 16_384  # Less work is not worth bins for each run.

    # Fusion
    largest_fused: int = 2000  # Each fusion is tested against all that the map holds already.
    most_fused: int = 96  # Likewise, in statements.
    fusion_candidates: int = 8  # So many earlier maps are tried, which keeps the time linear.
    longest_scalar: int = 24  # A longer formula should not lose its lanes to a loop beside it.
    cheap_checks: int = 48  # A pass with such checks costs less than a temporary.
    work_worth_a_copy: int = 4096  # Beside so much for each element, one more copy costs little.
    cheap_formula: int = 4  # Cheaper to compute again than to store and load.
    twice_computed: int = 10  # So is this for two neighbours, which share most of their loads.
    most_recomputed: int = 32  # The cost of all the copies of such a formula.
    tallest_formula: int = 32  # Substituting a taller one would take quadratic time.
    most_chosen_from: int = 3  # Until a map is cut, each piece is computed at every position.
    most_reads_of_pieces: int = 8  # Each read gets a copy of that choice.
    most_pieces: int = 32  # Each is tested against the others.

    # The shape of a nest
    longest_sunk: int = 48  # A longer formula is better streamed, with many elements in flight.
    few_elements: int = 64  # The state of so few stays in registers.
    small_vector: int = 4  # Coordinates, which are better scalars.
    widest_strip: int = 1024  # A strip's state stays in the first-level cache.
    narrowest_strip: int = 32  # Whole vectors, and no line that two threads write.
    most_unrolled_lanes: int = 7  # More terms that lie side by side are better summed across lanes.
    most_unrolled_terms: int = 9  # A window of three by three.
    most_unrolled_trips: int = 4  # Coordinates or channels, which would leave lanes empty.
    most_merged_totals: int = 4  # So many unrolled sums still make a formula that fuses.
    most_unrolled_size: int = 400  # More would cost compiling more than it saves.
    least_period: int = 8  # A shorter period is unrolled, since it would leave lanes empty.
    transpose_height: int = 256  # A tile goes down so many rows.
    transpose_width: int = 16  # Its lines stay in the cache even if they all fall into one set.
    least_transposed_caches: int = 4  # Less than so many second-level caches needs no tiles.
    least_transposed_rows: int = 8  # Fewer rows stay in the cache side by side.
    largest_unchecked_copy: int = 80  # In a longer body the checks are too small a part.
    least_peeled: int = 6  # A shorter map is all border.
    margins: tuple[int, ...] = (2, 8)  # The widths of border to try.
    wide_margin: int = 32  # For a wide stencil, whose split points could not each have a cut.
    most_cuts: int = 3  # Each is one more copy of the body.
    largest_cut: int = 300  # A larger body is not worth those copies.
    least_cut_for_a_mask: int = 64  # In a shorter map a mask costs less than a second remainder.
    least_segment: int = 8  # Shorter segments fill no vector.
    largest_scalar_border: int = 100  # A wide border runs such a body no slower than gathers would.

    # Memory
    small_buffer: int = 1024  # Copying so little costs less than allocating it.
    largest_on_stack: int = 32 * 1024  # A larger array pays for its allocation.
    stack_budget: int = 128 * 1024  # A thread's stack may be small.
    recursive_stack_budget: int = 1024  # Each level has its own.
    least_cleared: int = 2**16  # Fewer zeros are stored faster than `memset` starts.
    most_cleared_alone: int = 2**19  # More are stored faster by all the threads.
    least_streamed_per_work: int = 2  # With more to compute, stores are not the limit.

    # Ctrl-C
    longest_wait: int = 2**31  # Under a tenth of a second on one core.
    fewest_unbroken_trips: int = 4  # Fewer trips between polls would undo a tiling.
    short_work: int = 2**19  # A nest with no more is accounted for as a whole.
    short_trips: int = 2**12  # So is an innermost loop with no more trips.
    few_trips: int = 2**8  # One with so few is not worth accounting for.


TUNING = Tuning()
