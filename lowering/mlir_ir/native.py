"""MLIR's C API, for what the Python bindings lack or do slowly: scanning, moving and cloning.

A `Handle` is the address of an operation, block, region or value. Unlike the bindings' objects it
costs nothing to make, and it stays right when the thing it names moves to another parent.
"""

import ctypes
import os
import struct
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

from mlir import _mlir_libs, ir

from lowering.support.installation import require_our_mlir

Handle: TypeAlias = int
Uses: TypeAlias = dict[Handle, list[tuple[Handle, int]]]
"""For each value, the operations that use it, with the operand's position."""

_POINTER, _INDEX = ctypes.c_void_p, ctypes.c_ssize_t


class _StringRef(ctypes.Structure):
    _fields_ = (("data", _POINTER), ("length", ctypes.c_size_t))


class _NamedAttribute(ctypes.Structure):
    _fields_ = (("name", _POINTER), ("attribute", _POINTER))


class _Wrapper(Protocol):
    @property
    def _CAPIPtr(self) -> object: ...


def _load() -> ctypes.PyDLL:
    folder = os.path.dirname(_mlir_libs.__file__)
    name = min(name for name in os.listdir(folder) if name.startswith("libMLIRPythonCAPI."))
    require_our_mlir()
    return ctypes.PyDLL(os.path.join(folder, name))


_library = _load()


def _bind(name: str, result: Any, *parameters: Any) -> Callable[..., Any]:
    return _bind_in(_library, f"mlir{name}", result, *parameters)


def _bind_in(library: ctypes.PyDLL, name: str, result: Any, *parameters: Any) -> Callable[..., Any]:
    function = library[name]
    function.restype, function.argtypes = result, parameters
    return function


first_block = _bind("RegionGetFirstBlock", _POINTER, _POINTER)
next_block = _bind("BlockGetNextInRegion", _POINTER, _POINTER)
first_op = _bind("BlockGetFirstOperation", _POINTER, _POINTER)
next_op = _bind("OperationGetNextInBlock", _POINTER, _POINTER)
terminator = _bind("BlockGetTerminator", _POINTER, _POINTER)
block_of = _bind("OperationGetBlock", _POINTER, _POINTER)
region_of = _bind("BlockGetParentRegion", _POINTER, _POINTER)
parent_op = _bind("OperationGetParentOperation", _POINTER, _POINTER)
name_id = _bind("OperationGetName", _POINTER, _POINTER)
region = _bind("OperationGetRegion", _POINTER, _POINTER, _INDEX)
region_count = _bind("OperationGetNumRegions", _INDEX, _POINTER)
operand = _bind("OperationGetOperand", _POINTER, _POINTER, _INDEX)
operand_count = _bind("OperationGetNumOperands", _INDEX, _POINTER)
set_operand = _bind("OperationSetOperand", None, _POINTER, _INDEX, _POINTER)
result = _bind("OperationGetResult", _POINTER, _POINTER, _INDEX)
result_count = _bind("OperationGetNumResults", _INDEX, _POINTER)
argument = _bind("BlockGetArgument", _POINTER, _POINTER, _INDEX)
argument_count = _bind("BlockGetNumArguments", _INDEX, _POINTER)
insert_argument = _bind("BlockInsertArgument", _POINTER, _POINTER, _INDEX, _POINTER, _POINTER)
erase_argument = _bind("BlockEraseArgument", None, _POINTER, ctypes.c_uint)
successor = _bind("BlockGetSuccessor", _POINTER, _POINTER, _INDEX)
successor_count = _bind("BlockGetNumSuccessors", _INDEX, _POINTER)
predecessor_count = _bind("BlockGetNumPredecessors", _INDEX, _POINTER)
erase = _bind("OperationDestroy", None, _POINTER)
move_before = _bind("OperationMoveBefore", None, _POINTER, _POINTER)
type_of = _bind("ValueGetType", _POINTER, _POINTER)
replace_uses = _bind("ValueReplaceAllUsesOfWith", None, _POINTER, _POINTER)
# A string reference travels as its two fields.
inherent_attribute = _bind("OperationGetInherentAttributeByName", _POINTER, _POINTER, ctypes.c_char_p, _INDEX)
translate_to_llvm = _bind("TranslateModuleToLLVMIR", _POINTER, _POINTER, _POINTER)

_set_operands = _bind("OperationSetOperands", None, _POINTER, _INDEX, _POINTER)
_detach = _bind("OperationRemoveFromParent", None, _POINTER)
_append = _bind("BlockAppendOwnedOperation", None, _POINTER, _POINTER)
_insert = _bind("BlockInsertOwnedOperationBefore", None, _POINTER, _POINTER, _POINTER)
clone = _bind("OperationClone", _POINTER, _POINTER)
attribute_count = _bind("OperationGetNumAttributes", _INDEX, _POINTER)
_attribute = _bind("OperationGetAttribute", _NamedAttribute, _POINTER, _INDEX)
_set_attribute = _bind("OperationSetInherentAttributeByName", None, _POINTER, _POINTER, _INDEX, _POINTER)
_string = _bind("StringAttrGet", _POINTER, _POINTER, _POINTER, _INDEX)
_string_value = _bind("StringAttrGetValue", _StringRef, _POINTER)
_symbol_reference = _bind("FlatSymbolRefAttrGet", _POINTER, _POINTER, _POINTER, _INDEX)
_location = _bind("OperationGetLocation", _POINTER, _POINTER)
_is_fused = _bind("LocationIsAFused", ctypes.c_bool, _POINTER)
_identifier_str = _bind("IdentifierStr", _StringRef, _POINTER)
_first_use = _bind("ValueGetFirstUse", _POINTER, _POINTER)
_next_use = _bind("OpOperandGetNextUse", _POINTER, _POINTER)
_use_owner = _bind("OpOperandGetOwner", _POINTER, _POINTER)
_use_index = _bind("OpOperandGetOperandNumber", ctypes.c_uint, _POINTER)
_is_result = _bind("ValueIsAOpResult", ctypes.c_bool, _POINTER)
_result_owner = _bind("OpResultGetOwner", _POINTER, _POINTER)
_argument_block = _bind("BlockArgumentGetOwner", _POINTER, _POINTER)
_block_owner = _bind("BlockGetParentOperation", _POINTER, _POINTER)
_is_inherent = _bind("OperationHasInherentAttributeByName", ctypes.c_bool, _POINTER, _StringRef)
discardable_count = _bind("OperationGetNumDiscardableAttributes", _INDEX, _POINTER)
_discardable = _bind("OperationGetDiscardableAttribute", _NamedAttribute, _POINTER, _INDEX)
_fused_metadata = _bind("LocationFusedGetMetadata", _POINTER, _POINTER)
_symbol_reference_value = _bind("FlatSymbolRefAttrGetValue", _StringRef, _POINTER)
_return_type = _bind("LLVMFunctionTypeGetReturnType", _POINTER, _POINTER)
_create_translator = _bind("TypeToLLVMIRTranslatorCreate", _POINTER, _POINTER)
_destroy_translator = _bind("TypeToLLVMIRTranslatorDestroy", None, _POINTER)
_translate_type = _bind("TypeToLLVMIRTranslatorTranslateType", _POINTER, _POINTER, _POINTER)
_create_rewriter = _bind("IRRewriterCreate", _POINTER, _POINTER)
_destroy_rewriter = _bind("IRRewriterDestroy", None, _POINTER)
_clone_region = _bind("RewriterBaseCloneRegionBefore", None, _POINTER, _POINTER, _POINTER)
_move_region = _bind("RewriterBaseInlineRegionBefore", None, _POINTER, _POINTER, _POINTER)
_move_block = _bind("RewriterBaseMoveBlockBefore", None, _POINTER, _POINTER, _POINTER)
_erase_block = _bind("RewriterBaseEraseBlock", None, _POINTER, _POINTER)
_inline_block = _bind("RewriterBaseInlineBlockBefore", None, _POINTER, _POINTER, _POINTER, _INDEX, _POINTER)
_merge_blocks = _bind("RewriterBaseMergeBlocks", None, _POINTER, _POINTER, _POINTER, _INDEX, _POINTER)

_capsule_name = _bind_in(ctypes.pythonapi, "PyCapsule_GetName", _POINTER, _POINTER)
_capsule_pointer = _bind_in(ctypes.pythonapi, "PyCapsule_GetPointer", _POINTER, _POINTER, _POINTER)
_new_capsule = _bind_in(ctypes.pythonapi, "PyCapsule_New", ctypes.py_object, _POINTER, _POINTER, _POINTER)


def handle(wrapper: _Wrapper) -> Handle:
    capsule = wrapper._CAPIPtr
    address: Handle = _capsule_pointer(id(capsule), _capsule_name(id(capsule)))
    return address


def wrap_op(op: Handle) -> ir.Operation:
    wrapped: ir.Operation = ir.Operation._CAPICreate(_new_capsule(op, b"mlir.ir.Operation._CAPIPtr", None))  # type: ignore[assignment]
    return wrapped


def wrap_value(value: Handle) -> "ir.Value[ir.Type]":
    return ir.Value._CAPICreate(_new_capsule(value, b"mlir.ir.Value._CAPIPtr", None))


def wrap_block(block: Handle) -> ir.Block:
    """The block must hold an operation."""
    return wrap_op(first_op(block)).block


def wrap_attribute(attribute: Handle) -> ir.Attribute:
    return ir.Attribute._CAPICreate(_new_capsule(attribute, b"mlir.ir.Attribute._CAPIPtr", None))


def attributes(op: ir.Operation) -> dict[str, Any]:
    """All of an operation's attributes, each as the most specific class that the bindings have for it."""
    try:
        return dict(op.attributes.items())
    except TypeError:  # They have none for a `value` of complex numbers, and fail on it.
        found = {name: op.attributes[name] for name in op.attributes if name != "value"}
        return {**found, "value": wrap_attribute(attribute(handle(op), b"value"))}


def attribute(op: Handle, name: bytes) -> Handle:
    """One that is part of the operation's definition, or None."""
    found: Handle = inherent_attribute(op, name, len(name))
    return found


def set_attribute(op: Handle, name: bytes, value: Handle) -> None:
    _set_attribute(op, name, len(name), value)


def attribute_handles(op: Handle) -> dict[bytes, Handle]:
    found = [_attribute(op, index) for index in range(attribute_count(op))]
    return {_bytes_of(_identifier_str(each.name)): each.attribute for each in found}


def _bytes_of(text: _StringRef) -> bytes:
    return ctypes.string_at(text.data, text.length)


def symbol_name(op: Handle) -> str:
    return _bytes_of(_string_value(attribute(op, b"sym_name"))).decode()


def callee(op: Handle) -> str | None:
    """The name of the function that a direct call of the llvm dialect names."""
    found = attribute(op, b"callee") if name(op) in ("llvm.call", "llvm.invoke") else None
    return _bytes_of(_symbol_reference_value(found)).decode(errors="replace") if found else None


def result_type(function_type: ir.Type) -> ir.Type:
    """Of an `!llvm.func`."""
    found = _return_type(handle(function_type))
    return ir.Type._CAPICreate(_new_capsule(found, b"mlir.ir.Type._CAPIPtr", None))


def llvm_type(type: Handle, llvm_context: int) -> int:
    """LLVM's own form of a type of the llvm dialect."""
    translator = _create_translator(llvm_context)
    found: int = _translate_type(translator, type)
    _destroy_translator(translator)
    return found


def rename_symbol(context: Handle, op: Handle, name: str) -> None:
    data = name.encode()
    set_attribute(op, b"sym_name", _string(context, data, len(data)))


def symbol_reference(context: Handle, name: str) -> Handle:
    data = name.encode()
    reference: Handle = _symbol_reference(context, data, len(data))
    return reference


def location(op: Handle) -> ir.Location:
    return wrap_op(op).location


def fused_metadata(location: ir.Location) -> ir.Attribute | None:
    """The debug scope in a location. Flang also fuses locations to say where a file was included."""
    metadata = _fused_metadata(handle(location)) if location.is_a_fused() else None
    if not metadata:
        return None
    found = wrap_attribute(metadata)
    return found if str(found).startswith("#llvm.di_") else None


def has_debug_scope(op: Handle) -> bool:
    return bool(_is_fused(_location(op))) and fused_metadata(location(op)) is not None


def name(op: Handle) -> str:
    return identifier_text(name_id(op))


def notes(op: Handle) -> list[Handle]:
    """The identifiers of the discardable attributes."""
    return [_discardable(op, index).name for index in range(discardable_count(op))]


def discardable_attributes(op: Handle) -> Sequence[str]:
    return list(map(identifier_text, notes(op)))


def identifier_text(identifier: Handle) -> str:
    return _bytes_of(_identifier_str(identifier)).decode(errors="replace")


def is_inherent(op: Handle, attribute: str) -> bool:
    """Whether the attribute is part of the operation's definition, rather than a note added to it."""
    data = attribute.encode()
    return bool(_is_inherent(op, _StringRef(ctypes.cast(ctypes.c_char_p(data), _POINTER), len(data))))


def blocks(region: Handle) -> list[Handle]:
    found = []
    block = first_block(region)
    while block:
        found.append(block)
        block = next_block(block)
    return found


def ops(block: Handle) -> list[Handle]:
    found = []
    op = first_op(block)
    while op:
        found.append(op)
        op = next_op(op)
    return found


def region_ops(region: Handle) -> list[Handle]:
    """The operations directly inside, in the order of their blocks."""
    found = []
    block = first_block(region)
    while block:
        op = first_op(block)
        while op:
            found.append(op)
            op = next_op(op)
        block = next_block(block)
    return found


def nested_ops(root: Handle) -> list[Handle]:
    """Every operation inside `root` at any depth, parents before their children."""
    found, pending = [], [root]
    while pending:
        parent = pending.pop()
        for index in range(region_count(parent)):
            found += (children := region_ops(region(parent, index)))
            pending += filter(region_count, reversed(children))
    return found


def by_name(ops: Sequence[Handle]) -> dict[str, list[Handle]]:
    """The operations of each name, with the names in order of first appearance."""
    groups: defaultdict[Handle, list[Handle]] = defaultdict(list)
    for op in ops:
        groups[name_id(op)].append(op)
    return {identifier_text(identifier): group for identifier, group in groups.items()}


def operands(op: Handle) -> list[Handle]:
    return [operand(op, index) for index in range(operand_count(op))]


def set_operands(op: Handle, values: Sequence[Handle]) -> None:
    _set_operands(op, len(values), _packed(values))


def _packed(handles: Sequence[Handle]) -> bytes:
    return struct.pack(f"{len(handles)}P", *handles)


def arguments(block: Handle) -> list[Handle]:
    return [argument(block, index) for index in range(argument_count(block))]


def uses(value: Handle) -> list[tuple[Handle, int]]:
    """Each operation that uses the value, with the operand's position."""
    found = []
    use = _first_use(value)
    while use:
        found.append((_use_owner(use), _use_index(use)))
        use = _next_use(use)
    return found


def outside_uses(region: Handle) -> Uses:
    """The values that a region's own operations use and do not define, in order of first use."""
    return uses_from_outside(region_ops(region), blocks(region))


def uses_from_outside(inside: Sequence[Handle], own_blocks: Sequence[Handle]) -> Uses:
    """The values that some operations use, other than their results and the arguments of `own_blocks`."""
    defined = {value for block in own_blocks for value in arguments(block)}
    for op in inside:
        if (count := result_count(op)) == 1:  # The usual case, in half the time.
            defined.add(result(op, 0))
        elif count:
            defined.update(result(op, index) for index in range(count))
    found: Uses = {}
    for op in inside:
        for index in range(operand_count(op)):
            if (value := operand(op, index)) not in defined:
                found.setdefault(value, []).append((op, index))
    return found


def redirect(uses: Sequence[tuple[Handle, int]], value: Handle) -> None:
    for op, index in uses:
        set_operand(op, index, value)


def is_used(value: Handle) -> bool:
    return bool(_first_use(value))


def defining_op(value: Handle) -> Handle | None:
    """None for a block argument."""
    return _result_owner(value) if _is_result(value) else None


def argument_owner(value: Handle) -> Handle | None:
    """The operation in whose region a block argument is. None for a result."""
    return None if _is_result(value) else _block_owner(_argument_block(value))


def move_to_end(op: Handle, block: Handle) -> None:
    _detach(op)
    _append(block, op)


def append(op: Handle, block: Handle) -> None:
    """For an operation that is in no block, such as a clone."""
    _append(block, op)


def copy_constant(value: Handle, before: Handle) -> Handle:
    """The same value again, from a copy of the operation that defines it."""
    copy = clone(_result_owner(value))
    _insert(block_of(before), before, copy)
    found: Handle = result(copy, 0)
    return found


class Rewriter:
    """Moves and clones whole regions and blocks in C++."""

    def __init__(self, context: ir.Context) -> None:
        self._handle = _create_rewriter(handle(context))

    def close(self) -> None:
        _destroy_rewriter(self._handle)

    def clone_region(self, region: Handle, before: Handle) -> None:
        _clone_region(self._handle, region, before)

    def move_region(self, region: Handle, before: Handle) -> None:
        _move_region(self._handle, region, before)

    def merge(self, source: Handle, into: Handle, arguments: Sequence[Handle] = ()) -> None:
        """Appends `source`, which nothing may branch to, to the unterminated `into`, and erases it."""
        _merge_blocks(self._handle, source, into, len(arguments), _packed(arguments) if arguments else None)

    def inline(self, source: Handle, before: Handle, arguments: Sequence[Handle] = ()) -> None:
        """Like `merge`, for an unterminated block whose operations go before another operation."""
        _inline_block(self._handle, source, before, len(arguments), _packed(arguments) if arguments else None)

    def move_block(self, block: Handle, before: Handle) -> None:
        _move_block(self._handle, block, before)

    def erase_block(self, block: Handle) -> None:
        _erase_block(self._handle, block)
