"""Getting the `omp` and `llvm` dialects out of Flang, mended, and stopping it before its own translation."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from types import ModuleType

from lowering.drivers.flang import type_tables, unverified
from lowering.drivers.flang.directives import Directive, read_directives
from lowering.drivers.flang.failure_site import failure_site
from lowering.drivers.flang.held_run import Step, for_mlir, held_run, stem
from lowering.drivers.flang.messages import pass_on, problems_of_fir_opt, sort_messages
from lowering.drivers.flang.repairs.stage import NeedsVersion, Stage
from lowering.drivers.toolchain import FrontEndError, start
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.files import as_plain_text, read_input, write_output
from lowering.support.isolation.forking import in_child
from lowering.support.isolation.signals import uninterrupted

_PRIVATE_ON_TARGET = for_mlir(["--enable-delayed-privatization-staging"])
_NEEDS_PRIVATE_ON_TARGET = "PRIVATE in TARGET construct"
_CRASH = "Flang 22's front end crashes here"
_VERSION = "-fopenmp-version="
_DATES = {"31": 201107, "40": 201307, "45": 201511, "50": 201811}
"""The value of `_OPENMP`. Flang's default is the first."""
_REPAIRABLE = re.compile(rb'omp\.(?:declare_target|(?!threadprivate")[a-z_.]+"\()')
"""After Flang's OpenMP passes, only a module with one of these is worth loading the repairs for."""
_MLIR_LANGUAGES = ("mlir", "fir")


class _DiedEarlyError(LoweringError):
    """Flang died before it had written a module. The last diagnostic says why, if not quite where."""


def emit_mlir(
    source: str,
    arguments: Sequence[str],
    *,
    warn_of_version: bool = False,
    is_only_for_host: bool = False,
    meanwhile: Callable[[], None] | None = None,
) -> bytes:
    """The module for one Fortran file, with source locations. `arguments` are those of `flang -fc1`.

    Flang's warnings and errors go to standard error. It warns of every OpenMP version but its default,
    which `warn_of_version` lets through. `meanwhile` is called while Flang runs.
    """
    with tempfile.TemporaryDirectory(prefix="omp-lowering-") as folder:
        languages = [source.rpartition(".")[2], *(word for key, word in pairwise(arguments) if key == "-x")]
        is_mlir = languages[-1] in _MLIR_LANGUAGES
        path = source if is_mlir else _readable(source, folder)
        if path != source:
            arguments = (f"-I{os.path.dirname(source) or '.'}", *arguments)
        first = _Compilation(path, source, (*arguments, *_PRIVATE_ON_TARGET), folder, warn_of_version)
        if is_only_for_host and not is_mlir and (module := _without_type_tables(first, meanwhile)):
            return module
        try:
            return first.from_mlir(path) if is_mlir else first.from_fortran(meanwhile)
        except LoweringError as failure:
            if is_mlir:
                raise
            return _without_private_on_target(replace(first, arguments=arguments, printed=[]), first, failure)
        finally:
            pass_on(b"".join(first.printed))


def run_to_its_end(command: Sequence[str], source: str, arguments: Sequence[str]) -> int:
    """Lets Flang compile a file without OpenMP, and gives its status. What it dies of is a diagnostic."""
    with start(command, stderr=subprocess.PIPE) as flang:
        try:
            messages = sort_messages(flang.communicate()[1])
        finally:
            flang.kill()
    pass_on(messages.passed_on)
    if messages.problems:
        raise _located(messages.problems, source)
    if flang.returncode < 0:
        place = (
            failure_site(Diagnostic(_CRASH), source, arguments) if _dies_early(source, arguments) else None
        )
        raise _located([Diagnostic(_CRASH, place)] if place else (), source)
    return flang.returncode


def _dies_early(source: str, arguments: Sequence[str]) -> bool:
    return os.path.isfile(source) and not unverified.first_module(source, arguments).module


def _located(problems: Sequence[Diagnostic], name: str) -> LoweringError:
    problems = problems or [Diagnostic("one of Flang 22's passes crashes on this file")]
    return LoweringError(
        *(replace(each, location=each.location or SourceLocation(name, 1, 1)) for each in problems)
    )


@dataclass(frozen=True)
class _Compilation:
    source: str
    name: str
    arguments: Sequence[str]
    folder: str
    warn_of_version: bool
    printed: list[bytes] = field(default_factory=list)

    def from_fortran(self, meanwhile: Callable[[], None] | None = None) -> bytes:
        """Flang's passes go on while we look for faults in HLFIR, and start again if there is one."""
        with held_run(self.source, self.arguments, self.folder, is_fortran=True) as run:
            if meanwhile:
                meanwhile()
            if not (step := run.next_step()).module:
                return self._from_unverified(step, run.has_crashed)
            try:
                mended = self._mended(Stage.HLFIR, self._accepted(step))
            except NeedsVersion:
                mended = None
            else:
                if not mended:
                    return self._finished(run.next_step())
        return self._from_hlfir(mended) if mended else self._as_version_51().from_fortran()

    def _as_version_51(self) -> "_Compilation":
        """The program still sees the version that was asked for."""
        asked = [each.removeprefix(_VERSION) for each in self.arguments if each.startswith(_VERSION)]
        if not (date := _DATES.get(asked[-1] if asked else "31")):
            raise _located([Diagnostic(f"Flang 22 loses a `thread_limit` here: use {_VERSION}52")], self.name)
        self.printed.clear()
        arguments = *self.arguments, "-U_OPENMP", f"-D_OPENMP={date}", f"{_VERSION}51"
        return replace(self, arguments=arguments, warn_of_version=False)

    def from_mlir(self, path: str) -> bytes:
        with held_run(path, (*self.arguments, "-x", "mlir"), self.folder, is_fortran=False) as run:
            module, messages = run.next_step()
        # Warnings about the command line come again.
        seen = b"".join(self.printed).splitlines(keepends=True)
        lines = (line for line in messages.splitlines(keepends=True) if line not in seen)
        return self._finished(Step(module, b"".join(lines)))

    def _from_unverified(self, failed: Step, has_crashed: bool) -> bytes:
        """Goes on from a module that Flang wrote and then refused, or else reports the failure."""
        problems = sort_messages(failed.messages).problems
        step = unverified.first_module(self.source, self.arguments) if has_crashed or problems else failed
        if (has_crashed or problems) and not step.module:
            self.printed.append(
                sort_messages(failed.messages, warn_of_version=self.warn_of_version).passed_on
            )
            raise _DiedEarlyError(*problems or (_CRASH,))
        if not (step.module and (mended := self._mended(Stage.UNVERIFIED, step.module))):
            return self._accepted(failed)
        self._accepted(step)
        hlfir, messages = unverified.after_openmp_passes(mended, self.arguments)
        if (problems := problems_of_fir_opt(messages)) or not hlfir:
            raise _located(problems, self.name)
        return self._from_hlfir(self._mended(Stage.HLFIR, hlfir) or hlfir)

    def _from_hlfir(self, module: bytes) -> bytes:
        write_output(path := os.path.join(self.folder, f"{stem(self.source)}.mlir"), module)
        return self.from_mlir(path)

    def _finished(self, step: Step) -> bytes:
        return self._mended(Stage.LLVM, self._accepted(step)) or step.module

    def _accepted(self, step: Step) -> bytes:
        """After some errors Flang goes on, with code that means something else."""
        messages = sort_messages(step.messages, warn_of_version=self.warn_of_version)
        self.printed.append(messages.passed_on)
        if messages.has_errors and not messages.problems and b"error: " in messages.passed_on:
            raise FrontEndError(f"Flang could not compile {self.name}")
        if messages.has_errors or not step.module:
            raise _located(messages.problems, self.name)
        return step.module

    def _directives(self) -> list[Directive]:
        return read_directives(self.source, self.arguments)

    def _mended(self, stage: Stage, module: bytes) -> bytes | None:
        if stage is not Stage.UNVERIFIED and not _REPAIRABLE.search(module):
            return None
        registry = _registry()
        if not registry.may_apply(stage, module):
            return None
        mended: bytes | None = in_child(lambda: registry.mended(stage, module, self._directives), self.name)
        return mended


def _registry() -> ModuleType:
    with uninterrupted():
        from lowering.drivers.flang.repairs import registry
    return registry


def _without_type_tables(whole: _Compilation, meanwhile: Callable[[], None] | None) -> bytes | None:
    """None if the file needs them, or has an error, which a run with them then reports."""
    attempt = replace(whole, arguments=(*whole.arguments, *type_tables.LEAVING_OUT), printed=[])
    with suppress(LoweringError):
        if type_tables.may_go_without(read_input(whole.source)):
            module = attempt.from_fortran(meanwhile)
            if not type_tables.refers_to_any(module):
                pass_on(b"".join(attempt.printed))
                return module
    return None


def _without_private_on_target(plain: _Compilation, first: _Compilation, failure: LoweringError) -> bytes:
    """The option that allows `private` on `target` also breaks Flang on some programs that have none."""
    try:
        module = plain.from_fortran()
    except LoweringError as error:
        needs_option = any(_NEEDS_PRIVATE_ON_TARGET in each.message for each in error.diagnostics)
        failed, failure = (first, failure) if needs_option else (plain, error)
        first.printed[:] = failed.printed
        if not isinstance(failure, _DiedEarlyError):
            raise failure from None
        *earlier, last = failure.diagnostics
        if failed.source == failed.name:
            last = replace(last, location=failure_site(last, failed.source, failed.arguments))
        if needs_option and last.message == _CRASH:
            last = replace(last, message=f"{_CRASH}; it may help to declare a block's variables outside it")
        raise _located((*earlier, last), failed.name) from None
    first.printed[:] = plain.printed
    return module


def _readable(source: str, folder: str) -> str:
    """A file that Flang can read again and again. A pipe is copied, and so is wide text, with its NULs."""
    is_pipe = source == "-" or (
        os.path.exists(source) and not (os.path.isfile(source) or os.path.isdir(source))
    )
    if not (is_pipe or (os.path.isfile(source) and os.access(source, os.R_OK))):
        return source
    if b"\0" not in (data := read_input(source)) and not is_pipe:
        return source
    copy = os.path.join(tempfile.mkdtemp(dir=folder), os.path.basename(source))
    write_output(copy, b'#line 1 "%s"\n' % os.fsencode(source) + as_plain_text(data))  # For messages.
    return copy
