"""What an object for the virtual GPU holds beside its own code, so that any linker makes a program of it.

That is its device code, a stub for each function of the offloading layer, and a constructor. The constructor
starts Python inside the program, and hands a table of addresses to `hosting.attach`. The linker
keeps one copy of the stubs and the constructor in each executable or shared library.
"""

import os
import zlib

from lowering.abi import carried, offload, watch
from lowering.abi.carried import DevicePart
from lowering.execution.host_output import FLUSH_STANDARD_UNITS
from lowering.execution.offload.stubs import hook_of, stub
from lowering.execution.offload.symbols import signatures
from lowering.execution.settings import FAILED
from lowering.llvm.text import byte_array, kept_by_linkers
from lowering.support.diagnostics import LoweringError
from lowering.support.installation import EMBEDDING_VARIABLE, embedding

_LONGEST_EMBEDDING = 1 << 16
_PREPARE = "call void @prepare()"
_PRIORITY = 101
"""Before the program's own constructors, which may offload."""
_SET_FLAGS = ("Py_IgnoreEnvironmentFlag", "Py_NoSiteFlag", "Py_UTF8Mode")
_PYTHON = (
    *("Py_IsInitialized", "Py_DecodeLocale", "Py_SetProgramName", "Py_InitializeEx", "PyRun_SimpleString"),
    *("PyEval_SaveThread", "PyGILState_Ensure", "PyGILState_Release", "PyImport_ImportModule"),
    *("PyObject_CallMethod", "PyErr_Print", "fegetenv", "fesetenv", *_SET_FLAGS),
)
_TEXTS = {
    **{name: name for name in _PYTHON},
    "variable": EMBEDDING_VARIABLE,
    "ask": "omp-run --print-embedding 2>/dev/null",
    "read": "r",
    "newline": "\n",
    "module": "lowering.execution.hosting",
    "attach": "attach",
    "parameters": "Ki",
    "missing": "error: this program runs on the virtual GPU, and needs omp-lowering: install that, and put "
    "omp-run on the PATH\n",
}


def starter_ir(part: DevicePart) -> str:
    if not (python := embedding()):
        raise LoweringError(
            "a program for the virtual GPU loads Python's shared library, which this Python lacks: "
            "install it, as Debian's libpython3-dev does"
        )
    functions = signatures()
    names = " ".join([*(function.name for function in functions), watch.ROOT])
    group = f"omp_lowering_start_{carried.FORMAT_VERSION}_{zlib.crc32(names.encode()):x}"
    once = f"comdat(${group})"
    bounds = [
        f"@__{end}_{name}"
        for name in (offload.ENTRY_SECTION, carried.CODE_SECTION)
        for end in ("start", "stop")
    ]
    pointers = [*bounds, "@__kmpc_global_thread_num", f"@{FLUSH_STANDARD_UNITS}", "@omp_lowering_prepare"]
    pointers += ["@text.names", *(f"@{hook_of(function)}" for function in functions), f"@{watch.ROOT}"]
    table = f"[{len(pointers)} x ptr] [ptr {', ptr '.join(pointers)}]"
    texts = {**_TEXTS, "names": names, "python": python}
    return "\n".join(
        [
            f"${group} = comdat any",
            *(f"{bound} = extern_weak hidden global i8" for bound in bounds),
            *(
                f"@text.{name} = {byte_array(os.fsencode(text) + bytes(1))}, {once}"
                for name, text in texts.items()
            ),
            f'@code = {byte_array(part.packed())}, section "{carried.CODE_SECTION}", align 1',
            f"@omp_lowering_prepare = weak hidden global ptr null, {once}",
            f"@{watch.ROOT} = weak global [2 x ptr] zeroinitializer",
            f"@attachment = internal constant {table}, {once}",
            *(stub(function, "weak protected", once, first=_PREPARE) for function in functions),
            _START.replace("GROUP", group).replace("ONCE", once),
        ]
    )


def _call(result: str, function: str, arguments: str = "") -> str:
    """Of a function of Python's. Its result is named after it."""
    keep = "" if result == "void" else f"%{function} = "
    find = f"%{function}.at = call ptr @dlsym(ptr %library, ptr @text.{function})"
    return f"{find}\n{keep}call {result} %{function}.at({arguments})"


def _set(flag: str) -> str:
    return f"%{flag} = call ptr @dlsym(ptr %library, ptr @text.{flag})\nstore i32 1, ptr %{flag}\n"


_ATTACH = "ptr %PyImport_ImportModule, ptr @text.attach, ptr @text.parameters, ptr @attachment, i32 %is_first"

_START = f"""
{kept_by_linkers("code")}
@llvm.global_ctors = appending global [1 x {{ i32, ptr, ptr }}] [
  {{ i32, ptr, ptr }} {{ i32 {_PRIORITY}, ptr @GROUP, ptr @GROUP }}
]
declare i32 @__kmpc_global_thread_num(ptr)
declare extern_weak void @{FLUSH_STANDARD_UNITS}(ptr)
declare ptr @dlopen(ptr, i32)
declare ptr @dlsym(ptr, ptr)
declare ptr @getenv(ptr)
declare ptr @strdup(ptr)
declare ptr @strsep(ptr, ptr)
declare ptr @calloc(i64, i64)
declare ptr @popen(ptr, ptr)
declare i64 @fread(ptr, i64, i64, ptr)
declare i32 @pclose(ptr)
declare i32 @access(ptr, i32)
declare ptr @setlocale(i32, ptr)
declare i32 @dprintf(i32, ptr, ...)
declare void @_exit(i32)

; The first call of the layer waits until the device has the code of all files that are loaded by then.
define internal void @prepare() noinline ONCE {{
  %prepare = load atomic ptr, ptr @omp_lowering_prepare acquire, align 8
  %is_ready = icmp eq ptr %prepare, null
  br i1 %is_ready, label %done, label %wait
wait:
  call void %prepare()
  br label %done
done:
  ret void
}}

; Starts the Python that an embedding describes, and gives its library; null if it is not there.
define internal ptr @start_python(ptr %embedding) noinline ONCE {{
  %rest = alloca ptr
  %floating_point = alloca [64 x i8], align 16
  %copy = call ptr @strdup(ptr %embedding)
  store ptr %copy, ptr %rest
  %path = call ptr @strsep(ptr %rest, ptr @text.newline)
  %executable = call ptr @strsep(ptr %rest, ptr @text.newline)
  %package = call ptr @strsep(ptr %rest, ptr @text.newline)
  %program = load ptr, ptr %rest
  %is_cut = icmp eq ptr %program, null
  br i1 %is_cut, label %absent, label %look
look:
  %no_executable = call i32 @access(ptr %executable, i32 {os.F_OK})
  %no_package = call i32 @access(ptr %package, i32 {os.F_OK})
  %lacks = or i32 %no_executable, %no_package
  %is_there = icmp eq i32 %lacks, 0
  br i1 %is_there, label %open, label %absent
open:
  %library = call ptr @dlopen(ptr %path, i32 {os.RTLD_NOW | os.RTLD_GLOBAL})
  %is_open = icmp ne ptr %library, null
  br i1 %is_open, label %start, label %absent
start:
  {"".join(map(_set, _SET_FLAGS))}
  {_call("i32", "fegetenv", "ptr %floating_point")}
  %locale = call ptr @setlocale(i32 0, ptr null)
  %own_locale = call ptr @strdup(ptr %locale)
  {_call("ptr", "Py_DecodeLocale", "ptr %executable, ptr null")}
  {_call("void", "Py_SetProgramName", "ptr %Py_DecodeLocale")}
  {_call("void", "Py_InitializeEx", "i32 0")}
  call ptr @setlocale(i32 0, ptr %own_locale)
  {_call("i32", "PyRun_SimpleString", "ptr %program")}
  {_call("ptr", "PyEval_SaveThread")}
  {_call("i32", "fesetenv", "ptr %floating_point")}
  ret ptr %library
absent:
  ret ptr null
}}

; That of omp-run if it runs the program, or else the one that compiled it, or else the one on the PATH.
define internal ptr @find_python() noinline ONCE {{
  %named = call ptr @getenv(ptr @text.variable)
  %is_named = icmp ne ptr %named, null
  %chosen = select i1 %is_named, ptr %named, ptr @text.python
  %known = call ptr @start_python(ptr %chosen)
  %is_known = icmp ne ptr %known, null
  br i1 %is_known, label %found, label %ask
ask:
  %pipe = call ptr @popen(ptr @text.ask, ptr @text.read)
  %has_pipe = icmp ne ptr %pipe, null
  br i1 %has_pipe, label %listen, label %fail
listen:
  %answer = call ptr @calloc(i64 {_LONGEST_EMBEDDING + 1}, i64 1)
  call i64 @fread(ptr %answer, i64 1, i64 {_LONGEST_EMBEDDING}, ptr %pipe)
  call i32 @pclose(ptr %pipe)
  %told = call ptr @start_python(ptr %answer)
  %is_told = icmp ne ptr %told, null
  br i1 %is_told, label %found, label %fail
found:
  %library = phi ptr [%known, %0], [%told, %listen]
  ret ptr %library
fail:
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @text.missing)
  call void @_exit(i32 {FAILED})
  unreachable
}}

define weak hidden void @GROUP() ONCE {{
  %is_initialized = call ptr @dlsym(ptr null, ptr @text.Py_IsInitialized)
  %is_loaded = icmp ne ptr %is_initialized, null
  br i1 %is_loaded, label %look, label %start
look:
  %answer = call i32 %is_initialized()
  %is_running = icmp ne i32 %answer, 0
  br i1 %is_running, label %attach, label %start
start:
  %started = call ptr @find_python()
  br label %attach
attach:
  %library = phi ptr [null, %look], [%started, %start]
  %is_first = phi i32 [0, %look], [1, %start]
  {_call("i32", "PyGILState_Ensure")}
  %floating_point = alloca [64 x i8], align 16
  {_call("i32", "fegetenv", "ptr %floating_point")}
  {_call("ptr", "PyImport_ImportModule", "ptr @text.module")}
  %is_imported = icmp ne ptr %PyImport_ImportModule, null
  br i1 %is_imported, label %call, label %fail
call:
  {_call("ptr (ptr, ptr, ptr, ...)", "PyObject_CallMethod", _ATTACH)}
  %is_attached = icmp ne ptr %PyObject_CallMethod, null
  br i1 %is_attached, label %done, label %fail
done:
  {_call("i32", "fesetenv", "ptr %floating_point")}
  {_call("void", "PyGILState_Release", "i32 %PyGILState_Ensure")}
  ret void
fail:
  {_call("void", "PyErr_Print")}
  call void @_exit(i32 {FAILED})
  unreachable
}}
"""
