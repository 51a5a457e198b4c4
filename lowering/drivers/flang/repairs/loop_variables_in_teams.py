"""Flang lets the teams of a league, and the threads of a `teams loop`, share a sequential loop's variable.

OpenMP makes it private. A `shared` clause leaves no trace in the module, and is read from the parse tree.
"""

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.tasks import TASKS
from lowering.drivers.flang.repairs.editing.variables import fortran_name, redeclare_inside
from lowering.drivers.flang.repairs.stage import Repair, Stage

_SCOPES = (*TASKS, "omp.parallel", "omp.teams")


def _make_private(construct: Op) -> bool:
    if construct.name == "omp.parallel" and construct.attribute("omp.composite") is None:
        return False
    counters = (
        store.operands[1].defined_by("hlfir.declare")
        for store in construct.nested("fir.store")
        if _starts_loop(store) and next(op for op in store.ancestors if op.name in _SCOPES) == construct
    )
    outside = (op for op in dict.fromkeys(counters) if op and not op.is_inside(construct))
    variables = [op for op in outside if not _is_listed_as_shared(fortran_name(op), construct)]
    for variable in variables:
        b = Builder.before(construct.body.first)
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


def _is_listed_as_shared(name: str, construct: Op) -> bool:
    def lists_it(directive: Directive) -> bool:
        return "teams" in directive.words and any(
            name in each.variables for each in directive.named("Shared")
        )

    module = construct.module
    if construct.name != "omp.teams" or not any(map(lists_it, module.directives)):
        return False
    return lists_it(directive_of(construct, module.in_order("omp.teams"), lambda each: "teams" in each.words))


REPAIR = Repair(Stage.HLFIR, ("omp.teams", "omp.parallel"), _make_private)
