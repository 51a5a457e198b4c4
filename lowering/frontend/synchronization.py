"""Barriers, locks, atomics and cancellation."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import Generic, Literal, NoReturn, TypeAlias

from mlir import ir

from lowering.frontend.blocks import block
from lowering.frontend.clauses import Directive
from lowering.frontend.code import Code
from lowering.frontend.control import spelled
from lowering.frontend.errors import describe, misuse
from lowering.frontend.places import Variable
from lowering.frontend.scalars import Number, Scalar, Whole
from lowering.frontend.values import N
from lowering.mlir_ir.nodes import Op

Order: TypeAlias = Literal["relaxed", "seq_cst"]
Cancellable: TypeAlias = Literal["parallel", "for", "sections", "taskgroup"]

_ORDERS = ("relaxed", "seq_cst")
_CANCELLED_FROM = {
    "parallel": "omp.parallel",
    "for": "omp.wsloop",
    "sections": "omp.section",
    "taskgroup": "omp.task",
}


class Atomic(Generic[N]):
    """Inside `Builder.atomic`: `.value` starts as the variable's, and what it ends as is stored."""

    __slots__ = ("value",)

    def __init__(self, value: N) -> None:
        self.value = value

    def __eq__(self, other: object) -> NoReturn:
        raise misuse("this is an atomic's cell: its content is `.value`")

    __ne__, __hash__ = __eq__, object.__hash__


class Synchronization(Code):
    _held_locks: tuple[str | None, ...] = ()

    def barrier(self) -> None:
        Directive(self, "omp.barrier").create()

    def flush(self) -> None:
        Directive(self, "omp.flush").create()

    def cancel(self, construct: Cancellable, *, if_: Whole | None = None) -> None:
        """Ends the innermost construct for all its threads, if `OMP_CANCELLATION` is true."""
        self._cancelling("omp.cancel", construct).condition("if_expr", if_).create()

    def cancellation_point(self, construct: Cancellable) -> None:
        self._cancelling("omp.cancellation_point", construct).create()

    def _cancelling(self, name: str, construct: str) -> Directive:
        cursor, directive = self._cursor, Directive(self, name)
        if not isinstance(construct, str) or construct not in _CANCELLED_FROM:
            raise misuse(
                f"expected one of {', '.join(map(repr, _CANCELLED_FROM))}, not {describe(construct)}"
            )
        if [each for each in cursor.constructs if each != "omp.loop_nest"][-1:] != [
            _CANCELLED_FROM[construct]
        ]:
            raise misuse(f"this must be directly inside {spelled(_CANCELLED_FROM[construct])}")
        for scope in reversed(cursor.scopes):
            if any(cleanup.guard is not None for cleanup in scope.cleanups):
                raise misuse("cancellation would skip a `finally_`, or the release of an array")
            if scope.op and scope.op.name.startswith("omp."):
                break
        kind = "loop" if construct == "for" else construct
        return directive.attribute("cancel_directive", f"#omp<cancellationconstructtype {kind}>")

    @block
    def critical(self, name: str | None = None) -> Iterator[None]:
        """One thread at a time runs the blocks that have this name."""
        workspace, directive = self._cursor.workspace, Directive(self, "omp.critical")
        if name in self._held_locks:
            raise misuse("this waits for ever, inside a `critical` of the same name")
        if name is not None:
            if (symbol := f"critical.{name}") not in workspace.symbols:
                with workspace.defining("omp.critical.declare", symbol, {}, regions=0):
                    pass
            directive.attributes["name"] = ir.FlatSymbolRefAttr.get(symbol)
        outer, self._held_locks = self._held_locks, (*self._held_locks, name)
        try:
            with directive.region():
                yield
        finally:
            self._held_locks = outer

    @block
    def atomic(
        self, variable: Variable[N], *, capture: Variable[N] | None = None, order: Order = "relaxed"
    ) -> Iterator[Atomic[N]]:
        """Updates a variable indivisibly, as in `cell.value += 1`. `capture` receives the old value."""
        cursor, type = self._cursor, self._atomic_type(variable)
        update = Directive(self, "omp.atomic.update")
        update.groups["x"] = [variable._address(cursor)]
        outermost = Directive(self, "omp.atomic.capture") if capture is not None else update
        outermost.choice("memory_order", "memoryorderkind", order, _ORDERS)
        with ExitStack() as scopes:
            if capture is not None:
                read = self._atomic_read(variable, capture)
                scopes.enter_context(outermost.region())
                read.create()
            with update.region(type._llvm_type(cursor.types), end=None) as (old,):
                yield (cell := Atomic(unchanged := type(old, cursor)))
                if cell.value is unchanged:
                    raise misuse("this block does not assign `.value`: to read, use `b.atomic_read`")
                cursor.emit.create("omp.yield", [type._accept(cursor, cell.value)])
        _hoist_independent(update.op, outermost.op)

    def atomic_read(self, variable: Variable[N], *, order: Order = "relaxed") -> N:
        copy: Variable[N] = self.variable(self._atomic_type(variable))
        self._atomic_read(variable, copy).choice("memory_order", "memoryorderkind", order, _ORDERS).create()
        return copy.value

    def atomic_write(self, variable: Variable[N], value: Number, *, order: Order = "relaxed") -> None:
        write, type = Directive(self, "omp.atomic.write"), self._atomic_type(variable)
        write.groups = {"x": [variable._address(self._cursor)], "expr": [type._accept(self._cursor, value)]}
        write.choice("memory_order", "memoryorderkind", order, _ORDERS).create()

    def _atomic_type(self, variable: Variable[N]) -> type[N]:
        if not (isinstance(variable, Variable) and issubclass(variable.element, Scalar)):
            raise misuse(f"expected a variable of a number, such as `array.at(i)`, not {describe(variable)}")
        return variable.element

    def _atomic_read(self, variable: Variable[N], into: Variable[N]) -> Directive:
        if self._atomic_type(into) is not variable.element:
            raise misuse(f"expected {describe(variable)} to capture into, not {describe(into)}")
        read = Directive(self, "omp.atomic.read")
        read.groups = {"x": [variable._address(self._cursor)], "v": [into._address(self._cursor)]}
        read.attributes["element_type"] = ir.TypeAttr.get(variable.element._llvm_type(self._cursor.types))
        return read


def _hoist_independent(update: ir.Operation, before: ir.Operation) -> None:
    """An update may be tried many times, so what does not depend on the old value goes before it."""
    body = Op.of(update).region.entry
    dependent = set(body.arguments)
    for op in body.ops[:-1]:
        is_dependent = not dependent.isdisjoint(op.operands)
        if op.regions or (is_dependent and not op.results):
            raise misuse(
                "an atomic block only computes the new value: use `b.select`, `capture` or `critical`"
            )
        if is_dependent:
            dependent.update(op.results)
        else:
            op.move_before(Op.of(before))
