"""Building and running many programs at once, since starting a compiler costs more than a program does."""

import bisect
import itertools
import re
import signal
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from tests.differential.fortran.printer import FILES, prelude, to_fortran
from tests.support import run

_PACK_SECONDS = 1200
_ALLOW_PRIVATE_ON_TARGET = "-mmlir", "--enable-delayed-privatization-staging"
_FRONT_END = "flang-22", "-fc1", "-fopenmp", "-fopenmp-version=52", "-emit-hlfir", *_ALLOW_PRIVATE_ON_TARGET
_NO_STACK_NAMES = {"LLVM_DISABLE_SYMBOLIZATION": "1"}
_MARK = "=== program "
_LOCATION = re.compile(r"(\w+\.f90)\"?:(\d+)")
_FAULT = re.compile(r"error|Error|LLVM ERROR|Assertion")


@dataclass(frozen=True)
class Run:
    name: str
    command: tuple[str, ...] = ("./built",)
    settings: dict = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Configuration:
    """One way to build programs, and the ways to run what that gives."""

    name: str
    command: tuple[str, ...]
    runs: tuple[Run, ...]
    joins_files: bool = False
    is_serial: bool = False
    seconds: int = 5
    """How long one program may run."""


@dataclass(frozen=True)
class Outcome:
    values: tuple = ()
    problem: str = ""
    """Empty, or the kind of fault, a colon and a message."""


def main_program(numbers, seconds):
    """Runs the programs in turn, after skipping as many as its argument says. Each has so many seconds."""
    uses = "\n  ".join(f"use m{FILES - 1}_{n}, only: run{n} => run" for n in numbers)
    calls = "\n  ".join(f"if (starts({position}, {n})) call run{n}" for position, n in enumerate(numbers))
    return f"""program pack
  {uses}
  interface
    subroutine alarm(seconds) bind(c)
      integer, value :: seconds
    end subroutine
  end interface
  character(9) :: argument = '0'
  integer :: skipped
  if (command_argument_count() > 0) call get_command_argument(1, argument)
  read (argument, *) skipped
  {calls}
  print '(a)', '{_MARK}end'
contains
  logical function starts(position, number)
    integer :: position, number
    starts = position >= skipped
    if (starts) print '(a,i0)', '{_MARK}', number
    flush (6)
    call alarm({seconds})
  end function
end
"""


def _value(word):
    try:
        return float(word)
    except ValueError:
        return word


class _Pack:
    def __init__(self, programs, configuration, folder):
        self._configuration, self._folder, self.numbers = configuration, folder, list(programs)
        texts = {n: to_fortran(p, n, is_serial=configuration.is_serial) for n, p in programs.items()}
        files = [[(n, texts[n][file]) for n in programs] for file in range(FILES)]
        files[0].insert(0, (None, prelude(programs.values())))
        files[-1].append((None, main_program(self.numbers, configuration.seconds)))
        files = [list(itertools.chain(*files))] if configuration.joins_files else files
        self._files = {f"file{index}.f90": parts for index, parts in enumerate(files)}
        for name, parts in self._files.items():
            (folder / name).write_text("".join(text for _, text in parts))

    def blame(self, messages):
        """For each program at one of whose lines there is an error, the first such message."""
        blamed, lines = {}, messages.splitlines()
        for index, line in enumerate(lines):
            # gfortran gives the message a few lines after its location.
            message = line if not line.endswith(":") else next(filter(_FAULT.search, lines[index:][:8]), "")
            found = _LOCATION.search(line)
            # An error whose place is unknown is given line 1.
            is_placed = found and found[1] in self._files and found[2] != "1"
            if is_placed and _FAULT.search(message) and "warning" not in line:
                parts = self._files[found[1]]
                ends = list(itertools.accumulate(text.count("\n") for _, text in parts))
                part = min(bisect.bisect_left(ends, int(found[2])), len(parts) - 1)
                source = "".join(text for _, text in parts).splitlines()[int(found[2]) - 1 :][:1]
                blamed.setdefault(parts[part][0], f"{message.strip()}\n{''.join(source).strip()}")
        blamed.pop(None, None)
        return blamed

    def build(self):
        """Gives the messages of a build that failed."""
        result = run(
            *self._configuration.command,
            *self._files,
            env=_NO_STACK_NAMES,
            cwd=self._folder,
            timeout=_PACK_SECONDS,
        )
        return f"{result.stderr}\nstatus {result.returncode}" if result.returncode else ""

    def run(self, how):
        """The outcome of each program. After a crash or a hang, the rest run in a new process."""
        outcomes = {}
        while len(outcomes) < len(self.numbers):
            output, errors, problem = self._start(how, len(outcomes))
            reports = [part.partition("\n") for part in output.split(_MARK)[1:]]
            for number, _, text in reports:
                if number != "end":
                    outcomes[int(number)] = Outcome(tuple(map(_value, text.replace("\n", "").split("|"))))
            if not reports:
                return dict.fromkeys(self.numbers, Outcome(problem=f"no start: {errors[-1500:]}")) | outcomes
            findings = self.blame(errors)
            for number, message in findings.items():
                if number in outcomes:
                    outcomes[number] = Outcome(problem=f"finding: {message}")
            if reports[-1][0] != "end":
                outcomes[int(reports[-1][0])] = Outcome(
                    problem=f"{problem or 'crash: status 0'}\n{errors[-1500:]}"
                )
            elif problem and not findings:
                outcomes[self.numbers[-1]] = Outcome(problem=f"at exit: {problem}\n{errors[-1500:]}")
        return outcomes

    def _start(self, how, skipped):
        options = {"env": how.settings, "cwd": self._folder, "timeout": _PACK_SECONDS, "errors": "replace"}
        result = run(*how.command, skipped, **options)
        kind = "hang" if result.returncode in (-signal.SIGALRM, 128 + signal.SIGALRM) else "crash"
        return result.stdout, result.stderr, f"{kind}: status {result.returncode}" * bool(result.returncode)


def front_end_status(programs):
    """Flang's own, for pairs of a number and a program. Unless it is 0 there is no module to repair."""
    with tempfile.TemporaryDirectory() as folder:
        source = "".join(text for n, program in programs for text in to_fortran(program, n))
        Path(folder, "probe.f90").write_text(prelude(dict(programs).values()) + source)
        return run(
            *_FRONT_END, "probe.f90", env=_NO_STACK_NAMES, cwd=folder, timeout=_PACK_SECONDS
        ).returncode


def screened(programs):
    """The programs in packs. One that crashes Flang's front end goes alone: that crash has no line."""
    items = list(programs.items())

    def crashing(suspects):
        if front_end_status(suspects) >= 0:
            return []
        half = len(suspects) // 2
        return crashing(suspects[:half]) + crashing(suspects[half:]) if half else [suspects[0][0]]

    apart = crashing(items) if len(items) > 1 else []
    return [{n: program for n, program in items if n not in apart}, *({n: programs[n]} for n in apart)]


def outcomes(programs, configuration):
    """For each program's number, its outcome in each run. Those that break the build are set apart."""
    if not programs:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        pack = _Pack(programs, configuration, Path(folder))
        if not (messages := pack.build()):
            runs = {how.name: pack.run(how) for how in configuration.runs}
            return {n: {name: found[n] for name, found in runs.items()} for n in programs}
    blamed = {n: f"refusal: {message}" for n, message in pack.blame(messages).items()}
    rest = [item for item in programs.items() if item[0] not in blamed]
    if len(blamed) > 1 and configuration.command[0] != "gfortran":
        # After one error, Flang finds others that are none.
        found, parts = {}, [rest, *([(n, programs[n])] for n in blamed)]
    elif blamed:
        found, parts = {n: {"build": Outcome(problem=problem)} for n, problem in blamed.items()}, [rest]
    elif len(programs) > 1:
        found, parts = {}, [rest[: len(rest) // 2], rest[len(rest) // 2 :]]
    else:
        found, parts = {rest[0][0]: {"build": Outcome(problem=f"build: {messages[-1500:]}")}}, []
    for part in parts:
        found |= outcomes(dict(part), configuration)
    return found
