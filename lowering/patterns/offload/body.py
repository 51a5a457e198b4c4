"""The code of a target region, wherever it runs."""

from collections.abc import Sequence
from dataclasses import replace

from lowering.mlir_ir.nodes import is_used
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.offload.parameters import Parameter, Passing
from lowering.patterns.offload.sections import section_of
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct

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
        if is_used(argument):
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
