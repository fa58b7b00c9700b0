"""Quantised products against ONNX Runtime, PyTorch and llama.cpp."""
