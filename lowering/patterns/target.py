"""`omp.target`."""

from lowering.patterns.kernel import emit_kernel
from lowering.patterns.maps import MapInfo
from lowering.patterns.privatization import PrivateClause, privatized
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.outline import Outline
from lowering.rewrite.pattern import Pattern


class LowerTarget(Pattern):
    """Makes a kernel in a device module, and runs the region's host version in a host module."""

    op_name = "omp.target"

    def rewrite(self, op: Construct, b: Builder) -> None:
        op.accept("if_expr", "device")  # They choose where the region runs, and here that is settled.
        op.accept("private_maps")  # The originals of private variables are operands in their own right.
        if b.unit.target.is_device:
            emit_kernel(op, b)
        else:
            _run_on_host(op, b)


def _run_on_host(op: Construct, host: Builder) -> None:
    region = Outline(host, f"{host.frame.source_name}.omp.target", ())
    region.use_debug_scope_of(op)
    b, arguments = region.builder, []
    for argument, value in zip(op.arguments("host_eval_vars"), op.values("host_eval_vars"), strict=True):
        b.replace(argument, value)
    for argument, entry in zip(op.arguments("map_vars"), op.values("map_vars"), strict=True):
        map = MapInfo.of(entry, op)
        arguments.append(map.variable)
        address = b.frame.add_parameter(map.variable.type)
        b.replace(argument, b.spill(b.load(address, map.type)) if map.by_copy else address)
    with privatized(b, PrivateClause.of(op, b.unit)):
        b.inline(op.region, name="omp.target.region")
    b.return_()
    arguments += region.pass_as_parameters()
    region.close()
    host.call_function(region.name, arguments)
