"""Linking host objects: into an executable, or into a shared object that calls the offloading layer."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress

from lowering.abi import offload_library
from lowering.abi.libomp import FORK_CALL, FORK_TEAMS
from lowering.drivers import toolchain
from lowering.drivers.jobs import plan
from lowering.drivers.sources import link_command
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
_CXX_RUNTIME_PREFIXES = ("_Z", "__cxa_", "__gxx_", "__dynamic_cast")
_LINKED_FEATURES = ("-fuse-ld=", "-fveclib=", "-fprofile-", "-ffast-math", "-fsanitize=")
_C_DRIVERS = ("cc", "gcc", "clang", "clang-22")
_LINK_OPTIONS = ("-l", "-L", "-Wl,")
_ALSO_IN_LIBOMP = (
    offload_library.GET_NUM_DEVICES,
    offload_library.GET_INITIAL_DEVICE,
    offload_library.GET_DEVICE_NUM,
)


class Linker:
    """Links one program's objects in `folder`. `arguments` are the user's for the compilers."""

    def __init__(
        self,
        name: str,
        objects: Sequence[HostObject],
        libraries: Sequence[str],
        folder: str,
        arguments: Sequence[str],
    ) -> None:
        self._name, self._folder = name, folder
        defined = {name for each in objects for name in each.names.defined}
        self._undefined = {name for each in objects for name in each.names.undefined} - defined
        self._archives = [read_input(path) for path in libraries if path.endswith(".a")]
        if defined.isdisjoint(("main", MAIN_WITHOUT_STATUS)) and not self._archives:
            raise file_error(name, "there is nothing to run: this has no main program, nor a function 'main'")
        if missing := next((path for path in libraries if not os.path.isfile(path)), None):
            raise file_error(missing, "there is no such library")
        linking = [argument for argument in arguments if argument.startswith(_LINK_OPTIONS)]
        folders = [*(each[2:] for each in linking if each.startswith("-L")), *map(os.path.dirname, libraries)]
        self._libraries = [*map(os.path.abspath, libraries), *linking]
        # The program is run at once, so it must find its libraries where the link did.
        self._libraries += (
            word for each in folders for word in ("-Xlinker", f"-rpath={os.path.abspath(each)}")
        )
        if self._needs(_CXX_RUNTIME_PREFIXES):
            self._libraries.append("-lstdc++")
        self._for_flang = [each for each in arguments if each.startswith(_LINKED_FEATURES)]
        self._may_name_archives = any(argument.startswith("-l") for argument in arguments)
        self._objects = [self._write(f"program{index}.o", each) for index, each in enumerate(objects)]
        if MAIN_WITHOUT_STATUS in defined:
            self._objects.append(self._write("main.o", compile_glue(_MAIN)))

    @property
    def needs_offloading_layer(self) -> bool:
        return any(s.name in self._undefined for s in signatures() if s not in _ALSO_IN_LIBOMP)

    @property
    def forks_only_on_the_host(self) -> bool:
        forks = not self._undefined.isdisjoint((FORK_CALL.name, FORK_TEAMS.name))
        return forks and not any(s.name in self._undefined for s in signatures())

    def link_executable(self) -> str:
        return self._link("program", self._objects)

    def link_sanitized(self) -> str:
        from lowering.drivers.sanitizer.linking import with_sanitizer

        path = os.path.join(self._folder, "program")
        if _has_flang():
            compiler, *arguments = link_command(self._objects, path, [*self._libraries, *self._for_flang])
        else:
            compiler, own = toolchain.find_clang(), ("-fopenmp", "-fsanitize=thread", "-latomic", "-o", path)
            arguments = [*self._objects, *self._libraries, *own]
        jobs = plan(compiler, arguments, self._folder).jobs
        if not jobs or toolchain.run(
            with_sanitizer(jobs[-1], compiler, self._folder, is_dry_run=False).words
        ):
            raise file_error(self._name, "this program could not be linked")
        return path

    def link_shared(self) -> str:
        stubs = self._write("stubs.o", compile_glue(stubs_ir()))
        # Python's process has symbols of its own, `main` for one, which must not replace the program's.
        options = ["-shared", "-Wl,-Bsymbolic,--no-undefined,--as-needed"]
        return self._link("linked.so", [*options, *self._objects, stubs])

    def _link(self, output: str, inputs: Sequence[str]) -> str:
        path = os.path.join(self._folder, output)
        driver = next(filter(None, map(shutil.which, _C_DRIVERS)), None)
        if self._needs(_FORTRAN_RUNTIME_PREFIXES) or (self._may_name_archives and _has_flang()):
            command = link_command(inputs, path, [*self._libraries, *self._for_flang])
        elif driver:
            libomp, libraries = find_libomp(), list(self._libraries)
            libraries += [libomp, "-Xlinker", f"-rpath={os.path.dirname(libomp)}", "-lm", "-pthread"]
            if self._needs(("__atomic_",)):
                libraries.append("-latomic")
            command = [driver, *inputs, *libraries, "-o", path]
        else:
            raise LoweringError(f"linking needs one of {', '.join(_C_DRIVERS)}: install Debian's gcc")
        if toolchain.run(command):
            raise file_error(self._name, "this program could not be linked")
        return path

    def _needs(self, prefixes: tuple[str, ...]) -> bool:
        """Whether the objects use names of a library. An archive may."""
        may_use = any(prefix.encode() in archive for prefix in prefixes for archive in self._archives)
        return may_use or any(name.startswith(prefixes) for name in self._undefined)

    def _write(self, name: str, host: HostObject) -> str:
        write_output(path := os.path.join(self._folder, name), host.code)
        return path


def _has_flang() -> bool:
    with suppress(LoweringError):
        return bool(toolchain.find_flang())
    return False
