"""`omp.target`."""

from collections.abc import Sequence
from dataclasses import replace

from lowering.mlir_ir.nodes import Op, users
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.offload.body import emit_body, with_own_copies
from lowering.patterns.offload.data import condition_of
from lowering.patterns.offload.kernel import emit_kernel
from lowering.patterns.offload.kernel_form import is_spmd_by_form
from lowering.patterns.offload.launch import launch
from lowering.patterns.offload.names import KERNEL_NAME
from lowering.patterns.offload.parameters import Parameter, Passing, parameters_of, prefer_maps, word_type
from lowering.patterns.offload.settings import Settings
from lowering.patterns.offload.shape import HostValues, LaunchShape
from lowering.patterns.offload.target_task import target_task
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.pattern import Pattern
from lowering.strategies.devices import device_of


class LowerTarget(Pattern):
    """Makes a kernel in a device module. A host module launches that, or else runs the region itself."""

    op_name = "omp.target"

    def rewrite(self, op: Construct, b: Builder) -> None:
        op.accept("if_expr", "device", "bare")  # They matter only to a launch.
        private = PrivateClause.of(op, b.unit)
        prefer_maps(op, private)
        parameters, kernel = parameters_of(op, b.unit, private), op.text(KERNEL_NAME)
        if kernel and b.unit.target.is_device:
            op.accept("nowait", "depend_vars", "depend_kinds")  # They order the launch, on the host.
            emit_kernel(op, b, kernel, parameters, private)
            return
        settings, plan = Settings.of(b.unit), None
        parameters = [_evaluated(b, parameter, bool(op.positions("depend_vars"))) for parameter in parameters]
        private = _from_values(b, private, parameters)
        if kernel and settings.launches:
            plan = kernel, _launch_size(op, b, parameters, private)
        with target_task(op, b, parameters, private) as (task, parameters, private):
            if plan is None:
                _run_here(op, task, parameters, private)
                return
            passed = [p for p in parameters if settings.passes_host_values or not _is_host_value(p)]
            ran = task.spill(task.constant(0, b.types.i1))
            with task.if_(condition_of(op), "omp.target.launch"):
                task.store(task.materialize(launch(task, op, plan[0], passed, plan[1])), ran)
            with task.if_(task.compare("eq", task.load(ran, b.types.i1), 0), "omp.target.fallback"):
                _run_here(op, task, parameters, private)


def _is_host_value(parameter: Parameter) -> bool:
    return parameter.is_value and parameter.argument is not None


def _evaluated(b: Builder, parameter: Parameter, has_dependences: bool) -> Parameter:
    """Reads a variable that is passed by value, now: the region may run later."""
    if parameter.passing not in (Passing.VALUE, Passing.POINTER) or parameter.is_value:
        return parameter
    type, address = word_type(b.unit, parameter.type) or parameter.type, parameter.source
    if has_dependences and parameter.private is None and parameter.argument is not None:
        # Flang also passes a variable that only `depend` names, which an earlier task may be writing.
        is_read = any(not user.name.startswith("llvm.intr.dbg.") for user in users(parameter.argument))
        address = address if is_read else b.spill(b.zero(type))
    if Op.defining(address) is None:  # An absent optional argument may be named, though not read.
        address = b.materialize(
            b.select(
                b.compare("eq", address, b.zero(address.type)),
                b.cast_pointer(b.spill(b.zero(type)), address.type),
                address,
            )
        )
    return replace(parameter, source=b.load(address, type))


def _from_values(b: Builder, private: PrivateClause, parameters: Sequence[Parameter]) -> PrivateClause:
    """Makes private scalars start from the values that were read, as they do in a kernel."""
    items = list(private.items)
    for parameter in parameters:
        if parameter.private is not None and parameter.passing is Passing.VALUE and not parameter.is_value:
            item = items[parameter.private]
            if item.original.type == b.types.ptr and Op.defining(item.original) is None:
                items[parameter.private] = item._replace(original=b.spill(parameter.source))
    return private._replace(items=tuple(items))


def _launch_size(
    op: Construct, b: Builder, parameters: Sequence[Parameter], private: PrivateClause
) -> tuple[Int, Int, Int]:
    values, contents = {}, {}
    for parameter in parameters:
        if parameter.is_value and parameter.argument is not None:
            values[parameter.argument] = parameter.source
        elif parameter.passing is Passing.VALUE and not parameter.is_value:
            if parameter.argument is not None:
                contents[parameter.argument] = parameter.source
            if parameter.private is not None and private.items[parameter.private].privatizer.copy:
                contents[private.items[parameter.private].argument] = parameter.source
    shape, host = LaunchShape.of(op), HostValues(b, values, contents)
    threads = shape.thread_count(host)
    return shape.team_count(host), threads, shape.trip_count(host, threads, is_spmd_by_form(b.unit, op))


def _run_here(op: Construct, b: Builder, parameters: Sequence[Parameter], private: PrivateClause) -> None:
    # The originals of private variables are within reach, and need no parameters.
    own = [replace(p, private=None) for p in parameters if not p.is_only_an_original]
    takes_stack = any(p.passing is Passing.COPY and p.map and p.map.bounds for p in own)
    with device_of(b, op).region(op.number("thread_limit"), takes_stack=takes_stack) as inside:
        emit_body(inside, op, with_own_copies(inside, own), private)
