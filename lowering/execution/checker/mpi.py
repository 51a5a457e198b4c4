"""How much of a buffer an MPI call sends, which the program's own MPI library knows."""

import ctypes


def bytes_sent(count: int, type: int, destination: int, is_fortran: bool) -> int:
    """0 if the type has gaps, or the destination is `MPI_PROC_NULL`. Fortran's arguments are addresses."""
    if is_fortran:
        count, destination = (
            each and ctypes.c_int32.from_address(each).value for each in (count, destination)
        )
    library, size, lower, extent = ctypes.CDLL(None), ctypes.c_int32(), ctypes.c_int64(), ctypes.c_int64()
    for name, results in (("Type_size", [size]), ("Type_get_extent", [lower, extent])):
        if not (ask := getattr(library, f"pmpi_{name.lower()}_" if is_fortran else f"PMPI_{name}", None)):
            return 0
        if count > 0 and destination >= 0:
            ask(ctypes.c_void_p(type), *map(ctypes.byref, [*results, *[ctypes.c_int32()] * is_fortran]))
    return count * size.value if not lower.value and extent.value == size.value else 0
