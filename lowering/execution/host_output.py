"""Keeping what a Fortran program prints in order with what its kernels print."""

import ctypes
import threading

# A FLUSH statement would abort inside `print *, f()`. This helper of Flang's runtime takes no unit's lock.
_FLUSH_STANDARD_UNITS = "_ZN7Fortran7runtime2io18FlushOutputOnCrashERKNS0_10TerminatorE"
_Terminator = ctypes.c_uint64 * 4


def flush_fortran_output(program: ctypes.CDLL, libomp: ctypes.CDLL) -> None:
    """Does nothing where another host thread may be printing, which has no order to keep either."""
    flush = getattr(program, _FLUSH_STANDARD_UNITS, None)
    if flush and threading.current_thread() is threading.main_thread() and not libomp.omp_in_parallel():
        flush(_Terminator())
