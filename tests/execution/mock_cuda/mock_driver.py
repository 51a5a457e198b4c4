"""A CUDA driver for tests, below the real cuda-bindings. Its kernels run on the virtual GPU.

It cannot run PTX, so MOCK_CUDA_IR names the same kernels as LLVM IR; the parameter lists and the names
that it finds come from the PTX. Without that, kernels do nothing and no LLVM is loaded.
MOCK_CUDA_FAIL=function:status makes one function fail, and MOCK_CUDA_LOG names a file that lists the calls.

It puts off all that CUDA may: a kernel or a copy to the device happens only when its stream is waited for.
With MOCK_CUDA_TOGETHER=n, no kernel ends before n have been started, and the first ends well before the rest.
"""

import ctypes
import itertools
import os
import re
import threading
import traceback
from ctypes import c_char_p, c_int, c_uint, c_uint64
from pathlib import Path

from lowering.abi.device_runtime import STACK_LIMIT
from lowering.execution.device import Global, Grid, Origin
from lowering.execution.hosting import open_device
from lowering.execution.settings import RunSettings

INVALID_VALUE, INVALID_CONTEXT, NOT_FOUND, UNKNOWN = 1, 201, 500, 999
CONTEXT, MODULE = 0xC0, 0xD0
# Threads in a block, blocks in a grid, warp size, multiprocessors, pageable memory access.
ATTRIBUTES = {1: 1024, 5: 2**31 - 1, 10: 32, 16: 2, 88: 0}
THREADS_THAT_FIT, THREADS_AT_ONCE = 96, 500
ERROR_LOG_BUFFER = 5
STACK_SIZE = 0
DEFAULT_STREAM, FIRST_STREAM, NON_BLOCKING, LAUNCH_TIMEOUT = 0, 0x50, 1, 702


class IdleGpu:
    def __init__(self):
        self.memory = {}
        self.write = self.read = self.copy = ctypes.memmove
        self.free = self.memory.pop

    def allocate(self, size, origin):
        block = ctypes.create_string_buffer(size)
        self.memory[ctypes.addressof(block)] = block
        return ctypes.addressof(block)

    def find_global(self, name):
        return None if name == STACK_LIMIT else Global(self.allocate(48, None), 48)

    def launch(self, *_):
        pass


kernels_ir = os.environ.get("MOCK_CUDA_IR")
gpu = open_device(RunSettings("vgpu")) if kernels_ir else IdleGpu()
state = {"kernels": [], "current": {}, "started": 0, "limits": {STACK_SIZE: 1024}}
functions, streams, new_streams = {}, {DEFAULT_STREAM: []}, itertools.count(FIRST_STREAM)
turn = threading.Condition()
log = Path(name).open("a", buffering=1) if (name := os.environ.get("MOCK_CUDA_LOG")) else None  # noqa: SIM115
failing, _, failure = os.environ.get("MOCK_CUDA_FAIL", "").partition(":")
message = ctypes.create_string_buffer(b"the mock says no")


def exported(*parameters, needs_context=True):
    def wrap(function):
        def checked(*arguments):
            if log:
                log.write(f"{function.__name__}\n")
            if function.__name__ == failing and function not in (cuModuleLoadDataEx, cuStreamSynchronize):
                return int(failure)
            if needs_context and state["current"].get(threading.get_native_id()) != CONTEXT:
                return INVALID_CONTEXT
            try:
                with turn:
                    return function(*arguments) or 0
            except Exception:
                traceback.print_exc()
                return UNKNOWN

        functions[function.__name__] = ctypes.CFUNCTYPE(c_int, *parameters)(checked)
        return function

    return wrap


def give(address, value, kind=c_uint64):
    kind.from_address(address).value = value


def words(address, count, kind=c_uint64):
    return list((kind * count).from_address(address))


@exported(c_uint, needs_context=False)
def cuInit(flags):
    return INVALID_VALUE if flags else 0


@exported(c_int, c_uint64, needs_context=False)
def cuGetErrorString(status, text):
    give(text, ctypes.addressof(message))


@exported(c_uint64, needs_context=False)
def cuDriverGetVersion(version):
    give(version, 13000, c_int)


@exported(c_uint64, needs_context=False)
def cuDeviceGetCount(count):
    give(count, 1, c_int)


@exported(c_uint64, c_int, needs_context=False)
def cuDeviceGet(device, ordinal):
    give(device, ordinal, c_int)


@exported(c_uint64, c_int, c_int, needs_context=False)
def cuDeviceGetAttribute(value, attribute, device):
    give(value, ATTRIBUTES[attribute], c_int)


@exported(c_uint64, c_int, needs_context=False)
def cuDevicePrimaryCtxRetain(context, device):
    give(context, CONTEXT)


@exported(c_uint64, needs_context=False)
def cuCtxSetCurrent(context):
    state["current"][threading.get_native_id()] = context


@exported(c_uint64, c_int, c_int, needs_context=False)
def cuDeviceGetName(name, length, device):
    ctypes.memmove(name, b"Mock\0", 5)


@exported(c_int, c_uint64)
def cuCtxSetLimit(limit, value):
    state["limits"][limit] = value
    return 0 if value else INVALID_VALUE


@exported(c_uint64, c_int)
def cuCtxGetLimit(value, limit):
    give(value, state["limits"][limit])


def finish(stream):
    while streams[stream]:
        streams[stream].pop(0)()


@exported(c_uint64, c_uint)
def cuStreamCreate(stream, flags):
    give(stream, handle := next(new_streams))
    streams[handle] = []
    return 0 if flags == NON_BLOCKING else INVALID_VALUE


@exported(c_uint64)
def cuStreamDestroy(stream):
    return INVALID_VALUE if streams.pop(stream) else 0


@exported(c_uint64)
def cuStreamSynchronize(stream):
    if stream != DEFAULT_STREAM:
        if failing == "cuStreamSynchronize":
            return int(failure)
        if not turn.wait_for(lambda: state["started"] >= int(os.environ.get("MOCK_CUDA_TOGETHER", "0")), 20):
            return LAUNCH_TIMEOUT
        if "MOCK_CUDA_TOGETHER" in os.environ and stream != FIRST_STREAM:
            turn.wait(0.3)
    return finish(stream)


@exported(c_uint64, c_char_p, c_uint, c_uint64, c_uint64)
def cuModuleLoadDataEx(module, ptx, count, options, values):
    if failing == "cuModuleLoadDataEx":
        log = dict(zip(words(options, count, c_int), words(values, count), strict=True))[ERROR_LOG_BUFFER]
        ctypes.memmove(log, b"line 3: bad PTX\0", 16)
        return int(failure)
    state["ptx"] = ptx.decode()
    state["image"] = gpu.load(Path(kernels_ir).read_bytes()) if kernels_ir else gpu
    give(module, MODULE)
    return 0


@exported(c_uint64)
def cuModuleUnload(module):
    return 0 if state.pop("image", None) else INVALID_VALUE


@exported(c_int, needs_context=False)
def cuDevicePrimaryCtxRelease(device):
    state["current"].clear()
    return INVALID_VALUE if "image" in state else 0


def variable_of_ptx(name):
    """A number that the IR lacks."""
    initial = re.search(rf"\.u64 {name}(?: = (\d+))?;", state["ptx"])[1]
    value = c_uint64(int(initial or 0))
    gpu.write(address := gpu.allocate(8, Origin()), ctypes.addressof(value), 8)
    return Global(address, 8)


@exported(c_uint64, c_uint64, c_uint64, c_char_p)
def cuModuleGetGlobal(address, size, module, name):
    if not re.search(
        rf"^\.(visible|weak) \.(global|const) .* {re.escape(name.decode())}\b", state["ptx"], re.M
    ):
        return NOT_FOUND
    found = state["image"].find_global(name.decode()) or variable_of_ptx(name.decode())
    give(address, found.address)
    give(size, found.size)
    return 0


@exported(c_uint64, c_uint64, c_char_p)
def cuModuleGetFunction(function, module, name):
    if not (found := re.search(rf"\.entry {re.escape(name.decode())}\(([^)]*)\)", state["ptx"])):
        return NOT_FOUND
    state["kernels"].append((name.decode(), found[1].count(".param")))
    give(function, len(state["kernels"]))
    return 0


@exported(c_uint64, c_int, c_uint64)
def cuFuncGetAttribute(value, attribute, function):
    give(value, {0: THREADS_THAT_FIT}[attribute], c_int)


@exported(c_uint64, c_uint64, c_int, c_uint64)
def cuOccupancyMaxActiveBlocksPerMultiprocessor(count, function, threads, shared):
    give(count, THREADS_AT_ONCE // threads, c_int)


@exported(c_uint64, *[c_uint] * 7, c_uint64, c_uint64, c_uint64)
def cuLaunchKernel(function, teams, teams_y, teams_z, threads, y, z, shared, stream, parameters, extra):
    if {teams_y, teams_z, y, z} != {1} or not 0 < threads <= THREADS_THAT_FIT or extra:
        return INVALID_VALUE
    name, count = state["kernels"][function - 1]
    arguments = [words(pointer, 1)[0] for pointer in words(parameters, count)]
    streams[stream].append(lambda: state["image"].launch(name, Grid(teams, threads, shared), arguments))
    state["started"] += 1
    turn.notify_all()
    return 0


@exported(c_uint64, c_uint64)
def cuMemAlloc(address, size):
    if not 0 < size < 1 << 40:
        return INVALID_VALUE
    give(address, gpu.allocate(size, Origin()))
    return 0


@exported(c_uint64)
def cuMemFree(address):
    finish(DEFAULT_STREAM)
    gpu.free(address)


@exported(c_uint64, c_uint64, c_uint64)
def cuMemcpyHtoD(address, host, size):
    staged = ctypes.create_string_buffer(ctypes.string_at(host, size))
    streams[DEFAULT_STREAM].append(lambda: gpu.write(address, ctypes.addressof(staged), size))


@exported(c_uint64, c_uint64, c_uint64)
def cuMemcpyDtoH(host, address, size):
    finish(DEFAULT_STREAM)
    gpu.read(host, address, size)


@exported(c_uint64, c_uint64, c_uint64)
def cuMemcpyDtoD(address, source, size):
    streams[DEFAULT_STREAM].append(lambda: gpu.copy(address, source, size))


@ctypes.CFUNCTYPE(c_uint64, c_char_p)
def lookup(name):
    function = functions.get(name.decode())
    return ctypes.cast(function, ctypes.c_void_p).value if function else 0


ctypes.CDLL("libcuda.so.1").mock_connect(lookup)
