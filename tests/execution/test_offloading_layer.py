"""Maps, the device memory routines and grids."""

import ctypes
import itertools
import os
from unittest.mock import Mock

import pytest

from lowering.abi.device import Configuration, ExecutionMode
from lowering.abi.offload import MapFlag
from lowering.execution.device import Grid, Limits
from lowering.execution.offload.environment import DataEnvironment
from lowering.execution.offload.grid import choose_grid, defaults_from
from lowering.execution.offload.items import Item, OffloadError
from lowering.execution.offload.observer import Observer
from lowering.execution.offload.records import Request
from tests.execution.tools import PROGRAMS, compile_c
from tests.fixtures import CHECK_BUT_OLD_COPIES
from tests.support import require, run, succeed


def test_map_rules_with_clangs_code(tmp_path):
    program, kernels = compile_c(PROGRAMS / "map_rules.c", tmp_path)
    assert succeed("omp-run", *CHECK_BUT_OLD_COPIES, program, f"--device-code={kernels}") == "ok\n"
    result = run("omp-run", "--device=vgpu", program)
    assert (result.returncode, "--device-code" in result.stderr) == (1, True)


def test_rows_and_components_are_present_one_by_one():
    require("flang-22")
    assert succeed("omp-run", *CHECK_BUT_OLD_COPIES, PROGRAMS / "parts_apart.f90") == "ok\n"


def test_a_launch_on_present_data_allocates_and_copies_nothing():
    data = ctypes.create_string_buffer(8)
    descriptor = (ctypes.c_uint64 * 6)(ctypes.addressof(data), 8, 0, 1, 1, 8)
    array, place = ctypes.addressof(data), ctypes.addressof(descriptor)
    device = Mock(**{"allocate.side_effect": itertools.count(4096, 4096)})
    environment = DataEnvironment(device, Observer())
    environment.enter([Item(array, array, 8, MapFlag.TO)])

    def calls_of_a_launch():
        device.reset_mock()
        items = [
            Item(place, place, 48, MapFlag.TO | MapFlag.ALWAYS),
            Item(array, array, 8, MapFlag.TO | MapFlag.FROM),
            Item(place, array, 48, MapFlag.ATTACH | MapFlag.ALWAYS),
        ]
        environment.enter(items)
        environment.exit(items)
        return [name for name, *_ in device.method_calls]

    assert (calls_of_a_launch(), calls_of_a_launch()) == (["allocate", "write"], [])
    descriptor[3] = 0
    assert calls_of_a_launch() == ["write"]


def test_a_variable_takes_the_place_of_a_pointer_that_never_left():
    data = ctypes.create_string_buffer(8)
    stack = (ctypes.c_uint64 * 6)(ctypes.addressof(data), 8, 1 << 48, 1, 1, 8)
    array, place = ctypes.addressof(data), ctypes.addressof(stack)
    device = Mock(**{"allocate.side_effect": itertools.count(4096, 4096)})
    environment = DataEnvironment(device, Observer())
    pointer = Item(place, place, 48, MapFlag.TO | MapFlag.ALWAYS)
    environment.enter([pointer, Item(array, array, 8, MapFlag.TO), Item(place, array, 48, MapFlag.ATTACH)])
    result = Item(place + 16, place + 16, 4, MapFlag.FROM)
    environment.enter([result])
    environment.exit([result])
    device.read.assert_called_once_with(place + 16, 3 * 4096, 4)


def test_a_semicolon_in_the_path_of_a_source(tmp_path):
    require("flang-22")
    require("clang-linker-wrapper-22")
    source = tmp_path / "a;b;c.f90"
    source.write_text("integer :: x\n!$omp target update to(present: x)\nend\n")
    assert f"{source}:2:" in run("omp-run", "--device=vgpu", source).stderr
    plugin = f"-fopenmp-targets={os.uname().machine}-pc-linux-gnu"
    succeed("omp-fc", "-fopenmp", "-fopenmp-version=52", plugin, source, cwd=tmp_path)
    assert "a%3Bb%3Bc.f90:2:" in run(tmp_path / "a.out", env={"LIBOMPTARGET_INFO": "1"}).stderr


def test_device_memory_routines():
    require("flang-22")
    assert succeed("omp-run", "--check", PROGRAMS / "device_memory.f90") == "ok\n"


def test_device_memory_routines_without_a_device():
    require("flang-22")
    assert succeed("omp-run", "-O0", PROGRAMS / "device_memory.f90") == "ok\n"


@pytest.mark.parametrize(
    ("how", "line", "message"),
    [
        ("absent", 43, "'a' (4000 bytes) has the 'present' modifier"),
        ("absent-in-task", 45, "has the 'present' modifier"),
        ("grow", 49, "(64 bytes): it overlaps"),
        ("free-twice", None, "is freed already"),
    ],
)
def test_broken_rule_ends_the_program(endings, how, line, message):
    result = run("omp-run", endings, "--", how)
    assert (result.returncode, result.stdout) == (1, "device 1 500500\n")
    assert message in result.stderr
    assert not line or f"endings.F90:{line}:" in result.stderr


@pytest.mark.parametrize(
    ("device", "variables", "output"),
    [
        ("vgpu", {"OMP_TARGET_OFFLOAD": "MANDATORY"}, "device 1 500500\n"),
        ("cuda", {"OMP_TARGET_OFFLOAD": "disabled"}, "host 0 500500\n"),
        ("vgpu", {"OMP_DEFAULT_DEVICE": "1"}, "host 1 500500\n"),
        ("host", {}, "host 0 500500\n"),
    ],
)
def test_choice_of_device(endings, device, variables, output):
    assert succeed("omp-run", f"--device={device}", endings, env=variables) == output


@pytest.mark.parametrize(
    ("device", "variables", "message"),
    [
        ("host", {"OMP_TARGET_OFFLOAD": "mandatory"}, "is mandatory, but there is no device"),
        ("vgpu", {"OMP_DEFAULT_DEVICE": "5"}, "there is no device 5"),
    ],
)
def test_missing_device(endings, device, variables, message):
    result = run("omp-run", f"--device={device}", endings, env=variables)
    assert (result.returncode, message in result.stderr) == (1, True)


def kernel(mode, **fields):
    return Configuration(0, 0, ExecutionMode[mode], **fields)


@pytest.mark.parametrize(
    ("configuration", "asked", "variables", "grid"),
    [
        (kernel("SPMD"), Request(), {}, (4, 128)),
        (kernel("SPMD"), Request(trip_count=1000), {}, (8, 128)),
        (kernel("SPMD"), Request(trip_count=10**9), {}, (100, 128)),
        (kernel("SPMD_NO_LOOP"), Request(trip_count=128_001), {}, (1001, 128)),
        (kernel("SPMD"), Request(500, 5000), {}, (500, 1024)),
        (kernel("SPMD", max_threads=32, max_teams=2), Request(5, 64), {}, (2, 32)),
        (kernel("GENERIC"), Request(threads=64, trip_count=7), {}, (7, 96)),
        (kernel("GENERIC_SPMD"), Request(threads=64, trip_count=7), {}, (7, 64)),
        (kernel("SPMD"), Request(), {"OMP_NUM_TEAMS": "3", "OMP_TEAMS_THREAD_LIMIT": "10"}, (3, 10)),
        (kernel("SPMD"), Request(2, 8), {"OMP_NUM_TEAMS": "3", "OMP_TEAMS_THREAD_LIMIT": "x"}, (2, 8)),
        (kernel("BARE"), Request(3, 7), {"OMP_NUM_TEAMS": "2"}, (3, 7)),
    ],
)
def test_grid(configuration, asked, variables, grid):
    assert choose_grid(configuration, asked, defaults_from(variables), Limits(), lambda *_: 100) == Grid(
        *grid
    )


@pytest.mark.parametrize(
    ("asked", "grid"),
    [
        (Request(trip_count=100), (4, 32)),
        (Request(trip_count=400), (7, 64)),
        (Request(trip_count=1280), (10, 128)),
        (Request(threads=128, trip_count=100), (1, 128)),
        (Request(teams=2, trip_count=100), (2, 128)),
    ],
)
def test_a_short_loop_is_spread_over_the_multiprocessors(asked, grid):
    limits = Limits(multiprocessors=10)
    assert choose_grid(kernel("SPMD"), asked, Request(), limits, lambda *_: 100) == Grid(*grid)


def test_bare_kernel_gets_its_grid_or_an_error():
    with pytest.raises(OffloadError, match="2000 threads"):
        choose_grid(kernel("BARE"), Request(1, 2000), Request(), Limits(), lambda *_: 100)


def test_unified_shared_memory(tmp_path):
    program, kernels = compile_c(PROGRAMS / "unified_memory.c", tmp_path)
    assert succeed("omp-run", "--check", program, f"--device-code={kernels}") == "ok\n"


def test_host_and_kernels_print_in_order():
    require("flang-22")
    assert succeed("omp-run", "--device=vgpu", PROGRAMS / "output_order.f90") == " 1\n 2\n 3\n 4\n 5 6\n"
