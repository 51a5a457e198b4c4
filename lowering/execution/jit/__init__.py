"""`lowering.jit`: compiling a module into this process, and calling it with NumPy arrays."""
