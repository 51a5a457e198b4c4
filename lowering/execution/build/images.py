"""A program's kernels in the form that a device loads, compiled once.

The link leaves them at the end of the executable. Any others that a run needs, for `--check`, for another
processor or after a shared library has changed, are kept in the user's cache.
"""

import hashlib
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from lowering.abi.carried import DevicePart
from lowering.abi.targets import NVPTX
from lowering.execution.build.carried import LinkedProgram
from lowering.execution.bundle import Code
from lowering.support.cache import cached, digest_of_sources

_LEVEL = 2
_SOURCES = ("abi/**/*.py", "llvm/**/*.py", "runtime/**/*.py", "execution/build/*.py")


def embed_image(parts: Sequence[DevicePart], executable: str) -> None:
    image = _compile(parts, Code.OPTIMIZED)
    with zipfile.ZipFile(executable, "a") as archive:
        archive.writestr(zipfile.ZipInfo(_key(parts, Code.OPTIMIZED)), image)


def image_of(
    parts: list[DevicePart], form: Code, earlier: Sequence[DevicePart], as_ir: bool = False
) -> bytes:
    """For the running program, which has images for the `earlier` parts already."""
    if as_ir:
        LinkedProgram.running([*earlier, *parts]).refuse_escapes()
        return linked(parts, form)
    key = _key(parts, form)
    with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile("/proc/self/exe") as archive:
        return archive.read(key)
    LinkedProgram.running([*earlier, *parts]).refuse_escapes()  # No link of ours has seen these files.
    return cached("kernels", key, partial(_compile, parts, form))


def linked(parts: Sequence[DevicePart], form: Code) -> bytes:
    """IR or PTX, for the profile. It is optimized even if it was compiled for a debugger."""

    def link() -> bytes:
        from lowering.execution.build.device import compile_device

        return compile_device(sorted({part.code for part in parts}), form, _LEVEL, NVPTX.default_cpu)

    return cached("linked", _key(parts, form), link)


def _key(parts: Sequence[DevicePart], form: Code) -> str:
    from lowering.execution.vgpu import image_key

    digests = sorted({hashlib.sha256(part.packed()).hexdigest() for part in parts})
    return hashlib.sha256(
        repr((form.name, image_key(), digest_of_sources(_SOURCES), digests)).encode()
    ).hexdigest()


def _compile(parts: Sequence[DevicePart], form: Code) -> bytes:
    from lowering.execution.build.device import compile_device
    from lowering.execution.vgpu import compile_image

    level = 0 if any(part.is_for_debugger for part in parts) else _LEVEL
    code = compile_device(sorted({part.code for part in parts}), form, level, NVPTX.default_cpu)
    return code if form is Code.PTX else compile_image(code, check=form is Code.CHECKABLE)
