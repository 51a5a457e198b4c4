"""Naming the variable of each access in ThreadSanitizer's reports, which name only globals.

A name becomes an inlined function in the debug info, and so the top frame of the access's stack.
"""

from collections.abc import Sequence

from lowering.llvm.capi import api, counted_string, encode, node_operands
from lowering.llvm.values import Instruction, Program
from lowering.rewrite.variable_marks import DOMAIN, SEPARATOR

_SCOPES = b"alias.scope"
_SUBPROGRAM_TYPE, _SUBPROGRAM_UNIT = 4, 5


class Frames:
    """Reads what `mark_variables` left, and places instructions in the frames that bear the names."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._kind = api.GetMDKindIDInContext(program.context, _SCOPES, len(_SCOPES))
        self._scopes: dict[tuple[str, int], int] = {}

    def take_names(self, access: Instruction) -> Sequence[str]:
        if not (listed := api.GetMetadata(access.handle, self._kind)):
            return ()
        name, domain = node_operands(node_operands(listed)[0])[:2]
        if not api.IsAMDString(name) or counted_string(api.GetMDString, node_operands(domain)[0]) != DOMAIN:
            return ()
        api.SetMetadata(access.handle, self._kind, None)
        return counted_string(api.GetMDString, name).split(SEPARATOR)

    def place(self, instruction: Instruction, name: str) -> None:
        outer = api.InstructionGetDebugLoc(instruction.handle)
        if name and outer:
            file = api.DIScopeGetFile(api.DILocationGetScope(outer))
            if (name, file) not in self._scopes:
                self._scopes[name, file] = self._new_scope(name, file, instruction)
            position = api.DILocationGetLine(outer), api.DILocationGetColumn(outer)
            scope, context = self._scopes[name, file], self._program.context
            inner = api.DIBuilderCreateDebugLocation(context, *position, scope, outer)
            api.InstructionSetDebugLoc(instruction.handle, inner)

    def _new_scope(self, name: str, file: int, instruction: Instruction) -> int:
        context, text = self._program.context, encode(f"'{name}'")
        enclosing = node_operands(
            api.MetadataAsValue(context, api.GetSubprogram(instruction.function.handle))
        )
        type, unit = (
            enclosing[i] and api.ValueAsMetadata(enclosing[i]) for i in (_SUBPROGRAM_TYPE, _SUBPROGRAM_UNIT)
        )
        builder = api.CreateDIBuilderDisallowUnresolved(self._program.module.handle)
        names = text, len(text), b"", 0
        scope: int = api.DIBuilderCreateFunction(
            builder, file, *names, file, 0, type, True, True, 0, 0, False
        )
        api.DisposeDIBuilder(builder)
        api.ReplaceMDNodeOperandWith(api.MetadataAsValue(context, scope), _SUBPROGRAM_UNIT, unit)
        return scope
