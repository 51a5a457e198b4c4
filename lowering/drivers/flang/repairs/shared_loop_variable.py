"""Flang does not make a sequential loop's variable private in the innermost `parallel`, `teams` or task.

It shares that in `teams` and `teams loop`, and an implied loop's everywhere. For a loop inside `single`,
`critical` and the like it makes a further copy, which the code after that construct does not see.
A `shared` clause leaves no trace in the module, and is read from the parse tree.
"""

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.tasks import TASKS, copied_variables, first_inside
from lowering.drivers.flang.repairs.editing.variables import (
    fortran_name,
    redeclare_inside,
    storage_of,
    unique_name,
    visible_declaration,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage

_SCOPES = (*TASKS, "omp.parallel", "omp.teams")


def _make_private(construct: Op) -> bool:
    stores = [
        store
        for store in construct.nested("fir.store")
        if _starts_loop(store) and next(op for op in store.ancestors if op.name in _SCOPES) == construct
    ]
    is_changed = _merge_copies(construct, stores)
    counters = dict.fromkeys(store.operands[1].defined_by("hlfir.declare") for store in stores)
    for variable in counters:
        if variable and not variable.is_inside(construct) and not _stays_shared(variable, construct):
            b, is_changed = Builder.before(first_inside(construct)), True
            redeclare_inside(b, variable, b.alloca(variable.result.type.inner), construct)
    return is_changed


def _merge_copies(construct: Op, stores: list[Op]) -> bool:
    """Makes the loops of inner constructs count with the variable that the rest of the region uses."""
    scope, homes = first_inside(construct).parent, dict[Op, Op]()
    for store in stores:
        copy = store.operands[1].defined_by("hlfir.declare")
        home = next(op for op in store.ancestors if op.name.startswith("omp."))
        if copy and copy.parent == scope != home and copy.operands[0].definition:
            homes[copy] = home
    is_changed = False
    for copy, home in homes.items():
        variable = visible_declaration(unique_name(copy), home)
        while variable and variable in homes and not home.is_inside(homes[variable]):
            variable = visible_declaration(unique_name(copy), variable)
        if variable and _is_used_in(construct, variable) and not _may_be_listed_by_sections(copy):
            is_changed = True
            for old, new in zip(copy.results, variable.results, strict=True):
                old.replace(new)
    return is_changed


def _may_be_listed_by_sections(copy: Op) -> bool:
    """The copies that its clauses ask for lie in the region around it too."""
    return any(op.name == "omp.sections" for user in copy.result.users for op in user.ancestors) and any(
        "sections" in each.words and each.privatizes(fortran_name(copy)) for each in copy.module.directives
    )


def _is_used_in(construct: Op, variable: Op) -> bool:
    """Other than as the mold of a private copy."""
    return any(
        user.is_inside(construct)
        and (value not in user.group("private_vars") or value in copied_variables(user))
        for value in variable.results
        for user in value.users
    )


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
