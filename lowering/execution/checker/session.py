"""Joins the checks to a program's host code, its offloading layer and its virtual GPU."""

from collections.abc import Callable

from lowering.execution.checker.data import DataChecker
from lowering.execution.checker.lifetimes import LifetimeChecker
from lowering.execution.checker.order import TaskOrder
from lowering.execution.checker.races import RaceChecker
from lowering.execution.checker.watch import HostWatch
from lowering.execution.offload.runtime import Runtime
from lowering.execution.vgpu import VirtualGpu


def start_checks(watch: HostWatch, runtime: Runtime, prepare: Callable[[], None] = lambda: None) -> None:
    """`prepare` loads the device's code, if the layer does that only at its first call."""
    for accelerator in runtime.accelerators:
        assert isinstance(accelerator.device, VirtualGpu)
        device = accelerator.device.mirroring
        data = DataChecker(watch, device, accelerator)
        races = RaceChecker(watch, device, accelerator, TaskOrder(watch, runtime.libomp, prepare))
        accelerator.observer.members += [data, LifetimeChecker(watch, device, accelerator, data), races]
