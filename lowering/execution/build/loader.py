"""Bringing objects into this process."""

import ctypes
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from llvmlite import binding

from lowering.execution.build.elf import read_names
from lowering.support.diagnostics import LoweringError


class Loader:
    """Loaded code lives until `close`. LLVM's older linker, chosen `for_debugger`, tells gdb of it."""

    def __init__(self, *, for_debugger: bool = False) -> None:
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        self._jit = binding.create_lljit_compiler(use_jit_link=not for_debugger, suppress_errors=True)
        self._libraries: list[Any] = []

    def load(self, code: bytes, imports: Mapping[str, int], exports: Iterable[str]) -> dict[str, int]:
        """The addresses of `exports`. What `imports` lacks is looked for in the process."""
        builder = binding.JITLibraryBuilder().add_object_img(code).add_current_process()
        for name, address in {**_helpers(read_names(code, "the code").undefined), **imports}.items():
            builder.import_symbol(name, address)
        for name in (exports := list(exports)):
            builder.export_symbol(name)
        try:
            library = builder.link(self._jit, f"library{len(self._libraries)}")
        except RuntimeError as error:
            raise LoweringError(f"the code cannot be loaded: {error}") from None
        self._libraries.append(library)
        return {name: library[name] for name in exports}

    def close(self) -> None:
        while self._libraries:
            self._libraries.pop().close()
        self._jit.close()


def addresses_in(library: ctypes.CDLL, names: Iterable[str]) -> dict[str, int]:
    """Of those `names` that the library has."""
    found = {}
    for name in names:
        with suppress(AttributeError):
            found[name] = ctypes.cast(library[name], ctypes.c_void_p).value or 0
    return found


def _helpers(names: Iterable[str]) -> dict[str, int]:
    """What LLVM's back end calls where the processor lacks an instruction, as for 128-bit division."""
    with suppress(OSError):
        return addresses_in(ctypes.CDLL("libgcc_s.so.1"), (name for name in names if name.startswith("__")))
    return {}
