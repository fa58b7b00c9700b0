"""GPUs: kernels in a dialect of C, the native code that launches them, and the drivers under that."""
