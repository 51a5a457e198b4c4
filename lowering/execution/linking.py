"""Linking a host object: into an executable, or into a shared object that calls the offloading layer."""

import os
import shutil
from collections.abc import Sequence

from lowering.abi import offload_library
from lowering.abi.offload import ENTRY_SECTION
from lowering.drivers.flang import toolchain
from lowering.drivers.flang.program import link_command
from lowering.execution.elf import read_names
from lowering.execution.libomp import find_libomp
from lowering.execution.offload.stubs import stubs_ir
from lowering.execution.offload.symbols import signatures
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.files import read_input, write_output

MAIN_WITHOUT_STATUS = "omp_lowering_main"
"""The name for a `main` that returns nothing, which would otherwise exit with what a register holds."""

_MAIN = f"""
declare void @{MAIN_WITHOUT_STATUS}(i32, ptr)
define i32 @main(i32 %count, ptr %arguments) {{
  call void @{MAIN_WITHOUT_STATUS}(i32 %count, ptr %arguments)
  ret i32 0
}}"""
_FORTRAN_RUNTIME_PREFIXES = ("_Fortran", "_QM", "CFI_")
_C_DRIVERS = ("cc", "gcc", "clang", "clang-22")
_LINK_OPTIONS = ("-l", "-L", "-Wl,")
_ALSO_IN_LIBOMP = (
    offload_library.GET_NUM_DEVICES,
    offload_library.GET_INITIAL_DEVICE,
    offload_library.GET_DEVICE_NUM,
)


class HostObject:
    """A program's host code in `folder`. `name` is its source, and `arguments` are the user's for Flang."""

    def __init__(self, code: bytes, name: str, folder: str, arguments: Sequence[str] = ()) -> None:
        self._names = read_names(code, name)
        self._name, self._folder, self._arguments = name, folder, arguments
        if self._names.defined.isdisjoint(("main", MAIN_WITHOUT_STATUS)):
            problem = "there is nothing to run: this has no main program, nor a function 'main'"
            raise LoweringError(Diagnostic(problem, SourceLocation(name)))
        self.has_offload_entries = ENTRY_SECTION in self._names.sections
        self._objects = [self._write("program.o", code)]
        if MAIN_WITHOUT_STATUS in self._names.defined:
            self._objects.append(self._compile("main.o", _MAIN))

    @property
    def needs_offloading_layer(self) -> bool:
        return any(s.name in self._names.undefined for s in signatures() if s not in _ALSO_IN_LIBOMP)

    def link_executable(self) -> str:
        return self._link("program", self._objects)

    def link_shared(self) -> bytes:
        stubs = self._compile("stubs.o", stubs_ir())
        # Python's process has symbols of its own, `main` for one, which must not replace the program's.
        options = ["-shared", "-Wl,-Bsymbolic,--no-undefined,--as-needed"]
        return read_input(self._link("linked.so", [*options, *self._objects, stubs]))

    def _link(self, output: str, inputs: Sequence[str]) -> str:
        path = os.path.join(self._folder, output)
        driver = next(filter(None, map(shutil.which, _C_DRIVERS)), None)
        if any(name.startswith(_FORTRAN_RUNTIME_PREFIXES) for name in self._names.undefined):
            command = link_command(inputs, path, self._arguments)
        elif driver:
            libomp = find_libomp()
            libraries = [argument for argument in self._arguments if argument.startswith(_LINK_OPTIONS)]
            libraries += [libomp, "-Xlinker", f"-rpath={os.path.dirname(libomp)}", "-lm", "-pthread"]
            if any(name.startswith("__atomic_") for name in self._names.undefined):
                libraries.append("-latomic")
            command = [driver, *inputs, *libraries, "-o", path]
        else:
            raise LoweringError(f"linking needs one of {', '.join(_C_DRIVERS)}: install Debian's gcc")
        if toolchain.run(command):
            raise LoweringError(Diagnostic("this program could not be linked", SourceLocation(self._name)))
        return path

    def _compile(self, name: str, llvm_ir: str) -> str:
        with Module.parse(llvm_ir) as module:
            return self._write(name, codegen.emit_object(module, 0))

    def _write(self, name: str, data: bytes) -> str:
        write_output(path := os.path.join(self._folder, name), data)
        return path
