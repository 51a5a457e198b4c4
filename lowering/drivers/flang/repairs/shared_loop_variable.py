"""Flang shares a sequential loop's variable in `teams` and `teams loop`, and an implied loop's everywhere.

OpenMP makes it private. A `shared` clause leaves no trace in the module, and is read from the parse tree.
"""

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.tasks import TASKS, first_inside
from lowering.drivers.flang.repairs.editing.variables import fortran_name, redeclare_inside, storage_of
from lowering.drivers.flang.repairs.stage import Repair, Stage

_SCOPES = (*TASKS, "omp.parallel", "omp.teams")


def _make_private(construct: Op) -> bool:
    counters = (
        store.operands[1].defined_by("hlfir.declare")
        for store in construct.nested("fir.store")
        if _starts_loop(store) and next(op for op in store.ancestors if op.name in _SCOPES) == construct
    )
    outside = (op for op in dict.fromkeys(counters) if op and not op.is_inside(construct))
    variables = [op for op in outside if not _stays_shared(op, construct)]
    for variable in variables:
        b = Builder.before(first_inside(construct))
        redeclare_inside(b, variable, b.alloca(variable.result.type.inner), construct)
    return bool(variables)


def _starts_loop(store: Op) -> bool:
    """A loop with a jump in it is made of branches, and keeps its count of trips in a nameless slot."""
    value = store.operands[0]
    if conversion := value.defined_by("fir.convert"):
        value = conversion.operands[0]
    if store.parent.name == "fir.do_loop":
        return value in store.parent.body.arguments
    if not (store.next and store.next.name == "cf.br"):
        return False
    *_, before, _, _ = store, *store.block.ops
    return (
        before != store and before.name == "fir.store" and bool(before.operands[1].defined_by("fir.alloca"))
    )


def _stays_shared(variable: Op, construct: Op) -> bool:
    word, name = construct.name.removeprefix("omp."), fortran_name(variable)

    def is_peer(directive: Directive) -> bool:
        return word in directive.words and (word != "parallel" or "distribute" not in directive.words)

    def lists_it(directive: Directive) -> bool:
        return is_peer(directive) and any(name in clause.variables for clause in directive.named("Shared"))

    if storage_of(variable).defined_by("omp.threadprivate"):
        return True
    peers = [op for op in construct.module.in_order(construct.name) if op.attribute("omp.composite") is None]
    may_be_listed = construct in peers and any(map(lists_it, construct.module.directives))
    return may_be_listed and lists_it(directive_of(construct, peers, is_peer))


REPAIR = Repair(Stage.HLFIR, _SCOPES, _make_private)
