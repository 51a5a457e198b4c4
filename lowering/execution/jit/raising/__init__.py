"""Errors in compiled code, which reach the caller as Python exceptions.

`checks` marks where code may fail, `unwinding` makes it leave from there, and `state` is how threads,
devices and Python learn of it.
"""
