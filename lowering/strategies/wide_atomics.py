"""Atomic accesses to types without an instruction of their own. The caller holds our lock for them."""

from collections.abc import Callable

from mlir import ir

from lowering.abi import libatomic
from lowering.abi.signature import Signature
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.helpers import weak_address

_ORDER = libatomic.SEQUENTIALLY_CONSISTENT


class LockedAccess:
    """Plain loads and stores, where all code takes the same lock."""

    def __init__(self, b: Builder) -> None:
        self.b = b

    def load(self, address: Value, type: ir.Type) -> Value:
        return self.b.load(address, type)

    def store(self, value: Value, address: Value) -> None:
        self.b.store(value, address)

    def update(self, address: Value, type: ir.Type, change: Callable[[Value], Value]) -> tuple[Value, Value]:
        """Applies a pure `change`, and gives the old value and the new."""
        old = self.load(address, type)
        self.store(new := change(old), address)
        return old, new


class LibatomicAccess(LockedAccess):
    """Code from Flang and Clang calls libatomic instead of taking our lock, so we call it too.

    The references are weak: a program that is linked without the library has no such code.
    """

    def load(self, address: Value, type: ir.Type) -> Value:
        return self.b.load(self._read(address, type), type)

    def store(self, value: Value, address: Value) -> None:
        b = self.b
        with b.if_else(self._has(libatomic.STORE), "omp.atomic.library") as otherwise:
            b.run(libatomic.STORE, b.size_of(value.type), address, b.spill(value), _ORDER)
            otherwise()
            b.store(value, address)

    def update(self, address: Value, type: ir.Type, change: Callable[[Value], Value]) -> tuple[Value, Value]:
        b, expected = self.b, self._read(address, type)
        with b.loop("omp.atomic") as attempts:
            old = b.load(expected, type)
            new = change(old)
            is_done = b.spill(b.constant(1, b.types.i1))
            with b.if_else(self._has(libatomic.COMPARE_EXCHANGE), "omp.atomic.library") as otherwise:
                operands = b.size_of(type), address, expected, b.spill(new)
                b.store(b.call(libatomic.COMPARE_EXCHANGE, *operands, _ORDER, _ORDER), is_done)
                otherwise()
                b.store(new, address)
            b.continue_if(attempts, b.compare("eq", b.load(is_done, b.types.i1), 0))
        return old, new

    def _read(self, address: Value, type: ir.Type) -> Value:
        """The address of a copy of all the variable's bytes, padding too."""
        b, copy = self.b, self.b.alloca(type)
        with b.if_else(self._has(libatomic.LOAD), "omp.atomic.library") as otherwise:
            b.run(libatomic.LOAD, b.size_of(type), address, copy, _ORDER)
            otherwise()
            b.memcpy(copy, address, b.size_of(type))
        return copy

    def _has(self, routine: Signature) -> Int:
        return self.b.compare("ne", weak_address(self.b, routine), self.b.zero())
