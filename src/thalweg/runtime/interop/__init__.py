"""Meet other libraries without importing them: DLPack, ctypes, cffi and Dynamo."""
