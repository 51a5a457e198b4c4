"""The native half of the virtual GPU, written with llvmlite.ir: scheduler, memory and checker.

It runs as a coroutine of Python. `run` returns an `Event` when it needs help, and goes on when called again.
"""
