"""How a process ends."""

from lowering.abi.signature import signature

FILE_HEADER = "__ehdr_start"
"""Linkers define it in an executable or a shared library."""
LIBRARY_HANDLE = "__dso_handle"
"""A variable whose address stands for the executable or shared library that refers to it."""

AT_EXIT = signature("__cxa_atexit", "i32", "ptr ptr ptr")
"""A function, its argument, and a library's handle. glibc also passes the function the exit status."""
FLUSH = signature("fflush", "i32", "ptr")
EXIT_AT_ONCE = signature("_exit", "void", "i32")

FORTRAN_STOPS = {"_FortranAStopStatement": 1, "_FortranAStopStatementText": 2}
"""Each with the position of the argument that makes it an `error stop`."""
