"""Running Flang's jobs, with our lowering in place of its translation of OpenMP."""

import os
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from lowering.abi.targets import AMDGPU
from lowering.drivers.flang import front_end, nvptx, toolchain
from lowering.drivers.flang.held_run import stem
from lowering.drivers.flang.jobs import Job, plan, quote
from lowering.support.diagnostics import LoweringError, file_error
from lowering.support.files import read_input, write_output
from lowering.support.isolation.forking import in_child
from lowering.support.isolation.signals import uninterrupted
from lowering.support.isolation.startup import import_mlir_lightly

_PACKAGERS = ("llvm-offload-binary", "clang-offload-packager")
_INTERMEDIATE = (".s", ".bc", ".ll")
_DEVICE_LINK_LEVEL = 2
_LONGEST_COMMAND = 100_000
_DEEPEST_RESPONSE_FILE = 16


def compile_and_link(arguments: Sequence[str], device_linker: nvptx.DeviceLinker) -> int:
    """Does what Flang would for `arguments`, and gives the exit status."""
    words = expand_response_files(arguments)
    with tempfile.TemporaryDirectory(prefix="omp-fc-") as folder:
        planned = plan((*(("-nogpulib",) if nvptx.is_requested(words) else ()), *arguments), folder)
        if not planned.jobs:  # Such as --help, or a command line that Flang refuses.
            return toolchain.run([toolchain.find_flang(), *arguments])
        verbose, dry_run = not {"-v", "--verbose"}.isdisjoint(words), "-###" in words
        _print(planned.verbose_messages if verbose or dry_run else planned.messages)
        if planned.status:
            return 1
        return _Runner(planned.jobs, device_linker, folder, verbose or dry_run, dry_run).run_all()


def expand_response_files(arguments: Sequence[str], depth: int = 0) -> list[str]:
    """The words of a command line, for looking at. Flang reads the files itself, and reports any fault."""
    words = []
    for argument in arguments:
        inner = [argument]
        if argument.startswith("@") and os.path.isfile(argument[1:]) and depth < _DEEPEST_RESPONSE_FILE:
            with suppress(OSError, ValueError), open(argument[1:], "rb") as stream:
                inner = expand_response_files(shlex.split(os.fsdecode(stream.read())), depth + 1)
        words += inner
    return words


class _Runner:
    def __init__(
        self,
        jobs: Sequence[Job],
        device_linker: nvptx.DeviceLinker,
        folder: str,
        verbose: bool,
        dry_run: bool,
    ) -> None:
        self.jobs = jobs
        self.device_linker = device_linker
        self.folder = folder
        self.verbose = verbose
        self.dry_run = dry_run
        self.embeds_device_code = any(job.program.startswith(_PACKAGERS) for job in jobs)
        self.host_modules: dict[str, tuple[Job, bytes]] = {}

    def run_all(self) -> int:
        """Like Flang, goes on to other sources after an error, but never to a job that needs the result."""
        missing: list[str] = []
        status = 0
        for job in self.jobs:
            if any(job.reads(path) for path in missing) or not self._succeeds(job):
                status = 1
                missing += [job.output] if job.output and job.output != "-" else []
        return status

    def _succeeds(self, job: Job) -> bool:
        try:
            return self._do(job)
        except front_end.FrontEndError:
            return False
        except LoweringError as error:
            _print(f"{error}\n")
            return False

    def _do(self, job: Job) -> bool:
        if job.program == "clang-linker-wrapper":
            job = _with_lasting_image(job)
            return self._run(
                nvptx.with_our_device_linker(job, self.device_linker, self.folder, _DEVICE_LINK_LEVEL)
            )
        if job.architecture == AMDGPU.architecture and self.embeds_device_code:
            raise LoweringError("omp-fc cannot offload to AMD GPUs: there is no device runtime for them")
        if self.embeds_device_code and job.makes_nvptx_code:
            self._keep_as_bitcode(job)
            return True
        if job.is_assembler:
            return self._run(_with_an_assembler(job))
        if not job.translates_openmp:
            return self._run(job.without_openmp_opt())
        if job.makes_nvptx_code and "-S" in job.words:
            if lower := self._front_end(job, "PTX"):
                ptx = self.device_linker.ptx([lower()], job.value("-target-cpu") or "", job.level)
                write_output(job.output or "-", ptx)
            return True
        # The back end starts up while we lower.
        return self._run(job.starting_from("-"), self._front_end(job, "the next command's input"))

    def _keep_as_bitcode(self, job: Job) -> None:
        """Code for NVIDIA GPUs is made at the link, so the jobs that would make it now only pass it on."""
        output = job.output or "-"
        if job.translates_openmp:
            if lower := self._front_end(job, output):
                write_output(output, lower())
        elif not self.dry_run:
            source = next(word for word in job.words if word.endswith(_INTERMEDIATE) and word != output)
            write_output(output, read_input(source))

    def _front_end(self, job: Job, goal: str) -> Callable[[], bytes] | None:
        """Runs it, unless this is a dry run. Gives a function that lowers its MLIR to bitcode.

        A job for a device has no front end of its own: it takes the module of the host's job.
        """
        if self.verbose:
            if not job.host_output:
                _print(f"{Job((*job.words[:2], *job.front_end_arguments, job.input))}\n")
            side = f"the {job.architecture} side of the same MLIR" if job.host_output else "its MLIR"
            _print(f" (omp-fc lowers {side} to {goal})\n")
        if self.dry_run:
            return None
        host, mlir = self.host_modules.get(job.host_output or "") or (job, self._module_of(job))

        from lowering import pipeline
        from lowering.drivers.flang.back_end import bitcode_for
        from lowering.input.source import Source

        options = pipeline.Options(offload=host.launches_kernels)
        if job is not host:
            cpu = None if job.architecture == host.architecture else job.value("-target-cpu")
            options = replace(options, device_triple=job.value("-triple"), device_cpu=cpu)

        def lower() -> bytes:
            with pipeline.compiled(Source(mlir, f"<MLIR of {host.input}>"), options) as (module, found):
                for warning in found.diagnostics:
                    print(warning.render(), file=sys.stderr, flush=True)
                if job.makes_nvptx_code and (self.embeds_device_code or "-S" in job.words):
                    module.strip_debug_info()  # ptxas refuses optimized code that has any.
                return bitcode_for(job, module)

        return lambda: in_child(lower, job.input)

    def _module_of(self, job: Job) -> bytes:
        mlir = front_end.emit_mlir(
            job.input, job.front_end_arguments, warn_of_version=True, meanwhile=_load_lowering
        )
        _save_temporary(job, mlir)
        if job.launches_kernels and job.output:
            self.host_modules[job.output] = job, mlir
        return mlir

    def _run(self, job: Job, make_input: Callable[[], bytes] | None = None) -> bool:
        if self.verbose:
            _print(f"{job}\n")
        if self.dry_run:
            return True
        if not self._can_draft(job):
            return self._start(job, make_input) == 0
        assert job.output is not None
        with _draft_of(job.output) as draft:
            if self._start(job.writing_to(draft), make_input):
                return False
            with suppress(FileNotFoundError):  # Such as `-Wl,--version`, which links nothing.
                os.replace(draft, job.output)
        return True

    def _can_draft(self, job: Job) -> bool:
        """The job's output is an ordinary file of the user's, and nothing records its name."""
        path = job.output
        return (
            path is not None
            and path != "-"
            and job.value("-o") == path
            and not path.startswith(self.folder)
            and not os.path.islink(path)
            and (os.path.isfile(path) or not os.path.exists(path))
            and not any(word.lstrip("-").startswith(("dependency-file", "Map")) for word in job.words)
        )

    def _start(self, job: Job, make_input: Callable[[], bytes] | None) -> int:
        words = job.words
        if sum(map(len, words)) > _LONGEST_COMMAND:
            response_file = os.path.join(self.folder, "arguments")
            write_output(response_file, os.fsencode("\n".join(map(quote, words[1:]))))
            words = (words[0], f"@{response_file}")
        if job.compiles_source:
            return front_end.run_to_its_end(words, job.input, job.front_end_arguments)
        return toolchain.run(words, make_input)


def _with_lasting_image(job: Job) -> Job:
    """Threads that ran a CPU device's regions still run its code when libomptarget unloads it, at exit."""
    return Job((job.words[0], "--device-linker=-znodelete", *job.words[1:]))


def _with_an_assembler(job: Job) -> Job:
    """Flang's driver plans to assemble with Clang's built-in tool, which Flang lacks."""
    with suppress(LoweringError):
        return Job((toolchain.find_beside_flang("clang"), *job.words[1:]))
    return Job(("as", "-o", job.output or "-", job.input))


def _load_lowering() -> None:
    """Loading MLIR and the commonest patterns takes as long as Flang does for a few hundred lines."""
    import_mlir_lightly()
    with uninterrupted():
        from lowering.pipeline import load_common_patterns

    load_common_patterns()


@contextmanager
def _draft_of(path: str) -> Iterator[str]:
    """A path of the same name in a new folder beside `path`, so that the result can be moved into place."""
    parent, name = os.path.split(path)
    try:
        with tempfile.TemporaryDirectory(prefix=".omp-", dir=parent or ".") as folder:
            yield os.path.join(folder, name)
    except OSError as error:
        raise file_error(path, f"cannot write this file: {error.strerror}") from None


def _save_temporary(job: Job, mlir: bytes) -> None:
    for word in job.words:
        if word.startswith("-save-temps"):
            folder = os.path.dirname(job.output or "") if word.endswith("=obj") else ""
            write_output(os.path.join(folder, f"{stem(job.input)}-llvmir.mlir"), mlir)


def _print(text: str) -> None:
    sys.stderr.buffer.write(os.fsencode(text))
    sys.stderr.buffer.flush()
