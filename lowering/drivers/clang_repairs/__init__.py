"""Faults of Clang 22's OpenMP code that we mend in the preprocessed source, where a directive is one line.

In the IR, a launch and all of its kernel would have to change.
"""
