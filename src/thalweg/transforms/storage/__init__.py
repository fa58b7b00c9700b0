"""Change where values are kept: in smaller arrays, copies, fixed buffers or registers."""
