"""The task that a target region is, where `nowait` or `in_reduction` makes that visible."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from typing import Self

from lowering.abi import common
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.data.reduction import ReductionClause
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.patterns.offload.parameters import Parameter, Passing
from lowering.patterns.offload.sections import Section, section_of
from lowering.patterns.offload.settings import Settings
from lowering.patterns.tasks.environment import as_task, dependences_of
from lowering.patterns.tasks.reductions import Participation
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies.tasking import TaskShape, tasking_of


@contextmanager
def target_task(
    op: Construct, b: Builder, parameters: list[Parameter], private: PrivateClause
) -> Iterator[tuple[Builder, list[Parameter], PrivateClause]]:
    """Gives the task's builder, the parameters as they are in there, and what is left to privatize."""
    dependences, reductions = dependences_of(op), ReductionClause.of(op, b.unit, "in_reduction").items
    if not (op.flag("nowait") or reductions):
        if dependences:
            tasking_of(b).wait(dependences)
        yield b, parameters, private
        return
    if Settings.of(b.unit).launches and any(item.by_reference for item in reductions):
        raise op.error("'in_reduction' by reference cannot be offloaded: the size of its data is unknown")
    participations = [Participation(b, item) for item in reductions]
    kept = [_Snapshot.of(b, parameter) for parameter in parameters]
    # These follow the region's arguments, and so learn where the task puts its private copies.
    probes = [b.create("llvm.freeze", (item.argument,), (item.argument.type,)) for item in private.items]
    # libomp finds the copies of a reduction by the number of a thread in the creator's team.
    is_alone = not reductions
    shape = TaskShape(dependences, op.flag("nowait"), runs_beside_creator=is_alone, is_for_device=is_alone)
    with as_task(b, shape, private) as task, ExitStack() as scopes:
        copies = [probe.operands[0] for probe in probes]
        for probe in probes:
            Op.of(probe).erase()
        joined = {
            item.original: scopes.enter_context(p.joined(task))
            for item, p in zip(reductions, participations, strict=True)
        }
        moved = []
        for parameter, snapshot in zip(parameters, kept, strict=True):
            if parameter.is_only_an_original and parameter.is_copied:
                assert parameter.private is not None
                copy = copies[parameter.private]
                is_address = parameter.is_value or b.types.is_pointer(copy.type)
                moved.append(_moved(parameter, copy if is_address else task.spill(copy)))
            elif snapshot:
                moved.append(_moved(parameter, snapshot.restore(task)))
            else:
                moved.append(_moved(parameter, joined.get(parameter.source, parameter.source)))
        yield task, moved, private._replace(items=())
        for snapshot in filter(None, kept):
            snapshot.release(task)


def _moved(parameter: Parameter, source: Value) -> Parameter:
    if source == parameter.source:
        return parameter
    return replace(parameter, source=source, map=parameter.map and parameter.map.moved_to(source))


@dataclass(frozen=True)
class _Snapshot:
    """Memory as it was when the task was created."""

    kept: Value
    """A descriptor's value, or the address of a copy."""
    block: Value | None = None
    """The heap memory that holds the copy."""

    @classmethod
    def of(cls, b: Builder, parameter: Parameter) -> Self | None:
        source, type, passing = parameter.source, parameter.type, parameter.passing
        is_own = parameter.is_only_an_original and (parameter.is_copied or passing is not Passing.MAPPED)
        if parameter.is_value or is_own:
            return None
        descriptor = Descriptor.at(source, type)
        if descriptor and (
            passing is Passing.COPY or (passing is Passing.MAPPED and descriptor.is_temporary)
        ):
            return cls(b.load(source, type))
        if passing is not Passing.COPY:
            return None
        map = parameter.map
        section = section_of(b, map) if map and map.bounds else Section(source, source, b.size_of(type))
        block = b.call(common.MALLOC, section.size)
        b.memcpy(block, section.begin, section.size)
        return cls(b.gep(block, b.types.i8, b.sub(b.to_bits(section.base), b.to_bits(section.begin))), block)

    def restore(self, task: Builder) -> Value:
        return task.spill(self.kept) if self.block is None else self.kept

    def release(self, task: Builder) -> None:
        if self.block is not None:
            task.run(common.FREE, self.block)
