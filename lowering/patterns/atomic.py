"""`omp.atomic.read`, `write`, `update` and `capture`.

Scalars of up to 64 bits use the hardware's atomics. Other types, complex numbers among them, are
accessed under one lock; every atomic access to a variable has the same type, so the two never mix.
"""

from contextlib import AbstractContextManager

from mlir import ir

from lowering.mlir_ir.nodes import Region
from lowering.mlir_ir.types import Value
from lowering.patterns.simple_update import simple_update
from lowering.rewrite.atomics import compare_and_swap, is_native, read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of

_LOCK = ".atomic"
# A load cannot release, nor a store acquire.
_LOAD_ORDER = {"acq_rel": "acquire", "release": "relaxed"}
_STORE_ORDER = {"acq_rel": "release", "acquire": "relaxed"}


class LowerAtomicRead(Pattern):
    op_name = "omp.atomic.read"

    def rewrite(self, op: Construct, b: Builder) -> None:
        (source,), (target,), type, order = (
            op.values("x"),
            op.values("v"),
            op.type("element_type"),
            _order(op),
        )
        if is_native(b, type):
            value = b.atomic_load(source, type, _LOAD_ORDER.get(order, order))
        else:
            with _locked(b):
                value = runtime_of(b).wide_atomics().load(source, type)
        b.store(value, target)


class LowerAtomicWrite(Pattern):
    op_name = "omp.atomic.write"

    def rewrite(self, op: Construct, b: Builder) -> None:
        (target,), (value,), order = op.values("x"), op.values("expr"), _order(op)
        if is_native(b, value.type):
            b.atomic_store(value, target, _STORE_ORDER.get(order, order))
        else:
            with _locked(b):
                runtime_of(b).wide_atomics().store(value, target)


class LowerAtomicUpdate(Pattern):
    op_name = "omp.atomic.update"

    def rewrite(self, op: Construct, b: Builder) -> None:
        _update(b, op, _order(op))


class LowerAtomicCapture(Pattern):
    """One atomic change, whose old or new value is kept according to the order of the two operations."""

    op_name = "omp.atomic.capture"

    def rewrite(self, op: Construct, b: Builder) -> None:
        first, second = map(Construct, op.region.ops[:2])
        read, change = (first, second) if first.name == "omp.atomic.read" else (second, first)
        old, new = (_update if change.name == "omp.atomic.update" else _exchange)(b, change, _order(op))
        if read.type("element_type") != old.type:
            raise read.error(f"the variable is read as {read.type('element_type')} and changed as {old.type}")
        b.store(old if read is first else new, *read.values("v"))


def _order(op: Construct) -> str:
    op.accept("hint", "atomic_control")  # Both only allow faster code than this.
    return op.enum("memory_order") or "relaxed"


def _locked(b: Builder) -> AbstractContextManager[None]:
    return runtime_of(b).critical(_LOCK)


def _update(b: Builder, op: Construct, order: str) -> tuple[Value, Value]:
    """Gives the old value and the new."""
    (address,), region = op.values("x"), op.region
    type = region.arguments[0].type
    if not is_native(b, type):
        with _locked(b):
            return runtime_of(b).wide_atomics().update(address, type, lambda old: _apply(b, region, old))
    if update := simple_update(region):
        old = read_modify_write(b, update.operation, address, update.operand, order)
        return old, _apply(b, region, old)
    return compare_and_swap(b, address, type, lambda old: _apply(b, region, old), order)


def _apply(b: Builder, region: Region, old: Value) -> Value:
    return b.inline(region, old, name="omp.atomic.region")[0]


def _exchange(b: Builder, op: Construct, order: str) -> tuple[Value, Value]:
    (address,), (new,) = op.values("x"), op.values("expr")
    type: ir.Type = new.type
    if is_native(b, type):
        return b.from_bits(read_modify_write(b, "xchg", address, b.to_bits(new), order), type), new
    with _locked(b):
        return runtime_of(b).wide_atomics().update(address, type, lambda _: new)
