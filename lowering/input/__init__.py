"""MLIR as it is given to us: reading it, and bringing its other dialects to the llvm dialect."""
