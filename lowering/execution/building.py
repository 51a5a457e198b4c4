"""From a source file to something that runs: an executable, or a bundle."""

import os
import tempfile
from collections.abc import Collection
from functools import cached_property

from lowering.execution.bundle import LIBOMP, PROGRAM, Bundle, Code
from lowering.execution.compiling import Program
from lowering.execution.libomp import find_libomp
from lowering.execution.linking import HostObject
from lowering.execution.settings import BuildSettings, KernelSettings, RunSettings
from lowering.support.files import read_input


class Build:
    """A program compiled for the host in `folder`, from which bundles with different kernels can be made."""

    def __init__(self, file: str, folder: str, settings: BuildSettings, *, offload: bool = True) -> None:
        self._name = os.path.basename(file)
        self._program = Program(file, folder, settings)
        self.host = HostObject(self._program.host_object(offload), file, folder, settings.flang_arguments)

    def bundle(self, folder: str, device: str, forms: Collection[Code], kernels: KernelSettings) -> Bundle:
        code = self._program.device_code(forms, kernels) if forms and self.host.has_offload_entries else {}
        files = {**self._host_files, **{form.value: data for form, data in code.items()}}
        return Bundle.save(folder, self._name, device, files)

    @cached_property
    def _host_files(self) -> dict[str, bytes]:
        return {PROGRAM: self.host.link_shared(), LIBOMP: read_input(find_libomp())}


def build_for(run: RunSettings, file: str, folder: str, settings: BuildSettings) -> Bundle | str:
    """Builds what one run needs. A program that needs no offloading layer gives an executable's path."""
    form = Code.needed_by(run)
    build = Build(file, folder, settings, offload=form is not None)
    if not form and not build.host.needs_offloading_layer:
        return build.host.link_executable()
    return build.bundle(os.path.join(folder, "bundle"), run.device, [form] if form else [], settings.kernels)


def save_bundle(file: str, folder: str, device: str, settings: BuildSettings) -> Bundle:
    """Makes a bundle that runs on every kind of device, and on `device` unless told otherwise."""
    with tempfile.TemporaryDirectory(prefix="omp-run-") as scratch:
        return Build(file, scratch, settings).bundle(folder, device, list(Code), settings.kernels)
