"""Edits of control flow and of whole functions that LLVM's C API lacks."""

from collections.abc import Collection
from itertools import takewhile
from typing import cast

from lowering.llvm.builder import Builder
from lowering.llvm.capi import api, encode, filled_array, node_operands
from lowering.llvm.opcodes import Linkage, Opcode
from lowering.llvm.types import require
from lowering.llvm.values import FUNCTION_INDEX, Block, Function, Instruction, Value

_SUBPROGRAM_TYPE, _SUBPROGRAM_UNIT = 4, 5


def erase_lifetime_marks(alloca: Instruction) -> None:
    """They may name only an `alloca`, so they must go before other memory takes its place."""
    for user in alloca.users:
        if isinstance(user, Instruction) and user.callee and user.callee.name.startswith("llvm.lifetime."):
            user.erase()


def block_before(block: Block, name: str) -> Block:
    """A new, empty block."""
    program = block.program
    return cast(
        Block, program.wrap(api.InsertBasicBlockInContext(program.context, block.handle, encode(name)))
    )


def split_before(instruction: Instruction, name: str) -> tuple[Block, Block]:
    """Splits a block into a head, which keeps the name, and a tail that starts with `instruction`.

    The old `Block` object becomes the tail, so phis after it stay right. It costs the head's length.
    """
    require(instruction.opcode is not Opcode.PHI, "a block cannot be split among its phis")
    tail = instruction.block
    old_name, tail.name = tail.name, name
    head = block_before(tail, old_name)
    for user in tail.users:
        require(isinstance(user, Instruction), "a block whose address is taken cannot be split")
        cast(Instruction, user).replace_operand(tail, head)
    builder = Builder(head, instruction)
    for earlier in list(takewhile(lambda other: other is not instruction, tail)):
        builder.move(earlier)
    builder.jump(tail)
    return head, tail


def gather_allocas(function: Function) -> None:
    """Moves the entry block's fixed-size allocas to its start, where splitting the block leaves them."""
    instructions = function.entry.instructions
    fixed = {i for i in instructions if i.opcode is Opcode.ALLOCA and i.operands[0].is_constant}
    start = next(index for index, instruction in enumerate(instructions) if instruction not in fixed)
    builder = Builder(instructions[start])
    for alloca in filter(fixed.__contains__, instructions[start:]):
        builder.move(alloca)


def split_predecessors(block: Block, chosen: Collection[Block], name: str) -> Block:
    """A new block through which the `chosen` predecessors reach `block`."""
    between = block_before(block, name)
    builder = Builder(between, next(iter(chosen)).terminator)
    for phi in block.phis:
        incoming = phi.incoming
        merged = builder.phi(phi.type, [edge for edge in incoming if edge[1] in chosen])
        kept = [edge for edge in incoming if edge[1] not in chosen]
        rebuilt = Builder(phi).phi(phi.type, [*kept, (merged, between)])
        phi.replace_uses_with(rebuilt)
        phi_name = phi.name
        phi.erase()
        rebuilt.name = phi_name
    for predecessor in chosen:
        predecessor.terminator.replace_operand(block, between)
    builder.jump(block)
    return between


def can_clone(function: Function) -> bool:
    return all(isinstance(user, Instruction) for block in function.blocks for user in block.users)


def clone_function(function: Function, name: str) -> Function:
    """An internal copy. Its debug info keeps the lines, and not the variables."""
    require(not function.is_declaration and can_clone(function), "the function cannot be copied")
    program = function.program
    clone = empty_like(function, name)
    copies: dict[Value, Value] = dict(zip(function.parameters, clone.parameters, strict=True))
    for parameter, copy in copies.items():
        copy.name = parameter.name
    pairs: list[tuple[Instruction, Instruction]] = []
    for block in function.blocks:
        handle = api.AppendBasicBlockInContext(program.context, clone.handle, encode(block.name))
        copies[block] = target = cast(Block, program.wrap(handle))
        builder = Builder(target)
        for old in block:
            # The C API cannot change a phi's blocks, so phis are made anew.
            new = builder.phi(old.type, name=old.name) if old.opcode is Opcode.PHI else builder.copy(old)
            copies[old] = new
            pairs.append((old, new))
    for old, new in pairs:
        if old.opcode is Opcode.PHI:
            for value, block in old.incoming:
                new.add_incoming(copies.get(value, value), cast(Block, copies[block]))
        else:
            for index, operand in enumerate(old.operands):
                if operand in copies:
                    new.set_operand(index, copies[operand])
    _copy_lines(function, clone, [new for _, new in pairs])
    return clone


def empty_like(function: Function, name: str) -> Function:
    """An internal function with the same type and attributes, which still needs its blocks."""
    clone = function.program.add_function(name, function.value_type)
    api.SetLinkage(clone.handle, Linkage.INTERNAL)
    api.SetFunctionCallConv(clone.handle, api.GetFunctionCallConv(function.handle))
    if api.HasPersonalityFn(function.handle):
        api.SetPersonalityFn(clone.handle, api.GetPersonalityFn(function.handle))
    for index in range(FUNCTION_INDEX, len(function.parameters) + 1):
        count = api.GetAttributeCountAtIndex(function.handle, index)
        for attribute in filled_array(count, api.GetAttributesAtIndex, function.handle, index):
            api.AddAttributeAtIndex(clone.handle, index, attribute)
    return clone


def _copy_lines(function: Function, clone: Function, instructions: list[Instruction]) -> None:
    """A subprogram belongs to one function, so the copy gets its own."""
    if not (original := api.GetSubprogram(function.handle)):
        return
    context, name = clone.program.context, encode(clone.name)
    node = api.MetadataAsValue(context, original)
    operands = node_operands(node)
    type, unit = (
        operands[i] and api.ValueAsMetadata(operands[i]) for i in (_SUBPROGRAM_TYPE, _SUBPROGRAM_UNIT)
    )
    file, line = api.DIScopeGetFile(original), api.DISubprogramGetLine(original)
    builder = api.CreateDIBuilderDisallowUnresolved(clone.program.module.handle)
    names = name, len(name), name, len(name)
    scope = api.DIBuilderCreateFunction(builder, file, *names, file, line, type, True, True, line, 0, False)
    api.DisposeDIBuilder(builder)
    api.ReplaceMDNodeOperandWith(api.MetadataAsValue(context, scope), _SUBPROGRAM_UNIT, unit)
    api.SetSubprogram(clone.handle, scope)
    scoped_kinds = [api.GetMDKindIDInContext(context, key, len(key)) for key in (b"llvm.loop", b"DIAssignID")]
    for instruction in instructions:
        for kind in scoped_kinds:
            api.SetMetadata(instruction.handle, kind, None)
        if location := api.InstructionGetDebugLoc(instruction.handle):
            while outer := api.DILocationGetInlinedAt(location):
                location = outer
            position = api.DILocationGetLine(location), api.DILocationGetColumn(location)
            moved = api.DIBuilderCreateDebugLocation(context, *position, scope, None)
            api.InstructionSetDebugLoc(instruction.handle, moved)
