"""From a program's inputs to something that runs: an executable, or a bundle."""

import os
import sys
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from lowering.abi.carried import regions_in
from lowering.abi.offload import ENTRY_SECTION
from lowering.drivers.options import asks_for_races, tell_of_kernels, without_thread_sanitizer
from lowering.execution.build.carried import LinkedProgram
from lowering.execution.build.host import Purpose
from lowering.execution.build.inputs import foreign_device_side, is_library, open_inputs
from lowering.execution.build.linking import Linker
from lowering.execution.bundle import LIBOMP, PROGRAM, Bundle, Code
from lowering.execution.findings import FindingKind
from lowering.execution.libomp import find_libomp
from lowering.execution.settings import BuildSettings, KernelSettings, RunSettings
from lowering.report.reasons import with_reasons
from lowering.support.diagnostics import LoweringError, file_error
from lowering.support.files import read_input

_NO_SANITIZER_BESIDE_DEVICES = (
    "to use a device under -fsanitize=thread, build this with a driver such as omp-fc and --offload-arch=vgpu"
)


class Build:
    """A program compiled for the host in `folder`, from which bundles with different kernels can be made."""

    def __init__(
        self, files: Sequence[str], folder: str, settings: BuildSettings, purpose: Purpose = Purpose.ANY_RUN
    ) -> None:
        self._name, self._settings = files[0], settings
        self._inputs = open_inputs([file for file in files if not is_library(file)], folder, settings)
        self._objects = [each.host_object(settings.level, purpose) for each in self._inputs]
        self._libraries, self._folder = list(filter(is_library, files)), folder
        self.linker = Linker(self._name, self._objects, self._libraries, folder, settings.flang_arguments)
        self._shown = self._name if len(files) == 1 else "the program"

    def bundle(self, folder: str, device: str, forms: Collection[Code], kernels: KernelSettings) -> Bundle:
        code = self._device_files(forms, kernels) if forms else {}
        host = {PROGRAM: read_input(self._shared_object), LIBOMP: read_input(find_libomp())}
        return Bundle.save(folder, os.path.basename(self._name), device, host | code)

    def sanitized_executable(self) -> str:
        """The program under ThreadSanitizer, with its target regions on the host."""
        from lowering.execution.build.sanitized import sanitized_object

        settings, folder = self._settings, tempfile.mkdtemp(dir=self._folder)
        objects = [sanitized_object(each, settings.level) for each in self._inputs]
        return Linker(self._name, objects, self._libraries, folder, settings.flang_arguments).link_sanitized()

    @property
    def has_only_host_parallelism(self) -> bool:
        has_entries = any(ENTRY_SECTION in each.names.sections for each in self._objects)
        if has_entries or not self.linker.forks_only_on_the_host:
            return False
        self.linked.refuse_escapes()
        return not self.linked.parts

    @cached_property
    def linked(self) -> LinkedProgram:
        return LinkedProgram.of(self._shared_object, name=self._shown)

    def device_sides(self, kernels: KernelSettings) -> list[str | bytes]:
        """Those of the sources, whose kernels are optimized now."""
        settings, sides = self._settings, []
        if settings.device_code:
            sides.append(foreign_device_side(settings.device_code, kernels))
        if not settings.device_code or len(self._inputs) > 1:
            pairs = zip(self._inputs, self._objects, strict=True)
            sides += filter(None, (each.device_side_of(host, kernels, bool(sides)) for each, host in pairs))
        tell_of_kernels(sides, settings.remarks, settings.report)
        return list(map(with_reasons, sides))

    def _device_files(self, forms: Collection[Code], kernels: KernelSettings) -> dict[str, bytes]:
        settings, parts = self._settings, self.linked.parts
        has_entries = any(ENTRY_SECTION in each.names.sections for each in self._objects)
        sides = self.device_sides(kernels) if has_entries or parts or settings.report else []
        offloading = (each.names for each in self._objects if ENTRY_SECTION in each.names.sections)
        self.linked.refuse_escapes(region for names in offloading for region in regions_in(names.defined))
        if not has_entries and not parts:
            return {}
        from lowering.execution.build.device import compile_device  # Host programs need not load the runtime.

        sides += dict.fromkeys(part.code for part in parts)
        return {
            form.value: compile_device(sides, form, settings.level, settings.gpu, kernels.device_runtime)
            for form in forms
        }

    @cached_property
    def _shared_object(self) -> str:
        return self.linker.link_shared()


def build_for(run: RunSettings, files: Sequence[str], folder: str, settings: BuildSettings) -> Bundle | str:
    """Builds what one run needs. A program that needs no offloading layer gives an executable's path."""
    form, tells = Code.needed_by(run), settings.remarks or settings.report
    purpose = Purpose.WATCHING if run.watches_host else Purpose.OFFLOADING
    is_sanitized = asks_for_races(settings.flang_arguments)
    settings = replace(settings, flang_arguments=tuple(without_thread_sanitizer(settings.flang_arguments)))
    build = Build(files, folder, settings, purpose if form else Purpose.HOST)
    if is_sanitized:
        if build.linker.needs_offloading_layer:
            raise file_error(files[0], _NO_SANITIZER_BESIDE_DEVICES)
        return build.sanitized_executable()
    checks_races = run.check and FindingKind.DATA_RACE not in run.ignored and not (tells or run.profile)
    if checks_races and build.has_only_host_parallelism and (executable := _sanitized_if_possible(build)):
        return executable
    if tells and not form:
        build.device_sides(settings.kernels)
    if not form and not build.linker.needs_offloading_layer:
        return build.linker.link_executable()
    forms = {form, Code.OPTIMIZED if run.profile else None}  # The profile makes PTX of it.
    return build.bundle(
        os.path.join(folder, "bundle"), run.device, list(filter(None, forms)), settings.kernels
    )


def _sanitized_if_possible(build: Build) -> str | None:
    from lowering.drivers.sanitizer.linking import MissingRuntimeError

    try:
        return build.sanitized_executable()
    except MissingRuntimeError as error:
        print(replace(error.diagnostics[0], severity="warning").render(), file=sys.stderr)
        return None


def save_bundle(files: Sequence[str], folder: str, device: str, settings: BuildSettings) -> Bundle:
    """Makes a bundle that runs on every kind of device, and on `device` unless told otherwise."""
    with tempfile.TemporaryDirectory(prefix="omp-run-") as scratch:
        build = Build(files, scratch, settings)
        if build.linked.library_parts:
            raise LoweringError(
                "a bundle cannot hold a shared library's kernels: link that library statically"
            )
        return build.bundle(folder, device, list(Code), settings.kernels)
