"""What a CPU or a GPU needs of a module as a whole, before and after the patterns."""

from mlir import ir

from lowering.abi import offload
from lowering.abi.common import FORTRAN_MAIN
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.recursion import CallGraph, calls_unknown_code
from lowering.rewrite.references import symbols_named
from lowering.rewrite.unit import Unit
from lowering.strategies.device_flags import Flags
from lowering.strategies.globalization import globalize
from lowering.strategies.hidden_helpers import wait_in_main_program
from lowering.strategies.host_locks import redirect_locks
from lowering.strategies.host_queries import redirect_queries


class Cpu:
    """The host, or a device that is another processor of the same kind."""

    has_vector_units = True
    has_allocators = True

    def __init__(self, unit: Unit) -> None:
        self.unit = unit

    def prepare(self) -> None:
        unit = self.unit
        CallGraph.record(unit)
        redirect_queries(unit)
        redirect_locks(unit)
        has_openmp = "omp.version" in unit.module.attributes and not unit.target.is_device
        if has_openmp and FORTRAN_MAIN in unit.symbols and calls_unknown_code(unit):
            wait_in_main_program(unit)  # Another file may leave a `target nowait` running.

    def finish(self) -> None:
        if self.unit.target.is_device:
            self._deny_being_the_host()
            self._make_bindings_optional()

    def _deny_being_the_host(self) -> None:
        """A CPU device shares the host's libomp, which would answer for the host."""
        unit, query, functions = self.unit, offload.IS_INITIAL_DEVICE, self.unit.functions()
        for function in filter(None, map(functions.get, (query.name, f"{query.name}_"))):
            if not function.region and function.type("function_type") == unit.types.of_function(query):
                unit.set_linkage(function, "internal")
                # With -g, the location holds the debug info of a declaration, which no definition may have.
                function.operation.location = location = ir.Location.unknown(unit.context)
                b = Emitter(
                    unit.types, ir.InsertionPoint(function.operation.regions[0].blocks.append()), location
                )
                b.create("llvm.return", (b.constant(0, unit.types.i32),))

    def _make_bindings_optional(self) -> None:
        """A procedure of another file that only a table names may exist for the host alone."""
        functions = self.unit.functions()
        used = {name for function in functions.values() for name in symbols_named(function.nested())}
        for name, function in functions.items():
            if name not in used and not function.region:
                self.unit.set_linkage(function, "extern_weak")


class Gpu:
    has_vector_units = False
    has_allocators = False
    """Every allocator gives ordinary memory, so storage stays where it is."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit

    def prepare(self) -> None:
        """The launch sets up all that a kernel needs."""

    def finish(self) -> None:
        self._refuse_extended_reals()
        globalize(self.unit)
        Flags.of(self.unit).publish(self.unit)

    def _refuse_extended_reals(self) -> None:
        """A host module may have x86's 80-bit reals, on which LLVM aborts when it makes code for a GPU."""
        extended = self.unit.types.parse("f80")
        for function in self.unit.functions().values():
            for op in function.nested():
                if op.takes(extended):
                    raise op.error("a GPU has no 80-bit reals, such as real(10): use real(8)")


def platform_of(unit: Unit) -> Cpu | Gpu:
    return Gpu(unit) if unit.target.is_gpu else Cpu(unit)
