"""Where an inlined instruction came from."""

import os
from collections.abc import Iterator

from lowering.llvm.capi import api, counted_string
from lowering.llvm.values import Instruction
from lowering.support.diagnostics import SourceLocation


def locations_of(instruction: Instruction) -> Iterator[SourceLocation]:
    """Its own line, and then that of each call through which it was inlined."""
    node = api.InstructionGetDebugLoc(instruction.handle)
    while node:
        if (line := api.DILocationGetLine(node)) and (
            file := api.DIScopeGetFile(api.DILocationGetScope(node))
        ):
            path = (counted_string(part, file) for part in (api.DIFileGetDirectory, api.DIFileGetFilename))
            yield SourceLocation(os.path.join(*path), line, api.DILocationGetColumn(node))
        node = api.DILocationGetInlinedAt(node)
