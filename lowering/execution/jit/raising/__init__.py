"""Errors in compiled code, which reach the caller as Python exceptions.

`marks`, `checks`, `large_arrays` and `recursion` find where code may fail, and `interrupts` where it should
look for Ctrl-C. `unwinding` makes it leave from there, through the `cleanups` on its way. `state` is how
threads, devices and Python learn of it.
"""
