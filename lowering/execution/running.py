"""Running sources, a bundle or an executable, in a process of its own."""

import json
import os
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lowering.abi.carried import DevicePart
from lowering.execution import worker
from lowering.execution.build.carried import LinkedProgram
from lowering.execution.bundle import Bundle
from lowering.execution.hosting import environment_for
from lowering.execution.journal import Events, read_journal
from lowering.execution.process import run_child, shell_status
from lowering.execution.settings import FAILED, FOUND_A_FAULT, BuildSettings, RunSettings
from lowering.support.diagnostics import Diagnostic, SourceLocation
from lowering.support.files import write_output
from lowering.support.isolation.forking import in_child

if TYPE_CHECKING:
    from lowering.report.profile.model import Profile

STATS_FORMAT_VERSION = 1

_NO_KERNELS = "this holds no device code: only what it loads or starts can use the device"


@dataclass(frozen=True)
class Outcome:
    """How a run ended. Its findings and errors have been printed too."""

    status: int
    events: Events = field(default_factory=Events)
    profile: "Profile | None" = None

    def write_stats(self, path: str) -> None:
        stats = {"version": STATS_FORMAT_VERSION, "launches": self.events.launches}
        write_output(path, json.dumps(stats, indent=2).encode() + b"\n")


def run_file(
    file: str | Sequence[str], arguments: Sequence[str], build: BuildSettings, settings: RunSettings
) -> Outcome:
    """Builds a program from one input or several, and runs it."""
    files = [file] if isinstance(file, str) else file
    if settings.device == "cuda":
        from lowering.execution.cuda import require_gpu

        require_gpu()  # Before the build, which may take a while.

    def build_here() -> Bundle | str:
        from lowering.execution.build.program import build_for

        return build_for(settings, files, folder, build)

    with tempfile.TemporaryDirectory(prefix="omp-run-") as folder:
        built = in_child(build_here, "<stdin>" if files[0] == "-" else files[0])
        if isinstance(built, Bundle):
            return run_bundle(built, arguments, settings)
        return _run(lambda _: [built, *arguments], files[0], settings)


def run_bundle(bundle: Bundle, arguments: Sequence[str], settings: RunSettings) -> Outcome:
    return _run(
        lambda journal: [*worker.command(bundle, settings, journal), *arguments],
        bundle.name,
        settings,
        bundle,
    )


def run_executable(path: str, arguments: Sequence[str], settings: RunSettings) -> Outcome:
    """For one that was built for the virtual GPU."""
    parts: list[DevicePart] = []
    if settings.device != "host":
        program = LinkedProgram.of(path)
        program.refuse_escapes()
        if not (parts := program.parts):
            print(Diagnostic(_NO_KERNELS, SourceLocation(path), "warning").render(), file=sys.stderr)
    return _run(
        lambda _: [path if os.sep in path else os.path.join(".", path), *arguments], path, settings, parts
    )


def _run(
    command: Callable[[str], Sequence[str]],
    name: str,
    settings: RunSettings,
    code: Bundle | Sequence[DevicePart] = (),
) -> Outcome:
    """`command` takes the path of the journal. `code` holds the program's kernels."""
    with tempfile.TemporaryDirectory(prefix="omp-run-") as folder:
        journal = os.path.join(folder, "journal")
        status = run_child(command(journal), environment_for(settings, journal))
        events, profile = read_journal(journal), None
        status = FAILED if events.errors else shell_status(status, name)
        if settings.profile:
            from lowering.execution.profile.analysis import analyze

            profile = analyze(journal, name, code, is_checked=settings.check, has_finished=status == 0)
    return Outcome(FOUND_A_FAULT if events.findings else status, events, profile)
