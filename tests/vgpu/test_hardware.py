"""The virtual GPU at the level of NVVM's intrinsics, and how it fails."""

import ctypes

import numpy
import pytest

from lowering.execution.device import DeviceError, Grid
from lowering.execution.vgpu import VirtualGpu
from tests.vgpu.tools import KERNELS, Kernels, linked

CODE = (KERNELS / "hardware.ll").read_text()


@pytest.fixture(scope="module", params=[False, True], ids=["plain", "checked"])
def kernels(request):
    with VirtualGpu(check=request.param) as gpu:
        yield Kernels(gpu, linked(CODE))


def test_shuffles_and_votes(kernels):
    rows = kernels.run("warps")[: 64 * 8].reshape(64, 8)
    for thread, row in enumerate(rows):
        lane = thread % 32
        down, up = thread + 3 * (lane % 16 < 13), thread - 2 * (lane >= 2)
        assert list(row[:5]) == [down, up, thread ^ 5, thread - lane % 8 + 6, 0x55555555]


def test_the_active_mask_follows_branches_and_exits(kernels):
    masks = kernels.run("masks", threads=40).view(numpy.uint32)
    assert list(masks[[0, 1, 2, 32, 33]]) == [0x55555555, 0xAAAAAAAA, 0x55555555, 0x55, 0xAA]


def test_barriers_and_instructions_are_counted(kernels):
    kernels.run("counted", teams=3, threads=10)
    launch = kernels.launch
    assert (launch.barriers, launch.details["barrier_arrivals"], launch.instructions) == (6, 60, 90)


def test_a_spinning_thread_lets_others_run(kernels):
    assert kernels.run("relay", threads=100)[0] == 100


def test_polling_in_a_long_loop_is_no_deadlock(kernels):
    assert kernels.run("polls_while_working", threads=2)[1] == 1200000


@pytest.mark.parametrize(
    ("kernel", "message"),
    [
        (
            "two_barriers",
            "deadlock in team 0.*threads 0-4: waiting at barrier 1.*threads 5-63: waiting at barrier 2",
        ),
        ("spins_for_ever", "deadlock in team 0.*threads 0-63: waiting in a loop"),
        ("traps", "stopped at a trap, in thread 0 of team 0"),
        ("divides_by_zero", "division by zero"),
        ("recurses", "stack of 4 MB overflowed|stopped at a trap"),
        ("calls_nowhere", "crashed: a bad address"),
    ],
)
def test_a_launch_fails_and_the_next_one_works(kernels, kernel, message):
    with pytest.raises(DeviceError, match=f"(?s){message}"):
        kernels.run(kernel)
    assert kernels.run("relay")[0] == 64


def test_printing(kernels, capfd):
    kernels.run("prints", threads=2)
    assert capfd.readouterr().out == "".join(f"  {n}|2.50|-5000000000|wo|100%\n" for n in (0, 1))


def test_a_seed_shuffles_threads_and_teams_repeatably():
    def order(seed):
        with VirtualGpu(schedule_seed=seed) as gpu:
            return list(Kernels(gpu, linked(CODE)).run("signs_in", teams=7, threads=16)[1:113])

    assert order(None) == list(range(112))
    shuffled = order(1)
    assert shuffled == order(1) != order(2)
    assert sorted(shuffled) == list(range(112))
    teams, threads = [n // 16 for n in shuffled[::16]], shuffled[:16]
    assert teams != sorted(teams) and threads != sorted(threads)


def test_variables_start_with_their_values_and_the_host_reaches_them(kernels):
    value, found = ctypes.c_int32(40), kernels.image.find_global("counter")
    assert kernels.run("reads_variables", threads=1)[0] == 7
    kernels.gpu.write(found.address, ctypes.addressof(value), found.size)
    assert kernels.run("reads_variables", threads=1)[0] == 40


def test_bad_requests_are_errors(kernels):
    gpu, word = kernels.gpu, ctypes.c_int64()
    gpu.free(freed := gpu.allocate(8))
    for request in (
        lambda: gpu.free(freed),
        lambda: gpu.read(ctypes.addressof(word), freed, 8),
        lambda: gpu.write(gpu.allocate(4), ctypes.addressof(word), 8),
        lambda: gpu.write(ctypes.addressof(word), ctypes.addressof(word), 8),
        lambda: gpu.allocate(1 << 50),
        lambda: gpu.load('target triple = "x86_64-pc-linux-gnu"'),
        lambda: gpu.load(linked(CODE).replace("llvm.nvvm.activemask", "llvm.nvvm.read.ptx.sreg.pm0")),
        lambda: kernels.image.launch("relay", Grid(1, 2000), [0, 0]),
        lambda: kernels.image.launch("relay", Grid(1, 1), [0]),
        lambda: kernels.image.launch("absent", Grid(1, 1), []),
    ):
        with pytest.raises(DeviceError):
            request()
