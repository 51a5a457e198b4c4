"""One device with its images and its data environment: what runs a target region."""

import ctypes
import os
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from lowering.abi.device import Configuration
from lowering.abi.offload import LINK_POINTER_SUFFIX, EntryFlag, MapFlag, Requirement
from lowering.abi.offload_library import LAUNCH_ENVIRONMENT_FIELDS, NO_LAUNCH_ENVIRONMENT
from lowering.execution.device import Device, Image, Launch, Origin
from lowering.execution.offload import records, startup
from lowering.execution.offload.environment import DataEnvironment
from lowering.execution.offload.grid import choose_grid, defaults_from
from lowering.execution.offload.items import Item, OffloadError
from lowering.execution.offload.lambdas import attach_capture
from lowering.execution.offload.observer import Observers
from lowering.execution.offload.overlap import RunningKernels, can_overlap
from lowering.execution.offload.records import Entry, Request
from lowering.execution.offload.settled import unsettled
from lowering.execution.offload.table import Lifetime, Mapping
from lowering.support.diagnostics import Diagnostic

_LAUNCH_ENVIRONMENT = records.layout(LAUNCH_ENVIRONMENT_FIELDS)
_LOCAL_LAMBDA = "$_"
"""In a mangled name, followed by its number."""


class _Kernel(NamedTuple):
    image: Image
    name: str
    configuration: Configuration | None
    team_settings: startup.TeamSettings


class Accelerator:
    """Hold `lock` around any use: target tasks run on several host threads."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.observer = Observers()
        self.data = DataEnvironment(device, self.observer)
        self.lock = threading.RLock()
        self._running = RunningKernels(self.lock)
        self.allocations: set[int] = set()
        """What `omp_target_alloc` has given out."""
        self._kernels: dict[int, _Kernel] = {}

    def register(self, code: bytes, entries: Sequence[Entry]) -> None:
        """Loads a device module, and pairs its kernels and variables with the host's."""
        for entry in entries:
            if entry.flags & EntryFlag.REQUIRES:
                self._require(Requirement(entry.data))
        self.data.host_constants.survey()
        image, earlier = self.device.load(code), set(self.data.table)
        team_settings = startup.TeamSettings(self.device, image, defaults_from(os.environ))
        for entry in entries:
            if entry.flags & (EntryFlag.REQUIRES | startup.TRANSLATED):
                continue
            if entry.size:
                self._declare(image, entry)
            else:
                self._kernels[entry.address] = _Kernel(
                    image, entry.name, image.configuration(entry.name), team_settings
                )
        startup.list_indirect_calls(self.device, image, entries)
        startup.run_constructors(image)
        for declared in (mapping for mapping in self.data.table if mapping not in earlier):
            self.observer.mapped(declared)

    def run(
        self,
        region: int,
        parameters: Sequence[Item | int],
        mapped: Sequence[Item],
        request: Request,
        defaults: Request,
        captures: Sequence[Item] = (),
    ) -> Launch:
        """Runs a target region. `mapped` is its items once mappers have been applied."""
        kernel = self._kernels.get(region)
        if not kernel or not kernel.configuration:
            raise _missing(kernel.name if kernel else "")
        for_loops = partial(kernel.image.teams_for_loops, kernel.name)
        defaults = kernel.team_settings.current(defaults)
        grid = choose_grid(kernel.configuration, request, defaults, self.device.limits, for_loops)
        named, own = mapped, [item for item in mapped if item.has(MapFlag.OWN_COPY)]
        mapped = [item for item in mapped if not item.has(MapFlag.OWN_COPY)] if own else mapped
        # Observers follow one directive at a time.
        overlaps = not self.observer.members and can_overlap(kernel.image)
        if mapped := mapped if overlaps else unsettled(mapped, self.data.table):
            self.data.enter(mapped, for_kernel=True)
        with ExitStack() as temporaries:
            copies = temporaries.enter_context(self.data.apart(own)) if own else self.data
            arguments = [self._launch_environment(kernel.configuration, temporaries)]
            for item in parameters:
                if isinstance(item, int):
                    arguments.append(item)
                elif item.has(MapFlag.PRIVATE):
                    arguments.append(temporaries.enter_context(self.data.private_copy(item)))
                elif item.has(MapFlag.OWN_COPY):
                    arguments.append(copies.device_base(item))
                elif (address := self.data.plain_base(item)) is not None:
                    arguments.append(address)
                elif self.data.is_scattered(item):
                    overlaps = False  # The kernel gets a copy, which would miss what others write.
                    self._running.wait()
                    arguments.append(temporaries.enter_context(self.data.assembled(item)))
                else:
                    arguments.append(self.data.device_base(item))
            for capture in captures:
                attach_capture(self.data, capture, parameters, arguments[1:])
            self.observer.launching(named, request)
            run = partial(self._running.run, kernel.image) if overlaps else kernel.image.launch
            launch = run(kernel.name, grid, arguments)
            self.observer.launched(launch)
        if mapped:
            self.data.exit(mapped, check_present=False)
        return launch

    def lend(self, host: int) -> None:
        """The program has been told where the device keeps what is at this address."""
        if mapping := self.data.table.find_for_pointer(host):
            self.device.lend(mapping.address)
            self.observer.exposed(mapping.address)

    def _require(self, requirements: Requirement) -> None:
        if requirements & Requirement.UNIFIED_SHARED_MEMORY:
            if not self.device.share_host_memory():
                raise OffloadError("the program requires unified_shared_memory, which this device lacks")
            self.data.shares_host_memory = True

    def _declare(self, image: Image, entry: Entry) -> None:
        if self.data.table.find(entry.address, entry.size):
            return  # Each module that uses a variable lists it.
        origin = Origin(entry.name, entry.address, entry.address)
        if found := image.find_global(entry.name):
            if found.size != entry.size:
                raise OffloadError(
                    f"'{entry.name}' has {entry.size} bytes on the host, but {found.size} on the device"
                )
            address = found.address
        else:  # No kernel uses it, but it is present all the same.
            address = self.device.allocate(entry.size, origin)
        if not found or (self.data.shares_host_memory and entry.name.endswith(LINK_POINTER_SUFFIX)):
            self.device.write(address, entry.address, entry.size)
        end = entry.address + entry.size
        self.data.table.add(Mapping(entry.address, end, address, origin, Lifetime.DECLARED))

    def _launch_environment(self, kernel: Configuration, temporaries: ExitStack) -> int:
        size = kernel.reduction_data_size * kernel.reduction_buffer_length
        if size <= 0:
            return NO_LAUNCH_ENVIRONMENT
        buffer = self._scratch(size, "reduction buffer", temporaries)
        record = ctypes.create_string_buffer(_LAUNCH_ENVIRONMENT.pack(0, 0, buffer))
        address = self._scratch(_LAUNCH_ENVIRONMENT.size, "launch environment", temporaries)
        self.device.write(address, ctypes.addressof(record), _LAUNCH_ENVIRONMENT.size)
        return address

    def _scratch(self, size: int, name: str, temporaries: ExitStack) -> int:
        address = self.device.allocate(size, Origin(name))
        temporaries.callback(self.device.free, address)
        return address


def _missing(kernel: str) -> OffloadError:
    cause = "Clang 22 may number a function's lambdas differently for the device: make that function inline"
    notes = (Diagnostic(cause, None, "note"),) * (_LOCAL_LAMBDA in kernel)
    message = f"the device code has no kernel{kernel and ' '}{kernel} for this target region"
    return OffloadError(Diagnostic(message, notes=notes))
