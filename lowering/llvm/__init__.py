"""LLVM IR through the C API: a typed wrapper, and code generation. The only ctypes for LLVM."""
