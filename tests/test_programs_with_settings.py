"""Host programs that need several files, another compiler, or something in their environment."""

import os
import resource

import pytest

from tests.support import FIXTURES, require, run, succeed

PROGRAMS = FIXTURES / "special"
LARGE_STACK = 256 << 20


def build(folder, *arguments):
    require("flang-22")
    succeed("omp-fc", "-fopenmp", "-fopenmp-version=52", *arguments, "-o", "program", cwd=folder)
    return folder / "program"


@pytest.mark.parametrize(
    ("name", "options", "environment"),
    [
        ("cancel_parallel_stops_task", [], {"OMP_CANCELLATION": "true"}),
        ("cancelled_search_ends_soon", [], {"OMP_CANCELLATION": "true"}),
        ("monotonic_clause_beats_environment", [], {"OMP_SCHEDULE": "nonmonotonic:dynamic"}),
        ("smaller_team_in_a_league", [], {"OMP_NUM_THREADS": "4", "KMP_TEAMS_THREAD_LIMIT": "8"}),
        ("target_allocator_freed", ["-fopenmp-targets=x86_64-pc-linux-gnu"], {}),
    ],
)
def test_program_prints_ok(name, options, environment, tmp_path):
    assert succeed(build(tmp_path, PROGRAMS / f"{name}.f90", *options), env=environment) == "ok\n"


def test_target_region_has_the_programs_stack(tmp_path):
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if 0 <= most < LARGE_STACK:
        pytest.skip("the stack cannot be made large enough")
    program = build(tmp_path, PROGRAMS / "target_with_limit_keeps_stack.f90")
    output = succeed(
        program, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (LARGE_STACK, most))
    )
    assert output == "ok\n"


def test_files_share_a_threadprivate_variable_among_many_threads(tmp_path):
    sources = (PROGRAMS / "threadprivate_two_files" / name for name in ("state.f90", "main.f90"))
    assert succeed(build(tmp_path, *sources)) == "ok\n"


def test_a_team_creates_detached_tasks_in_another_file(tmp_path):
    program = build(tmp_path, *(PROGRAMS / "detached_tasks_in_teams").glob("*.f90"))
    assert succeed(program, env={"OMP_NUM_THREADS": "3", "KMP_TEAMS_THREAD_LIMIT": "8"}) == "ok\n"


def test_complex_atomics_exclude_those_from_flang(tmp_path):
    folder = PROGRAMS / "complex_atomic_across_compilers"
    succeed(require("flang-22"), "-fopenmp", "-c", folder / "theirs.f90", cwd=tmp_path)
    assert succeed(build(tmp_path, folder / "main.f90", folder / "ours.f90", "theirs.o")) == "ok\n"


def test_locks_and_critical_names_exclude_those_from_flang(tmp_path):
    def named(prefix):
        return (f"-D{name.upper()}={prefix}_{name}" for name in ("make", "take", "give", "count"))

    uses, main = (PROGRAMS / "locks_across_compilers" / name for name in ("uses.F90", "main.f90"))
    succeed(require("flang-22"), "-fopenmp", *named("their"), "-c", uses, "-o", "theirs.o", cwd=tmp_path)
    program = build(tmp_path, "-O2", *named("our"), uses, main, "theirs.o")
    for settings in ({}, {"KMP_CONSISTENCY_CHECK": "all"}, {"KMP_LOCK_KIND": "futex"}):
        assert succeed(program, env=settings) == "ok\n", settings


def test_large_arrays_ask_for_huge_pages(tmp_path):
    if not os.path.exists("/sys/kernel/mm/transparent_hugepage"):
        pytest.skip("this kernel has no huge pages")
    program = build(tmp_path, "-O2", PROGRAMS / "large_arrays_ask_for_huge_pages.f90")
    assert succeed(program).split() == ["0", "1", "2"]
    assert succeed(program, env={"OMP_LOWERING_HUGE_PAGES": "0"}).split() == ["0", "0", "0"]


def test_task_reductions_take_tasks_from_clang(tmp_path):
    folder = PROGRAMS / "task_reduction_across_languages"
    succeed(require("clang-22"), "-fopenmp", "-fno-exceptions", "-c", folder / "tasks.cpp", cwd=tmp_path)
    assert succeed(build(tmp_path, folder / "main.f90", "tasks.o")) == "ok\n"


def test_program_ends_while_a_nowait_region_runs(tmp_path):
    program = build(tmp_path, *(PROGRAMS / "nowait_region_at_the_end").glob("*.f90"))
    assert succeed(program, "end") == succeed(program, "stop") == "ok\n"
    assert run(program, "error stop").returncode == 3
    assert run(program, "region fails").returncode == 4


def test_device_code_can_be_unloaded_right_after_a_region(tmp_path):
    source = FIXTURES / "device" / "target_settings_stay_in_region.f90"
    program = build(tmp_path, source, "-fopenmp-targets=x86_64-pc-linux-gnu")
    # On one core, the program ends before the thread that ran the region gets another turn.
    core = {min(os.sched_getaffinity(0))}
    for _ in range(10):
        assert succeed(program, preexec_fn=lambda: os.sched_setaffinity(0, core)) == "ok\n"


def test_a_program_with_only_simd_needs_no_libomp(tmp_path):
    require("flang-22")
    succeed("omp-fc", "-fopenmp-simd", *(PROGRAMS / "stubs_in_place_of_libomp").glob("*.f90"), cwd=tmp_path)
    assert succeed(tmp_path / "a.out") == "ok\n"
