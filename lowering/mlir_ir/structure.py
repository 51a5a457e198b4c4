"""The parts of the llvm dialect's types, for which the bindings have few classes."""

from typing import NamedTuple

from mlir import ir

from lowering.llvm.capi import api
from lowering.mlir_ir import capi
from lowering.mlir_ir.capi import address_of


class Array(NamedTuple):
    length: int
    element: ir.Type


class Function(NamedTuple):
    result: ir.Type
    parameters: list[ir.Type]
    is_variadic: bool


def is_pointer(type: ir.Type) -> bool:
    return bool(capi.is_pointer(address_of(type)))


def is_struct(type: ir.Type) -> bool:
    return bool(capi.is_struct(address_of(type)))


def struct_name(type: ir.Type) -> str:
    """Empty for a literal struct, and for any other type."""
    is_named = is_struct(type) and not capi.is_literal(address_of(type))
    return capi.text_of(capi.struct_name(address_of(type))) if is_named else ""


def fields(type: ir.Type) -> list[ir.Type]:
    """Those of a struct; none for any other type."""
    count = capi.is_struct(address := address_of(type)) and capi.field_count(address)
    return [_type_at(capi.field(address, index)) for index in range(count)]


def is_array(type: ir.Type) -> bool:
    return type.typeid == ir.Type.parse("!llvm.array<0 x i8>", type.context).typeid


def array(type: ir.Type) -> Array | None:
    if not is_array(type) or not is_llvm(type):
        return None
    context = api.ContextCreate()  # Only LLVM's own C API tells the length.
    length = api.GetArrayLength2(in_llvm(type, context))
    api.ContextDispose(context)
    return Array(length, _type_at(capi.array_element(address_of(type))))


def function(type: ir.Type) -> Function:
    """Of an `!llvm.func`."""
    result = capi.function_result(address := address_of(type))
    parameters = [_type_at(capi.parameter(address, index)) for index in range(capi.parameter_count(address))]
    fixed = capi.function_type(result, len(parameters), capi.packed(parameters), False)
    return Function(_type_at(result), parameters, fixed != address)


def parts(type: ir.Type) -> list[ir.Type]:
    """The type, and all that it is made of at any depth."""
    found, seen = [type], {type}
    for each in found:
        if isinstance(each, ir.VectorType):
            inner = [each.element_type]
        elif not _is_of_dialect(each) or is_pointer(each):
            continue
        elif is_array(each):
            inner = [_type_at(capi.array_element(address_of(each)))]
        elif each.typeid == ir.Type.parse("!llvm.func<void ()>", type.context).typeid:
            inner = [function(each).result, *function(each).parameters]
        else:
            inner = fields(each)
        found += [part for part in dict.fromkeys(inner) if part not in seen]
        seen.update(inner)
    return found


def is_llvm(type: ir.Type) -> bool:
    """Whether LLVM has such a type."""
    return all(
        isinstance(part, ir.IntegerType | ir.VectorType)
        or capi.is_float(address_of(part))
        or _is_of_dialect(part)
        for part in parts(type)
    )


def in_llvm(type: ir.Type, llvm_context: int) -> int:
    """LLVM's own form of a type for which `is_llvm` holds."""
    translator = capi.create_translator(llvm_context)
    found: int = capi.translate_type(translator, address_of(type))
    capi.destroy_translator(translator)
    return found


def _is_of_dialect(type: ir.Type) -> bool:
    return capi.text_of(capi.dialect_name(capi.dialect_of_type(address_of(type)))) == "llvm"


def _type_at(address: int) -> ir.Type:
    return capi.wrap_type(address).maybe_downcast()
