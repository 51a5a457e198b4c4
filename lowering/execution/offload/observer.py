"""How the checker and the profile follow what the offloading layer does."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from lowering.execution.device import Launch
from lowering.execution.offload import records
from lowering.execution.offload.items import Item
from lowering.execution.offload.table import Mapping
from lowering.support.diagnostics import SourceLocation


class Step(Enum):
    """What a call of the layer does. `target data` enters and later exits, from one location."""

    KERNEL = "target"
    ENTER = "enter"
    EXIT = "exit"
    UPDATE = "update"


class Directive(NamedTuple):
    step: Step
    ident: int

    @property
    def location(self) -> SourceLocation | None:
        return records.ident_location(self.ident)


class Observer:
    """Is called under the device's lock. It hears nothing of firstprivate copies, or maps that only count."""

    def begin(self, directive: Directive) -> None:
        """What follows, up to `end`, is this directive's work."""

    def end(self) -> None:
        """Also after an error."""

    def mapped(self, mapping: Mapping) -> None:
        """Before anything is copied. A `declare target` variable comes outside any directive."""

    def unmapping(self, mapping: Mapping) -> None:
        """The device's copy still exists."""

    def copying_in(self, item: Item, mapping: Mapping) -> None:
        """Before `mapping.transferable(item.block)` is copied to the device."""

    def copying_out(self, item: Item, mapping: Mapping) -> None:
        """Before `mapping.transferable(item.block)` is copied to the host."""

    def attached(self, pointer: int, size: int) -> None:
        """The device's copy of this pointer or descriptor now differs from the host's on purpose."""

    def exposed(self, address: int) -> None:
        """The device memory around this address may now change by other means than kernels and maps."""

    def launching(self, items: Sequence[Item], request: records.Request) -> None:
        """Just before a kernel, with all that its construct maps."""

    def launched(self, launch: Launch) -> None:
        """After the kernel, and before its maps end."""


class Observers(Observer):
    def __init__(self, members: Iterable[Observer] = ()) -> None:
        self.members = list(members)

    def begin(self, directive: Directive) -> None:
        for each in self.members:
            each.begin(directive)

    def end(self) -> None:
        for each in self.members:
            each.end()

    def mapped(self, mapping: Mapping) -> None:
        for each in self.members:
            each.mapped(mapping)

    def unmapping(self, mapping: Mapping) -> None:
        for each in self.members:
            each.unmapping(mapping)

    def copying_in(self, item: Item, mapping: Mapping) -> None:
        for each in self.members:
            each.copying_in(item, mapping)

    def copying_out(self, item: Item, mapping: Mapping) -> None:
        for each in self.members:
            each.copying_out(item, mapping)

    def attached(self, pointer: int, size: int) -> None:
        for each in self.members:
            each.attached(pointer, size)

    def exposed(self, address: int) -> None:
        for each in self.members:
            each.exposed(address)

    def launching(self, items: Sequence[Item], request: records.Request) -> None:
        for each in self.members:
            each.launching(items, request)

    def launched(self, launch: Launch) -> None:
        for each in self.members:
            each.launched(launch)
