"""The builder that patterns emit code with. It adds to control flow the inlining of regions."""

from collections.abc import Sequence

from mlir import ir

from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.nodes import Block, Op, Region, is_used
from lowering.mlir_ir.types import Value
from lowering.rewrite import stack
from lowering.rewrite.flow import ControlFlow
from lowering.rewrite.storage_names import pass_name_on
from lowering.rewrite.unit import REGION_ENDS


class Builder(ControlFlow):
    """Appends to one block of one function at a time."""

    def replace(self, old: Value, new: Value) -> None:
        """Makes every use of `old` use `new`, which may be a pointer into another address space."""
        if old == new:
            raise error_at(self.location, "a value cannot be replaced with itself")
        if old.type != new.type:
            if not (self.types.is_pointer(old.type) and self.types.is_pointer(new.type)):
                raise error_at(self.location, f"a region takes {old.type}, and is used here with {new.type}")
            new = self.cast_pointer(new, old.type)
        pass_name_on(old, new)
        old.replace_all_uses_with(new)

    def inline(self, region: Region, *arguments: Value, name: str = "omp.region") -> list[Value]:
        """Moves a construct's body here and lowers what is inside. Gives what the body yields.

        Without `arguments`, the region's own must have been replaced already.
        """
        self.frame.has_user_code = True
        if not region:
            return []
        with self.stack_scope(stack.grows(region)):
            return self._splice(region, arguments, name, is_recipe=False)

    def expand(self, region: Region, *arguments: Value, name: str = "omp.recipe") -> list[Value]:
        """Like `inline`, for a copy of a region that is used many times, such as a privatizer's.

        Stack space of run-time size that it takes must last for the construct: the caller gives it back.
        """
        return self._splice(region, arguments, name, is_recipe=True) if region else []

    def expand_in_entry(self, region: Region) -> list[Value]:
        """Like `expand`, in the entry block, for a region of one block without arguments."""
        current, scratch = self.block, self.new_block(None)
        self.continue_in(scratch)
        results = self.expand(region)
        for op in Block.of(scratch).ops:
            self.frame.hoist(op)
        self.frame.holds_storage = True
        self.unit.rewriter.merge(Block.of(scratch), Block.of(current))
        self.continue_in(current)
        return results

    def rewrite_ops(self, ops: Sequence[Op]) -> None:
        """Applies the patterns to `ops`, which lie in order in this block, and goes on where it ends.

        The block is cut before each of them, last first, and joined again piece by piece. Every operation
        moves twice at most, however many constructs the block holds.
        """
        pieces = []
        for op in reversed(ops):
            pieces.append(Block.of(self.block.create_after()))
            pieces[-1].take_from(op)
        for op, piece in zip(ops, reversed(pieces), strict=True):
            self.unit.patterns.apply(op, self)
            self.unit.rewriter.merge(piece, Block.of(self.block))

    def _splice(self, region: Region, arguments: Sequence[Value], name: str, is_recipe: bool) -> list[Value]:
        unit, landing = self.unit, self.new_block(None)
        start, end = Block.of(self.block), Block.of(landing)
        is_copied = is_recipe or region in unit.lent_regions
        (unit.rewriter.clone_region if is_copied else unit.rewriter.move_region)(region, end)
        blocks, block = [], start
        while (following := block.next) and following != end:
            blocks.append(block := following)
        found = [self._scan(block, runs_once=is_recipe or block is blocks[0]) for block in blocks]
        self._bind(blocks[0], arguments)
        last = blocks[0].terminator
        unit.rewriter.merge(blocks[0], start)
        if len(blocks) == 1 and (not last or last.name in REGION_ENDS):
            self.rewrite_ops(found[0])
            results = last.operands if last else []
            if last:
                last.erase()
            unit.rewriter.merge(end, Block.of(self.block))
            return results
        unit.block_names.update(dict.fromkeys((*blocks[1:], end), name))
        for block, ops in zip([start, *blocks[1:]], found, strict=True):
            self._rewrite_and_join(block, ops, landing)
        self.continue_in(landing)
        # A recipe whose every path stops the program still owes its caller a value.
        owed = region.arguments[:1] if is_recipe else []
        return list(landing.arguments) or [self.poison(argument.type) for argument in owed]

    def _scan(self, block: Block, *, runs_once: bool) -> list[Op]:
        """Moves the block's fixed-size allocas to the entry, and gives the operations to rewrite."""
        found = []
        for op in block.ops:
            if (name := op.name) == "llvm.alloca":
                if runs_once or not stack.outlives_its_trip(op):
                    self.frame.holds_storage |= self.hoist(op)
            elif self.unit.patterns.applies_to(name):
                found.append(op)
        return found

    def _bind(self, block: Block, values: Sequence[Value]) -> None:
        arguments = block.arguments
        for argument, value in zip(arguments, values, strict=False):
            self.replace(argument, value)
        for index in reversed(range(len(arguments))):
            if is_used(arguments[index]):
                raise error_at(self.location, f"argument {index} of this region stands for no operand")
            block.erase_argument(index)

    def _rewrite_and_join(self, block: Block, ops: Sequence[Op], landing: ir.Block) -> None:
        last = block.terminator
        if last and last.name == "llvm.return":
            raise last.error("an OpenMP region cannot return from its function")
        end = last if last and last.name in REGION_ENDS else None
        if ops or end:
            self.continue_in(block.mlir)
            self.rewrite_ops(ops)
        if end:
            results = end.operands
            for result in results[len(landing.arguments) :]:
                landing.add_argument(result.type, self.location)
            with self.at(end.point, end.location):
                self.branch(landing, *results)
            end.erase()
