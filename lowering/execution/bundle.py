"""A built program in a folder, which runs without Flang, MLIR or libLLVM."""

import json
import os
import platform
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from lowering.execution.settings import DEVICES, RunSettings
from lowering.support.diagnostics import file_error
from lowering.support.files import read_input, write_output

FORMAT_VERSION = 1

MANIFEST = "bundle.json"
PROGRAM = "program.so"
LIBOMP = "libomp.so.5"

_FORMAT = "omp-lowering bundle"


class Code(StrEnum):
    """The forms in which a bundle holds its kernels, each linked with the device runtime."""

    PTX = "device.ptx"
    OPTIMIZED = "device.ll"
    CHECKABLE = "device-checkable.ll"
    """Without LLVM's optimizations, which move and merge the accesses that the checker reports."""

    @staticmethod
    def needed_by(run: RunSettings) -> "Code | None":
        return {"cuda": Code.PTX, "vgpu": Code.CHECKABLE if run.check else Code.OPTIMIZED}.get(run.device)


@dataclass(frozen=True)
class Bundle:
    folder: str
    name: str
    """What the program sees as its own name."""
    device: str
    """Where it runs unless the user says otherwise."""
    checksums: Mapping[str, int]

    @classmethod
    def save(cls, folder: str, name: str, device: str, files: Mapping[str, bytes]) -> Self:
        """Writes into a new or empty folder, or over an earlier bundle."""
        try:
            os.makedirs(folder, exist_ok=True)
            if os.listdir(folder) and not os.path.exists(os.path.join(folder, MANIFEST)):
                raise file_error(folder, "this folder holds other files: a bundle needs one of its own")
        except OSError as error:
            raise file_error(folder, f"cannot write a bundle here: {error.strerror}") from None
        checksums = {file: zlib.crc32(data) for file, data in files.items()}
        manifest = {"format": _FORMAT, "version": FORMAT_VERSION, "machine": platform.machine()}
        manifest |= {"name": name, "device": device, "files": checksums}
        for file, data in {**files, MANIFEST: json.dumps(manifest, indent=2).encode() + b"\n"}.items():
            write_output(os.path.join(folder, file), data)
        return cls(os.path.abspath(folder), name, device, checksums)

    @classmethod
    def open(cls, folder: str) -> Self:
        path = os.path.join(folder, MANIFEST)
        if not os.path.isfile(path):
            raise file_error(folder, f"this folder is not a bundle: it has no {MANIFEST}")
        try:
            manifest = json.loads(read_input(path))
            if manifest["format"] != _FORMAT:
                raise ValueError
            if (version := manifest["version"]) != FORMAT_VERSION:
                raise file_error(
                    path, f"this bundle has format {version}, not {FORMAT_VERSION}: save it again"
                )
            if (machine := manifest["machine"]) != platform.machine():
                raise file_error(path, f"this bundle is for {machine} hosts, not for {platform.machine()}")
            if manifest["device"] not in DEVICES:
                raise ValueError
            name, files = str(manifest["name"]), dict(manifest["files"])
            return cls(os.path.abspath(folder), name, manifest["device"], files)
        except (ValueError, KeyError, TypeError, RecursionError):
            raise file_error(path, "this is not the manifest of a bundle") from None

    def read(self, file: str) -> bytes:
        path = os.path.join(self.folder, file)
        data = read_input(path)
        if zlib.crc32(data) != self.checksums.get(file):
            raise file_error(path, "this file has changed since the bundle was saved")
        return data

    def verified_path(self, file: str) -> str:
        self.read(file)
        return os.path.join(self.folder, file)
