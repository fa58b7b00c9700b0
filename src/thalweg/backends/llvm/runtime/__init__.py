"""The native code around kernels: the call entry, and the pools of threads and memory."""
