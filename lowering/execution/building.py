"""From a source file to something that runs: an executable, or a bundle."""

import os
import tempfile
from collections.abc import Collection

from lowering.execution import bundle as files
from lowering.execution.bundle import Bundle
from lowering.execution.compiling import Program
from lowering.execution.libomp import find_libomp
from lowering.execution.linking import HostObject
from lowering.execution.settings import BuildSettings
from lowering.files import read_input


def build_for(device: str, file: str, folder: str, settings: BuildSettings) -> Bundle | str:
    """Builds in `folder`. A program that runs without the offloading layer gives an executable's path."""
    program = Program(file, folder, settings)
    host = HostObject(program.host_object(offload=device != "host"), file, folder, settings.flang_arguments)
    if device == "host" and not host.needs_offloading_layer:
        return host.link_executable()
    contents = _contents(program, host, {device} & files.DEVICE_CODE.keys())
    return Bundle.save(os.path.join(folder, "bundle"), file, device, contents)


def save_bundle(file: str, folder: str, device: str, settings: BuildSettings) -> Bundle:
    """Makes a bundle that runs on every kind of device, and on `device` unless told otherwise."""
    with tempfile.TemporaryDirectory(prefix="omp-run-") as scratch:
        program = Program(file, scratch, settings)
        host = HostObject(program.host_object(offload=True), file, scratch, settings.flang_arguments)
        contents = _contents(program, host, files.DEVICE_CODE.keys())
    return Bundle.save(folder, os.path.basename(file), device, contents)


def _contents(program: Program, host: HostObject, devices: Collection[str]) -> dict[str, bytes]:
    code = program.device_code(devices) if devices and host.has_offload_entries else {}
    return {
        files.PROGRAM: host.link_shared(),
        files.LIBOMP: read_input(find_libomp()),
        **{files.DEVICE_CODE[device]: data for device, data in code.items()},
    }
