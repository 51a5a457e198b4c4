"""Virtual functions that need what only the host has, such as streams.

Clang compiles all of a mapped object's virtual functions for the device, though kernels may call none. So
what only they miss is an error when it is reached, instead of when the program is built.
"""

from collections.abc import Iterable, Sequence

from lowering.abi.signature import signature
from lowering.llvm import porting
from lowering.llvm.builder import Builder
from lowering.llvm.graphs import reached
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage, Opcode
from lowering.llvm.values import Function, GlobalValue, GlobalVariable, Instruction, Program, Value
from lowering.runtime import code
from lowering.runtime.code import Code, Routine, routine
from lowering.runtime.library.failure import COLD, print_formatted

_TABLE_PREFIXES = ("_ZTV", "_ZTC")


@routine("void", "ptr", name="__omp_report_missing", attributes=COLD)
def _report(f: Code, name: code.Value) -> None:
    print_formatted(f, "the device cannot supply '%s', which a virtual call needs\n", name)
    f.trap()


def defer_missing(module: Module, missing: Sequence[str]) -> bool:
    """Gives whether any of the `missing` symbols is now gone, or defined."""
    program = Program(module)
    everything: list[GlobalValue] = [*program.functions, *program.globals]
    if not any(map(_is_table, everything)):
        return False
    roots: list[Value] = [value for value in everything if not value.is_declaration and not value.is_local]
    needed = reached(roots, _named_by)
    deferred = [value for value in everything if value.name in missing and value not in needed]
    for symbol in deferred:
        _report_uses(symbol)
        if isinstance(symbol, GlobalVariable) and symbol.value_type.size:
            symbol.initialize(program.null(symbol.value_type))
            symbol.linkage = Linkage.INTERNAL
    stubs = [_stub(symbol.name) for symbol in deferred if isinstance(symbol, Function)]
    if deferred:
        module.link_in(str(code.Program().define(_report, *stubs)), "the missing virtual functions")
    return bool(deferred)


def _is_table(value: Value) -> bool:
    return isinstance(value, GlobalVariable) and value.name.startswith(_TABLE_PREFIXES)


def _named_by(value: Value) -> Iterable[Value]:
    if isinstance(value, Function):
        return (operand for i in value.instructions for operand in i.operands if operand.is_constant)
    if isinstance(value, GlobalVariable):
        return [value.initializer] if value.initializer and not _is_table(value) else []
    return value.operands


def _users_through_constants(value: Value) -> dict[Value, None]:
    found: dict[Value, None] = {}
    for user in value.users:
        found |= (
            {user: None} if isinstance(user, GlobalValue | Instruction) else _users_through_constants(user)
        )
    return found


def _report_uses(symbol: GlobalValue) -> None:
    program = symbol.program
    name = porting.add_string(program, symbol.name)
    for user in _users_through_constants(symbol):
        if isinstance(user, Instruction):
            place = user.block.terminator if user.opcode is Opcode.PHI else user
            Builder(place).call(_report.signature, name)
            if user.callee is symbol:  # Its stub has another type.
                if not user.type.is_void:
                    user.replace_uses_with(program.poison(user.type))
                user.erase()


def _stub(name: str) -> Routine:
    def body(f: Code) -> None:
        _report(f, f.string(name))

    return Routine(signature(name, "void"), body)
