"""Constructors of `declare target` variables, which become one kernel. Destructors never run."""

from lowering.abi import device
from lowering.abi.device import Configuration, ExecutionMode
from lowering.abi.device_runtime import CONSTRUCTOR_LIST_VARIABLES, CONSTRUCTORS_KERNEL
from lowering.abi.signature import signature
from lowering.abi.targets import AddressSpace
from lowering.llvm import porting
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Function, Program, Value
from lowering.runtime import code
from lowering.runtime.code import Code, Global, routine
from lowering.runtime.kernel import CONFIGURATION

_CONSTRUCT_ALL = signature("__omp_construct_all", "i32")


def gather_constructors(module: Module) -> None:
    program = Program(module)
    _take_list(program, "llvm.global_dtors")
    if not (constructors := _take_list(program, "llvm.global_ctors")):
        return
    caller = porting.add_helper(program, program.type(_CONSTRUCT_ALL.result), [])
    porting.export(caller, _CONSTRUCT_ALL.name)
    b = Calculator(caller.entry)
    for constructor in constructors:
        b.call_value(constructor.value_type, constructor)
    b.return_(program.integer(caller.value_type.result, 0))
    caller.drop_attribute("alwaysinline")
    module.link_in(str(code.Program().define(_kernel)), "the kernel for constructors")


def _take_list(program: Program, name: str) -> list[Function]:
    """In the order of their priorities. The list is left for removal."""
    if not (variable := program.global_variable(name)) or not variable.initializer:
        return []
    entries: list[tuple[Value, ...]] = [entry.fields for entry in variable.initializer.operands]
    variable.name, variable.linkage = "", Linkage.INTERNAL
    functions = (entry[1].stripped for entry in sorted(entries, key=lambda entry: entry[0].integer or 0))
    return [function for function in functions if isinstance(function, Function)]


@routine("void", name=CONSTRUCTORS_KERNEL)
def _kernel(f: Code) -> None:
    f.function.calling_convention = "ptx_kernel"
    for name in CONSTRUCTOR_LIST_VARIABLES:
        f.program.variable(Global(name, 8, AddressSpace.GLOBAL, "weak protected"))
    environment = bytes(CONFIGURATION.ctype(*Configuration(0, 0, ExecutionMode.SPMD)))
    f.call(device.TARGET_INIT, f.address(environment), None)
    f.call(_CONSTRUCT_ALL)
    f.call(device.TARGET_DEINIT)
