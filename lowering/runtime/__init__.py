"""What runs inside kernels, written with llvmlite.ir. Nothing here needs MLIR or libLLVM."""
