"""How CUDA, HIP and OpenCL C say the few things in which they differ."""

from typing import NamedTuple


class Dialect(NamedTuple):
    """The templates take the fields that they name. Generated code has its own short names for the number types."""

    preamble: str
    # The signed integers of 8 and of 64 bits.
    char: str
    long: str
    kernel: str
    function: str
    restrict: str
    device_space: str
    shared_space: str
    declare_shared: str
    # An array's parameters, and the statement that makes a pointer of them.
    array: tuple[str, str]
    item: str
    group: str
    barrier: str
    # The bodies of the primitives, by name. `kernels.py` has their signatures.
    primitives: dict[str, str]
    swap_if: dict[str, str]
    # The updates that one instruction makes atomic, by operator and type. After an `else` comes the general way.
    atomics: dict[tuple[str, str], str]
    # A vector's type, a lane of one, a load and a store.
    vector: tuple[str, str, str, str]


def _on_integers(functions: str, *words: str) -> dict[tuple[str, str], str]:
    """Only the extremes tell signed numbers from unsigned ones."""
    operators = "add bitwise_and bitwise_or bitwise_xor minimum maximum".split()
    return {
        (operator, type): f"{{before}} = {function}(({{space}}{taken}*){{p}}, ({taken}){{a}});"
        for operator, function in zip(operators, functions.split(), strict=False)
        for word in words
        for type in (word, word.replace("u", "i"))
        for taken in [type if operator.endswith("imum") else word]
    }


_LANES = """template <class T, int N> struct alignas(sizeof(T) * N) Lanes { T at[N]; };
template <class T, int N> __device__ inline Lanes<T, N> load_lanes(const T* p) {
  if ((unsigned long long)p % sizeof(Lanes<T, N>) == 0) return *(const Lanes<T, N>*)p;
  Lanes<T, N> v;
  for (int k = 0; k < N; k++) v.at[k] = p[k];
  return v;
}
template <class T, int N> __device__ inline void store_lanes(T* p, Lanes<T, N> v) {
  if ((unsigned long long)p % sizeof(Lanes<T, N>) == 0) *(Lanes<T, N>*)p = v;
  else for (int k = 0; k < N; k++) p[k] = v.at[k];
}"""

CUDA = Dialect(
    preamble=f"typedef bool flag;\n{_LANES}",
    char="signed char",
    long="long long",
    kernel='extern "C" __global__ void __launch_bounds__({items}) {name}',
    function="__device__ inline",
    restrict="__restrict__",
    device_space="",
    shared_space="",
    declare_shared="__shared__",
    array=("char* {restrict} {name}", ""),
    item="threadIdx.x",
    group="blockIdx.x",
    barrier="__syncthreads();",
    primitives={
        "f32_of_bits": "return __uint_as_float(a);",
        "bits_of_f32": "return __float_as_uint(a);",
        "f64_of_bits": "return __longlong_as_double((i64)a);",
        "bits_of_f64": "return (u64)__double_as_longlong(a);",
        "widen_half": 'f32 r; asm("cvt.f32.f16 %0, %1;" : "=f"(r) : "h"(a)); return r;',
        "round_to_half": 'u16 r; asm("cvt.rn.f16.f32 %0, %1;" : "=h"(r) : "f"(a)); return r;',
        "high_product": "return __mul64hi(a, b);",
        "dot4": "return __dp4a(a, b, c);",
    },
    swap_if={word: f"atomicCAS(({word}*){{p}}, {{a}}, {{b}})" for word in ("u32", "u64")},
    # The instruction for float32 flushes subnormal numbers, so it is kept for terms that they would not change.
    atomics=_on_integers("atomicAdd atomicAnd atomicOr atomicXor atomicMin atomicMax", "u32", "u64")
    | {
        ("add", "f32"): "if (fabs({a}) > 0x1p-100f) {before} = atomicAdd((float*){p}, {a}); else",
        ("add", "f64"): "{before} = atomicAdd((double*){p}, {a});",
    },
    vector=(
        "Lanes<{name}, {lanes}>",
        "{vector}.at[{lane}]",
        "load_lanes<{name}, {lanes}>({p})",
        "store_lanes({p}, {vector});",
    ),
)

HIP = CUDA._replace(
    preamble=f"#include <hip/hip_runtime.h>\n#pragma clang fp contract(off)\n{CUDA.preamble}",
    primitives=CUDA.primitives
    | {
        "widen_half": "return (f32)__builtin_bit_cast(_Float16, a);",
        "round_to_half": "return __builtin_bit_cast(u16, (_Float16)a);",
        "dot4": "for (int k = 0; k < 32; k += 8) c = (u32)c + (i8)(a >> k) * (i8)(b >> k); return c;",
    },
)

OPENCL = Dialect(
    preamble="#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
    "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n"
    "#pragma OPENCL FP_CONTRACT OFF\n"
    # PoCL would optimise the tests of a plain flag back into the branches around barriers that it gets wrong.
    "#ifdef POCL_DEVICE_ADDRESS_BITS\ntypedef volatile bool flag;\n#else\ntypedef bool flag;\n#endif",
    char="char",
    long="long",
    kernel="__kernel __attribute__((reqd_work_group_size({items}, 1, 1))) void {name}",
    function="static inline",
    restrict="restrict",
    device_space="__global ",
    shared_space="__local ",
    declare_shared="__local",
    array=("__global char* {restrict} {name}, i64 {name}_offset", "{name} += {name}_offset;"),
    item="get_local_id(0)",
    group="get_group_id(0)",
    barrier="barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);",
    primitives={
        "f32_of_bits": "return as_float(a);",
        "bits_of_f32": "return as_uint(a);",
        "f64_of_bits": "return as_double(a);",
        "bits_of_f64": "return as_ulong(a);",
        "widen_half": "return vload_half(0, (const half*)&a);",
        "round_to_half": "u16 r; vstore_half_rte(a, 0, (half*)&r); return r;",
        "high_product": "return mul_hi(a, b);",
        "dot4": HIP.primitives["dot4"],
    },
    swap_if={
        "u32": "atomic_cmpxchg(({space}u32*){p}, {a}, {b})",
        "u64": "atom_cmpxchg(({space}u64*){p}, {a}, {b})",
    },
    atomics=_on_integers("atomic_add atomic_and atomic_or atomic_xor atomic_min atomic_max", "u32")
    | _on_integers("atom_add", "u64"),
    vector=("{native}{lanes}", "{vector}.s{lane:x}", "vload{lanes}(0, {p})", "vstore{lanes}({vector}, 0, {p});"),
)

DIALECTS = {"cuda": CUDA, "hip": HIP, "opencl": OPENCL}
