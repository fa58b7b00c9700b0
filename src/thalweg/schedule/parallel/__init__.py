"""Choose what threads and vector lanes share."""
