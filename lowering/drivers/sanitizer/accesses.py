"""Instrumenting the code of a Fortran file, which Flang 22 cannot do.

LLVM's pass runs before the optimizer, which would move accesses off their lines and into vectors that the
pass leaves out. We add the accesses that it does not know.
"""

import re

from lowering.abi import sanitizer
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.abi.sanitizer import READ_RANGE, WRITE_RANGE
from lowering.abi.signature import Signature, signature
from lowering.drivers.sanitizer.frames import Frames
from lowering.drivers.sanitizer.ordering import show_order
from lowering.llvm import codegen
from lowering.llvm.builder import Builder
from lowering.llvm.capi import api, handle_array
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Ordering, add_call_attribute, ordering, stored_size
from lowering.llvm.values import Instruction, Program, Value

_COPIES = ("llvm.memcpy.", "llvm.memmove.")
_NO_SANITIZE = b"nosanitize"
_LAST_KNOWN_UPDATE = 6
"""The pass knows `atomicrmw` from `xchg` to `xor`, but not maxima or floating point."""

# What Flang's library does with its arguments: it reads or writes a described array, or sets a variable.
_LIBRARY = {
    re.compile(LIBRARY_PREFIX + names): uses
    for names, uses in {
        "Assign(Polymorphic|ExplicitLengthCharacter)?": "wr",
        "(AssignTemporary|ioOutputDescriptor)": "-r",
        "ioInputDescriptor": "-w",
        r"ioInput(Integer|Logical|Ascii|(Real|Complex)\d+)": "-s",
        "(Allocatable|Pointer)(Allocate|Deallocate)": "s",
        r"(Sum|Product|Maxval|Minval)(Integer|Real)\d+": "r---m",
        r"(Norm2_\d+|Count)": "r",
        r"DotProduct(Integer|Real)\d+": "rr",
        r"Matmul\w+": "-rr",
    }.items()
}
_ARRAY = signature("omp.tsan.array", "void", "ptr i1")
_ARRAY_IR = """
declare void @__tsan_read_range_pc(ptr, i64, ptr)
declare void @__tsan_write_range_pc(ptr, i64, ptr)
%descriptor = type {ptr, i64, i32, i8, i8, i8, i8, [0 x [3 x i64]]}

define linkonce_odr hidden void @omp.tsan.array(ptr %array, i1 %writes) noinline {
  %base = load ptr, ptr %array
  %is_allocated = icmp ne ptr %base, null
  br i1 %is_allocated, label %visit, label %done
visit:
  %caller = call ptr @llvm.returnaddress(i32 0)
  %access = select i1 %writes, ptr @__tsan_write_range_pc, ptr @__tsan_read_range_pc
  %rank.at = getelementptr %descriptor, ptr %array, i64 0, i32 3
  %rank = load i8, ptr %rank.at
  call void @omp.tsan.slice(ptr %array, ptr %base, i8 %rank, ptr %access, ptr %caller)
  br label %done
done:
  ret void
}

define linkonce_odr hidden void @omp.tsan.slice(ptr %array, ptr %base, i8 %rank, ptr %access, ptr %caller) {
  %size.at = getelementptr %descriptor, ptr %array, i64 0, i32 1
  %size = load i64, ptr %size.at
  %is_element = icmp eq i8 %rank, 0
  br i1 %is_element, label %element, label %dimension
element:
  call void %access(ptr %base, i64 %size, ptr %caller)
  ret void
dimension:
  %inner = sub i8 %rank, 1
  %extent.at = getelementptr %descriptor, ptr %array, i64 0, i32 7, i8 %inner, i32 1
  %stride.at = getelementptr %descriptor, ptr %array, i64 0, i32 7, i8 %inner, i32 2
  %extent = load i64, ptr %extent.at
  %stride = load i64, ptr %stride.at
  %is_first = icmp eq i8 %inner, 0
  %is_dense = icmp eq i64 %stride, %size
  %has_any = icmp sgt i64 %extent, 0
  %is_run = and i1 %is_first, %is_dense
  %is_range = and i1 %is_run, %has_any
  br i1 %is_range, label %range, label %next
range:
  %bytes = mul i64 %extent, %size
  call void %access(ptr %base, i64 %bytes, ptr %caller)
  ret void
next:
  %index = phi i64 [0, %dimension], [%following, %slice]
  %goes_on = icmp slt i64 %index, %extent
  br i1 %goes_on, label %slice, label %done
slice:
  %offset = mul i64 %index, %stride
  %start = getelementptr i8, ptr %base, i64 %offset
  call void @omp.tsan.slice(ptr %array, ptr %start, i8 %inner, ptr %access, ptr %caller)
  %following = add i64 %index, 1
  br label %next
done:
  ret void
}
"""


def instrument(module: Module, level: int) -> None:
    """For a module with source lines, whose variables `mark_variables` has marked."""
    show_order(module)
    for function in Program(module).functions:
        if not function.is_declaration:
            function.add_attribute("sanitize_thread")  # From now on, no load is made up.
    codegen.run_passes(module, "always-inline" + ",function(sroa,early-cse<memssa>)" * (level > 0))
    program = Program(module)
    accesses = _Accesses(program)
    for function in program.functions:
        if not function.is_declaration:
            function.drop_attribute("alwaysinline")
            function.add_attribute("noinline")  # An inlined function would push the wrong caller.
            for instruction in function.instructions:
                accesses.add(instruction)
    needs_arrays = program.function(_ARRAY.name) is not None
    codegen.run_passes(module, "tsan-module,function(tsan)")
    for handle, location in accesses.moved:
        api.InstructionSetDebugLoc(handle, location)
    for function in Program(module).functions:
        for call in function.calls if function.name.startswith(("__tsan_", "omp.tsan.")) else ():
            add_call_attribute(call, "nomerge")  # Merged calls have no line.
    if needs_arrays:
        module.link_in(_ARRAY_IR, "the accesses of Flang's library")


class _Accesses:
    def __init__(self, program: Program) -> None:
        self._program, self._frames = program, Frames(program)
        self.moved: list[tuple[int, int]] = []
        """Loads and stores that are in a variable's frame for the pass, with their own places."""

    def add(self, instruction: Instruction) -> None:
        if instruction.opcode in (Opcode.LOAD, Opcode.STORE):
            self._load_or_store(instruction)
        elif instruction.opcode is Opcode.ATOMIC_RMW:
            self._update(instruction)
        elif callee := instruction.callee:
            names = [*self._frames.take_names(instruction), *[""] * 3]
            if callee.name.startswith((*_COPIES, "llvm.memset.")):
                self._copy(instruction, names, reads=callee.name.startswith(_COPIES))
            elif uses := next((uses for key, uses in _LIBRARY.items() if key.fullmatch(callee.name)), None):
                self._library_call(instruction, uses, names)

    def _load_or_store(self, access: Instruction) -> None:
        is_load, names = access.opcode is Opcode.LOAD, self._frames.take_names(access) or [""]
        name = names[-1 if is_load else 0]  # It may be what is left of a copy, which names both sides.
        size = stored_size((access if is_load else access.operands[0]).type)
        if size not in sanitizer.ACCESS_SIZES:
            self._range(access, READ_RANGE if is_load else WRITE_RANGE, access.operands[-1], size, name)
        elif name and not access.is_ordered:
            self.moved.append((access.handle, api.InstructionGetDebugLoc(access.handle)))
            self._frames.place(access, name)

    def _update(self, update: Instruction) -> None:
        """An update that changes nothing stands in for it."""
        if api.GetAtomicRMWBinOp(update.handle) > _LAST_KNOWN_UPDATE:
            routine, address = sanitizer.atomic_or(8 * update.type.size), update.operands[0]
            if ordering(update) is Ordering.MONOTONIC:
                Builder(update).call(routine, address, 0, sanitizer.RELAXED)
            else:
                for b in (Builder(update), Builder.after(update)):
                    b.call(routine, address, 0, sanitizer.SEQUENTIALLY_CONSISTENT)

    def _copy(self, call: Instruction, names: list[str], *, reads: bool) -> None:
        target, source, size = call.arguments[:3]
        if (length := size.integer) is None and size.type.width != 64:
            return
        if reads:
            self._range(call, READ_RANGE, source, size if length is None else length, names[1])
        self._range(call, WRITE_RANGE, target, size if length is None else length, names[0])
        context = self._program.context
        nothing = api.MetadataAsValue(context, api.MDNodeInContext2(context, handle_array([]), 0))
        api.SetMetadata(
            call.handle, api.GetMDKindIDInContext(context, _NO_SANITIZE, len(_NO_SANITIZE)), nothing
        )

    def _library_call(self, call: Instruction, uses: str, names: list[str]) -> None:
        used = list(zip(uses, call.arguments, strict=False))
        if call.opcode is not Opcode.CALL or any(use == "m" and not mask.is_null for use, mask in used):
            return  # With a mask, it reads only some elements.
        for (use, argument), name in zip(used, names, strict=False):
            if use == "s":
                self._range(call, WRITE_RANGE, argument, 1, name)
            elif use in "rw":  # An assignment may allocate its target.
                b = Builder(call) if use == "r" else Builder.after(call)
                self._frames.place(b.call(_ARRAY, argument, int(use == "w")), name)

    def _range(
        self, place: Instruction, routine: Signature, address: Value, size: Value | int, name: str
    ) -> None:
        base = address
        while base.opcode is Opcode.GEP:
            base = base.operands[0]
        if name or base.opcode is not Opcode.ALLOCA:
            self._frames.place(Builder(place).call(routine, address, size), name)
