"""The filters of `scipy.signal`."""
