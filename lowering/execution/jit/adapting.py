"""What `jit` changes in a module, since its code runs inside the interpreter."""

from mlir import ir

from lowering.execution.jit.names import rename_clashing
from lowering.execution.jit.raising import marks, state
from lowering.execution.jit.raising.checks import RAISE_IF, add_checks, check_team_sizes, site_of
from lowering.execution.jit.raising.cleanups import MARKS, erase_marks
from lowering.execution.jit.raising.interrupts import POLL, Interrupts
from lowering.execution.jit.raising.large_arrays import LargeArrays
from lowering.execution.jit.raising.reach import Reach
from lowering.execution.jit.raising.recursion import Calls, check_depth
from lowering.execution.jit.raising.unwinding import Unwinding, hand_record_over
from lowering.execution.jit.record import Site
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Types
from lowering.rewrite.sides import TARGET_CONSTRUCTS


class Adapter:
    """For one side of a module. Calls of a library that `offloads` take turns."""

    def __init__(
        self, *, offloads: bool, check: bool = False, is_device: bool = False, first_site: int = 1
    ) -> None:
        self._offloads, self._checks, self._is_device = offloads, check, is_device
        self._first_site = first_site
        self.sites: list[Site] = []
        self.interruptible: set[str] = set()
        """The functions that look for Ctrl-C."""

    def before_conversion(self, module: ir.Operation) -> None:
        rename_clashing(module)
        types, ops = Types(module.context), Census(Op.of(module))
        marks.raise_for_assertions(types, ops)
        marks.keep_cleanups(types, ops)
        if self._checks:  # A device has a checker of its own.
            marks.check_accesses(types, module, in_kernels=not self._offloads)

    def before_patterns(self, module: ir.Operation) -> None:
        types, root = Types(module.context), Op.of(module)
        ops = Census(root)
        reach, extras = Reach(ops), []
        if not self._is_device:
            calls = Calls(ops)
            interrupts = Interrupts(types, ops, calls, reach, offloads=self._offloads)
            check_team_sizes(types, ops, in_kernels=not self._offloads)
        add_checks(types, ops)
        arrays = LargeArrays(types, ops.find("llvm.alloca"))
        raises = root.nested(RAISE_IF)
        reach.spread(raises)
        if not self._is_device:
            depths = check_depth(types, [each for each in calls.recursive if each not in interrupts.exempt])
            stopping = reach.spread([*interrupts.polls, *depths], interrupts.exempt)
            self.interruptible = {name for name, op in calls.functions.items() if op in stopping}
            raises += depths
            extras += [state.FOR_RECURSION] * bool(depths)
            reach.spread(ops.find(*TARGET_CONSTRUCTS) if self._offloads else ())
        self.sites = list(map(site_of, raises))
        if reach.failing:
            unwinding = Unwinding(types, reach, raises, self._first_site, is_device=self._is_device)
            owners = [op for op in root.nested() if op in reach.failing and op.regions]
            for op in owners:
                unwinding.rewrite(op)
            for op in owners if not self._offloads else ():
                hand_record_over(types, op)
            arrays.release()
            extras += [state.FOR_TEAMS] * unwinding.asks_teams
            state.add_definitions(module, extras, calls_overlap=not self._offloads)
        erase_marks(types, root.nested(RAISE_IF, POLL, *MARKS))
