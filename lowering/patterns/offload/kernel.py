"""The device side of `omp.target`: a kernel with its environment."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lowering.abi.device import Configuration, ExecutionMode
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.offload.body import emit_body
from lowering.patterns.offload.kernel_form import is_spmd_by_form
from lowering.patterns.offload.parameters import Parameter, Passing, word_type
from lowering.patterns.offload.shape import LaunchShape
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.outline import from_word
from lowering.strategies.device_flags import Flags
from lowering.strategies.devices import device_of


def emit_kernel(
    op: Construct, host: Builder, name: str, parameters: Sequence[Parameter], private: PrivateClause
) -> None:
    if name in host.unit.symbols:
        raise op.error(f"the module already has a symbol with this kernel's name, @{name}")
    with device_of(host, op).kernel(name, partial(_configuration, op, host)) as b:
        # No original is within reach, but for those that are parameters.
        items = tuple(item._replace(original=b.poison(item.original.type)) for item in private.items)
        received, clause = _received(b, parameters), op.number("thread_limit")
        known = None if clause is None else constant_value(clause)
        limit = next((p.source for p in received if p.is_thread_limit), b.constant(known) if known else None)
        with device_of(b, op).launched_region(limit) as inside:
            emit_body(inside, op, received, private._replace(items=items))


def _received(b: Builder, parameters: Sequence[Parameter]) -> list[Parameter]:
    """Adds the kernel's parameters, and gives them as sources."""
    received: list[Parameter] = []
    for parameter in parameters:
        source = b.frame.add_parameter(b.types.ptr)
        if parameter.is_value and (known := constant_value(parameter.source)) is not None:
            source = b.constant(known, parameter.type)
        elif parameter.passing in (Passing.VALUE, Passing.POINTER):
            source = from_word(b, source, word_type(b.unit, parameter.type) or parameter.type)
            if parameter.is_value and source.type != parameter.type:
                source = b.load(b.spill(source), parameter.type)
        elif parameter.is_value:
            source = b.load(source, parameter.type)
        elif parameter.passing is Passing.CONTENTS:
            data, source = source, b.alloca(parameter.type)
            b.memcpy(source, received.pop().source, b.size_of(parameter.type))
            b.store(data, source)
        received.append(replace(parameter, source=source))
    return received


def _configuration(op: Construct, b: Builder, warp_size: int) -> Configuration:
    mode = ExecutionMode.SPMD if is_spmd_by_form(b.unit, op) else ExecutionMode.GENERIC
    mode = ExecutionMode.BARE if op.flag("bare") else mode
    shape = LaunchShape.of(op)
    return Configuration(
        use_generic_state_machine=int(mode == ExecutionMode.GENERIC),
        may_nest=int(not Flags.of(b.unit).assume_no_nested_parallelism),
        mode=int(mode),
        max_threads=shape.most_threads(mode, warp_size),
        max_teams=shape.most_teams(),
    )
