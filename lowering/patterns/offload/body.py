"""The code of a target region, wherever it runs."""

from collections.abc import Sequence
from dataclasses import replace

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.types import Value
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.offload.initial_thread import call_as_initial_thread, can_see_its_thread
from lowering.patterns.offload.parameters import Parameter, Passing
from lowering.patterns.offload.sections import section_of
from lowering.patterns.offload.shape import directly_inside
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.outline import Outline

_ANY_ALIGNMENT = 16


def emit_body(b: Builder, op: Construct, parameters: Sequence[Parameter], private: PrivateClause) -> None:
    """The source of a `VALUE` or a `POINTER` is the value by now. Any other source is used in place."""
    items = dict(enumerate(private.items))
    for parameter in parameters:
        seen = parameter.source
        if parameter.passing in (Passing.VALUE, Passing.POINTER) and not parameter.is_value:
            seen = b.spill(seen)
        if parameter.argument is not None:
            b.replace(parameter.argument, seen)
        if parameter.private is not None and parameter.is_the_copy:
            b.replace(items.pop(parameter.private).argument, seen)
        elif parameter.private is not None:
            item = items[parameter.private]
            type = item.argument.type
            is_loaded = not (parameter.is_value or b.types.is_pointer(type))
            items[parameter.private] = item._replace(original=b.load(seen, type) if is_loaded else seen)
    for argument in op.arguments("map_vars"):  # What is left is used by debug info alone.
        if native.is_used(native.handle(argument)):
            b.replace(argument, b.poison(argument.type))
    with privatized(b, private._replace(items=tuple(items.values()), needs_barrier=False)):
        b.inline(op.region, name="omp.target.region")


def with_own_copies(b: Builder, parameters: Sequence[Parameter]) -> list[Parameter]:
    """For a region that no runtime launches: makes the copies that one would."""
    copied = []
    for parameter in parameters:
        map, source = parameter.map, parameter.source
        if parameter.passing is Passing.COPY and not parameter.is_value:
            if map and map.bounds:
                section = section_of(b, map)
                copy = b.dynamic_alloca(b.types.i8, section.size, alignment=_ANY_ALIGNMENT)
                b.memcpy(copy, section.begin, section.size)
                source = b.gep(copy, b.types.i8, b.sub(b.to_bits(section.base), b.to_bits(section.begin)))
            else:
                source = b.alloca(parameter.type)
                b.memcpy(source, parameter.source, b.size_of(parameter.type))
        copied.append(replace(parameter, source=source))
    return copied


def run_on_cpu(
    outer: Builder,
    op: Construct,
    parameters: Sequence[Parameter],
    private: PrivateClause,
    *,
    thread_limit: Value | None = None,
    makes_copies: bool = False,
) -> None:
    """Makes the region a function, and calls it as a device's initial thread."""
    needs_own_thread = can_see_its_thread(outer.unit, op)
    if thread_limit is not None and (teams := directly_inside(outer.unit, op.region, "omp.teams")):
        _limit_teams(outer, teams, thread_limit)
        thread_limit = None
    region = Outline(outer, f"{outer.frame.source_name}.omp.target", ())
    region.use_debug_scope_of(op)
    b = region.builder
    emit_body(b, op, with_own_copies(b, parameters) if makes_copies else parameters, private)
    b.return_()
    arguments = region.pass_as_parameters()
    region.close()
    if needs_own_thread:
        call_as_initial_thread(outer, region.name, arguments, thread_limit)
    else:
        outer.call_function(region.name, arguments)


def _limit_teams(b: Builder, teams: Construct, limit: Value) -> None:
    """libomp's teams ignore the limit of the task that starts them, so it becomes their own clause."""
    operands, own = list(teams.operation.operands), teams.number("thread_limit")
    with b.at(ir.InsertionPoint(teams.operation)):
        limit = b.resize(limit if own is None else b.umin(b.resize(limit, own.type), own), b.types.i32)
    native.set_operands(
        teams.handle,
        [*map(native.handle, operands[: teams.positions("thread_limit").start]), native.handle(limit)],
    )
    sizes = [*teams.items("operandSegmentSizes")[:-1], 1]
    teams.operation.attributes["operandSegmentSizes"] = b.types.attribute(
        f"array<i32: {', '.join(map(str, sizes))}>"
    )
