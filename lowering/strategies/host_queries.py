"""The program's own calls of routines that libomp gets wrong, inside `teams` or for Flang's constants."""

from collections.abc import Callable
from functools import partial, reduce

from mlir import ir

from lowering.abi import common, libomp
from lowering.abi.signature import Signature
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.unit import Unit
from lowering.strategies import host_league
from lowering.strategies.helpers import helper, weak_address
from lowering.strategies.host import HostRuntime


def _team_size(b: Builder) -> Value:
    return b.resize(HostRuntime(b).team_size(), b.types.i32)


def _active_level(b: Builder) -> Value:
    """libomp counts a region of one thread as active if the team has more that could have run it."""
    with b.loop("omp.levels", b.call(libomp.GET_LEVEL), b.constant(0, b.types.i32)) as loop:
        level, count = loop.values
        b.continue_if(loop, b.compare("sgt", level, 0))
        is_active = b.compare("sgt", b.call(libomp.GET_TEAM_SIZE, level), 1)
        loop.next = [b.sub(level, 1), b.add(count, b.resize(is_active, b.types.i32, signed=False))]
    return count


def _in_parallel(b: Builder) -> Value:
    return b.resize(b.compare("ne", _active_level(b), 0), b.types.i32, signed=False)


def _new_allocator(b: Builder, space: Value, count: Value, traits: Value) -> Value:
    """Flang 22's number for the default memory space is not that of an older libomp, which knows its own."""
    own = weak_address(b, libomp.DEFAULT_MEMORY_SPACE_VARIABLE)
    is_default = b.compare("eq", b.load(space, b.types.i64), libomp.DEFAULT_MEMORY_SPACE)
    chosen = b.select(b.both(is_default, b.compare("ne", own, b.zero())), own, space)
    return b.call(libomp.FORTRAN_INIT_ALLOCATOR, chosen, count, traits)


_CORRECTIONS: dict[Signature, Callable[..., Value]] = {
    common.GET_NUM_THREADS: _team_size,
    common.GET_TEAM_NUM: host_league.team_number,
    common.GET_NUM_TEAMS: host_league.league_size,
    libomp.GET_ACTIVE_LEVEL: _active_level,
    libomp.IN_PARALLEL: _in_parallel,
    libomp.FORTRAN_INIT_ALLOCATOR: _new_allocator,
}
_NEEDED = (
    libomp.GET_LEVEL,
    libomp.GET_TEAM_SIZE,
    common.GET_NUM_THREADS,
    common.GET_TEAM_NUM,
    common.GET_NUM_TEAMS,
)


def redirect_queries(unit: Unit) -> None:
    """Call it before any pattern runs, since those need libomp's own answers."""
    functions = unit.functions()
    # Without `omp_lib`, Fortran calls a routine by its name and an underscore.
    declared = [
        (name, routine)
        for routine in _CORRECTIONS
        for name in (routine.name, f"{routine.name}_")
        if (op := functions.get(name))
        and not op.region
        and op.type("function_type") == unit.types.of_function(routine)
    ]
    for name, routine in declared:
        parameters = map(unit.types.of, routine.parameters)
        corrected, _ = helper(unit, f"{name}.corrected", partial(_corrected, name, routine), *parameters)
        for function in functions.values():
            ir.SymbolTable.replace_all_symbol_uses(name, corrected, function.operation)


def _corrected(name: str, routine: Signature, b: Builder, *arguments: Value) -> Value:
    """A program under `-fopenmp-simd` may have a few stubs of its own in place of libomp."""
    addresses = [weak_address(b, each) for each in _NEEDED]
    result = b.alloca(type := b.types.of(routine.result))
    with b.if_else(reduce(b.both, (b.compare("ne", each, b.zero()) for each in addresses))) as otherwise:
        b.store(_CORRECTIONS[routine](b, *arguments), result)
        otherwise()
        b.store(b.call_function(name, arguments, (type,)).result, result)
    return b.load(result, type)
