"""The functions of MLIR's C API that the Python bindings lack or do slowly, on plain addresses.

An address costs nothing to make, and stays right when the thing that it names moves to another parent.
"""

import ctypes
import os
import struct
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from mlir import _mlir_libs, ir

from lowering.support.installation import require_our_mlir

_P, _INDEX, _BOOL = ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_bool
_TEXT = ctypes.c_char_p, _INDEX  # A string reference is passed as its two fields.


class _StringRef(ctypes.Structure):
    _fields_ = (("data", _P), ("length", ctypes.c_size_t))


class _NamedAttribute(ctypes.Structure):
    _fields_ = (("name", _P), ("attribute", _P))


class Wrapper(Protocol):
    @property
    def _CAPIPtr(self) -> object: ...


def _load() -> ctypes.PyDLL:
    folder = os.path.dirname(_mlir_libs.__file__)
    name = min(name for name in os.listdir(folder) if name.startswith("libMLIRPythonCAPI."))
    require_our_mlir()
    return ctypes.PyDLL(os.path.join(folder, name))


_library = _load()


def _bind(name: str, result: Any, *parameters: Any, library: ctypes.PyDLL = _library) -> Callable[..., Any]:
    function = library[name]
    function.restype, function.argtypes = result, parameters
    return function


type_id = _bind("mlirOperationGetTypeID", _P, _P)
name_id = _bind("mlirOperationGetName", _P, _P)
next_op = _bind("mlirOperationGetNextInBlock", _P, _P)
block_of = _bind("mlirOperationGetBlock", _P, _P)
parent_op = _bind("mlirOperationGetParentOperation", _P, _P)
region = _bind("mlirOperationGetRegion", _P, _P, _INDEX)
first_region = _bind("mlirOperationGetFirstRegion", _P, _P)
region_count = _bind("mlirOperationGetNumRegions", _INDEX, _P)
operand = _bind("mlirOperationGetOperand", _P, _P, _INDEX)
operand_count = _bind("mlirOperationGetNumOperands", _INDEX, _P)
set_operand = _bind("mlirOperationSetOperand", None, _P, _INDEX, _P)
set_operands = _bind("mlirOperationSetOperands", None, _P, _INDEX, _P)
result = _bind("mlirOperationGetResult", _P, _P, _INDEX)
result_count = _bind("mlirOperationGetNumResults", _INDEX, _P)
attribute = _bind("mlirOperationGetAttributeByName", _P, _P, *_TEXT)
inherent_attribute = _bind("mlirOperationGetInherentAttributeByName", _P, _P, *_TEXT)
is_inherent = _bind("mlirOperationHasInherentAttributeByName", _BOOL, _P, *_TEXT)
note_count = _bind("mlirOperationGetNumDiscardableAttributes", _INDEX, _P)
note = _bind("mlirOperationGetDiscardableAttribute", _NamedAttribute, _P, _INDEX)
erase = _bind("mlirOperationDestroy", None, _P)
detach = _bind("mlirOperationRemoveFromParent", None, _P)
move_before = _bind("mlirOperationMoveBefore", None, _P, _P)

first_block = _bind("mlirRegionGetFirstBlock", _P, _P)
next_block = _bind("mlirBlockGetNextInRegion", _P, _P)
first_op = _bind("mlirBlockGetFirstOperation", _P, _P)
terminator = _bind("mlirBlockGetTerminator", _P, _P)
region_of = _bind("mlirBlockGetParentRegion", _P, _P)
block_owner = _bind("mlirBlockGetParentOperation", _P, _P)
append = _bind("mlirBlockAppendOwnedOperation", None, _P, _P)
argument = _bind("mlirBlockGetArgument", _P, _P, _INDEX)
argument_count = _bind("mlirBlockGetNumArguments", _INDEX, _P)
insert_argument = _bind("mlirBlockInsertArgument", _P, _P, _INDEX, _P, _P)
erase_argument = _bind("mlirBlockEraseArgument", None, _P, ctypes.c_uint)
successor = _bind("mlirBlockGetSuccessor", _P, _P, _INDEX)
successor_count = _bind("mlirBlockGetNumSuccessors", _INDEX, _P)
predecessor_count = _bind("mlirBlockGetNumPredecessors", _INDEX, _P)

type_of = _bind("mlirValueGetType", _P, _P)
first_use = _bind("mlirValueGetFirstUse", _P, _P)
next_use = _bind("mlirOpOperandGetNextUse", _P, _P)
use_owner = _bind("mlirOpOperandGetOwner", _P, _P)
use_index = _bind("mlirOpOperandGetOperandNumber", ctypes.c_uint, _P)
is_result = _bind("mlirValueIsAOpResult", _BOOL, _P)
result_owner = _bind("mlirOpResultGetOwner", _P, _P)
argument_block = _bind("mlirBlockArgumentGetOwner", _P, _P)

identifier_text = _bind("mlirIdentifierStr", _StringRef, _P)
string_text = _bind("mlirStringAttrGetValue", _StringRef, _P)
reference_text = _bind("mlirFlatSymbolRefAttrGetValue", _StringRef, _P)
fused_metadata = _bind("mlirLocationFusedGetMetadata", _P, _P)

dialect_of_type = _bind("mlirTypeGetDialect", _P, _P)
dialect_name = _bind("mlirDialectGetNamespace", _StringRef, _P)
is_float = _bind("mlirTypeIsAFloat", _BOOL, _P)
is_pointer = _bind("mlirTypeIsALLVMPointerType", _BOOL, _P)
is_struct = _bind("mlirTypeIsALLVMStructType", _BOOL, _P)
is_literal = _bind("mlirLLVMStructTypeIsLiteral", _BOOL, _P)
struct_name = _bind("mlirLLVMStructTypeGetIdentifier", _StringRef, _P)
field_count = _bind("mlirLLVMStructTypeGetNumElementTypes", _INDEX, _P)
field = _bind("mlirLLVMStructTypeGetElementType", _P, _P, _INDEX)
array_type = _bind("mlirLLVMArrayTypeGet", _P, _P, ctypes.c_uint)
array_element = _bind("mlirLLVMArrayTypeGetElementType", _P, _P)
function_type = _bind("mlirLLVMFunctionTypeGet", _P, _P, _INDEX, _P, _BOOL)
function_result = _bind("mlirLLVMFunctionTypeGetReturnType", _P, _P)
parameter_count = _bind("mlirLLVMFunctionTypeGetNumInputs", _INDEX, _P)
parameter = _bind("mlirLLVMFunctionTypeGetInput", _P, _P, _INDEX)

create_rewriter = _bind("mlirIRRewriterCreate", _P, _P)
destroy_rewriter = _bind("mlirIRRewriterDestroy", None, _P)
clone_region = _bind("mlirRewriterBaseCloneRegionBefore", None, _P, _P, _P)
move_region = _bind("mlirRewriterBaseInlineRegionBefore", None, _P, _P, _P)
erase_block = _bind("mlirRewriterBaseEraseBlock", None, _P, _P)
merge_blocks = _bind("mlirRewriterBaseMergeBlocks", None, _P, _P, _P, _INDEX, _P)

create_context = _bind("mlirContextCreateWithThreading", _P, _BOOL)
llvm_dialect = _bind("mlirGetDialectHandle__llvm__", _P)
register_dialect = _bind("mlirDialectHandleRegisterDialect", None, _P, _P)
translate_module = _bind("mlirTranslateModuleToLLVMIR", _P, _P, _P)
create_translator = _bind("mlirTypeToLLVMIRTranslatorCreate", _P, _P)
destroy_translator = _bind("mlirTypeToLLVMIRTranslatorDestroy", None, _P)
translate_type = _bind("mlirTypeToLLVMIRTranslatorTranslateType", _P, _P, _P)

_capsule_name = _bind("PyCapsule_GetName", _P, _P, library=ctypes.pythonapi)
_capsule_pointer = _bind("PyCapsule_GetPointer", _P, _P, _P, library=ctypes.pythonapi)
_new_capsule = _bind("PyCapsule_New", ctypes.py_object, _P, _P, _P, library=ctypes.pythonapi)


_capsule_names: dict[type, int] = {}


def address_of(wrapper: Wrapper) -> int:
    """Of one of the bindings' objects."""
    capsule = wrapper._CAPIPtr
    if (name := _capsule_names.get(type(wrapper))) is None:
        name = _capsule_names[type(wrapper)] = _capsule_name(id(capsule))
    address: int = _capsule_pointer(id(capsule), name)
    return address


def _wrapping(kind: Any) -> Callable[[int], Any]:
    create, name = kind._CAPICreate, f"mlir.ir.{kind.__name__}._CAPIPtr".encode()
    return lambda address: create(_new_capsule(address, name, None))


wrap_op: Callable[[int], ir.Operation] = _wrapping(ir.Operation)
wrap_value: Callable[[int], "ir.Value[ir.Type]"] = _wrapping(ir.Value)
wrap_attribute: Callable[[int], ir.Attribute] = _wrapping(ir.Attribute)
wrap_type: Callable[[int], ir.Type] = _wrapping(ir.Type)
wrap_context: Callable[[int], ir.Context] = _wrapping(ir.Context)


def text_of(reference: _StringRef) -> str:
    return ctypes.string_at(reference.data, reference.length).decode(errors="surrogateescape")


def packed(wrappers: Sequence[Wrapper]) -> bytes:
    """A C array of their addresses."""
    return struct.pack(f"{len(wrappers)}P", *map(address_of, wrappers))
