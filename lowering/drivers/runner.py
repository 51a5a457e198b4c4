"""Running the jobs of Flang's or Clang's driver, with ours in place of their work on OpenMP."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Protocol

from lowering.abi.targets import AMDGPU
from lowering.drivers import nvptx, toolchain
from lowering.drivers.compiler import Compiler, Goal
from lowering.drivers.jobs import EMBEDDED_CODE, Job, plan, quote
from lowering.drivers.options import Options, tell_of_kernels
from lowering.support.diagnostics import LoweringError, file_error
from lowering.support.files import read_input, write_output
from lowering.support.results import Findings

_INTERMEDIATE = (".s", ".bc", ".ll")
_DEVICE_LINK_LEVEL = 2
_LONGEST_COMMAND = 100_000


class VirtualGpuLinker(Protocol):
    def carrying(self, host: bytes, device: bytes, job: Job) -> bytes:
        """The bitcode of a host side that holds its device side, and starts the virtual GPU."""

    def finish_link(self, path: str, job: Job, is_asked_for: bool) -> None:
        """Checks a file that `job` has linked, and adds to an executable its compiled kernels."""


def compile_and_link(
    compiler: Compiler, arguments: Sequence[str], nvidia: nvptx.DeviceLinker, vgpu: VirtualGpuLinker
) -> int:
    """Does what the compiler's own driver would for `arguments`, and gives the exit status."""
    options = Options.of(arguments, has_sanitizers=compiler.has_sanitizers)
    with tempfile.TemporaryDirectory(prefix=f"{compiler.command}-") as folder:
        planned = plan(compiler.program(), options.arguments, folder)
        if not planned.jobs:  # Such as --help, or a command line that it refuses.
            return toolchain.run([compiler.program(), *options.arguments])
        _print(planned.verbose_messages if options.is_verbose else planned.messages)
        if planned.status:
            return 1
        return _Runner(compiler, options, planned.jobs, nvidia, vgpu, folder).run_all()


class _Runner:
    def __init__(
        self,
        compiler: Compiler,
        options: Options,
        jobs: Sequence[Job],
        nvidia: nvptx.DeviceLinker,
        vgpu: VirtualGpuLinker,
        folder: str,
    ) -> None:
        self.compiler, self.options, self.jobs = compiler, options, jobs
        self.nvidia, self.vgpu, self.folder = nvidia, vgpu, folder
        self.embeds_device_code = any(job.is_packager for job in jobs)
        self.found: list[Findings] = []

    def run_all(self) -> int:
        """Goes on to other sources after an error, but never to a job that needs the result."""
        missing: list[str] = []
        status = 0
        for job in self.jobs:
            if any(job.reads(path) for path in missing) or not self._succeeds(job):
                status = 1
                missing += [job.output] if job.output and job.output != "-" else []
        has_sources = any(job.compiles_source for job in self.jobs)
        if has_sources and not status and not self.options.is_dry_run:
            tell_of_kernels(self.found, self.options.remarks, self.options.report)
        return status

    def _succeeds(self, job: Job) -> bool:
        try:
            return self._do(job)
        except toolchain.FrontEndError:
            return False
        except LoweringError as error:
            _print(f"{error}\n")
            return False

    def _do(self, job: Job) -> bool:
        if self.options.finds_races and job.is_link:
            from lowering.drivers.sanitizer.linking import with_sanitizer

            job = with_sanitizer(
                job, self.compiler.program(), self.folder, is_dry_run=self.options.is_dry_run
            )
        if job.program == "clang-linker-wrapper":
            if self.options.for_virtual_gpu:
                return self._run(job.as_plain_link().without_openmp_opt())
            job = _with_lasting_image(job)
            return self._run(nvptx.with_our_device_linker(job, self.nvidia, self.folder, _DEVICE_LINK_LEVEL))
        if job.architecture == AMDGPU.architecture and self.embeds_device_code:
            raise LoweringError(
                f"{self.compiler.command} cannot offload to AMD GPUs: there is no device runtime for them"
            )
        if self._only_passes_on(job):
            self._pass_on(job)
            return True
        if job.is_assembler:
            return self._run(_with_an_assembler(job))
        if self.options.for_virtual_gpu and (device := job.embedded_code):
            back_end = job.without_words(EMBEDDED_CODE).starting_from("-").without_openmp_opt()
            return self._run(
                back_end, lambda: self.vgpu.carrying(read_input(job.input), read_input(device), job)
            )
        if not (job.translates_openmp or (self.options.finds_races and job.compiles_source)):
            return self._run(job.without_openmp_opt())
        if job.makes_nvptx_code and "-S" in job.words:
            if lower := self._front_end(job, "PTX"):
                ptx = self.nvidia.ptx([lower()], job.value("-target-cpu") or "", job.level)
                write_output(job.output or "-", ptx)
            return True
        job = self.compiler.tuned(job)
        # The back end starts up while we lower.
        back_end = job.starting_from("-").without_openmp_opt()
        return self._run(back_end, self._front_end(job, "the next command's input"))

    def _only_passes_on(self, job: Job) -> bool:
        """A GPU's code is made at the link, and the host's by the job that embeds it."""
        is_first_host_job = job.translates_openmp and job.launches_kernels and not job.embedded_code
        is_packager = job.is_packager and self.options.for_virtual_gpu
        return self.embeds_device_code and (job.makes_nvptx_code or is_first_host_job or is_packager)

    def _pass_on(self, job: Job) -> None:
        output = job.output or "-"
        if job.translates_openmp:
            if lower := self._front_end(job, output):
                write_output(output, lower())
        elif not self.options.is_dry_run:
            sources = (word for word in job.words if word.endswith(_INTERMEDIATE) and word != output)
            write_output(output, read_input(job.packaged_file or next(sources)))

    def _front_end(self, job: Job, output: str) -> Callable[[], bytes] | None:
        """Runs it, unless this is a dry run. Gives a function that makes its bitcode."""
        options = self.options
        if options.is_verbose:
            side = f"the {job.architecture} side" if job.host_output else "its module"
            _print("".join(f"{each}\n" for each in self.compiler.describe(job)))
            _print(f" ({self.compiler.command} lowers {side} to {output})\n")
        if options.is_dry_run:
            return None
        # ptxas refuses optimized code that has any debug info.
        is_for_ptxas = job.makes_nvptx_code and (self.embeds_device_code or "-S" in job.words)
        keeps_debug_info = options.for_virtual_gpu or not is_for_ptxas
        finds_races = options.finds_races and not job.host_output
        goal = Goal(
            options.kernel_opt, bool(options.report), keeps_debug_info, options.for_virtual_gpu, finds_races
        )
        make = self.compiler.front_end(job, goal)

        def lower() -> bytes:
            bitcode, found = make()
            self.found += [found] * bool(found.kernels or found.remarks)
            return bitcode

        return lower

    def _run(self, job: Job, make_input: Callable[[], bytes] | None = None) -> bool:
        if self.options.is_verbose:
            _print(f"{job}\n")
        if self.options.is_dry_run:
            return True
        if not self._can_draft(job):
            return self._complete(job, job, make_input)
        assert job.output is not None
        with _draft_of(job.output) as draft:
            if not self._complete(job.writing_to(draft), job, make_input):
                return False
            with suppress(FileNotFoundError):  # Such as `-Wl,--version`, which links nothing.
                os.replace(draft, job.output)
        return True

    def _complete(self, job: Job, planned: Job, make_input: Callable[[], bytes] | None) -> bool:
        if self._start(job, make_input):
            return False
        if job.is_link and job.output and os.path.isfile(job.output):
            try:
                self.vgpu.finish_link(job.output, planned, self.options.for_virtual_gpu)
            except LoweringError:
                os.unlink(job.output)  # Or make would take it for up to date.
                raise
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
            return self.compiler.run_without_openmp(words, job)
        return toolchain.run(words, make_input)


def _with_lasting_image(job: Job) -> Job:
    """Threads that ran a CPU device's regions still run its code when libomptarget unloads it, at exit."""
    return Job((job.words[0], "--device-linker=-znodelete", *job.words[1:]))


def _with_an_assembler(job: Job) -> Job:
    """Flang's driver plans to assemble with Clang's built-in tool, which Flang lacks."""
    with suppress(LoweringError):
        return Job((toolchain.find_beside(job.words[0], "clang"), *job.words[1:]))
    return Job(("as", "-o", job.output or "-", job.input))


@contextmanager
def _draft_of(path: str) -> Iterator[str]:
    """A path of the same name in a new folder beside `path`, so that the result can be moved into place."""
    parent, name = os.path.split(path)
    try:
        with tempfile.TemporaryDirectory(prefix=".omp-", dir=parent or ".") as folder:
            yield os.path.join(folder, name)
    except OSError as error:
        raise file_error(path, f"cannot write this file: {error.strerror}") from None


def _print(text: str) -> None:
    sys.stderr.buffer.write(os.fsencode(text))
    sys.stderr.buffer.flush()
