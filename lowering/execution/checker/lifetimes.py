"""A mapping must lie within a host object, and end before that does."""

import ctypes

from lowering.execution.checker.data import DataChecker
from lowering.execution.checker.native import objects
from lowering.execution.checker.native.state import Question
from lowering.execution.checker.stale_reads import line_of, note, quoted
from lowering.execution.checker.watch import HostWatch
from lowering.execution.findings import FindingKind
from lowering.execution.offload.accelerator import Accelerator
from lowering.execution.offload.blocks import Block
from lowering.execution.offload.observer import Observer
from lowering.execution.offload.table import Lifetime, Mapping
from lowering.execution.vgpu.mirroring import Mirroring
from lowering.support.diagnostics import Diagnostic


class LifetimeChecker(Observer):
    def __init__(
        self, watch: HostWatch, device: Mirroring, accelerator: Accelerator, data: DataChecker
    ) -> None:
        self._watch, self._device, self._accelerator, self._data = watch, device, accelerator, data
        watch.answers[Question.FREEING] = self._freeing

    def mapped(self, mapping: Mapping) -> None:
        base, directive = mapping.origin.host_base, self._data.directive_of(mapping)
        found = self._watch.object_at(mapping.begin, is_mapping=True)
        # A pointer in C may lie outside its array on purpose, to count from 1.
        found = found or (self._watch.object_at(base) if mapping.begin < base < mapping.end else None)
        if not found or not directive or (found.start <= mapping.begin and mapping.end <= found.end):
            return
        is_named = found.start in (base, mapping.begin)
        if found.is_on_heap and not (
            is_named and self._watch.call(objects.is_intact, ctypes.addressof(found))
        ):
            return
        name, size = quoted(self._device.variable(mapping.address)), found.end - found.start
        before, past = found.start - mapping.begin, mapping.end - found.end
        excess = f"starts {before} bytes before" if before > 0 else f"ends {past} bytes past"
        allocation = self._watch.location(found.site)
        notes = [note("it is allocated here", allocation)] if allocation else []
        notes.append(note("keep the section within the array's bounds: in C, its second number is a length"))
        message = f"the map of {name} runs outside the host's object: it {excess} the {size} bytes that exist"
        problem = Diagnostic(message, directive.location, notes=tuple(notes))
        self._device.log.tell(FindingKind.MAP_OUT_OF_BOUNDS, (name, line_of(directive.location)), problem)
        self._data.abandon(mapping)

    def _freeing(self, site: int, start: int, size: int, *_: int) -> None:
        with self._accelerator.lock:
            found = self._accelerator.data.table.overlapping(Block(start, size))
            for mapping in (each for each in found if each.lifetime is Lifetime.COUNTED):
                if directive := self._data.directive_of(mapping):
                    variable, place = self._device.variable(mapping.address), self._watch.location(site)
                    notes = (
                        note("it is mapped here", directive.location),
                        note("what is allocated next at this address would get the old copy on the device"),
                        note(f"add `target exit data map(delete: {variable or '...'})` before it is freed"),
                    )
                    problem = Diagnostic(
                        f"{quoted(variable)} is deallocated while it is mapped", place, notes=notes
                    )
                    cause = variable.partition("%")[0], line_of(place)  # An object goes with its components.
                    self._device.log.tell(FindingKind.FREED_WHILE_MAPPED, cause, problem)
                    self._data.abandon(mapping)
