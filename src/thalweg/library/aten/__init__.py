"""PyTorch's ATen operators, in the compiler's input language. Nothing here imports PyTorch."""
