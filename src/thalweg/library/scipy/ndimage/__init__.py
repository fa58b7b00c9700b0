"""The filters and the interpolation of `scipy.ndimage`."""
