"""The handle on a child process that compiles and runs programs, so that a crash or a hang costs only it."""

import json
import os
import select
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field

from tests.differential import recipes
from tests.support import ROOT

_ENVIRONMENT = {
    "OMP_WAIT_POLICY": "passive",
    "OMP_CANCELLATION": "true",
    "OMP_MAX_ACTIVE_LEVELS": "2",
    "OMP_SCHEDULE": "guided,2",
    "OMP_PROC_BIND": "false",
    "KMP_TEAMS_THREAD_LIMIT": "256",
    "KMP_WARNINGS": "false",
    "OPENBLAS_NUM_THREADS": "1",
}
_PROGRAMS_PER_PROCESS = 300
"""Loaded code is never freed."""


@dataclass(frozen=True)
class Configuration:
    """One way to compile a program. On the host it then runs once for each count of `threads`."""

    name: str
    level: int
    threads: tuple[int, ...] = ()
    kernel_opt: bool = False
    check: bool = False


@dataclass
class Outcome:
    results: list = field(default_factory=list)
    """What each run stored."""
    problem: str = ""
    modes: list = field(default_factory=list)


class Runner:
    """Starts a new child after a crash or a hang. The child first plants `fault`, if there is one."""

    def __init__(self, timeout=120, fault=""):
        self._timeout, self._fault, self._child = timeout, fault, None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def run(self, mlir, cell_count, configuration):
        if self._child is None:
            self._start()
        request = [mlir, cell_count + 2 * len(recipes.LEDGER), vars(configuration)]
        print(json.dumps(request), file=self._child.stdin, flush=True)
        if not select.select([self._child.stdout], [], [], self._timeout)[0]:
            outcome = Outcome(problem=f"hang: no answer in {self._timeout} s")
        elif answer := self._child.stdout.readline():
            outcome = Outcome(**json.loads(answer))
        else:
            status = self._child.wait()
            self._errors.seek(0)
            kind = "hang" if status == -signal.SIGALRM else "crash"
            outcome = Outcome(problem=f"{kind}: status {status}\n{self._errors.read()[-2000:]}")
        self._served += 1
        if outcome.problem.startswith(("hang", "crash")) or self._served == _PROGRAMS_PER_PROCESS:
            self.stop()
        return outcome

    def _start(self):
        self._errors, self._served = tempfile.TemporaryFile("w+", errors="replace"), 0  # noqa: SIM115
        self._child = subprocess.Popen(
            [sys.executable, "-m", "tests.differential.worker", self._fault],
            cwd=ROOT,
            env={**os.environ, **_ENVIRONMENT},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )

    def stop(self):
        """The next program gets a new child."""
        if self._child:
            with self._child, self._errors:
                self._child.kill()
            self._child = None
