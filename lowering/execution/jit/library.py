"""`jit`, `load`, and the libraries that they give. Only compiling needs MLIR and LLVM."""

import operator
import os
import uuid
import weakref
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from lowering.execution.device import Launch
from lowering.execution.findings import kinds_in
from lowering.execution.jit import saving
from lowering.execution.jit.compiled import Compiled, this_processor
from lowering.execution.jit.functions import CompiledFunction
from lowering.execution.jit.record import ExceptionClasses
from lowering.execution.jit.runners import CheckError, DeviceRunner, HostRunner, Runner
from lowering.execution.settings import DEVICES, RunSettings
from lowering.support.files import read_input, write_output

if TYPE_CHECKING:
    from lowering.extension import KernelPass, Pattern
    from lowering.input.source import Input

__all__ = ["CheckError", "CompiledFunction", "Library", "jit", "load"]

Side = Literal["host", "device"]


def jit(
    source: "Input",
    *,
    device: Literal["host", "vgpu", "cuda"] = "host",
    check: bool = False,
    ignore: Sequence[str] = (),
    optimization_level: int = 2,
    kernel_opt: bool = True,
    patterns: Sequence["Pattern"] = (),
    kernel_passes: Sequence["KernelPass"] = (),
    symbols: Mapping[str, Any] | None = None,
    cache: bool = False,
) -> "Library":
    """Compiles a host module into this process. Its target regions run on `device`.

    `ignore` names kinds of finding that `check` leaves out. `symbols` gives the host code's external names an
    address or a `ctypes` function. With `cache`, the code is kept on disk for later calls and processes.
    Raises `LoweringError`.
    """
    from lowering.execution.jit.requests import Request, compile_cached, compile_request
    from lowering.input.source import Source

    if device not in DEVICES:
        raise ValueError(f"the device is one of {', '.join(map(repr, DEVICES))}, not {device!r}")
    if check and device == "cuda":
        raise ValueError("only the host and the virtual GPU can check: pass device='vgpu'")
    if optimization_level not in range(4):
        raise ValueError(f"the optimization level is 0 to 3, not {optimization_level!r}")
    settings, level = RunSettings(device, bool(check)), int(optimization_level)
    request = Request(
        Source.of(source), settings, level, bool(kernel_opt), tuple(patterns), tuple(kernel_passes)
    )
    ignored = (
        tuple(map(str, kinds_in(ignore if isinstance(ignore, str) else ",".join(ignore)))) if ignore else ()
    )
    compiled = replace((compile_cached if cache else compile_request)(request), ignored=ignored)
    return Library(_runner(compiled, symbols, dict(getattr(source, "_exceptions", {}))))


def load(path: str | os.PathLike[str], *, symbols: Mapping[str, Any] | None = None) -> "Library":
    """Reads what `Library.save` wrote. Raises `LoweringError`."""
    name = os.fspath(path)
    return Library(_runner(saving.from_bytes(read_input(name), name), symbols, {}))


def _runner(compiled: Compiled, symbols: Mapping[str, Any] | None, classes: ExceptionClasses) -> Runner:
    if compiled.host.processor != this_processor():
        from lowering.execution.jit.machine_code import with_object

        compiled = replace(compiled, host=with_object(compiled.host, compiled.level, "the library"))
    return (HostRunner if compiled.device == "host" else DeviceRunner)(compiled, symbols or {}, classes)


class Library:
    """A module's functions, as `library.name` or `library["name"]`. The code lives as long as any of them."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self._pickled = runner, _Pickled(runner)
        self.translation = runner.compiled.translation
        """That of the device code, with its kernels and remarks; without device code, the host's."""
        self._problems = {each.name: each.problem for each in runner.compiled.prototypes if each.problem}
        self._functions = {
            each.name: CompiledFunction._of(each, runner, partial(_reduce_function, self._pickled, each.name))
            for each in runner.compiled.callable
        }
        for name, function in self._functions.items():  # So that finding them runs no Python code.
            if not name.startswith("__"):
                vars(self).setdefault(name, function)

    @property
    def launches(self) -> tuple[Launch, ...]:
        """The kernels that the latest call ran."""
        return self._runner.launches

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file for `lowering.load`."""
        write_output(os.fspath(path), saving.to_bytes(self._runner.compiled))

    def export(self, path: str | os.PathLike[str], *, cpu: str | None = None, prefix: str = "") -> None:
        """Writes a shared library, and its C header beside it: `kernels.h` for `libkernels.so`."""
        from lowering.execution.jit.exporting import export

        export(self._runner.compiled, os.fspath(path), cpu, prefix)

    def optimized_ir(self, side: Side = "host") -> str:
        from lowering.execution.jit import machine_code

        compiled = self._with_side(side)
        if side == "host":
            return machine_code.optimized_ir(compiled.host, compiled.level)
        return machine_code.device_ir(compiled.translation.llvm_ir, compiled.level)

    def assembly(self, side: Side = "host") -> str:
        """The device's is PTX."""
        from lowering.execution.jit import machine_code

        compiled = self._with_side(side)
        if side == "host":
            return machine_code.assembly(compiled.host, compiled.level)
        return machine_code.device_assembly(compiled.translation.llvm_ir, compiled.level)

    def _with_side(self, side: Side) -> Compiled:
        compiled = self._runner.compiled
        if side not in (sides := ("host", "device")[: 1 + bool(compiled.device_code)]):
            raise ValueError(f"this library has code for {' and '.join(map(repr, sides))}, not for {side!r}")
        return compiled

    def __getitem__(self, name: str) -> CompiledFunction:
        if name not in self._functions:
            raise KeyError(self._problems.get(name, f"there is no function '{name}' among {list(self)}"))
        return self._functions[name]

    def __getattr__(self, name: str) -> CompiledFunction:
        if name.startswith("__") or name == "_functions":
            raise AttributeError(name)
        try:
            return self[name]
        except KeyError as error:
            raise AttributeError(*error.args) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._functions)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._pickled.__reduce__()

    def __repr__(self) -> str:
        return f"<Library of {', '.join(self)}>"

    def _repr_html_(self) -> str | None:
        return self.translation._repr_html_()


class _Pickled:
    """Is read back as a library. Functions hold this: a cycle with their library would delay unloading."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self._identity, self._data = runner, uuid.uuid4().hex, b""

    def __reduce__(self) -> tuple[Any, ...]:
        if self._runner.symbols:
            raise TypeError("a library with `symbols` cannot be pickled: they are addresses in this process")
        self._data = self._data or saving.to_bytes(self._runner.compiled)
        return _unpickle, (self._identity, self._data)


def _reduce_function(library: _Pickled, name: str) -> tuple[Any, ...]:
    return operator.getitem, (library, name)


_unpickled = weakref.WeakValueDictionary[str, Library]()
_recent = deque[Library](maxlen=8)
"""A pool sends its function again with each batch of work, after the last one has let go of it."""


def _unpickle(identity: str, data: bytes) -> Library:
    if (library := _unpickled.get(identity)) is None:
        library = _unpickled[identity] = Library(_runner(saving.from_bytes(data, "the pickle"), None, {}))
        _recent.append(library)
    return library
