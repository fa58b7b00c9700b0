"""Generate the thread pool, and the poll through which a long call gives up the GIL and sees Ctrl-C.

The iterations of a region are dealt out in one run per thread, so that a thread meets the same data on each time
step; one that finishes takes chunks from the others. A worker counts only once it has joined, so the caller never
waits for one that is asleep or has no processor. Workers spin for a moment between regions, and then sleep.
Another library's OpenMP threads may be borrowed in their place, so that two teams do not spin on the same cores.

Once an iteration has failed, only those before it still run, and the earliest failure replaces any other.
"""

import time

from thalweg.backends.llvm.builder import WORD, Function, Module, Register, Variable, Word
from thalweg.backends.llvm.runtime import frame
from thalweg.target import Processor

MOST_THREADS = 256

# The words of the exported `thalweg_threads`, in cache lines of eight. Python sets the public ones.
THREAD_COUNT, MAIN_THREAD, _STARTED, _BUSY, BORROWER, BORROWED_COUNT, OPENMP_PARALLEL, OPENMP_NUMBER = range(8)
_STATE, _TASK, _CAPTURED, _FRAME, _EXTENT, _GRAIN, _TEAM, _TAPER = range(8, 16)
_SLEEPERS, _MUTEX, _CONDITION, SOLOISTS, _CURSORS = 16, 24, 40, 56, 64
_CURSOR_SPACING = 16
WORDS = _CURSORS + _CURSOR_SPACING * MOST_THREADS

# The state is the number of the region, whether workers may still join it, and how many are in it.
_REGION, _OPEN = 1 << 17, 1 << 16

LEAST_SHARED_WORK = 30_000
_WORK_PER_CHUNK = 200_000
# A chunk is what is left of its run shifted by so many bits, or the grain if that is more. The first is guided
# self-scheduling, for a task that polls by itself, and whose work may be a guess.
GUIDED, FIXED = 4, 62
_SPIN_NANOSECONDS = 300_000
# A yield that takes longer than the spin shows that another thread wants the core, as a BLAS worker does. The scheduler
# hurries a thread that wakes, but not one that has yielded. So for a while the worker hardly spins, and never yields.
_CROWDED_NANOSECONDS, _CROWDED_SPIN_NANOSECONDS = 200_000_000, 30_000
_SIGNAL_NANOSECONDS = 50_000_000
# A thread that waits for the GIL asks for it only after 5 ms in which it was never given up.
_TURN_NANOSECONDS = 10_000_000
_PAUSES_PER_YIELD = 256
_FULL_SYSTEM = 15
# The status of a call while a thread writes down its failure.
_CLAIMED = 1


def generate(module: Module, processor: Processor) -> None:
    module.data("thalweg_threads", f"global [{WORDS} x i64] zeroinitializer, align 128")
    _pause(module.function("pause_briefly", "void", [], "internal"), processor)
    _claim(module.function("thalweg_claim", "i1", ["i64"] * 2))
    _unlock(module.function("thalweg_unlock", "void", ["i64"]))
    _poll(module.function("thalweg_poll", "i64", ["i64"]))
    _drain(module.function("drain", "void", ["i64"], "internal"))
    _worker(module.function("worker", "i64", ["i64"], "internal"))
    _guest(module.function("guest", "void", ["i64"], "internal"))
    _start(module.function("start_workers", "void", [], "internal"))
    _fork(module.function("thalweg_fork", "i64", ["i64"] * 7))


def _pool(f: Function) -> Register:
    return f.address_of("@thalweg_threads")


def _at(f: Function, word: Register | int) -> Register:
    return _pool(f).offset(word * WORD)


def _pause(f: Function, processor: Processor) -> None:
    if processor.is_x86:
        f.call("void", "llvm.x86.sse2.pause")
    elif processor.is_arm:
        # Arm's `yield` takes no time on a core with one thread. A barrier takes about as long as `pause`.
        f.call("void", "llvm.aarch64.isb", f.word(_FULL_SYSTEM, "i32"))
    f.give()


def read_clock(f: Function) -> Register:
    """In nanoseconds."""
    moment = f.stack("[2 x i64]")
    f.call("i32", "clock_gettime", f.word(time.CLOCK_MONOTONIC, "i32"), moment)
    return moment[0] * 1_000_000_000 + moment[1]


def _status(f: Function, call: Register) -> Register:
    return f.atomic_load(call.offset(frame.STATUS * WORD))


def is_cancelled(f: Function, call: Register, iteration: Word) -> Register:
    """Whether this iteration, or one before it, has failed."""
    return (_status(f, call) < 0) & (f.atomic_load(call.offset(frame.FAILED_AT * WORD)) <= iteration)


def _claim(f: Function) -> None:
    """Whether this iteration's failure is the earliest so far. If so, the caller must write it and set the status."""
    call, iteration = f.arguments
    with f.loop():
        with f.when((status := f.atomic("xchg", call.offset(frame.STATUS * WORD), _CLAIMED)).differs(_CLAIMED)):
            with f.when(status.equals(0) | (iteration < call[frame.FAILED_AT])):
                f.atomic_store(call.offset(frame.FAILED_AT * WORD), iteration)
                f.give(1)
            f.atomic_store(call.offset(frame.STATUS * WORD), status)
            f.give(0)
        f.call("i32", "sched_yield")


def _unlock(f: Function) -> None:
    """Give up the GIL, if this is the caller's thread and holds it."""
    (call,) = f.arguments
    with f.when(f.call("i64", "pthread_self").equals(call[frame.CALLER])), f.when(call[frame.THREAD_STATE].equals(0)):
        call[frame.THREAD_STATE], call[frame.LAST_SIGNAL_CHECK] = f.call("i64", "PyEval_SaveThread"), read_clock(f)
    f.give()


def _poll(f: Function) -> None:
    """Gives the status of the call. Any thread may poll; only the caller's deals with Python."""
    (call,) = f.arguments
    thread = f.call("i64", "pthread_self")
    is_caller = thread.equals(call[frame.CALLER])
    has_turn = is_caller & call[frame.THREAD_STATE].equals(0) & call[frame.TURN_ENDS].differs(0)
    with f.when(has_turn), f.when(read_clock(f) < call[frame.TURN_ENDS]):
        f.give(_status(f, call))
    f.call("void", "thalweg_unlock", call)
    with f.when(is_caller & thread.equals(_pool(f)[MAIN_THREAD])):
        is_due = has_turn | (read_clock(f) - call[frame.LAST_SIGNAL_CHECK] > _SIGNAL_NANOSECONDS)
        with f.when(is_due & _status(f, call).differs(frame.EXCEPTION_SET)):
            f.call("void", "PyEval_RestoreThread", call[frame.THREAD_STATE])
            with f.when(f.call("i32", "PyErr_CheckSignals").differs(0)):
                with f.when(f.call("i1", "thalweg_claim", call, frame.BEFORE_ALL)):
                    f.atomic_store(call.offset(frame.STATUS * WORD), frame.EXCEPTION_SET)
            call[frame.THREAD_STATE], call[frame.LAST_SIGNAL_CHECK] = f.call("i64", "PyEval_SaveThread"), read_clock(f)
    f.give(_status(f, call))


def _drain(f: Function) -> None:
    """Run chunks of the current region until none is left, starting with this thread's own."""
    (me,) = f.arguments
    pool = _pool(f)
    task, captured, call, extent, grain, team, taper = (
        pool[word] for word in (_TASK, _CAPTURED, _FRAME, _EXTENT, _GRAIN, _TEAM, _TAPER)
    )
    share, is_long = (extent + team - 1) // team, grain < 0
    grain = is_long.select(f.word(0) - grain, grain)
    with f.counting(me, me + team) as turn:
        owner = (turn < team).select(turn, turn - team)
        cursor, last = _at(f, owner * _CURSOR_SPACING + _CURSORS), ((owner + 1) * share).minimum(extent)
        with f.loop() as chunks:
            chunks.exit_if((left := last - f.atomic_load(cursor)) <= 0)
            first = f.atomic("add", cursor, count := (left >> taper).maximum(grain))
            chunks.exit_if(first >= last)
            with f.when(is_long & me.equals(0)):
                f.call("i64", "thalweg_poll", call)
            chunks.exit_if(is_cancelled(f, call, first))
            f.call("i64", task, captured, call, first, (first + count).minimum(last))
    f.give()


def _worker(f: Function) -> None:
    (me,) = f.arguments
    finished, spins, since = Variable(f, "i64", -1), Variable(f, "i64", 0), Variable(f, "i64", read_clock(f))
    crowded_until = Variable(f, "i64", 0)

    def is_new(state: Register) -> Register:
        return (state & _OPEN).differs(0) & (state // _REGION).differs(finished.get())

    with f.loop() as watch:
        state = f.atomic_load(_at(f, _STATE))
        with f.when(is_new(state)):
            # The caller has just written these lines, and fetching them together costs no more than fetching one.
            for line in (_pool(f)[_CAPTURED], _pool(f)[_FRAME], _at(f, me * _CURSOR_SPACING + _CURSORS)):
                f.call("void", "llvm.prefetch.p0", line.offset(0), *(f.word(flag, "i32") for flag in (0, 3, 1)))
            with f.when(f.swap_if(_at(f, _STATE), state, state + 1)):
                finished.set(state // _REGION)
                is_wanted = me < _pool(f)[_TEAM]
                with f.when(is_wanted):
                    f.call("void", "drain", me)
                f.atomic("sub", _at(f, _STATE), 1)
                with f.when(is_wanted):
                    spins.set(0)
            f.jump(watch.head)
        f.call("void", "pause_briefly")
        spins.set(spins.get() + 1)
        with f.when((spins.get() & (_PAUSES_PER_YIELD - 1)).equals(0)):
            is_crowded = (now := read_clock(f)) < crowded_until.get()
            with f.when(~is_crowded):
                f.call("i32", "sched_yield")
                with f.when(read_clock(f) - now > _SPIN_NANOSECONDS):
                    crowded_until.set(now + _CROWDED_NANOSECONDS)
            with f.when(spins.get().equals(_PAUSES_PER_YIELD)):
                since.set(now)
            with f.when(now - since.get() > is_crowded.select(f.word(_CROWDED_SPIN_NANOSECONDS), _SPIN_NANOSECONDS)):
                f.call("i32", "pthread_mutex_lock", _at(f, _MUTEX))
                f.atomic("add", _at(f, _SLEEPERS), 1)
                with f.when(~is_new(f.atomic_load(_at(f, _STATE)))):
                    f.call("i32", "pthread_cond_wait", _at(f, _CONDITION), _at(f, _MUTEX))
                f.call("i32", "pthread_mutex_unlock", _at(f, _MUTEX))
                spins.set(0)


def _guest(f: Function) -> None:
    """What each thread of OpenMP runs. It is given the address of `omp_get_thread_num`."""
    with f.when((me := f.call("i32", f.arguments[0]).convert("zext", "i64")) < _pool(f)[_TEAM]):
        f.call("void", "drain", me)
    f.give()


def start_thread(f: Function, function: str, argument: Register) -> Register:
    """Gives whether the system allowed it. Nothing waits for it to end."""
    handle = f.stack("i64")
    with f.when(
        has_begun := f.call("i32", "pthread_create", handle, 0, f.address_of(f"@{function}"), argument).equals(0)
    ):
        f.call("i32", "pthread_detach", handle[0])
    return has_begun


def _start(f: Function) -> None:
    pool = _pool(f)
    with f.when(pool[_STARTED].equals(0)):
        f.call("i32", "pthread_mutex_init", _at(f, _MUTEX), 0)
        f.call("i32", "pthread_cond_init", _at(f, _CONDITION), 0)
    with f.counting(pool[_STARTED] + 1, pool[THREAD_COUNT]) as number:
        # If the system refuses a thread, the others take its chunks.
        start_thread(f, "worker", number)
        pool[_STARTED] = number
    f.give()


def _fork(f: Function) -> None:
    """Run `task(captured, frame, first, last)` over 0..extent, and give the status of the call."""
    task, captured, call, extent, work, may_poll, taper = f.arguments
    pool = _pool(f)
    with f.when(work < LEAST_SHARED_WORK):
        f.give(f.call("i64", task, captured, call, 0, extent))
    grain = (extent // (work // _WORK_PER_CHUNK + 1)).maximum(1)
    is_borrowed = pool[BORROWER].equals(call[frame.CALLER])
    team = (
        is_borrowed.select(pool[BORROWED_COUNT], pool[THREAD_COUNT])
        .minimum(extent)
        .minimum(work // (LEAST_SHARED_WORK // 2))
    )
    is_long = (work > frame.POLL_INTERVAL) & may_poll.differs(0)
    with f.when((team > 1) & pool[SOLOISTS].equals(0)), f.when(f.swap_if(_at(f, _BUSY), 0, 1)):
        share = (extent + team - 1) // team
        with f.counting(0, team) as owner:
            pool[owner * _CURSOR_SPACING + _CURSORS] = owner * share
        even = (share + (share + grain - 1) // grain - 1) // ((share + grain - 1) // grain)
        pool[_TASK], pool[_CAPTURED], pool[_FRAME], pool[_EXTENT], pool[_TEAM] = task, captured, call, extent, team
        # A negative grain tells the caller's thread to poll between chunks.
        pool[_GRAIN], pool[_TAPER] = is_long.select(f.word(0) - even, even), taper
        with f.when(is_borrowed & pool[OPENMP_PARALLEL].differs(0)):
            # A team of another size would make OpenMP end or start threads. So some may have nothing to do.
            f.call("void", pool[OPENMP_PARALLEL], f.address_of("@guest"), pool[OPENMP_NUMBER], 0, 0)
            f.atomic_store(_at(f, _BUSY), 0)
            f.give(_status(f, call))
        with f.when(pool[_STARTED] + 1 < team):
            f.call("void", "start_workers")
        f.atomic("add", _at(f, _STATE), _REGION + _OPEN)
        with f.when(f.atomic_load(_at(f, _SLEEPERS)) > 0):
            f.call("i32", "pthread_mutex_lock", _at(f, _MUTEX))
            f.atomic_store(_at(f, _SLEEPERS), 0)
            f.call("i32", "pthread_cond_broadcast", _at(f, _CONDITION))
            f.call("i32", "pthread_mutex_unlock", _at(f, _MUTEX))
        f.call("void", "drain", 0)
        f.atomic("sub", _at(f, _STATE), _OPEN)
        _await_workers(f, call, may_poll)
        f.atomic_store(_at(f, _BUSY), 0)
        f.give(_status(f, call))
    done = Variable(f, "i64", 0)
    with f.loop() as chunks:
        first = done.get()
        chunks.exit_if((first >= extent) | _status(f, call).differs(0))
        with f.when(is_long):
            f.call("i64", "thalweg_poll", call)
        done.set((first + (extent >> taper).maximum(grain)).minimum(extent))
        f.call("i64", task, captured, call, first, done.get())
    f.give(_status(f, call))


def _await_workers(f: Function, call: Register, may_poll: Register) -> None:
    spins = Variable(f, "i64", 0)
    with f.loop() as waiting:
        waiting.exit_if((f.atomic_load(_at(f, _STATE)) & (_OPEN - 1)).equals(0))
        f.call("void", "pause_briefly")
        spins.set(spins.get() + 1)
        with f.when((spins.get() & (_PAUSES_PER_YIELD - 1)).equals(0)):
            f.call("i32", "sched_yield")
            with f.when((spins.get() > 16 * _PAUSES_PER_YIELD) & may_poll.differs(0)):
                f.call("i64", "thalweg_poll", call)


def take_gil(f: Function, call: Register, for_a_turn: bool = False) -> None:
    """On the caller's thread, unless it has it. It stays held until the next poll, or the first after the turn."""
    with f.when((state := call[frame.THREAD_STATE]).differs(0), rarely=True):
        f.call("void", "PyEval_RestoreThread", state)
        call[frame.THREAD_STATE] = 0
        if for_a_turn:
            call[frame.TURN_ENDS] = read_clock(f) + _TURN_NANOSECONDS
