"""Flang keeps only the first `declare reduction` of a name in a file, and uses it in every scope.

The others never reach the module, so the file is refused.
"""

from lowering.drivers.flang.repairs.editing import reductions
from lowering.drivers.flang.repairs.editing.clauses import directives_of_reduction
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.variables import unique_name
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _refuse_namesakes(declaration: Op) -> bool:
    if "omp_out" not in map(unique_name, declaration.nested("hlfir.declare")):
        return False
    name = declaration.text("sym_name")
    users = reductions.users_of(declaration)
    if len({next(op for op in user.ancestors if op.name == "func.func") for user in users}) < 2:
        return False
    versions = {
        tuple(node.chain for node in each.node.walk()) for each in directives_of_reduction(declaration)
    }
    if len(versions) > 1:
        raise users[-1].error(
            f"Flang 22 confuses this file's reductions that are called '{name}'; give each its own name"
        )
    return False


REPAIR = Repair(Stage.HLFIR, ("omp.declare_reduction",), _refuse_namesakes)
