"""A `Compiled` as a file: a ZIP archive of a JSON manifest and the code."""

import dataclasses
import io
import json
import platform
import zipfile
import zlib
from collections.abc import Mapping
from typing import Any

from lowering.execution.jit.compiled import Compiled, HostCode
from lowering.execution.jit.parameters import Buffer, Memref, Number, View
from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.record import Site
from lowering.execution.jit.results import MemrefResult, NewArray, Returned
from lowering.report.result import Result
from lowering.support.diagnostics import Diagnostic, SourceLocation, file_error
from lowering.support.results import Kernel, Mode, Remark

FORMAT_VERSION = 1
"""It covers the fields of the classes below, and all that compiled code assumes of the package."""

_FORMAT = "omp-lowering library"
_MANIFEST = "manifest.json"
_CLASSES = {
    each.__name__: each
    for each in (
        *(
            Compiled,
            HostCode,
            Prototype,
            Number,
            Buffer,
            Memref,
            View,
            Returned,
            NewArray,
            MemrefResult,
            Site,
        ),
        *(Result, Kernel, Remark, Diagnostic, SourceLocation),
    )
}


def to_bytes(compiled: Compiled) -> bytes:
    files: list[bytes] = []
    manifest = {"format": _FORMAT, "version": FORMAT_VERSION, "machine": platform.machine()}
    text = json.dumps(manifest | {"library": _encoded(compiled, files)})
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, data in {
            _MANIFEST: text.encode(),
            **{f"code{i}": each for i, each in enumerate(files)},
        }.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return stream.getvalue()


def from_bytes(data: bytes, name: str) -> Compiled:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            if manifest["format"] != _FORMAT:
                raise ValueError
            if (version := manifest["version"]) != FORMAT_VERSION:
                raise file_error(
                    name, f"this library has format {version}, not {FORMAT_VERSION}: save it again"
                )
            if (machine := manifest["machine"]) != platform.machine():
                raise file_error(name, f"this library is for {machine} hosts, not for {platform.machine()}")
            if not isinstance(compiled := _decoded(manifest["library"], archive), Compiled):
                raise ValueError
            return compiled
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, RuntimeError):
        raise file_error(name, "this is not a saved library, or it is damaged") from None


def _encoded(value: Any, files: list[bytes]) -> Any:
    """What JSON lacks becomes an object with one key, which says what it is."""
    if isinstance(value, Mode):
        return {"mode": str(value)}
    if isinstance(value, bytes):
        files.append(value)
        return {"file": f"code{len(files) - 1}"}
    if dataclasses.is_dataclass(value):
        fields = {each.name: _encoded(getattr(value, each.name), files) for each in dataclasses.fields(value)}
        return {type(value).__name__: fields}
    if isinstance(value, Mapping):
        return {"dict": {key: _encoded(each, files) for key, each in value.items()}}
    if isinstance(value, list | tuple):
        items = [_encoded(each, files) for each in value]
        return items if isinstance(value, list) else {"tuple": items}
    return value


def _decoded(value: Any, archive: zipfile.ZipFile) -> Any:
    if isinstance(value, list):
        return [_decoded(each, archive) for each in value]
    if not isinstance(value, dict):
        return value
    ((kind, content),) = value.items()
    if kind in ("mode", "file"):
        return Mode(content) if kind == "mode" else archive.read(content)
    if kind == "tuple":
        return tuple(_decoded(content, archive))
    fields = {key: _decoded(each, archive) for key, each in dict(content).items()}
    return fields if kind == "dict" else _CLASSES[kind](**fields)
