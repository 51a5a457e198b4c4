"""The operations that take part in reductions."""

from collections.abc import Iterator
from typing import NamedTuple

from lowering.drivers.flang.repairs.editing.module import Op, Value

ALLOC, INIT, COMBINER, ATOMIC, CLEANUP, DATA_POINTER = range(6)
"""The regions of an `omp.declare_reduction`."""

REDUCING = (
    *("omp.parallel", "omp.teams", "omp.wsloop", "omp.simd", "omp.loop", "omp.sections"),
    *("omp.task", "omp.taskloop", "omp.taskgroup"),
)


class Item(NamedTuple):
    op: Op
    clause: str
    position: int
    variable: Value
    declaration: Op

    def use(self, declaration: Op) -> None:
        names = self.op.symbols(f"{self.clause}_syms")
        names[self.position] = declaration.text("sym_name") or ""
        self.op.set_symbols(f"{self.clause}_syms", names)


def items_of(op: Op) -> Iterator[Item]:
    for clause in ("reduction", "in_reduction", "task_reduction"):
        for position, name in enumerate(op.symbols(f"{clause}_syms")):
            yield Item(op, clause, position, op.group(f"{clause}_vars")[position], op.module.symbols[name])


def users_of(declaration: Op) -> list[Op]:
    constructs = declaration.module.in_order(*REDUCING)
    return [op for op in constructs if any(item.declaration == declaration for item in items_of(op))]
