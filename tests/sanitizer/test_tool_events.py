"""An OMPT tool gets the work, masked, reduction and mutex events that it gets from Flang's build."""

from collections import defaultdict
from pathlib import Path

from tests.support import require, succeed

PROGRAMS = Path(__file__).parent / "programs"
LOOP, SECTIONS, DISTRIBUTE = "work 10", "work 2", "work 6"
SINGLE_EXECUTOR, SINGLE_OTHER = "work 3", "work 4"


def events_of(compiler, folder):
    """For each part of the program, the events of each thread in order. Any may run a `single`."""
    succeed(compiler, "-fopenmp", "-fopenmp-version=52", PROGRAMS / "events.f90", "tool.o", cwd=folder)
    environment = {"OMP_NUM_THREADS": "3", "KMP_TEAMS_THREAD_LIMIT": "8"}
    lines = succeed(folder / "a.out", env=environment).splitlines()
    lines.remove("ok")
    parts = defaultdict(lambda: defaultdict(list))
    for line in lines:
        part, thread, event = line.split(maxsplit=2)
        parts[int(part)][thread].append(event.replace(SINGLE_OTHER, SINGLE_EXECUTOR))
    return {part: sorted(threads.values()) for part, threads in parts.items()}


def renamed(threads, old, new):
    return [[event.replace(old, new) for event in events] for events in threads]


def test_events_are_those_of_flang(tmp_path):
    succeed(require("clang-22"), "-fopenmp", "-c", PROGRAMS / "tool.c", cwd=tmp_path)
    expected, ours = (events_of(compiler, tmp_path) for compiler in (require("flang-22"), "omp-fc"))
    # Flang does not tell libomp which construct it is, and gives no count for a combined one.
    expected[7], expected[9] = renamed(expected[7], LOOP, SECTIONS), renamed(expected[9], LOOP, DISTRIBUTE)
    expected[10] = [
        [f"{DISTRIBUTE} begin 100", f"{LOOP} begin 50", f"{LOOP} end 0", f"{DISTRIBUTE} end 0"]
    ] * 2
    assert ours == expected
