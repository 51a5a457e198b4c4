"""Which directive an operation came from."""

from collections.abc import Callable, Sequence

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs.editing.module import Op


def directive_of(op: Op, peers: Sequence[Op], is_peer: Callable[[Directive], bool]) -> Directive:
    """`peers` are the operations, in order, that come from the directives that `is_peer` picks."""
    directives = list(filter(is_peer, op.module.directives))
    if len(directives) == len(peers):
        return directives[peers.index(op)]
    # Each `entry` of a procedure repeats its body.
    places = list(dict.fromkeys(str(peer.mlir.location) for peer in peers))
    if len(directives) != len(places):
        raise op.error("Flang 22 may lose a clause of this directive: put its procedure in a file of its own")
    return directives[places.index(str(op.mlir.location))]


def directive_of_task(task: Op) -> Directive:
    """For an `omp.task` or `omp.taskloop`."""
    word = task.name.removeprefix("omp.")
    return directive_of(task, task.module.in_order(task.name), lambda each: word in each.words)


def directives_of_reduction(declaration: Op) -> list[Directive]:
    """Each `declare reduction` of the name that an `omp.declare_reduction` has."""
    identifier = ("OmpReductionIdentifier", "ProcedureDesignator", f"Name = '{declaration.text('sym_name')}'")
    return [
        directive
        for directive in declaration.module.directives
        if directive.words == ("declare", "reduction")
        and any(node.chain == identifier for node in directive.node.walk())
    ]
