"""The ordered driver: functions in turn, and in each the constructs from the outside in."""

from collections.abc import Sequence

from lowering.mlir_ir.locations import file_location, source_location
from lowering.mlir_ir.nodes import Block, Op, is_used
from lowering.rewrite import foreign
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.frame import Frame
from lowering.rewrite.pattern import Deferred, Pattern
from lowering.rewrite.unit import REGION_ENDS, Unit
from lowering.support import limits
from lowering.support.diagnostics import LoweringError
from lowering.support.isolation.expiry import expire
from lowering.support.isolation.failures import unexpected

_DESCRIPTIONS = "omp.descriptions"
"""The function in which operations that only describe something wait until the end."""


class Driver:
    """Applies patterns. Of two for one operation, the later is used."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = {pattern.op_name: pattern for pattern in patterns}
        self._lent_builders: list[Builder] = []

    def applies_to(self, op_name: str) -> bool:
        return op_name in self._patterns or (op_name.startswith("omp.") and op_name not in REGION_ENDS)

    def pattern(self, op_name: str) -> Pattern | None:
        found = self._patterns.get(op_name)
        if isinstance(found, Deferred):
            found = self._patterns[op_name] = found.load()
        return found

    def run(self, unit: Unit, functions: Sequence[Op]) -> None:
        """Rewrites every operation inside `functions` that has a pattern, or needs one."""
        try:
            for function in functions:
                self._rewrite_function(unit, function)
        except LoweringError as error:
            unit.errors += error.diagnostics
        finally:
            while self._lent_builders:
                expire(self._lent_builders.pop())
        if unit.errors:
            raise LoweringError(*dict.fromkeys(unit.errors))
        if _DESCRIPTIONS in unit.symbols:
            unit.erase_symbol(_DESCRIPTIONS)

    def _rewrite_function(self, unit: Unit, function: Op) -> None:
        blocks = function.region.blocks
        live = (block for block in blocks if block not in unit.skipped_blocks)
        work = {block: ops for block in live if (ops := [op for op in block.ops if self.applies_to(op.name)])}
        if not work:
            return
        frame = Frame.around(unit, function)
        b = Builder(frame, frame.location)
        for alloca in blocks[0].find("llvm.alloca"):
            b.hoist(alloca)
        for block, ops in work.items():
            b.continue_in(block.mlir)
            b.rewrite_ops(ops)
        frame.close()

    def apply(self, op: Op, b: Builder) -> None:
        unit, name, pattern = b.unit, op.name, self.pattern(op.name)
        if pattern is None:
            raise op.error(f"'{name}' cannot be lowered here")
        if len(unit.open_constructs) >= limits.CONSTRUCT_DEPTH:
            raise op.error(
                f"constructs are nested more than {limits.CONSTRUCT_DEPTH} deep, which is the limit"
            )
        construct = Construct(op) if pattern.is_ours else foreign.LentConstruct(op)
        if not pattern.is_ours:
            self._lent_builders.append(b)
            unit.lent_regions.update(() if name.startswith("omp.") else op.regions)
        outer, location = b.location, file_location(construct.location) or b.location
        b.location = location
        unit.open_constructs.append(name)
        try:
            pattern.rewrite(construct, b)
        except Exception as error:
            if not pattern.is_ours:
                raise  # The author of a pattern needs its traceback.
            raise unexpected(error, source_location(location), f"while lowering '{name}'")  # noqa: B904
        unit.open_constructs.pop()
        b.location = outer
        if pattern.is_description:
            unit.shared(_DESCRIPTIONS, lambda: _new_shelf(unit)).append(op)
            return
        unit.report_unread(construct)
        if any(map(is_used, op.results)):
            raise op.error(f"the pattern for '{name}' did not replace its results")
        if pattern.is_ours:
            op.erase()
        else:
            foreign.bury(op, unit.shared("graveyard", lambda: foreign.new_graveyard(unit.context)))


def _new_shelf(unit: Unit) -> Block:
    return Block.of(unit.add_symbol("llvm.func", _DESCRIPTIONS, {}).regions[0].blocks.append())
