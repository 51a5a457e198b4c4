"""For `copyin`, Flang also has the primary thread assign its variable to itself.

That is a race with the other threads, which copy it meanwhile. It also frees and allocates components anew.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.variables import declaration_of, storage_of, unique_name
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _skip_primary(parallel: Op) -> bool:
    is_changed = False
    for assignment in parallel.nested("hlfir.assign", "fir.store"):
        source, own = map(declaration_of, assignment.operands[:2])
        if not (source and own and source != own and unique_name(source) == unique_name(own)):
            continue
        if own.parent == parallel and storage_of(own).defined_by("omp.threadprivate"):
            b, is_changed = Builder.before(assignment), True
            with b.if_(b.differ(*(b.address_as_number(each.results[1]) for each in (source, own)))) as other:
                other.move_here(assignment)
    return is_changed


REPAIR = Repair(Stage.HLFIR, ("omp.parallel",), _skip_primary)
