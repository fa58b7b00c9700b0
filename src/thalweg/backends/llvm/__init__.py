"""Native code through LLVM: kernels, and the memory pool, thread pool and call entry that they share."""
