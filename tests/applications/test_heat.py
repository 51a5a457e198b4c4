"""A project in Fortran and C, built by CMake with a static and a shared library, on two MPI ranks."""

import json
import shutil

from tests.support import MPI_SETTINGS, ROOT, require, run, succeed


def test_clean_and_then_with_a_race(tmp_path):
    for tool in ("flang-22", "clang-22", "cmake", "make", "mpirun"):
        require(tool)
    shutil.copytree(succeed("mpicc", "--showme:incdirs").split()[0], headers := tmp_path / "mpi")
    (headers / "mpif-sizeof.h").write_text("")
    (headers / "mpi.f90").write_text("module mpi\n  include 'mpif.h'\nend module\n")
    succeed("omp-fc", "-fsyntax-only", "mpi.f90", cwd=headers)
    settings = {
        **MPI_SETTINGS,
        "FC": "omp-fc",
        "FFLAGS": "--offload-arch=vgpu -fopenmp-version=52",
        "CC": "omp-cc",
        "CFLAGS": "--offload-arch=vgpu",
        "OMPI_FC": "omp-fc",
        "OMPI_CPPFLAGS": f"-I{headers}",
    }
    options = {"cwd": tmp_path, "env": settings, "timeout": 600}

    def build(*definitions):
        succeed("cmake", "-S", ROOT / "examples" / "heat", "-B", "build", *definitions, **options)
        return succeed("cmake", "--build", "build", "-j2", **options)

    def on_two_ranks(*command):
        return run("mpirun", "-np", "2", *command, **options)

    # Four steps spread 64 as 0.25, 2, 7, 14, 17.5, 14, ... Each rank's largest flux is a quarter of 7.
    expected = "heat 64.00, flux 3.50\n"
    build()
    assert on_two_ranks("build/heat").stdout == expected
    checked = on_two_ranks("omp-run", "--check", "--stats=stats.json", "build/heat")
    assert (checked.returncode, checked.stdout) == (0, expected), checked.stderr
    for rank in range(2):
        assert len(json.loads((tmp_path / f"stats.rank{rank}.json").read_text())["launches"]) == 6

    assert "measures.c" not in build("-DRACE=ON")
    checked = on_two_ranks("omp-run", "--check", "build/heat")
    assert checked.returncode == 66
    for rank in range(2):
        assert any(
            "physics.F90:" in line and f"error: rank {rank}: data race" in line
            for line in checked.stderr.splitlines()
        ), checked.stderr
