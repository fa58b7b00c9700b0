"""Totals, extremes, scans and statistics."""
