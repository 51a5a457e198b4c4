"""Kernels that loop over their threads behave as they would with a fiber for each."""

import pytest

from lowering.execution.device import DeviceError
from lowering.execution.vgpu import VirtualGpu
from lowering.execution.vgpu.compiling import compile_module
from tests.vgpu.tools import KERNELS, Kernels

CODE = (KERNELS / "thread_loops.ll").read_text()


def test_only_kernels_whose_threads_all_pass_each_barrier_once_are_looped():
    kernels = compile_module(CODE, checks=False).kernels
    assert {name for name in kernels if kernels[name].loops_over_threads} == {"carried", "order", "crashes"}


@pytest.mark.parametrize("seed", [None, 3])
@pytest.mark.parametrize("threads", [1, 7, 1024])
def test_results_and_counts_are_those_of_fibers(threads, seed):
    with VirtualGpu(schedule_seed=seed) as looping, VirtualGpu(check=True) as with_fibers:
        ours, reference = Kernels(looping, CODE), Kernels(with_fibers, CODE)
        result = ours.run("carried", 2, threads)
        assert list(result) == list(reference.run("carried", 2, threads))
    assert list(result[:threads]) == [(me + 1) % threads + 3 * me for me in range(threads)]
    assert (ours.launch.barriers, ours.launch.details) == (
        reference.launch.barriers,
        reference.launch.details,
    )
    assert ours.launch.instructions == 2 * sum(28 + 3 * (me + 1) for me in range(threads))


def test_a_seed_shuffles_the_turns_repeatably():
    def order(seed):
        with VirtualGpu(schedule_seed=seed) as gpu:
            return list(Kernels(gpu, CODE).run("order", threads=20)[1:21])

    assert order(None) == sorted(order(1)) == list(range(20))
    assert order(None) != order(1) == order(1) != order(2)


def test_a_crash_names_its_thread():
    with VirtualGpu() as gpu, pytest.raises(DeviceError, match="null pointer: thread 5 of team 0 writes"):
        Kernels(gpu, CODE).run("crashes")
