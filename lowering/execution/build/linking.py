"""Linking host objects: into an executable, or into a shared object that calls the offloading layer."""

import os
import shutil
from collections.abc import Sequence

from lowering.abi import offload_library
from lowering.drivers.flang import toolchain
from lowering.drivers.flang.program import link_command
from lowering.execution.build.host import MAIN_WITHOUT_STATUS, HostObject, compile_glue
from lowering.execution.libomp import find_libomp
from lowering.execution.offload.stubs import stubs_ir
from lowering.execution.offload.symbols import signatures
from lowering.support.diagnostics import LoweringError, file_error
from lowering.support.files import read_input, write_output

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


class Linker:
    """Links one program's objects in `folder`. `arguments` are the user's for Flang."""

    def __init__(self, objects: Sequence[HostObject], folder: str, arguments: Sequence[str] = ()) -> None:
        self._name, self._folder, self._arguments = objects[0].source, folder, arguments
        defined = {name for each in objects for name in each.names.defined}
        self._undefined = {name for each in objects for name in each.names.undefined} - defined
        if defined.isdisjoint(("main", MAIN_WITHOUT_STATUS)):
            raise file_error(
                self._name, "there is nothing to run: this has no main program, nor a function 'main'"
            )
        self._objects = [self._write(f"program{index}.o", each) for index, each in enumerate(objects)]
        if MAIN_WITHOUT_STATUS in defined:
            self._objects.append(self._write("main.o", compile_glue(_MAIN)))

    @property
    def needs_offloading_layer(self) -> bool:
        return any(s.name in self._undefined for s in signatures() if s not in _ALSO_IN_LIBOMP)

    def link_executable(self) -> str:
        return self._link("program", self._objects)

    def link_shared(self) -> bytes:
        stubs = self._write("stubs.o", compile_glue(stubs_ir()))
        # Python's process has symbols of its own, `main` for one, which must not replace the program's.
        options = ["-shared", "-Wl,-Bsymbolic,--no-undefined,--as-needed"]
        return read_input(self._link("linked.so", [*options, *self._objects, stubs]))

    def _link(self, output: str, inputs: Sequence[str]) -> str:
        path = os.path.join(self._folder, output)
        driver = next(filter(None, map(shutil.which, _C_DRIVERS)), None)
        if any(name.startswith(_FORTRAN_RUNTIME_PREFIXES) for name in self._undefined):
            command = link_command(inputs, path, self._arguments)
        elif driver:
            libomp = find_libomp()
            libraries = [argument for argument in self._arguments if argument.startswith(_LINK_OPTIONS)]
            libraries += [libomp, "-Xlinker", f"-rpath={os.path.dirname(libomp)}", "-lm", "-pthread"]
            if any(name.startswith("__atomic_") for name in self._undefined):
                libraries.append("-latomic")
            command = [driver, *inputs, *libraries, "-o", path]
        else:
            raise LoweringError(f"linking needs one of {', '.join(_C_DRIVERS)}: install Debian's gcc")
        if toolchain.run(command):
            raise file_error(self._name, "this program could not be linked")
        return path

    def _write(self, name: str, host: HostObject) -> str:
        write_output(path := os.path.join(self._folder, name), host.code)
        return path
