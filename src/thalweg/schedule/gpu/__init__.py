"""What pays on a GPU: where the parallel work is, how items share it, and what stays on the host."""
