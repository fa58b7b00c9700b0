"""Time thalweg beside its peers and beside this machine's limits: `python -m benchmarks --help`."""
