"""Without `--check`, the virtual GPU still refuses what a card would."""

import ctypes

import pytest

from lowering.execution.device import DeviceError, Grid
from lowering.execution.vgpu import VirtualGpu
from tests.vgpu.tools import KERNELS, Kernels, linked

HEAD = 'target triple = "nvptx64-nvidia-cuda"\n'
CODE = (KERNELS / "refused.ll").read_text()
MB = 1 << 20


@pytest.fixture(scope="module")
def kernels():
    with VirtualGpu() as gpu:
        yield Kernels(gpu, linked(CODE))


@pytest.mark.parametrize("kernel", ["reads", "copies"])
def test_a_host_address(kernels, kernel):
    word = ctypes.c_int32(5)
    with pytest.raises(
        DeviceError, match=f"access to host memory.*thread 0 of team 0 reads {ctypes.addressof(word):#x}"
    ):
        kernels.run(kernel, scalars=[ctypes.addressof(word), 4])
    with pytest.raises(DeviceError, match="null pointer"):
        kernels.run(kernel, scalars=[0, 4])
    kernels.run(kernel, scalars=[ctypes.addressof(word), 0])  # It may be held, if it is not used.


def test_a_host_address_in_shared_memory_works():
    word = ctypes.c_int32(5)
    with VirtualGpu() as gpu:
        gpu.share_host_memory()
        assert Kernels(gpu, linked(CODE)).run("reads", scalars=[ctypes.addressof(word), 4])[0] == 5


def test_a_call_of_host_code(kernels):
    with pytest.raises(DeviceError, match="call of host code"):
        kernels.run("calls", scalars=[ctypes.cast(ctypes.CDLL("libm.so.6").cos, ctypes.c_void_p).value])
    assert list(kernels.run("calls", threads=2, scalars=[0])[:2]) == [8, 2]


def test_a_divergent_aligned_barrier(kernels):
    with pytest.raises(DeviceError, match=r"(?s)not the whole team reaches.*thread 3 of team 0.*instead"):
        kernels.run("parts", scalars=[3])
    with pytest.raises(DeviceError, match="threads 3-63: finished without it"):
        kernels.run("leaves")
    kernels.run("parts", scalars=[64])


def test_an_atomic_update_on_the_stack(kernels):
    with pytest.raises(DeviceError, match="atomic operation on a stack"):
        kernels.run("takes_stack_for_global")
    assert kernels.run("updates_own_variable")[0] == 1


def test_the_heap_has_a_cards_size(kernels, monkeypatch):
    assert [kernels.run("allocates", threads=1, scalars=[size * MB])[0] for size in (200, 200, 257)] == [
        1,
        1,
        0,
    ]
    monkeypatch.setenv("LIBOMPTARGET_HEAP_SIZE", str(300 * MB))
    with VirtualGpu() as gpu:
        assert Kernels(gpu, linked(CODE)).run("allocates", threads=1, scalars=[257 * MB])[0] == 1


def test_the_stack_has_a_cards_size(kernels, monkeypatch, capfd):
    kernels.run("recurses", scalars=[20])
    with pytest.raises(DeviceError, match="trap"):
        kernels.run("recurses", scalars=[1000])
    assert "recursion of descend: LIBOMPTARGET_STACK_SIZE" in capfd.readouterr().out
    monkeypatch.setenv("LIBOMPTARGET_STACK_SIZE", "400000")
    with VirtualGpu() as gpu:
        assert Kernels(gpu, linked(CODE)).run("recurses", scalars=[1000])[0] == 1000


def with_shared(*sizes):
    return HEAD + "".join(
        f"""@s{n} = internal addrspace(3) global [{size} x i8] undef
        define internal void @f{n}() {{ store volatile i8 1, ptr addrspace(3) @s{n}  ret void }}
        define ptx_kernel void @k{n}() {{ call void @f{n}()  ret void }}\n"""
        for n, size in enumerate(sizes)
    )


def with_parameters(count):
    return HEAD + f"define ptx_kernel void @k({', '.join(['i64'] * count)}) {{ ret void }}"


def test_shared_memory_and_parameters_have_the_limits_of_ptxas(kernels):
    image = kernels.gpu.load(with_shared(0xC000, 0xC000))
    image.launch("k0", Grid(1, 1, 100 << 10), [])
    with pytest.raises(DeviceError, match="cannot launch"):
        image.launch("k0", Grid(1, 1, 200 << 10), [])
    with pytest.raises(DeviceError, match="k1 has 49153 bytes of static shared memory"):
        kernels.gpu.load(with_shared(8, 0xC001))
    kernels.gpu.load(with_parameters(544))
    with pytest.raises(DeviceError, match="k has 4360 bytes of parameters"):
        kernels.gpu.load(with_parameters(545))
