"""A second version of all a module's functions, which a word in memory switches to."""

from collections.abc import Callable, Iterator
from typing import cast

from lowering.llvm import codegen, porting, surgery
from lowering.llvm.builder import Builder
from lowering.llvm.capi import api, filled_array
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage, Opcode, Predicate, Visibility
from lowering.llvm.porting import Calculator
from lowering.llvm.values import MUST_TAIL, Block, Function, GlobalValue, GlobalVariable, Instruction, Program

_SUFFIX = ".twin"
_AGAINST_OPTNONE = ("alwaysinline", "optsize", "minsize", "optdebug")


def can_have_twin(function: Function) -> bool:
    return not (
        function.is_declaration
        or function.linkage is Linkage.AVAILABLE_EXTERNALLY
        or function.value_type.is_variadic
        or function.attribute("naked") is not None
        or not surgery.can_clone(function)
    )


def is_way_in(function: Function) -> bool:
    """Whether code outside the module may come to call this very definition."""
    is_copied = function.is_local or function.linkage is Linkage.LINK_ONCE_ODR
    calls = {call for call in function.calls if function not in call.arguments}
    return not is_copied or len(calls) < len(function.users)


def set_prefix(function: Function, word: int) -> None:
    """Puts eight bytes before its first instruction."""
    api.SetPrefixData(function.handle, function.program.integer(function.program.type("i64"), word).handle)


def add_twins(module: Module, change: Callable[[Module], None], switch: tuple[str, int]) -> list[Function]:
    """`change` edits a copy of the module, whose functions become the twins. They are not optimized.

    It must add the variable that `switch` names. While the pointer at that offset is not null, each way into
    the module leads to its twin. Gives those functions.
    """
    program = Program(module)
    twinned = list(filter(can_have_twin, program.functions))
    ways_in = [function for function in twinned if is_way_in(function)]
    local = {value: value.linkage for value in _definitions(program) if value.is_local}
    for value in local:  # Linking goes by name.
        value.name, value.linkage = value.name or "unnamed", Linkage.EXTERNAL
    originals = {value.name for value in _definitions(program)}
    with Module.parse(module.bitcode()) as copy:
        _drop_lists(Program(copy))
        change(copy)
        _leave_only_twins(Program(copy), originals, {function.name for function in twinned}, switch[0])
        module.link_in(copy.bitcode(), "the twins")
    for value, linkage in local.items():
        value.linkage = linkage
    names = [function.name for function in ways_in]
    program = Program(module)
    variable = cast(GlobalVariable, program.global_variable(switch[0]))
    for value in (variable, *(each for each in program.functions if each.name.endswith(_SUFFIX))):
        value.linkage = Linkage.INTERNAL
    ways_in = [_entrance(cast(Function, program.function(name))) for name in names]
    for function in ways_in:
        _dispatch(function, cast(Function, program.function(function.name + _SUFFIX)), variable, switch[1])
    return ways_in


def _aliases(program: Program) -> Iterator[GlobalValue]:
    for kind in ("GlobalAlias", "GlobalIFunc"):
        first = getattr(api, f"GetFirst{kind}")(program.module.handle)
        for value in program.chain(first, getattr(api, f"GetNext{kind}")):
            yield GlobalValue(program, value.handle, value.kind)


def _definitions(program: Program) -> list[GlobalValue]:
    values = (*program.functions, *program.globals, *_aliases(program))
    return [value for value in values if not value.is_declaration and value.linkage is not Linkage.APPENDING]


def _drop_lists(program: Program) -> None:
    """The original has the constructors, and what else linking would repeat."""
    api.SetModuleInlineAsm2(program.module.handle, b"", 0)
    for variable in program.globals:
        if variable.linkage is Linkage.APPENDING:
            api.DeleteGlobal(variable.handle)


def _leave_only_twins(program: Program, originals: set[str], twinned: set[str], switch: str) -> None:
    """Twins call each other, but a function's address stays that of the original."""
    program.module.strip_debug_info()
    calls = {
        each: each.calls for each in program.functions if each.name in twinned and not each.is_replaceable
    }
    for value in [value for value in _definitions(program) if value.name in originals]:
        name = value.name
        if isinstance(value, Function | GlobalVariable):
            api.SetComdat(value.handle, None)
        if isinstance(value, GlobalVariable):
            api.SetInitializer(value.handle, None)
            value.linkage = Linkage.EXTERNAL
            continue
        value.name = name + _SUFFIX
        api.ReplaceAllUsesWith(value.handle, _declare_like(value, name))
        api.SetVisibility(value.handle, Visibility.DEFAULT)
        value.linkage = Linkage.EXTERNAL if name in twinned else Linkage.INTERNAL
        if isinstance(value, Function) and name in twinned:
            _keep_from_optimizer(value)
    for function, direct in calls.items():
        _call_again(direct, function)
    cast(GlobalVariable, program.global_variable(switch)).linkage = Linkage.EXTERNAL
    codegen.run_passes(program.module, "globaldce")


def _declare_like(value: GlobalValue, name: str) -> int:
    program, type = value.program, value.value_type
    if type.is_function:
        return program.add_function(name, type).handle
    variable = program.add_variable(name, program.type("i8"), value.type.address_space, 1)
    api.SetInitializer(variable.handle, None)
    variable.linkage = Linkage.EXTERNAL
    return variable.handle


def _keep_from_optimizer(function: Function) -> None:
    for name in _AGAINST_OPTNONE:
        function.drop_attribute(name)
    function.add_attribute("noinline")
    function.add_attribute("optnone")


def _entrance(function: Function) -> Function:
    """A function that stands for it outside the module, as the switch would hamper loops that inline it."""
    if not (calls := function.calls) or function.is_replaceable:
        return function
    name, function.name = function.name, function.name + ".own"
    entrance = surgery.empty_like(function, name)
    entrance.linkage = function.linkage
    for part in ("Visibility", "Comdat"):
        getattr(api, f"Set{part}")(entrance.handle, getattr(api, f"Get{part}")(function.handle))
    api.ReplaceAllUsesWith(function.handle, entrance.handle)
    _call_again(calls, function)
    api.SetComdat(function.handle, None)
    function.linkage = Linkage.INTERNAL
    block = api.AppendBasicBlockInContext(function.program.context, entrance.handle, b"")
    _pass_on(entrance, cast(Block, function.program.wrap(block)), function)
    return entrance


def _call_again(calls: list[Instruction], function: Function) -> None:
    for call in calls:
        api.SetOperand(call.handle, api.GetNumOperands(call.handle) - 1, function.handle)


def _dispatch(function: Function, twin: Function, variable: GlobalVariable, offset: int) -> None:
    surgery.gather_allocas(function)
    first = next(i for i in function.entry if i.opcode is not Opcode.ALLOCA or not i.operands[0].is_constant)
    head, tail = surgery.split_before(first, "own")
    other = surgery.block_before(tail, "twin")
    head.terminator.erase()
    b = Calculator(head)
    is_on = b.compare(Predicate.NE, b.load(function.program.type("ptr"), b.advance(variable, offset)), None)
    b.branch(is_on, other, tail)
    _pass_on(function, other, twin)


def _pass_on(function: Function, block: Block, callee: Function) -> None:
    parameters = function.parameters
    call = Builder(block).call_value(function.value_type, callee, *parameters)
    porting.add_call_attribute(call, "noinline")
    for index in range(len(parameters) + 1):
        count = api.GetAttributeCountAtIndex(function.handle, index)
        for attribute in filled_array(count, api.GetAttributesAtIndex, function.handle, index):
            api.AddCallSiteAttribute(call.handle, index, attribute)
    # Fortran's frames can be large, so the caller's should not stay. Copies of arguments need it, though.
    if not any(parameter.copied_type for parameter in parameters):
        api.SetTailCallKind(call.handle, MUST_TAIL)
    Calculator(block).return_(None if call.type.is_void else call)
