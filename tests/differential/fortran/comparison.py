"""The ways in which programs are built and run, and the comparison with gfortran."""

import re
from dataclasses import replace

from tests.differential.fortran.packs import Configuration, Outcome, Run, outcomes, screened
from tests.differential.fortran.printer import to_fortran

_QUIET = {"KMP_WARNINGS": "false"}
_NESTED = _QUIET | {"OMP_MAX_ACTIVE_LEVELS": "2", "KMP_TEAMS_THREAD_LIMIT": "64", "OMP_SCHEDULE": "guided,2"}
_THREADS = (
    Run("1 thread", settings=_QUIET | {"OMP_NUM_THREADS": "1"}),
    Run("3 threads, nested", settings=_NESTED | {"OMP_NUM_THREADS": "3"}),
    Run("4 threads", settings=_QUIET | {"OMP_NUM_THREADS": "4", "OMP_CANCELLATION": "true"}),
    Run("17 threads", settings=_QUIET | {"OMP_NUM_THREADS": "17"}),
)
_GFORTRAN = "gfortran", "-w", "-ffree-line-length-none", "-o", "built"
_OMP_FC = "omp-fc", "-w", "-fopenmp", "-fopenmp-version=52", "-o", "built"
_BUNDLE = "omp-run", "-w", "--save-bundle=built"
_OF_BUNDLE = (
    *(replace(how, command=("omp-run", "--device=host", "built", "--")) for how in _THREADS),
    Run("vgpu", ("omp-run", "--device=vgpu", "built", "--"), _QUIET),
)
_CHECKED = Run("--check", ("omp-run", "--check", "--schedule-seed=1", "built", "--"), _QUIET)

GFORTRAN = Configuration("gfortran -fopenmp", (*_GFORTRAN, "-fopenmp"), _THREADS[1:2], seconds=2)
SERIAL = Configuration(
    "gfortran", (*_GFORTRAN, "-fcheck=bounds", "-Wl,--no-as-needed", "-lgomp"), _THREADS[:1], is_serial=True
)
HOST = Configuration("omp-fc-O0", (*_OMP_FC, "-O0"), _THREADS, seconds=20)
HOST_OPTIMIZED = Configuration("omp-fc-O2", (*_OMP_FC, "-O2"), _THREADS, seconds=20)
BOTH = Configuration("omp-run-O0", (*_BUNDLE, "-O0"), (*_OF_BUNDLE, _CHECKED), joins_files=True, seconds=40)
BOTH_OPTIMIZED = Configuration("omp-run-O2", (*_BUNDLE, "-O2"), _OF_BUNDLE, joins_files=True, seconds=40)
OURS = HOST, HOST_OPTIMIZED, BOTH, BOTH_OPTIMIZED


def _only(found):
    (outcome,) = found.values()
    return outcome


def _problem(found, expected):
    for name, outcome in found.items():
        if outcome.problem:
            return f"{outcome.problem}\n({name})"
        if outcome.values != expected.values:
            pairs = enumerate(zip((*outcome.values, None), (*expected.values, None), strict=False))
            index, (got, wanted) = next((i, pair) for i, pair in pairs if pair[0] != pair[1])
            return f"values: with {name}, value {index + 1} is {got!r}, not {wanted!r}"
    return ""


def _crashes_gfortran(program):
    """gfortran 12 stops at a collapsed `simd` nest with a stride, which would cost the pack another build."""
    return re.search(
        r"simd .*collapse.*\n( *do .*\n)* *do .*, .*, -?[2-9]\n", "".join(to_fortran(program, 0))
    )


class Oracle:
    """What gfortran says of some programs. It is asked without OpenMP only where that is needed."""

    def __init__(self, programs, first=GFORTRAN):
        self._programs, self._packs = programs, screened(programs)
        skipped = {n for n, p in programs.items() if first is GFORTRAN and _crashes_gfortran(p)}
        found = outcomes({n: p for n, p in programs.items() if n not in skipped}, first)
        self._answers = {
            n: _only(found[n]) if n in found else Outcome(problem="refusal: foreseen") for n in programs
        }
        self._asked_serially = set(programs) if first is SERIAL else set()
        self.overruled = {}
        """Why gfortran's OpenMP was not followed, for each program where it differs from the serial build."""
        self._ask_serially([n for n, answer in self._answers.items() if answer.problem])

    def _ask_serially(self, numbers):
        programs = {n: self._programs[n] for n in numbers if n not in self._asked_serially}
        self._asked_serially |= set(programs)
        for number, found in outcomes(programs, SERIAL).items():
            if difference := _problem({"gfortran -fopenmp": self._answers[number]}, _only(found)):
                self.overruled[number], self._answers[number] = difference, _only(found)

    def problems(self, configuration):
        """For each program that fails there, the kind of fault, a colon and a message."""
        unanswered = {n: f"no oracle: {a.problem}" for n, a in self._answers.items() if a.problem}
        found = {}
        for pack in self._packs:
            found |= outcomes({n: p for n, p in pack.items() if n not in unanswered}, configuration)
        self._ask_serially([n for n in found if _problem(found[n], self._answers[n]).startswith("values")])
        return unanswered | {n: problem for n in found if (problem := _problem(found[n], self._answers[n]))}
