"""The layer as C functions, for compiled host code to call."""

import ctypes
import threading
from collections.abc import Callable

from lowering.abi import offload
from lowering.abi import offload_library as library
from lowering.abi.signature import Signature
from lowering.execution.offload.extensions import Extensions, refuse_interop
from lowering.execution.offload.memory import DeviceMemory
from lowering.execution.offload.runtime import Runtime

_C_TYPES = {"void": None, "i32": ctypes.c_int32, "i64": ctypes.c_int64, "ptr": ctypes.c_uint64}

_FloatingPointEnvironment = ctypes.c_uint64 * 8
_DEFAULT_ENVIRONMENT = ctypes.c_void_p(-1)

_Function = Callable[..., int | None]


class Symbols:
    """`addresses` gives a function pointer for each name; they are valid while this object lives.

    An exception cannot cross C code, so it goes to `on_failure`. Should that return, the call gives 0.
    `after_call` runs after each call that succeeds, which is when a device may have new findings.
    """

    def __init__(
        self,
        runtime: Runtime,
        on_failure: Callable[[Exception], None],
        after_call: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_failure = on_failure
        self._after_call = after_call
        self._thread = threading.local()
        self._libm = ctypes.PyDLL("libm.so.6")
        self._callbacks: list[object] = []
        self.addresses = {
            s.name: self.address_for(s, function) for s, function in _functions(runtime).items()
        }

    def address_for(self, signature: Signature, function: _Function) -> int:
        """Makes any function callable from the program, as those of the layer are."""
        self._callbacks.append(callback := self._callback(signature, function))
        return ctypes.cast(callback, ctypes.c_void_p).value or 0

    def reset_floating_point(self) -> None:
        """Gives this thread the environment that a program starts with."""
        self._libm.fesetenv(_DEFAULT_ENVIRONMENT)

    def _keep_thread_state(self) -> None:
        """For a thread that libomp started, Python would otherwise make and destroy one in each call."""
        if not hasattr(self._thread, "is_kept"):
            self._thread.is_kept = True
            ctypes.pythonapi.PyGILState_Ensure()

    def _callback(self, signature: Signature, function: _Function) -> "ctypes._CFunctionType":
        def guarded(*arguments: int) -> int | None:
            # The program's rounding mode must not reach the device, nor Python's IEEE flags the program.
            saved = _FloatingPointEnvironment()
            self._libm.fegetenv(saved)
            self._libm.fesetenv(_DEFAULT_ENVIRONMENT)
            try:
                self._keep_thread_state()
                result = function(*arguments)
                self._after_call()
                return result
            except Exception as error:
                self._on_failure(error)
                return None if signature.result == "void" else 0
            finally:
                self._libm.fesetenv(saved)

        parameters = (_C_TYPES[name] or ctypes.c_void_p for name in signature.parameters)
        return ctypes.CFUNCTYPE(_C_TYPES[signature.result], *parameters)(guarded)


def _functions(runtime: Runtime) -> dict[Signature, _Function]:
    memory = DeviceMemory(runtime)
    extensions = Extensions(runtime, memory)
    return {
        offload.TARGET_KERNEL: runtime.kernel,
        library.TARGET_KERNEL_NOWAIT: lambda *arguments: runtime.kernel(*arguments[:-4]),
        offload.DATA_BEGIN: runtime.data_begin,
        offload.DATA_END: runtime.data_end,
        offload.DATA_UPDATE: runtime.data_update,
        library.DATA_BEGIN_NOWAIT: runtime.data_begin,
        library.DATA_END_NOWAIT: runtime.data_end,
        library.DATA_UPDATE_NOWAIT: runtime.data_update,
        offload.MAPPER_COMPONENT_COUNT: runtime.mappers.count,
        offload.PUSH_MAPPER_COMPONENT: runtime.mappers.push,
        library.DEVICE_COUNT_HOOK: runtime.device_count,
        library.GET_NUM_DEVICES: runtime.device_count,
        library.GET_INITIAL_DEVICE: runtime.device_count,
        library.GET_DEVICE_NUM: runtime.device_count,
        offload.TARGET_ALLOC: memory.alloc,
        offload.TARGET_FREE: memory.free,
        library.IS_PRESENT: memory.is_present,
        library.IS_ACCESSIBLE: memory.is_accessible,
        library.GET_MAPPED_POINTER: memory.mapped_pointer,
        library.ASSOCIATE: memory.associate,
        library.DISASSOCIATE: memory.disassociate,
        library.MEMCPY: memory.memcpy,
        library.MEMCPY_ASYNC: memory.asynchronous(memory.memcpy),
        library.MEMCPY_RECT: memory.memcpy_rect,
        library.MEMCPY_RECT_ASYNC: memory.asynchronous(memory.memcpy_rect),
        library.MEMSET: memory.memset,
        library.MEMSET_ASYNC: memory.asynchronous(memory.memset),
        library.ALLOC_DEVICE: memory.alloc,
        library.FREE_DEVICE: memory.free,
        **dict.fromkeys(library.ALLOCS_FOR_BOTH, extensions.alloc_for_both),
        **dict.fromkeys(library.FREES_FOR_BOTH, extensions.free_for_both),
        # Pinning only makes transfers faster.
        library.LOCK_MEMORY: lambda address, *_: address,
        library.UNLOCK_MEMORY: lambda *_: None,
        library.DYNAMIC_SHARED: lambda: 0,
        library.UID_OF_DEVICE: extensions.uid_of,
        library.DEVICE_OF_UID: extensions.device_of,
        library.DUMP_MAPPINGS: extensions.print_mappings,
        **dict.fromkeys(library.INTEROP, refuse_interop),
    }


def signatures() -> list[Signature]:
    """Every function that the layer defines."""
    return list(_functions(Runtime([], ctypes.CDLL(None))))
