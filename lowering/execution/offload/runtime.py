"""The `__tgt_*` entry points, with their arguments as integers."""

import ctypes
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from lowering.abi import offload
from lowering.abi.offload import LaunchStatus, MapFlag
from lowering.execution.device import Device, Launch
from lowering.execution.offload import records
from lowering.execution.offload.accelerator import Accelerator
from lowering.execution.offload.grid import defaults_from
from lowering.execution.offload.items import POINTER_SIZE, Mappers, OffloadError, read_for_kernel, read_items
from lowering.execution.offload.observer import Directive, Observer, Step
from lowering.execution.offload.records import Entry, MapArrays
from lowering.support.diagnostics import LoweringError

_POLICY = "OMP_TARGET_OFFLOAD"


def is_offloading_disabled() -> bool:
    return _policy() == "disabled"


def _policy() -> str:
    return os.environ.get(_POLICY, "").strip().lower()


class Runtime:
    """The devices of one program. They are numbered from 0, and the next number is the host's.

    `libomp` is the host runtime that the program uses. `on_launch` is called after each kernel, under the
    device's lock. Every method may be called from any thread, and raises `LoweringError`.
    """

    def __init__(
        self,
        devices: Sequence[Device],
        libomp: ctypes.CDLL,
        on_launch: Callable[[Launch], None] | None = None,
    ) -> None:
        self.accelerators = [] if is_offloading_disabled() else list(map(Accelerator, devices))
        self.libomp = libomp
        self.mappers = Mappers()
        self._is_mandatory = _policy() == "mandatory"
        self._defaults = defaults_from(os.environ)
        self._on_launch = on_launch
        self.before_launch: Callable[[], None] = lambda: None

    def register(self, code: bytes, entries: Sequence[Entry]) -> None:
        """Makes a host module's target regions run `code`, which is in the form that the devices load."""
        for accelerator in self.accelerators:
            with accelerator.lock:
                accelerator.register(code, entries)

    def observe(self, observer: Observer) -> None:
        for accelerator in self.accelerators:
            accelerator.observer.members.append(observer)

    def device_count(self) -> int:
        return len(self.accelerators)

    def kernel(self, ident: int, device: int, teams: int, _threads: int, region: int, arguments: int) -> int:
        with self._construct(Step.KERNEL, ident, device) as accelerator:
            if not accelerator:
                return LaunchStatus.FAILED
            version, maps, request, is_multidimensional = records.read_kernel_arguments(arguments)
            if version != offload.KERNEL_ARGUMENTS_VERSION:
                raise OffloadError(f"kernel arguments of version {version} are not those of LLVM 22")
            if is_multidimensional:
                raise OffloadError("grids of more than one dimension are not supported")
            if teams == offload.NO_TEAMS:
                request = request._replace(teams=1)
            items, parameters, captures = read_for_kernel(maps)
            self.before_launch()
            mapped = self.mappers.expand(items)
            launch = accelerator.run(region, parameters, mapped, request, self._defaults, captures)
            if self._on_launch:
                self._on_launch(launch)
            return LaunchStatus.RAN

    def data_begin(self, ident: int, device: int, *arrays: int) -> None:
        with self._construct(Step.ENTER, ident, device) as accelerator:
            if not accelerator:
                return
            maps = _map_arrays(arrays)
            items = read_items(maps)
            accelerator.data.enter(self.mappers.expand(items))
            for index, item in enumerate(items):
                if item.has(MapFlag.RETURN_PARAMETER):
                    records.write_word(maps.bases + index * POINTER_SIZE, accelerator.data.device_base(item))
                    accelerator.lend(item.begin)

    def data_end(self, ident: int, device: int, *arrays: int) -> None:
        with self._construct(Step.EXIT, ident, device) as accelerator:
            if accelerator:
                items = read_items(_map_arrays(arrays))
                for item in items:
                    if item.has(MapFlag.RETURN_PARAMETER):  # Its base now holds a device address.
                        item.flags &= ~MapFlag.POINTER_AND_OBJECT.value
                accelerator.data.exit(self.mappers.expand(items))

    def data_update(self, ident: int, device: int, *arrays: int) -> None:
        with self._construct(Step.UPDATE, ident, device) as accelerator:
            if accelerator:
                accelerator.data.update(self.mappers.expand(read_items(_map_arrays(arrays))))

    @contextmanager
    def _construct(self, step: Step, ident: int, device: int) -> Iterator[Accelerator | None]:
        """The locked device of a construct, or None for the host. Errors get the construct's location."""
        try:
            if accelerator := self._choose(device):
                with accelerator.lock:
                    accelerator.observer.begin(Directive(step, ident))
                    try:
                        yield accelerator
                    finally:
                        accelerator.observer.end()
            else:
                yield None
        except LoweringError as error:
            first, *rest = error.diagnostics
            if first.location or not (location := records.ident_location(ident)):
                raise
            raise type(error)(replace(first, location=location), *rest) from None

    def _choose(self, number: int) -> Accelerator | None:
        count = len(self.accelerators)
        if not count:
            if self._is_mandatory and number != count:
                raise OffloadError(f"{_POLICY} is mandatory, but there is no device")
            return None
        if number == offload.DEFAULT_DEVICE:
            number = self.libomp.omp_get_default_device()
        if number in (count, offload.DEFAULT_DEVICE):  # As the default device, -1 is `omp_initial_device`.
            return None
        if not 0 <= number < count:
            raise OffloadError(f"there is no device {number}: the host is {count}, and devices are below it")
        return self.accelerators[number]


def _map_arrays(arguments: Sequence[int]) -> MapArrays:
    """The `nowait` forms have further arguments, which say nothing."""
    return MapArrays(*arguments[: len(MapArrays._fields)])
