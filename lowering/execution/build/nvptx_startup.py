"""Host code that gives an executable's kernels the heap and the stack that `omp-run` gives them."""

import os

from lowering.abi import offload
from lowering.abi.device_runtime import HEAP_BYTES, HEAP_VARIABLE, STACK_LIMIT
from lowering.execution.build.host import compile_glue
from lowering.llvm.text import byte_array, kept_by_linkers

_BEFORE_REGISTRATION = 100
"""A constructor's priority. At 101 libomptarget starts its devices, and reads its variables."""
_MOST_DEVICES = 256
_LAZY_IF_LOADED = os.RTLD_LAZY | os.RTLD_NOLOAD
_STACK_SIZE = 0
"""Among the driver's limits."""


def _text(name: str, content: str) -> str:
    return f"@{name} = {byte_array(content.encode() + bytes(1))}"


# The stack costs gigabytes, so only a device that runs a kernel gets it: the program's launches come here
# first. Moving the limit's value also makes the device's context the calling thread's.
_STARTUP = f"""
{_text("heap_variable", HEAP_VARIABLE)}
{_text("heap_bytes", str(HEAP_BYTES))}
{_text("limit_name", STACK_LIMIT)}
{_text("launch_name", offload.TARGET_KERNEL.name)}
{_text("driver_name", "libcuda.so.1")}
{_text("get_name", "cuCtxGetLimit")}
{_text("set_name", "cuCtxSetLimit")}
@launch = internal global ptr null
@is_ready = internal global [{_MOST_DEVICES} x i8] zeroinitializer
@lock = internal global [8 x i64] zeroinitializer
@limit = internal global i64 0
@address = private constant ptr @limit
@size = private constant i64 8
@to = private constant i64 {offload.MapFlag.TO.value}
@from = private constant i64 {offload.MapFlag.FROM.value}
@entry = internal constant {{ {", ".join(offload.ENTRY_FIELDS)} }} {{
  i64 0, i16 {offload.ENTRY_VERSION}, i16 {offload.ENTRY_KIND_OPENMP}, i32 0,
  ptr @limit, ptr @limit_name, i64 8, i64 0, ptr null
}}, section "{offload.ENTRY_SECTION}", align 8
{kept_by_linkers("entry")}
@llvm.global_ctors = appending global [1 x {{ i32, ptr, ptr }}] [
  {{ i32, ptr, ptr }} {{ i32 {_BEFORE_REGISTRATION}, ptr @start, ptr null }}
]

declare i32 @setenv(ptr, ptr, i32)
declare ptr @dlopen(ptr, i32)
declare ptr @dlsym(ptr, ptr)
declare i32 @pthread_mutex_lock(ptr)
declare i32 @pthread_mutex_unlock(ptr)
declare i32 @omp_get_num_devices()
declare i32 @omp_get_default_device()
declare void @{offload.DATA_UPDATE.name}({", ".join(offload.DATA_UPDATE.parameters)})

define internal void @start() {{
  call i32 @setenv(ptr @heap_variable, ptr @heap_bytes, i32 0)
  %launch = call ptr @dlsym(ptr null, ptr @launch_name)
  store ptr %launch, ptr @launch
  ret void
}}

define internal void @move_limit(i64 %device, ptr %direction) {{
  call void @{offload.DATA_UPDATE.name}(
    ptr null, i64 %device, i32 1, ptr @address, ptr @address, ptr @size, ptr %direction, ptr null, ptr null)
  ret void
}}

define internal void @provide_stack(i64 %device) {{
  %count = call i32 @omp_get_num_devices()
  %devices = sext i32 %count to i64
  %exists = icmp slt i64 %device, %devices
  %driver = call ptr @dlopen(ptr @driver_name, i32 {_LAZY_IF_LOADED})
  %has_driver = icmp ne ptr %driver, null
  %is_card = and i1 %exists, %has_driver
  br i1 %is_card, label %ask, label %done
ask:
  call void @move_limit(i64 %device, ptr @from)
  %wanted = load i64, ptr @limit
  %get = call ptr @dlsym(ptr %driver, ptr @get_name)
  call i32 %get(ptr @limit, i32 {_STACK_SIZE})
  %present = load i64, ptr @limit
  %is_short = icmp ult i64 %present, %wanted
  br i1 %is_short, label %grow, label %tell
grow:
  %set = call ptr @dlsym(ptr %driver, ptr @set_name)
  call i32 %set(i32 {_STACK_SIZE}, i64 %wanted)
  call i32 %get(ptr @limit, i32 {_STACK_SIZE})
  br label %tell
tell:
  call void @move_limit(i64 %device, ptr @to)
  br label %done
done:
  ret void
}}

define weak hidden i32 @{offload.TARGET_KERNEL.name}(
    ptr %ident, i64 %named, i32 %teams, i32 %threads, ptr %region, ptr %arguments) {{
  %number = call i32 @omp_get_default_device()
  %default = sext i32 %number to i64
  %is_default = icmp eq i64 %named, {offload.DEFAULT_DEVICE}
  %device = select i1 %is_default, i64 %default, i64 %named
  %is_listed = icmp ult i64 %device, {_MOST_DEVICES}
  br i1 %is_listed, label %look, label %run
look:
  %flag = getelementptr i8, ptr @is_ready, i64 %device
  %state = load atomic i8, ptr %flag acquire, align 1
  %is_ready = icmp ne i8 %state, 0
  br i1 %is_ready, label %run, label %prepare
prepare:
  call i32 @pthread_mutex_lock(ptr @lock)
  call void @provide_stack(i64 %device)
  store atomic i8 1, ptr %flag release, align 1
  call i32 @pthread_mutex_unlock(ptr @lock)
  br label %run
run:
  %launch = load ptr, ptr @launch
  %status = call i32 %launch(ptr %ident, i64 %named, i32 %teams, i32 %threads, ptr %region, ptr %arguments)
  ret i32 %status
}}
"""


def startup_object() -> bytes:
    return compile_glue(_STARTUP).code
