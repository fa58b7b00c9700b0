"""Find parallel work in totals, scans, scatters and atomic updates."""
