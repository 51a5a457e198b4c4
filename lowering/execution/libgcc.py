"""The helpers that LLVM's back end calls for what the processor lacks, such as 128-bit division."""

import ctypes
from contextlib import suppress


def expose_libgcc() -> None:
    """Lets code that is loaded into this process find them. A linker would add them by itself."""
    with suppress(OSError):
        ctypes.CDLL("libgcc_s.so.1", ctypes.RTLD_GLOBAL)
