"""Functions that MLIR's passes call, and expect from a library that nothing links."""

from collections.abc import Collection

from mlir import ir

from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Types
from lowering.rewrite.emitter import Emitter

_PRINTED = {
    "printOpen": ("( ", ""),
    "printClose": (" )", ""),
    "printComma": (", ", ""),
    "printNewline": ("\\0A", ""),
    "printI64": ("%lld", "i64"),
    "printU64": ("%llu", "i64"),
    "printString": ("%s", "!llvm.ptr"),
    "printF64": ("%g", "f64"),
    "printF32": ("%g", "f32"),
    "printF16": ("%g", "f16"),
    "printBF16": ("%g", "bf16"),
}
"""Each with its format and the type of its value."""

# An unranked memref is its rank and the address of its descriptor. Elements are found by their numbers.
_COPY = """
llvm.func internal @memrefCopy(%size: i64, %from: !llvm.ptr, %to: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %source = llvm.load %from : !llvm.ptr -> !llvm.struct<(i64, ptr)>
  %target = llvm.load %to : !llvm.ptr -> !llvm.struct<(i64, ptr)>
  %rank = llvm.extractvalue %source[0] : !llvm.struct<(i64, ptr)>
  %s = llvm.extractvalue %source[1] : !llvm.struct<(i64, ptr)>
  %t = llvm.extractvalue %target[1] : !llvm.struct<(i64, ptr)>
  %s_head = llvm.load %s : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
  %t_head = llvm.load %t : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
  %s_data = llvm.extractvalue %s_head[1] : !llvm.struct<(ptr, ptr, i64)>
  %t_data = llvm.extractvalue %t_head[1] : !llvm.struct<(ptr, ptr, i64)>
  %s_offset = llvm.extractvalue %s_head[2] : !llvm.struct<(ptr, ptr, i64)>
  %t_offset = llvm.extractvalue %t_head[2] : !llvm.struct<(ptr, ptr, i64)>
  %s_shape = llvm.getelementptr %s[3] : (!llvm.ptr) -> !llvm.ptr, i64
  %t_shape = llvm.getelementptr %t[3] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.br ^axis(%zero, %zero, %zero, %s_offset, %t_offset : i64, i64, i64, i64, i64)
^axis(%number: i64, %axis: i64, %rest: i64, %s_at: i64, %t_at: i64):
  %is_found = llvm.icmp "eq" %axis, %rank : i64
  llvm.cond_br %is_found, ^found, ^extent
^extent:
  %extent_at = llvm.getelementptr %s_shape[%axis] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %extent = llvm.load %extent_at : !llvm.ptr -> i64
  %is_empty = llvm.icmp "eq" %extent, %zero : i64
  llvm.cond_br %is_empty, ^end, ^digit
^digit:
  %index = llvm.urem %rest, %extent : i64
  %higher = llvm.udiv %rest, %extent : i64
  %word = llvm.add %rank, %axis : i64
  %s_stride_at = llvm.getelementptr %s_shape[%word] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %t_stride_at = llvm.getelementptr %t_shape[%word] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %s_stride = llvm.load %s_stride_at : !llvm.ptr -> i64
  %t_stride = llvm.load %t_stride_at : !llvm.ptr -> i64
  %s_step = llvm.mul %index, %s_stride : i64
  %t_step = llvm.mul %index, %t_stride : i64
  %s_next = llvm.add %s_at, %s_step : i64
  %t_next = llvm.add %t_at, %t_step : i64
  %next_axis = llvm.add %axis, %one : i64
  llvm.br ^axis(%number, %next_axis, %higher, %s_next, %t_next : i64, i64, i64, i64, i64)
^found:
  %is_past = llvm.icmp "ne" %rest, %zero : i64
  llvm.cond_br %is_past, ^end, ^copy
^copy:
  %s_bytes = llvm.mul %s_at, %size : i64
  %t_bytes = llvm.mul %t_at, %size : i64
  %read = llvm.getelementptr %s_data[%s_bytes] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %written = llvm.getelementptr %t_data[%t_bytes] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  "llvm.intr.memcpy"(%written, %read, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %next = llvm.add %number, %one : i64
  llvm.br ^axis(%next, %zero, %next, %s_offset, %t_offset : i64, i64, i64, i64, i64)
^end:
  llvm.return
}"""


def define_helpers(module: ir.Operation, own: Collection[str], location: ir.Location) -> None:
    """Leaves alone the module's `own` functions. A call without a line would break debug info."""
    body = Op.of(module).region.entry
    functions = {op.symbol_name: op for op in body.find("llvm.func")}
    if "puts" in functions and "puts" not in own:
        _give_result(module, functions["puts"])
    wanted = [name for name in functions if name not in own and (name in _PRINTED or name == "memrefCopy")]
    text = "\n".join(_printer(name) if name in _PRINTED else _COPY for name in wanted)
    added = ir.Module.parse(f"{text}\nllvm.func @printf(!llvm.ptr, ...) -> i32", module.context)
    *definitions, printf = Block.of(added.body).ops
    for name in wanted:
        functions.pop(name).erase()
    definitions += [printf] * ("printf" not in functions and not _PRINTED.keys().isdisjoint(wanted))
    for op in definitions:
        body.append(op)
    for outer in (*definitions, *(op for name, op in functions.items() if name.startswith("__mlir_math_"))):
        for op in (outer, *outer.nested()):
            op.operation.location = location


def _give_result(module: ir.Operation, puts: Op) -> None:
    """MLIR declares it without one, which a GPU's linker takes for another function."""
    types = Types(module.context)
    puts.set_attribute(
        "function_type", ir.TypeAttr.get(types.function(types.i32, [types.ptr]), module.context)
    )
    for call in Op.of(module).nested("llvm.call"):
        if call.callee == "puts":
            Emitter.before(types, call).create("llvm.call", call.operands, [types.i32], call.attributes)
            call.erase()


def _printer(name: str) -> str:
    form, type = _PRINTED[name]
    parameter, steps, passed = type and f"%given: {type}", "", type
    if type in ("f16", "bf16"):  # They are passed as their bits.
        parameter, steps = "%bits: i16", f"%given = llvm.bitcast %bits : i16 to {type}\n"
    if type in ("f16", "bf16", "f32"):
        steps, passed = f"{steps}%wide = llvm.fpext %given : {type} to f64", "f64"
    values = "%form" + (", %given" if passed == type else ", %wide") * bool(type)
    return f"""llvm.mlir.global internal constant @{name}.format("{form}\\00")
      llvm.func internal @{name}({parameter}) {{
        {steps}
        %form = llvm.mlir.addressof @{name}.format : !llvm.ptr
        %count = llvm.call @printf({values}) vararg(!llvm.func<i32 (ptr, ...)>)
          : (!llvm.ptr{type and ", "}{passed}) -> i32
        llvm.return
      }}"""
