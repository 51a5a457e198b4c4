"""Calling hooks, and the record through which a module reaches them."""

import json
from collections.abc import Sequence

from lowering.abi import watch
from lowering.abi.signature import Signature
from lowering.llvm.capi import api, encode
from lowering.llvm.opcodes import Linkage, Opcode
from lowering.llvm.porting import Calculator
from lowering.llvm.text import byte_array
from lowering.llvm.values import Function, GlobalVariable, Instruction, Program, Value
from lowering.support.diagnostics import SourceLocation

_STUB = "omp.watch."
_FIELDS = list(watch.MODULE_FIELDS)
HOOKS_OFFSET = 8 * _FIELDS.index("hooks")
_PRIORITY = 101
_LOCATED = frozenset((Opcode.LOAD, Opcode.STORE, Opcode.ATOMIC_RMW, Opcode.CMPXCHG))

_ANNOUNCE = f"""
@{watch.ROOT} = weak global [2 x ptr] zeroinitializer
@llvm.global_ctors = appending global [1 x {{ i32, ptr, ptr }}] [
  {{ i32, ptr, ptr }} {{ i32 {_PRIORITY}, ptr @{_STUB}announce, ptr null }}
]
define internal void @{_STUB}announce() {{
  %take = load ptr, ptr @{watch.ROOT}
  %is_early = icmp eq ptr %take, null
  br i1 %is_early, label %wait, label %tell
tell:
  call void %take(ptr @{watch.MODULE})
  ret void
wait:
  %list = getelementptr ptr, ptr @{watch.ROOT}, i64 1
  %earlier = load ptr, ptr %list
  store ptr %earlier, ptr @{watch.MODULE}
  store ptr @{watch.MODULE}, ptr %list
  ret void
}}"""


def after(call: Instruction) -> Instruction | None:
    """Where code that follows a call goes, if there is such a place."""
    if call.opcode is not Opcode.INVOKE:
        return None if call.must_be_last else call.next
    block = call.block.successors[0]
    return next(each for each in block if each.opcode is not Opcode.PHI) if len(block.users) == 1 else None


class Hooks:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._sites: dict[SourceLocation | None, int] = {}
        self._places: dict[Instruction, SourceLocation | None] = {}
        self._stubs: dict[Signature, Function] = {}

    def begin(self, function: Function, instructions: Sequence[Instruction]) -> None:
        """An instruction without a line counts as part of the statement before it."""
        place, self._places = function.location, {}
        for instruction in instructions:
            if instruction.is_call or instruction.opcode in _LOCATED:
                self._places[instruction] = place = instruction.location or place

    def call(
        self,
        hook: Signature,
        before: Instruction | None,
        site: Instruction | SourceLocation | None,
        *arguments: Value | int | None,
    ) -> Value | None:
        """Integers and pointers are converted to what the hook takes."""
        if before is None:
            return None
        if hook not in self._stubs:
            self._stubs[hook] = self._program.declare(hook._replace(name=_STUB + hook.name))
        b, stub = Calculator(before), self._stubs[hook]
        converted = (
            b.to_integer(each) if type == "i64" and isinstance(each, Value) else each
            for each, type in zip(arguments, hook.parameters, strict=False)
        )
        place = self._places.get(site) if isinstance(site, Instruction) else site
        return b.call_value(
            stub.value_type, stub, *converted, self._sites.setdefault(place, len(self._sites))
        )

    def finish(self, announces_itself: bool) -> None:
        variables = [each for each in self._program.globals if _has_known_extent(each)]
        local = {each: each.linkage for each in variables if each.is_local}
        for variable in local:  # Linking goes by name.
            variable.name, variable.linkage = variable.name or "unnamed", Linkage.EXTERNAL
        names = [_symbol(each.name) for each in variables]
        pairs = (
            f"{{ ptr, i64 }} {{ ptr {n}, i64 {v.value_type.size} }}"
            for n, v in zip(names, variables, strict=True)
        )
        fields = {
            "description": f"@{_STUB}sites",
            "variables": f"@{_STUB}variables",
            "variable_count": len(names),
        }
        types = watch.MODULE_FIELDS
        record = (f"{type} {fields.get(field, 'zeroinitializer')}" for field, type in types.items())
        lines = [
            *(f"{name} = external global i8" for name in names),
            f"@{_STUB}sites = {byte_array(self._description() + bytes(1))}",
            f"@{_STUB}variables = private constant [{len(names)} x {{ ptr, i64 }}] [{', '.join(pairs)}]",
            f"@{watch.MODULE} = global {{ {', '.join(types.values())} }} {{ {', '.join(record)} }}",
            *map(_stub, self._stubs),
            _ANNOUNCE * announces_itself,
        ]
        stubs = [each.name for each in self._stubs.values()]
        self._program.module.link_in("\n".join(lines), "the checker's hooks")
        for variable, linkage in local.items():
            variable.linkage = linkage
        program = Program(self._program.module)
        own = [
            *map(program.function, stubs),
            program.global_variable(watch.MODULE) if announces_itself else None,
        ]
        for value in filter(None, own):
            value.linkage = Linkage.INTERNAL

    def _description(self) -> bytes:
        files: dict[str, int] = {}
        sites = [
            place and (files.setdefault(place.file, len(files)), place.line, place.column)
            for place in self._sites
        ]
        return json.dumps([list(files), sites], separators=(",", ":")).encode()


def _has_known_extent(variable: GlobalVariable) -> bool:
    """A common block, or any other variable that the linker chooses, may be larger in another file."""
    return (
        variable.linkage in (Linkage.EXTERNAL, Linkage.INTERNAL)
        and not (variable.is_declaration or variable.is_read_only or variable.type.address_space)
        and not (api.IsThreadLocal(variable.handle) or api.GetSection(variable.handle))
        and variable.value_type.size > 0
    )


def _symbol(name: str) -> str:
    return '@"\\' + encode(name).hex("\\") + '"'


def _stub(hook: Signature) -> str:
    """Does nothing until the checker has the module's record. It numbers the module's sites among all."""
    *leading, _ = (f"{type} %p{index}" for index, type in enumerate(hook.parameters))
    keep, give, nothing = ("", "void", "void") if hook.result == "void" else ("%got = ", "i64 %got", "i64 0")
    return f"""
define {hook.result} @{_STUB}{hook.name}({", ".join([*leading, "i32 %own"])}) nounwind {{
  %hooks = load ptr, ptr getelementptr (i8, ptr @{watch.MODULE}, i64 {HOOKS_OFFSET})
  %is_off = icmp eq ptr %hooks, null
  br i1 %is_off, label %off, label %on
off:
  ret {nothing}
on:
  %first = load i32, ptr getelementptr (i64, ptr @{watch.MODULE}, i64 {_FIELDS.index("first_site")})
  %site = add i32 %first, %own
  %place = getelementptr ptr, ptr %hooks, i64 {watch.HOOKS.index(hook)}
  %hook = load ptr, ptr %place
  {keep}tail call {hook.result} %hook({", ".join([*leading, "i32 %site"])})
  ret {give}
}}"""
