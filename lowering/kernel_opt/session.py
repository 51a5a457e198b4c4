"""One run of the optimizer over one module: its kernels, the current facts, and what has been said."""

from collections.abc import Callable, Collection, Iterable

from lowering.abi.roles import INVARIANT_QUERIES
from lowering.abi.targets import gpu_target
from lowering.kernel_opt.analyses.body import Body
from lowering.kernel_opt.analyses.calls import CallReader
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.kernel_abi import KernelSite, Unrecognized, find_kernels
from lowering.kernel_opt.remarks import Id
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, Instruction, Program, Value
from lowering.support.diagnostics import SourceLocation
from lowering.support.results import Remark

Locator = Callable[[SourceLocation | None], SourceLocation | None]
"""Turns a location in the IR into one that the user knows."""


class Session:
    def __init__(self, program: Program, passes: Collection[str], locate: Locator) -> None:
        self.program, self.passes, self._locate = program, passes, locate
        found = list(find_kernels(program))
        self.kernels = [kernel for kernel in found if isinstance(kernel, KernelSite)]
        self.unrecognized = [kernel for kernel in found if isinstance(kernel, Unrecognized)]
        self.untouchable = {kernel.init.function for kernel in self.unrecognized}
        self.is_device = bool(found or gpu_target(program.module.triple))
        self.remarks: list[Remark] = []
        self.guards: dict[KernelSite, int] = {}
        self.reasons: dict[KernelSite, list[str]] = {}
        self._reader = CallReader()
        self._bodies: dict[Function, Body] = {}
        self._facts: Facts | None = None
        if self.kernels and self.facts.has_parallel_bindings:
            self._reader = CallReader(has_parallel_bindings=True)
            self.changed(*self.facts.bodies)

    @property
    def facts(self) -> Facts:
        """Settles again after `changed`. A transform takes them once, before it writes."""
        if self._facts is None:
            defined = (function for function in self.program.functions if not function.is_declaration)
            self._bodies = {f: self._bodies.get(f) or Body(f, self._reader) for f in defined}
            self._facts = Facts(dict(self._bodies), self.kernels)
        return self._facts

    def read(self, function: Function) -> Body:
        """A function as it is now."""
        return Body(function, self._reader)

    def changed(self, *functions: Function) -> None:
        self._facts = None
        for function in functions:
            self._bodies.pop(function, None)

    def erase_if_unused(self, functions: Iterable[Function]) -> None:
        """Callers must come before their callees."""
        for function in functions:
            if function.is_local and not function.users:
                self.changed(function)
                self._reader.forget(function)
                function.erase()

    def erase_unused_query(self, value: Value | None) -> None:
        callee = value.callee if isinstance(value, Instruction) and value.opcode is Opcode.CALL else None
        if isinstance(value, Instruction) and callee and callee.name in INVARIANT_QUERIES and not value.users:
            value.erase()

    def location(self, place: Instruction | KernelSite) -> SourceLocation | None:
        return self._locate(place.location or place.function.location)

    def remark(self, id: Id, place: Instruction | KernelSite, message: str) -> None:
        name = place.name if isinstance(place, KernelSite) else place.function.name
        self.remarks.append(Remark(id.value, message, name, self.location(place)))
