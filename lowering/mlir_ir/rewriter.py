"""What the bindings have no call for: moving, cloning and merging regions and blocks."""

from mlir import ir

from lowering.mlir_ir import capi
from lowering.mlir_ir.capi import address_of
from lowering.mlir_ir.nodes import Block, Region


class Rewriter:
    def __init__(self, context: ir.Context) -> None:
        self._address = capi.create_rewriter(address_of(context))

    def close(self) -> None:
        capi.destroy_rewriter(self._address)

    def clone_region(self, region: Region, before: Block) -> None:
        capi.clone_region(self._address, region._address, before._address)

    def move_region(self, region: Region, before: Block) -> None:
        capi.move_region(self._address, region._address, before._address)

    def merge(self, source: Block, into: Block) -> None:
        """Appends `source`, which nothing may branch to, to the unterminated `into`, and erases it."""
        capi.merge_blocks(self._address, source._address, into._address, 0, None)

    def erase_block(self, block: Block) -> None:
        capi.erase_block(self._address, block._address)
