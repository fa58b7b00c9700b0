"""Choose what is computed where it is read, and which loops are merged."""
