"""Adds the checker's hooks to the host side of a module."""

from lowering.abi import watch
from lowering.execution.checker.instrument import tasks
from lowering.execution.checker.instrument.accesses import instrument_accesses
from lowering.execution.checker.instrument.calls import instrument_call
from lowering.execution.checker.instrument.dropped_results import mark_dropped_results
from lowering.execution.checker.instrument.hooks import HOOKS_OFFSET, Hooks
from lowering.execution.checker.instrument.variables import clear_frame, instrument_locals
from lowering.llvm import codegen, twins
from lowering.llvm.module import Module
from lowering.llvm.values import Program


def instrument(module: Module, *, announces_itself: bool = True) -> None:
    """For code that runs only under the checker. Without a constructor, its loader hands in its record."""
    _add_hooks(module, announces_itself)
    for function in Program(module).functions:
        if twins.can_have_twin(function) and twins.is_way_in(function):
            twins.set_prefix(function, watch.PREFIX)


def add_instrumented_version(module: Module) -> None:
    """For code that may run with or without the checker, and should not be slow without."""
    if any(map(twins.can_have_twin, Program(module).functions)):
        for function in twins.add_twins(module, _add_hooks, (watch.MODULE, HOOKS_OFFSET)):
            twins.set_prefix(function, watch.PREFIX)


def _add_hooks(module: Module, announces_itself: bool = True) -> None:
    mark_dropped_results(program := Program(module))
    for function in program.functions:
        function.drop_attribute("optnone")
    # A load that is left has a use, and no access moves. Some functions exist only to be inlined.
    codegen.run_passes(module, "always-inline,function(sroa<preserve-cfg>,early-cse<memssa>,adce)")
    program = Program(module)
    bodies = {each: each.instructions for each in program.functions if twins.can_have_twin(each)}
    hooks, roles = Hooks(program), tasks.Roles(program)
    for function, instructions in bodies.items():
        hooks.begin(function, instructions)
        tasks.instrument_function(hooks, roles, function, instructions)
        instrument_accesses(hooks, instructions)
        instrument_locals(hooks, instructions)
        for call in (each for each in instructions if not each.is_erased and each.is_call):
            instrument_call(hooks, call, bodies)
        if function in roles.with_directives:
            clear_frame(hooks, function)
    hooks.finish(announces_itself)
