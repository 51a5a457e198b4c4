"""MLIR's C API, typed. No other folder holds a raw handle."""
