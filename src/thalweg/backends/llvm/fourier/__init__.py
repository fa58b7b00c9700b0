"""The native Fourier transform. It serves every length and layout, so it is compiled once for each precision."""
