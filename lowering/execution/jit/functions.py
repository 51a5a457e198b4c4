"""One function of a library, for Python and for C."""

import ctypes
import threading
import weakref
from collections.abc import Callable
from functools import partial
from inspect import Parameter, Signature
from typing import Any, Self

import numpy

from lowering.execution.build.loader import Loader
from lowering.execution.jit.c_interface import CSignature, wrapper
from lowering.execution.jit.native import routines
from lowering.execution.jit.native.entering import ENTRY, FAILURE_SIZE
from lowering.execution.jit.native.tables import native_function
from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.record import Failure
from lowering.execution.jit.results import release
from lowering.execution.jit.runners import Runner

_Report = ctypes.CFUNCTYPE(None, ctypes.POINTER(Failure))
_Caller = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)


class CompiledFunction(partial[Any]):
    """Checks its arguments, and runs without the GIL. Arrays are used in place.

    It is a `partial` only because that calls a built-in function without running any Python code.
    """

    __name__: str
    _prototype: Prototype
    _runner: Runner
    _reduced: Callable[[], tuple[Any, ...]]
    _c_function: Any
    _making: threading.Lock

    @classmethod
    def _of(cls, prototype: Prototype, runner: Runner, reduced: Callable[[], tuple[Any, ...]]) -> Self:
        call: Callable[..., Any] = partial(_call, prototype, runner)
        if (entry := runner.direct_entry(prototype.name)) is not None:
            call = native_function(prototype, entry, call, partial(_finish, prototype, runner))
        self = cls(call)
        self.__name__, self._prototype, self._runner, self._reduced = (
            prototype.name,
            prototype,
            runner,
            reduced,
        )
        self._c_function, self._making = None, threading.Lock()
        return self

    def __get__(self, *_: object) -> Self:
        return self  # From Python 3.14, a `partial` in a class would become a method.

    @property
    def __signature__(self) -> Signature:
        names = [each.name for each in self._prototype.parameters]
        try:
            return Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names])
        except ValueError:  # Not every name is one of Python's.
            return Signature([Parameter("arguments", Parameter.VAR_POSITIONAL)])

    @property
    def address(self) -> int:
        """That of a C function, while this object lives."""
        return ctypes.cast(self.ctypes, ctypes.c_void_p).value or 0

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduced()

    def __repr__(self) -> str:
        return f"<compiled {self._prototype}>"

    @property
    def ctypes(self) -> Any:
        """The same function with its C signature. It keeps the code alive."""
        with self._making:
            self._c_function = self._c_function or _c_function(self._prototype, self._runner)
        return self._c_function


def _call(prototype: Prototype, runner: Runner, /, *arguments: object, **named: object) -> Any:
    words, arrays = prototype.pack(arguments, named)
    if not prototype.results:
        runner.run(prototype.name, words, 0, arrays)
        return () if prototype.is_tuple else None
    stored = numpy.zeros((), prototype.stored)
    try:
        runner.run(prototype.name, words, stored.ctypes.data, arrays)
    except BaseException:
        release(prototype.results, stored)
        raise
    return prototype.unpack(stored)


def _finish(prototype: Prototype, runner: Runner, outcome: bytes) -> Any:
    failure = Failure.from_buffer_copy(outcome)
    if not failure.site:
        return prototype.unpack(prototype.results_in(outcome[FAILURE_SIZE:]))
    if prototype.results:
        release(prototype.results, prototype.results_in(outcome[FAILURE_SIZE:]))
    raise runner.error(failure)


def _c_function(prototype: Prototype, runner: Runner) -> Any:
    """ctypes hands what a callback raises to `sys.unraisablehook`."""
    from lowering.llvm import codegen  # A saved library can do without LLVM.
    from lowering.llvm.module import Module

    def report(failure: Any) -> None:
        raise runner.error(failure.contents)

    def call(words: int, results: int) -> None:
        try:
            runner.run(prototype.name, words, results)
        except BaseException:
            ctypes.memset(results, 0, prototype.stored.itemsize)
            raise

    callback: Any
    if (direct := runner.direct_entry(prototype.name)) is not None:
        entry, callback = ENTRY.ctype.from_buffer_copy(direct), _Report(report)
        entry.report = ctypes.cast(callback, ctypes.c_void_p).value
    else:
        entry = ENTRY.ctype(caller=ctypes.cast(callback := _Caller(call), ctypes.c_void_p).value)
    invoke, at = (f"inttoptr (i64 {each} to ptr)" for each in (routines().invoke, ctypes.addressof(entry)))
    with Module.parse("\n".join(wrapper(prototype, "@omp_lowering.from_c", invoke, at))) as module:
        code = codegen.emit_object(module, 1)
    loader = Loader()
    function = CSignature.of(prototype).as_ctypes()(*loader.load(code, {}, ["omp_lowering.from_c"]).values())
    function.__name__, function._kept = prototype.name, (entry, callback)
    weakref.finalize(function, loader.close).atexit = False
    return function
