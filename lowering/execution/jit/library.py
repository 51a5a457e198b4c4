"""`jit`, and the callables that it gives."""

import ctypes
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeAlias

import numpy

from lowering import pipeline
from lowering.abi.targets import NVPTX
from lowering.execution.build.inputs import MlirInput
from lowering.execution.bundle import Code
from lowering.execution.device import Launch
from lowering.execution.jit.adapting import Adapter
from lowering.execution.jit.callers import compile_with_callers
from lowering.execution.jit.loading import Loaded
from lowering.execution.jit.memref_results import MemrefResult, unpack_memrefs
from lowering.execution.jit.names import rename_clashing
from lowering.execution.jit.prototypes import Prototype, prototypes
from lowering.execution.settings import DEVICES, RunSettings
from lowering.extension import KernelPass, Pattern
from lowering.input.source import Input, Source
from lowering.report.result import Result
from lowering.support.diagnostics import LoweringError
from lowering.support.isolation.signals import postponed


class CheckError(LoweringError):
    """With `check=True`, the virtual GPU found faults during a call. Each is one of the `diagnostics`."""


def jit(
    source: Input,
    *,
    device: Literal["host", "vgpu", "cuda"] = "host",
    check: bool = False,
    optimization_level: int = 2,
    kernel_opt: bool = True,
    patterns: Sequence[Pattern] = (),
    kernel_passes: Sequence[KernelPass] = (),
    symbols: Mapping[str, Any] | None = None,
) -> "Library":
    """Compiles a host module into this process. Its target regions run on `device`.

    `symbols` gives the host code's external names an address or a `ctypes` function. Raises `LoweringError`.
    """
    if device not in DEVICES:
        raise ValueError(f"the device is one of {', '.join(map(repr, DEVICES))}, not {device!r}")
    if check and device != "vgpu":
        raise ValueError("only the virtual GPU can check: pass device='vgpu'")
    if optimization_level not in range(4):
        raise ValueError(f"the optimization level is 0 to 3, not {optimization_level!r}")
    settings, read = RunSettings(device, check), Source.of(source)
    form = Code.needed_by(settings)
    options = pipeline.Options(
        kernel_opt=kernel_opt,
        line_tables=form is not Code.PTX,
        patterns=tuple(patterns),
        kernel_passes=tuple(kernel_passes),
        keeps_analyzed_ir=True,
    )
    pipeline.rehearse(read, replace(options, offload=bool(form), adapter=Adapter(offloads=bool(form))))
    with pipeline.parsed(read) as module:
        rename_clashing(module)
        found = list(prototypes(module))
    usable = [prototype for prototype in found if not prototype.problem]
    input = MlirInput(read, read.name, options)
    host, result = compile_with_callers(input, optimization_level, bool(form), usable)
    device_code = None
    if form and host.entry_count:
        from lowering.execution.build.device import compile_device  # Host code need not load the runtime.

        result = input.device_side(kernel_opt, Adapter(offloads=True, is_device=True))
        with read.naming_errors():
            device_code = compile_device([result.llvm_ir], form, optimization_level, NVPTX.default_cpu)
    kept = dict(symbols or {})

    def load() -> Loaded:
        addresses = {name: ctypes.cast(each, ctypes.c_void_p).value or 0 for name, each in kept.items()}
        return Loaded(host, device_code, [prototype.name for prototype in usable], settings, addresses)

    return Library(found, _DeviceRunner(load) if form else _HostRunner(load), result)


class _HostRunner:
    """Calls may overlap."""

    launches: tuple[Launch, ...] = ()

    def __init__(self, load: Callable[[], Loaded]) -> None:
        self._load = load  # It keeps the caller's `symbols` alive.
        self._loaded = load()
        self._running: list[None] = []

    def run(self, name: str, arguments: bytes, results: int) -> None:
        self._running.append(None)
        try:
            failure = self._loaded.callers[name](arguments, results)
        finally:
            self._running.pop()
        failures = self._loaded.failures
        if failure and not self._running:
            failures.shared_word.value = 0
        if failures.errors:
            error, failures.errors[:] = failures.errors[0], []
            raise error
        if failure:
            raise failures.sites[failure - 1].error()


class _DeviceRunner:
    """One call at a time has the device, so that launches and faults are its own."""

    def __init__(self, load: Callable[[], Loaded]) -> None:
        self._load = load
        self._loaded: Loaded | None = load()
        self._lock = threading.RLock()
        self.launches: tuple[Launch, ...] = ()

    def run(self, name: str, arguments: bytes, results: int) -> None:
        with self._lock:
            loaded = self._loaded = self._loaded or self._load()
            failures = loaded.failures
            with postponed(failures.stop):
                loaded.callers[name](arguments, results)
                self.launches, loaded.launches[:] = tuple(loaded.launches), []
                failure, failures.shared_word.value = failures.shared_word.value, 0
            if failures.errors or loaded.findings:
                # The device may still map this call's arrays, and the next call would take them for its own.
                self._loaded = None
            if failure > 0:  # It came first, and the checker may object to how the threads left.
                raise failures.sites[failure - 1].error()
            first = failures.errors[0] if failures.errors else LoweringError()
            if loaded.findings and isinstance(first, LoweringError):
                raise CheckError(*dict.fromkeys([*loaded.findings, *first.diagnostics]))
            if failures.errors:
                raise first


_Runner: TypeAlias = _HostRunner | _DeviceRunner


class CompiledFunction:
    """Checks its arguments, and runs without the GIL. Arrays are used in place."""

    def __init__(self, prototype: Prototype, runner: _Runner) -> None:
        self.__name__ = prototype.name
        self._prototype, self._run = prototype, partial(runner.run, prototype.name)
        self._names = [parameter.name for parameter in prototype.parameters]
        stored = (each.descriptor if isinstance(each, MemrefResult) else each for each in prototype.results)
        self._results = numpy.dtype([(str(i), dtype) for i, dtype in enumerate(stored)], align=True)
        self._memrefs = {
            i: each for i, each in enumerate(prototype.results) if isinstance(each, MemrefResult)
        }

    def __call__(self, /, *arguments: object, **named: object) -> Any:
        expected = self._names[len(arguments) :]
        if len(arguments) > len(self._names) or named.keys() != set(expected):
            given = ", ".join([f"{len(arguments)} by position", *map(repr, named)])
            raise TypeError(f"{self._prototype} takes {len(self._names)} arguments, and was given {given}")
        words = []
        for parameter, value in zip(
            self._prototype.parameters, (*arguments, *map(named.get, expected)), strict=True
        ):
            try:
                words.append(parameter.pack(value))
            except (TypeError, ValueError, OverflowError) as error:
                raise type(error)(f"{self.__name__}(): '{parameter.name}' {error}") from None
        if not self._prototype.results:
            return self._run(b"".join(words), 0)
        results = numpy.zeros((), self._results)
        self._run(b"".join(words), results.ctypes.data)
        values: Any = results.item()
        if self._memrefs:
            values = unpack_memrefs(values, self._memrefs)
        return values if len(values) > 1 else values[0]

    def __repr__(self) -> str:
        return f"<compiled {self._prototype}>"


class Library:
    """A module's functions, as `library.name` or `library["name"]`. The code lives as long as any of them."""

    def __init__(self, found: Sequence[Prototype], runner: _Runner, result: Result) -> None:
        self._functions = {each.name: CompiledFunction(each, runner) for each in found if not each.problem}
        self._problems = {each.name: each.problem for each in found if each.problem}
        self._runner = runner
        self.translation = result
        """That of the device code, with its kernels and remarks; without device code, the host's."""

    @property
    def launches(self) -> tuple[Launch, ...]:
        """The kernels that the latest call ran."""
        return self._runner.launches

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

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __repr__(self) -> str:
        return f"<Library of {', '.join(self)}>"

    def _repr_html_(self) -> str | None:
        return self.translation._repr_html_()
