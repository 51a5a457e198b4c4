"""What `jit` changes in a module, since its code runs inside the interpreter."""

from mlir import ir

from lowering.execution.jit.names import rename_clashing
from lowering.execution.jit.raising import state
from lowering.execution.jit.raising.checks import RAISE_IF, add_checks, raise_for_assertions
from lowering.execution.jit.raising.large_arrays import LargeArrays
from lowering.execution.jit.raising.reach import Reach
from lowering.execution.jit.raising.unwinding import Unwinding, hand_word_to_team
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Types
from lowering.rewrite.sides import TARGET_CONSTRUCTS


class Adapter:
    """For one side of a module. Calls of a library that `offloads` take turns."""

    def __init__(self, *, offloads: bool, is_device: bool = False) -> None:
        self._offloads, self._is_device = offloads, is_device
        self.sites: list[state.Site] = []
        self.may_fail = False

    def before_conversion(self, module: ir.Operation) -> None:
        rename_clashing(module)
        raise_for_assertions(Types(module.context), Op.of(module).nested("cf.assert"))

    def before_patterns(self, module: ir.Operation) -> None:
        types, root = Types(module.context), Op.of(module)
        ops = Census(root)
        add_checks(types, ops)
        arrays = LargeArrays(types, ops.find("llvm.alloca"))
        ops = Census(root)
        reach = Reach(ops, TARGET_CONSTRUCTS if self._offloads and not self._is_device else ())
        if not reach.failing:
            return
        unwinding = Unwinding(types, reach, ops.find(RAISE_IF), is_device=self._is_device)
        owners = [op for op in root.nested() if op in reach.failing and op.regions]
        for op in owners:
            unwinding.rewrite(op)
        for op in owners if not self._offloads else ():
            if op.name in ("omp.parallel", "omp.teams"):
                hand_word_to_team(types, op)
        arrays.release()
        state.add_definitions(module, calls_overlap=not self._offloads, for_teams=unwinding.asks_teams)
        self.sites, self.may_fail = unwinding.sites, True
