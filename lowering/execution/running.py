"""Running a source file or a bundle, in a process of its own."""

import json
import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field

from lowering.execution import worker
from lowering.execution.bundle import Bundle
from lowering.execution.journal import Events, read_journal
from lowering.execution.process import run_child, shell_status
from lowering.execution.settings import FAILED, FOUND_A_FAULT, BuildSettings, RunSettings
from lowering.support.files import write_output
from lowering.support.isolation.forking import in_child

STATS_FORMAT_VERSION = 1


@dataclass(frozen=True)
class Outcome:
    """How a run ended. Its findings and errors have been printed too."""

    status: int
    events: Events = field(default_factory=Events)

    def write_stats(self, path: str) -> None:
        stats = {"version": STATS_FORMAT_VERSION, "launches": self.events.launches}
        write_output(path, json.dumps(stats, indent=2).encode() + b"\n")


def run_file(file: str, arguments: Sequence[str], build: BuildSettings, settings: RunSettings) -> Outcome:
    if settings.device == "cuda":
        from lowering.execution.cuda import require_gpu

        require_gpu()  # Before the build, which may take a while.

    def build_here() -> Bundle | str:
        from lowering.execution.build.program import build_for

        return build_for(settings, file, folder, build)

    with tempfile.TemporaryDirectory(prefix="omp-run-") as folder:
        built = in_child(build_here, "<stdin>" if file == "-" else file)
        if isinstance(built, Bundle):
            return run_bundle(built, arguments, settings)
        return Outcome(shell_status(run_child([built, *arguments]), file))


def run_bundle(bundle: Bundle, arguments: Sequence[str], settings: RunSettings) -> Outcome:
    with tempfile.TemporaryDirectory(prefix="omp-run-") as folder:
        journal = os.path.join(folder, "journal")
        status = run_child([*worker.command(bundle, settings, journal), *arguments])
        events = read_journal(journal)
    status = FAILED if events.errors else shell_status(status, bundle.name)
    return Outcome(FOUND_A_FAULT if events.findings else status, events)
