"""The race of `examples/heat`, on two MPI ranks. The guide to porting builds the sound program with CMake."""

import json
import shutil

from tests.support import MPI_SETTINGS, ROOT, require, run, succeed

SOURCES = ROOT / "examples" / "heat"
FLAGS = "-fopenmp", "--offload-arch=vgpu", "-fopenmp-version=52"


def test_each_rank_reports_the_race_and_its_own_launches(tmp_path):
    for tool in ("flang-22", "clang-22", "mpif90", "mpirun"):
        require(tool)
    shutil.copytree(succeed("mpicc", "--showme:incdirs").split()[0], headers := tmp_path / "mpi")
    (headers / "mpif-sizeof.h").write_text("")
    (headers / "mpi.f90").write_text("module mpi\n  include 'mpif.h'\nend module\n")
    succeed("omp-fc", "-fsyntax-only", "mpi.f90", cwd=headers)
    options = {"cwd": tmp_path, "env": {**MPI_SETTINGS, "OMPI_FC": "omp-fc", "OMPI_CPPFLAGS": f"-I{headers}"}}
    library = tmp_path / "libphysics.so"
    succeed("omp-fc", *FLAGS, "-DRACE", "-shared", SOURCES / "physics.F90", "-o", library, **options)
    succeed("omp-cc", *FLAGS, "-c", SOURCES / "measures.c", **options)
    succeed("mpif90", *FLAGS, SOURCES / "heat.f90", "measures.o", library, "-o", "heat", **options)

    checked = run("mpirun", "-np", "2", "omp-run", "--check", "--stats=stats.json", "./heat", **options)
    assert checked.returncode == 66
    for rank in range(2):
        assert any(
            "physics.F90:" in line and f"error: rank {rank}: data race" in line
            for line in checked.stderr.splitlines()
        ), checked.stderr
    # The first rank to end with a finding makes `mpirun` stop the other.
    assert 6 in [len(json.loads(path.read_text())["launches"]) for path in tmp_path.glob("stats.rank*.json")]
