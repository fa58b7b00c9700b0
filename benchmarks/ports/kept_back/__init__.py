"""The ports of the programs that are kept back from tuning."""
