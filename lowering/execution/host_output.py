"""Keeping what a Fortran program prints in order with what its kernels print."""

import ctypes
import threading
from collections.abc import Iterable

# A FLUSH statement would abort inside `print *, f()`. This helper of Flang's runtime takes no unit's lock.
FLUSH_STANDARD_UNITS = "_ZN7Fortran7runtime2io18FlushOutputOnCrashERKNS0_10TerminatorE"
_Terminator = ctypes.c_uint64 * 4


def flush_fortran_output(functions: Iterable[int], libomp: ctypes.CDLL) -> None:
    """Takes that helper of each copy of the runtime. Does nothing if another thread may be printing."""
    if threading.current_thread() is threading.main_thread() and not libomp.omp_in_parallel():
        for address in functions:
            ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)(_Terminator())
