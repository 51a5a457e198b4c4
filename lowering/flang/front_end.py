"""Getting the `omp` and `llvm` dialects out of Flang, mended, and stopping it before its own translation."""

import os
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.files import as_plain_text, read_input, wide_encoding, write_output
from lowering.flang import unverified
from lowering.flang.held_run import Step, for_mlir, held_run, stem
from lowering.flang.messages import pass_on, problems_of_fir_opt, sort_messages
from lowering.flang.repairs.stage import Stage
from lowering.isolation.forking import in_child
from lowering.isolation.signals import uninterrupted

_PRIVATE_ON_TARGET = for_mlir(["--enable-delayed-privatization-staging"])
_MLIR_LANGUAGES = ("mlir", "fir")


class FrontEndError(LoweringError):
    """Flang rejected the source, and has printed why."""


class _GaveUpError(Exception):
    """Flang ended before it had saved HLFIR."""

    def __init__(self, messages: bytes, has_crashed: bool) -> None:
        self.messages, self.has_crashed = messages, has_crashed


def emit_mlir(
    source: str,
    arguments: Sequence[str],
    *,
    warn_of_version: bool = False,
    meanwhile: Callable[[], None] | None = None,
) -> bytes:
    """The module for one Fortran file, with source locations. `arguments` are those of `flang -fc1`.

    Flang's warnings and errors go to standard error. It warns of every OpenMP version but its default,
    which `warn_of_version` lets through. `meanwhile` is called while Flang runs.
    """
    with tempfile.TemporaryDirectory(prefix="omp-lowering-") as folder:
        readable = source
        if plain := _as_utf8(source, folder):
            readable, arguments = plain, (f"-I{os.path.dirname(source) or '.'}", *arguments)
        compilation = _Compilation(readable, source, folder, warn_of_version)
        if _language(source, arguments) in _MLIR_LANGUAGES:
            return compilation.from_mlir(readable, arguments)
        staged = (*arguments, *_PRIVATE_ON_TARGET)
        try:
            return compilation.from_fortran(staged, meanwhile)
        except _GaveUpError as failure:
            return compilation.from_unverified(staged, failure)


class _Compilation:
    def __init__(self, source: str, name: str, folder: str, warn_of_version: bool) -> None:
        self.source, self.name, self.folder, self.warn_of_version = source, name, folder, warn_of_version

    def from_fortran(self, arguments: Sequence[str], meanwhile: Callable[[], None] | None = None) -> bytes:
        """Flang's passes go on while we look for faults in HLFIR, and start again if there is one."""
        with held_run(self.source, arguments, self.folder, is_fortran=True) as run:
            if meanwhile:
                meanwhile()
            step = run.next_step()
            if not step.module:
                raise _GaveUpError(step.messages, run.has_crashed)
            if not (mended := self._mended(Stage.HLFIR, self._accepted(step))):
                return self._finished(run.next_step())
        return self._from_hlfir(mended, arguments)

    def from_unverified(self, arguments: Sequence[str], failure: _GaveUpError) -> bytes:
        """Goes on from a module that Flang wrote and then refused, or else reports the failure."""
        is_about_module = failure.has_crashed or sort_messages(failure.messages).problems
        step = unverified.first_module(self.source, arguments) if is_about_module else Step(b"", b"")
        if not (step.module and (mended := self._mended(Stage.UNVERIFIED, step.module))):
            return self._accepted(Step(b"", failure.messages))
        self._accepted(step)
        hlfir, messages = unverified.after_openmp_passes(mended, arguments)
        if (problems := problems_of_fir_opt(messages)) or not hlfir:
            raise self._error(problems)
        return self._from_hlfir(self._mended(Stage.HLFIR, hlfir) or hlfir, arguments)

    def from_mlir(self, path: str, arguments: Sequence[str]) -> bytes:
        with held_run(path, arguments, self.folder, is_fortran=False) as run:
            return self._finished(run.next_step())

    def _from_hlfir(self, module: bytes, arguments: Sequence[str]) -> bytes:
        write_output(path := os.path.join(self.folder, f"{stem(self.source)}.mlir"), module)
        with held_run(path, (*arguments, "-x", "mlir"), self.folder, is_fortran=False) as run:
            module, messages = run.next_step()
        # Warnings about the command line have been seen.
        lines = (line for line in messages.splitlines(keepends=True) if not line.startswith(b"warning: "))
        return self._finished(Step(module, b"".join(lines)))

    def _finished(self, step: Step) -> bytes:
        return self._mended(Stage.LLVM, self._accepted(step)) or step.module

    def _accepted(self, step: Step) -> bytes:
        """Prints Flang's messages. After some errors it goes on, with code that means something else."""
        messages = sort_messages(step.messages, warn_of_version=self.warn_of_version)
        pass_on(messages.passed_on)
        if messages.has_errors and not messages.problems and b"error: " in messages.passed_on:
            raise FrontEndError(f"Flang could not compile {self.name}")
        if messages.has_errors or not step.module:
            raise self._error(messages.problems)
        return step.module

    def _error(self, problems: Sequence[Diagnostic]) -> LoweringError:
        here = SourceLocation(self.name)
        problems = problems or [Diagnostic("Flang 22's front end crashes on this file")]
        return LoweringError(*(replace(each, location=each.location or here) for each in problems))

    def _mended(self, stage: Stage, module: bytes) -> bytes | None:
        with uninterrupted():
            from lowering.flang.repairs import registry

        if not registry.may_apply(stage, module):
            return None
        return in_child(lambda: registry.mended(stage, module), self.name)


def _language(source: str, arguments: Sequence[str]) -> str:
    named = [language for option, language in pairwise(arguments) if option == "-x"]
    return named[-1] if named else source.rpartition(".")[2]


def _as_utf8(source: str, folder: str) -> str | None:
    """A copy that Flang can read of a file saved as UTF-16 or UTF-32. Messages still name the original."""
    if not os.path.isfile(source) or not wide_encoding(data := read_input(source)):
        return None
    copy = os.path.join(tempfile.mkdtemp(dir=folder), os.path.basename(source))
    write_output(copy, b'#line 1 "%s"\n' % os.fsencode(source) + as_plain_text(data))
    return copy
