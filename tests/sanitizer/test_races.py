"""`-fsanitize=thread`: planted races are reported by variable and line, and sound programs are not."""

import os
import re
from pathlib import Path

import pytest

from tests.support import require, run, succeed

PROGRAMS = Path(__file__).parent / "programs"
FLAGS = "-fopenmp", "-fopenmp-version=52", "-fsanitize=thread"
HOST_PLUGIN = f"-fopenmp-targets={os.uname().machine}-pc-linux-gnu"
THREADS = {"OMP_NUM_THREADS": "3", "KMP_TEAMS_THREAD_LIMIT": "8"}
PLANTED = [
    (found[1], f"#0 {found[2]} {PROGRAMS / name}:{number}:")
    for name in ("races.f90", "plain.f90")
    for number, line in enumerate((PROGRAMS / name).read_text().splitlines(), 1)
    if (found := re.search(r"! (\w+) ('.*')$", line))
]


@pytest.mark.parametrize("options", [["-O0", "-g"], ["-O2"]], ids=" ".join)
def test_each_race_is_reported_with_its_variable_and_line(options, tmp_path):
    require("flang-22")
    library = ("-fsanitize=thread", "-fPIC", "-shared", PROGRAMS / "plain.f90", "-o", "libplain.so")
    succeed("omp-fc", *options, *library, cwd=tmp_path)
    succeed("omp-fc", *options, *FLAGS, "-c", PROGRAMS / "races.f90", cwd=tmp_path)
    succeed("omp-fc", *FLAGS, "races.o", tmp_path / "libplain.so", cwd=tmp_path)
    assert len(PLANTED) == 12
    for case, frame in PLANTED:
        result = run(tmp_path / "a.out", case, env=THREADS)
        assert (result.returncode, frame in result.stderr) == (66, True), f"{case}: {result.stderr}"
    assert run(tmp_path / "a.out", "scalar", env={**THREADS, "TSAN_OPTIONS": "exitcode=7"}).returncode == 7


@pytest.mark.parametrize("options", [["-O2", HOST_PLUGIN], ["--offload-arch=vgpu"]], ids=" ".join)
def test_sound_program_is_not_reported(options, tmp_path):
    require("flang-22")
    succeed("omp-fc", *options, *FLAGS, PROGRAMS / "sound.f90", cwd=tmp_path)
    result = run(tmp_path / "a.out", env=THREADS)
    assert (result.returncode, result.stdout, result.stderr) == (0, "ok\n", "")


def test_cxx_is_reported_only_for_its_race(tmp_path):
    require("clang-22")
    succeed("omp-c++", "-O1", "-fopenmp", "-fsanitize=thread", "-c", PROGRAMS / "mixed.cpp", cwd=tmp_path)
    succeed("omp-c++", *FLAGS, "mixed.o", cwd=tmp_path)
    sound, racing = (run(tmp_path / "a.out", *words, env=THREADS) for words in ((), ("race",)))
    assert (sound.returncode, sound.stderr) == (0, "")
    assert racing.returncode == 66
    assert "mixed.cpp:32:" in racing.stderr
    assert "global 'buffer'" in racing.stderr


def test_omp_run_checks_a_program_without_kernels(tmp_path):
    require("flang-22")
    sources = PROGRAMS / "races.f90", PROGRAMS / "plain.f90"
    case, frame = PLANTED[0]
    result = run("omp-run", "--check", "-O0", *sources, "--", case, env=THREADS)
    assert (result.returncode, frame in result.stderr) == (66, True), result.stderr
    result = run("omp-run", "-fsanitize=thread", "-O0", PROGRAMS / "mixed.cpp", "--", "race", env=THREADS)
    assert (result.returncode, result.stderr.count("SUMMARY")) == (66, 1), result.stderr
    assert "mixed.cpp:32:" in result.stderr


def test_the_last_option_counts_and_a_static_link_is_refused(tmp_path):
    require("flang-22")
    source = PROGRAMS / "plain.f90"
    assert "libclang_rt" not in run("omp-fc", "-###", "-fsanitize=thread", "-fno-sanitize=all", source).stderr
    result = run("omp-fc", "-fsanitize=thread", "-static", source, cwd=tmp_path)
    assert (result.returncode, "cannot be linked statically" in result.stderr) == (1, True)
