"""Calling compiled code from Python."""

import ctypes
import gc
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import lowering
from lowering.execution.libomp import find_libomp
from lowering.frontend import Array, Module, Pointer, f64, i8, i64, u64
from tests.execution.test_cuda import driver  # noqa: F401
from tests.support import run, succeed


@pytest.fixture(scope="module")
def library():
    m = Module()

    @m.function
    def copy(b, source: Array[f64], target: Array[f64], times: i8) -> u64:
        with b.parallel_for(source.size, num_threads=2) as i:
            target[i] = source[i] * f64(times)
        return 2**64 - 1

    @m.function
    def handshake(b, flags: Array[i64]):
        b.atomic_write(flags.at(0), 1)
        with b.while_(lambda: b.atomic_read(flags.at(1)) == 0):
            pass

    @m.function
    def first(b, data: Pointer[f64]) -> f64:
        value = b.variable(f64, -1)
        with b.if_(~data.is_null):
            value.value = data[0]
        return value.value

    return lowering.jit(m)


def read_only(array):
    array.flags.writeable = False
    return array


def test_arguments_by_position_and_name(library):
    source, target = read_only(np.arange(4.0)), np.zeros(4)
    assert library.copy(source, times=np.int64(-2), target=target) == 2**64 - 1
    assert target.tolist() == [0, -2, -4, -6]
    assert [library["first"](each) for each in (None, source[2:], source.ctypes.data + 8)] == [-1, 2, 1]
    assert (
        repr(library.copy)
        == "<compiled copy(source: const float64[:], target: float64[:], times: int8) -> uint64>"
    )
    assert list(library) == ["copy", "handshake", "first"]
    assert not hasattr(library, "paste")


@pytest.mark.parametrize(
    ("target", "times", "error", "message"),
    [
        ([0.0], 1, TypeError, "'target' must be a NumPy array, not list"),
        (np.zeros(1, np.float32), 1, TypeError, "must have dtype float64, not float32"),
        (np.zeros(1, ">f8"), 1, TypeError, "must have dtype float64, not >f8"),
        (np.zeros((1, 1)), 1, ValueError, "must have 1 dimension, not 2"),
        (np.zeros(4)[::2], 1, ValueError, "must be contiguous"),
        (np.zeros(9, np.uint8)[1:].view(np.float64), 1, ValueError, "must be aligned"),
        (read_only(np.zeros(1)), 1, ValueError, "is read-only"),
        (np.zeros(1), 1.0, TypeError, "'times' must be a number of type int8, not float"),
        (np.zeros(1), 128, OverflowError, "does not fit in int8"),
    ],
)
def test_bad_arguments_are_refused(library, target, times, error, message):
    with pytest.raises(error, match=message):
        library.copy(np.ones(1), target, times)


def test_wrong_number_of_arguments(library):
    for call in (
        lambda: library.first(),
        lambda: library.first(None, None),
        lambda: library.first(None, data=None),
    ):
        with pytest.raises(TypeError, match="takes 1 arguments"):
            call()


def test_python_runs_during_a_call(library):
    flags = np.zeros(2, np.int64)
    caller = threading.Thread(target=library.handshake, args=(flags,), daemon=True)
    caller.start()
    while not flags[0]:
        caller.join(0.001)
    assert caller.is_alive()
    flags[1] = 1
    caller.join()


def test_calls_from_several_threads(library):
    def call(times):
        library.copy(np.ones(1000), target := np.zeros(1000), times)
        return target.sum()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(call, range(100))) == [1000 * times for times in range(100)]


def test_a_function_outlives_its_library_and_calls_back():
    m = Module()
    outside = m.declare("from_python", {"n": i64}, i64)
    m.define("f", {"n": i64}, i64, lambda b, n: b.call(outside, n) + 1)
    with pytest.raises(lowering.LoweringError, match="nothing defines 'from_python'"):
        lowering.jit(m)
    callback = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)
    f = lowering.jit(m, symbols={"from_python": callback(lambda n: 2 * n)}).f
    del m
    gc.collect()
    assert f(20) == 41


def test_the_checker_names_the_python_line_at_each_faulty_call():
    m = Module()

    @m.function
    def fill(b, out: Array[f64], count: i64):
        with b.target_for(count, thread_limit=4) as i:
            out[i] = 1

    library = lowering.jit(m, device="vgpu", check=True)
    out = np.zeros(4)
    for _ in range(2):
        with pytest.raises(lowering.CheckError) as caught:
            library.fill(out, 5)
        assert "'out': thread 0 of team 1 writes out[4] outside out[0:4]" in str(caught.value)
        assert "out[i] = 1" in str(caught.value)
    out[:] = 0
    library.fill(out, 3)
    assert out.tolist() == [1, 1, 1, 0]
    assert [kernel.mode for kernel in library.translation.kernels] == ["spmd"]


def test_bad_choices():
    with pytest.raises(ValueError, match="one of 'host', 'vgpu', 'cuda'"):
        lowering.jit(Module(), device="gpu")
    with pytest.raises(ValueError, match="only the host and the virtual GPU"):
        lowering.jit(Module(), device="cuda", check=True)
    with pytest.raises(TypeError, match="expected MLIR"):
        lowering.jit(42)
    with pytest.raises(lowering.LoweringError, match="starts from the host's module"):
        lowering.jit('module attributes {llvm.target_triple = "nvptx64-nvidia-cuda"} {}')


def test_missing_libomp_is_explained():
    code = "import lowering; lowering.jit('module {}')"
    result = run("python", "-c", code, env={"OMP_LOWERING_LIBOMP": "/no/such/libomp.so"})
    assert "OMP_LOWERING_LIBOMP names /no/such/libomp.so, which is not a file" in result.stderr


BESIDE_ANOTHER = """
import ctypes, sys, lowering
from lowering.frontend import Module, i32

def team(b):
    size = b.variable(i32)
    with b.parallel(), b.single():
        size.value = b.num_threads()
    return size.value

ctypes.CDLL(sys.argv[1]).omp_set_num_threads(3)
(m := Module()).define("team", {}, i32, team)
print(lowering.jit(m).team())
"""


def test_a_libomp_that_is_loaded_already_is_shared(tmp_path):
    copy = shutil.copy(find_libomp(), tmp_path / "libomp-other.so")
    # With another name inside, the system's loader takes it for another library.
    copy.write_bytes(copy.read_bytes().replace(b"libomp.so.5\0", b"libomq.so.5\0"))
    assert succeed("python", "-c", BESIDE_ANOTHER, copy) == "3\n"


def test_arrays_that_overlap_in_part_are_mapped_together():
    m = Module()

    @m.function
    def subtract(b, x: Array[f64], y: Array[f64], out: Array[f64]):
        with b.target_for(out.size) as i:
            out[i] = x[i] - y[i]

    library, x, out = lowering.jit(m, device="vgpu"), np.arange(5.0) ** 2, np.zeros(4)
    library.subtract(x[1:], x[:-1], out)
    assert out.tolist() == [1, 3, 5, 7]


ON_CUDA = """
import os, pathlib, numpy, lowering
from lowering.frontend import Array, Module, f64
from lowering.runtime.link import link

def total(b, x):
    sum = b.variable(f64)
    with b.target_for(x.size, reduction={sum: "+"}) as i:
        sum.value += x[i]
    return sum.value

(m := Module()).define("total", {"x": Array[f64]}, f64, total)
m.define("first", {"x": Array[f64]}, f64, lambda b, x: x[0])
# The mock driver runs this form of the PTX that it is given.
pathlib.Path(os.environ["MOCK_CUDA_IR"]).write_text(link(lowering.translate_offloading(m).device.llvm_ir))
library = lowering.jit(m, device="cuda")
print(library.total(numpy.arange(100.0)), len(library.launches))

from cuda.bindings import driver
_, address = driver.cuMemAlloc(80)
driver.cuMemcpyHtoD(address, numpy.ones(10), 80)
interface = {"shape": (10,), "typestr": "<f8", "data": (int(address), False), "version": 3}
on_gpu = type("OnGpu", (), {"__cuda_array_interface__": interface})()
print(library.total(on_gpu))
for function in library.first, lowering.jit(m).total:
    try:
        function(on_gpu)
    except TypeError as error:
        print("GPU's memory" in str(error))
"""


def test_cuda_through_a_mock_driver(driver, tmp_path):  # noqa: F811
    assert succeed("python", "-c", ON_CUDA, env=driver(tmp_path)) == "4950.0 1\n10.0\nTrue\nTrue\n"


def test_a_weak_symbol_may_be_missing():
    source = """llvm.func extern_weak @nowhere()
    llvm.func @f() -> !llvm.ptr {
      %address = llvm.mlir.addressof @nowhere : !llvm.ptr
      llvm.return %address : !llvm.ptr
    }"""
    assert (lowering.jit(source).f(), lowering.jit(source, symbols={"nowhere": 8}).f()) == (0, 8)
