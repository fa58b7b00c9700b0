"""Whole PyTorch models against eager mode, Inductor and ONNX Runtime."""
