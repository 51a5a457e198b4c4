"""From a source file to something that runs: an executable, or a bundle."""

import os
import tempfile
from collections.abc import Collection
from functools import cached_property

from lowering.abi.offload import ENTRY_SECTION
from lowering.execution.build.inputs import foreign_device_ir, open_input
from lowering.execution.build.linking import Linker
from lowering.execution.bundle import LIBOMP, PROGRAM, Bundle, Code
from lowering.execution.libomp import find_libomp
from lowering.execution.settings import BuildSettings, KernelSettings, RunSettings
from lowering.support.files import read_input


class Build:
    """A program compiled for the host in `folder`, from which bundles with different kernels can be made."""

    def __init__(self, file: str, folder: str, settings: BuildSettings, *, offload: bool = True) -> None:
        self._input, self._settings = open_input(file, folder, settings), settings
        self._host = self._input.host_object(settings.level, offload)
        self.linker = Linker([self._host], folder, settings.flang_arguments)

    def bundle(self, folder: str, device: str, forms: Collection[Code], kernels: KernelSettings) -> Bundle:
        code = (
            self._device_files(forms, kernels) if forms and ENTRY_SECTION in self._host.names.sections else {}
        )
        return Bundle.save(folder, os.path.basename(self._input.name), device, self._host_files | code)

    def _device_files(self, forms: Collection[Code], kernels: KernelSettings) -> dict[str, bytes]:
        from lowering.execution.build.device import compile_device  # Host programs need not load the runtime.

        level, gpu, path = self._settings.level, self._settings.gpu, self._settings.device_code
        side = foreign_device_ir(path, kernels) if path else self._input.device_ir(kernels)
        return {
            form.value: compile_device([side], form, level, gpu, kernels.device_runtime) for form in forms
        }

    @cached_property
    def _host_files(self) -> dict[str, bytes]:
        return {PROGRAM: self.linker.link_shared(), LIBOMP: read_input(find_libomp())}


def build_for(run: RunSettings, file: str, folder: str, settings: BuildSettings) -> Bundle | str:
    """Builds what one run needs. A program that needs no offloading layer gives an executable's path."""
    form = Code.needed_by(run)
    build = Build(file, folder, settings, offload=form is not None)
    if not form and not build.linker.needs_offloading_layer:
        return build.linker.link_executable()
    return build.bundle(os.path.join(folder, "bundle"), run.device, [form] if form else [], settings.kernels)


def save_bundle(file: str, folder: str, device: str, settings: BuildSettings) -> Bundle:
    """Makes a bundle that runs on every kind of device, and on `device` unless told otherwise."""
    with tempfile.TemporaryDirectory(prefix="omp-run-") as scratch:
        return Build(file, scratch, settings).bundle(folder, device, list(Code), settings.kernels)
